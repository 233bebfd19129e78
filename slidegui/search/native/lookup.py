"""Reading pattern tables that hold one bit an entry.

A move changes a group's distance by exactly 1, and d - 1 and d + 1 differ in bit 1, so that bit
says which it was (Clausecker and Reinefeld 2019). A search therefore carries a *word* for each
group: its cell set, its order and its distance. The first word is found by walking downhill.
"""

from typing import NamedTuple

import numpy as np

from slidegui.search.native.index import LOW_BITS, LOW_MASK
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
def _bit(tables: Tables, group: int, shape: int, order: int) -> int:
    about = tables.groups[np.uint64(group)]
    entry = about[BITS] + shape * about[STRIDE] + order
    return tables.bits[np.uint64(entry >> 6)] >> (entry & 63) & 1  # type: ignore[no-any-return]


@inline
def moved(tables: Tables, group: int, word: int, left: int, entered: int) -> int:
    """The group's word once one of its tiles has moved, in the turned board's cells."""
    about = tables.groups[np.uint64(group)]
    mask = word & SET_MASK
    slot_left = count_bits(mask & ((1 << left) - 1))
    mask ^= (1 << left) | (1 << entered)
    slot_entered = count_bits(mask & ((1 << entered) - 1))
    carry = (slot_left * about[TILES] + slot_entered) * about[ORDERS]
    order = tables.reorder[np.uint64(about[REORDER] + carry + (word >> ORDER_SHIFT & 0xFFFF))]
    value = (word >> VALUE_SHIFT) + 1
    value -= 2 * (_bit(tables, group, _shape(tables, group, mask, left), order) ^ value >> 1 & 1)
    return mask | np.int64(order) << ORDER_SHIFT | value << VALUE_SHIFT  # type: ignore[return-value]


@inline
def moved_in_view(
    tables: Tables, view: int, words: Longs, tile: int, left: int, to: int
) -> tuple[int, int]:
    """The new word for `tile`'s group after a move on the real board, and the change in bound."""
    group, turned = tables.group_of[view, np.uint64(tile)], tables.turned[view]
    old = words[np.uint64(group)]
    new = moved(tables, group, old, turned[np.uint64(left)], turned[np.uint64(to)])
    return new, (new >> VALUE_SHIFT) - (old >> VALUE_SHIFT)


@kernel
def locate(tables: Tables, tiles: Shorts, blank: int, around: IntRows, words: Longs) -> int:
    """Fill in every group's word for a board. `around` has the turned board's neighbours.

    Returns the bound: the sum over each view's groups, and the larger of the views.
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
        start = 256 + 2 * _bit(tables, group, shape, order) + odd
        word = mask | order << ORDER_SHIFT | start << VALUE_SHIFT
        distance = 0
        while distance < 255 and (shape != about[HOME] or word >> ORDER_SHIFT & 0xFFFF):
            distance += 1
            for step in range(cells * 4):
                cell, to = step >> 2, around[step >> 2, step & 3]
                here = word & SET_MASK
                if to >= 0 and here >> cell & 1 and _shape(tables, group, here, to) == shape:
                    lower = moved(tables, group, word, cell, to)
                    if lower >> VALUE_SHIFT < word >> VALUE_SHIFT:
                        word, shape = lower, _shape(tables, group, lower & SET_MASK, cell)
                        break
        words[group] = mask | order << ORDER_SHIFT | distance << VALUE_SHIFT
        first += distance * (1 - about[VIEW])
        second += distance * about[VIEW]
    return max(first, second)
