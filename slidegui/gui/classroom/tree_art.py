"""Laying out and painting a search tree. One unit across is a leaf, and one down is a move."""

from bisect import bisect_right

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from slidegui.classroom.trace import Node, Trace
from slidegui.gui.board.art import draw_text, round_pen
from slidegui.gui.theme import colours

BOARDS_FROM = 44  # pixels between leaves at which dots become boards
_SOLUTION = "#e69f00"
_EXACT_UP_TO = 60  # nodes; a larger tree is laid out ahead of itself, so that it holds still


class TreeArt:
    """The tree as it stands after one step."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._added = [node.added for node in trace.nodes]
        self._points: list[QPointF] = []
        self.go_to(0)

    @property
    def current(self) -> QPointF:
        return self.expanded[self._step]

    def go_to(self, step: int) -> None:
        self._step, self._shown = step, bisect_right(self._added, step)
        laid_out = min(self._shown, _EXACT_UP_TO)
        while laid_out < self._shown:
            laid_out = min(laid_out * 3 // 2, len(self._added))
        nodes = self._trace.nodes[:laid_out]
        if laid_out != len(self._points):
            points = self._points = _lay_out(nodes)
            self._edges = [
                QLineF(points[nodes[at].parent], points[at]) for at in range(1, laid_out)
            ]
            self.leaves, self.levels = 2 * points[0].x(), max(node.level for node in nodes) + 1
        self.expanded = [self._points[each.node] for each in self._trace.steps[: step + 1]]

    def paint(self, painter: QPainter, view: QTransform, screen: QRectF) -> None:
        c, gap = colours(), view.m11()
        area = view.inverted()[0].mapRect(screen).adjusted(-1, -1, 1, 1)
        dot = min(9.0, max(2.0, gap * 0.7, 60 / self._shown**0.45))
        # Thousands of smoothed, rounded marks would cost a frame its time.
        fine = self._shown < 800 or gap > 3
        painter.setTransform(view)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, fine)
        painter.setPen(_pen(c.faint, 1, False))
        painter.drawLines(self._edges[: self._shown - 1])
        waiting = self._points[: self._shown], c.faint, dot * 0.8
        for points, colour, width in (waiting, (self.expanded, c.accent, dot)):
            painter.setPen(_pen(colour, width, fine))
            painter.drawPoints(list(filter(area.contains, points)) if fine else points)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(_pen(_SOLUTION, 3, True))
        painter.drawPolyline([self._points[at] for at in self._trace.solution if at < self._shown])
        painter.resetTransform()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(c.ink), 2))
        painter.drawEllipse(view.map(self.current), dot + 3, dot + 3)
        for at in range(self._shown if gap >= BOARDS_FROM else 0):
            if area.contains(self._points[at]):
                self._paint_board(painter, at, view.map(self._points[at]), gap * 0.78)

    def _paint_board(self, painter: QPainter, at: int, centre: QPointF, side: float) -> None:
        c, trace = colours(), self._trace
        node = trace.nodes[at]
        board = trace.board(node.state)
        cell = side / max(board.size)
        box = QRectF(0, 0, cell * board.cols, cell * board.rows)
        box.moveCenter(centre - QPointF(0, 6))
        expanded = node.expansion and node.removed <= self._step
        edge = _SOLUTION if at in trace.solution else c.accent if expanded else c.faint
        painter.setPen(QPen(QColor(edge), 4 if at == trace.steps[self._step].node else 1.5))
        painter.setBrush(QColor(c.soft if expanded else c.panel))
        painter.drawRoundedRect(box.adjusted(-2, -2, 2, 14), 5, 5)
        for place, tile in enumerate(board.tiles if cell >= 9 else ()):
            row, col = divmod(place, board.cols)
            spot = QRectF(box.x() + col * cell, box.y() + row * cell, cell, cell)
            draw_text(painter, spot, str(tile or "·"), min(16, max(9, cell * 0.6)), c.ink)
        costs = f"g {node.g}  h {node.h}" if side > 58 else f"{node.g}+{node.h}"
        draw_text(painter, QRectF(box.x(), box.bottom(), box.width(), 13), costs, 10, c.muted)


def _lay_out(nodes: list[Node]) -> list[QPointF]:
    """Each leaf gets a column of its own, and a parent stands over the middle of its leaves."""
    leaves = [0] * len(nodes)
    for at in reversed(range(len(nodes))):
        leaves[at] = leaves[at] or 1
        if nodes[at].parent >= 0:
            leaves[nodes[at].parent] += leaves[at]
    next_free, points = [0] * len(nodes), []
    for at, node in enumerate(nodes):
        if node.parent >= 0:
            next_free[at] = next_free[node.parent]
            next_free[node.parent] += leaves[at]
        points.append(QPointF(next_free[at] + leaves[at] / 2, node.level + 0.5))
    return points


def _pen(colour: str, width: float, rounded: bool) -> QPen:
    pen = round_pen(colour, width) if rounded else QPen(QColor(colour), width)
    pen.setCosmetic(True)
    return pen
