"""Images on their way to and from the child process, and the picture that pieces make."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter

from slidegui.document.scanning import Bitmap
from slidegui.puzzle.board import Size

_RGB = QImage.Format.Format_RGB888


def bitmap_of(image: QImage) -> Bitmap:
    rgb = image.convertToFormat(_RGB)
    return Bitmap(rgb.width(), rgb.height(), bytes(rgb.constBits()))


def image_of(bitmap: Bitmap) -> QImage:
    width, height, rgb = bitmap
    return QImage(rgb, width, height, len(rgb) // height, _RGB).copy()


def put_together(pieces: QImage, size: Size, order: Sequence[int]) -> QImage:
    """Each piece is made square, as tiles are, so that the board shows the whole picture."""
    piece = QSize(pieces.width() // size.cols, pieces.height() // size.rows)
    side = max(piece.width(), piece.height())

    def box(cell: int, extent: QSize) -> QRect:
        row, col = divmod(cell, size.cols)
        return QRect(col * extent.width(), row * extent.height(), extent.width(), extent.height())

    picture = QImage(side * size.cols, side * size.rows, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for home, cell in enumerate(order):
            painter.drawImage(box(home, QSize(side, side)), pieces.copy(box(cell, piece)))
    return picture
