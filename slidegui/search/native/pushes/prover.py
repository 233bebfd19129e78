"""IDA* for pushes: rules out one number of pushes after another, until a pass finds a solution."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice, product

import numpy as np

from slidegui.puzzle.board import Board, Size
from slidegui.search.native.arrays import IntRows
from slidegui.search.native.jit import compiled
from slidegui.search.native.pushes.colourings import AXES, views
from slidegui.search.native.pushes.deepening import (
    BATCH,
    DISTANCE_SHIFT,
    SHARED_FROM,
    Stack,
    deepen,
    distance_of,
)
from slidegui.search.native.pushes.lines import line_through, reading_order, word_of
from slidegui.search.native.pushes.route import moves_through
from slidegui.search.native.pushes.tables import Lookup, lookups_for
from slidegui.search.native.threads import CORES, on_all_cores
from slidegui.search.result import Credit
from slidegui.search.run import Run

_SLICE = 100_000  # expansions between looks at the clock
_WORTH_SHARING = 100_000  # expansions after which every core joins in


def warm(run: Run, size: Size, blank: int) -> list[Lookup]:
    """Compile and build all that is needed for targets with the blank at `blank`."""
    compiled(run, distance_of, deepen)
    return lookups_for(run, size, blank)


@dataclass(frozen=True)
class _Root:
    """The start, for one target and one choice of the first and the last axis."""

    target: Board
    lookup: Lookup
    turn: int  # as if the first push had been turned into
    readings: list[int]
    odd: bool  # whether the number of pushes is

    @property
    def least_pushes(self) -> int:
        return (max(self.readings) >> DISTANCE_SHIFT) + 1


@dataclass(frozen=True)
class _Task:
    root: _Root
    stack: Stack


class Prover:
    """Finds the fewest pushes from `start` to any of `targets`.

    Its bounds go to the run only if `covers_goal`: the targets are all that reach the run's goal.
    """

    def __init__(
        self, run: Run, credit: Credit, start: Board, targets: Sequence[Board], covers_goal: bool
    ) -> None:
        self._run, self._credit, self._start, self._proves = run, credit, start, covers_goal
        self._onward, self._expanded = _onward(start.size), 0
        lookups = {blank: warm(run, start.size, blank) for blank in {t.blank for t in targets}}
        self._roots: list[_Root] = []
        for target in targets:
            run.check()
            for first, last in product(AXES, AXES):
                self._roots.append(self._root(target, lookups[target.blank][last], first, last))
        if start in targets:
            run.offer("", credit)
        self._pushes = 0 if start in targets else min(root.least_pushes for root in self._roots)
        self._start_pass()

    @property
    def done(self) -> bool:
        return self._run.finished or self._pushes > self._run.dearest_wanted

    def advance(self, seconds: float = math.inf) -> None:
        run = self._run
        deadline = run.seconds + seconds
        while not self.done and run.seconds < deadline:
            found = next(self._pass, None)
            if found is None:
                self._pushes += 1
                self._start_pass()
            for moves in found or []:
                # If it is over the cut-off, the passes go on to look for one within it.
                self._proves = False
                run.offer(moves, self._credit)

    def solutions(self, cost: int) -> Iterator[str]:
        """Every solution of `cost` pushes, which must be the fewest."""
        return chain.from_iterable(self._slices(cost))

    def _start_pass(self) -> None:
        run = self._run
        if self._proves and not run.finished:
            run.prove(self._pushes)
            if run.finished:
                run.credit = self._credit
        self._pushes = max(self._pushes, run.lower_bound)
        self._pass = self._slices(self._pushes)

    def _root(self, target: Board, lookup: Lookup, first: int, last: int) -> _Root:
        start, homes, readings = self._start, target.places(), []
        turn = (1 - first) * len(homes) + start.blank
        for number, view in enumerate(views(start.size, target.blank, last)):
            colours = {view.cells[at]: view.colours[homes[t]] for at, t in enumerate(start.tiles)}
            size, blank, axis = view.table.size, view.cells[start.blank], first ^ view.transposed
            before = word_of(map(colours.__getitem__, reading_order(size, 1 - axis, blank)))
            word = word_of(map(colours.__getitem__, reading_order(size, axis, blank)))
            distance = distance_of(lookup, self._onward, number, turn, before)
            readings.append((distance << DISTANCE_SHIFT) | word)
        return _Root(target, lookup, turn, readings, first == last)

    def _slices(self, pushes: int) -> Iterator[list[str]]:
        """One pass, with the solutions that each slice of it finds."""
        run = self._run
        threads = CORES if self._expanded >= _WORTH_SHARING and pushes > SHARED_FROM + 1 else 1
        waiting = (
            _Task(root, self._stack(root, pushes, share, threads))
            for root in self._roots
            if root.odd == pushes % 2 and root.least_pushes <= pushes
            for share in range(threads)
        )
        busy: list[_Task] = []
        while busy := [*busy, *islice(waiting, threads - len(busy))]:
            run.check()
            tasks = busy[: run.nodes_left]
            work = partial(self._work, min(_SLICE, run.nodes_left // len(tasks)))
            for expanded, generated in on_all_cores(work, tasks):
                self._expanded += expanded
                stored = sum(int(task.stack.counts.sum()) for task in busy)
                run.tally(expanded, generated, pushes, stored)
            yield [moves for task in tasks for moves in self._take_arrivals(task)]
            busy = [task for task in busy if task.stack.counts.any()]

    def _stack(self, root: _Root, pushes: int, share: int, shares: int) -> Stack:
        room, view_count = BATCH * self._onward.shape[1], len(root.readings)
        turn, parent, waiting = np.empty((3, pushes, room), np.int32)
        readings, counts = (
            np.empty((pushes * view_count, room), np.int64),
            np.zeros(pushes, np.int64),
        )
        turn[0, 0], waiting[0, 0], counts[0] = root.turn, 0, 1
        readings[:view_count, 0] = root.readings
        entries = np.empty(room, np.int64)
        return Stack(turn, parent, readings, waiting, counts, entries, share, shares)

    def _work(self, budget: int, task: _Task) -> tuple[int, int]:
        return deepen(task.root.lookup, self._onward, task.stack, budget)

    def _take_arrivals(self, task: _Task) -> Iterator[str]:
        stack, start, target = task.stack, self._start, task.root.target
        for node in stack.waiting[-1, : stack.counts[-1]].tolist():
            stops = [target.blank]
            for depth in range(len(stack.counts) - 1, 0, -1):
                stops.append(int(stack.turn[depth, node]) % len(start.tiles))
                node = stack.parent[depth, node]
            moves = moves_through(start, reversed(stops))
            if start.after(moves) == target:  # the colours may not tell every tile apart
                yield moves
        stack.counts[-1] = 0


@cache
def _onward(size: Size) -> IntRows:
    """[turn]: the turns off the line that it leads to, the way back first, and then -1s."""
    onward = np.full((len(AXES), size.cells, max(size)), -1, np.int32)
    for axis, cell in np.ndindex(onward.shape[:2]):
        line = line_through(size, 1 - axis, cell)
        stops = [at for at in range(size.cells) if line_through(size, 1 - axis, at) == line]
        stops.sort(key=lambda stop: stop != cell)
        onward[axis, cell, : len(stops)] = [(1 - axis) * size.cells + stop for stop in stops]
    return onward.reshape(-1, max(size))
