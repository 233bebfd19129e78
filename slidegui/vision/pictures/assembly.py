"""Putting the picture together from its edges alone."""

from collections.abc import Callable

import numpy as np

from slidegui.puzzle.board import Size
from slidegui.vision.geometry import Floats
from slidegui.vision.pictures.gap import likely_gaps
from slidegui.vision.pictures.layout import KEPT, Layout, Odds, Orders, improved

BEAM = 700


def assemble(seams: Floats, gaps: Floats, size: Size, check: Callable[[], object]) -> list[Layout]:
    """The best layouts that were found, with their nearest rivals."""
    layouts = []
    for gap in likely_gaps(gaps):
        odds = Odds.with_gap(size, gap, gaps[gap], seams, np.zeros((size.cells, size.cells)))
        found = []
        for start in range(4):
            check()
            found.append(_beam(odds.seams, odds.homes[gap], gap, size, start))
        layouts += improved(np.concatenate(found), odds, check)
    return layouts


def _beam(odds: Floats, homes: Floats, gap: int, size: Size, start: int) -> Orders:
    """Fills the homes line by line. `start` picks rows or columns, and one of two corners."""
    path = np.arange(size.cells).reshape(size)
    if start & 1:
        path, odds = path.T, odds[::-1]
    if start & 2:
        path, odds = path[::-1, ::-1], odds.swapaxes(1, 2)
    line = path.shape[1]
    along, across = odds.astype(np.float32)
    orders = np.empty((1, 0), np.intp)
    totals = np.zeros(1, np.float32)
    used = np.zeros((1, size.cells), np.float32)
    for step, home in enumerate(path.ravel()):
        offers = totals[:, None] + used
        offers[:, gap] += homes[home] - homes.mean()
        if step % line:
            offers += along[orders[:, -1]]
        if step >= line:
            offers += across[orders[:, -line]]
        width = min(BEAM, len(orders) * (size.cells - step))
        chosen = np.argpartition(-offers, width - 1, axis=None)[:width]
        parents, cells = np.divmod(chosen, size.cells)
        totals = offers[parents, cells]
        orders = np.column_stack([orders[parents], cells])
        used = used[parents]
        used[np.arange(width), cells] = -np.inf
    return orders[np.argsort(-totals)[:KEPT]][:, np.argsort(path.ravel())]
