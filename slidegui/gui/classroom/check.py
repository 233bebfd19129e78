"""Checking someone's own solution."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from slidegui.gui.controller import Controller
from slidegui.gui.dialogs.base import Dialog
from slidegui.gui.widgets import (
    STRETCH,
    Busy,
    action,
    button,
    column,
    fixed_font,
    frame,
    label,
    row,
    set_tone,
)
from slidegui.gui.worker import Worker
from slidegui.puzzle.attempt import Attempt, try_moves
from slidegui.puzzle.errors import PuzzleError
from slidegui.search.contract import Request, Result
from slidegui.search.driver import solve
from slidegui.search.marking import Mark
from slidegui.words import sentence

_HOW = (
    "Letters for the blank or for the tiles (RD, LU), tile numbers (5 6) or words (5 left, 6 up)."
)


class CheckAnswer(Dialog):
    def __init__(self, parent: QWidget, controller: Controller, draft: str) -> None:
        super().__init__(parent, "Check my answer")
        self._controller, self._puzzle = controller, controller.document.question
        self._attempt: Attempt | None = None
        self._best: Result | None = None
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName("Your moves")
        self.editor.setFont(fixed_font())
        self.editor.setPlainText(draft)
        self.editor.selectAll()
        self.editor.textChanged.connect(self._refresh)
        self.verdict, self.remarks = label("", "figure", wrap=True), label("", "", wrap=True)
        self._card = frame("card", column(self.verdict, self.remarks, STRETCH, spacing=4))
        self._card.setMinimumHeight(116)
        self._busy = Busy()
        self.play = button("Play it on the board", self._play, "primary", "Ctrl+Enter")
        self.addAction(action(self, "Play", self.play.click, "Ctrl+Return"))
        buttons = row(STRETCH, button("Close", self.reject), self.play)
        self.lay_out(label(_HOW, "muted", wrap=True), self.editor, self._card, self._busy, buttons)
        self.resize(540, 400)
        request = Request(self._puzzle.board, self._puzzle.goal)
        self._busy.show_fraction(None)
        Worker(self).start(partial(solve, request), self._solved)
        self._refresh()

    def _solved(self, best: Result | None) -> None:
        self._best = best
        self._busy.hide()
        self._refresh()

    def _refresh(self) -> None:
        text, self._attempt = self.editor.toPlainText(), None
        verdict, remarks, tone = "Type or paste your moves.", "", ""
        try:
            if text.strip():
                self._attempt = try_moves(self._puzzle.board, self._puzzle.goal, text)
        except PuzzleError as error:
            verdict, remarks, tone = "That cannot be read.", sentence(str(error)), "bad"
        if self._attempt:
            mark = Mark(self._attempt, self._best)
            verdict, remarks = mark.verdict, "\n".join(mark.remarks)
            tone = "good" if self._attempt.reaches_goal else "bad"
        self.verdict.setText(verdict)
        self.remarks.setText(remarks)
        set_tone(tone, self._card, self.verdict)
        self.play.setEnabled(bool(self._attempt and self._attempt.moves))

    def _play(self) -> None:
        if self._attempt and self._controller.document.question == self._puzzle:
            self._controller.play_own(self._attempt.moves)
        self.accept()
