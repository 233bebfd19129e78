"""A beam ranked by the pattern tables, for boards that have them."""

import numpy as np

from slidegui.search.native.arrays import IntRows, LongRows, ShortRows
from slidegui.search.native.beam import levels
from slidegui.search.native.beam.levels import HASH
from slidegui.search.native.jit import kernel
from slidegui.search.native.nodes import LEFT, LINK, SCORE, by_home, root_row
from slidegui.search.native.pdb.lookup import (
    BATCH,
    SECOND_SHIFT,
    Tables,
    children_by_tables,
    room_for_entries,
)
from slidegui.search.native.pdb.patterns import Patterns
from slidegui.search.run import Run


class PatternBeam(levels.Beam):
    def __init__(self, run: Run, patterns: Patterns, seed: int) -> None:
        board = run.problem.board
        tiles = by_home(board, run.problem.goal.board)
        words, left, _ = patterns.locate(tiles, board.blank)
        root, first_tile = root_row(tiles, board.blank, words)
        root[LEFT] = left
        super().__init__(run, board, root, first_tile, seed)
        self._tables, self._entries = patterns.tables, room_for_entries()

    def levels_between(self, left: int, until_left: int) -> float:
        return max(divmod(left, 1 << SECOND_SHIFT)) + 6

    def expand(self, nodes: LongRows, tiles: ShortRows, children: IntRows, slack: int) -> int:
        return expand_by_tables(
            nodes, tiles, self.first_tile, children, self._entries, self.around, self._tables
        )


@kernel
def expand_by_tables(
    nodes: LongRows,
    tiles: ShortRows,
    first_tile: int,
    children: IntRows,
    entries: LongRows,
    around: IntRows,
    tables: Tables,
) -> int:
    made = 0
    for first in range(0, len(nodes), BATCH):
        start, last = made, min(first + BATCH, len(nodes))
        made = children_by_tables(
            tables, nodes, tiles, first_tile, first, last, around, children, made, entries
        )
        for at in range(start, made):
            child = children[np.uint64(at)]
            both = (child[LEFT] >> SECOND_SHIFT) + (child[LEFT] & (1 << SECOND_SHIFT) - 1)
            # Scores tie often; bits of the hash settle them without favouring a family.
            noise = nodes[np.uint64(child[LINK] >> 2), HASH] >> 20 + 6 * (child[LINK] & 3) & 63
            child[SCORE] = both * 64 + noise
    return made
