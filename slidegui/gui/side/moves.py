"""The answer as text, in the chosen notation, with the current move marked."""

from PySide6.QtGui import QColor, QFont, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from slidegui.document.document import Document
from slidegui.gui.text_box import TextBox
from slidegui.gui.theme import colours, scaled
from slidegui.gui.widgets import action, column, combo, label, row, select, tool_button
from slidegui.puzzle.notation import NOTATIONS, Written, both_counts, labelled, write


class Moves(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._written = Written("", [])
        self._source: object = None  # what `_written` was made from
        self._notation = combo("Notation", NOTATIONS)
        self._notation.setObjectName("notation")
        self._notation.currentIndexChanged.connect(
            lambda: document.choose(notation=self._notation.currentData())
        )
        self.copy = action(self, "Copy &Moves", self._copy, "Ctrl+Shift+M", icon="copy")
        self.copy_bare = action(self, "Copy Moves Without &Label", self._copy_bare)
        self._text = TextBox("Moves", read_only=True)
        self._text.setObjectName("moves")
        self._text.setMinimumHeight(scaled(54))
        self._text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        font = self._text.font()
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)
        self._text.setFont(font)
        self._counts = label("", "caption")
        header = row(self._notation, tool_button(self.copy), spacing=4)
        layout = column(header, self._text, self._counts, spacing=5)
        layout.setStretchFactor(self._text, 1)
        self.setLayout(layout)
        document.listen(self._refresh, to_position=True)
        document.listen_to_choices(self._refresh)

    def _refresh(self) -> None:
        document, notation = self._document, self._document.choices.notation
        select(self._notation, notation)
        if self._source != (source := (document.start, document.answer, notation)):
            self._source = source
            self._written = write(document.start, document.answer or "", notation)
            self._text.setPlainText(self._written.text)
            self._counts.setText(both_counts(document.answer or ""))
            for copier in (self.copy, self.copy_bare):
                copier.setEnabled(bool(document.answer))
        self._mark(document.position)

    def _mark(self, position: int) -> None:
        cursor = QTextCursor(self._text.document())
        start, end = self._written.spans[position - 1] if position else (0, 0)
        cursor.setPosition(start)
        self._text.setTextCursor(cursor)  # scrolls to it
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = cursor
        mark.format.setBackground(QColor(colours().mark))
        mark.format.setForeground(QColor(colours().mark_ink))
        self._text.setExtraSelections([mark] if position else [])

    def _copy(self) -> None:
        document = self._document
        text = labelled(document.start, document.answer or "", document.choices.notation)
        QGuiApplication.clipboard().setText(text)

    def _copy_bare(self) -> None:
        QGuiApplication.clipboard().setText(self._written.text)
