"""Boards whose shortest solution has an exact length."""

import time
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from slidegui.english import count
from slidegui.puzzle.board import MOVES, OFF_BOARD, Board, Size, neighbours
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.search.estimates import first_bounds
from slidegui.search.limits import SMALL_BOARD_CELLS, Limits
from slidegui.search.request import Request
from slidegui.search.solve import solve
from slidegui.search.textbook.packing import NO_MOVE, Packing
from slidegui.tasks.progress import Monitor, Progress, Stopped

# Published longest solutions, for a goal with its blank in a corner.
_HARDEST = {Size(2, 5): 55, Size(3, 4): 53, Size(4, 4): 80}
_SECONDS_A_BOARD = 15


def boards_at_depth(goal: Board, depth: int, random: Random, monitor: Monitor) -> Iterator[Board]:
    """An endless supply. Up to nine cells it is uniform, and repeats only when it runs out."""
    packing = Packing(Goal(goal))
    small = len(goal.tiles) <= SMALL_BOARD_CELLS
    hardest = len(_layers(goal)) - 1 if small else None
    row, col = divmod(goal.blank, goal.cols)
    if not small and row in (0, goal.rows - 1) and col in (0, goal.cols - 1):
        hardest = _HARDEST.get(Size(*sorted(goal.size)))
    if depth < 0:
        raise PuzzleError("the depth cannot be negative")
    if hardest is not None and depth > hardest:
        raise PuzzleError(f"no {goal.size} board needs {depth:,} moves; the most is {hardest}")
    while True:
        if small:
            layer = _layers(goal)[depth]
            yield from map(packing.unpack, random.sample(layer, len(layer)))
        else:
            yield _climb(goal, depth, random, monitor)


def board_at_depth(goal: Board, depth: int, monitor: Monitor) -> Board:
    return next(boards_at_depth(goal, depth, Random(), monitor))


@lru_cache(maxsize=2)
def _layers(goal: Board) -> list[list[int]]:
    """Every state, by its distance from the goal."""
    packing = Packing(Goal(goal))
    layers = [[packing.pack(goal)]]
    steps = [by_last[NO_MOVE] for by_last in packing.steps(MOVES, pushes=False, going_back=True)]
    behind: set[int] = set()
    while True:
        around = (packing.after(state, steps[state & packing.mask]) for state in layers[-1])
        reached = {child for children in around for child in children} - behind
        if not reached:
            return layers
        behind = set(layers[-1])
        layers.append(sorted(reached))


def _climb(goal: Board, depth: int, random: Random, monitor: Monitor) -> Board:
    """Walk away from the goal, keeping each walk that is proven to have lost no ground."""
    board, reached, failures = goal, 0, 0
    seconds_left: float = _SECONDS_A_BOARD
    only_setup = Monitor(
        lambda p: monitor.on_progress(p) if p.activity else None, monitor.cancelled
    )
    while reached != depth:
        started = time.perf_counter()
        monitor.on_progress(Progress(f"Finding a board of {count(depth, 'move')}", reached / depth))
        steps = min(depth - reached, 500) + 2 * random.randrange(min(failures, 10) + 1)
        candidate = _wander(board, goal, steps, random)
        problem = Problem(candidate, Goal(goal))
        distance, _ = first_bounds(problem)
        if distance != reached + steps:  # else the walk and the bound agree, which is a proof
            limits = Limits(time_limit=max(seconds_left, 0))
            result = solve(Request(problem, limits=limits), only_setup)
            seconds_left += result.setup_seconds
            distance = result.length or 0 if result.optimal else -1
        seconds_left -= time.perf_counter() - started
        if monitor.cancelled():
            raise Stopped
        failures = 0 if reached < distance <= depth else failures + 1
        if reached <= distance <= depth:
            board, reached = candidate, distance
        if seconds_left <= 0 and reached != depth:
            raise PuzzleError(
                f"no {goal.size} board could be proven to need exactly {depth:,} moves "
                f"within {_SECONDS_A_BOARD} s; try a smaller depth"
            )
    return board


def _wander(board: Board, goal: Board, steps: int, random: Random) -> Board:
    """A random walk that takes a tile farther from home whenever it can."""
    around, homes, distance = neighbours(goal.size), goal.places(), goal.size.distance
    tiles, blank, previous = list(board.tiles), board.blank, -1
    for _ in range(steps):
        options = [cell for cell in around[blank] if cell not in (OFF_BOARD, previous)]
        gains = [distance(blank, homes[tiles[c]]) - distance(c, homes[tiles[c]]) for c in options]
        cell = random.choice([c for c, g in zip(options, gains, strict=True) if g == max(gains)])
        tiles[blank], tiles[cell] = tiles[cell], tiles[blank]
        previous, blank = blank, cell
    return Board(goal.rows, goal.cols, tuple(tiles))
