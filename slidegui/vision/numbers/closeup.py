"""Reading a board whose place is roughly known, from a straightened copy of it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from slidegui.puzzle.board import Size
from slidegui.vision.geometry import (
    Floats,
    Pixels,
    as_corners,
    project,
    rectangle,
    rectify,
    shrunk,
    side_lengths,
)
from slidegui.vision.numbers.cells import Cells, read_cells
from slidegui.vision.numbers.channels import brightness, hues, relief
from slidegui.vision.numbers.choice import best_of, doubted
from slidegui.vision.numbers.lattice import Grid, best_window, fitted, within
from slidegui.vision.numbers.marks import Check, Marks, find_marks, joined
from slidegui.vision.numbers.outline import CELL, onto_tiles
from slidegui.vision.numbers.verdict import Verdict, judge

_SMALL_AREA = 1_300_000
_CLOSEUP_AREA = 800_000
_TEXT_PIXELS = 28


class Scene:
    """An image, and a smaller copy that serves whenever it is sharp enough."""

    def __init__(self, pixels: Pixels, check: Check) -> None:
        self.pixels, self.check = pixels, check
        self.small = shrunk(pixels, _SMALL_AREA)
        check()

    def view(self, corners: Floats, width: int, height: int) -> Pixels:
        self.check()
        reduced = corners * self.small.shape[1::-1] / self.pixels.shape[1::-1]
        if side_lengths(reduced)[1] >= 0.8 * height:
            return rectify(self.small, reduced, width, height)
        return rectify(self.pixels, corners, width, height)


def read_given(scene: Scene, corners: Floats, sizes: list[Size]) -> Verdict:
    """The board that fills `corners`, in whichever of `sizes` suits it."""
    verdicts = []
    side = Size(3, 3) if len(sizes) > 1 else sizes[0]
    for marks in _looks(scene, Grid(corners, side), 0.15, square=len(sizes) == 1):
        for size in sizes:
            scene.check()
            across, down = size.cols / side.cols, size.rows / side.rows
            boxes, heights = marks.boxes * ([across, down] * 2), marks.heights * down
            cells = read_cells(marks._replace(boxes=boxes, heights=heights), size)
            if size == side or cells.numbered.sum() > 0.4 * size.cells:
                verdicts.append(_judged(scene, cells, Grid(corners, size), given=True))
        best = best_of(verdicts)
        if best.reading.sure:
            break
    if len(sizes) > 1 and best.likely and not best.reading.sure:
        return best_of([best, read_given(scene, corners, [best.reading.board.size])])
    return best


def read_found(scene: Scene, grid: Grid, sizes: list[Size], *, faint: bool) -> Verdict | None:
    """The board at `grid`, which is moved, grown or cut to fit the numbers in and around it.

    `faint` says that they were not found by their brightness, so a plain look may show none.
    """
    verdicts, before = [], 0.0
    for _ in range(4):
        if not _seen_from_the_front(grid):
            break
        better = None
        for marks in _looks(scene, grid, 1, square=True):
            cells = read_cells(marks, grid.size)
            verdict = _judged(scene, cells, grid, given=False)
            better = _refitted(cells, grid, sizes)
            if better is None and verdict.reading.sure:
                return _outlined(scene, verdict)
            verdicts.append(doubted(verdict))
            if faint and not verdict.likely:
                continue
            shrinks = better and better.size.cells < grid.size.cells  # perhaps for want of looking
            if (better and not shrinks) or verdict.crowded or verdict.share < 0.35:
                break
        if better is None or verdict.share < 0.35 or verdict.found < before - 0.5:
            break
        grid, before = better, verdict.found + (not verdict.likely)
    best = best_of(verdicts) if verdicts else None
    return _outlined(scene, best) if best and best.likely else best


def _judged(scene: Scene, cells: Cells, grid: Grid, *, given: bool) -> Verdict:
    rows, cols = grid.size
    hollows = np.ones(rows * cols)
    # Where a number is lost in glare, the gap is the bare cell whose colour is like no other.
    if 2 <= np.count_nonzero(~cells.numbered[1:-1, 1:-1]) <= 0.3 * rows * cols:
        view = scene.view(grid.corners, 8 * cols, 8 * rows).reshape(rows, 8, cols, 8, 3)
        colours = np.median(view, axis=(1, 3)).reshape(-1, 3)
        nearest = np.sort(np.linalg.norm(colours - colours[:, None], axis=2))[:, 1] + 4
        hollows = nearest / nearest.max()
    return judge(cells, grid, hollows, given=given)


def _outlined(scene: Scene, verdict: Verdict) -> Verdict:
    grid = Grid(np.array(verdict.reading.corners), verdict.reading.board.size)
    rows, cols = grid.size
    around = project(grid.to_image(), rectangle(-0.5, -0.5, cols + 0.5, rows + 0.5))
    corners = onto_tiles(grid, scene.view(around, CELL * (cols + 1), CELL * (rows + 1)))
    return verdict._replace(reading=replace(verdict.reading, corners=as_corners(corners)))


def _looks(scene: Scene, grid: Grid, margin: float, *, square: bool) -> Iterator[Marks]:
    """The marks on a grid, measured in cells: first the plain ones, then all that can be found."""
    rows, cols = grid.size
    width, height = side_lengths(grid.corners)
    aspect = np.clip((width / cols) / max(height / rows, 1e-9), 0.3, 3)
    edges = np.abs(np.roll(grid.corners, 1, axis=0) - grid.corners)
    if square and (edges.min(axis=1) > 0.05 * edges.max(axis=1)).any():
        aspect **= 0.3  # seen at an angle, where a square tile looks oblong
    span = np.array([cols, rows]) + 2 * margin
    native = np.clip(height / rows, 90 if square else 180, 270)
    wanted = _TEXT_PIXELS / grid.text_height if grid.text_height else native
    tall = min(max(wanted, 44), np.sqrt(_CLOSEUP_AREA / span.prod() / aspect))
    pixels = np.round(span * (tall * aspect, tall)).astype(int)
    around = project(grid.to_image(), rectangle(-margin, -margin, cols + margin, rows + margin))
    if not grid.text_height and not _seen_from_the_front(grid):
        around, span, margin = grid.corners, span - 2 * margin, 0
    view = scene.view(around, *pixels)
    across, down = span / pixels
    shortest = (0.5 * grid.text_height if grid.text_height else 0.04) * tall
    tallest = (min(1.05, 1.9 * grid.text_height) if grid.text_height else 1.05) * tall

    def marks_in(channels: list[Pixels]) -> Marks:
        marks = find_marks(channels, shortest, tallest, scene.check)
        boxes = marks.boxes * ([across, down] * 2) - margin
        return marks._replace(boxes=boxes, heights=marks.heights * down)

    plain = marks_in(brightness(view))
    yield plain
    reach = int(tall * min(0.4, grid.text_height or 1))
    others = marks_in([*hues(view), *relief(view, reach)])
    yield joined([plain, others])


def _seen_from_the_front(grid: Grid) -> bool:
    """Whether the grid and the ring around it are clockwise, and well short of the horizon."""
    rows, cols = grid.size
    to_image = grid.to_image()
    depths = np.array(rectangle(-1, -1, cols + 1, rows + 1)) @ to_image[2, :2] + to_image[2, 2]
    return bool(depths.min() > 0.15 * depths.max() and np.linalg.det(to_image) > 1)


def _refitted(cells: Cells, grid: Grid, sizes: list[Size]) -> Grid | None:
    """The grid that the numbers call for, if it is not this one."""
    rows, cols = np.nonzero(cells.numbered)
    if len(rows) < 5:
        return None
    places = np.column_stack([cols, rows]) - 1
    window = best_window(places, cells.odds[rows, cols].argmax(axis=1), sizes)
    inside = within(places, window)
    if inside.sum() < 5:
        return None
    to_image = grid.to_image()
    correction = fitted(np.add(places[inside], 0.5), cells.centres[rows, cols][inside])
    drift = np.abs(window.corners(correction) - window.corners(np.eye(3))).max()
    if window[1:] == (0, 0, grid.size) and drift < 0.2:
        return None
    return Grid(window.corners(to_image @ correction), window.size, cells.text_height)
