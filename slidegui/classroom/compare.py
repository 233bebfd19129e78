"""Running several methods on several boards."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from slidegui.classroom.exercises import boards_at_depth
from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.puzzle.reader import Entry, read_all, read_file
from slidegui.search.limits import Limits
from slidegui.search.methods import Method
from slidegui.search.request import Request
from slidegui.search.result import Result
from slidegui.search.solve import solve
from slidegui.tasks.progress import Monitor, Progress

_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Case:
    name: str
    problem: Problem
    depth: int | None = None  # set when the board was drawn for its depth

    @property
    def title(self) -> str:
        """The name on one line, without the characters that XML and terminals cannot hold."""
        return " ".join(_UNWRITABLE.sub(" ", self.name).split())


@dataclass(frozen=True)
class Comparison:
    methods: tuple[Method, ...]
    rows: list[tuple[Case, list[Result]]]  # one result for each method
    cancelled: bool = False

    @property
    def by_depth(self) -> bool:
        return bool(self.rows) and self.rows[0][0].depth is not None


def cases_from(entries: Iterable[Entry]) -> list[Case]:
    return [Case(e.name or str(e.board), e.problem) for e in entries]


def compare(
    cases: Sequence[Case], methods: tuple[Method, ...], time_limit: float | None, monitor: Monitor
) -> Comparison:
    """When cancelled, it holds the boards that every method finished.

    Each row is also reported as a `piece`, for a caller that may not get the return value.
    """
    rows: list[tuple[Case, list[Result]]] = []
    quiet = Monitor(cancelled=monitor.cancelled)

    def report(row: object = None) -> None:
        activity = f"Board {min(len(rows) + 1, len(cases)):,} of {len(cases):,}"
        monitor.on_progress(Progress(activity, len(rows) / max(1, len(cases)), piece=row))

    report()
    for case in cases:
        results: list[Result] = []
        for method in methods:
            request = Request(case.problem, method, Limits(time_limit=time_limit))
            results.append(solve(request, quiet))
            if monitor.cancelled():
                return Comparison(methods, rows, cancelled=True)
        rows.append((case, results))
        report(rows[-1])
    return Comparison(methods, rows)


def compare_file(
    path: Path, goal: Board, methods: tuple[Method, ...], time_limit: float | None, monitor: Monitor
) -> Comparison:
    """`goal` serves the boards of its size that state none."""
    try:
        entries = read_all(read_file(path), likely=goal.size)
    except ReadError as error:
        raise ReadError(f"in {path.name}, {error}") from error
    entries = [replace(e, goal=e.goal or goal) if e.board.size == goal.size else e for e in entries]
    return compare(cases_from(entries), methods, time_limit, monitor)


def compare_by_depth(
    goal: Board,
    depths: Sequence[int],
    each: int,
    methods: tuple[Method, ...],
    time_limit: float | None,
    monitor: Monitor,
) -> Comparison:
    random = Random()
    cases = [
        Case(f"Depth {depth} no. {number}", Problem(board, Goal(goal)), depth)
        for depth in depths
        for number, board in enumerate(
            islice(boards_at_depth(goal, depth, random, monitor), each), 1
        )
    ]
    return compare(cases, methods, time_limit, monitor)


@lru_cache(maxsize=10_000)
def branching_factor(generated: float, depth: int) -> float | None:
    """The b for which b + b² + … + b^depth = generated, as Russell and Norvig define it."""
    if depth < 1 or generated < depth:
        return None
    low, high = 1.0, generated ** (1 / depth)
    for _ in range(20):
        middle = (low + high) / 2
        if sum(middle**level for level in range(1, depth + 1)) < generated:
            low = middle
        else:
            high = middle
    return float(low)
