"""The reader's front door: text in, boards with their goals out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from slidegui.english import listed, quoted
from slidegui.puzzle.board import Board, Size
from slidegui.puzzle.errors import PuzzleError, ReadError, SizeError
from slidegui.puzzle.named_goals import GOAL_NAMES, GoalChoice, goal_for
from slidegui.puzzle.reader.decoding import MAX_BYTES, TOO_LARGE, tidy
from slidegui.puzzle.reader.drafts import Draft
from slidegui.puzzle.reader.grouping import drafts
from slidegui.puzzle.reader.lines import Line, scan


@dataclass(frozen=True, slots=True)
class Entry:
    board: Board
    goal: Board | None  # None when neither the text nor the caller states one
    name: str = ""
    line: int = 1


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
    for item in drafts(scan(tidy(text))):
        if isinstance(item, Line):
            stated = goal or _goal_line(item, size)
        else:
            found = True
            yield _entry(item, stated, size, likely) if isinstance(item, Draft) else item
    if not found:
        yield ReadError("there is no board here")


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


def read_goal(text: str, likely: Size | None = None) -> GoalChoice:
    name = re.sub(r"[ _]", "-", text.strip().lower())
    if name in GOAL_NAMES:
        return name
    if not any(letter.isdigit() for letter in text):
        raise ReadError(f"the goal {quoted(text)} is not {listed([*GOAL_NAMES, 'a board'], 'or')}")
    try:
        return read_one(text, likely=likely).board
    except ReadError as error:
        raise ReadError(f"in the goal, {error}") from error


def read_size(text: str) -> Size:
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not sides:
        raise SizeError(f"{quoted(text)} is not a size: write rows x columns, such as 3x4")
    return Size(int(sides[1]), int(sides[2])).checked()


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
