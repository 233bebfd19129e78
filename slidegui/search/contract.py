"""What goes into a search and what comes out."""

import math
from dataclasses import dataclass
from typing import Literal

from slidegui.english import count, listed, quoted
from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.named_goals import goal_for

ALGORITHMS = {
    "auto": "Auto",
    "ucs": "Uniform cost",
    "astar": "A*",
    "idastar": "IDA*",
    "greedy": "Greedy",
}
HEURISTICS = {
    "misplaced": "misplaced tiles",
    "manhattan": "Manhattan distance",
    "linear-conflict": "linear conflict",
    "pattern": "pattern tables",
}
# Auto's own methods can be named by a result, but not asked for.
_TITLES = ALGORITHMS | {"beam": "Beam search", "construction": "Line-by-line construction"}
SMALL_BOARD_CELLS = 9
MAX_WEIGHT = 1000

Status = Literal["solved", "unsolvable", "no_solution", "limit", "cancelled"]


def method_title(algorithm: str, heuristic: str | None, weight: float = 1.0) -> str:
    name = _TITLES[algorithm] if weight == 1 else f"Weighted A* (×{weight:g})"
    return f"{name} with {HEURISTICS[heuristic]}" if heuristic else name


@dataclass(frozen=True)
class Method:
    algorithm: str = "auto"
    heuristic: str | None = None
    weight: float = 1.0

    def __post_init__(self) -> None:
        for name, known in ((self.algorithm, ALGORITHMS), (self.heuristic, HEURISTICS)):
            if name not in [*known, *([None] if known is HEURISTICS else [])]:
                raise PuzzleError(f"{quoted(str(name))} is not one of {listed(known, 'or')}")
        if not 1 <= self.weight <= MAX_WEIGHT:
            raise PuzzleError(f"the weight must be from 1 to {MAX_WEIGHT}, not {self.weight}")
        if self.weight != 1 and self.algorithm not in ("auto", "astar"):
            raise PuzzleError(f"a weight applies to astar only, not to {self.algorithm}")

    def __str__(self) -> str:
        return method_title(self.algorithm, self.heuristic, self.weight)

    def settled(self, board: Board, traced: bool = False) -> "Method":
        """With the defaults filled in. It stays `auto` only for the anytime search."""
        if self.algorithm == "ucs":
            return Method("ucs")
        if self.algorithm != "auto":
            return Method(self.algorithm, self.heuristic or "manhattan", self.weight)
        if traced or self != Method() or len(board.tiles) <= SMALL_BOARD_CELLS:
            return Method("astar", self.heuristic or "manhattan", self.weight)
        return self


@dataclass(frozen=True)
class Request:
    board: Board
    goal: Board
    method: Method = Method()
    max_moves: int | None = None
    max_nodes: int | None = None
    time_limit: float | None = None
    memory_limit: int = 10**9
    head_start: "Result | None" = None  # an earlier answer for Auto to improve on

    def __post_init__(self) -> None:
        goal_for(self.board, self.goal)
        for name, limit in (("move cut-off", self.max_moves), ("node limit", self.max_nodes)):
            if limit is not None and limit < 0:
                raise PuzzleError(f"the {name} cannot be negative")
        if self.time_limit is not None and (math.isnan(self.time_limit) or self.time_limit < 0):
            raise PuzzleError("the time limit must be 0 seconds or more")


@dataclass(frozen=True)
class Result:
    """The outcome of a search. docs/command-line.md documents the public fields."""

    board: Board
    goal: Board
    status: Status
    algorithm: str
    heuristic: str | None = None
    weight: float = 1.0
    moves: str | None = None
    lower_bound: int | None = None
    expanded: int = 0
    generated: int = 0
    max_queue: int = 0
    depth: int = 0
    seconds: float = 0.0
    setup_seconds: float = 0.0
    reason: str = ""  # why there is no answer
    fault: str = ""  # what went wrong, if that cut short a search that has an answer

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def optimal(self) -> bool:
        return self.moves is not None and self.length == self.lower_bound

    @property
    def method(self) -> str:
        return method_title(self.algorithm, self.heuristic, self.weight)

    @property
    def summary(self) -> str:
        if self.moves is None:
            return self.reason
        bound = "shortest" if self.optimal else f"no solution is shorter than {self.lower_bound:,}"
        return f"{count(len(self.moves), 'move')}; {bound}"

    def as_json(self) -> dict[str, object]:
        keys = (
            "status moves length optimal lower_bound algorithm heuristic "
            "expanded generated max_queue seconds setup_seconds"
        )
        boards: dict[str, object] = {"board": str(self.board), "goal": str(self.goal)}
        return boards | {key: getattr(self, key) for key in keys.split()}
