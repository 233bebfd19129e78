"""Choosing the algorithm, and the limits that fold away beneath it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QToolButton, QWidget

from slidegui.gui.icons import set_icon
from slidegui.gui.widgets import STRETCH, column, combo, row, spin
from slidegui.puzzle.problem import Problem
from slidegui.search.heuristics import DEFAULT_HEURISTIC, HEURISTICS
from slidegui.search.limits import Limits
from slidegui.search.methods import ALGORITHMS, MAX_WEIGHT, USUAL, Method
from slidegui.search.request import Request

_WEIGHTED = "weighted"


class MethodChoice(QWidget):
    changed = Signal()

    def __init__(self, only_traceable: bool = False) -> None:
        super().__init__()
        names = {
            k: row.title for k, row in ALGORITHMS.items() if row.traceable or not only_traceable
        }
        self.algorithm = combo("Algorithm", names | {_WEIGHTED: "Weighted A*"})
        self.algorithm.setObjectName("algorithm")
        self.heuristic = combo(
            "Heuristic", {k: v.title[0].upper() + v.title[1:] for k, v in HEURISTICS.items()}
        )
        self.heuristic.setObjectName("heuristic")
        self.heuristic.setCurrentIndex(self.heuristic.findData(DEFAULT_HEURISTIC.name))
        self._weight = QDoubleSpinBox(minimum=1, maximum=MAX_WEIGHT, singleStep=0.25, value=1.5)
        self._weight.setAccessibleName("Weight")
        self._weight.setToolTip("Orders the queue by g + weight × h: quicker, but not shortest")
        self._weight.setKeyboardTracking(False)
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in (self.algorithm, self.heuristic, self._weight):
            self._form.addRow(field.accessibleName(), field)
        self.algorithm.currentIndexChanged.connect(self._refresh)
        self.heuristic.currentIndexChanged.connect(self._refresh)
        self._weight.valueChanged.connect(self._refresh)
        self._refresh()

    def method(self) -> Method:
        algorithm = self.algorithm.currentData()
        if algorithm == _WEIGHTED:
            return Method(USUAL, self.heuristic.currentData(), self._weight.value())
        guided = ALGORITHMS[algorithm].guided
        return Method(algorithm, self.heuristic.currentData() if guided else None)

    def choose(self, method: Method) -> None:
        algorithm = method.algorithm if method.weight == 1 else _WEIGHTED
        if (at := self.algorithm.findData(algorithm)) < 0:
            at = self.algorithm.findData(USUAL)
        self.algorithm.setCurrentIndex(at)
        self.heuristic.setCurrentIndex(
            self.heuristic.findData(method.heuristic or DEFAULT_HEURISTIC.name)
        )
        if method.weight != 1:
            self._weight.setValue(method.weight)

    def _refresh(self) -> None:
        self._form.setRowVisible(self.heuristic, self.method().heuristic is not None)
        self._form.setRowVisible(self._weight, self.algorithm.currentData() == _WEIGHTED)
        self.changed.emit()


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
