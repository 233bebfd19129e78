import os
import time
from functools import partial

import pytest

from slidegui import PuzzleError
from slidegui.search.contract import Request, Stopped, Watch
from slidegui.search.driver import solve
from slidegui.search.exercises import board_at_depth
from slidegui.search.process import Engine, EngineError
from tests.support import board

GOAL = board("123456780")
EASY = partial(solve, Request(board("123405786"), GOAL))


def deaf(watch):
    time.sleep(600)


def dies(watch):
    os._exit(3)


def faulty(watch):
    return 1 / 0


@pytest.mark.parametrize(
    ("task", "error", "words"),
    [
        (deaf, Stopped, "cancelled"),
        (dies, EngineError, "stopped unexpectedly"),
        (faulty, EngineError, "ZeroDivisionError"),
        (partial(board_at_depth, GOAL, 40), PuzzleError, "most is 31"),
    ],
)
def test_the_engine_works_again_after_any_ending(task, error, words):
    engine = Engine()
    with pytest.raises(error, match=words):
        engine.run(task, Watch(cancelled=lambda: task is deaf))
    assert engine.run(EASY, Watch()).moves == "RD"
    engine.close()
