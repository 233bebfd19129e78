"""A read-only table of text."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from slidegui.gui.board.model import AnyIndex
from slidegui.gui.theme import scaled

_ROOT = QModelIndex()
_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag


class _Rows(QAbstractTableModel):
    def __init__(self, header: Sequence[str], words: int, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[Sequence[str]] = []
        self._header, self._words = header, words

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._header)

    def data(self, index: AnyIndex, role: int = _ROLE.DisplayRole) -> object:
        if role == _ROLE.DisplayRole:
            return self.rows[index.row()][index.column()]
        return self._alignment(index.column()) if role == _ROLE.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == _ROLE.DisplayRole:
            return self._header[section]
        return self._alignment(section) if role == _ROLE.TextAlignmentRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return (
            _ALIGN.AlignLeft if column < self._words else _ALIGN.AlignRight
        ) | _ALIGN.AlignVCenter


class Grid(QTableView):
    """The first `words` columns hold words, and the rest numbers. Column `wide` stretches."""

    def __init__(self, name: str, header: Sequence[str], words: int, wide: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self._rows, self._header, self._wide = _Rows(header, words, self), header, wide
        self.setModel(self._rows)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(23))
        self.horizontalHeader().setMinimumSectionSize(20)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        self.show_rows([])

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()
        for at, texts in enumerate(zip(self._header, *rows, strict=True)):
            if at != self._wide:
                width = self.fontMetrics().horizontalAdvance(max(texts, key=len))
                self.setColumnWidth(at, min(width + 16, scaled(190)))
