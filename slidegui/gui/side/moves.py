"""The answer as text, in the chosen notation, with the current move marked."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QFont, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from slidegui.document.document import Document
from slidegui.document.move_list import page, whole_text
from slidegui.gui.text_box import TextBox
from slidegui.gui.theme import colours, points, scaled
from slidegui.gui.widgets import action, column, combo, label, row, select, tool_button
from slidegui.gui.worker import Worker
from slidegui.puzzle.notation import NOTATIONS, Written, both_counts, write
from slidegui.tasks.progress import Monitor

_COPIED_AT_ONCE = 50_000  # cells; more are written off the GUI thread


class _MoveText(TextBox):
    def __init__(self) -> None:
        super().__init__("Moves", read_only=True)
        self._for_moves, self._for_boards = self.font(), self.font()
        self._for_moves.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)
        self._for_boards.setPointSizeF(points(12))
        self.setFont(self._for_moves)

    def show_as_lines(self, on: bool) -> None:
        """Wrapped boards would run into each other."""
        mode = TextBox.LineWrapMode.NoWrap if on else TextBox.LineWrapMode.WidgetWidth
        if mode != self.lineWrapMode():
            self.clear()
            self.setLineWrapMode(mode)
            self.setFont(self._for_boards if on else self._for_moves)


class Moves(QWidget):
    told = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._written = Written("", [])
        self._source: object = None  # what `_written` was made from
        self._writer = Worker(self)
        self._notation = combo("Notation", NOTATIONS)
        self._notation.setObjectName("notation")
        self._notation.currentIndexChanged.connect(
            lambda: document.choose(notation=self._notation.currentData())
        )
        self.copy = action(
            self, "Copy &Moves", partial(self._copy, True), "Ctrl+Shift+M", icon="copy"
        )
        self.copy_bare = action(self, "Copy Moves Without &Label", partial(self._copy, False))
        self._text = _MoveText()
        self._text.setObjectName("moves")
        self._text.setMinimumHeight(scaled(54))
        self._text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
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
        start, answer = document.start, document.answer or ""
        listed = page(start, len(answer), notation, document.position)
        if self._source != (source := (start, answer, notation, listed)):
            self._source = source
            before, moves = answer[: listed.start], answer[listed.start : listed.stop]
            self._written = (
                write(start.after(before), moves, notation) if answer else Written("", [])
            )
            self._text.show_as_lines(notation == "boards")
            self._text.setPlainText(self._written.text)
            part = (
                f"Moves {listed.start + 1:,} to {listed.stop:,} of {len(answer):,}; Copy takes all"
            )
            self._counts.setText(both_counts(answer) if moves == answer else part)
            for copier in (self.copy, self.copy_bare):
                copier.setEnabled(bool(answer))
        self._mark(document.position - listed.start)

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

    def _copy(self, with_label: bool) -> None:
        start, answer = self._document.start, self._document.answer or ""
        notation = self._document.choices.notation
        task = partial(whole_text, start, answer, notation, with_label)
        self._writer.abandon()
        if notation == "boards" and len(answer) * start.size.cells > _COPIED_AT_ONCE:
            self.told.emit("Copying every board…")
            self._writer.start(task, self._copied)
        else:
            QGuiApplication.clipboard().setText(task(Monitor()))

    def _copied(self, text: str | None) -> None:
        if text is not None:
            QGuiApplication.clipboard().setText(text)
            self.told.emit("Copied every board")
