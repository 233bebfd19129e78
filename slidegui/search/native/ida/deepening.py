"""The kernel of IDA*: one depth-first pass under a threshold, in slices that can be resumed.

It takes several nodes off the stack at a time. That changes only the order of the pass, and lets
their table look-ups wait for memory together.

    the stack's rows:       | the batch: BATCH rows | nodes that wait | ← TOP
    after a node's tiles:   | move 7 | … | move 1 | move 0 |, then moves 8 to 15, and so on
"""

from typing import NamedTuple

import numpy as np

from slidegui.search.native.arrays import IntRows, LongRows, Longs
from slidegui.search.native.ida.distances import Distances, change_by_distances
from slidegui.search.native.intrinsics import copy_row
from slidegui.search.native.jit import kernel
from slidegui.search.native.nodes import (
    BLANK,
    DEPTH,
    LEFT,
    LINK,
    MOVE,
    MOVE_BITS,
    Nodes,
    list_moves,
    spawn,
)
from slidegui.search.native.pdb.lookup import BATCH, Tables, bound, children_by_tables

# Cells of `Stack.state`. The last four describe the latest slice.
TOP, NEXT_THRESHOLD, EXPANDED, GENERATED, DEEPEST, MOST_WAITING = range(6)
MOVES_A_SHORT = 16 // MOVE_BITS


class Stack(NamedTuple):
    """All that one thread writes."""

    nodes: Nodes
    state: Longs
    children: IntRows
    chosen: Longs  # the numbers of the children that are under the threshold
    entries: LongRows


class Space(NamedTuple):
    """All that the threads share. Without groups in `tables`, the bound is by `distances`."""

    around: IntRows
    tables: Tables
    distances: Distances


@kernel
def deepen(stack: Stack, space: Space, threshold: int, batch: int, budget: int) -> bool:
    """Expand up to `budget` nodes. True when the goal is found: it is then the row at TOP."""
    nodes, state, children, chosen, entries = stack
    rows, tiles, first_tile = nodes
    around, tables, distances = space
    top, next_threshold = state[TOP], state[NEXT_THRESHOLD]
    expanded = generated = deepest = 0
    highest_top, found = top, False
    while top > BATCH and expanded < budget and not found:
        # A stack that is nearly full goes one node at a time, which needs the least room.
        crowded = top + 3 * (threshold + batch) > len(rows)
        count = min(1 if crowded else batch, top - BATCH, budget - expanded)
        top -= count
        for at in range(count):
            copy_row(rows[at], rows[np.uint64(top + at)])
            deepest = max(deepest, rows[at, DEPTH] + 1)
        made = 0
        for at in range(count):
            made = list_moves(rows[at], at, around, children, made)
        if len(tables.groups):
            children_by_tables(tables, nodes, 0, count, around, children[:made], entries)
        else:
            for at in range(made):
                child, number = children[at], np.uint64(children[at, LINK] >> MOVE_BITS)
                node, row = rows[number], tiles[number][first_tile:]
                change = change_by_distances(distances, row, node[BLANK], child[BLANK])
                child[LEFT] = node[LEFT] + change
        expanded, generated = expanded + count, generated + made

        kept = 0
        for at in range(made):
            depth = rows[np.uint64(children[at, LINK] >> MOVE_BITS), DEPTH] + 1
            f = depth + bound(children[at, LEFT])
            next_threshold = min(next_threshold, f if f > threshold else next_threshold)
            chosen[np.uint64(kept)] = at
            kept += f <= threshold
        for at in range(kept):
            child = children[np.uint64(chosen[at])]
            node, row = rows[np.uint64(top)], tiles[np.uint64(top)][first_tile:]
            spawn(node, row, rows[np.uint64(child[LINK] >> MOVE_BITS)], child)
            short, place = divmod(node[DEPTH], MOVES_A_SHORT)
            row[np.uint64(len(around) + short)] |= node[MOVE] << (MOVE_BITS * place)
            node[DEPTH] += 1
            if node[LEFT] == 0:
                found = True
                break
            top += 1
        highest_top = max(highest_top, top)
    state[TOP], state[NEXT_THRESHOLD] = top, next_threshold
    state[EXPANDED], state[GENERATED] = expanded, generated
    state[DEEPEST], state[MOST_WAITING] = deepest, highest_top - BATCH
    return found
