"""The one-call form of a search, for scripts."""

from slidegui.puzzle.board import Board
from slidegui.puzzle.goals import goal_for
from slidegui.puzzle.reader import read_goal, read_one
from slidegui.search import driver
from slidegui.search.contract import Method, Request, Result


def solve(
    board: Board | str,
    goal: Board | str | None = None,
    *,
    algorithm: str = "auto",
    heuristic: str | None = None,
    weight: float = 1.0,
    max_moves: int | None = None,
    max_nodes: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """Solve `board`. The arguments are those of `slidegui-cli solve`.

    Bad input raises `PuzzleError`. An unsolvable board is a result, not an error.
    """
    target = read_goal(goal) if isinstance(goal, str) else goal
    if isinstance(board, str):
        entry = read_one(board, goal=target)
        board, target = entry.board, entry.goal
    method = Method(algorithm, heuristic, weight)
    target = goal_for(board, target)
    return driver.solve(Request(board, target, method, max_moves, max_nodes, time_limit))
