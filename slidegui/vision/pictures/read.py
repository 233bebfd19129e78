"""From an image to the reading of a picture board."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from slidegui.puzzle.board import Size
from slidegui.vision.geometry import Pixels, rectify, shrunk, side_lengths
from slidegui.vision.pictures.gap import has_clear_gap
from slidegui.vision.pictures.grid import Grid, find_grids
from slidegui.vision.pictures.identify import Attempt, identify
from slidegui.vision.pictures.layout import Layout
from slidegui.vision.pictures.pieces import Pieces, cut, joined, split
from slidegui.vision.pictures.snapping import likely_sizes
from slidegui.vision.reading import Corners, Reading

FAINT_GRID = 2.0
CLEAR_GRID = 10.0
AS_GOOD = 0.15  # a difference in fit that means little
MOST_PIECES = 64
LARGEST_PICTURE = 1200  # pixels on a side


def read_picture(
    pixels: Pixels,
    finished: Pixels | None,
    size: Size | None,
    corners: Corners | None,
    check: Callable[[], object],
) -> Reading | None:
    """None when no board is seen. With both `size` and `corners` there is always a guess."""
    if size and size.cells > MOST_PIECES:
        return _as_it_lies(pixels, corners, size) if corners else None
    if finished is not None:
        finished = shrunk(finished, 1_500_000)
    if corners and size:
        grids = [Grid(corners, size, CLEAR_GRID)]
    else:
        grids = likely_sizes(pixels, corners) if corners else find_grids(pixels, size, check)
        floor = max(FAINT_GRID, 0.85 * grids[0].evidence - 3) if grids else 0
        grids = [grid for grid in grids if grid.evidence >= floor]

    def widest(attempt: Attempt, grid: Grid) -> Reading:
        """The lower rows of a nearly solved board make a good picture too."""
        for wider in grids:
            # A strip of the board's frame joins up too, but it lacks the lines between tiles.
            if wider.evidence > 0.95 * grid.evidence and _extends(wider, grid):
                check()
                pieces = cut(pixels, wider.corners, wider.size)
                if not _has_backdrop(_plain_rims(pieces)):
                    whole = identify(pieces, wider.corners, finished, check)
                    if whole.fit > attempt.fit - AS_GOOD:
                        return widest(whole, wider)
        return attempt.reading

    best, best_score, most_cells = None, -np.inf, 0
    for grid in grids[:3]:
        check()
        pieces = cut(pixels, grid.corners, grid.size)
        plain = _plain_rims(pieces)
        expected = corners is not None or finished is not None
        clear, has_gap = grid.evidence > CLEAR_GRID, has_clear_gap(pieces)
        if (plain.mean() > 0.7 and not corners) or not (expected or clear or has_gap):
            continue  # a keypad, a table or a chessboard, or a few lines in a photo
        reading, fit = attempt = identify(pieces, grid.corners, finished, check)
        most_cells = max(most_cells, grid.size.cells)
        if reading.sure and grid.size.cells == most_cells:
            return widest(attempt, grid)
        score = np.log(grid.evidence) + fit / 2 - 0.5 * _has_backdrop(plain)
        joins = fit > 0 and (finished is not None or 4 * len(reading.doubtful) <= grid.size.cells)
        if score > best_score and (corners or joins or (clear and (has_gap or expected))):
            best, best_score = replace(reading, sure=False), score
    return best


def solved_picture(pixels: Pixels, reading: Reading) -> Pixels:
    """The pieces in `pixels`, each at its home in the reading's goal."""
    rows, cols = size = reading.board.size
    width, height = side_lengths(reading.corners)
    scale = min(1, LARGEST_PICTURE / max(width, height, 1))
    cell_x, cell_y = max(round(width * scale / cols), 1), max(round(height * scale / rows), 1)
    faces = cut(pixels, reading.corners, size).outlines
    places = reading.board.places()
    cells = [rectify(pixels, faces[places[tile]], cell_x, cell_y) for tile in reading.goal.tiles]
    return joined(np.stack(cells), size)


def _as_it_lies(pixels: Pixels, corners: Corners, size: Size) -> Reading:
    """Too many pieces to place: the user gets them as they are, to arrange."""
    cells = tuple(range(size.cells))
    spreads = split(rectify(pixels, corners, 12 * size.cols, 12 * size.rows), size).std(axis=(1, 2))
    board, goal = Layout(0, cells, int(spreads.sum(axis=1).argmin())).boards(size)
    return Reading("picture", board, goal, corners, sure=False, doubtful=cells)


def _extends(wider: Grid, grid: Grid) -> bool:
    """Whether it has the same cells and more."""
    cell = np.subtract(grid.corners[2], grid.corners[0]) / grid.size[::-1]
    before, after = np.subtract(wider.corners, grid.corners)[::2] / cell * [[-1], [1]]
    added = np.subtract(wider.size, grid.size)[::-1]
    aligned = np.abs(before + after - added).max() < 0.3 and min(*before, *after) > -0.3
    return bool(aligned) and wider.size.cells > grid.size.cells


def _has_backdrop(plain: NDArray[np.bool_]) -> bool:
    """Whether a whole side is plain, as it is when a grid runs off the board."""
    return any(line.all() for line in (plain[0], plain[-1], plain[:, 0], plain[:, -1]))


def _plain_rims(pieces: Pieces) -> NDArray[np.bool_]:
    """For each [row, column], whether nothing in the cell runs out to its edges."""
    faces = pieces.faces[:, 2:-2, 2:-2]
    rims = np.concatenate([faces[:, 0], faces[:, -1], faces[:, :, 0], faces[:, :, -1]], axis=1)
    low, high = np.quantile(rims, [0.05, 0.95], axis=1)
    return np.reshape((high - low).max(axis=1) < 8, pieces.size)
