"""IDA*: raises a bound pass by pass, until a pass finds a shortest solution."""

import math
from collections.abc import Iterator

import numpy as np

from slidegui.puzzle.board import Board
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.search.heuristics import HEURISTICS
from slidegui.search.limits import SMALL_BOARD_CELLS
from slidegui.search.native.arrays import IntRows, Longs
from slidegui.search.native.ida.automaton import (
    is_own_mirror_image,
    never_back,
    never_twice,
    starting_vertically,
)
from slidegui.search.native.ida.deepening import MOVES_A_SHORT, Space, deepen
from slidegui.search.native.ida.distances import distances_for
from slidegui.search.native.ida.passes import Pass
from slidegui.search.native.jit import compiled
from slidegui.search.native.nodes import LEFT, PATH, around_of, by_home, root_row
from slidegui.search.native.pdb.partition import MAX_TABLE_CELLS
from slidegui.search.native.pdb.patterns import no_tables, patterns_for
from slidegui.search.result import Credit
from slidegui.search.run import Run

_USUAL_GROWTH = 6.0  # from one pass to the next
_FARTHEST_FORECAST = 30  # passes


class Prover:
    """Searches from `board` to `goal`, and offers the run the solution that it finds.

    No way between the two has fewer single moves than `threshold`.
    """

    def __init__(
        self,
        run: Run,
        credit: Credit,
        board: Board,
        goal: Board,
        skips_ahead: bool = False,
        prunes: bool = True,
    ) -> None:
        """`credit` names the heuristic. Skipping ahead starts a pass from the run's own bound.

        Without pruning, the counters are those of IDA* as it is taught.
        """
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
        size = self._size = board.size
        self._pruning = never_back(size), board.blank  # an automaton, and its first state
        if prunes and size.cells <= MAX_TABLE_CELLS:
            self._pruning = never_twice(run, size), board.blank
            if is_own_mirror_image(size, self._tiles, board.blank):
                self._pruning = starting_vertically(*self._pruning)
        self._space = Space(
            around_of(size), never_back(size), tables, distances_for(size, heuristic)
        )
        compiled(run, deepen)
        self._pass: Pass | None = None
        self._passes = [0]  # expansions in each that has ended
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
        if self.found:
            return
        run, current = self._run, self._pass or self._next_pass()
        self._pass, started = current, run.seconds
        while self._pass and run.seconds - started < seconds:
            run.check()
            if solutions := current.run_slice(sum(self._passes)):
                self._pass, self.found = None, True
                run.offer(solutions[0], self._credit)
            elif current.ended:
                self._pass, self.threshold = None, current.next_threshold
                self._passes.append(current.expanded)
        self._seconds += run.seconds - started

    def solutions(self, cost: int) -> Iterator[str]:
        """Every solution of `cost` moves, given that none is shorter."""
        if self._left == 0:
            yield ""
            return
        whole = self._start(cost, never_back(self._size), self._blank)
        while not whole.ended:
            self._run.check()
            yield from whole.run_slice(0)

    def seconds_needed(self) -> float:
        """A rough forecast of the time until the best answer held is proven or beaten."""
        passes_left = (self._run.dearest_wanted - self.threshold) // 2
        so_far = self._pass.expanded if self._pass else 0
        this_pass = max(so_far, _USUAL_GROWTH * max(*self._passes, 1))
        rate = max(sum(self._passes) + so_far, 1) / max(self._seconds, 1e-6)
        # The answer held is often a little long, and the last pass ends early if so.
        return float(this_pass * _USUAL_GROWTH ** min(passes_left - 1, _FARTHEST_FORECAST) / rate)

    def _next_pass(self) -> Pass:
        if self._skips_ahead:
            self.threshold = max(self.threshold, self._run.least_steps)
        return self._start(self.threshold, *self._pruning)

    def _start(self, threshold: int, automaton: IntRows, state: int) -> Pass:
        path_shorts = threshold // MOVES_A_SHORT + 1
        root, first_tile = root_row(self._tiles, self._blank, self._words, path_shorts)
        root[LEFT], root[PATH] = self._left, state
        space = self._space._replace(automaton=automaton)
        return Pass(self._run, space, root, first_tile, threshold, self._batched)
