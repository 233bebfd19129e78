"""Looking over a whole image for a numbered board, in the cheap ways first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from slidegui.puzzle.board import Size
from slidegui.vision.geometry import (
    Floats,
    Pixels,
    grey,
    homography,
    project,
    rectangle,
    rectify,
    resize,
    shrunk,
)
from slidegui.vision.numbers.channels import brightness, hues, relief
from slidegui.vision.numbers.choice import best_of
from slidegui.vision.numbers.closeup import Scene, read_found
from slidegui.vision.numbers.lattice import Grid, find_grids
from slidegui.vision.numbers.marks import find_marks
from slidegui.vision.numbers.verdict import Verdict

_COARSE_AREA = 400_000
_FINE_AREA = 4_200_000
_TURNS = (35, -35, 90, -90, 180)  # degrees; the classifier copes with what is left over


class View(NamedTuple):
    channels: list[Pixels]
    corners: Floats  # of the channels, in the image
    tallest: float  # text to expect
    faint: bool = False  # it is for digits that do not stand out by their brightness


def search(scene: Scene, sizes: list[Size]) -> Iterator[Verdict | None]:
    """The best board so far, after each way of looking. The caller stops when it is content."""
    best: Verdict | None = None
    tried: list[Grid] = []
    verdicts: list[Verdict] = []

    def nearly_read() -> bool:
        return bool(best and best.likely and best.share > 0.85 and not best.partial)

    for channels, corners, tallest, faint in _views(scene, nearly_read):
        if not channels:
            continue
        height, width = channels[0].shape
        to_image = homography(rectangle(0, 0, width, height), corners)
        grids = find_grids(find_marks(channels, 0, tallest, scene.check), sizes, scene.check)
        spent = len(tried)
        for promise, grid in grids:
            grid = grid._replace(corners=project(to_image, grid.corners))
            rival = (
                best.promise * (0.7 if best.reading.sure else 0.3) if best and best.likely else 0
            )
            # The more false trails an image has held, the better the next must look.
            if promise < max(rival, 0.3 * grids[0][0], 0.15 + 0.12 * len(tried)):
                break
            if len(tried) == spent + 3 or any(_same(grid, other) for other in tried):
                continue
            tried.append(grid)
            if verdict := read_found(scene, grid, sizes, faint=faint):
                verdicts.append(verdict)
                best = best_of(verdicts)
        yield best


def _views(scene: Scene, nearly_read: Callable[[], bool]) -> Iterator[View]:
    height, width = scene.pixels.shape[:2]
    whole = np.array(rectangle(0, 0, width, height))
    small = scene.small
    if width * height < _COARSE_AREA / 2:  # small print is better enlarged
        small = resize(small, 2 * width, 2 * height)
    yield View(brightness(small), whole, len(small) / 3)
    if nearly_read():
        return
    coarse = shrunk(small, _COARSE_AREA)
    scene.check()
    channels = [*hues(coarse), *relief(coarse, min(coarse.shape[:2]) // 16)]
    yield View(channels, whole, len(coarse) / 3, faint=True)
    if len(scene.small) < 0.9 * height and not nearly_read():
        fine = grey(scene.pixels)
        scene.check()
        fine = shrunk(fine, _FINE_AREA)
        yield View([fine, ~fine], whole, 16 * len(fine) / len(scene.small))
    centre, upright = whole.mean(axis=0), grey(coarse)
    for angle in np.radians(_TURNS):
        if nearly_read():
            return
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        reach = centre @ np.abs(turn)
        corners = np.array(rectangle(*-reach, *reach)) @ turn + centre
        across, down = np.ceil(2 * reach * len(coarse) / height).astype(int)
        if across * down < 4 * _COARSE_AREA:  # a long strip would turn into a huge square
            scene.check()
            turned = rectify(upright, corners * upright.shape[::-1] / (width, height), across, down)
            yield View([turned, ~turned], corners, down / 3)


def _same(grid: Grid, other: Grid) -> bool:
    cell = np.ptp(grid.corners, axis=0).max() / max(grid.size)
    return grid.size == other.size and np.abs(grid.corners - other.corners).max() < 0.25 * cell
