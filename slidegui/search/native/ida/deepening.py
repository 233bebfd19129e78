"""The kernel of IDA*: one depth-first pass under a threshold, in slices that can be resumed.

It takes several nodes off the stack at a time. That changes only the order of the pass, and lets
their table look-ups wait for memory together.
"""

import numpy as np

from slidegui.search.native.arrays import IntRows, LongRows, Longs, ShortRows, Shorts, signed
from slidegui.search.native.intrinsics import copy_row, count_bits
from slidegui.search.native.jit import inline, kernel
from slidegui.search.native.nodes import BLANK, LEFT, LINK, SCORE, SEARCHERS, list_moves, spawn
from slidegui.search.native.pdb.lookup import BATCH, Tables, bound, children_by_tables

DEPTH = SEARCHERS
# Cells of `state`. The first rows of `stack` hold the batch, so TOP starts above them.
TOP, NEXT_THRESHOLD, EXPANDED, GENERATED = range(4)
MOVES_A_CELL = 8  # a node's path follows its tiles, two bits a move


@inline
def _in_order(tiles: Shorts, places: IntRows, axis: int, cell: int, tile: int, gap: int) -> int:
    """1 if `tile` at `cell` lengthens the longest run in order among its line's own tiles."""
    corner, line = places[len(places) - 1], places[cell, axis]
    first, stride = (line * (corner[1] + 1), 1) if axis == 0 else (line, corner[1] + 1)
    with_it = without = 0  # the tails of the increasing runs, as sets of bits
    for step in range(corner[1 - axis] + 1):
        at = first + step * stride
        here = tile if at == cell else tiles[at]
        if here != gap and places[here, axis] == line:
            bit = 1 << places[here, 1 - axis]
            above = with_it & -bit
            with_it ^= above & -above | bit
            if at != cell:
                above = without & -bit
                without ^= above & -above | bit
    return count_bits(with_it) - count_bits(without)


@inline
def _change(
    tiles: Shorts, places: IntRows, cap: int, conflicts: bool, blank: int, cell: int
) -> int:
    """What moving the tile at `cell` does to the bound, without tables."""
    tile, axis = tiles[cell], signed(places[cell, 0] == places[blank, 0])
    across = abs(places[cell, 1 - axis] - places[tile, 1 - axis])
    before = abs(places[cell, axis] - places[tile, axis])
    after = abs(places[blank, axis] - places[tile, axis])
    change: int = min(after + across, cap) - min(before + across, cap)
    if conflicts and before * after == 0:
        inner = cell if after else blank
        change -= 2 * change * (1 - _in_order(tiles, places, axis, inner, tile, tiles[blank]))
    return change


@kernel
def deepen(
    stack: LongRows,
    tiles: ShortRows,
    first_tile: int,
    state: Longs,
    children: IntRows,
    entries: LongRows,
    around: IntRows,
    tables: Tables,
    places: IntRows,
    cap: int,
    conflicts: bool,
    threshold: int,
    batch: int,
    budget: int,
) -> bool:
    """Expand up to `budget` nodes. True when the goal is found: it is then the row at TOP.

    `tiles` is `stack`, read 16 bits at a time. Without tables a tile costs its distance from
    home, but at most `cap`: 1 counts the misplaced tiles.
    """
    top, next_threshold = state[TOP], state[NEXT_THRESHOLD]
    expanded = generated = 0
    found = False
    while top > BATCH and expanded < budget and not found:
        # A stack that is nearly full goes one node at a time, which needs the least room.
        crowded = top + 3 * (threshold + batch) > len(stack)
        count = min(1 if crowded else batch, top - BATCH, budget - expanded)
        top -= count
        for at in range(count):
            copy_row(stack[at], stack[np.uint64(top + at)])
        if len(tables.groups):
            made = children_by_tables(
                tables, stack, tiles, first_tile, 0, count, around, children, 0, entries
            )
        else:
            made = 0
            for at in range(count):
                made = list_moves(stack[at], at, around, children, made)
            for at in range(made):
                child, number = children[at], np.uint64(children[at, LINK] >> 2)
                node, row = stack[number], tiles[number][first_tile:]
                child[LEFT] = node[LEFT] + _change(
                    row, places, cap, conflicts, node[BLANK], child[BLANK]
                )
        expanded, generated = expanded + count, generated + made

        kept = 0
        for at in range(made):
            f = stack[np.uint64(children[at, LINK] >> 2), DEPTH] + 1 + bound(children[at, LEFT])
            next_threshold = min(next_threshold, f if f > threshold else next_threshold)
            children[np.uint64(kept), SCORE] = at
            kept += f <= threshold
        for at in range(kept):
            child = children[np.uint64(children[at, SCORE])]
            node, row = stack[np.uint64(top)], tiles[np.uint64(top)][first_tile:]
            spawn(node, row, stack[np.uint64(child[LINK] >> 2)], child)
            cell, place = divmod(node[DEPTH], MOVES_A_CELL)
            row[np.uint64(len(around) + cell)] |= node[LINK] << 2 * place
            node[DEPTH] += 1
            if node[LEFT] == 0:
                found = True
                break
            top += 1
    state[TOP], state[NEXT_THRESHOLD] = top, next_threshold
    state[EXPANDED], state[GENERATED] = expanded, generated
    return found
