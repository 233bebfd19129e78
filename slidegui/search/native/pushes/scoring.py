"""The kernels of the push beam: scoring every push from a level, and making the next level.

A tile is named by its home cell. The blank's name is the number of cells, which is also the
number of one more cell, off the board, that always holds that name. It costs nothing anywhere.

    child:  BLANK LEFT OWN0 OWN1 | LINK SCORE        as in nodes.py
    node:   BLANK LEFT OWN0 OWN1 | AXIS HASH         AXIS is that of the next push
    a LINK is the parent's number, and an entry of the trail is | that | BLANK: 9 bits |

LEFT is the Manhattan distance, OWN0 the score less its pull, and OWN1 the first rank in the order
of finishing whose cell is wrong.
"""

from typing import NamedTuple

import numpy as np

from slidegui.search.native.arrays import IntRows, Ints, LongRows, Longs, ShortRows, Shorts, signed
from slidegui.search.native.intrinsics import copy_row
from slidegui.search.native.jit import inline, kernel
from slidegui.search.native.nodes import BLANK, LEFT, LINK, OWN0, OWN1, SCORE

AXIS, HASH = 4, 5
NODE_COLUMNS = 6
CELL_BITS = 9
_SIGNATURE_SHIFT, _SLOT_SHIFT = 4, 36


class Grid(NamedTuple):
    """The board's shape. A direction is axis × 2 + 0 for backward or 1 for forward."""

    beside: IntRows  # [direction, cell]
    along: IntRows  # [axis, cell]: its column for the axis of a row, else its row; -1 off the board
    cols: int


class Prices(NamedTuple):
    travel: IntRows  # [tile, cell]
    pairs: IntRows  # [axis, tile × names + the tile that is forward of it on that axis]
    conflict: IntRows  # [axis, line across that axis]
    rank: Ints  # [cell]: in the order of finishing
    ranked: Ints  # [rank]: its cell
    pull: int  # for each rank that is left, and each step from the blank to the first wrong cell


class Level(NamedTuple):
    nodes: LongRows
    tiles: ShortRows  # [node, cell]
    whole_tiles: LongRows  # the same memory, for copying


class Met(NamedTuple):
    """The states met lately. A hash is the sum of tile's key × cell's key, less the root's."""

    tile_keys: Longs
    cell_keys: Longs
    signatures: Ints


@inline
def _crossed(tiles: Shorts, grid: Grid, axis: int, cell: int, tile: int) -> int:
    """How many tiles of its home line, which lies across `axis`, `tile` is on the wrong side of."""
    along, stride = grid.along[axis], 1 if axis else grid.cols
    line = along[np.uint64(cell)]
    at, end = (line * grid.cols, (line + 1) * grid.cols) if axis else (signed(line), len(along) - 1)
    count = 0
    while at < end:
        other = signed(tiles[np.uint64(at)])
        count += (along[np.uint64(other)] == line) & ((at - cell) * (other - tile) < 0)
        at += stride
    return count


@inline
def _flanks(tiles: Shorts, grid: Grid, pairs: Ints, axis: int, cell: int, tile: int) -> int:
    """What `tile` at `cell` pays for its two neighbours on `axis`."""
    names = grid.beside.shape[1]
    behind = signed(tiles[np.uint64(grid.beside[2 * axis, np.uint64(cell)])])
    ahead = signed(tiles[np.uint64(grid.beside[2 * axis + 1, np.uint64(cell)])])
    return signed(pairs[np.uint64(behind * names + tile)] + pairs[np.uint64(tile * names + ahead)])


@inline
def _slide(
    tiles: Shorts, grid: Grid, prices: Prices, axis: int, cell: int, to: int
) -> tuple[int, int]:
    """Move the tile at `cell` into the blank at `to`. Returns the change in score and in LEFT."""
    tile, along = signed(tiles[np.uint64(cell)]), grid.along[axis]
    home = along[np.uint64(tile)]
    before, after = abs(along[np.uint64(cell)] - home), abs(along[np.uint64(to)] - home)
    change = signed(prices.travel[np.uint64(tile), np.uint64(to)])
    change -= prices.travel[np.uint64(tile), np.uint64(cell)]
    if before * after == 0:  # only leaving or entering its home line changes its conflicts
        crossed = _crossed(tiles, grid, axis, cell if after else to, tile)
        change += (before - after) * prices.conflict[axis, np.uint64(home)] * crossed
    for way in range(2):
        change -= _flanks(tiles, grid, prices.pairs[way], way, cell, tile)
    tiles[np.uint64(cell)], tiles[np.uint64(to)] = tiles[np.uint64(to)], tile
    for way in range(2):
        change += _flanks(tiles, grid, prices.pairs[way], way, to, tile)
    return change, after - before


@kernel
def score_pushes(level: Level, count: int, children: IntRows, grid: Grid, prices: Prices) -> int:
    """Fill `children` from the first `count` nodes, and return how many there are."""
    cells, made = len(prices.rank), 0
    for at in range(count):
        node, tiles = level.nodes[at], level.tiles[at]
        axis = node[AXIS]
        for direction in range(2 * axis, 2 * axis + 2):
            blank, left, score, rank = node[BLANK], node[LEFT], node[OWN0], node[OWN1]
            onward, back = grid.beside[direction], grid.beside[direction ^ 1]
            while onward[np.uint64(blank)] < cells:
                cell = signed(onward[np.uint64(blank)])
                change, farther = _slide(tiles, grid, prices, axis, cell, blank)
                blank, left, score = cell, left + farther, score + change
                # Without a pull toward the first wrong cell, the last swapped tiles never end.
                rank = min(rank, prices.rank[np.uint64(blank)])
                wrong = np.uint64(prices.ranked[np.uint64(rank)])
                while tiles[wrong] == wrong:
                    rank += 1
                    wrong = np.uint64(prices.ranked[np.uint64(rank)])
                steps = abs(grid.along[0, wrong] - grid.along[0, np.uint64(blank)])
                steps += abs(grid.along[1, wrong] - grid.along[1, np.uint64(blank)])
                child = children[np.uint64(made)]
                child[BLANK], child[LEFT], child[OWN0], child[OWN1] = blank, left, score, rank
                child[LINK], child[SCORE] = at, score + prices.pull * (cells - rank + steps)
                made += 1
            while blank != node[BLANK]:
                cell = signed(back[np.uint64(blank)])
                tiles[np.uint64(blank)], blank = tiles[np.uint64(cell)], cell
            tiles[np.uint64(blank)] = cells
    return made


@kernel
def make_pushes(
    children: IntRows, chosen: Ints, parents: Level, level: Level, trail: Ints, grid: Grid, met: Met
) -> int:
    """Write out the chosen children as `level`, but for those met before. Returns how many."""
    count = 0
    for at in chosen:
        child, node, tiles = children[np.uint64(at)], level.nodes[count], level.tiles[count]
        parent = parents.nodes[np.uint64(child[LINK])]
        copy_row(level.whole_tiles[count], parents.whole_tiles[np.uint64(child[LINK])])
        blank, key, axis = parent[BLANK], parent[HASH], parent[AXIS]
        onward = grid.beside[2 * axis + (child[BLANK] > blank)]
        while blank != child[BLANK]:
            to, cell = np.uint64(blank), np.uint64(onward[np.uint64(blank)])
            tiles[to], tiles[cell] = tiles[cell], tiles[to]
            key += met.tile_keys[tiles[to]] * (met.cell_keys[to] - met.cell_keys[cell])
            blank = signed(cell)
        for column in range(AXIS):
            node[column] = child[column]
        node[AXIS], node[HASH] = 1 - axis, key
        trail[count] = (child[LINK] << CELL_BITS) | blank
        slot = np.uint64((key >> _SLOT_SHIFT) & (len(met.signatures) - 1))
        signature = np.int32((key >> _SIGNATURE_SHIFT) + axis)
        count += met.signatures[slot] != signature
        met.signatures[slot] = signature
    return count
