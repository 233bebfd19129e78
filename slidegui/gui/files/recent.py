"""The menu of board files that were opened or saved lately."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from slidegui.document.settings import Settings

BOARD_PATTERNS = "*.txt *.csv *.tsv *.md"
BOARD_FILES = f"Boards ({BOARD_PATTERNS});;All files (*)"


class RecentFiles(QMenu):
    chosen = Signal(Path)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__("Open &Recent", window)
        self._settings = settings
        self._list()

    @property
    def folder(self) -> str:
        return str(Path(self._settings.recent[0]).parent) if self._settings.recent else ""

    def add(self, path: Path) -> None:
        self._settings.remember(path)
        self._list()

    def _list(self) -> None:
        for old in self.actions():
            self.removeAction(old)
            old.deleteLater()
        for name in self._settings.recent:
            self.addAction(name.replace("&", "&&"), partial(self._choose, name))
        self.setEnabled(bool(self._settings.recent))

    def _choose(self, name: str) -> None:
        self.chosen.emit(Path(name))
