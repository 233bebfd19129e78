"""Looking at the search tree: pan, zoom and pick."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)

from slidegui.classroom.trace import Trace
from slidegui.gui.classroom.tree_art import BOARDS_FROM, TreeArt
from slidegui.gui.pannable import Pannable
from slidegui.gui.theme import colours

_WIDEST_GAP = 110.0  # pixels between neighbouring leaves, when fully zoomed in
_TALLNESS = 1.35  # of a level against a leaf, once there are boards


class TreeView(Pannable):
    picked = Signal(int)  # the step that expanded a clicked node

    def __init__(self) -> None:
        super().__init__("Search tree")
        self.setAccessibleDescription("Arrow keys pan, plus and minus zoom, and 0 fits the tree.")
        self.setMinimumSize(260, 200)
        self.to_screen = QTransform()
        self._art: TreeArt | None = None
        self._fitted = True

    def show_trace(self, trace: Trace | None) -> None:
        self._art = TreeArt(trace) if trace and trace.nodes else None
        self.fit()

    def show_step(self, step: int) -> None:
        if not self._art:
            return
        self._art.go_to(step)
        spot, screen = self.to_screen.map(self._art.current), QRectF(self.rect())
        if self._fitted:
            self.fit()
        elif not screen.adjusted(30, 30, -30, -30).contains(spot):
            self.pan(screen.center() - spot)
        self.update()

    def fit(self) -> None:
        self._fitted = True
        if self._art:
            across, down = self._fitting_gaps(self._art)
            left = (self.width() - across * self._art.leaves) / 2
            self.to_screen = QTransform(across, 0, 0, down, left, 6)
        self.update()

    def pan(self, by: QPointF) -> None:
        self.to_screen *= QTransform.fromTranslate(by.x(), by.y())
        self._fitted = False
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        """Width grows first, as a tree is far wider than it is deep."""
        if not self._art:
            return
        around = self.to_screen.map(self._art.current) if around is None else around
        least_across, least_down = self._fitting_gaps(self._art)
        across = min(self.to_screen.m11() * factor, _WIDEST_GAP)
        down = max(least_down, across * _TALLNESS, min(across * 12, 40))
        fixed = self.to_screen.inverted()[0].map(around)
        self.to_screen = QTransform.fromScale(across, down)
        self.pan(around - self.to_screen.map(fixed))
        if across <= least_across:
            self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.003 ** event.angleDelta().y(), event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._art and (at - self.pressed_at).manhattanLength() < 4:
            spots = enumerate(map(self.to_screen.map, self._art.expanded))
            away, step = min(((spot - at).manhattanLength(), step) for step, spot in spots)
            if away < max(10, self.to_screen.m11() * 0.7):
                self.picked.emit(step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "=", "-"):
            self.zoom(0.5 if event.text() == "-" else 2)
        elif event.text() == "0":
            self.fit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(c.accent_ink if self.hasFocus() else c.line))
            painter.setBrush(QColor(c.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            painter.setClipRect(self.rect().adjusted(2, 2, -2, -2))
            if self._art:
                self._art.paint(painter, self.to_screen, QRectF(self.rect()))

    def _fitting_gaps(self, art: TreeArt) -> tuple[float, float]:
        down = min(_WIDEST_GAP * _TALLNESS, (self.height() - 12) / art.levels)
        across = min(_WIDEST_GAP, (self.width() - 24) / art.leaves)
        # Boards need the height too; without it, stay with dots.
        return min(across, max(down / _TALLNESS, BOARDS_FROM - 1)), down
