"""Building the large pattern tables ahead of time."""

from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import SizeError
from slidegui.search.contract import Method, Request, Watch
from slidegui.search.native.plan import PREPARED_BYTES
from slidegui.search.run import Run
from slidegui.words import listed


def prepare(goal: Board, watch: Watch) -> None:
    """Raises `Stopped` when cancelled, and `PuzzleError` when the tables cannot be saved."""
    if goal.size not in PREPARED_BYTES:
        raise SizeError(f"only {listed(PREPARED_BYTES)} have tables to prepare, not {goal.size}")
    method = Method("idastar", "pattern")
    run = Run(Request(goal, goal, method), method, watch)
    with run.setup("Loading the solver"):
        from slidegui.search.native.tables import store_large_tables
    store_large_tables(run)
