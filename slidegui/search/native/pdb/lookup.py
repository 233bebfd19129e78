"""Reading pattern tables that hold one bit an entry.

A move changes a group's distance by exactly 1, and d - 1 and d + 1 differ in bit 1, so that bit
says which it was (Clausecker and Reinefeld 2019). A search therefore carries a *word* for each
group: its cell set, its order and its distance. The first word is found by walking downhill.
"""

from typing import NamedTuple

import numpy as np

from slidegui.search.native.arrays import IntRows, Ints, LongRows, Longs, ShortRows, Shorts
from slidegui.search.native.intrinsics import count_bits, prefetch
from slidegui.search.native.jit import inline, kernel
from slidegui.search.native.nodes import BLANK, LEFT, LINK, NO_MOVE, OWN0, WORDS, list_moves
from slidegui.search.native.pdb.index import LOW_BITS, LOW_MASK

BATCH = 64
SECOND_SHIFT = 16
ORDER_SHIFT = 32
VALUE_SHIFT = 48
SET_MASK = (1 << ORDER_SHIFT) - 1
# Columns of `groups`. The first four are where its parts start in the shared arrays.
HIGH, SHAPES, REORDER, BITS, TILES, ORDERS, STRIDE, HOME, VIEW = range(9)


class Tables(NamedTuple):
    bits: Longs
    ranks: Ints  # the low ranks, then each index's high ranks and shapes
    reorder: Shorts
    groups: LongRows
    turned: IntRows  # [view, cell]
    group_of: IntRows  # [view, tile]; a tile is named by its home cell


@inline
def _shape(tables: Tables, group: int, mask: int, blank: int) -> int:
    ranks, about = tables.ranks, tables.groups[np.uint64(group)]
    rank = ranks[np.uint64(about[HIGH] + (mask >> LOW_BITS))] + ranks[mask & LOW_MASK]
    return ranks[np.uint64(about[SHAPES] + rank * tables.turned.shape[1] + blank)]  # type: ignore[no-any-return]


@inline
def _bit(tables: Tables, entry: int) -> int:
    return tables.bits[np.uint64(entry >> 6)] >> (entry & 63) & 1  # type: ignore[no-any-return]


@inline
def _entry(tables: Tables, group: int, shape: int, order: int) -> int:
    about = tables.groups[np.uint64(group)]
    return about[BITS] + shape * about[STRIDE] + order  # type: ignore[no-any-return]


@inline
def _aim(tables: Tables, group: int, word: int, left: int, entered: int) -> tuple[int, int]:
    """The entry after one of the group's tiles moves on the turned board, and the word's upper
    half as it will be if the distance rises."""
    about = tables.groups[np.uint64(group)]
    mask, upper = word & SET_MASK, word >> ORDER_SHIFT
    slot_left = count_bits(mask & ((1 << left) - 1))
    mask ^= (1 << left) | (1 << entered)
    slot_entered = count_bits(mask & ((1 << entered) - 1))
    carry = (slot_left * about[TILES] + slot_entered) * about[ORDERS]
    order = tables.reorder[np.uint64(about[REORDER] + carry + (upper & 0xFFFF))]
    entry = _entry(tables, group, _shape(tables, group, mask, left), order)
    return entry, (upper | 0xFFFF) + 1 | order


@inline
def _fell(tables: Tables, entry: int, upper: int) -> int:
    """1 if the distance fell, given what `_aim` returned."""
    return _bit(tables, entry) ^ upper >> 17 & 1


@inline
def bound(left: int) -> int:
    """The larger of the two views' bounds."""
    return max(left >> SECOND_SHIFT, left & (1 << SECOND_SHIFT) - 1)


def room_for_entries() -> LongRows:
    return np.empty((2, 3 * BATCH + 2), np.int64)


@inline
def children_by_tables(
    tables: Tables,
    nodes: LongRows,
    tiles: ShortRows,
    first_tile: int,
    first: int,
    last: int,
    around: IntRows,
    children: IntRows,
    start: int,
    entries: LongRows,
) -> int:
    """Add the children of up to `BATCH` nodes, after the `start` there are. Returns the new count.

    LEFT packs the bounds of the two views. OWN0 and OWN1 are the upper halves of the words that
    the move changed, one in each view; they go into a node's words here, when it is expanded.
    """
    views, made = len(tables.turned), start
    for number in range(first, last):
        node, row = nodes[np.uint64(number)], tiles[np.uint64(number)]
        made = list_moves(node, number, around, children, made)
        if node[LINK] != NO_MOVE:
            blank = np.uint64(node[BLANK])
            was = around[blank, np.uint64(node[LINK] ^ 1)]
            for view in range(views):
                turned = tables.turned[view]
                column = np.uint64(WORDS + tables.group_of[view, row[np.uint64(first_tile + was)]])
                cells = node[column] & SET_MASK ^ (1 << turned[np.uint64(was)] | 1 << turned[blank])
                node[column] = cells | node[OWN0 + view] << ORDER_SHIFT
    for view in range(views):
        turned, group_of = tables.turned[view], tables.group_of[view]
        for at in range(made - start):
            child = children[np.uint64(start + at)]
            number = child[LINK] >> 2
            node, cell = nodes[np.uint64(number)], child[BLANK]
            group = group_of[tiles[np.uint64(number), np.uint64(first_tile + cell)]]
            left, entered = turned[np.uint64(cell)], turned[np.uint64(node[BLANK])]
            entry, upper = _aim(tables, group, node[np.uint64(WORDS + group)], left, entered)
            entries[view, at], child[OWN0 + view], child[LEFT] = entry, upper, node[LEFT]
            prefetch(tables.bits, entry >> 6)
    for view in range(views):
        for at in range(made - start):
            child = children[np.uint64(start + at)]
            fell = _fell(tables, entries[view, at], child[OWN0 + view])
            child[OWN0 + view] -= fell << 17
            child[LEFT] += (1 - 2 * fell) << SECOND_SHIFT * view
    return made


@kernel
def locate(tables: Tables, tiles: Shorts, blank: int, around: IntRows, words: Longs) -> int:
    """Fill in every group's word for a board. `around` has the turned board's neighbours.

    Returns the sum over each view's groups, packed as LEFT is.
    """
    cells = len(tiles)
    cols = around[0, 1]
    first = second = 0
    for group in range(len(tables.groups)):
        about = tables.groups[group]
        turned, group_of = tables.turned[about[VIEW]], tables.group_of[about[VIEW]]
        mask = odd = 0
        for cell in range(cells):
            if group_of[tiles[cell]] == group:
                at, home = turned[cell], turned[tiles[cell]]
                mask |= 1 << at
                odd ^= (at // cols + at % cols + home // cols + home % cols) & 1
        order = 0
        for cell in range(cells):
            if group_of[tiles[cell]] == group:
                later_and_less = 0
                for other in range(cells):
                    if group_of[tiles[other]] == group and turned[other] > turned[cell]:
                        later_and_less += turned[tiles[other]] < turned[tiles[cell]]
                for factor in range(1, count_bits(mask >> turned[cell])):
                    later_and_less *= factor
                order += later_and_less
        shape = _shape(tables, group, mask, turned[blank])
        # Only the last two bits of the distance are known, so count down from a multiple of 4.
        start = 256 + 2 * _bit(tables, _entry(tables, group, shape, order)) + odd
        word = mask | order << ORDER_SHIFT | start << VALUE_SHIFT
        distance = 0
        while distance < 255 and (shape != about[HOME] or word >> ORDER_SHIFT & 0xFFFF):
            distance += 1
            for step in range(cells * 4):
                cell, to = step >> 2, around[step >> 2, step & 3]
                here = word & SET_MASK
                if to >= 0 and here >> cell & 1 and _shape(tables, group, here, to) == shape:
                    entry, upper = _aim(tables, group, word, cell, to)
                    if _fell(tables, entry, upper):
                        here ^= 1 << cell | 1 << to
                        word = here | upper - (1 << 17) << ORDER_SHIFT
                        shape = _shape(tables, group, here, cell)
                        break
        words[group] = mask | order << ORDER_SHIFT | distance << VALUE_SHIFT
        first += distance * (1 - about[VIEW])
        second += distance * about[VIEW]
    return first | second << SECOND_SHIFT
