"""What a search cost."""

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from slidegui.english import duration
from slidegui.gui.widgets import column, label
from slidegui.search.result import Result

_FIGURES = {
    "Expanded": "States whose successors were made; the goal is not one",
    "Generated": "Successors that were kept, not those dropped as duplicates",
    "Largest queue": "The most states that waited at one time; IDA* and beams have no queue",
    "Depth": "The answer's length, or else the deepest level reached",
    "Time": "Spent searching",
    "Setup": "Compiling, and building or loading tables",
}


class Statistics(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("statistics")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        self._values: list[QLabel] = []
        for at, (name, meaning) in enumerate(_FIGURES.items()):
            caption, value = label(name, "caption"), label("", "figure")
            for part in (caption, value):
                part.setToolTip(meaning)
            value.setAccessibleDescription(name)
            self._values.append(value)
            grid.addLayout(column(caption, value, spacing=0), *divmod(at, 3))
            grid.setColumnStretch(at % 3, 1)

    def show_result(self, result: Result) -> None:
        counts = (result.expanded, result.generated, result.max_queue, result.depth)
        setup = duration(result.setup_seconds) if result.setup_seconds >= 0.01 else "–"
        texts = [*map(_short, counts), duration(result.seconds), setup]
        for value, text in zip(self._values, texts, strict=True):
            value.setText(text)


def _short(number: int) -> str:
    return f"{number:,}" if number < 10**7 else f"{number / 1e6:,.{int(number < 10**9)}f} M"
