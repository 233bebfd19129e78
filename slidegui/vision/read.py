"""The one way in: find the board in an image, whether it shows numbers or a picture."""

from collections.abc import Callable
from functools import cache

import numpy as np

from slidegui.puzzle.board import Size
from slidegui.search.native import jit
from slidegui.vision.geometry import Pixels
from slidegui.vision.numbers import blobs, network
from slidegui.vision.numbers.choice import doubted
from slidegui.vision.numbers.closeup import Scene, read_given
from slidegui.vision.numbers.lattice import SIZES
from slidegui.vision.numbers.search import search
from slidegui.vision.numbers.verdict import Verdict
from slidegui.vision.pictures import read_picture
from slidegui.vision.reading import Corners, Kind, Reading


def prepare() -> None:
    """Compile the kernels, or load them from the cache, unless that is done."""
    jit.compiled(None, blobs.flood, blobs.sample, network.edges)


def read(
    pixels: Pixels,
    *,
    finished: Pixels | None = None,
    size: Size | None = None,
    corners: Corners | None = None,
    kind: Kind | None = None,
    check: Callable[[], None] = lambda: None,
) -> Reading | None:
    """The board in `pixels`, which are RGB. With `corners` and `size` there is always a guess.

    With `kind`, no other is tried. `check` is called often, and may raise to cancel.
    """

    @cache
    def picture() -> Reading | None:
        return None if kind == "numbers" else read_picture(pixels, finished, size, corners, check)

    if kind == "picture" or (finished is not None and (reading := picture()) and reading.sure):
        return picture()
    prepare()
    scene, sizes = Scene(pixels, check), [size] if size else SIZES

    @cache
    def on_pieces() -> Verdict | None:
        """Numbers that are too faint to find may still be read, once their tiles are known."""
        found = None if corners else picture()
        if not found:
            return None
        seen = read_given(scene, np.array(found.corners), [found.board.size])
        return doubted(seen) if seen.likely else None

    numbers = None
    for numbers in (
        [read_given(scene, np.array(corners), sizes)] if corners else search(scene, sizes)
    ):
        if numbers and numbers.reading.sure:
            return numbers.reading
        # A picture that comes together spares the slower ways of looking for numbers.
        reading = None if numbers and numbers.likely else picture()
        if reading and (reading.sure or (_mostly_placed(reading) and not on_pieces())):
            return reading
    if not (numbers and numbers.likely):
        numbers = on_pieces() or numbers
    if numbers and numbers.likely:
        return numbers.reading
    return picture() or (numbers.reading if numbers and corners and size else None)


def _mostly_placed(reading: Reading) -> bool:
    return 2 * len(reading.doubtful) < reading.board.size.cells
