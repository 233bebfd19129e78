from contextlib import suppress
from random import Random

from slidegui import Board
from slidegui.search.construction import construct
from slidegui.search.contract import Method, Request
from slidegui.search.native.beam.shortener import Shortener
from slidegui.search.run import Run
from slidegui.tasks.progress import Monitor, Stopped
from tests.support import solves, walk


def test_stretches_shorten_an_answer_that_the_whole_search_left_long(monkeypatch):
    monkeypatch.setattr(Shortener, "_whole", lambda self, start, goal, *_: construct(start, goal))
    goal = Board(6, 6, (*range(1, 36), 0))
    start = walk(goal, 2000, Random(1))[-1]
    wanted = min(len(construct(start, goal)), len(construct(goal, start))) - 20
    request = Request(start, goal, max_nodes=5_000_000, time_limit=float("inf"))
    run = Run(request, Method(), Monitor(cancelled=lambda: 0 < len(run.moves or "") <= wanted))
    with suppress(Stopped):
        Shortener(run).improve(seconds=3600)
    assert len(run.moves) <= wanted and solves(start, run.moves, goal)
