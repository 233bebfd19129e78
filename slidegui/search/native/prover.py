"""IDA*: raises the proven bound pass by pass, until a pass finds a shortest solution."""

import math
from dataclasses import dataclass

import numpy as np

from slidegui.puzzle.board import MOVES, neighbours
from slidegui.search import heuristics
from slidegui.search.native import deepening as kernel
from slidegui.search.native import walking
from slidegui.search.native.jit import CORES, LongRows, Longs, Shorts, compiled, on_all_cores
from slidegui.search.native.tables import by_home, no_tables, patterns_for
from slidegui.search.run import Run

_SLICE = 100_000  # expansions between looks at the clock
_WORTH_SHARING = 20_000  # a pass after one this large runs on every core
_USUAL_GROWTH = 6.0  # from one pass to the next


@dataclass
class _Worker:
    number: int
    tiles: Shorts
    words: Longs
    pending: LongRows
    trail: LongRows
    state: Longs
    outcome: int = kernel.PAUSED


class Prover:
    def __init__(self, run: Run, heuristic: str) -> None:
        self._run, self._heuristic = run, heuristic
        board, goal = run.request.board, run.request.goal
        self._tiles = by_home(board, goal)
        self._root = np.zeros(kernel.WALK + 1, np.int64)
        self._root[[kernel.BLANK, kernel.MOVE]] = board.blank, kernel.NO_MOVE
        self._words, self._walk = np.zeros(0, np.int64), np.zeros(0, np.int32)
        self._tables = no_tables()
        if heuristic == "pattern":
            self._threshold = self._use_patterns()
        else:
            self._threshold = self._root[kernel.H0] = heuristics.BY_NAME[heuristic](board, goal)
        compiled(run, kernel.deepen)
        run.prove(self._threshold)
        self._around = np.array(neighbours(board.size), np.int32)
        self._places = np.array([divmod(c, board.cols) for c in range(len(board.tiles))], np.int32)
        self._workers: list[_Worker] = []
        self._passes = [0]  # expansions in each, the current one last
        self._seconds = 0.0

    def advance(self, seconds: float = math.inf) -> None:
        run = self._run
        started = run.seconds
        while not run.finished and run.seconds - started < seconds:
            self._slice()
        self._seconds += run.seconds - started

    def seconds_needed(self) -> float:
        """A rough forecast of the time until the best answer held is proven or beaten."""
        passes_left = (self._run.longest_wanted - self._threshold) // 2
        this_pass = max(self._passes[-1], _USUAL_GROWTH * max(self._passes[:-1], default=1))
        rate = max(sum(self._passes), 1) / max(self._seconds, 1e-6)
        # The answer held is often a little long, and the last pass ends early if so.
        return float(this_pass * _USUAL_GROWTH ** min(passes_left - 1, 30) / rate)

    def _use_patterns(self) -> int:
        run = self._run
        patterns = patterns_for(run)
        self._tables = patterns.tables
        self._words, bounds = patterns.words(self._tiles, run.request.board.blank)
        self._root[[kernel.H0, kernel.H1]] = bounds
        if run.request.board.size == walking.SIZE:
            with run.setup("Loading pattern tables"):
                self._walk, rows, cols = walking.start(self._tiles, run.request.goal.blank)
            self._root[kernel.WALK] = rows | cols << 32
            bounds.append((rows >> walking.DISTANCE_SHIFT) + (cols >> walking.DISTANCE_SHIFT))
        return max(bounds)

    def _slice(self) -> None:
        run = self._run
        if self._root[kernel.H0]:
            run.check()
        if not self._workers:
            self._start_pass()
        busy = [worker for worker in self._workers if worker.outcome == kernel.PAUSED]
        budget = max(1, min(_SLICE, run.nodes_left // len(busy)))
        busy = busy[: max(1, run.nodes_left)]
        if len(busy) == 1:
            self._work(busy[0], budget)
        else:
            on_all_cores(lambda worker: self._work(worker, budget), busy)
        for worker in busy:
            expanded, generated = worker.state[[kernel.EXPANDED, kernel.GENERATED]].tolist()
            self._passes[-1] += expanded
            run.tally(expanded, generated, self._threshold)
        if found := next((w for w in busy if w.outcome == kernel.FOUND), None):
            made = found.trail[: found.state[kernel.AT_DEPTH], kernel.MADE].tolist()
            run.offer("".join(MOVES[move] for move in made), "idastar", self._heuristic)
        elif all(worker.outcome == kernel.EXHAUSTED for worker in self._workers):
            self._threshold = min(int(w.state[kernel.NEXT_THRESHOLD]) for w in self._workers)
            run.prove(self._threshold)
            if run.finished:
                run.credit = "idastar", self._heuristic
            self._workers = []
            self._passes.append(0)

    def _start_pass(self) -> None:
        if self._run.method.algorithm == "auto":
            self._threshold = max(self._threshold, self._run.lower_bound)
        shared = max(self._passes) > _WORTH_SHARING or self._run.request.head_start
        for number in range(CORES if shared else 1):
            pending = np.zeros((3 * self._threshold + 8, len(self._root)), np.int64)
            pending[0] = self._root
            trail = np.zeros((self._threshold + 1, kernel.WAS1 + 1), np.int64)
            # Spare cells keep each worker's busiest arrays off its neighbour's cache lines.
            tiles, words = np.pad(self._tiles, 64)[64:-64], np.pad(self._words, 64)[64:-64]
            state = np.zeros(32, np.int64)
            state[kernel.TOP], state[kernel.NEXT_THRESHOLD] = 1, 2**30
            state[kernel.AT_BLANK] = self._root[kernel.BLANK]
            self._workers.append(_Worker(number, tiles, words, pending, trail, state))

    def _work(self, worker: _Worker, budget: int) -> None:
        worker.outcome = kernel.deepen(
            self._tables, self._walk, self._around, self._places,
            1 if self._heuristic == "misplaced" else 2**30, self._heuristic == "linear-conflict",
            worker.tiles, worker.words, worker.pending, worker.trail, worker.state,
            self._threshold, worker.number, len(self._workers), budget,
        )  # fmt: skip
