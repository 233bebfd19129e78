"""IDA* on the sum of the class tables."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from slidegui.puzzle.board import BLANK, MOVES
from slidegui.puzzle.goal import Goal
from slidegui.search.native.alike.classes import classes_of, entries, groups_of
from slidegui.search.native.alike.table import binomials, build, rank, spread, strides_of
from slidegui.search.native.arrays import Bytes, IntRows, LongRows, Longs
from slidegui.search.native.jit import compiled, inline, kernel
from slidegui.search.native.nodes import around_of
from slidegui.search.native.threads import on_all_cores
from slidegui.search.result import Credit
from slidegui.search.run import Run

_SLICE = 200_000  # expansions between looks at the clock
_ANY, _NO_GROUP, _FAR = -2, -1, 2**30
# Columns of `_Position.classes`: its cells as bits, their rank, its group and its digit's stride.
_CELLS, _RANK, _GROUP, _STRIDE = range(4)
# Columns of `_Pass.path`, for each depth: the blank's cell, and the next move to try.
_BLANK, _NEXT_MOVE = range(2)
# Cells of `_Pass.counters`.
_DEPTH, _NEXT_THRESHOLD, _EXPANDED, _GENERATED, _DEEPEST = range(5)

_last_built: dict[Goal, Bytes] = {}


class _Position(NamedTuple):
    at: Longs  # [cell]: the class that stands there; the blank's is the last
    classes: LongRows
    entries: Longs  # [group]: its entry in the joined tables, less the blank's cell


class _Guide(NamedTuple):
    tables: Bytes
    wanted: Longs  # [cell]: the class that must end there, or _ANY
    binomials: IntRows
    around: IntRows


class _Pass(NamedTuple):
    path: LongRows
    counters: Longs


class ClassProver:
    def __init__(self, run: Run, credit: Credit) -> None:
        self._run, self._credit = run, credit
        goal = run.problem.goal
        self._classes = classes_of(goal)
        self._groups = groups_of(self._classes, goal.size)
        self._starts = np.cumsum([0, *(entries(group, goal.size.cells) for group in self._groups)])
        self._class_of = {t: n for n, each in enumerate(self._classes) for t in each.tiles}
        self._class_of[BLANK] = len(self._classes)
        wanted = [
            _ANY if cell in goal.free else self._class_of[tile]
            for cell, tile in enumerate(goal.board.tiles)
        ]
        compiled(run, spread, descend)
        self._guide = _Guide(
            self._tables(), np.array(wanted), binomials(goal.size.cells), around_of(goal.size)
        )
        self._proof = self._prove()

    def advance(self, seconds: float) -> None:
        run = self._run
        until = run.seconds + seconds
        while not run.finished and run.seconds < until:
            next(self._proof)

    def solutions(self, length: int) -> Iterator[str]:
        """Every one, given that none is shorter."""
        return (moves for moves in self._pass(length) if isinstance(moves, str))

    def _prove(self) -> Iterator[None]:
        run = self._run
        while True:
            for outcome in self._pass(run.lower_bound):
                if isinstance(outcome, str):
                    run.offer(outcome, self._credit)
                elif outcome:
                    run.prove(min(outcome, run.cost))
                    run.credit = self._credit if run.finished else run.credit
                yield

    def _pass(self, threshold: int) -> Iterator[str | int | None]:
        """Yields each solution, None between slices, and last the next threshold."""
        run, position = self._run, self._start()
        state = _Pass(np.zeros((threshold + 2, 2), np.int64), np.zeros(5, np.int64))
        state.path[0, _BLANK], counters = run.problem.board.blank, state.counters
        counters[_NEXT_THRESHOLD] = _FAR
        while counters[_DEPTH] >= 0:
            run.check()
            found = descend(position, self._guide, state, threshold, min(_SLICE, run.nodes_left))
            expanded, generated, deepest = counters[_EXPANDED:].tolist()
            run.tally(expanded, generated, deepest, deepest + 1)
            tried = state.path[: counters[_DEPTH] + 1, _NEXT_MOVE].tolist()
            yield "".join(MOVES[move - 1] for move in tried) if found else None
        yield int(counters[_NEXT_THRESHOLD])

    def _start(self) -> _Position:
        board = self._run.problem.board
        at = np.array([self._class_of[tile] for tile in board.tiles])
        classes = np.zeros((len(self._classes), _STRIDE + 1), np.int64)
        classes[:, _GROUP] = _NO_GROUP
        starts = self._starts[:-1].copy()
        for number, group in enumerate(self._groups):
            for member, stride in zip(group, strides_of(group, len(at)), strict=False):
                cells = np.flatnonzero(at == self._classes.index(member)).tolist()
                place = sum(int(self._guide.binomials[c, n]) for n, c in enumerate(cells, 1))
                mask = sum(1 << cell for cell in cells)
                classes[self._classes.index(member)] = mask, place, number, stride
                starts[number] += place * stride
        return _Position(at, classes, starts)

    def _tables(self) -> Bytes:
        """Kept in memory only, since there is no end to such goals."""
        run, goal = self._run, self._run.problem.goal
        key = Goal(goal.board, tuple(map(str, goal.kinds)), goal.free)
        if (tables := _last_built.get(key)) is None:
            _last_built.clear()
            tables = np.empty(self._starts[-1], np.uint8)
            parts = np.split(tables, self._starts[1:-1])
            jobs = [
                partial(build, g, goal, p, run.check)
                for g, p in zip(self._groups, parts, strict=False)
            ]
            with run.setup("Building tables for this goal"):
                on_all_cores(lambda job: job(), jobs)
            _last_built[key] = tables
        return tables


@inline
def _slide(position: _Position, guide: _Guide, cell: int, blank: int) -> None:
    """Move the tile at `cell` into the blank."""
    at = position.at
    moved = position.classes[np.uint64(at[np.uint64(cell)])]
    at[np.uint64(cell)], at[np.uint64(blank)] = at[np.uint64(blank)], at[np.uint64(cell)]
    if moved[_GROUP] != _NO_GROUP:
        moved[_CELLS] ^= (1 << cell) | (1 << blank)
        new_rank = rank(moved[_CELLS], guide.binomials)
        position.entries[np.uint64(moved[_GROUP])] += (new_rank - moved[_RANK]) * moved[_STRIDE]
        moved[_RANK] = new_rank


@kernel
def descend(position: _Position, guide: _Guide, state: _Pass, threshold: int, budget: int) -> bool:
    """Go on with a pass. True when the last move tried reaches the goal; it can then go on."""
    at, path, counters = position.at, state.path, state.counters
    depth, expanded, generated, found = counters[_DEPTH], 0, 0, False
    while depth >= 0 and expanded < budget and not found:
        blank, move = path[depth, _BLANK], path[depth, _NEXT_MOVE]
        if move == 4:
            depth -= 1
            if depth >= 0:
                _slide(position, guide, path[depth, _BLANK], blank)
            continue
        path[depth, _NEXT_MOVE] += 1
        expanded += move == 0
        cell = guide.around[blank, move]
        if cell < 0 or (depth > 0 and cell == path[depth - 1, _BLANK]):
            continue
        generated += 1
        counters[_DEEPEST] = max(counters[_DEEPEST], depth + 1)
        _slide(position, guide, cell, blank)
        h = 0
        for entry in position.entries:
            h += guide.tables[np.uint64(entry + cell)]
        found = h == 0
        for other in range(len(at) if found else 0):
            found &= guide.wanted[other] == _ANY or guide.wanted[other] == at[other]
        f = depth + 1 + max(h, 1 - found)
        if f > threshold:
            found = False
            counters[_NEXT_THRESHOLD] = min(counters[_NEXT_THRESHOLD], f)
        if found or f > threshold:
            _slide(position, guide, blank, cell)
        else:
            depth += 1
            path[depth, _BLANK], path[depth, _NEXT_MOVE] = cell, 0
    counters[_DEPTH], counters[_EXPANDED], counters[_GENERATED] = depth, expanded, generated
    return found
