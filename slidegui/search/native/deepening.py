"""The kernel of IDA*: one depth-first pass under a threshold, in slices that can be resumed.

All of a node's children are scored before any is entered, and pushed without a branch, so their
table look-ups wait for memory together.
"""

import numpy as np

from slidegui.search.native.jit import (
    IntRows,
    Ints,
    LongRows,
    Longs,
    Shorts,
    count_bits,
    inline,
    kernel,
)
from slidegui.search.native.lookup import Tables, moved_in_view
from slidegui.search.native.walking import DISTANCE_SHIFT, POSITION_MASK

# Columns of `pending`, the stack of nodes yet to be entered. H0 is the only bound without tables.
DEPTH, BLANK, MOVE, H0, H1, WORD0, WORD1, WALK = range(8)
# Columns of `trail`, which undoes the path to the current node.
WAS_BLANK, MADE, WAS0, WAS1 = range(4)
# Cells of `state`.
TOP, AT_DEPTH, AT_BLANK, TICKET, NEXT_THRESHOLD, EXPANDED, GENERATED = range(7)
PAUSED, EXHAUSTED, FOUND = range(3)
NO_MOVE = 4
# Threads share a pass by taking turns at the nodes of this depth.
SPLIT_DEPTH = 14


@inline
def _in_order(tiles: Shorts, places: IntRows, axis: int, cell: int, tile: int, gap: int) -> int:
    """1 if `tile` at `cell` lengthens the longest run in order among its line's own tiles."""
    cols = places[len(tiles) - 1, 1] + 1
    line = places[cell, axis]
    first, stride = (line * cols, 1) if axis == 0 else (line, cols)
    with_it = without = 0  # the tails of the increasing runs, as sets of bits
    for step in range(places[len(tiles) - 1, 1 - axis] + 1):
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


@kernel
def deepen(
    tables: Tables,
    walk: Ints,
    around: IntRows,
    places: IntRows,
    cap: int,
    conflicts: bool,
    tiles: Shorts,
    words: Longs,
    pending: LongRows,
    trail: LongRows,
    state: Longs,
    threshold: int,
    worker: int,
    workers: int,
    budget: int,
) -> int:
    """Expand up to `budget` nodes.

    Without tables, a tile costs its distance from home but at most `cap`: 1 counts misplaced tiles.
    """
    views = len(tables.turned)
    top, depth, blank = state[TOP], state[AT_DEPTH], state[AT_BLANK]
    gap = tiles[blank]
    next_threshold = state[NEXT_THRESHOLD]
    expanded = generated = 0
    outcome = EXHAUSTED
    while top:
        if expanded == budget and pending[np.uint64(top - 1), H0]:
            outcome = PAUSED
            break
        top -= 1
        node = pending[np.uint64(top)]
        node_depth, h0, h1, walked, last = node[DEPTH], node[H0], node[H1], node[WALK], node[MOVE]
        if node_depth == SPLIT_DEPTH:
            state[TICKET] += 1
            if state[TICKET] % workers != worker:
                continue
        if node_depth:
            while depth >= node_depth:
                depth -= 1
                step = trail[np.uint64(depth)]
                tile = tiles[np.uint64(step[WAS_BLANK])]
                tiles[np.uint64(blank)] = tile
                blank = step[WAS_BLANK]
                if views:
                    words[np.uint64(tables.group_of[0, tile])] = step[WAS0]
                if views > 1:
                    words[np.uint64(tables.group_of[1, tile])] = step[WAS1]
            step = trail[np.uint64(depth)]
            step[WAS_BLANK], step[MADE] = blank, last
            tile = tiles[np.uint64(node[BLANK])]
            tiles[np.uint64(blank)] = tile
            blank = node[BLANK]
            tiles[np.uint64(blank)] = gap
            if views:
                group = np.uint64(tables.group_of[0, tile])
                step[WAS0], words[group] = words[group], node[WORD0]
            if views > 1:
                group = np.uint64(tables.group_of[1, tile])
                step[WAS1], words[group] = words[group], node[WORD1]
            depth += 1
        if h0 == 0:
            outcome = FOUND
            break
        expanded += 1
        for move in range(4):
            cell = around[np.uint64(blank), move]
            if cell < 0 or move == last ^ 1:
                continue
            generated += 1
            tile = tiles[np.uint64(cell)]
            axis = move >> 1
            child = pending[np.uint64(top)]
            if views:
                child[WORD0], change = moved_in_view(tables, 0, words, tile, cell, blank)
            else:
                across = abs(places[cell, 1 - axis] - places[tile, 1 - axis])
                before = abs(places[cell, axis] - places[tile, axis])
                after = abs(places[blank, axis] - places[tile, axis])
                change = min(after + across, cap) - min(before + across, cap)
                if conflicts and before * after == 0:
                    at = cell if after else blank
                    change -= 2 * change * (1 - _in_order(tiles, places, axis, at, tile, gap))
            child[H0] = h = h0 + change
            if views > 1:
                child[WORD1], change = moved_in_view(tables, 1, words, tile, cell, blank)
                child[H1] = h1 + change
                h = max(h, h1 + change)
            if len(walk):
                position = walked >> 32 * axis & POSITION_MASK
                along = walk[np.uint64(position + 4 * (move & 1) + places[tile, axis])]
                kept = walked >> 32 * (1 - axis) & 0xFFFFFFFF
                child[WALK] = along << 32 * axis | kept << 32 * (1 - axis)
                h = max(h, (along >> DISTANCE_SHIFT) + (kept >> DISTANCE_SHIFT))
            child[DEPTH], child[BLANK], child[MOVE] = depth + 1, cell, move
            f = depth + 1 + h
            top += f <= threshold
            next_threshold = min(next_threshold, f if f > threshold else next_threshold)
    state[TOP], state[AT_DEPTH], state[AT_BLANK] = top, depth, blank
    state[NEXT_THRESHOLD], state[EXPANDED], state[GENERATED] = next_threshold, expanded, generated
    return outcome
