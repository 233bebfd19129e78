"""A picture for the tiles: reading it, and the part of it that the board shows."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from slidegui.document.picture import Framing, Picture
from slidegui.puzzle.board import Size
from slidegui.puzzle.errors import PuzzleError

_LARGEST = QSize(2000, 2000)
_MOST_MEGABYTES = 1024  # decoded; about 250 megapixels
_SMALLEST_CROP = 0.15


@dataclass(frozen=True)
class FramedImage:
    """A `Picture`, decoded."""

    image: QImage
    framing: Framing

    def crop(self, size: Size) -> QRectF:
        width, height, (x, y, zoom) = self.image.width(), self.image.height(), self.framing
        cell = min(width / size.cols, height / size.rows) * _SMALLEST_CROP**zoom
        box = QRectF(0, 0, cell * size.cols, cell * size.rows)
        box.moveLeft(min(max(0, x * width - box.width() / 2), width - box.width()))
        box.moveTop(min(max(0, y * height - box.height() / 2), height - box.height()))
        return box

    def cropped(self, size: Size) -> QImage:
        return self.image.copy(self.crop(size).toAlignedRect() & self.image.rect())


def encoded(image: QImage) -> Picture:
    buffer = QBuffer()
    image.save(buffer, "JPEG", 92)  # type: ignore[call-overload]
    return Picture(bytes(buffer.data().data()))


def decoded(picture: Picture | None) -> FramedImage | None:
    """None also for a kept copy that has been damaged."""
    if picture is None or (image := QImage.fromData(picture.jpeg)).isNull():
        return None
    return FramedImage(image, picture.framing)


def is_picture(path: Path) -> bool:
    """By its name alone: some picture formats are plain text, and could pass for a board."""
    suffixes = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    return path.suffix[1:].lower() in suffixes | {"heic", "avif"}


def read_image(path: Path) -> QImage:
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)  # phones store a photo sideways, with a note to turn it
    if (size := _fitted(reader.size())) != reader.size():
        reader.setScaledSize(size)
    image = reader.read()
    if image.isNull():
        raise PuzzleError(
            f"{path.name} is not a picture that can be read ({reader.errorString().lower()}); "
            "try PNG or JPEG"
        )
    return flattened(image)


def flattened(image: QImage) -> QImage:
    """No larger than tiles need, and with white behind anything transparent."""
    if (size := _fitted(image.size())) != image.size():
        image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    flat = QImage(size, QImage.Format.Format_RGB32)
    flat.fill(QColor("white"))
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    return flat


def _fitted(size: QSize) -> QSize:
    if max(size.width(), size.height()) <= _LARGEST.width():
        return size
    return size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
