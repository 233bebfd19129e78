"""Sorting a goal's tiles into classes that may trade places, and the classes into groups."""

import math
from dataclasses import dataclass

from slidegui.puzzle.board import BLANK
from slidegui.puzzle.goal import Goal

_MOST_ENTRIES = 60_000_000  # in one table, of a byte each
_MOST_TILES = 8  # in a group of several classes; more would take long to build


@dataclass(frozen=True)
class TileClass:
    tiles: tuple[int, ...]
    wanted: tuple[int, ...]  # cells that must hold one; any others of the class end in free cells


def classes_of(goal: Goal) -> list[TileClass]:
    """In the order of their homes. All the tiles that no cell asks for are one class, the last."""
    wanted: dict[int, list[int]] = {}
    for cell, tile in enumerate(goal.board.tiles):
        if tile != BLANK and cell not in goal.free:
            wanted.setdefault(goal.kinds[tile], []).append(cell)
    tiles = range(1, goal.size.cells)
    classes = [
        TileClass(tuple(tile for tile in tiles if goal.kinds[tile] == kind), tuple(cells))
        for kind, cells in wanted.items()
    ]
    spare = tuple(tile for tile in tiles if goal.kinds[tile] not in wanted)
    return [*classes, TileClass(spare, ())] if spare else classes


def groups_of(classes: list[TileClass], cells: int) -> list[list[TileClass]]:
    """Neighbouring classes share a table while it fits. One too large for any is left out."""
    groups: list[list[TileClass]] = []
    for each in classes:
        joined = [*groups[-1], each] if groups else []
        few = sum(len(member.tiles) for member in joined) <= _MOST_TILES
        if joined and few and entries(joined, cells) <= _MOST_ENTRIES:
            groups[-1] = joined
        elif entries([each], cells) <= _MOST_ENTRIES:
            groups.append([each])
    return groups


def entries(group: list[TileClass], cells: int) -> int:
    return cells * math.prod(math.comb(cells, len(member.tiles)) for member in group)
