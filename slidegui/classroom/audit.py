"""Trying someone's heuristic against true distances, to find where it overestimates."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from statistics import fmean

from slidegui.classroom.exercises import only_setup
from slidegui.english import count
from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.puzzle.shuffle import shuffled
from slidegui.search.heuristics import HEURISTICS, Heuristic
from slidegui.search.limits import SMALL_BOARD_CELLS, Limits
from slidegui.search.request import Request
from slidegui.search.result import Credit
from slidegui.search.run import Run
from slidegui.search.solve import solve
from slidegui.search.textbook.packing import Packing
from slidegui.tasks.progress import Monitor, Progress, Stopped

_SLACK = 1e-9  # for the rounding in a fractional h
_NEAREST = 3000  # boards of a sample that are all those nearest the goal
_WALKS = 30
_SOLVED_UP_TO = 16  # cells; such boards are quickly solved, which gives a whole path's distances
_COMPARED = 1000  # random boards


@dataclass(frozen=True)
class Overestimate:
    board: Board
    h: float
    distance: int


@dataclass(frozen=True)
class Rival:
    """One of our heuristics, on the same random boards."""

    title: str
    mean: float
    lower: float  # the share of boards on which it is below the user's
    higher: float


@dataclass(frozen=True)
class Audit:
    name: str
    goal: Goal
    exhaustive: bool
    tried: int
    mean: float  # over all boards, or over random ones
    counterexample: Overestimate | None  # the nearest to the goal that was found
    leap: str  # the first move found that changes h by more than 1, in words
    compared: int
    compared_mean: float
    rivals: list[Rival]

    @property
    def admissible(self) -> bool | None:
        return False if self.counterexample else self.exhaustive or None

    @property
    def consistent(self) -> bool | None:
        return False if self.counterexample or self.leap else self.exhaustive or None

    @property
    def scope(self) -> str:
        boards = count(self.tried, f"solvable {self.goal.size} board")
        return f"Tried on {'all' if self.exhaustive else 'a sample of'} {boards}."

    @property
    def findings(self) -> tuple[str, str]:
        """On admissibility and on consistency. Each is a headline, a colon and the grounds."""
        if worst := self.counterexample:
            first = (
                f"Not admissible: h is {worst.h:g} for {self.goal.write(worst.board)}, "
                f"which is {count(worst.distance, 'move')} from the goal."
            )
        elif self.exhaustive:
            first = "Admissible: it never overestimates."
        else:
            first = "No overestimate found: a sample cannot prove that there is none."
        if self.consistent is False:
            second = f"Not consistent: {self.leap or 'a consistent h never overestimates'}."
        elif self.exhaustive:
            second = "Consistent: no move changes h by more than 1."
        else:
            second = "No inconsistency found: no move that was tried changes h by more than 1."
        return first, second

    def as_json(self) -> dict[str, object]:
        worst = self.counterexample
        return {
            "admissible": self.admissible,
            "consistent": self.consistent,
            "mean": self.mean,
            "counterexample": worst
            and {"board": self.goal.write(worst.board), "h": worst.h, "distance": worst.distance},
        }


def audit(heuristic: Heuristic, goal: Goal, monitor: Monitor) -> Audit:
    if not goal.exact:
        raise PuzzleError("a heuristic is tested on a goal in which each tile has one home")
    random = Random(0)
    packing, exhaustive = Packing(goal), goal.size.cells <= SMALL_BOARD_CELLS
    quiet, credit = Monitor(cancelled=monitor.cancelled), Credit("", None, "")
    run = Run(Problem(goal.board, goal), Limits(), quiet, credit)
    estimate = heuristic.estimator(run)
    estimate(goal.board.tiles)  # a faulty file should say so before the long part
    monitor.on_progress(Progress("Finding the true distances"))
    distances = _nearest(packing, None if exhaustive else _NEAREST)
    if exhaustive:
        typical = random.sample(list(distances), min(_COMPARED, len(distances)))
    else:
        for path in _shortest_paths(packing, random, monitor):
            distances |= {packing.pack(board): far for far, board in enumerate(path)}
        typical = [packing.pack(shuffled(goal.board, random)) for _ in range(_COMPARED)]
    beside = [] if exhaustive else [random.choice(packing.around(state)) for state in typical]
    states = list(dict.fromkeys([*sorted(distances, key=distances.__getitem__), *typical, *beside]))
    values: dict[int, float] = {}
    for state in states:
        if len(values) % 2000 == 0:
            monitor.on_progress(Progress(f"Trying {heuristic.title}", len(values) / len(states)))
        values[state] = estimate(packing.tiles(state))

    too_high = (s for s in states if s in distances and values[s] > distances[s] + _SLACK)
    worst = next((Overestimate(packing.unpack(s), values[s], distances[s]) for s in too_high), None)
    own, boards = [values[state] for state in typical], [*map(packing.tiles, typical)]
    rivals = [
        _rival(row.title, own, [*map(row.estimator(run), boards)])
        for row in HEURISTICS.values()
        if row.shares
    ]
    mean = fmean(values.values() if exhaustive else own)
    leap = next(_leaps(packing, values), "")
    return Audit(
        heuristic.title,
        goal,
        exhaustive,
        len(values),
        mean,
        worst,
        leap,
        len(own),
        fmean(own),
        rivals,
    )


def _nearest(packing: Packing, enough: int | None) -> dict[int, int]:
    """Whole layers of a breadth-first search from the goal."""
    layer = [packing.pack(packing.goal.board)]
    distances = {layer[0]: 0}
    while layer and (enough is None or len(distances) < enough):
        far = distances[layer[0]] + 1
        reached = (child for state in layer for child in packing.around(state))
        layer = [state for state in dict.fromkeys(reached) if state not in distances]
        distances |= dict.fromkeys(layer, far)
    return distances


def _shortest_paths(packing: Packing, random: Random, monitor: Monitor) -> Iterator[list[Board]]:
    """Each from the goal outward."""
    goal = packing.goal
    setup = only_setup(monitor)
    for _ in range(_WALKS):
        yield _straight_walk(packing, random)
        if goal.size.cells <= _SOLVED_UP_TO:
            result = solve(Request(Problem(shuffled(goal.board, random), goal)), setup)
            if result.optimal:
                yield [*accumulate(result.moves or "", Board.after, initial=result.board)][::-1]
        if monitor.cancelled():
            raise Stopped


def _straight_walk(packing: Packing, random: Random) -> list[Board]:
    """Each move takes a tile farther from home, so no way back is shorter."""
    goal, path = packing.goal, [packing.goal.board]
    while len(path) < 100:
        blank = path[-1].blank
        beside = map(packing.unpack, packing.around(packing.pack(path[-1])))
        onward = [
            board
            for board in beside
            if goal.distance(board.tiles[blank], blank)
            > goal.distance(board.tiles[blank], board.blank)
        ]
        if not onward:
            break
        path.append(random.choice(onward))
    return path


def _leaps(packing: Packing, values: dict[int, float]) -> Iterator[str]:
    for state, h in values.items():
        for other in packing.around(state):
            if abs(values.get(other, h) - h) > 1 + _SLACK:
                one, two = (packing.goal.write(packing.unpack(each)) for each in (other, state))
                yield f"one move takes h from {values[other]:g} for {one} to {h:g} for {two}"


def _rival(title: str, own: list[float], theirs: list[float]) -> Rival:
    gaps = [mine - other for mine, other in zip(own, theirs, strict=True)]
    lower, higher = fmean(gap > _SLACK for gap in gaps), fmean(gap < -_SLACK for gap in gaps)
    return Rival(title, fmean(theirs), lower, higher)
