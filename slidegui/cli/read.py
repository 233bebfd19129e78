"""slidegui-cli read"""

from pathlib import Path

from slidegui.puzzle.board import Size
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.named_goals import GoalChoice, goal_for
from slidegui.puzzle.reader import Entry


def sure_entry(path: Path, goal: GoalChoice | None, size: Size | None) -> Entry:
    """The board in an image, for the commands that take boards. A guess is refused."""
    from slidegui.images.files import read_image  # Qt and Numba load only for an image
    from slidegui.images.pixels import pixels_of
    from slidegui.vision.read import read

    reading = read(pixels_of(read_image(path, 2400)[0]), size=size)
    if not reading or not reading.sure:
        raise PuzzleError(f"no board in {path.name} could be read for certain")
    return Entry(reading.board, goal_for(reading.board, goal or reading.goal))
