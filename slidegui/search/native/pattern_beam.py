"""A beam ranked by the pattern tables, for boards that have them."""

import numpy as np

from slidegui.search.native import beam
from slidegui.search.native.beam import BLANK, HASH, LEFT, OWN0, OWN1, PATH, SCORE, SLOT, adopt
from slidegui.search.native.jit import IntRows, Ints, LongRows, ShortRows, kernel
from slidegui.search.native.lookup import Tables, moved_in_view
from slidegui.search.native.tables import Patterns
from slidegui.search.run import Run


class PatternBeam(beam.Beam):
    """LEFT packs the two views' bounds; OWN0 and OWN1 are the words its last move changed."""

    def __init__(self, run: Run, patterns: Patterns, width: int, seed: int) -> None:
        super().__init__(run, run.request.board, run.request.goal, width, seed)
        self._tables = patterns.tables
        words, (first, second) = patterns.words(self.tiles[0], self.board.blank)
        self.words = np.empty((width, len(words)), np.int64)
        self.words[0] = words
        self.nodes[0, LEFT] = first | second << 16

    def expand(self, count: int, last: int, slack: int) -> int:
        return expand_by_tables(
            self.nodes, count, last, slack, self.children, self.tiles, self.around, self.keys,
            self.seen, self.words, self._tables,
        )  # fmt: skip


@kernel
def expand_by_tables(
    nodes: LongRows,
    count: int,
    last: int,
    slack: int,
    children: LongRows,
    tiles: ShortRows,
    around: IntRows,
    keys: LongRows,
    seen: Ints,
    all_words: LongRows,
    tables: Tables,
) -> int:
    mirrored = len(tables.turned) > 1
    made = 0
    for at in range(count):
        node = nodes[at]
        row, words = tiles[np.uint64(node[SLOT])], all_words[np.uint64(node[SLOT])]
        blank, undo = node[BLANK], (node[PATH] & 3 ^ 1) if last >= 0 else -1
        if undo >= 0:
            tile = row[np.uint64(around[blank, undo])]
            words[tables.group_of[0, tile]] = node[OWN0]
            if mirrored:
                words[tables.group_of[1, tile]] = node[OWN1]
        for move in range(4):
            cell = around[np.uint64(blank), move]
            if cell < 0 or move == undo:
                continue
            child, tile = children[np.uint64(made)], row[np.uint64(cell)]
            new = adopt(child, node, move, cell, tile, keys, seen)
            child[OWN0], change = moved_in_view(tables, 0, words, tile, cell, blank)
            first, second = (node[LEFT] & 0xFFFF) + change, 0
            if mirrored:
                child[OWN1], change = moved_in_view(tables, 1, words, tile, cell, blank)
                second = (node[LEFT] >> 16) + change
            child[LEFT] = first | second << 16
            # Scores tie often; bits of the hash settle them without favouring a family.
            child[SCORE] = (first + second) * 64 + (child[HASH] >> 20 & 63)
            made += new & (max(first, second) <= slack)
    return made
