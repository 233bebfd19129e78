"""Getting an image from a file, the clipboard or a drop."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from slidegui.gui.files.drops import local_files
from slidegui.images.files import flattened, read_image
from slidegui.puzzle.errors import PuzzleError

IMAGE_PATTERNS = "*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg *.tif *.tiff"
_LONGEST_SIDE = 2400  # pixels


def prepared(image: QImage) -> QImage:
    return flattened(image, _LONGEST_SIDE)


def image_at(path: Path) -> QImage:
    return read_image(path, _LONGEST_SIDE)[0]


def ask_image(parent: QWidget, title: str) -> QImage | None:
    name = QFileDialog.getOpenFileName(
        parent, title, "", f"Images ({IMAGE_PATTERNS});;All files (*)"
    )[0]
    return image_at(Path(name)) if name else None


def image_in(data: QMimeData | None) -> QImage:
    if data and (files := local_files(data)):
        return image_at(files[0])
    if data and data.hasImage() and not (image := QImage(data.imageData())).isNull():
        return prepared(image)
    raise PuzzleError("there is no image to read: copy a screenshot first, or save it as a file")
