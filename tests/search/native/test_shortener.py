from contextlib import suppress
from random import Random

from slidegui import Board
from slidegui.search.construction import construct
from slidegui.search.native.beam.shortener import Shortener
from slidegui.tasks.progress import Monitor, Stopped
from tests.support import new_run, solves, walk


def test_stretches_shorten_an_answer_that_the_whole_search_left_long(monkeypatch):
    monkeypatch.setattr(Shortener, "_whole", lambda self, start, goal, *_: construct(start, goal))
    goal = Board(6, 6, (*range(1, 36), 0))
    start = walk(goal, 2000, Random(1))[-1]
    wanted = min(len(construct(start, goal)), len(construct(goal, start))) - 20
    monitor = Monitor(cancelled=lambda: 0 < len(run.moves or "") <= wanted)
    run = new_run(start, goal, monitor, max_nodes=5_000_000)
    with suppress(Stopped):
        Shortener(run, run.credit, start, goal).improve(seconds=3600)
    assert len(run.moves) <= wanted and solves(start, run.moves, goal)
