"""A real window with scratch settings and an empty cache, and ways to time its event loop."""

import os
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from slidegui.gui.app import open_window
from tests.gui.user import User


@contextmanager
def desk():
    QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SLIDEGUI_CONFIG_DIR"] = os.environ["SLIDEGUI_CACHE_DIR"] = scratch
        user = User(open_window())
        spin(0.5)
        yield user
        user.window.close()


def spin(seconds=600, until=lambda: False):
    """Run the event loop; returns the time of every turn of a 2 ms timer."""
    loop, timer, turns = QEventLoop(), QTimer(), [time.perf_counter()]

    def turn():
        turns.append(time.perf_counter())
        if until() or turns[-1] - turns[0] > seconds:
            loop.quit()

    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(turn)
    timer.start(2)
    loop.exec()
    timer.stop()
    return turns


def gaps(times):
    ordered = sorted(1000 * (b - a) for a, b in pairwise(times))
    return f"p99 {ordered[int(len(ordered) * 0.99)]:.0f} ms, worst {ordered[-1]:.0f} ms"


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.times = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(time.perf_counter())
        return False
