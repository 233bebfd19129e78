"""Choosing an algorithm and its heuristic."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QWidget

from slidegui.gui.widgets import combo
from slidegui.search.heuristics import DEFAULT_HEURISTIC, HEURISTICS
from slidegui.search.methods import ALGORITHMS, MAX_WEIGHT, USUAL, Method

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
