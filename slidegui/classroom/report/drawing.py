"""Drawing a chart with QPainter: the same code serves the screen, PNG and SVG."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgGenerator

from slidegui.classroom.report.charts import Chart, Point

# Okabe and Ito's palette, which stays distinct under each kind of colour blindness.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#c9bd2a", "#808080")
_ALIGN = Qt.AlignmentFlag
_FLOOR = -0.35  # the axis starts below 10⁰, so that a count of 1 has a bar


def least_width(chart: Chart) -> int:
    return 110 + len(chart.groups) * (36 if chart.lines else 16 + 14 * max(len(chart.series), 3))


def as_png(chart: Chart) -> bytes:
    size = _page(chart)
    image = QImage(size * 2, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(2)
    with QPainter(image) as painter:
        _draw_page(painter, chart, size)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def as_svg(chart: Chart) -> bytes:
    size, buffer, generator = _page(chart), QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    generator.setTitle(chart.title)
    generator.setDescription(chart.y_label)
    with QPainter(generator) as painter:
        _draw_page(painter, chart, size)
    return bytes(buffer.data().data())


def _page(chart: Chart) -> QSize:
    return QSize(max(960, least_width(chart)), 540)


def _draw_page(painter: QPainter, chart: Chart, size: QSize) -> None:
    area = QRectF(0, 0, size.width(), size.height())
    painter.fillRect(area, QColor("white"))
    Drawing(painter, chart, area, QColor("#1c2230")).draw()


class Drawing:
    def __init__(self, painter: QPainter, chart: Chart, area: QRectF, ink: QColor) -> None:
        self._painter, self._chart, self._ink = painter, chart, ink
        self._area = area.adjusted(14, 12, -18, -8)
        self._plot = QRectF()
        highest = max(point.value for series in chart.series for point in series.points)
        self._top = math.log10(max(highest, 10)) * 1.16 + 0.1  # room for the labels

    def draw(self) -> None:
        area = self._area
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._text(QRectF(area.x(), area.y(), area.width(), 24), self._chart.title, 17, bold=True)
        below_legend = self._legend(area.y() + 32)
        self._plot = area.adjusted(84, below_legend - area.y() + 8, 0, -62)
        self._axes()
        for at in range(len(self._chart.series)):
            if self._chart.lines:
                self._line(at)
            else:
                self._bars(at)

    def _font(self, pixels: int, bold: bool = False) -> QFontMetricsF:
        font = QFont(self._painter.font())
        font.setPixelSize(pixels)
        font.setBold(bold)
        self._painter.setFont(font)
        return QFontMetricsF(font)

    def _text(
        self,
        box: QRectF,
        text: str,
        pixels: int = 12,
        align: Qt.AlignmentFlag = _ALIGN.AlignLeft,
        bold: bool = False,
    ) -> None:
        text = self._font(pixels, bold).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        self._painter.setPen(self._ink)
        self._painter.drawText(box, align | _ALIGN.AlignVCenter, text)

    def _upright(self, foot: QPointF, text: str, pixels: int) -> None:
        """Text that reads upward from `foot`."""
        self._painter.save()
        self._painter.translate(foot)
        self._painter.rotate(-90)
        self._text(QRectF(0, -10, 600, 20), text, pixels)
        self._painter.restore()

    def _legend(self, y: float) -> float:
        chart, x = self._chart, self._area.x()
        keys = [(series.label, at, False) for at, series in enumerate(chart.series)]
        if any(point.limited for series in chart.series for point in series.points):
            keys.append(("Stopped at a limit: the true count is higher", -1, True))
        for label, at, hollow in keys:
            width = self._font(12).horizontalAdvance(label) + 4
            if x + 20 + width > self._area.right() and x > self._area.x():
                x, y = self._area.x(), y + 20
            self._brush(at, hollow)
            if chart.lines:
                self._marker(QPointF(x + 7, y + 9), at)
            else:
                self._painter.drawRoundedRect(QRectF(x, y + 3, 13, 13), 2, 2)
            self._text(QRectF(x + 19, y, width, 19), label)
            x += width + 36
        return y + 20

    def _axes(self) -> None:
        painter, plot, chart = self._painter, self._plot, self._chart
        faint = QColor(self._ink)
        faint.setAlpha(36)
        for power in range(int(self._top) + 1):
            y = self._y(10**power)
            painter.setPen(faint)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            label = f"{10**power:,}" if power < 6 else f"{10 ** (power - 6):,} M"
            self._text(QRectF(plot.left() - 66, y - 9, 60, 18), label, 11, _ALIGN.AlignRight)
        painter.drawLine(plot.bottomLeft(), plot.bottomRight())
        for slot, (label, note) in zip(self._slots(), chart.groups, strict=True):
            box = QRectF(slot.x() + 1, plot.bottom() + 4, slot.width() - 2, 18)
            self._text(box, label, 12, _ALIGN.AlignHCenter)
            self._text(box.translated(0, 16), note, 10, _ALIGN.AlignHCenter, note == "unsolvable")
        under = QRectF(plot.x(), self._area.bottom() - 20, plot.width(), 20)
        self._text(under, chart.x_label, 12, _ALIGN.AlignHCenter)
        half = self._font(12).horizontalAdvance(chart.y_label) / 2
        self._upright(QPointF(self._area.x() + 8, plot.center().y() + half), chart.y_label, 12)

    def _slots(self) -> Iterator[QRectF]:
        plot, width = self._plot, self._plot.width() / len(self._chart.groups)
        for at in range(len(self._chart.groups)):
            yield QRectF(plot.x() + at * width, plot.y(), width, plot.height())

    def _y(self, value: float) -> float:
        power = max(math.log10(value), _FLOOR) if value else _FLOOR
        return self._plot.bottom() - self._plot.height() * (power - _FLOOR) / (self._top - _FLOOR)

    def _brush(self, series: int, hollow: bool) -> None:
        colour = QColor(COLOURS[series % len(COLOURS)])
        self._painter.setPen(
            QPen(colour, 1.5, Qt.PenStyle.DashLine) if hollow else QPen(colour, 0.5)
        )
        colour.setAlpha(50 if hollow else 255)
        self._painter.setBrush(colour)

    def _bars(self, at: int) -> None:
        methods = len(self._chart.series)
        for slot, point in zip(self._slots(), self._chart.series[at].points, strict=True):
            width = min(56.0, (slot.width() - 12) / methods)
            x, y = slot.center().x() + (at - methods / 2) * width, self._y(point.value)
            if point.value:
                self._brush(at, point.limited)
                self._painter.drawRect(QRectF(x + 1, y, width - 2, slot.bottom() - y))
            label = _amount(point)
            if self._font(10).horizontalAdvance(label) <= width:
                self._text(QRectF(x - 5, y - 17, width + 10, 16), label, 10, _ALIGN.AlignHCenter)
            else:
                self._upright(QPointF(x + width / 2, y - 4), label, 10)

    def _line(self, at: int) -> None:
        points = self._chart.series[at].points
        slots = zip(self._slots(), points, strict=True)
        spots = [QPointF(slot.center().x(), self._y(point.value)) for slot, point in slots]
        self._painter.setPen(QPen(QColor(COLOURS[at % len(COLOURS)]), 2))
        self._painter.drawPolyline(spots)
        for spot, point in zip(spots, points, strict=True):
            self._brush(at, point.limited)
            self._marker(spot, at)
            if not point.value:
                self._text(
                    QRectF(spot.x() - 10, spot.y() - 24, 20, 16), "0", 10, _ALIGN.AlignHCenter
                )

    def _marker(self, centre: QPointF, series: int) -> None:
        """A different shape for each line, so that colour is not the only clue."""
        corners = (24, 3, 4, 5)[series % 4]
        angles = (math.tau * (corner / corners + series // 4 / 8) for corner in range(corners))
        radius = 5 if corners > 5 else 7
        shape = [centre + QPointF(math.sin(a), -math.cos(a)) * radius for a in angles]
        self._painter.drawPolygon(QPolygonF(shape))


def _amount(point: Point) -> str:
    digits = 1 if point.value < 10 and point.value % 1 else 0
    return f"{'≥' if point.limited else ''}{point.value:,.{digits}f}"
