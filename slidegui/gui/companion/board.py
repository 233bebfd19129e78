"""The companion's board, with the pushes after the next one as fading marks."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from slidegui.gui.board.art import draw_text
from slidegui.gui.board.main_board import MainBoard
from slidegui.gui.board.view import BoardView
from slidegui.gui.controller import Controller
from slidegui.gui.theme import colours
from slidegui.puzzle.board import Board, opposite
from slidegui.puzzle.notation import Slide

_FADING = (0.95, 0.7, 0.48)  # the opacity of the second mark, the third and the fourth


class CompanionBoard(MainBoard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.document, controller.playback)
        self.view.setObjectName("companionBoard")
        self.view.setAccessibleDescription("")
        self.marks = Marks(self.view, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.marks.setGeometry(self.rect())


class Marks(QWidget):
    """On cells and not on tiles: by its turn, another tile may be the one to press there."""

    def __init__(self, view: BoardView, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view = view
        self.cells: list[int] = []

    def show_pushes(self, board: Board, pushes: tuple[Slide, ...]) -> None:
        """The first is the instruction, which the board marks in amber."""
        cells = []
        for push in pushes[: len(_FADING) + 1]:
            board = board.after(opposite(push.direction) * len(push.tiles))
            cells.append(board.blank)
        self.cells = cells[1:]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, theme = self._view.side, colours()
        radius = max(6.5, min(side * 0.17, 13))
        earlier: Counter[int] = Counter()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._view.pos())
            for turn, (cell, opacity) in enumerate(zip(self.cells, _FADING, strict=False), 2):
                inset = side * 0.05
                face = QRectF(0, 0, side, side).adjusted(inset, inset, -inset, -inset)
                face.translate(self._view.corner(cell) * side)
                painter.setOpacity(opacity)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for ink, width in ((theme.panel, 4.5), (theme.ink, 2.2)):  # shows on any picture
                    painter.setPen(QPen(QColor(ink), width * min(1, side / 40)))
                    painter.drawRoundedRect(face, side * 0.11, side * 0.11)
                along = QPointF(radius * (0.75 + 2.1 * earlier[cell]), -radius * 0.75)
                centre = face.bottomLeft() + along
                earlier[cell] += 1
                painter.setOpacity(1)
                painter.setPen(Qt.PenStyle.NoPen)
                for ink, grow, share in ((theme.panel, 1.2, 1), (theme.ink, 0, opacity)):
                    painter.setOpacity(share)
                    painter.setBrush(QColor(ink))
                    painter.drawEllipse(centre, radius + grow, radius + grow)
                painter.setOpacity(1)
                draw_text(painter, QRectF(centre, centre), str(turn), radius * 1.35, theme.panel)
