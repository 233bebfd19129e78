"""Beam search: level by level, keep only the best few states. Scoring is left to a subclass."""

from abc import ABC, abstractmethod

import numpy as np

from slidegui.puzzle.board import MOVES, Board, neighbours
from slidegui.search.native.jit import IntRows, Ints, LongRows, Longs, ShortRows, inline, kernel
from slidegui.search.native.tables import by_home
from slidegui.search.run import Run

# Columns of a node. SLOT is its row of `tiles`. PATH packs its moves since the last checkpoint,
# where its ancestor was number ORIGIN. LEFT is 0 at the goal; the last two are the scorer's own.
SLOT, BLANK, SCORE, HASH, PATH, ORIGIN, LEFT, OWN0, OWN1 = range(9)
_CHECKPOINT_EVERY = 31
_BINS = 2048
_CHECK_EVERY = 20_000  # expansions
_FAR = 1 << 60


class Beam(ABC):
    """One search from `board` to `goal`."""

    patience = 150  # levels without a better score before giving up
    spread = 0.0  # how strongly to favour the best state at each blank cell

    def __init__(self, run: Run, board: Board, goal: Board, width: int, seed: int) -> None:
        self.run, self.board, self.goal, self.width = run, board, goal, width
        cells = len(board.tiles)
        self.around = np.array(neighbours(board.size), np.int32)
        self.tiles = np.empty((width, cells), np.uint16)
        self.tiles[0] = by_home(board, goal)
        self.words = np.empty((width, 0), np.int64)  # more state for each slot, if needed
        self.hidden = np.zeros(cells, np.int64)  # in 2**-20: the share of score a blank there hides
        self.nodes = np.empty((width, OWN1 + 1), np.int64)
        self.nodes[0] = 0
        self.nodes[0, BLANK] = board.blank
        self.children = np.empty((3 * width + 2, OWN1 + 1), np.int64)
        self.keys = np.random.default_rng(seed).integers(-(2**63), 2**63 - 1, (2, cells))
        self.seen = np.zeros(1 << (16 * width + 1024).bit_length(), np.int32)

    @abstractmethod
    def expand(self, count: int, last: int, slack: int) -> int:
        """Fill `children` from the first `count` nodes, and return how many there are.

        `last` is -1 at the root and else 3: the mask for a node's last move. A child whose lower
        bound is above `slack` is left out.
        """

    def search(self, longest: int, until_left: int = 0) -> tuple[str, bool]:
        """Moves to a state with at most `until_left` left, or else to the best state found."""
        checkpoints: list[LongRows] = []
        scratch = np.zeros(_BINS + 2 * self.width, np.int32)
        by_blank, best_now = np.zeros(len(self.around), np.int64), np.zeros(OWN1 + 1, np.int64)
        best, best_depth, best_score = best_now.copy(), 0, _FAR
        count, depth, expanded, generated = 1, 0, 0, 0
        while count and depth - best_depth < self.patience:
            depth += 1
            made = self.expand(count, 3 if depth > 1 else -1, longest - depth)
            expanded, generated = expanded + count, generated + made
            count = select(
                self.children, made, self.nodes, self.tiles, self.words, self.around, self.hidden,
                self.spread, until_left, scratch, by_blank, best_now,
            )  # fmt: skip
            arrived = count > 0 and best_now[LEFT] <= until_left
            if arrived or (count and best_now[SCORE] < best_score):
                best, best_depth, best_score = best_now.copy(), depth, best_now[SCORE]
            if arrived:
                break
            if depth % _CHECKPOINT_EVERY == 0:
                checkpoints.append(self.nodes[:count, [PATH, ORIGIN]])
                self.nodes[:count, ORIGIN] = np.arange(count)
            if expanded + 100 * _CHECKPOINT_EVERY > min(_CHECK_EVERY, self.run.nodes_left):
                self.run.tally(expanded, generated, depth)
                expanded = generated = 0
                self.run.check()
        self.run.tally(expanded, generated, depth)
        return _moves(best, best_depth, checkpoints), best_depth > 0 and best[LEFT] <= until_left


def _moves(node: Longs, depth: int, checkpoints: list[LongRows]) -> str:
    path, origin = node[[PATH, ORIGIN]].tolist()
    letters = []
    for level in reversed(range(depth)):
        letters.append(MOVES[path & 3])
        path >>= 2
        if level and level % _CHECKPOINT_EVERY == 0:
            path, origin = checkpoints[level // _CHECKPOINT_EVERY - 1][origin].tolist()
    return "".join(reversed(letters))


@inline
def adopt(
    child: Longs, node: Longs, move: int, cell: int, tile: int, keys: LongRows, seen: Ints
) -> bool:
    """Fill in what every child has. False if its state was met before."""
    key = node[HASH] + keys[0, tile] * (keys[1, np.uint64(node[BLANK])] - keys[1, np.uint64(cell)])
    child[SLOT], child[BLANK], child[HASH] = node[SLOT], cell, key
    child[PATH], child[ORIGIN] = node[PATH] << 2 | move, node[ORIGIN]
    at, signature = np.uint64(key >> 36 & len(seen) - 1), np.int32(key >> 4)
    new = seen[at] != signature
    seen[at] = signature
    return new  # type: ignore[no-any-return]


@kernel
def select(
    children: LongRows,
    made: int,
    nodes: LongRows,
    tiles: ShortRows,
    words: LongRows,
    around: IntRows,
    hidden: Longs,
    spread: float,
    until_left: int,
    scratch: Ints,
    by_blank: Longs,
    best: Longs,
) -> int:
    """Make the best children the new nodes, cutting by histogram. Returns how many were kept."""
    width = len(nodes)
    for at in range(len(by_blank)):
        by_blank[at] = _FAR
    lowest, highest, chosen = _FAR, 0, 0
    for at in range(made):
        score, blank = children[at, SCORE], np.uint64(children[at, BLANK])
        by_blank[blank] = min(by_blank[blank], score)
        highest = max(highest, score)
        if children[at, LEFT] <= until_left:
            score -= _FAR
        if score < lowest:
            lowest, chosen = score, at
    for column in range(len(best)):
        best[column] = children[chosen, column]
    if made == 0 or best[LEFT] <= until_left:
        return min(made, 1)

    # Blanks that crowd together get trapped together, so each cell's best is pulled forward.
    floor = _FAR
    for cell in range(len(by_blank)):
        if by_blank[cell] < _FAR:
            bonus = lowest * hidden[cell] >> 20
            shift = bonus - int(spread * (by_blank[cell] + bonus - lowest))
            floor = min(floor, by_blank[cell] + shift)
            by_blank[cell] = shift
    scale = (_BINS << 24) // (2 * (highest - lowest) + 1)
    for at in range(_BINS + width):
        scratch[at] = 0
    for at in range(made):
        score = children[at, SCORE] + by_blank[np.uint64(children[at, BLANK])]
        scratch[np.uint64(min((score - floor) * scale >> 24, _BINS - 1))] += 1
    cut, room = 0, width
    while cut < _BINS and scratch[cut] <= room:
        room -= scratch[cut]
        cut += 1

    count = 0
    for at in range(made):
        child = children[at]
        score = child[SCORE] + by_blank[np.uint64(child[BLANK])]
        rank = min((score - floor) * scale >> 24, _BINS - 1)
        if rank < cut or (rank == cut and room > 0):
            room -= rank == cut
            for column in range(OWN1 + 1):
                nodes[np.uint64(count), column] = child[column]
            scratch[np.uint64(_BINS + child[SLOT])] = 1
            count += 1

    # A node's last child takes over its slot; only its other children need a copy.
    free = _BINS + width
    for slot in range(width):
        scratch[np.uint64(free)] = slot
        free += 1 - scratch[_BINS + slot]
    free = _BINS + width
    for at in range(count):
        node = nodes[at]
        slot = node[SLOT]
        if at + 1 < count and nodes[at + 1, SLOT] == slot:
            parent, slot = np.uint64(slot), scratch[np.uint64(free)]
            free += 1
            node[SLOT] = slot
            for cell in range(tiles.shape[1]):
                tiles[np.uint64(slot), cell] = tiles[parent, cell]
            for group in range(words.shape[1]):
                words[np.uint64(slot), group] = words[parent, group]
        row, now = tiles[np.uint64(slot)], np.uint64(node[BLANK])
        was = np.uint64(around[now, node[PATH] & 3 ^ 1])
        row[was], row[now] = row[now], row[was]
    return count
