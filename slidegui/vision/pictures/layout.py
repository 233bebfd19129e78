"""Guesses at where every piece belongs: scoring them, and finding better ones nearby."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slidegui.puzzle.board import BLANK, Board, Size
from slidegui.puzzle.parity import parity
from slidegui.vision.geometry import Floats
from slidegui.vision.pictures.gap import home_odds

Orders = NDArray[np.intp]  # [layout, home], holding the cell where that home's piece is
KEPT = 150


class Layout(NamedTuple):
    odds: float  # a log, to compare with other layouts of the same pieces
    cells: tuple[int, ...]  # for each home, the cell where its piece is now
    gap: int  # the cell

    def boards(self, size: Size) -> tuple[Board, Board]:
        """The board and its goal."""
        home = self.cells.index(self.gap)
        goal = (*range(1, home + 1), BLANK, *range(home + 1, size.cells))
        tiles = tuple(tile for _, tile in sorted(zip(self.cells, goal, strict=True)))
        return Board(*size, tiles), Board(*size, goal)

    def solvable(self, size: Size) -> bool:
        return parity(*self.boards(size)).solvable


class Odds(NamedTuple):
    """The logs whose sum scores a layout, once one cell is taken to be the gap."""

    size: Size
    gap: int
    seams: Floats  # [beside or below, first cell, second cell]
    homes: Floats  # [cell, home]

    @classmethod
    def with_gap(cls, size: Size, gap: int, odds: float, seams: Floats, homes: Floats) -> "Odds":
        seams, homes = seams.copy(), homes.copy()
        seams[:, gap] = seams[:, :, gap] = 0  # anything may lie beside the gap
        homes[gap] = odds + home_odds(size, gap)
        return cls(size, gap, seams, homes)

    def totals(self, orders: Orders) -> Floats:
        placed = self.homes[orders, np.arange(self.size.cells)].sum(axis=1)
        return np.asarray(placed + seam_values(self.seams, orders, self.size).sum(axis=1))


def seam_values(table: Floats, orders: Orders, size: Size) -> Floats:
    """What `table` holds for each seam of each layout."""
    grids = orders.reshape(-1, *size)
    beside = table[0][grids[:, :, :-1], grids[:, :, 1:]].reshape(len(grids), -1)
    below = table[1][grids[:, :-1], grids[:, 1:]].reshape(len(grids), -1)
    return np.hstack([beside, below])


def improved(orders: Orders, odds: Odds, check: Callable[[], object]) -> list[Layout]:
    """The best of `orders` and their variations, until the leaders have all been varied."""
    fingerprint = np.random.default_rng(0).integers(1 << 50, size=odds.size.cells)
    varied: set[bytes] = set()
    while True:
        check()
        orders = orders[np.unique(orders @ fingerprint, return_index=True)[1]]
        totals = odds.totals(orders)
        kept = np.argsort(-totals)[:KEPT]
        orders = orders[kept]
        leaders = [order for order in orders[:5] if order.tobytes() not in varied]
        if not leaders or len(varied) > 60:
            return [
                Layout(total, tuple(order), odds.gap)
                for total, order in zip(totals[kept].tolist(), orders.tolist(), strict=True)
            ]
        varied.update(order.tobytes() for order in leaders)
        orders = np.vstack([orders, *(order[_variations(odds.size)] for order in leaders)])


@cache
def _variations(size: Size) -> Orders:
    """Every swap of two pieces, and every band of rows or columns rolled round."""
    order = np.arange(size.cells)
    first, second = np.triu_indices(size.cells, 1)
    swaps = np.tile(order, (len(first), 1))
    each = np.arange(len(first))
    swaps[each, first], swaps[each, second] = order[second], order[first]
    rolls = []
    for turn in (np.asarray, np.transpose):
        grid = turn(order.reshape(size))
        for top, bottom in zip(*np.triu_indices(len(grid) + 1, 1), strict=True):
            for shift, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
                rolled = grid.copy()
                rolled[top:bottom] = np.roll(grid[top:bottom], shift, axis)
                rolls.append(turn(rolled).ravel())
    return np.vstack([swaps, *rolls])
