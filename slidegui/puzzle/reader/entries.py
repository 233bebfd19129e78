"""The reader's front door: text in, boards with their goals out."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePath

from slidegui.english import listed, quoted
from slidegui.puzzle.board import Board, Size
from slidegui.puzzle.errors import PuzzleError, ReadError, SizeError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.named_goals import GOAL_NAMES, GoalChoice, goal_for
from slidegui.puzzle.problem import Problem
from slidegui.puzzle.reader.decoding import MAX_BYTES, TOO_LARGE, tidy
from slidegui.puzzle.reader.drafts import Draft
from slidegui.puzzle.reader.freeform import free_items
from slidegui.puzzle.reader.lines import Line
from slidegui.puzzle.reader.objects import object_items
from slidegui.puzzle.reader.pairing import Item, pair
from slidegui.puzzle.reader.spellings import respell
from slidegui.puzzle.reader.tables import table_items


@dataclass(frozen=True, slots=True)
class Entry:
    board: Board
    goal: Board | None  # None when neither the text nor the caller states one
    name: str = ""
    line: int = 1

    @property
    def problem(self) -> Problem:
        return Problem(self.board, Goal(goal_for(self.board, self.goal)))


def read(
    text: str,
    *,
    goal: GoalChoice | None = None,
    size: Size | None = None,
    likely: Size | None = None,
) -> Iterator[Entry | ReadError]:
    """Each board in `text`, or the reason it is faulty, in order. Never nothing.

    `goal` overrides the text's. Every board must have `size`; `likely` only settles the shape
    of a flat list.
    """
    if len(text) > MAX_BYTES:
        yield ReadError(TOO_LARGE)
        return
    stated: GoalChoice | ReadError | None = goal
    found = False
    for item in pair(items_in(text)):
        if isinstance(item, Line):
            stated = goal or _goal_line(item, size)
        else:
            found = True
            if isinstance(item, Draft):
                own = _own_goal(item, size, likely) if item.goal and not goal else None
                yield _entry(item, own or stated, size, likely)
            else:
                yield item
    if not found:
        yield ReadError("there is no board here")


def items_in(text: str) -> list[Item]:
    """Every board as it is written, goals too."""
    text = respell(tidy(text))
    return object_items(text) or table_items(text) or free_items(text)


def read_all(
    text: str,
    *,
    goal: GoalChoice | None = None,
    size: Size | None = None,
    likely: Size | None = None,
) -> list[Entry]:
    """Like `read`, but the first fault is raised."""
    entries = []
    for item in read(text, goal=goal, size=size, likely=likely):
        if isinstance(item, ReadError):
            raise item if "\n" in text.strip() else ReadError(item.cause)
        entries.append(item)
    return entries


def read_one(
    text: str,
    *,
    goal: GoalChoice | None = None,
    size: Size | None = None,
    likely: Size | None = None,
) -> Entry:
    return only(read_all(text, goal=goal, size=size, likely=likely))


def only(entries: list[Entry]) -> Entry:
    if len(entries) > 1:
        raise ReadError(f"there are {len(entries):,} boards here, where one is needed")
    return entries[0]


def named_after(path: PurePath, entries: list[Entry]) -> list[Entry]:
    """A file's boards. If it holds one, and gives it no name, that takes the file's name."""
    if len(entries) == 1 and not entries[0].name:
        return [replace(entries[0], name=path.stem)]
    return entries


def may_be_board_and_goal(items: Sequence[Entry | ReadError]) -> bool:
    """Whether these are two unlabelled boards of one size, as many courses give a problem."""
    match items:
        case [Entry(goal=None, name="") as first, Entry(goal=None, name="") as second]:
            return first.board.size == second.board.size
    return False


def read_goal(text: str, likely: Size | None = None) -> GoalChoice:
    """A goal's name or a board. Of a text with a board and its labelled goal, the goal."""
    name = re.sub(r"^#?-*goal-*:-*", "", re.sub(r"[ _]", "-", tidy(text).strip().lower()))
    if name in GOAL_NAMES:
        return name
    if not any(letter.isdigit() for letter in text):
        raise ReadError(f"the goal {quoted(text)} is not {listed([*GOAL_NAMES, 'a board'], 'or')}")
    try:
        entries = read_all(text, likely=likely)
        goals = {entry.goal for entry in entries}
        if len(goals) == 1 and (goal := goals.pop()) and _labels_its_goal(text):
            return goal
        return only(entries).board
    except ReadError as error:
        raise ReadError(f"in the goal, {error}") from error


def read_size(text: str) -> Size:
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not sides:
        raise SizeError(f"{quoted(text)} is not a size: write rows x columns, such as 3x4")
    return Size(int(sides[1]), int(sides[2])).checked()


def _labels_its_goal(text: str) -> bool:
    """A saved board always has a goal line, but whoever offers it as a goal means the board."""
    return any(isinstance(item, Draft) and item.goal for item in pair(items_in(text)))


_read_repeated_goal = lru_cache(maxsize=16)(read_goal)


def _own_goal(draft: Draft, size: Size | None, likely: Size | None) -> GoalChoice | ReadError:
    """A goal written as a flat list takes its board's shape."""
    with suppress(PuzzleError):
        likely = draft.board(size, [likely] if likely else []).size
    goal = draft.goal
    try:
        if isinstance(goal, Draft):
            return goal.board(None, [likely] if likely else [])
        return _read_repeated_goal(goal, likely)
    except PuzzleError as error:
        cause = error.cause if isinstance(error, ReadError) else str(error)
        return ReadError(cause, (goal if isinstance(goal, Draft) else draft).number)


def _goal_line(line: Line, size: Size | None) -> GoalChoice | ReadError:
    try:
        return read_goal(line.text, size)
    except ReadError as error:
        return ReadError(error.cause, line.number)


def _entry(
    draft: Draft, goal: GoalChoice | ReadError | None, size: Size | None, likely: Size | None
) -> Entry | ReadError:
    if isinstance(goal, ReadError):
        return ReadError(f"its goal on line {goal.line} is faulty: {goal.cause}", draft.number)
    preferred = [goal.size] if isinstance(goal, Board) else []
    try:
        board = draft.board(size, [*preferred, likely] if likely else preferred)
        return Entry(board, goal_for(board, goal) if goal else None, draft.name, draft.number)
    except ReadError as error:
        return ReadError(error.cause, error.line)
    except PuzzleError as error:
        return ReadError(str(error), draft.number)
