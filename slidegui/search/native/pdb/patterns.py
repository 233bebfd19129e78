"""Getting a goal's pattern tables into memory: from the cache, or by building them."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from slidegui.puzzle.board import Board
from slidegui.search.native import cache
from slidegui.search.native.arrays import IntRows, Ints, Longs, Shorts
from slidegui.search.native.jit import compiled
from slidegui.search.native.nodes import around_of
from slidegui.search.native.pdb.builder import build, fill_level
from slidegui.search.native.pdb.index import WORD_BITS, index_for, low_ranks
from slidegui.search.native.pdb.lookup import VIEW_BITS, Tables, locate
from slidegui.search.native.pdb.partition import Table, View, tables_of, views
from slidegui.search.run import Run

_SETS_KEPT = 3


@dataclass(frozen=True)
class _Loaded:
    bits: Longs
    ranks: Ints
    reorder: Shorts
    about: dict[Table, list[int]]  # a row of `Tables.groups`, without its view


_in_memory: dict[tuple[Table, ...], _Loaded] = {}


@dataclass(frozen=True)
class Patterns:
    """The tables for one goal."""

    tables: Tables
    around: IntRows

    def locate(self, tiles: Shorts, blank: int) -> tuple[Longs, int, int]:
        """Each group's word, the views' bounds as a row packs them, and the larger of those."""
        words = np.empty(len(self.tables.groups), np.int64)
        left = locate(self.tables, tiles, blank, self.around, words)
        return words, left, max(divmod(left, 1 << VIEW_BITS))


def no_tables() -> Tables:
    """For a kernel that will use another heuristic."""
    rows = np.zeros((0, 0), np.int32)
    longs = np.zeros(0, np.int64)
    return Tables(longs, rows.ravel(), longs.astype(np.uint16), rows.astype(np.int64), rows, rows)


def patterns_for(run: Run, goal: Board) -> Patterns:
    """The large tables if they were prepared, else the small ones."""
    plan = views(goal.size, goal.blank, cache.is_prepared(goal))
    wanted = tables_of(plan)
    # Other threads may be here too, so nothing relies on an entry staying.
    if (loaded := _in_memory.get(wanted)) is None:
        for old in list(_in_memory)[: 1 - _SETS_KEPT]:
            _in_memory.pop(old, None)
        loaded = _in_memory[wanted] = _load(run, wanted, must_store=False)
    compiled(run, locate)
    return Patterns(_for_goal(plan, loaded), around_of(wanted[0].size))


def warm(run: Run, goal: Board) -> None:
    """Put all that `patterns_for` needs in the cache, and read no table that is there already."""
    wanted = tables_of(views(goal.size, goal.blank, cache.is_prepared(goal)))
    if not all(map(cache.holds, wanted)):
        _load(run, wanted, must_store=False)
    compiled(run, locate)


def estimator(run: Run) -> Callable[[Sequence[int]], int]:
    """The pattern bound of any arrangement of tiles, for the best-first loop."""
    goal = run.problem.goal.board
    patterns, homes = patterns_for(run, goal), goal.places()

    def estimate(tiles: Sequence[int]) -> int:
        renamed = np.array([homes[tile] for tile in tiles], np.uint16)
        return patterns.locate(renamed, tiles.index(0))[2]

    return estimate


def store_large_tables(run: Run) -> None:
    goal = run.problem.goal.board
    wanted = tables_of(views(goal.size, goal.blank, True))
    cache.check_writable()  # before the long part
    _in_memory.clear()
    _in_memory[wanted] = _load(run, wanted, must_store=True)


def _load(run: Run, wanted: tuple[Table, ...], must_store: bool) -> _Loaded:
    with run.setup("Loading pattern tables"):
        ranks, starts = [low_ranks()], {}
        reorder: list[Shorts] = []
        indexes = {len(t.homes): index_for(t.size, len(t.homes)) for t in wanted}
        for tiles, index in indexes.items():
            high = sum(map(len, ranks))
            starts[tiles] = [high, high + len(index.high_ranks), sum(map(len, reorder))]
            ranks += [index.high_ranks, index.shape_of]
            reorder.append(index.reorder)
        used = [indexes[len(table.homes)] for table in wanted]
        ends = np.cumsum([0, *(len(index.occupied) * index.words for index in used)]).tolist()
        bits = np.empty(ends[-1], np.int64)
        about, missing = {}, []
        for table, index, start, end in zip(wanted, used, ends, ends[1:], strict=False):
            sizes = [index.tiles, index.orders, index.words * WORD_BITS]
            home = index.shape(table.homes, table.blank)
            about[table] = [*starts[index.tiles], start * WORD_BITS, *sizes, home]
            if not cache.load(table, bits[start:end].data):
                missing.append((table, bits[start:end]))
        if missing:
            _build(run, missing, must_store)
        return _Loaded(bits, np.concatenate(ranks), np.concatenate(reorder), about)


def _build(run: Run, missing: list[tuple[Table, Longs]], must_store: bool) -> None:
    compiled(run, fill_level)
    total, done = sum(len(bits) for _, bits in missing), 0
    with run.setup("Building pattern tables (once only)"):
        for table, bits in missing:
            with cache.turn_to_build(table, run.check) as beat:

                def report(part: float, before: int = done, size: int = len(bits)) -> None:
                    beat()
                    run.check((before + part * size) / total)

                if not cache.load(table, bits.data):  # another copy may have built it meanwhile
                    build(table, index_for(table.size, len(table.homes)), bits, report)
                    with contextlib.nullcontext() if must_store else contextlib.suppress(OSError):
                        cache.store(table, bits.data)
            done += len(bits)


def _for_goal(plan: tuple[View, ...], loaded: _Loaded) -> Tables:
    groups: list[list[int]] = []
    group_of = []
    for number, view in enumerate(plan):
        owner: dict[int, int] = {}
        for table in view.tables:
            owner |= dict.fromkeys(table.homes, len(groups))
            groups.append([*loaded.about[table], number])
        group_of.append([owner.get(cell, -1) for cell in view.cells])
    return Tables(
        loaded.bits,
        loaded.ranks,
        loaded.reorder,
        np.array(groups, np.int64),
        np.array([view.cells for view in plan], np.int32),
        np.array(group_of, np.int32),
    )
