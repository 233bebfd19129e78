"""A beam ranked by the pattern tables, for boards that have them.

a child's SCORE:   | the sum of both views' bounds | noise: 6 bits |
"""

import numpy as np

from slidegui.puzzle.board import Board
from slidegui.search.native.arrays import IntRows, LongRows
from slidegui.search.native.beam.levels import Beam
from slidegui.search.native.jit import kernel
from slidegui.search.native.nodes import (
    HASH,
    LEFT,
    LINK,
    MOVE_BITS,
    MOVE_MASK,
    SCORE,
    Nodes,
    by_home,
    list_moves,
    root_row,
)
from slidegui.search.native.pdb.lookup import (
    BATCH,
    VIEW_BITS,
    VIEW_MASK,
    Tables,
    children_by_tables,
    room_for_entries,
)
from slidegui.search.native.pdb.patterns import Patterns
from slidegui.search.run import Run

_NOISE_BITS = 6
_NOISE_MASK = (1 << _NOISE_BITS) - 1
_NOISE_FROM = 20  # the bit of the parent's hash where the first move's noise starts
_USUAL_DETOURS = 6  # moves beyond the tables' bound


class PatternBeam(Beam):
    def __init__(self, run: Run, board: Board, goal: Board, patterns: Patterns, seed: int) -> None:
        tiles = by_home(board, goal)
        words, left, _ = patterns.locate(tiles, board.blank)
        root, first_tile = root_row(tiles, board.blank, words)
        root[LEFT] = left
        super().__init__(run, board, root, first_tile, seed)
        self._tables, self._entries = patterns.tables, room_for_entries()

    def levels_between(self, left: int, until_left: int) -> float:
        return max(left >> VIEW_BITS, left & VIEW_MASK) + _USUAL_DETOURS

    def expand(self, nodes: Nodes, count: int, children: IntRows, slack: int) -> int:
        return expand_by_tables(nodes, count, children, self._entries, self.around, self._tables)


@kernel
def expand_by_tables(
    nodes: Nodes, count: int, children: IntRows, entries: LongRows, around: IntRows, tables: Tables
) -> int:
    made = 0
    for first in range(0, count, BATCH):
        start, last = made, min(first + BATCH, count)
        for number in range(first, last):
            made = list_moves(nodes.rows[np.uint64(number)], number, around, children, made)
        children_by_tables(tables, nodes, first, last, around, children[start:made], entries)
        for at in range(start, made):
            child = children[np.uint64(at)]
            both = (child[LEFT] >> VIEW_BITS) + (child[LEFT] & VIEW_MASK)
            # Scores tie often; bits of the hash settle them without favouring a family.
            key = nodes.rows[np.uint64(child[LINK] >> MOVE_BITS), HASH]
            noise = key >> (_NOISE_FROM + _NOISE_BITS * (child[LINK] & MOVE_MASK))
            child[SCORE] = (both << _NOISE_BITS) | (noise & _NOISE_MASK)
    return made
