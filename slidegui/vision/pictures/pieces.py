"""Cutting a board into its pieces, and telling each piece's picture from its frame."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from slidegui.puzzle.board import Size
from slidegui.vision.geometry import (
    Floats,
    Pixels,
    as_corners,
    homography,
    project,
    rectangle,
    rectify,
    side_lengths,
)
from slidegui.vision.pictures.grid import SIDES, WIDEST_GUTTER, Grid, tile_edges
from slidegui.vision.pictures.lines import Values, straight_edges, widened
from slidegui.vision.reading import Corners

CELL = 96  # pixels on a side of a cut cell
DEEPEST_FRAME = 17
# Brightness, then red against green, then blue against yellow: their errors are independent.
OPPONENTS = np.array([[0.3, 0.59, 0.11], [0.5, -0.5, 0], [-0.25, -0.25, 0.5]], np.float32).T


@dataclass(frozen=True)
class Pieces:
    size: Size
    lattice: Corners  # in the image; it runs down the middle of the gutters
    cells: Pixels  # [cell, y, x, colour], each with half of the gutter round it
    frame: tuple[int, int, int, int]  # pixels to leave out at the top, bottom, left and right
    gutter: tuple[float, float]  # across and down, as parts of a cell

    @property
    def faces(self) -> Pixels:
        top, bottom, left, right = self.frame
        return self.cells[:, top : CELL - bottom, left : CELL - right]

    @property
    def outlines(self) -> Floats:
        """The corners of each cell's face, in the image."""
        top, bottom, left, right = np.divide(self.frame, CELL)
        rows, cols = self.size
        origins = np.stack(np.divmod(np.arange(rows * cols), cols)[::-1], axis=1)[:, None]
        matrix = homography(rectangle(0, 0, cols, rows), self.lattice)
        return project(matrix, origins + rectangle(left, top, 1 - right, 1 - bottom))


def cut(pixels: Pixels, corners: Corners, size: Size) -> Pieces:
    """`corners` may be a little off: the cuts follow the edges that are really there."""
    lattice, gutter = snap(pixels, corners, size)
    cells = split(rectify(pixels, lattice, size.cols * CELL, size.rows * CELL), size)
    turned = cells.swapaxes(1, 2)
    depths = np.array([_frame_depth(s) for s in (cells, cells[:, ::-1], turned, turned[:, ::-1])])
    # Frames are much the same all round. What one side alone shows is part of the picture.
    depths = np.minimum(depths, np.sort(depths)[1] * 4 // 3 + 1)
    least = np.repeat(np.ceil(np.array(gutter[::-1]) * CELL / 2) + 1, 2)
    top, bottom, left, right = np.maximum(depths, least).astype(int).tolist()
    return Pieces(size, lattice, cells, (top, bottom, left, right), gutter)


def split(board: Pixels, size: Size) -> Pixels:
    grid = board.reshape(size.rows, len(board) // size.rows, size.cols, -1, 3)
    return grid.swapaxes(1, 2).reshape(size.cells, grid.shape[1], -1, 3)


def joined(cells: Pixels, size: Size) -> Pixels:
    grid = cells.reshape(size.rows, size.cols, *cells.shape[1:]).swapaxes(1, 2)
    return grid.reshape(size.rows * cells.shape[1], -1, 3)


def likely_sizes(pixels: Pixels, corners: Corners) -> list[Grid]:
    """The sizes whose lines are best seen within `corners`, best first."""
    side, margin = 400, 20
    upright, level = straight_edges(_with_margin(pixels, corners, (side, side), (margin, margin)))
    across, down = (
        {tiles: _line_votes(edges[margin:-margin], tiles, margin) for tiles in SIDES}
        for edges in (upright, level)
    )
    width, height = side_lengths(corners)
    grids = []
    for rows in SIDES:
        for cols in SIDES:
            oblong = abs(np.log((width + 1) * rows / ((height + 1) * cols)))
            votes = (across[cols] + down[rows] + 0.3 * (rows == cols) - 0.5 * oblong) * 8
            grids.append(Grid(corners, Size(rows, cols), float(votes)))
    return sorted(grids, key=lambda grid: -grid.evidence)


def _line_votes(edges: Values, tiles: int, margin: int) -> float:
    profile = widened(edges).mean(axis=0)
    inner = tile_edges(_fit(edges, tiles, margin)[None], tiles).ravel()[1:-1]
    chance = np.quantile(profile[2 * margin : -2 * margin], 0.75)
    return float((np.minimum(profile[inner] - chance, 0.6) - 0.2).sum() / 2)


def _with_margin(
    pixels: Pixels, corners: Corners, extent: tuple[int, int], margin: tuple[int, int]
) -> Pixels:
    (width, height), (x, y) = extent, margin
    outer = project(
        homography(rectangle(0, 0, width, height), corners),
        rectangle(-x, -y, width + x, height + y),
    )
    return rectify(pixels, outer, width + 2 * x, height + 2 * y)


def snap(pixels: Pixels, corners: Corners, size: Size) -> tuple[Corners, tuple[float, float]]:
    """The corners of a lattice that runs down the middle of every gutter, and their widths."""
    across, down = side_lengths(corners)
    # Enlarging would blur the edges.
    cell_x, cell_y = (int(np.clip(c, 32, CELL)) for c in (across / size.cols, down / size.rows))
    width, height, x, y = cell_x * size.cols, cell_y * size.rows, cell_x // 5, cell_y // 5
    upright, level = straight_edges(_with_margin(pixels, corners, (width, height), (x, y)))
    xs, gutter_x = _ends(upright[y:-y], size.cols, x)
    ys, gutter_y = _ends(level[x:-x], size.rows, y)
    lattice = [
        (xs[0, 0], ys[0, 0]),
        (xs[0, 1], ys[1, 0]),
        (xs[1, 1], ys[1, 1]),
        (xs[1, 0], ys[0, 1]),
    ]
    back = homography(rectangle(x, y, x + width, y + height), corners)
    return as_corners(project(back, lattice)), (gutter_x / cell_x, gutter_y / cell_y)


def _ends(edges: Values, tiles: int, margin: int) -> tuple[Floats, float]:
    """Where the outer lines are at their start and at their end, and the gutter."""

    def strength(part: Values, comb: Floats) -> float:
        return float(widened(part)[:, tile_edges(comb[None], tiles)].mean())

    whole = _fit(edges, tiles, margin)
    ends = np.array([whole[:2]] * 2)
    third = len(edges) // 3
    parts = edges[:third], edges[-third:]
    combs = [_fit(part, tiles, margin, whole[2]) for part in parts]
    # Corners that were placed by hand leave the lines leaning.
    gain = sum(strength(p, c) - strength(p, whole) for p, c in zip(parts, combs, strict=True))
    if gain > 0.15:
        ends = np.array([[1.25, -0.25], [-0.25, 1.25]]) @ np.array(combs)[:, :2]
    return ends + np.array([-whole[2], whole[2]]) / 2, float(whole[2])


def _fit(edges: Values, tiles: int, margin: int, gutter: float | None = None) -> Floats:
    """The comb that best fits `edges` with its ends within `margin` of where they are expected."""
    profile = edges.mean(axis=0)
    profile = profile + widened(profile)
    length = len(profile) - 1 - 2 * margin
    shifts = np.arange(1 - margin, margin)
    gutters = np.arange(int(WIDEST_GUTTER * length / tiles)) if gutter is None else [gutter]
    first, last, gaps = (each.ravel() for each in np.meshgrid(shifts, shifts, gutters))
    combs = np.stack([margin + first, margin + length + last, gaps, np.full(len(gaps), tiles)], 1)
    support = profile[tile_edges(combs, tiles)].mean(axis=(1, 2))
    support *= 1 + 0.07 * np.minimum(gaps, 3)  # with no gutter, each inner edge counted twice
    astray = (np.abs(first) + np.abs(last) + np.abs(first + last)) / margin
    if support.max() < 0.6:  # no lines are to be seen
        support[:] = -gaps
    return np.asarray(combs[np.argmax(support - 0.05 * astray)], dtype=np.float64)


def _frame_depth(cells: Pixels) -> int:
    """How far down from the top the tiles' shared border, bevel or shadow reaches."""
    strip: NDArray[np.int16] = cells[:, :36, 14:-14:2].astype(np.int16)
    steps = np.diff(strip, axis=1)
    # A frame is a step that many tiles have at the same depth, or a slope that most of them have.
    sharp = np.quantile(np.abs(steps).max(axis=3), 0.35, axis=2) + 1
    sharp /= np.median(sharp[:, 6:], axis=1, keepdims=True)
    shared = np.abs(np.median(np.median(steps, axis=2), axis=0)).max(axis=1)
    framed = (np.median(sharp, axis=0) > 1.7) | (np.quantile(sharp, 0.75, axis=0) > 3)
    framed |= shared > 1.5 + 2 * np.median(shared[12:])
    return int(np.flatnonzero(framed[:DEEPEST_FRAME]).max(initial=0)) + 1
