from types import SimpleNamespace

import pytest
from shiboken6 import isValid

from slidegui.gui.app import open_window
from slidegui.gui.board import gestures
from tests.gui.user import User, throw_away


@pytest.fixture
def launch(qtbot):
    windows = []

    def start(board=None, goal=None):
        windows.append(open_window(board, goal))
        with qtbot.waitActive(windows[-1], timeout=120_000):
            windows[-1].activateWindow()
        return User(windows[-1])

    yield start
    for window in filter(isValid, windows):
        throw_away(window)


@pytest.fixture
def until(qtbot):
    """Waits long enough for a slow machine to compile."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)


@pytest.fixture(autouse=True)
def typing_clock(monkeypatch):
    """The board ignores Space and Enter just after typing. Here that time passes only on demand."""
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(gestures, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock
