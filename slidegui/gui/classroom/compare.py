"""Comparing algorithms: the table, the charts, and the export."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QWidget

from slidegui.classroom.compare import Comparison
from slidegui.classroom.report.charts import Chart, charts_of
from slidegui.classroom.report.drawing import Drawing, least_width
from slidegui.classroom.report.export import export
from slidegui.classroom.report.text import COLUMNS, display_rows
from slidegui.document.document import Document
from slidegui.english import count
from slidegui.gui.classroom.compare_setup import CompareSetup
from slidegui.gui.classroom.grid import Grid
from slidegui.gui.dialogs.base import Dialog
from slidegui.gui.dialogs.prompts import FolderPrompt
from slidegui.gui.panels.notice import Notice
from slidegui.gui.speech import announce
from slidegui.gui.theme import colours, scaled, text_scale
from slidegui.gui.widgets import STRETCH, Busy, button, column, label, row
from slidegui.gui.worker import Worker
from slidegui.puzzle.errors import PuzzleError
from slidegui.search.methods import Method


class _ChartView(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__(accessibleName=chart.title)
        self.setAccessibleDescription("The Table tab has the same numbers.")
        self.setMinimumSize(scaled(least_width(chart)), scaled(300))
        self._chart = chart

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().panel))
            scale = max(1, text_scale())
            painter.scale(scale, scale)
            area = QRectF(0, 0, self.width() / scale, self.height() / scale)
            Drawing(painter, self._chart, area, QColor(colours().ink)).draw()


class Compare(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, "Compare algorithms")
        self.comparison: Comparison | None = None
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._folder = Path(documents, "slidegui-report")
        self._tab = 1  # the one to show when a run ends
        self.setup, self.worker = CompareSetup(document), Worker(self)
        self.table = Grid("Comparison", COLUMNS, 2, 1)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Results")
        self.tabs.addTab(self.table, "Table")
        self._run = button("Run", self.run, "primary")
        self._cancel = button("Cancel", self.worker.stop)
        self._export = button(
            "Export report…", self._choose_folder, tip="A report, a CSV and the charts (Ctrl+S)"
        )
        self._export.setShortcut(QKeySequence.StandardKey.Save)
        self._busy, self._status, self.notice = Busy(), label("", "muted", wrap=True), Notice()
        side = QWidget()
        side.setLayout(column(self.setup, row(self._run, self._cancel), STRETCH, spacing=14))
        side.setFixedWidth(scaled(246))
        footer = row(self._status, self._export)
        footer.setStretch(0, 1)
        self.lay_out(row(side, column(self.notice, self.tabs, self._busy, footer), spacing=16))
        self.worker.changed.connect(self._refresh)
        self.worker.refused.connect(self.notice.warn)
        self.as_window(1120, 640)
        self.run()

    def run(self) -> None:
        self.notice.hide()
        try:
            task = self.setup.task()
        except PuzzleError as error:
            self.notice.warn(str(error))
            return
        if self.comparison:
            self._tab = self.tabs.currentIndex()
        self._show(None)
        self.worker.start(task, partial(self._finished, self.setup.methods()))

    def export_to(self, folder: Path) -> None:
        self._folder = folder
        try:
            if self.comparison:
                written = export(self.comparison, folder)
                self.notice.tell(f"Wrote {count(len(written), 'file')} to {folder}")
        except PuzzleError as error:
            self.notice.warn(str(error))

    def _refresh(self) -> None:
        busy, comparison = self.worker.busy, self.comparison
        self._run.setEnabled(not busy)
        self._cancel.setEnabled(busy)
        self._export.setEnabled(comparison is not None and not busy)
        if busy:
            self._busy.show_fraction(self.worker.progress.fraction)
            self._status.setText(self.worker.progress.activity)
            return
        self._busy.hide()
        self._status.clear()
        if comparison:
            ending = ", before it was stopped" if comparison.cancelled else ""
            sizes = (
                count(len(comparison.methods), "algorithm"),
                count(len(comparison.rows), "board"),
            )
            self._status.setText(f"{sizes[0]} on {sizes[1]}{ending}.")

    def _finished(self, methods: tuple[Method, ...], comparison: Comparison | None) -> None:
        # A run that was killed or died has only the rows that it reported.
        comparison = comparison or Comparison(methods, self.worker.pieces, cancelled=True)
        self._show(comparison if comparison.rows else None)
        if not comparison.rows:
            self._status.setText("No board was finished.")
        announce(self, self._status.text())

    def _show(self, comparison: Comparison | None) -> None:
        self.comparison = comparison
        self.table.show_rows(display_rows(comparison) if comparison else [])
        while old := self.tabs.widget(1):
            self.tabs.removeTab(1)
            old.deleteLater()
        for chart in charts_of(comparison) if comparison else []:
            page = QScrollArea(widgetResizable=True)
            page.setFrameShape(QFrame.Shape.NoFrame)
            page.setWidget(_ChartView(chart))
            self.tabs.addTab(page, chart.name.replace("-", " ").capitalize())
        self.tabs.setCurrentIndex(min(self._tab, self.tabs.count() - 1))
        self._refresh()

    def _choose_folder(self) -> None:
        FolderPrompt(self, self._folder, self.export_to).open()
