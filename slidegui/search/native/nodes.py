"""How IDA* and the beams hold states: one row of 64-bit words each, worked on in batches.

A *child* is only a few numbers until it is chosen; then it gets a row of its own. Every pass over
a batch is a plain loop whose look-ups do not wait for each other.
"""

import numpy as np

from slidegui.puzzle.board import Board, Size, neighbours
from slidegui.search.native.arrays import IntRows, Ints, Longs, Shorts
from slidegui.search.native.intrinsics import copy_row
from slidegui.search.native.jit import inline

# Columns of both a node and a child. LEFT is 0 at the goal and only there. OWN0 and OWN1 belong
# to the heuristic. A child's LINK is its parent's number × 4 + its move; a node's is its move.
BLANK, LEFT, OWN0, OWN1, LINK = range(5)
SCORE = 5  # a child's last column
NO_MOVE = 4
# A node then has three columns for the search, its pattern words from WORDS on, and its tiles.
SEARCHERS = 5
WORDS = 8


def by_home(board: Board, goal: Board) -> Shorts:
    """The board with each tile named by its home cell."""
    homes = goal.places()
    return np.array([homes[tile] for tile in board.tiles], np.uint16)


def around_of(size: Size) -> IntRows:
    return np.array(neighbours(size), np.int32)


def root_row(tiles: Shorts, blank: int, words: Longs, spare: int = 0) -> tuple[Longs, int]:
    """With where its tiles start when it is read 16 bits at a time. `spare` such cells follow."""
    first_tile = 4 * (WORDS + len(words))
    row = np.zeros(-(-(first_tile + len(tiles) + spare) // 4), np.int64)
    row[BLANK], row[LINK] = blank, NO_MOVE
    row[WORDS : WORDS + len(words)] = words
    row.view(np.uint16)[first_tile : first_tile + len(tiles)] = tiles
    return row, first_tile


def room_for_children(nodes: int) -> IntRows:
    return np.empty((3 * nodes + 2, SCORE + 1), np.int32)


@inline
def list_moves(node: Longs, number: int, around: IntRows, children: IntRows, made: int) -> int:
    """Add a child for each move but the one that goes back. Returns the new count."""
    for move in range(4):
        child = children[np.uint64(made)]
        child[BLANK] = cell = around[np.uint64(node[BLANK]), move]
        child[LINK] = number << 2 | move
        made += (cell >= 0) & (move != node[LINK] ^ 1)
    return made


@inline
def spawn(node: Longs, tiles: Shorts, parent: Longs, child: Ints) -> int:
    """Write out `child` as `node`, whose tiles are `tiles`. Returns the tile that moved."""
    copy_row(node, parent)
    was, now = np.uint64(parent[BLANK]), np.uint64(child[BLANK])
    tile = tiles[now]
    tiles[now], tiles[was] = tiles[was], tile
    for column in range(LINK):
        node[column] = child[column]
    node[LINK] = child[LINK] & 3
    return tile  # type: ignore[no-any-return]
