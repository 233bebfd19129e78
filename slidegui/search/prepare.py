"""Compiling kernels and building tables ahead of time."""

from slidegui.english import listed
from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import PuzzleError, SizeError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.search.credits import proof_credit
from slidegui.search.limits import Limits
from slidegui.search.methods import AUTO, Method
from slidegui.search.native import cache
from slidegui.search.native.pdb.partition import PREPARED_BYTES
from slidegui.search.run import Run
from slidegui.system.folders import cache_folder
from slidegui.system.writing import why
from slidegui.tasks.progress import Monitor


class CannotStore(PuzzleError):
    """The cache folder is full or read-only."""


def warm_up(problem: Problem, monitor: Monitor) -> None:
    """Put in the cache all that Auto needs for this size, goal and metric, but no larger tables.

    A search in another process never waits for it. Raises `Stopped` when it is cancelled, or when
    the fast solver cannot be loaded.
    """
    if Method().settled(problem, Limits()).algorithm == AUTO:
        from slidegui.search import auto

        with cache.giving_way():
            auto.warm_up(Run(problem, Limits(), monitor, Method().credit))


def prepare(goal: Board, monitor: Monitor) -> str:
    """Returns a sentence that says it is done. Raises `Stopped` when cancelled."""
    if goal.size not in PREPARED_BYTES:
        raise SizeError(f"only {listed(PREPARED_BYTES)} have tables to prepare, not {goal.size}")
    run = Run(Problem(goal, Goal(goal)), Limits(), monitor, proof_credit("pattern"))
    with run.loading():
        from slidegui.search.native.pdb.patterns import store_large_tables
    try:
        store_large_tables(run)
    except OSError as error:
        cause = f"the tables cannot be saved in {cache_folder()}: {why(error)}"
        raise CannotStore(cause) from error
    return f"The larger {goal.size} tables are ready."
