"""A beam for large boards, ranked by a score that is no lower bound but shows the way.

docs/algorithms.md explains the score's terms. Its weights are empirical.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from slidegui.puzzle.board import Board, Size
from slidegui.search.construction import peel
from slidegui.search.native.arrays import IntRows, LongRows, ShortRows, Shorts, signed
from slidegui.search.native.beam import levels
from slidegui.search.native.jit import inline, kernel
from slidegui.search.native.nodes import BLANK, LEFT, LINK, OWN0, OWN1, SCORE, by_home, root_row
from slidegui.search.run import Run

_UNIT = 64  # scores are integers, in these fractions of a move
# Here a tile is named by its home's *place*, row × 32 + column, so its home needs no look-up.
_ROW_SHIFT, _COL_MASK = 5, 31
# Columns of `about`, for each cell: its place, the price of a conflict in its row and in its
# column, and its turn in the order of finishing. The last is the cell whose turn this row is.
_PLACE, _ROW_PRICE, _COL_PRICE, _TURN, _CELL_AT = range(5)


@dataclass(frozen=True)
class Weights:
    far: float  # cells far from the goal's blank settle first
    rim: float  # so do corners and edges
    conflict: float
    neighbours: float
    pull: float
    spread: float
    power: float
    linear: float
    straight: float
    near: float
    own: float  # the share of a tile's weight that comes from its home, against its present cell


@lru_cache(maxsize=4)
def _offsets(size: Size) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """[home, cell]: how many rows, and how many columns, lie between them."""
    rows, cols = np.divmod(np.arange(size.cells), size.cols)
    return abs(rows[:, None] - rows), abs(cols[:, None] - cols)


def _travel(size: Size, w: Weights) -> NDArray[np.float64]:
    """[home, cell]: squaring the distance makes far tiles travel first."""
    down, across = np.ogrid[: size.rows, : size.cols]
    cost = (
        (down**2 + across**2) ** w.power
        + w.linear * (down + across)
        - w.straight * abs(down - across)
    )
    by_offset: NDArray[np.float64] = np.maximum(cost - w.near, 0) * _UNIT
    by_offset[0, 0] = 0
    return by_offset[_offsets(size)]


def levels_between(cells: int, left: int, until_left: int) -> float:
    """Moves gain less and less as the Manhattan distance falls toward nothing."""
    return (
        1.1 * (left - until_left)
        + 1.2 * (math.sqrt(cells * left) - math.sqrt(cells * until_left))
        + 10
    )


class ScoredBeam(levels.Beam):
    """LEFT is the Manhattan distance, OWN0 the score less its pull, OWN1 the first wrong turn."""

    def __init__(self, run: Run, board: Board, goal: Board, seed: int, weights: Weights) -> None:
        size, homes = board.size, by_home(board, goal)
        rows, cols = np.divmod(np.arange(size.cells), size.cols)
        places = rows << _ROW_SHIFT | cols
        far = (abs(rows - rows[goal.blank]) + abs(cols - cols[goal.blank])) / (sum(size) - 2)
        rim = ((2 * rows / (size.rows - 1) - 1) ** 2 + (2 * cols / (size.cols - 1) - 1) ** 2) / 2
        weight = np.exp(weights.far * far + weights.rim * rim)
        cost = _travel(size, weights) * np.outer(weight**weights.own, weight ** (1 - weights.own))
        cost[goal.blank] = 0
        self._cost = np.zeros((places[-1] + 1, size.cells), np.int32)
        self._cost[places] = cost
        self.spread = weights.spread
        self._pull = int(weights.pull * _UNIT)
        self._apart = int(weights.neighbours * weight.mean() * _UNIT)
        cell_at = [cell for side, _ in peel(size, goal.blank) for cell in side]
        price = weight.reshape(size) * weights.conflict * _UNIT
        prices = price.mean(axis=1)[rows], price.mean(axis=0)[cols]
        self._about = np.stack([places, *prices, np.argsort(cell_at), cell_at], 1).astype(np.int32)
        root, first_tile = root_row(
            places[homes].astype(np.uint16), board.blank, np.zeros(0, np.int64)
        )
        root[LEFT] = board.manhattan(goal)
        root[OWN0] = self._whole_score(size, places[homes], places[goal.blank])
        root[OWN1] = np.argmax(homes[cell_at] != cell_at)
        super().__init__(run, board, root, first_tile, seed)
        self.hidden[:] = cost.sum(axis=0) / cost.sum() * 2**20

    def levels_between(self, left: int, until_left: int) -> float:
        return levels_between(len(self.around), left, until_left)

    def expand(self, nodes: LongRows, tiles: ShortRows, children: IntRows, slack: int) -> int:
        return expand_by_score(
            nodes, tiles, self.first_tile, slack, children, self.around,
            self._cost, self._about, self._apart, self._pull,
        )  # fmt: skip

    def _whole_score(self, size: Size, tiles: NDArray[np.int64], gap: int) -> int:
        score = int(self._cost[tiles, np.arange(size.cells)].sum())
        grid = tiles.reshape(size)
        rows, cols, real = grid >> _ROW_SHIFT, grid & _COL_MASK, grid != gap
        for home_line, home, present, price in (
            (rows, cols, real, self._about[:: size.cols, _ROW_PRICE]),
            (cols.T, rows.T, real.T, self._about[: size.cols, _COL_PRICE]),
        ):
            own = (home_line == np.arange(len(price))[:, None]) & present
            crossed = np.triu(home[:, :, None] > home[:, None]) & own[:, :, None] & own[:, None]
            score += int(crossed.sum(axis=(1, 2)) @ price)
            apart = abs(np.diff(home) - 1) + abs(np.diff(home_line))
            score += self._apart * int(apart[present[:, 1:] & present[:, :-1]].sum())
        return score


@inline
def _crossed(
    row: Shorts, first: int, stride: int, length: int, cell: int, tile: int, gap: int
) -> int:
    """How many tiles of its home line `tile` at `cell` stands on the wrong side of."""
    line = ~_COL_MASK if stride == 1 else _COL_MASK
    count, at, end = 0, first, first + length * stride
    while at < end:
        other = signed(row[np.uint64(at)])
        count += ((other ^ tile) & line == 0) & ((at - cell) * (other - tile) < 0) & (other != gap)
        at += stride
    return count


@inline
def _apartness(row: Shorts, around: IntRows, cell: int, skip: int, tile: int) -> int:
    """How far `tile` at `cell` is from standing beside its neighbours as it does in the goal."""
    total = 0
    for move in range(4):
        beside = around[np.uint64(cell), move]
        other = signed(row[np.uint64(max(beside, 0))])
        sign = 2 * (move & 1) - 1
        down = (other >> _ROW_SHIFT) - (tile >> _ROW_SHIFT) - sign * (move < 2)
        across = (other & _COL_MASK) - (tile & _COL_MASK) - sign * (move >= 2)
        total += (abs(down) + abs(across)) * ((beside >= 0) & (beside != skip))
    return total


@inline
def _between(place: int, other: int) -> int:
    return abs((place >> _ROW_SHIFT) - (other >> _ROW_SHIFT)) + abs(
        (place & _COL_MASK) - (other & _COL_MASK)
    )


@kernel
def expand_by_score(
    nodes: LongRows,
    tiles: ShortRows,
    first_tile: int,
    slack: int,
    children: IntRows,
    around: IntRows,
    cost: IntRows,
    about: IntRows,
    apart: int,
    pull: int,
) -> int:
    cells, cols = len(about), around[0, 1]
    rows = cells // cols
    made = 0
    for at in range(len(nodes)):
        node, row = nodes[at], tiles[at][first_tile:]
        blank, undo = node[BLANK], node[LINK] ^ 1
        gap, entered = row[np.uint64(blank)], about[np.uint64(blank), _PLACE]
        for move in range(4):
            cell = around[np.uint64(blank), move]
            if cell < 0 or move == undo:
                continue
            child, tile = children[np.uint64(made)], signed(row[np.uint64(cell)])
            vacated, costs = about[np.uint64(cell), _PLACE], cost[np.uint64(tile)]
            farther = _between(entered, tile) - _between(vacated, tile)
            score = node[OWN0] + costs[np.uint64(blank)] - costs[np.uint64(cell)]
            # Only leaving or entering its home line changes a tile's conflicts.
            inner, place = (cell, vacated) if farther > 0 else (blank, entered)
            if (place ^ tile) & (~_COL_MASK if move < 2 else _COL_MASK) == 0:
                col = place & _COL_MASK
                first, stride, length = (inner - col, 1, cols) if move < 2 else (col, cols, rows)
                price = about[np.uint64(inner), _ROW_PRICE + (move >> 1)]
                score -= farther * price * _crossed(row, first, stride, length, inner, tile, gap)
            if apart:
                gained = _apartness(row, around, blank, cell, tile)
                score += apart * (gained - _apartness(row, around, cell, blank, tile))
            child[BLANK], child[LEFT] = cell, node[LEFT] + farther
            child[OWN0], child[LINK] = score, at << 2 | move
            if pull:
                # Without a pull toward the first wrong cell, the last swapped tiles never end.
                turn = min(node[OWN1], about[np.uint64(cell), _TURN])
                while True:
                    spot = np.uint64(about[np.uint64(turn), _CELL_AT])
                    wrong = about[spot, _PLACE]
                    if wrong == vacated or (tile if wrong == entered else row[spot]) != wrong:
                        break
                    turn += 1
                child[OWN1] = turn
                score += pull * (cells - turn + _between(wrong, vacated))
            child[SCORE] = score
            made += node[LEFT] + farther <= slack
    return made
