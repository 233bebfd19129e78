"""The bar beneath the board: what to do now, and the buttons for it, in each mode."""

from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from slidegui.document.document import Mode
from slidegui.english import count
from slidegui.gui.controller import Controller
from slidegui.gui.keys import with_native_keys
from slidegui.gui.widgets import (
    action,
    button,
    column,
    label,
    row,
    set_layout,
    set_tone,
    tool_button,
)
from slidegui.puzzle.board import tile_name
from slidegui.puzzle.notation import both_counts, multi_tile_length, slides

_PREVIEW = 4  # instructions shown after the current one


class InstructionBar(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        document = self._document = controller.document
        self.hint = action(
            self, "&Hint", controller.hint, "H", icon="hint", tip="Mark the next move"
        )
        self.restart = action(self, "&Restart", document.restart, icon="start")
        self.go_on = action(self, "Next Instruction", lambda: self._step(True), "Space")
        self.go_back = action(self, "Previous Instruction", lambda: self._step(False), "Backspace")
        self.spoken = ""  # what the bar says that a screen reader should pass on
        self._big, self._heading = label("", "huge"), label("", "heading")
        self._big.setObjectName("instruction")
        self._coming, self._help = label("", "figure"), label("", "caption", wrap=True)
        self._back = button("Back", self.go_back.trigger, tip=self.go_back.toolTip())
        self._next = button("Next", self.go_on.trigger, "primary", self.go_on.toolTip())
        self._leave = button("", lambda: document.set_mode(Mode.SET_UP))
        self._play_buttons = [tool_button(each, True) for each in (self.hint, self.restart)]
        for line in (self._big, self._heading, self._coming):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        words = column(self._big, self._heading, self._coming, self._help, spacing=3)
        layout = row(words, *self._play_buttons, self._back, self._next, self._leave)
        layout.setStretchFactor(words, 1)
        set_layout(self, "bar", layout)
        document.listen(self.refresh, to_position=True)
        controller.worker.changed.connect(self.refresh)

    def refresh(self) -> None:
        document = self._document
        playing, following = document.mode is Mode.PLAY, document.mode is Mode.FOLLOW
        leaving = document.entry is not None or document.mode is Mode.EDIT_GOAL
        self.hint.setEnabled(playing and not document.goal.reached(document.start))
        self.restart.setEnabled(playing and bool(document.played))
        self.go_on.setEnabled(following)
        self.go_back.setEnabled(following)
        self._next.setEnabled(document.position < document.length)
        self._back.setEnabled(document.position > 0)
        self.setVisible(playing or following or leaving)
        parts: list[tuple[QWidget, bool]] = [
            *((part, following) for part in (self._big, self._coming, self._back, self._next)),
            *((part, playing) for part in self._play_buttons),
            (self._heading, not following),
            (self._leave, leaving),
        ]
        for part, shown in parts:
            part.setVisible(shown)
        self.spoken = ""
        if following:
            self._follow()
        elif playing:
            self._play()
        elif leaving:
            self._set_up()
        set_tone(
            "good" if document.won or (following and document.goal.reached(document.shown)) else "",
            self._big,
            self._heading,
        )

    def _say(self, line: QLabel, text: str, explanation: str) -> None:
        line.setText(text)
        self._help.setText(with_native_keys(explanation))
        self.spoken = text

    def _set_up(self) -> None:
        entry = self._document.entry
        self._leave.setText("Cancel" if entry else "Done")
        if entry:
            self._say(
                self._heading,
                f"Type the numbers, or click where {tile_name(entry.missing[0])} is",
                "Row by row. Space ends a short number, 0 is the blank, Backspace goes back.",
            )
            self.spoken = f"Type the numbers. {self._help.text()}"
        else:
            self._say(self._heading, "Editing the goal", "Drag tiles to where they should end up.")

    def _play(self) -> None:
        document = self._document
        made = "".join(document.played)
        pushes = document.metric.joins_runs
        tally = (
            document.metric.amount(multi_tile_length(made)) if pushes else count(len(made), "move")
        )
        if document.won:
            self._say(self._heading, f"Solved in {tally}!", both_counts(made))
        elif hint := slides(document.start, document.hint):
            self._say(self._heading, tally, f"Hint: slide {hint[0]}.")
            self.spoken = self._help.text()
        else:
            how = "Click or drag a tile in line with the gap, or use the arrow keys."
            self._say(self._heading, tally, how)
            self.spoken = "" if made else how

    def _follow(self) -> None:
        document = self._document
        runs = slides(document.shown, document.upcoming((_PREVIEW + 1) * max(document.goal.size)))
        coming = "  ·  ".join(map(str, runs[1 : _PREVIEW + 1]))
        room, metrics = self._help.width(), self._coming.fontMetrics()
        while "·" in coming and metrics.horizontalAdvance(f"Then {coming}") > room:
            coming = coming.rpartition("  ·")[0]
        self._coming.setText(f"Then {coming}" if coming else " ")
        slipped = "Slipped? Drag the tiles to match yours."
        if runs:
            done = f"Move {document.position + 1:,} of {document.length:,}. Space goes on."
            self._say(self._big, f"Slide {runs[0]}", f"{done} {slipped}")
            self.spoken += "" if document.position else ". Space goes on."
        elif document.goal.reached(document.shown):
            self._say(self._big, "Solved!", slipped)
        elif not document.solvable:
            self._say(self._big, "Check the board", "As shown, it cannot be solved.")
        elif self._controller.worker.busy:
            self._say(self._big, "Finding the way…", slipped)
        else:
            self._say(self._big, "Press Solve", "The instructions will show here.")

    def _step(self, forward: bool) -> None:
        self._controller.playback.pause()
        self._document.seek_slide(forward)
