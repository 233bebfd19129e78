"""Choosing among layouts, and saying how far the choice can be trusted."""

from dataclasses import dataclass

import numpy as np

from slidegui.puzzle.parity import fixing_swap
from slidegui.vision.geometry import Floats
from slidegui.vision.pictures.layout import Layout
from slidegui.vision.pictures.pieces import Pieces
from slidegui.vision.reading import Corners, Reading

SOLVABLE = 4.0  # log odds: a real puzzle almost always is
CLOSE = 3.0  # log odds within which a rival layout casts doubt
SAME = 4.0  # grey levels


@dataclass(frozen=True)
class Verdict:
    pieces: Pieces
    ranked: list[Layout]  # best first, with solvability counted

    @classmethod
    def among(cls, layouts: list[Layout], pieces: Pieces) -> "Verdict":
        leaders = sorted(layouts, reverse=True)[:200]
        scored = (
            each._replace(odds=each.odds + SOLVABLE * each.solvable(pieces.size))
            for each in leaders
        )
        return cls(pieces, sorted(scored, reverse=True))

    @property
    def best(self) -> Layout:
        return self.ranked[0]

    @property
    def lead(self) -> float:
        return self.best.odds - self.ranked[1].odds

    def _contested(self) -> set[int]:
        """The cells about which some close rival disagrees."""
        cells: set[int] = set()
        for rival in self.ranked[1:]:
            if rival.odds > self.best.odds - CLOSE:
                cells |= self._differences(rival)
                if rival.gap != self.best.gap:
                    cells |= {rival.gap, self.best.gap}
        return cells

    def reading(self, corners: Corners, poor: set[int], convincing: bool) -> Reading:
        size = self.pieces.size
        board, goal = self.best.boards(size)
        swap, doubtful = None, poor | self._contested()
        if not self.best.solvable(size):
            swaps = (self._differences(each) for each in self.ranked if each.gap == board.blank)
            pairs = (sorted(each) for each in swaps if len(each) == 2 and board.blank not in each)
            first, second = next(pairs, fixing_swap(board, goal))
            swap, doubtful = (first, second), doubtful | {first, second}
        groups = _alike(self.pieces, board.blank)
        return Reading(
            "picture",
            board,
            goal,
            corners,
            sure=convincing and not doubtful,
            doubtful=tuple(sorted(doubtful)),
            alike=tuple(sorted(tuple(sorted(board.tiles[cell] for cell in g)) for g in groups)),
            likeliest_swap=swap,
        )

    def _differences(self, rival: Layout) -> set[int]:
        return {a for a, b in zip(self.best.cells, rival.cells, strict=True) if a != b}


def _alike(pieces: Pieces, gap: int) -> list[list[int]]:
    """Groups of cells in which no patch of one differs visibly from the same patch of another."""
    count, height, width, _ = pieces.faces.shape
    faces = pieces.faces[:, 2 : 2 + (height - 4) // 8 * 8, 2 : 2 + (width - 4) // 8 * 8]
    patches: Floats = faces.reshape(count, faces.shape[1] // 8, 8, -1, 8, 3).mean(axis=(2, 4))
    same = np.abs(patches[:, None] - patches).max(axis=(2, 3, 4)) <= SAME
    groups: list[list[int]] = []
    for cell in range(count):
        if cell != gap:
            group = next((group for group in groups if same[cell, group].all()), None)
            if group:
                group.append(cell)
            else:
                groups.append([cell])
    return [group for group in groups if len(group) > 1]
