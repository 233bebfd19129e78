"""Starting and stopping the window's searches, and handing their results to the document."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from slidegui.document.document import Document, Mode
from slidegui.gui.playback import Playback
from slidegui.gui.worker import Worker
from slidegui.puzzle.board import Board
from slidegui.puzzle.metric import SINGLE
from slidegui.search.limits import SMALL_BOARD_CELLS, Limits
from slidegui.search.methods import Method
from slidegui.search.prepare import prepare
from slidegui.search.request import Request
from slidegui.search.result import Result
from slidegui.search.solve import solve
from slidegui.tasks.engine import Task

_HINT_SECONDS = 1.0
_SLIP_SECONDS = 0.3  # of searching, for the way on after a slip
_SLIP_PATIENCE_MS = 600  # after which the best way known will do


class Work(Enum):
    SOLVE = auto()
    HINT = auto()
    SHUFFLE = auto()
    PREPARE = auto()
    TOO_LATE = auto()  # a search that is left to end only so that the next one starts at once


class Controller(QObject):
    told = Signal(str)  # good news for the user; `worker.refused` carries the bad

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.worker = Worker(self)
        self.playback = Playback(document, self)
        self._work = Work.SOLVE
        self._question = document.question
        self._mode = document.mode
        self._play_when_done = False
        self._patience = QTimer(self, singleShot=True, interval=_SLIP_PATIENCE_MS)
        self._patience.timeout.connect(self._make_do)
        document.listen(self._document_changed)
        document.listen(self._place_changed, to_position=True)

    @property
    def work(self) -> Work | None:
        return self._work if self.worker.busy and self._work is not Work.TOO_LATE else None

    @property
    def so_far(self) -> Result | None:
        return self.worker.progress.so_far if self.work is Work.SOLVE else None

    @property
    def offer(self) -> Result | None:
        """An answer that Follow could start on, while a better one is looked for."""
        so_far = self.so_far
        return so_far if so_far and so_far.moves and not self.document.astray else None

    @property
    def can_solve(self) -> bool:
        return self.work is None and not self.document.entry

    def solve(self, every_solution: bool = False) -> None:
        document = self.document
        if not self.can_solve:
            return
        if document.mode is Mode.EDIT_GOAL:
            document.set_mode(Mode.SET_UP)
        if document.mode is Mode.FOLLOW:
            if document.goal.reached(document.shown):
                return
            document.start_from_here()
        elif document.mode is Mode.SET_UP and document.followed and self._is_solved:
            document.restart()
        held = document.result if document.mode is Mode.FOLLOW or every_solution else None
        if not held:
            document.set_result(None)
        self._search(replace(document.request, head_start=held, every_solution=every_solution))

    def count_solutions(self) -> None:
        self.solve(every_solution=True)

    def show_solution(self, number: int) -> None:
        """Counted from 0. They all cost the same."""
        if (result := self.document.result) and result.solutions:
            self.document.set_result(replace(result, moves=result.solutions[number]))

    def keep_improving(self) -> None:
        self.document.start_from_here()
        request = self.document.request
        limits = replace(request.limits, max_nodes=None, time_limit=math.inf)
        self._search(Request(request.problem, Method(), limits, head_start=self.document.result))

    def go_on(self) -> None:
        """To the next instruction, or to the first of the answer on offer."""
        if self.document.answer is None and (offer := self.offer):
            self.worker.abandon()
            self.document.set_result(offer)
        else:
            self.document.seek_slide(forward=True)

    def cancel(self) -> None:
        self._play_when_done = False
        self.worker.stop()

    def use_answer(self) -> None:
        self.worker.stop()

    def play_own(self, moves: str) -> None:
        self.worker.abandon()
        if self.document.mode is Mode.EDIT_GOAL or self.document.entry:
            self.document.set_mode(Mode.SET_UP)
        self.document.set_own_answer(moves)
        if self.document.mode is not Mode.FOLLOW:
            self.playback.play_from_start()

    def hint(self) -> None:
        question = self.document.question
        if not self.document.show_hint() and self.work is None:
            # A small board's search holds no answer until it ends, which it soon does.
            small = question.goal.size.cells <= SMALL_BOARD_CELLS
            if question.metric.weighs_tiles and not small:  # it has no quick answer
                question = replace(question, metric=SINGLE)
            request = Request(question, limits=Limits(time_limit=None if small else _HINT_SECONDS))
            self._start(Work.HINT, partial(solve, request), self._hinted)

    def shuffle_to_depth(self, depth: int) -> None:
        from slidegui.classroom.exercises import board_at_depth

        self._start(
            Work.SHUFFLE,
            partial(board_at_depth, self.document.goal.board, depth),
            partial(self._shuffled, depth),
        )

    def prepare(self) -> None:
        self._start(Work.PREPARE, partial(prepare, self.document.goal.board), self._prepared)

    @property
    def _is_solved(self) -> bool:
        return self.document.goal.reached(self.document.start)

    @property
    def _has_moved_on(self) -> bool:
        """Whether the real puzzle has left the board that searches start from."""
        return self.document.mode is Mode.FOLLOW and self.document.position > 0

    def _start(self, work: Work, task: Task, on_done: Callable[[Any], None]) -> None:
        self._work = work
        self.worker.start(task, on_done)

    def _search(self, request: Request) -> None:
        self.playback.pause()
        self._play_when_done = True
        self._start(Work.SOLVE, partial(solve, request), self._solved)

    def _solved(self, result: Result | None) -> None:
        """Its last report is all that is left of a search that was killed or died."""
        if self._work is Work.TOO_LATE:  # an instruction never changes once it has been given
            self._solve_to_follow()
            return
        result, earlier = result or self.worker.progress.so_far, self.document.result
        if earlier and not (result and result.moves is not None):  # it could not be improved
            result = replace(
                earlier, fault=result.reason if result and result.status == "limit" else ""
            )
        self.document.set_result(result)
        if self._play_when_done and self.document.mode in (Mode.SET_UP, Mode.PLAY):
            self.playback.play_from_start()

    def _hinted(self, result: Result | None) -> None:
        if result and result.status == "unsolvable":
            self.worker.refused.emit(f"There is no hint, because the board is {result.reason}")
        elif result and self.document.mode is Mode.PLAY:
            self.document.show_hint(result.moves)

    def _shuffled(self, depth: int, board: Board | None) -> None:
        if board:
            self.document.set_board(board)
            self.told.emit(f"The shortest solution has {SINGLE.amount(depth)}.")

    def _prepared(self, news: str | None) -> None:
        if news:
            self.told.emit(news)

    def _document_changed(self) -> None:
        document = self.document
        self.playback.locked = document.mode is Mode.FOLLOW
        self.playback.pause()
        moved_on = document.question != self._question
        if (moved_on or document.entry) and self.work is not Work.PREPARE:
            if self._work is not Work.TOO_LATE or not document.astray:
                self.worker.abandon()
            self._patience.stop()
        if document.mode is Mode.FOLLOW and (moved_on or self._mode is not Mode.FOLLOW):
            QTimer.singleShot(0, self, self._solve_to_follow)
        self._question, self._mode = document.question, document.mode

    def _place_changed(self) -> None:
        if self._has_moved_on and self.work is Work.SOLVE:
            self.worker.abandon()

    def _solve_to_follow(self) -> None:
        """Always by Auto, since whoever follows wants an answer and not a lesson."""
        document = self.document
        if document.mode is not Mode.FOLLOW or not document.solvable:
            return
        if document.astray and document.result:
            if not self._patience.isActive():
                self._patience.start()
            if not self.worker.busy or self._work is Work.SOLVE:
                limits = Limits(time_limit=_SLIP_SECONDS)
                self._search(Request(document.question, Method(), limits, document.result))
        elif document.answer is None and self.can_solve:
            limits = document.choices.limits
            self._search(Request(document.question, Method(), limits, document.set_aside))

    def _make_do(self) -> None:
        if self.document.astray:
            best = self.so_far or self.document.result
            if self.work is Work.SOLVE:
                self._work = Work.TOO_LATE
            self.document.set_result(best if best and best.moves else self.document.result)
