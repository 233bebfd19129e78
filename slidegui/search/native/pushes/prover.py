"""IDA* for pushes: rules out one number of pushes after another, until a pass finds a solution."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, groupby, islice, product

import numpy as np

from slidegui.puzzle.board import BLANK, Size
from slidegui.puzzle.goal import Goal
from slidegui.search.native.arrays import IntRows
from slidegui.search.native.jit import compiled
from slidegui.search.native.pushes.builder import spread
from slidegui.search.native.pushes.class_colourings import views_of
from slidegui.search.native.pushes.colourings import AXES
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
from slidegui.search.native.pushes.tables import Lookup, at_hand, lookups_for
from slidegui.search.native.threads import CORES, on_all_cores
from slidegui.search.result import Credit
from slidegui.search.run import Run

_SLICE = 100_000  # expansions between looks at the clock
_WORTH_SHARING = 100_000  # expansions after which every core joins in


def warm(run: Run, aims: Sequence[Goal]) -> None:
    """Put all that a proof needs in the cache."""
    compiled(run, spread, distance_of, deepen)
    for aim in aims:
        if aim.exact and not at_hand(aim):
            lookups_for(run, aim)


@dataclass(frozen=True)
class _Root:
    """The start, for one aim and one choice of the first and the last axis."""

    aim: Goal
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
    """Finds the fewest pushes to any of `aims`, which between them must make up the run's goal."""

    def __init__(self, run: Run, credit: Credit, aims: Sequence[Goal]) -> None:
        self._run, self._credit, self._start = run, credit, run.problem.board
        self._onward, self._expanded, self._proves = _onward(self._start.size), 0, True
        compiled(run, distance_of, deepen)
        self._roots: list[_Root] = []
        for _, same_tables in groupby(sorted(aims, key=_blank_of), _blank_of):
            lookups = None
            for aim in same_tables:
                run.check()
                lookups = lookups or lookups_for(run, aim)
                self._roots += [self._root(aim, lookups, *axes) for axes in product(AXES, AXES)]
        self._pushes = min(root.least_pushes for root in self._roots)
        if run.problem.solved_by(""):
            run.offer("", credit)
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

    def _root(self, aim: Goal, lookups: list[Lookup], first: int, last: int) -> _Root:
        start, homes, lookup, readings = self._start, aim.board.places(), lookups[last], []
        turn = (1 - first) * len(homes) + start.blank
        for number, view in enumerate(views_of(aim, last)):
            colours = {view.cells[at]: view.colours[homes[t]] for at, t in enumerate(start.tiles)}
            size, blank, axis = view.table.size, view.cells[start.blank], first ^ view.transposed
            before = word_of(map(colours.__getitem__, reading_order(size, 1 - axis, blank)))
            word = word_of(map(colours.__getitem__, reading_order(size, axis, blank)))
            distance = distance_of(lookup, self._onward, number, turn, before)
            readings.append((distance << DISTANCE_SHIFT) | word)
        return _Root(aim, lookup, turn, readings, first == last)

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
        stack, start, aim = task.stack, self._start, task.root.aim
        cells = start.size.cells
        for node in stack.waiting[-1, : stack.counts[-1]].tolist():
            ends = [
                turn % cells for turn in self._onward[stack.turn[-1, node]].tolist() if turn >= 0
            ]
            stops: list[int] = []
            for depth in range(len(stack.counts) - 1, 0, -1):
                stops.insert(0, int(stack.turn[depth, node]) % cells)
                node = stack.parent[depth, node]
            for end in ends:
                moves = moves_through(start, [*stops, end])
                # The colours may not tell every tile apart.
                if end in aim.homes[BLANK] and aim.reached(start.after(moves)):
                    yield moves
        stack.counts[-1] = 0


def _blank_of(aim: Goal) -> int:
    return aim.board.blank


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
