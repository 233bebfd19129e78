"""The search tree, with pan and zoom."""

from bisect import bisect_right

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from slidegui.gui.board.art import draw_text, round_pen
from slidegui.gui.theme import colours
from slidegui.search.trace import Node, Trace

_WIDEST_GAP = 110.0  # pixels between neighbouring leaves, when fully zoomed in
_TALLEST_GAP = 132.0
_BOARDS_FROM = 44  # pixels between leaves at which dots become boards
_PANS = {
    Qt.Key.Key_Left.value: (60, 0),
    Qt.Key.Key_Right.value: (-60, 0),
    Qt.Key.Key_Up.value: (0, 60),
    Qt.Key.Key_Down.value: (0, -60),
}


def lay_out(nodes: list[Node]) -> list[QPointF]:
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
        points.append(QPointF(next_free[at] + leaves[at] / 2, node.g + 0.5))
    return points


class TreeView(QWidget):
    picked = Signal(int)  # the step that expanded a clicked node

    def __init__(self) -> None:
        super().__init__(accessibleName="Search tree", focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription("Arrow keys pan, plus and minus zoom, and 0 fits the tree.")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(260, 200)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._trace: Trace | None = None
        self._step = 0
        self._view = QTransform()
        self._fitted = True
        self._pressed = self._last = QPointF()

    def show_trace(self, trace: Trace | None) -> None:
        self._trace = trace if trace and trace.nodes else None
        nodes = trace.nodes if trace else []
        self._points = lay_out(nodes)
        self._edges = [
            QLineF(self._points[n.parent], p)
            for n, p in zip(nodes[1:], self._points[1:], strict=True)
        ]
        self._added = [node.added for node in nodes]
        self._expanded = [self._points[at] for at in trace.visited] if trace else []
        self._step = 0
        self.fit()

    def show_step(self, step: int) -> None:
        self._step = step
        if self._trace and not self._fitted:
            spot = self._view.map(self._expanded[step])
            if not QRectF(self.rect()).adjusted(30, 30, -30, -30).contains(spot):
                self._pan(QRectF(self.rect()).center() - spot)
        self.update()

    def fit(self) -> None:
        self._fitted = True
        if self._trace:
            across, down = self._fitting_gaps()
            left = self.width() / 2 - across * self._points[0].x()
            self._view = QTransform(across, 0, 0, down, left, 6)
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        """Width and height each stop at their own limit, as a tree is far wider than deep."""
        if not self._trace:
            return
        if around is None:
            around = self._view.map(self._expanded[self._step])
        least_across, least_down = self._fitting_gaps()
        across = min(max(self._view.m11() * factor, least_across), _WIDEST_GAP)
        down = max(least_down, across * _TALLEST_GAP / _WIDEST_GAP, min(across * 12, 40))
        fixed = self._view.inverted()[0].map(around)
        self._view = QTransform(
            across, 0, 0, down, around.x() - fixed.x() * across, around.y() - fixed.y() * down
        )
        self._fitted = False
        if across == least_across:
            self.fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.003 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._last = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pan(event.position() - self._last)
        self._last = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._trace and (at - self._pressed).manhattanLength() < 4:
            spots = enumerate(self._expanded[: self._step + 1])
            away, step = min(((self._view.map(p) - at).manhattanLength(), s) for s, p in spots)
            if away < max(10, self._view.m11() * 0.7):
                self.picked.emit(step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PANS:
            self._pan(QPointF(*_PANS[event.key()]))
        elif event.text() in ("+", "=", "-"):
            self.zoom(0.5 if event.text() == "-" else 2)
        elif event.text() == "0":
            self.fit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(c.accent_ink if self.hasFocus() else c.line))
            painter.setBrush(QColor(c.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            painter.setClipRect(self.rect().adjusted(2, 2, -2, -2))
            if self._trace:
                self._paint_tree(painter, self._trace)

    def _paint_tree(self, painter: QPainter, trace: Trace) -> None:
        c, gap = colours(), self._view.m11()
        shown = bisect_right(self._added, self._step)
        path = [self._points[at] for at in trace.solution if at < shown]
        dot = min(9.0, max(2.0, gap * 0.6))
        # Thousands of smoothed, rounded marks would cost a frame its time.
        fine = shown < 1500 or gap > 3
        painter.setTransform(self._view)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, fine)
        painter.setPen(_pen(c.faint if fine else c.line, 1, False))
        painter.drawLines(self._edges[: shown - 1])
        for points, colour in (
            (self._points[:shown], c.faint),
            (self._expanded[: self._step + 1], c.accent),
        ):
            painter.setPen(_pen(colour, dot if colour == c.accent else dot * 0.7, fine))
            painter.drawPoints(self._in_view(points) if fine else points)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(_pen("#e69f00", 3, True))
        painter.drawPolyline(path)
        painter.resetTransform()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(c.ink), 2))
        painter.drawEllipse(self._view.map(self._expanded[self._step]), dot + 3, dot + 3)
        if gap >= _BOARDS_FROM:
            area = self._area()
            for at in range(shown):
                if area.contains(self._points[at]):
                    self._paint_board(painter, trace, at, gap * 0.82)

    def _paint_board(self, painter: QPainter, trace: Trace, at: int, side: float) -> None:
        c, node = colours(), trace.nodes[at]
        board = trace.board(node.state)
        cell = side / max(board.size)
        box = QRectF(0, 0, cell * board.cols, cell * board.rows)
        box.moveCenter(self._view.map(self._points[at]) - QPointF(0, 6))
        expanded = node.expanded and node.removed <= self._step
        edge = "#e69f00" if at in trace.solution else c.accent if expanded else c.faint
        current = at == trace.visited[self._step]
        painter.setPen(QPen(QColor(c.ink if current else edge), 2.5 if current else 1.5))
        painter.setBrush(QColor(c.soft if expanded else c.panel))
        painter.drawRoundedRect(box.adjusted(-2, -2, 2, 14), 5, 5)
        for place, tile in enumerate(board.tiles if cell >= 9 else ()):
            row, col = divmod(place, board.cols)
            spot = QRectF(box.x() + col * cell, box.y() + row * cell, cell, cell)
            draw_text(
                painter,
                spot,
                str(tile or "·"),
                cell * (0.75 if len(board.tiles) < 11 else 0.6),
                c.ink,
            )
        under = QRectF(box.x(), box.bottom(), box.width(), 13)
        draw_text(
            painter,
            under,
            f"g {node.g}  h {node.h}" if side > 58 else f"{node.g}+{node.h}",
            10,
            c.muted,
        )

    def _area(self) -> QRectF:
        return self._view.inverted()[0].mapRect(QRectF(self.rect())).adjusted(-1, -1, 1, 1)

    def _in_view(self, points: list[QPointF]) -> list[QPointF]:
        return list(filter(self._area().contains, points))

    def _fitting_gaps(self) -> tuple[float, float]:
        assert self._trace
        levels = max(node.g for node in self._trace.nodes) + 1
        down = min(_TALLEST_GAP, (self.height() - 12) / levels)
        across = min(_WIDEST_GAP, (self.width() - 24) / (2 * self._points[0].x()))
        # Boards need the height too; without it, stay with dots.
        return min(across, max(down * _WIDEST_GAP / _TALLEST_GAP, _BOARDS_FROM - 1)), down

    def _pan(self, by: QPointF) -> None:
        self._view *= QTransform.fromTranslate(by.x(), by.y())
        self._fitted = False
        self.update()


def _pen(colour: str, width: float, rounded: bool) -> QPen:
    pen = round_pen(colour, width) if rounded else QPen(QColor(colour), width)
    pen.setCosmetic(True)
    return pen
