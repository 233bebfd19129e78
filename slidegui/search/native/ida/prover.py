"""IDA*: raises a bound pass by pass, until a pass finds a shortest solution."""

import math

import numpy as np

from slidegui.puzzle.board import MOVES, Board
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.search.heuristics import HEURISTICS
from slidegui.search.limits import SMALL_BOARD_CELLS, UNLIMITED
from slidegui.search.native.arrays import LongRows, Longs
from slidegui.search.native.ida.deepening import (
    DEEPEST,
    EXPANDED,
    GENERATED,
    MOST_WAITING,
    MOVES_A_SHORT,
    NEXT_THRESHOLD,
    TOP,
    Space,
    Stack,
    deepen,
)
from slidegui.search.native.ida.distances import distances_for
from slidegui.search.native.jit import compiled
from slidegui.search.native.nodes import (
    DEPTH,
    LEFT,
    MOVE_BITS,
    MOVE_MASK,
    around_of,
    by_home,
    most_children,
    room_for_children,
    room_for_nodes,
    root_row,
)
from slidegui.search.native.pdb.lookup import BATCH, room_for_entries
from slidegui.search.native.pdb.patterns import no_tables, patterns_for
from slidegui.search.native.threads import CORES, on_all_cores
from slidegui.search.result import Credit
from slidegui.search.run import Run

_SLICE = 250_000  # expansions between looks at the clock
_LEAST_SLICE = 4000
_FIRST_BATCH = 24
_SPARE_A_LEVEL = 6  # rows of a stack, besides a batch for each level
_STATE_CELLS = 32  # enough for a worker's state to have its cache lines to itself
_WORTH_SHARING = 100_000  # expansions after which every core joins in
_USUAL_GROWTH = 6.0  # from one pass to the next
_FARTHEST_FORECAST = 30  # passes


class _Worker:
    """One thread's stack of nodes yet to be expanded."""

    def __init__(self, room: int, root: Longs, first_tile: int) -> None:
        self.state = np.zeros(_STATE_CELLS, np.int64)
        self.state[TOP], self.state[NEXT_THRESHOLD] = BATCH, UNLIMITED
        nodes = room_for_nodes(BATCH + room, root, first_tile)
        chosen = np.empty(most_children(BATCH), np.int64)
        self.stack = Stack(nodes, self.state, room_for_children(BATCH), chosen, room_for_entries())

    @property
    def waiting(self) -> LongRows:
        return self.stack.nodes.rows[BATCH : self.state[TOP]]

    def hold(self, nodes: LongRows) -> None:
        self.state[TOP] = BATCH + len(nodes)
        self.waiting[:] = nodes

    def path_found(self, cells: int) -> str:
        rows, tiles, first_tile = self.stack.nodes
        top = self.state[TOP]
        shorts = tiles[top, first_tile + cells :].tolist()
        steps = (divmod(depth, MOVES_A_SHORT) for depth in range(rows[top, DEPTH]))
        return "".join(
            MOVES[(shorts[short] >> (MOVE_BITS * at)) & MOVE_MASK] for short, at in steps
        )


class Prover:
    """Searches from `board` to `goal`, and offers the run the solution that it finds.

    No way between the two has fewer single moves than `threshold`.
    """

    def __init__(
        self, run: Run, credit: Credit, board: Board, goal: Board, skips_ahead: bool = False
    ) -> None:
        """`credit` names the heuristic. Skipping ahead starts a pass from the run's own bound."""
        self._run, self._credit, self._skips_ahead = run, credit, skips_ahead
        heuristic = credit.heuristic or ""
        self._tiles, self._blank = by_home(board, goal), board.blank
        self._words: Longs
        # Small boards are for the classroom, so their counters are those of the textbook order.
        self._batched = heuristic == "pattern" and len(board.tiles) > SMALL_BOARD_CELLS
        if shares := HEURISTICS[heuristic].shares:
            tables, self._words = no_tables(), np.zeros(0, np.int64)
            self._left = self.threshold = sum(shares(Problem(board, Goal(goal)), board.tiles))
        else:
            patterns = patterns_for(run, goal)
            tables = patterns.tables
            self._words, self._left, self.threshold = patterns.locate(self._tiles, board.blank)
        self._space = Space(around_of(board.size), tables, distances_for(board.size, heuristic))
        compiled(run, deepen)
        self._workers: list[_Worker] = []
        self._passes = [0]  # expansions in each, the current one last
        self._seconds = 0.0
        self.found = self._left == 0
        if self.found:
            run.offer("", credit)

    def advance(self, seconds: float = math.inf) -> None:
        """Run passes and prove their bounds, so only for a run that has no other goal board."""
        run = self._run
        end = run.seconds + seconds
        run.prove_steps(self.threshold)
        while not run.finished and not self.found and run.seconds < end:
            self.run_pass(end - run.seconds)
            run.prove_steps(self.threshold)
            if run.finished:
                run.credit = self._credit

    def run_pass(self, seconds: float = math.inf) -> None:
        """Go on until `threshold` rises, a solution is `found`, or `seconds` have passed.

        It proves nothing on the run. The next call resumes an unfinished pass.
        """
        run, passes = self._run, len(self._passes)
        started = run.seconds
        while not self.found and len(self._passes) == passes and run.seconds - started < seconds:
            run.check()
            self._slice()
        self._seconds += run.seconds - started

    def seconds_needed(self) -> float:
        """A rough forecast of the time until the best answer held is proven or beaten."""
        passes_left = (self._run.dearest_wanted - self.threshold) // 2
        this_pass = max(self._passes[-1], _USUAL_GROWTH * max(self._passes[:-1], default=1))
        rate = max(sum(self._passes), 1) / max(self._seconds, 1e-6)
        # The answer held is often a little long, and the last pass ends early if so.
        return float(this_pass * _USUAL_GROWTH ** min(passes_left - 1, _FARTHEST_FORECAST) / rate)

    def _slice(self) -> None:
        run, done = self._run, sum(self._passes)
        if not self._workers:
            self._start_pass()
        if done >= _WORTH_SHARING and run.nodes_left >= CORES:
            self._share_out()
        busy = [worker for worker in self._workers if len(worker.waiting)][: run.nodes_left]
        # While a core is idle the slice is short, so that it soon gets a share.
        idle = len(busy) < CORES and done >= _WORTH_SHARING
        wanted = _LEAST_SLICE if idle else done // 2
        budget = min(max(wanted, _LEAST_SLICE), _SLICE, run.nodes_left // len(busy))
        # A batch may expand nodes that one at a time would not reach, so it grows with the search.
        batch = min(BATCH, _FIRST_BATCH + done // self.threshold) if self._batched else 1
        found = on_all_cores(
            lambda worker: deepen(worker.stack, self._space, self.threshold, batch, budget), busy
        )
        self._count(busy)
        for worker, has_goal in zip(busy, found, strict=True):
            if has_goal:
                self.found = True
                run.offer(worker.path_found(len(self._tiles)), self._credit)
        if self.found:
            self._workers = []
        elif not any(len(worker.waiting) for worker in self._workers):
            self._end_pass()

    def _count(self, busy: list[_Worker]) -> None:
        run, states = self._run, [worker.state.tolist() for worker in busy]
        stored = sum(state[MOST_WAITING] for state in states)
        for state in states:
            self._passes[-1] += state[EXPANDED]
            run.tally(state[EXPANDED], state[GENERATED], state[DEEPEST], stored)
        run.depth = max(run.depth, self.threshold)

    def _start_pass(self) -> None:
        if self._skips_ahead:
            self.threshold = max(self.threshold, self._run.least_steps)
        path_shorts = self.threshold // MOVES_A_SHORT + 1
        self._root, self._first_tile = root_row(self._tiles, self._blank, self._words, path_shorts)
        self._root[LEFT] = self._left
        self._workers = [self._new_worker()]
        self._workers[0].hold(self._root[None])

    def _new_worker(self) -> _Worker:
        a_level = (BATCH if self._batched else 1) + _SPARE_A_LEVEL
        return _Worker(a_level * (self.threshold + 3), self._root, self._first_tile)

    def _share_out(self) -> None:
        """An idle worker takes every other node of the fullest stack."""
        while len(self._workers) < CORES:
            self._workers.append(self._new_worker())
        for worker in self._workers:
            if not len(worker.waiting):
                fullest = max(self._workers, key=lambda other: len(other.waiting))
                nodes = fullest.waiting.copy()
                worker.hold(nodes[1::2])
                fullest.hold(nodes[::2])

    def _end_pass(self) -> None:
        self.threshold = min(int(worker.state[NEXT_THRESHOLD]) for worker in self._workers)
        self._workers = []
        self._passes.append(0)
