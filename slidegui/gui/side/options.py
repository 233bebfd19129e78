"""Choosing the algorithm, and the limits that fold away beneath it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QToolButton, QWidget

from slidegui.gui.icons import set_icon
from slidegui.gui.side.method_choice import MethodChoice
from slidegui.gui.widgets import STRETCH, column, row, spin
from slidegui.puzzle.problem import Problem
from slidegui.search.limits import Limits
from slidegui.search.request import Request


class Options(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.choice = MethodChoice()
        self.choice.algorithm.setToolTip("Auto finds the shortest answer it can in the time")
        self.fold = QToolButton()
        self.fold.setCheckable(True)
        self.fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.fold.setToolTip("Move cut-off, time, nodes and memory")
        self._limits = QWidget()
        form = QFormLayout(self._limits)
        form.setContentsMargins(0, 0, 0, 0)
        self._fields = {
            "max_moves": spin("Move cut-off", 0, 100_000, 20, " moves"),
            "time_limit": spin("Time limit", 1, 86_400, 10, " s"),
            "max_nodes": spin("Node limit", 1, 2_000_000_000, 100_000),
        }
        self._ticks: dict[str, QCheckBox] = {}
        for name, field in self._fields.items():
            tick = self._ticks[name] = QCheckBox(field.accessibleName())
            tick.setObjectName(name)
            field.setEnabled(False)
            tick.toggled.connect(field.setEnabled)
            tick.toggled.connect(self._refresh)
            form.addRow(tick, field)
        self._memory = spin("Memory cap", 10, 1_000_000, 1000, " MB")
        self._memory.setToolTip("For the states a search holds; pattern tables do not count")
        form.addRow("Memory cap", self._memory)
        self.fold.toggled.connect(self._refresh)
        self.setLayout(column(self.choice, row(self.fold, STRETCH), self._limits, spacing=4))
        self._refresh()

    def request(self, puzzle: Problem) -> Request:
        limits = {
            name: f.value() for name, f in self._fields.items() if self._ticks[name].isChecked()
        }
        memory = self._memory.value() * 10**6
        return Request(puzzle, self.choice.method(), Limits(**limits, memory_limit=memory))

    def _refresh(self) -> None:
        ticked = sum(tick.isChecked() for tick in self._ticks.values())
        self.fold.setText(f"Limits ({ticked} on)" if ticked else "Limits")
        set_icon(self.fold, "open" if self.fold.isChecked() else "forward")
        self._limits.setVisible(self.fold.isChecked())
