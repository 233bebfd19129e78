"""Light and dark: the palette, the style sheet, and the colours that painted widgets use."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from slidegui.assets import asset

APPEARANCES = ("system", "light", "dark")


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    field: str
    tray: str
    tile: str
    tile_edge: str
    hover: str
    line: str
    soft: str
    ink: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    accent_ink: str
    good: str
    good_soft: str
    bad: str
    bad_soft: str
    mark: str = "#ffc857"
    mark_ink: str = "#33270a"


LIGHT = Colours(
    window="#f3f4f9", panel="#ffffff", field="#ffffff", tray="#dde1ee", tile="#ffffff",
    hover="#e8eaf3", line="#d6dae7", soft="#edf0fd", ink="#1c2233", muted="#5b647c",
    faint="#a4abbe", accent="#4560e0", accent_hover="#3850c8", accent_ink="#3a52cc",
    good="#13704a", good_soft="#e5f5ec", bad="#b3261e", bad_soft="#fdecea", tile_edge="#bcc3d9",
)  # fmt: skip
DARK = Colours(
    window="#171a23", panel="#1f2330", field="#272c3b", tray="#0e1017", tile="#363d51",
    hover="#30364a", line="#373e52", soft="#282f4b", ink="#eceef6", muted="#a3abc1",
    faint="#626a80", accent="#4c66e6", accent_hover="#5f77ee", accent_ink="#9db0ff",
    good="#6fdca6", good_soft="#1b352e", bad="#ff9c93", bad_soft="#40252a", tile_edge="#242939",
)  # fmt: skip


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


class Theme(QObject):
    """Applies an appearance to the whole app, and follows the system's when asked to."""

    def __init__(self, appearance: str, parent: QObject) -> None:
        super().__init__(parent)
        app = self._app = QApplication.instance()
        assert isinstance(app, QApplication)
        if app.property("started_dark") is None:
            app.setProperty("started_dark", colours() is DARK)
            app.setStyle("Fusion")
            font = app.font()
            font.setPixelSize(13)
            app.setFont(font)
        app.styleHints().colorSchemeChanged.connect(self._apply)
        self.choose(appearance)

    def choose(self, appearance: str) -> None:
        self.appearance = appearance if appearance in APPEARANCES else "system"
        self._apply()

    def _apply(self) -> None:
        app = self._app
        assert isinstance(app, QApplication)
        known = {Qt.ColorScheme.Dark: True, Qt.ColorScheme.Light: False}
        system_dark = known.get(app.styleHints().colorScheme(), app.property("started_dark"))
        dark = system_dark if self.appearance == "system" else self.appearance == "dark"
        chosen = DARK if dark else LIGHT
        template = Template(asset("style.qss").read_text("utf-8"))
        sheet = template.substitute(asdict(chosen), images=asset("").as_posix())
        if sheet != app.styleSheet():
            app.setPalette(_palette(chosen))
            app.setStyleSheet(sheet)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.field), QColor(c.window))
    for roles, colour in (
        ((role.Base,), c.field),
        ((role.AlternateBase,), c.window),
        ((role.WindowText, role.Text, role.ButtonText), c.ink),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight, role.Accent), c.accent),
        ((role.HighlightedText,), "white"),
        ((role.Link,), c.accent_ink),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.faint))
    return palette
