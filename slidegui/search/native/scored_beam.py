"""A beam for large boards, ranked by a score that is no lower bound but shows the way.

docs/algorithms.md explains the score's terms. Its weights are empirical.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from slidegui.puzzle.board import Board, Size
from slidegui.search.construction import peel
from slidegui.search.heuristics import manhattan
from slidegui.search.native import beam
from slidegui.search.native.beam import BLANK, LEFT, OWN0, OWN1, PATH, SCORE, SLOT, adopt
from slidegui.search.native.jit import IntRows, Ints, LongRows, ShortRows, Shorts, inline, kernel
from slidegui.search.run import Run

_UNIT = 64  # scores are integers, in these fractions of a move
# Columns of `about`: a cell's place, its price in a conflict, its turn, and whose turn this is.
_ROW, _COL, _CONFLICT, _TURN, _CELL_AT = range(5)


@dataclass(frozen=True)
class Weights:
    far: float  # cells far from the goal's blank settle first
    rim: float  # so do corners and edges
    conflict: float
    neighbours: float
    pull: float
    spread: float
    power: float = 1.0


@lru_cache(maxsize=4)
def _travel(size: Size, power: float) -> NDArray[np.float32]:
    """[home, cell]: squaring the distance makes far tiles travel first."""
    rows, cols = np.divmod(np.arange(size.cells), size.cols)
    down, across = (np.abs(line[:, None] - line).astype(np.float32) for line in (rows, cols))
    cost = (down**2 + across**2) ** power + 1.2 * (down + across) - 0.5 * np.abs(down - across)
    return np.maximum(cost - 0.8, 0) * np.float32(_UNIT)  # type: ignore[no-any-return]


class ScoredBeam(beam.Beam):
    """LEFT is the Manhattan distance, OWN0 the score less its pull, OWN1 the first wrong turn."""

    def __init__(
        self, run: Run, board: Board, goal: Board, width: int, seed: int, weights: Weights
    ) -> None:
        super().__init__(run, board, goal, width, seed)
        size = board.size
        rows, cols = np.divmod(np.arange(size.cells), size.cols)
        far = (abs(rows - rows[goal.blank]) + abs(cols - cols[goal.blank])) / (sum(size) - 2)
        rim = ((2 * rows / (size.rows - 1) - 1) ** 2 + (2 * cols / (size.cols - 1) - 1) ** 2) / 2
        weight = np.exp(weights.far * far + weights.rim * rim).astype(np.float32)
        cost = _travel(size, weights.power) * np.outer(weight**0.6, weight**0.4)
        cost[goal.blank] = 0
        self._cost = cost.astype(np.int32)
        self.hidden = (cost.sum(axis=0) / cost.sum() * 2**20).astype(np.int64)
        self.spread = weights.spread
        self._pull = int(weights.pull * _UNIT)
        self._apart = int(weights.neighbours * weight.mean() * _UNIT)
        cell_at = [cell for side, _ in peel(size, goal.blank) for cell in side]
        conflict = weights.conflict * weight * _UNIT / 2
        columns = [rows, cols, conflict, np.argsort(cell_at), cell_at]
        self._about = np.stack(columns, axis=1).astype(np.int32)
        tiles = self.tiles[0]
        wrong = np.flatnonzero(tiles[cell_at] != cell_at)
        self.nodes[0, [LEFT, OWN1]] = manhattan(board, goal), wrong[0] if len(wrong) else 0
        self.nodes[0, OWN0] = self._whole_score(tiles, goal.blank)

    def expand(self, count: int, last: int, slack: int) -> int:
        return expand_by_score(
            self.nodes, count, last, slack, self.children, self.tiles, self.around, self.keys,
            self.seen, self._cost, self._about, self._apart, self._pull,
        )  # fmt: skip

    def _whole_score(self, tiles: Shorts, gap: int) -> int:
        size, about = self.board.size, self._about.astype(np.int64)
        score = int(self._cost[tiles, np.arange(size.cells)].sum())
        grid = tiles.reshape(size)
        for axis, lines in ((_ROW, grid), (_COL, grid.T)):
            home, price = about[lines, 1 - axis], about[lines, _CONFLICT]
            offset = about[lines, axis] - np.arange(len(lines))[:, None]
            own = (offset == 0) & (lines != gap)
            crossed = np.triu(home[:, :, None] > home[:, None]) & own[:, :, None] & own[:, None]
            score += int((crossed * (price[:, :, None] + price[:, None])).sum())
            apart = abs(np.diff(home) - 1) + abs(np.diff(offset))
            score += self._apart * int(apart[(lines[:, 1:] != gap) & (lines[:, :-1] != gap)].sum())
        return score


@inline
def _conflicts(
    row: Shorts, about: IntRows, cols: int, axis: int, cell: int, tile: int, gap: int
) -> int:
    """The price of the pairs that `tile` at `cell` crosses in its home line."""
    line = about[tile, axis]
    first, stride = (line * cols, 1) if axis == _ROW else (line, cols)
    here, home = about[np.uint64(cell), 1 - axis], about[tile, 1 - axis]
    price = 0
    for step in range(about[len(about) - 1, 1 - axis] + 1):
        other = row[np.uint64(first + step * stride)]
        crosses = (step - here) * (about[other, 1 - axis] - home) < 0
        counts = (about[other, axis] == line) & (other != gap) & crosses
        price += counts * (about[other, _CONFLICT] + about[tile, _CONFLICT])
    return price


@inline
def _apartness(
    row: Shorts, about: IntRows, around: IntRows, cell: int, skip: int, tile: int
) -> int:
    """How far `tile` at `cell` is from standing beside its neighbours as it does in the goal."""
    down = about[tile, _ROW] - about[np.uint64(cell), _ROW]
    across = about[tile, _COL] - about[np.uint64(cell), _COL]
    total = 0
    for move in range(4):
        beside = around[np.uint64(cell), move]
        if beside >= 0 and beside != skip:
            at, other = about[np.uint64(beside)], about[row[np.uint64(beside)]]
            total += abs(other[_ROW] - at[_ROW] - down) + abs(other[_COL] - at[_COL] - across)
    return total


@kernel
def expand_by_score(
    nodes: LongRows,
    count: int,
    last: int,
    slack: int,
    children: LongRows,
    tiles: ShortRows,
    around: IntRows,
    keys: LongRows,
    seen: Ints,
    cost: IntRows,
    about: IntRows,
    apart: int,
    pull: int,
) -> int:
    cells, cols = len(about), around[0, 1]
    made = 0
    for at in range(count):
        node = nodes[at]
        row = tiles[np.uint64(node[SLOT])]
        blank, undo = node[BLANK], (node[PATH] & 3 ^ 1) if last >= 0 else -1
        gap, entered = row[np.uint64(blank)], about[np.uint64(blank)]
        for move in range(4):
            cell = around[np.uint64(blank), move]
            if cell < 0 or move == undo:
                continue
            child, tile = children[np.uint64(made)], row[np.uint64(cell)]
            axis, vacated = move >> 1, about[np.uint64(cell)]
            before = abs(vacated[axis] - about[tile, axis])
            after = abs(entered[axis] - about[tile, axis])
            left = node[LEFT] + after - before
            if left > slack:
                continue
            new = adopt(child, node, move, cell, tile, keys, seen)
            score = node[OWN0] + cost[tile, np.uint64(blank)] - cost[tile, np.uint64(cell)]
            if before * after == 0:
                home_side = cell if after else blank
                score += (before - after) * _conflicts(row, about, cols, axis, home_side, tile, gap)
            if apart:
                gained = _apartness(row, about, around, blank, cell, tile)
                score += apart * (gained - _apartness(row, about, around, cell, blank, tile))
            child[LEFT], child[OWN0] = left, score
            if pull:
                # Without a pull toward the first wrong cell, the last swapped tiles never end.
                turn = min(node[OWN1], vacated[_TURN])
                while turn < cells - 1:
                    spot = about[np.uint64(turn), _CELL_AT]
                    if spot == cell or (tile if spot == blank else row[np.uint64(spot)]) != spot:
                        break
                    turn += 1
                wrong = about[np.uint64(about[np.uint64(turn), _CELL_AT])]
                away = abs(wrong[_ROW] - vacated[_ROW]) + abs(wrong[_COL] - vacated[_COL])
                child[OWN1] = turn
                score += pull * (cells - turn + away)
            child[SCORE] = score
            made += new
    return made
