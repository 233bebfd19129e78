"""Decoding an image file: upright, opaque, and no larger than is needed."""

import os
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QImageReader, QPainter

from slidegui.puzzle.errors import PuzzleError
from slidegui.system.writing import why

_MOST_PIXELS = 260_000_000  # a gigabyte once decoded


def read_image(path: Path, longest_side: int) -> tuple[QImage, float]:
    """With how many of the file's pixels one of the image's stands for."""
    try:
        fault = _fault(path)
    except OSError as error:
        raise PuzzleError(f"{path.name} cannot be read: {why(error)}") from error
    if fault:
        raise PuzzleError(f"{path.name} {fault}")
    QImageReader.setAllocationLimit(4 * _MOST_PIXELS // 2**20 + 1)
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(path.suffix.lower() not in (".svg", ".svgz", ".tga"))
    reader.setAutoTransform(True)  # phones store a photo sideways, with a note to turn it
    if reader.format() in (b"svg", b"svgz") and not QGuiApplication.instance():
        fonts = QGuiApplication([])  # or Qt aborts at a drawing's first text
        try:
            return read_image(path, longest_side)
        finally:
            fonts.shutdown()
    whole = reader.size()
    if whole.width() * whole.height() > _MOST_PIXELS:
        raise PuzzleError(
            f"{path.name} is too large: it has {whole.width():,} × {whole.height():,} pixels, "
            f"and the limit is {_MOST_PIXELS // 10**6} megapixels"
        )
    if (size := _fitted(whole, longest_side)) != whole:
        reader.setScaledSize(size)
    image = reader.read()
    if image.isNull():
        raise PuzzleError(
            f"{path.name} is not a picture that can be read ({reader.errorString().lower()}); "
            "it may be damaged, or need saving as PNG or JPEG"
        )
    flat = flattened(image, longest_side)
    longest = max(whole.width(), whole.height(), image.width(), image.height())
    return flat, longest / max(flat.width(), flat.height())


def flattened(image: QImage, longest_side: int) -> QImage:
    """With white behind anything transparent."""
    if (size := _fitted(image.size(), longest_side)) != image.size():
        image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    flat = QImage(size, QImage.Format.Format_RGB32)
    flat.fill(QColor("white"))
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    return flat


def _fault(path: Path) -> str | None:
    """Qt would fill the missing part of a JPEG with grey, and say nothing."""
    with path.open("rb") as file:
        if not (start := file.read(2)):
            return "is empty"
        if start != b"\xff\xd8":
            return None
        # Skip the headers, which may hold a thumbnail with an end of its own.
        while (header := file.read(4))[:1] == b"\xff" and header[1:2] not in b"\xda\xff":
            file.seek(max(int.from_bytes(header[2:]) - 2, 0), os.SEEK_CUR)
        return None if b"\xff\xd9" in file.read() else "is damaged: the end of it is missing"


def _fitted(size: QSize, longest_side: int) -> QSize:
    if max(size.width(), size.height()) <= longest_side:
        return size
    room = QSize(longest_side, longest_side)
    return size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
