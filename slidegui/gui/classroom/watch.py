"""Stepping through a best-first search."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from slidegui.classroom.trace import Trace, record
from slidegui.english import sentence
from slidegui.gui.board.framed import FramedBoard
from slidegui.gui.board.model import Scene
from slidegui.gui.classroom.grid import Grid
from slidegui.gui.classroom.tree import TreeView
from slidegui.gui.dialogs.base import Dialog
from slidegui.gui.panels.notice import Notice
from slidegui.gui.panels.transport import Transport
from slidegui.gui.playback import Playback
from slidegui.gui.side.method_choice import MethodChoice
from slidegui.gui.speech import announce
from slidegui.gui.theme import scaled
from slidegui.gui.widgets import STRETCH, Busy, button, column, label, row
from slidegui.gui.worker import Worker
from slidegui.search.request import Request
from slidegui.system.writing import why, write_atomically

_QUEUE_SHOWN = 100
_LEGEND = "Blue: expanded. Grey: waiting. Orange: the solution. Drag to pan, scroll to zoom."
_BADGES = "Badges mark the misplaced tiles, each with its distance from home."


class WatchSearch(Dialog):
    """Also the timeline that its playback moves along."""

    def __init__(self, parent: QWidget, request: Request) -> None:
        super().__init__(parent, "Watch the search")
        self._request = request
        self.trace: Trace | None = None
        self.position = 0
        self._worker, self.playback = Worker(self), Playback(self, self)
        self.choice = MethodChoice(only_traceable=True)
        self.choice.choose(request.method)
        problem = request.problem
        self._board = FramedBoard(Scene(problem.board.tiles, problem.goal), interactive=False)
        self._board.setFixedHeight(250)
        self.step, self.costs = label("", "muted"), label("", "heading")
        self.successors = Grid("Successors", ("Move", "State", "Outcome", "h", "f"), range(3), 1)
        self.successors.setFixedHeight(scaled(128))
        self.queue = Grid("Queue", ("State", "g", "h", "f"), [0], 0)
        self._queue_title, self.totals = label("", "figure"), label("", "muted", wrap=True)
        self.tree, self._transport = TreeView(), Transport(self.playback, counts_from=1)
        self._busy, self._notice = Busy(), Notice()
        self._copy = button("Copy trace", self._copy_trace)
        self._save = button("Save trace…", self._save_trace)
        self._redraw = QTimer(self, singleShot=True, interval=0)
        self._redraw.timeout.connect(self._show_step)
        self._arrange()
        self.addActions(self._transport.controls)
        self.choice.changed.connect(self._search)
        self.tree.picked.connect(self.playback.go_to)
        self._worker.refused.connect(self._notice.warn)
        self._worker.changed.connect(self._show_progress)
        self.as_window(1200, 700)
        self._search()

    @property
    def length(self) -> int:
        return max(0, len(self.trace.steps) - 1) if self.trace else 0

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, self.length))
        self._transport.refresh()
        if self.playback.playing:
            self._redraw.start()  # once for all the steps of a frame
        else:
            self._show_step()

    def _arrange(self) -> None:
        state, lists = QWidget(), QWidget()
        badges = label(_BADGES, "caption", wrap=True)
        state.setLayout(column(self.choice, self.step, self.costs, self._board, badges, STRETCH))
        state.setFixedWidth(scaled(250))
        titled = label("Successors", "figure"), self.successors, self._queue_title, self.queue
        lists.setLayout(column(*titled, spacing=6))
        lists.setFixedWidth(scaled(340))
        zooms = (
            button("−", lambda: self.tree.zoom(0.5), tip="Zoom out"),
            button("+", lambda: self.tree.zoom(2), tip="Zoom in on the current state"),
            button("Fit", self.tree.fit, tip="Show the whole tree"),
        )
        legend = row(label(_LEGEND, "caption", wrap=True), *zooms, spacing=4)
        legend.setStretch(0, 1)
        footer = row(self.totals, self._copy, self._save)
        footer.setStretch(0, 1)
        body = row(state, column(self.tree, legend), lists, spacing=14)
        self.lay_out(self._notice, body, self._busy, self._transport, footer)

    def _search(self) -> None:
        self._notice.hide()
        self._show_trace(None)
        request = replace(self._request, method=self.choice.method())
        self._worker.start(partial(record, request), self._show_trace)

    def _show_progress(self) -> None:
        progress = self._worker.progress
        if self._worker.busy:
            self._busy.show_fraction(progress.fraction)
            self.totals.setText(f"{progress.activity or 'Searching'}…")
        else:
            self._busy.hide()
            self.totals.clear()

    def _show_trace(self, trace: Trace | None) -> None:
        self.trace = trace
        self.tree.show_trace(trace)
        for grid in (self.successors, self.queue):
            grid.show_rows([])
        for line in (self.step, self.costs):
            line.setText(" ")
        self._queue_title.setText("Queue")
        for export in (self._copy, self._save):
            export.setEnabled(bool(trace and trace.text))
        self.playback.go_to(0)
        if trace:
            result = trace.result
            cap = "" if trace.complete else f" Showing the first {len(trace.steps):,} steps."
            self.totals.setText(
                f"{sentence(result.summary)} In all: expanded {result.expanded:,}, generated "
                f"{result.generated:,}, largest queue {result.max_queue:,}.{cap}"
            )
            announce(self, self.totals.text())

    def _show_step(self) -> None:
        trace, step = self.trace, self.position
        if not trace or not trace.steps:
            return
        visit, goal = trace.nodes[trace.steps[step].node], self._request.problem.goal
        board = trace.board(visit.state)
        self._board.view.show_scene(Scene(board.tiles, goal, distances=True))
        self.step.setText(
            "The goal is reached" if goal.reached(board) else f"Expansion {step + 1:,}"
        )
        self.costs.setText(
            f"g {visit.g}   h {visit.h}   f {trace.order.priority(visit.g, visit.h):g}"
        )
        if not self.playback.playing:
            announce(self, f"{self.step.text()}: {self.costs.text()}")
        self.successors.show_rows(
            [
                (
                    s.move,
                    _name(trace, s.state),
                    s.outcome.value,
                    str(s.h),
                    f"{trace.order.priority(s.g, s.h):g}",
                )
                for s in trace.steps[step].successors
            ]
        )
        front, waiting = trace.queue(step, _QUEUE_SHOWN)
        self.queue.show_rows(
            [
                (_name(trace, n.state), str(n.g), str(n.h), f"{trace.order.priority(n.g, n.h):g}")
                for n in front
            ]
        )
        part = f"first {len(front)} of " if waiting > len(front) else ""
        self._queue_title.setText(f"Queue now ({part}{waiting:,})")
        self.tree.show_step(step)

    def _copy_trace(self) -> None:
        QGuiApplication.clipboard().setText(self.trace.text if self.trace else "")
        self._notice.tell("Copied the trace.")

    def _save_trace(self) -> None:
        text = self.trace.text if self.trace else ""
        if name := QFileDialog.getSaveFileName(self, "Save the trace", "trace.txt")[0]:
            try:
                write_atomically(Path(name), text.encode())
            except OSError as error:
                self._notice.warn(f"the trace cannot be saved: {why(error)}")


def _name(trace: Trace, state: int) -> str:
    board = trace.board(state)
    return str(board).replace(" ", "") if len(board.tiles) <= 10 else str(board)
