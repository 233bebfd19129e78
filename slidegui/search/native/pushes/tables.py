"""Getting push tables into memory, from the cache or by building them, ready for a kernel."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from slidegui.puzzle.board import Size
from slidegui.puzzle.goal import Goal
from slidegui.search.native import cache
from slidegui.search.native.arrays import IntRows, Longs, Shorts
from slidegui.search.native.jit import compiled
from slidegui.search.native.pushes.builder import build, spread, words_in
from slidegui.search.native.pushes.class_colourings import views_of
from slidegui.search.native.pushes.colourings import AXES, Table, View
from slidegui.search.native.pushes.lines import line_through, low_ranks, numbering, turns_of
from slidegui.search.native.threads import on_all_cores
from slidegui.search.run import Run

_SETS_KEPT = 3


class Lookup(NamedTuple):
    """The tables for one last axis. A *turn* is numbered on the real board unless it says not."""

    bits: Longs
    low_ranks: Shorts
    starts: IntRows  # [table, high half]
    turns: IntRows  # as `turns_of` gives them, for the turned board
    table: Longs  # [view]
    own_turn: IntRows  # [view, turn]: its number on the turned board
    line_start: IntRows  # [view, turn]: the first bit of the line that it leads to


@dataclass(frozen=True)
class _Loaded:
    bits: Longs
    starts: IntRows
    first_bits: dict[Table, int]


_in_memory: dict[frozenset[Table], _Loaded] = {}


def tables_for(goal: Goal) -> tuple[Table, ...]:
    return tuple(dict.fromkeys(view.table for axis in AXES for view in views_of(goal, axis)))


def at_hand(goal: Goal) -> bool:
    """Whether nothing needs building."""
    wanted = tables_for(goal)
    return frozenset(wanted) in _in_memory or all(t.stored and cache.holds(t) for t in wanted)


def lookups_for(run: Run, goal: Goal) -> list[Lookup]:
    """One for each last axis."""
    wanted = tables_for(goal)
    # Other threads may be here too, so nothing relies on an entry staying.
    if (loaded := _in_memory.get(frozenset(wanted))) is None:
        for old in list(_in_memory)[: 1 - _SETS_KEPT]:
            _in_memory.pop(old, None)
        loaded = _in_memory[frozenset(wanted)] = _load(run, wanted)
    return [_lookup(goal.size, views_of(goal, axis), loaded) for axis in AXES]


def _load(run: Run, wanted: tuple[Table, ...]) -> _Loaded:
    with run.setup("Loading push tables"):
        ends = np.cumsum([0, *map(words_in, wanted)]).tolist()
        bits = np.empty(ends[-1], np.int64)
        missing = {}
        for table, part in zip(wanted, np.split(bits, ends[1:-1]), strict=True):
            run.check()
            if not (table.stored and cache.load(table, part.data)):
                missing[table] = part
        if missing:
            _build(run, missing)
        starts = np.stack([numbering(table).starts for table in wanted])
        return _Loaded(bits, starts, {t: 64 * end for t, end in zip(wanted, ends, strict=False)})


def _build(run: Run, missing: dict[Table, Longs]) -> None:
    done = dict.fromkeys(missing, 0.0)

    def fill(table: Table, beat: Callable[[], None] = lambda: None) -> None:
        def report(part: float) -> None:
            beat()
            done[table] = part
            run.check(sum(done.values()) / len(done))

        build(table, missing[table], report)

    def fill_and_store(table: Table) -> None:
        with cache.turn_to_build(table, run.check) as beat:
            if not cache.load(table, missing[table].data):  # another copy may have been first
                fill(table, beat)
                with contextlib.suppress(OSError):  # a full disk loses the copy, not the table
                    cache.store(table, missing[table].data)

    compiled(run, spread)
    stored = all(table.stored for table in missing)
    with run.setup(f"Building push tables {'(once only)' if stored else 'for this goal'}"):
        on_all_cores(fill_and_store if stored else fill, list(missing))


def _lookup(size: Size, plan: tuple[View, ...], loaded: _Loaded) -> Lookup:
    own_turn, into_line = _turns_in_views(size, plan)
    numbers = [list(loaded.first_bits).index(view.table) for view in plan]
    first_bits = np.array([[loaded.first_bits[view.table]] for view in plan], np.int32)
    return Lookup(
        loaded.bits, low_ranks(), loaded.starts, turns_of(plan[0].table.size),
        np.array(numbers, np.int64), own_turn, first_bits + into_line,
    )  # fmt: skip


@lru_cache(maxsize=64)
def _turns_in_views(size: Size, plan: tuple[View, ...]) -> tuple[IntRows, IntRows]:
    """[view, turn]: its number there, and where in that table the line that it leads to starts."""
    own_turns, line_starts = [], []
    for view in plan:
        turns = [(axis ^ view.transposed, cell) for axis in AXES for cell in view.cells]
        own_turns.append([axis * size.cells + cell for axis, cell in turns])
        lines = [line_through(view.table.size, 1 - axis, cell) for axis, cell in turns]
        line_starts.append([line * numbering(view.table).entries for line in lines])
    return np.array(own_turns, np.int32), np.array(line_starts, np.int32)
