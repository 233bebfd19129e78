"""Beam search: level by level, keep only the best few states. Scoring is left to a subclass.

A node's PATH holds its moves since the last checkpoint, the latest in the lowest bits. Every
checkpoint keeps the PATH and ORIGIN of a whole level, so the way back needs no other old node.
"""

from abc import ABC, abstractmethod

import numpy as np

from slidegui.puzzle.board import MOVES, Board
from slidegui.search.limits import UNLIMITED
from slidegui.search.native.arrays import IntRows, LongRows, Longs
from slidegui.search.native.beam.selection import FAR, choose, empty_memory, grow, room_to_choose
from slidegui.search.native.nodes import (
    LEFT,
    LINK,
    MOVE_BITS,
    MOVE_MASK,
    ORIGIN,
    PATH,
    SCORE,
    Nodes,
    around_of,
    room_for_children,
    room_for_nodes,
)
from slidegui.search.native.threads import CORES
from slidegui.search.run import Run

_CHECKPOINT_EVERY = 63 // MOVE_BITS  # levels: as many moves as a PATH holds
_CHECK_EVERY = 20_000  # expansions
_NARROWEST = 150
_USUAL_PACE = 2e-7  # seconds an expansion, until it has been measured
_BYTES_BESIDE_ROWS = 250  # three children and a share of the smaller arrays, for a unit of width

_held: dict["Beam", int] = {}  # the states in each beam that is searching now


class Beam(ABC):
    """One search."""

    patience = 120  # levels without a better score before giving up
    spread = 0.0  # how strongly to favour the best state at each blank cell

    def __init__(self, run: Run, board: Board, root: Longs, first_tile: int, seed: int) -> None:
        self.run, self.root, self.first_tile = run, root, first_tile
        self.around, self._seed = around_of(board.size), seed
        self.hidden = np.zeros(len(board.tiles), np.int64)  # as `Choice` has it

    @abstractmethod
    def expand(self, nodes: Nodes, count: int, children: IntRows, slack: int) -> int:
        """Fill `children` from the first `count` nodes, and return how many there are.

        A child that cannot reach the goal in `slack` moves may be left out.
        """

    @abstractmethod
    def levels_between(self, left: int, until_left: int) -> float:
        """A guess at the levels needed to bring LEFT down so far."""

    def search(
        self, seconds: float, longest: int = UNLIMITED, until_left: int = 0
    ) -> tuple[str, bool]:
        """Moves to a state with at most `until_left` left, or else to the best state found.

        The width is set again and again, so that the search takes about `seconds`.
        """
        try:
            return self._search(seconds, longest, until_left)
        finally:
            _held.pop(self, None)

    def _search(self, seconds: float, longest: int, until_left: int) -> tuple[str, bool]:
        run, left = self.run, int(self.root[LEFT])
        since = run.seconds
        deadline = since + seconds

        def affordable(pace: float) -> int:
            levels = self.levels_between(left, until_left)
            return max(_NARROWEST, int((deadline - run.seconds) / levels / pace))

        fits = run.limits.memory_limit // CORES // (2 * self.root.nbytes + _BYTES_BESIDE_ROWS)
        widest = max(_NARROWEST, min(2 * affordable(_USUAL_PACE), fits))
        width, children = widest // 2, room_for_children(widest)
        nodes, spare = (room_for_nodes(widest, self.root, self.first_tile) for _ in range(2))
        nodes.rows[0] = self.root
        choice = room_to_choose(widest, self.hidden, self.spread)
        memory = empty_memory(widest, self._seed)
        checkpoints: list[LongRows] = []
        best, best_depth, best_score, arrived = (0, 0), 0, FAR, False
        count, depth, expanded, generated = 1, 0, 0, 0
        while count and not arrived and depth < min(longest, best_depth + self.patience):
            depth += 1
            made = self.expand(nodes, count, children, longest - depth)
            expanded, generated = expanded + count, generated + made
            if not made:
                break
            first, kept = choose(children[:made], width, until_left, choice)
            child = children[first].tolist()
            left = child[LEFT]
            arrived = left <= until_left
            if arrived or child[SCORE] < best_score:
                path, origin = nodes.rows[child[LINK] >> MOVE_BITS, PATH : ORIGIN + 1].tolist()
                best = (path << MOVE_BITS) | (child[LINK] & MOVE_MASK), origin
                best_depth, best_score = depth, child[SCORE]
            parents, count = count, grow(children, choice.chosen[:kept], nodes.rows, spare, memory)
            _held[self] = max(_held.get(self, 0), parents + count)
            nodes, spare = spare, nodes
            if depth % _CHECKPOINT_EVERY == 0:
                checkpoints.append(nodes.rows[:count, PATH : ORIGIN + 1].copy())
                nodes.rows[:count, ORIGIN] = np.arange(count)
            if expanded > min(_CHECK_EVERY, run.nodes_left):
                self._tally(expanded, generated, depth)
                run.check()
                if count > width // 2:  # the first, narrow levels say nothing about the pace
                    width = min(affordable(max(run.seconds - since, 1e-6) / expanded), widest)
                since, expanded, generated = run.seconds, 0, 0
        self._tally(expanded, generated, depth)
        return _moves(*best, best_depth, checkpoints), arrived

    def _tally(self, expanded: int, generated: int, depth: int) -> None:
        run = self.run
        with run.lock:
            stored = sum(held for beam, held in _held.copy().items() if beam.run is run)
            run.tally(expanded, generated, depth, stored)
            run.depth = max(run.depth, depth)


def _moves(path: int, origin: int, depth: int, checkpoints: list[LongRows]) -> str:
    letters = []
    for level in reversed(range(depth)):
        letters.append(MOVES[path & MOVE_MASK])
        path >>= MOVE_BITS
        if level and level % _CHECKPOINT_EVERY == 0:
            path, origin = checkpoints[level // _CHECKPOINT_EVERY - 1][origin].tolist()
    return "".join(reversed(letters))
