"""The window's whole state. Gestures become calls here, and widgets redraw from it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import Any

from slidegui.document.choices import Choices
from slidegui.document.history import History
from slidegui.document.quick_entry import QuickEntry
from slidegui.puzzle.board import Board, Size, backwards
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.metric import SINGLE, Metric
from slidegui.puzzle.named_goals import DEFAULT_GOAL, goal_for, named_goal
from slidegui.puzzle.parity import fixing_swap, other_goal
from slidegui.puzzle.problem import Problem
from slidegui.puzzle.reader import Entry
from slidegui.puzzle.shuffle import shuffled
from slidegui.search.request import Request
from slidegui.search.result import Result


class Mode(Enum):
    SET_UP = auto()
    PLAY = auto()
    FOLLOW = auto()
    EDIT_GOAL = auto()


class Document:
    def __init__(self, board: Board, goal: Goal) -> None:
        self.puzzle = Problem(board, goal)  # as it was set up; playback and play never change it
        self.metric = SINGLE
        self.choices = Choices()
        self.mode = Mode.SET_UP
        self.entry: QuickEntry | None = None
        self.offered_goal: str | None = None
        self.played: list[str] = []  # the runs made in Play mode
        self.result: Result | None = None
        self.answer: str | None = None  # moves from `start`: the result's, or ones being checked
        self.position = 0
        self.hinting = False
        self.start = board  # what Solve would solve: the board, or the position reached in Play
        self._at_position = board
        self._route: str | None = None  # the best known way on from `start`, for hints
        self._undone_runs: list[str] = []
        self._edits: History[Problem] = History()
        self._listeners: list[Callable[[], None]] = []
        self._position_listeners: list[Callable[[], None]] = []
        self._choice_listeners: list[Callable[[], None]] = []

    def listen(self, listener: Callable[[], None], to_position: bool = False) -> None:
        """Playback moves many times a second, so only those who ask hear of it."""
        self._listeners.append(listener)
        if to_position:
            self._position_listeners.append(listener)

    def listen_to_choices(self, listener: Callable[[], None]) -> None:
        self._choice_listeners.append(listener)

    def choose(self, **values: Any) -> None:
        """Change some fields of `choices`. Playback and any search go on."""
        if (choices := replace(self.choices, **values)) != self.choices:
            self.choices = choices
            for listener in self._choice_listeners:
                listener()

    @property
    def goal(self) -> Goal:
        return self.puzzle.goal

    @property
    def question(self) -> Problem:
        """A search is stale once this differs from what it was asked."""
        return Problem(self.start, self.goal, self.metric)

    @property
    def request(self) -> Request:
        return Request(self.question, self.choices.method, self.choices.limits)

    @property
    def shown(self) -> Board:
        return self.goal.board if self.mode is Mode.EDIT_GOAL else self._at_position

    @property
    def solvable(self) -> bool:
        return self.question.solvable

    @property
    def length(self) -> int:
        return len(self.answer or "")

    @property
    def hint(self) -> str:
        """The next move of the best known route: a whole run, when that counts as one."""
        route = (self._route or "") if self.hinting and not self.position else ""
        return _first_run(route) if self.metric.joins_runs else route[:1]

    @property
    def won(self) -> bool:
        return self.mode is Mode.PLAY and bool(self.played) and self.goal.reached(self.start)

    @property
    def can_undo(self) -> bool:
        return not self.entry and bool(self.played if self.mode is Mode.PLAY else self._edits.past)

    @property
    def can_redo(self) -> bool:
        return not self.entry and bool(
            self._undone_runs if self.mode is Mode.PLAY else self._edits.future
        )

    # Setting up

    def set_board(self, board: Board) -> None:
        self._edit(Problem(board, self._goal_for(board.size)))

    def set_goal(self, goal: Goal) -> None:
        self._edit(replace(self.puzzle, goal=goal))

    def load(self, entry: Entry, unstated_goal: str | None = None) -> None:
        """An entry with no goal keeps the present one, unless `unstated_goal` names another."""
        goal = self._goal_for(entry.board.size)
        if stated := entry.goal or unstated_goal:
            goal = Goal(goal_for(entry.board, stated))
        if self.mode is Mode.EDIT_GOAL:
            self.mode = Mode.SET_UP
        offered = None if entry.goal else other_goal(entry.board, goal.board)
        self._edit(Problem(entry.board, goal), offered)

    def shuffle(self, size: Size | None = None) -> None:
        self.set_board(shuffled(self._goal_for(size or self.goal.size).board, Random()))

    def swap(self, cell: int, other: int) -> None:
        """Edits what is on screen, so a correction part-way through an answer starts from there."""
        if self.mode is Mode.EDIT_GOAL:
            self.set_goal(replace(self.goal, board=self.goal.board.swapped(cell, other)))
        else:
            self.set_board(self.shown.swapped(cell, other))

    def make_solvable(self) -> None:
        self.set_board(self.start.swapped(*fixing_swap(self.start, self.goal.board)))

    def set_metric(self, metric: Metric) -> None:
        """A result and a route were the best by another measure. The user's own answer stays."""
        if metric != self.metric:
            self.metric, self._route, self.hinting = metric, None, False
            if self.result:
                self.set_result(None)
            else:
                self._notify()

    def undo(self) -> None:
        if self.can_undo and self.mode is Mode.PLAY:
            self._undone_runs.append(self.played.pop())
            self._settle()
        elif self.can_undo:
            self._become(self._edits.undo(self.puzzle))

    def redo(self) -> None:
        if self.can_redo and self.mode is Mode.PLAY:
            self.played.append(self._undone_runs.pop())
            self._settle()
        elif self.can_redo:
            self._become(self._edits.redo(self.puzzle))

    def set_mode(self, mode: Mode) -> None:
        self.mode, self.entry, self.hinting = mode, None, False
        self._settle()

    def begin_entry(self) -> None:
        self.mode, self.entry = Mode.SET_UP, QuickEntry(self.goal.size)
        self.set_result(None)  # it belongs to a board that is no longer on screen

    def entry_changed(self) -> None:
        if self.entry and (board := self.entry.board()):
            self.set_board(board)
        else:
            self._notify()

    # Answers

    def set_result(self, result: Result | None) -> None:
        if result and result.problem != self.question:
            return
        self.result, self.answer = result, result.moves if result else None
        self._learn_route(self.answer)
        self._settle()

    def set_own_answer(self, moves: str) -> None:
        self.result, self.answer = None, moves
        self._settle()

    def upcoming(self, most: int) -> str:
        return (self.answer or "")[self.position : self.position + most]

    def seek_slide(self, forward: bool) -> None:
        """Step over a whole run of moves in one direction."""
        answer, at = self.answer or "", self.position
        moves = answer[at:] if forward else answer[:at][::-1]
        run = len(_first_run(moves))
        self.seek(at + run if forward else at - run)

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.length))
        if self.answer is None or position == self.position:
            return
        ahead, behind = self.answer[self.position : position], self.answer[position : self.position]
        self._at_position = self._at_position.after(ahead or backwards(behind))
        self.position = position
        for listener in self._position_listeners:
            listener()

    # Playing

    def slide(self, run: str) -> None:
        """A tile or a row of tiles, as the blank's moves. Moves already watched count as made."""
        watched = (self.answer or "")[: self.position]
        route = self._route
        self.played += [*watched, run]
        self._undone_runs = []
        made = watched + run
        self._settle(route[len(made) :] if route and route.startswith(made) else None)

    def restart(self) -> None:
        self._undone_runs += reversed(self.played)
        self.played = []
        self._settle()

    def show_hint(self, route: str | None = None) -> bool:
        """False when no way on is known yet."""
        self._learn_route(route)
        self.hinting = bool(self._route)
        self._settle()
        return self.hinting

    def _learn_route(self, route: str | None) -> None:
        cost = self.question.cost
        if route is not None and (self._route is None or cost(route) <= cost(self._route)):
            self._route = route

    def _goal_for(self, size: Size) -> Goal:
        if size == self.goal.size:
            return self.goal
        return Goal(named_goal(self.goal.name or DEFAULT_GOAL, size))

    def _edit(self, puzzle: Problem, offered_goal: str | None = None) -> None:
        if puzzle != self.puzzle:
            self._edits.record(self.puzzle)
        self._become(puzzle, offered_goal)

    def _become(self, puzzle: Problem, offered_goal: str | None = None) -> None:
        if puzzle.goal != self.goal:
            self.result = self.answer = self._route = None
        self.puzzle, self.offered_goal, self.entry = puzzle, offered_goal, None
        self.played, self._undone_runs = [], []
        self._settle()

    def _settle(self, route_from_new_start: str | None = None) -> None:
        """Go back to the start, drop whatever belonged to another one, and tell everyone."""
        start = self.puzzle.board.after("".join(self.played) if self.mode is Mode.PLAY else "")
        if start != self.start:
            self.result = self.answer = None
            self._route, self.hinting = route_from_new_start, False
        self.start = self._at_position = start
        self.position = 0
        self._notify()

    def _notify(self) -> None:
        for listener in self._listeners:
            listener()


def _first_run(moves: str) -> str:
    return moves[: len(moves) - len(moves.lstrip(moves[:1]))]
