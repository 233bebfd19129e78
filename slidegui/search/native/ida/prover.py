"""IDA*: raises the proven bound pass by pass, until a pass finds a shortest solution."""

import math

import numpy as np

from slidegui.puzzle.board import MOVES
from slidegui.search.heuristics import HEURISTICS
from slidegui.search.limits import SMALL_BOARD_CELLS
from slidegui.search.native.arrays import LongRows, Longs
from slidegui.search.native.ida.deepening import (
    DEPTH,
    EXPANDED,
    GENERATED,
    MOVES_A_CELL,
    NEXT_THRESHOLD,
    TOP,
    deepen,
)
from slidegui.search.native.jit import compiled
from slidegui.search.native.nodes import LEFT, around_of, by_home, room_for_children, root_row
from slidegui.search.native.pdb.lookup import BATCH, room_for_entries
from slidegui.search.native.pdb.patterns import no_tables, patterns_for
from slidegui.search.native.threads import CORES, on_all_cores
from slidegui.search.result import Credit
from slidegui.search.run import Run

_SLICE = 250_000  # expansions between looks at the clock
_LEAST_SLICE = 4000
_FIRST_BATCH = 24
_WORTH_SHARING = 100_000  # expansions after which every core joins in
_USUAL_GROWTH = 6.0  # from one pass to the next
_NO_THRESHOLD = 2**30


class _Worker:
    """One thread's stack of nodes yet to be expanded."""

    def __init__(self, room: int, row_words: int) -> None:
        self.stack = np.empty((BATCH + room, row_words), np.int64)
        self.tiles = self.stack.view(np.uint16)
        self.children = room_for_children(BATCH)
        self.entries = room_for_entries()
        self.state = np.zeros(32, np.int64)  # long enough to have its cache lines to itself
        self.state[[TOP, NEXT_THRESHOLD]] = BATCH, _NO_THRESHOLD

    @property
    def waiting(self) -> LongRows:
        return self.stack[BATCH : self.state[TOP]]

    def hold(self, nodes: LongRows) -> None:
        self.state[TOP] = BATCH + len(nodes)
        self.waiting[:] = nodes


class Prover:
    def __init__(self, run: Run, credit: Credit, skips_ahead: bool = False) -> None:
        """`credit` names the heuristic. Skipping ahead starts a pass from the run's own bound."""
        self._run, self._credit, self._skips_ahead = run, credit, skips_ahead
        heuristic = self._heuristic = credit.heuristic or ""
        board, goal = run.problem.board, run.problem.goal.board
        self._tiles, self._around = by_home(board, goal), around_of(board.size)
        self._places = np.array([divmod(c, board.cols) for c in range(len(board.tiles))], np.int32)
        self._words: Longs
        # Small boards are for the classroom, so their counters are those of the textbook order.
        self._batched = heuristic == "pattern" and len(board.tiles) > SMALL_BOARD_CELLS
        if heuristic == "pattern":
            patterns = patterns_for(run)
            self._tables = patterns.tables
            self._words, self._left, self._threshold = patterns.locate(self._tiles, board.blank)
        else:
            self._tables, self._words = no_tables(), np.zeros(0, np.int64)
            self._left = self._threshold = int(HEURISTICS[heuristic].estimator(run)(board.tiles))
        compiled(run, deepen)
        run.prove(self._threshold)
        self._workers: list[_Worker] = []
        self._passes = [0]  # expansions in each, the current one last
        self._seconds = 0.0
        if self._left == 0:
            run.offer("", credit)

    def advance(self, seconds: float = math.inf) -> None:
        run = self._run
        started = run.seconds
        while not run.finished and run.seconds - started < seconds:
            run.check()
            self._slice()
        self._seconds += run.seconds - started

    def seconds_needed(self) -> float:
        """A rough forecast of the time until the best answer held is proven or beaten."""
        passes_left = (self._run.dearest_wanted - self._threshold) // 2
        this_pass = max(self._passes[-1], _USUAL_GROWTH * max(self._passes[:-1], default=1))
        rate = max(sum(self._passes), 1) / max(self._seconds, 1e-6)
        # The answer held is often a little long, and the last pass ends early if so.
        return float(this_pass * _USUAL_GROWTH ** min(passes_left - 1, 30) / rate)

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
        batch = min(BATCH, _FIRST_BATCH + done // self._threshold) if self._batched else 1
        found = on_all_cores(lambda worker: self._work(worker, batch, budget), busy)
        for worker, has_goal in zip(busy, found, strict=True):
            expanded, generated = worker.state[EXPANDED : GENERATED + 1].tolist()
            self._passes[-1] += expanded
            run.tally(expanded, generated, self._threshold)
            if has_goal:
                run.offer(self._path(worker), self._credit)
        if not any(found) and not any(len(worker.waiting) for worker in self._workers):
            self._end_pass()

    def _start_pass(self) -> None:
        if self._skips_ahead:
            self._threshold = max(self._threshold, self._run.lower_bound)
        blank, path_cells = self._run.problem.board.blank, self._threshold // MOVES_A_CELL + 1
        root, self._first_tile = root_row(self._tiles, blank, self._words, path_cells)
        root[LEFT] = self._left
        self._workers = [self._new_worker(len(root))]
        self._workers[0].hold(root[None])

    def _new_worker(self, row_words: int) -> _Worker:
        batch = BATCH if self._batched else 1
        return _Worker((batch + 6) * (self._threshold + 3), row_words)

    def _share_out(self) -> None:
        """An idle worker takes every other node of the fullest stack."""
        while len(self._workers) < CORES:
            self._workers.append(self._new_worker(self._workers[0].stack.shape[1]))
        for worker in self._workers:
            if not len(worker.waiting):
                fullest = max(self._workers, key=lambda other: len(other.waiting))
                nodes = fullest.waiting.copy()
                worker.hold(nodes[1::2])
                fullest.hold(nodes[::2])

    def _end_pass(self) -> None:
        run = self._run
        self._threshold = min(int(worker.state[NEXT_THRESHOLD]) for worker in self._workers)
        run.prove(self._threshold)
        if run.finished:
            run.credit = self._credit
        self._workers = []
        self._passes.append(0)

    def _work(self, worker: _Worker, batch: int, budget: int) -> bool:
        return deepen(
            worker.stack, worker.tiles, self._first_tile, worker.state, worker.children,
            worker.entries, self._around, self._tables, self._places,
            1 if self._heuristic == "misplaced" else 2**30, self._heuristic == "linear-conflict",
            self._threshold, batch, budget,
        )  # fmt: skip

    def _path(self, worker: _Worker) -> str:
        top = worker.state[TOP]
        cells = worker.tiles[top, self._first_tile + len(self._tiles) :].tolist()
        steps = (divmod(depth, MOVES_A_CELL) for depth in range(worker.stack[top, DEPTH]))
        return "".join(MOVES[cells[cell] >> 2 * at & 3] for cell, at in steps)
