"""Taking boards from files, the clipboard, drops and typed text."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from slidegui.document.document import Document
from slidegui.document.loading import Items, read_items
from slidegui.english import count
from slidegui.gui.dialogs.prompts import TextPrompt
from slidegui.gui.files.pick_board import PickBoard
from slidegui.gui.files.recent import BOARD_FILES, RecentFiles
from slidegui.gui.panels.notice import Notice
from slidegui.gui.picture.image import flattened, is_picture
from slidegui.gui.picture.menu import PictureMenu
from slidegui.gui.worker import Worker
from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.named_goals import DEFAULT_GOAL, GoalChoice
from slidegui.puzzle.reader import Entry, names_a_file, read_all, read_file
from slidegui.tasks.progress import Monitor

_READ_AT_ONCE = 20_000  # characters; more are read off the GUI thread


@dataclass(frozen=True)
class _Origin:
    name: str
    path: Path | None = None
    goal: GoalChoice | None = None  # overrides the text's
    at_launch: bool = False  # no goal then means the usual one, not the last launch's


class Opener(QObject):
    opened = Signal()

    def __init__(
        self,
        window: QWidget,
        document: Document,
        recent: RecentFiles,
        notice: Notice,
        pictures: PictureMenu,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._recent = window, document, recent
        self._notice, self._pictures = notice, pictures
        self._worker = Worker(self)
        self._worker.refused.connect(notice.warn)
        recent.chosen.connect(self.open)

    def choose_file(self) -> None:
        folder = self._recent.folder
        if name := QFileDialog.getOpenFileName(self._window, "Open a board", folder, BOARD_FILES)[
            0
        ]:
            self.open(Path(name))

    def open_argument(self, argument: str, goal: GoalChoice | None) -> None:
        origin = _Origin("the command line", goal=goal, at_launch=True)
        if names_a_file(argument):
            self._read(replace(origin, name=Path(argument).name), Path(argument))
        else:
            self._take_text(argument, origin)

    def open(self, path: Path) -> None:
        self._read(_Origin(path.name), path)

    def _read(self, origin: _Origin, path: Path) -> None:
        if is_picture(path):
            self._pictures.open(path)
            return
        try:
            text = read_file(path)
        except ReadError as error:
            self._refuse(origin, error)
        else:
            self._take_text(text, replace(origin, path=path))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData(), "the clipboard")

    def take(self, data: QMimeData | None, source: str) -> None:
        """A spreadsheet offers its cells both as text and as a picture, so text comes first."""
        data = data or QMimeData()
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
        text = "" if data.hasUrls() else data.text()
        if files:
            self.open(Path(files[0]))
        elif (
            data.hasImage()
            and not text.strip()
            and not (image := QImage(data.imageData())).isNull()
        ):
            self._pictures.offer(flattened(image))
        else:
            self._take_text(data.text(), _Origin(source))

    def _take_text(self, text: str, origin: _Origin) -> None:
        task = partial(read_items, text, origin.goal, self._document.goal.size)
        self._worker.abandon()
        if len(text) <= _READ_AT_ONCE:
            self._use(origin, task(Monitor()))
        else:
            self._notice.tell(f"Reading {origin.name}…")
            self._worker.start(task, partial(self._use, origin))

    def ask_text(self) -> None:
        size = self._document.goal.size

        def describe(text: str) -> str:
            if len(text) > _READ_AT_ONCE:
                return "A long text, which will be read next."
            first, *others = read_all(text, likely=size)
            return (
                f"{count(len(others) + 1, 'board')}." if others else f"A {first.board.size} board."
            )

        use = partial(self._take_text, origin=_Origin("the text"))
        TextPrompt(self._window, "Enter a board", str(self._document.shown), describe, use).open()

    def _use(self, origin: _Origin, items: Items | None) -> None:
        if not items:
            return
        self._notice.hide()
        if not any(isinstance(item, Entry) for item in items):
            self._refuse(origin, items[0])
            return
        if origin.path:
            self._recent.add(origin.path)
        if len(items) == 1 and isinstance(items[0], Entry):
            self._load(origin, items[0])
        else:
            PickBoard(self._window, origin.name, items, partial(self._load, origin)).open()

    def _load(self, origin: _Origin, entry: Entry) -> None:
        self.opened.emit()
        self._document.load(entry, DEFAULT_GOAL if origin.at_launch else None)

    def _refuse(self, origin: _Origin, fault: object) -> None:
        self._notice.warn(f"no board was taken from {origin.name}: {fault}")
