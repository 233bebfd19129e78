"""Spending a given time, on every core, on shortening the best answer."""

import math
from dataclasses import replace
from itertools import count
from random import Random

from slidegui.puzzle.board import Board, backwards
from slidegui.search.construction import construct
from slidegui.search.heuristics import manhattan
from slidegui.search.native.beam import bytes_per_state, choose, grow
from slidegui.search.native.jit import CORES, compiled, on_all_cores
from slidegui.search.native.pattern_beam import PatternBeam, expand_by_tables
from slidegui.search.native.plan import MAX_TABLE_CELLS
from slidegui.search.native.scored_beam import ScoredBeam, Weights, expand_by_score
from slidegui.search.native.tables import patterns_for
from slidegui.search.run import Run

_GATHER = Weights(far=0, rim=0.6, conflict=6, neighbours=0, pull=0, spread=0.5)
_FINISH = Weights(far=0.5, rim=0.3, conflict=7, neighbours=0.5, pull=3, spread=0.2)
_STRETCH = Weights(far=0, rim=0.6, conflict=6, neighbours=0, pull=2, spread=0.3)
_GATHERED = 1.5  # Manhattan distance a cell at which finishing takes over
_WIDEN = 2
_GLANCE_WIDTH = 200
_STRETCH_WIDTH = 2000
_STRETCH_MOVES = (40, 300)
_WHOLE_SHARE = (0.3, 0.9)


class Shortener:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._cells = len(run.request.board.tiles)
        self._seeds = count()
        self._seconds_per_width = 0.0  # of one whole search

    def glance(self) -> None:
        """A narrow search, for a fair answer soon and a measure of this machine's speed."""
        tabled = self._cells <= MAX_TABLE_CELLS
        compiled(self._run, choose, grow, expand_by_tables if tabled else expand_by_score)
        self._whole(_GLANCE_WIDTH * (5 if tabled else 1))

    def improve(self, seconds: float) -> None:
        run = self._run
        end = run.seconds + seconds
        tabled = self._cells <= MAX_TABLE_CELLS
        share = 1 if tabled else _WHOLE_SHARE[self._cells > 64]
        most = run.request.memory_limit // CORES // (2 * bytes_per_state(self._cells))
        # Wider beams run slower for their width, so a middling one measures that first.
        for part in (0.08, 0.9):
            width = int((end - run.seconds) * share * part / self._seconds_per_width)
            if width > _GLANCE_WIDTH and not run.finished:
                self._whole(min(width, most))
        if not tabled:
            on_all_cores(lambda seed: self._stretches(Random(seed), end), self._next_seeds())
        run.check()

    def _next_seeds(self) -> list[int]:
        return [next(self._seeds) for _ in range(CORES)]

    def _whole(self, width: int) -> None:
        run = self._run
        started = run.seconds
        if self._cells <= MAX_TABLE_CELLS:
            patterns = patterns_for(run)

            def search(seed: int) -> None:
                moves, arrived = PatternBeam(run, patterns, width, seed).search(run.longest_wanted)
                if arrived:
                    run.offer(moves, "beam", "pattern")

            on_all_cores(search, self._next_seeds())
        else:
            on_all_cores(lambda seed: self._two_stages(width, seed), self._next_seeds())
        self._seconds_per_width = (run.seconds - started) / width

    def _two_stages(self, width: int, seed: int) -> None:
        run, random = self._run, Random(seed)
        board, goal = run.request.board, run.request.goal
        if reverse := seed % 2 == 1:
            board, goal = goal, board
        power = 0.8 if max(board.size) >= 2.5 * min(board.size) else 1.0
        stages = (_GATHER, width, int(_GATHERED * self._cells)), (_FINISH, int(_WIDEN * width), 0)
        moves, stalls = "", 0
        for weights, breadth, until in stages:
            while manhattan(board, goal) > until:
                shaped = replace(weights, power=power)
                beam = ScoredBeam(run, board, goal, breadth, random.getrandbits(32), shaped)
                more, arrived = beam.search(2**30, until)
                if not arrived:
                    # The blank is trapped. Placing tiles by hand frees it, and always ends.
                    more += construct(board.after(more), goal, most=int(1.5**stalls))
                    stalls += 1
                moves, board = moves + more, board.after(more)
        run.offer(backwards(moves) if reverse else moves, "beam")

    def _stretches(self, random: Random, end: float) -> None:
        """Solve random stretches of the best answer again; an equal length is a fresh start."""
        run = self._run
        while run.seconds < end and not run.finished:
            run.check()
            moves = run.moves or ""
            length = min(len(moves), random.randint(*_STRETCH_MOVES))
            start = min(
                max(0, random.randint(-length // 2, len(moves) - length // 2)), len(moves) - length
            )
            before, old, after = (
                moves[:start],
                moves[start : start + length],
                moves[start + length :],
            )
            new = self._solve_again(run.request.board.after(before), old, random)
            with run.lock:
                # Another thread may have changed the answer outside this stretch.
                latest = run.moves or ""
                if latest.startswith(before + old):
                    after = latest[len(before + old) :]
                elif latest.endswith(old + after):
                    before = latest[: -len(old + after)]
                if new != old:
                    run.offer(before + new + after, "beam")

    def _solve_again(self, board: Board, old: str, random: Random) -> str:
        goal = board.after(old)
        if goal == board:
            return ""
        if reverse := random.random() < 0.5:
            board, goal = goal, board
        jittered = {k: v * math.exp(random.gauss(0, 0.3)) for k, v in vars(_STRETCH).items()}
        weights = Weights(**jittered | {"power": 1.0, "spread": min(jittered["spread"], 0.8)})
        beam = ScoredBeam(self._run, board, goal, _STRETCH_WIDTH, random.getrandbits(32), weights)
        new, arrived = beam.search(len(old))
        return old if not arrived else backwards(new) if reverse else new
