"""Choosing the boards and algorithms to compare."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QRadioButton, QWidget

from slidegui.classroom import compare
from slidegui.document.document import Document
from slidegui.gui.widgets import column, label, row, spin
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.samples import course_puzzles
from slidegui.search.methods import COURSE_METHODS, Method
from slidegui.tasks.engine import Task

_METHODS = (
    *COURSE_METHODS,
    Method("astar", "linear-conflict"),
    Method("astar", "pattern"),
    Method("astar", "manhattan", 2),
    Method("greedy", "manhattan"),
    Method("idastar", "manhattan"),
)


def _short_name(method: Method) -> str:
    return str(method).replace(" with", ",").removesuffix(" distance")


class CompareSetup(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._path: Path | None = None
        self.named = QRadioButton("The six named puzzles")
        self.named.setChecked(True)
        self.current = QRadioButton("The current board")
        self.file = QRadioButton("A file…")
        self.file.clicked.connect(self._choose_file)
        self.random = QRadioButton("Random boards by depth")
        self.random.setToolTip("Of the current size and goal, at depths 2, 4, 6 and so on")
        self.each = spin("Boards at each depth", 1, 1000, 5, " each")
        self.deepest = spin("Greatest depth", 2, 60, 16)
        self.deepest.setPrefix("to depth ")
        self.deepest.setSingleStep(2)
        for field in (self.each, self.deepest):
            field.setEnabled(False)
            self.random.toggled.connect(field.setEnabled)
        self.ticks = {method: QCheckBox(_short_name(method)) for method in _METHODS}
        for method in COURSE_METHODS:
            self.ticks[method].setChecked(True)
        self.seconds = spin("Time limit for each run", 1, 3600, 10, " s a run")
        boards = self.named, self.current, self.file, self.random, row(self.each, self.deepest)
        self.setLayout(
            column(
                column(label("Boards", "figure"), *boards, spacing=6),
                column(label("Algorithms", "figure"), *self.ticks.values(), spacing=6),
                row(label("Stop after"), self.seconds),
                spacing=14,
            )
        )

    def methods(self) -> tuple[Method, ...]:
        return tuple(method for method, tick in self.ticks.items() if tick.isChecked())

    def task(self) -> Task:
        methods = self.methods()
        if not methods:
            raise PuzzleError("tick at least one algorithm")
        puzzle, rest = self._document.question, (methods, self.seconds.value())
        if self.random.isChecked():
            deepest = self.deepest.value()
            depths = sorted({*range(2, deepest, 2), deepest})
            return partial(
                compare.compare_by_depth, puzzle.goal.board, depths, self.each.value(), *rest
            )
        if self.current.isChecked():
            cases = [compare.Case("Current board", puzzle)]
            return partial(compare.compare, cases, *rest)
        if not self.file.isChecked():
            return partial(compare.compare, compare.cases_from(course_puzzles()), *rest)
        if self._path is None:
            raise PuzzleError("choose a file first")
        return partial(compare.compare_file, self._path, puzzle.goal.board, *rest)

    def _choose_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Boards to compare")[0]:
            self._path = Path(name)
            self.file.setText(f"A file: {self._path.name[:22].replace('&', '&&')}")
