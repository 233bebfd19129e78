"""Beam search: level by level, keep only the best few states. Scoring is left to a subclass."""

from abc import ABC, abstractmethod

import numpy as np

from slidegui.puzzle.board import MOVES, Board
from slidegui.search.native.arrays import IntRows, Ints, LongRows, Longs, ShortRows
from slidegui.search.native.jit import kernel
from slidegui.search.native.nodes import (
    BLANK,
    LEFT,
    LINK,
    SCORE,
    SEARCHERS,
    around_of,
    room_for_children,
    spawn,
)
from slidegui.search.native.threads import CORES
from slidegui.search.run import Run

# PATH packs a node's moves since the last checkpoint, where its ancestor was number ORIGIN.
HASH, PATH, ORIGIN = range(SEARCHERS, SEARCHERS + 3)
_CHECKPOINT_EVERY = 31
_BINS = 1024
_MOST_NAMES = 640  # for a tile or a cell
_CHECK_EVERY = 20_000  # expansions
_NARROWEST = 150
_USUAL_PACE = 2e-7  # seconds an expansion, until it has been measured
_FAR = 1 << 60


class Beam(ABC):
    """One search."""

    patience = 120  # levels without a better score before giving up
    spread = 0.0  # how strongly to favour the best state at each blank cell

    def __init__(self, run: Run, board: Board, root: Longs, first_tile: int, seed: int) -> None:
        self.run, self.root, self.first_tile, self.around = (
            run,
            root,
            first_tile,
            around_of(board.size),
        )
        self.hidden = np.zeros(len(board.tiles), np.int64)  # score that a blank hides, in 2**-20
        self._keys = np.random.default_rng(seed).integers(-(2**63), 2**63 - 1, (2, _MOST_NAMES))

    @abstractmethod
    def expand(self, nodes: LongRows, tiles: ShortRows, children: IntRows, slack: int) -> int:
        """Fill `children` and return how many there are. `tiles` is `nodes`, as 16 bits each.

        A child that cannot reach the goal in `slack` moves may be left out.
        """

    @abstractmethod
    def levels_between(self, left: int, until_left: int) -> float:
        """A guess at the levels needed to bring LEFT down so far."""

    def search(self, seconds: float, longest: int = 2**30, until_left: int = 0) -> tuple[str, bool]:
        """Moves to a state with at most `until_left` left, or else to the best state found.

        The width is set again and again, so that the search takes about `seconds`.
        """
        run, left = self.run, int(self.root[LEFT])
        since = run.seconds
        deadline = since + seconds

        def affordable(pace: float) -> int:
            levels = self.levels_between(left, until_left)
            return max(_NARROWEST, int((deadline - run.seconds) / levels / pace))

        # Two rows, three children and a share of the smaller arrays, for each unit of width.
        fits = run.limits.memory_limit // CORES // (2 * self.root.nbytes + 250)
        widest = max(_NARROWEST, min(2 * affordable(_USUAL_PACE), fits))
        width, children = widest // 2, room_for_children(widest)
        levels = np.empty((2, widest, len(self.root)), np.int64)
        levels[0, 0] = self.root
        (nodes, tiles), spare = ((level, level.view(np.uint16)) for level in levels)
        seen = np.zeros(1 << (4 * widest + 1024).bit_length(), np.int32)
        scratch = np.empty(_BINS + len(children), np.int32)
        by_blank = np.empty(len(self.around), np.int64)
        checkpoints: list[LongRows] = []
        best, best_depth, best_score, arrived = (0, 0), 0, _FAR, False
        count, depth, expanded, generated = 1, 0, 0, 0
        while count and not arrived and depth < min(longest, best_depth + self.patience):
            depth += 1
            made = self.expand(nodes[:count], tiles, children, longest - depth)
            expanded, generated = expanded + count, generated + made
            if not made:
                break
            first, kept = choose(
                children[:made], width, self.hidden, self.spread, until_left, scratch, by_blank
            )
            _, left, _, _, link, score = children[first].tolist()
            arrived = left <= until_left
            if arrived or score < best_score:
                path, origin = nodes[link >> 2, PATH : ORIGIN + 1].tolist()
                best, best_depth, best_score = (path << 2 | link & 3, origin), depth, score
            chosen = scratch[_BINS : _BINS + kept]
            count = grow(children, chosen, nodes, *spare, self.first_tile, self._keys, seen)
            (nodes, tiles), spare = spare, (nodes, tiles)
            if depth % _CHECKPOINT_EVERY == 0:
                checkpoints.append(nodes[:count, PATH : ORIGIN + 1].copy())
                nodes[:count, ORIGIN] = np.arange(count)
            if expanded > min(_CHECK_EVERY, run.nodes_left):
                run.tally(expanded, generated, depth)
                run.check()
                if count > width // 2:  # the first, narrow levels say nothing about the pace
                    width = min(affordable(max(run.seconds - since, 1e-6) / expanded), widest)
                since, expanded, generated = run.seconds, 0, 0
        run.tally(expanded, generated, depth)
        return _moves(*best, best_depth, checkpoints), arrived


def _moves(path: int, origin: int, depth: int, checkpoints: list[LongRows]) -> str:
    letters = []
    for level in reversed(range(depth)):
        letters.append(MOVES[path & 3])
        path >>= 2
        if level and level % _CHECKPOINT_EVERY == 0:
            path, origin = checkpoints[level // _CHECKPOINT_EVERY - 1][origin].tolist()
    return "".join(reversed(letters))


@kernel
def choose(
    children: IntRows,
    width: int,
    hidden: Longs,
    spread: float,
    until_left: int,
    scratch: Ints,
    by_blank: Longs,
) -> tuple[int, int]:
    """List the best `width` children in `scratch`, after its histogram.

    Returns the very best, which is one that has arrived if any has, and the length of the list.
    """
    for cell in range(len(by_blank)):
        by_blank[cell] = _FAR
    lowest, highest, best = _FAR, 0, 0
    for at in range(len(children)):
        score, blank = children[at, SCORE], np.uint64(children[at, BLANK])
        by_blank[blank] = min(by_blank[blank], score)
        highest = max(highest, score)
        if children[at, LEFT] <= until_left:
            score -= _FAR
        if score < lowest:
            lowest, best = score, at
    if children[best, LEFT] <= until_left:
        return best, 0

    # Blanks that crowd together get trapped together, so each cell's best is pulled forward.
    floor = _FAR
    for cell in range(len(by_blank)):
        if by_blank[cell] < _FAR:
            bonus = lowest * hidden[cell] >> 20
            shift = bonus - int(spread * (by_blank[cell] + bonus - lowest))
            floor = min(floor, by_blank[cell] + shift)
            by_blank[cell] = shift
    scale = (_BINS << 24) // (highest - lowest + 1)
    for at in range(_BINS):
        scratch[at] = 0
    for at in range(len(children)):
        score = children[at, SCORE] + by_blank[np.uint64(children[at, BLANK])]
        scratch[_BINS + at] = rank = min((score - floor) * scale >> 24, _BINS - 1)
        scratch[np.uint64(rank)] += 1
    cut, room = 0, width
    while cut < _BINS and scratch[cut] <= room:
        room -= scratch[cut]
        cut += 1
    kept = 0
    for at in range(len(children)):
        rank = scratch[_BINS + at]
        scratch[np.uint64(_BINS + kept)] = at
        room -= rank == cut
        kept += (rank < cut) | ((rank == cut) & (room >= 0))
    return best, kept


@kernel
def grow(
    children: IntRows,
    chosen: Ints,
    parents: LongRows,
    nodes: LongRows,
    tiles: ShortRows,
    first_tile: int,
    keys: LongRows,
    seen: Ints,
) -> int:
    """Write out the chosen children as nodes, but for those met before. Returns how many."""
    count = 0
    for at in chosen:
        child = children[np.uint64(at)]
        parent, node, row = parents[np.uint64(child[LINK] >> 2)], nodes[count], tiles[count]
        tile = spawn(node, row[first_tile:], parent, child)
        was, now = np.uint64(parent[BLANK]), np.uint64(child[BLANK])
        node[PATH] = parent[PATH] << 2 | child[LINK] & 3
        node[HASH] = key = parent[HASH] + keys[0, tile] * (keys[1, was] - keys[1, now])
        slot, signature = np.uint64(key >> 36 & len(seen) - 1), np.int32(key >> 4)
        count += seen[slot] != signature
        seen[slot] = signature
    return count
