"""Spending a given time, on every core, on shortening the best answer."""

import math
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from slidegui.puzzle.board import Board, backwards
from slidegui.search.construction import construct
from slidegui.search.native.beam.by_patterns import PatternBeam, expand_by_tables
from slidegui.search.native.beam.by_score import ScoredBeam, Weights, levels_between
from slidegui.search.native.beam.scoring import expand_by_score
from slidegui.search.native.beam.selection import choose, grow
from slidegui.search.native.jit import compiled
from slidegui.search.native.pdb.partition import MAX_TABLE_CELLS
from slidegui.search.native.pdb.patterns import Patterns, patterns_for
from slidegui.search.native.threads import CORES, on_all_cores
from slidegui.search.result import Credit
from slidegui.search.run import Run

# Tuned on seeded random boards of 7, 10 and 14 a side.
_GATHER = Weights(
    far=0, rim=0.55, conflict=8.3, neighbours=0.4, pull=0, spread=0.66,
    power=1.1, linear=2.1, straight=0, near=-0.4, own=0.5,
)  # fmt: skip
_FINISH = Weights(
    far=0.75, rim=0.4, conflict=9, neighbours=0.55, pull=2.3, spread=0.23,
    power=1.1, linear=1.2, straight=0.75, near=0.8, own=0.8,
)  # fmt: skip
_GATHERED = 2  # Manhattan distance a cell at which finishing takes over
_FINISH_WIDER = 1.5
_STRETCH = replace(_FINISH, pull=1.2)
_STRETCH_MOVES = (40, 300)
_STRETCH_SECONDS_A_MOVE = 3e-4
_JITTERED = ("far", "rim", "conflict", "neighbours", "pull", "spread", "linear")
_JITTER = 0.3
_STRETCHES_PAY_UP_TO = 64  # cells; on larger boards one wide search does more with the time


def warm(run: Run) -> None:
    tabled = run.problem.board.size.cells <= MAX_TABLE_CELLS
    compiled(run, choose, grow, expand_by_tables if tabled else expand_by_score)


class Shortener:
    """Offers the run ways from `board` to `goal`."""

    def __init__(self, run: Run, credit: Credit, board: Board, goal: Board) -> None:
        self._run, self._credit, self._board, self._goal = run, credit, board, goal
        self._cells = len(board.tiles)
        self._seeds = count()

    def improve(self, seconds: float) -> None:
        """With no time at all, it still makes one narrow search."""
        run, seeds = self._run, [next(self._seeds) for _ in range(CORES)]
        warm(run)
        if self._cells <= MAX_TABLE_CELLS:
            on_all_cores(partial(self._with_tables, patterns_for(run, self._goal), seconds), seeds)
        else:
            on_all_cores(partial(self._without_tables, seconds), seeds)

    def _with_tables(self, patterns: Patterns, seconds: float, seed: int) -> None:
        run = self._run
        beam = PatternBeam(run, self._board, self._goal, patterns, seed)
        moves, arrived = beam.search(seconds, run.dearest_wanted)
        if arrived:
            run.offer(moves, self._credit)

    def _without_tables(self, seconds: float, seed: int) -> None:
        run, random = self._run, Random(seed)
        board, goal, end = self._board, self._goal, run.seconds + seconds
        seconds *= 0.3 if self._cells <= _STRETCHES_PAY_UP_TO else 0.9
        if seed % 2:
            run.offer(backwards(self._whole(goal, board, seconds, random)), self._credit)
        else:
            run.offer(self._whole(board, goal, seconds, random), self._credit)
        while run.seconds < end and not run.finished:
            run.check()
            self._stretch(random)

    def _whole(self, board: Board, goal: Board, seconds: float, random: Random) -> str:
        run = self._run
        deadline, moves, stalls = run.seconds + seconds, "", 0
        for weights, until in ((_GATHER, _GATHERED * self._cells), (_FINISH, 0)):
            while (left := board.manhattan(goal)) > until:
                run.check()
                now = levels_between(self._cells, left, until)
                later = _FINISH_WIDER * levels_between(self._cells, until, 0) if until else 0
                share = (deadline - run.seconds) * now / (now + later)
                beam = ScoredBeam(run, board, goal, random.getrandbits(32), weights)
                more, arrived = beam.search(share, until_left=until)
                if not arrived:
                    # The blank is trapped. Placing tiles by hand frees it, and always ends.
                    more += construct(board.after(more), goal, most=int(1.5**stalls))
                    stalls += 1
                moves, board = moves + more, board.after(more)
        return moves

    def _stretch(self, random: Random) -> None:
        """Solve a random stretch of the best answer again; an equal length is a fresh start."""
        run = self._run
        moves = run.moves or ""
        length = min(len(moves), random.randint(*_STRETCH_MOVES))
        start = min(max(0, random.randint(0, len(moves)) - length // 2), len(moves) - length)
        before, old, after = moves[:start], moves[start : start + length], moves[start + length :]
        new = self._solve_again(self._board.after(before), old, random)
        with run.lock:
            # Another thread may have changed the answer outside this stretch.
            latest = run.moves or ""
            if latest.startswith(before + old):
                after = latest[len(before + old) :]
            elif latest.endswith(old + after):
                before = latest[: -len(old + after)]
            if new != old:
                run.offer(before + new + after, self._credit)

    def _solve_again(self, board: Board, old: str, random: Random) -> str:
        goal = board.after(old)
        if goal == board:
            return ""
        if reverse := random.random() < 0.5:
            board, goal = goal, board
        scales = {name: math.exp(random.gauss(0, _JITTER)) for name in _JITTERED}
        weights = replace(_STRETCH, **{k: getattr(_STRETCH, k) * v for k, v in scales.items()})
        beam = ScoredBeam(self._run, board, goal, random.getrandbits(32), weights)
        new, arrived = beam.search(len(old) * _STRETCH_SECONDS_A_MOVE, len(old))
        return old if not arrived else backwards(new) if reverse else new
