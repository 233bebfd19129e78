"""Writing slidegui's own board file. docs/formats.md describes it."""

from slidegui.puzzle.board import Board
from slidegui.puzzle.goal import Goal


def goal_line(goal: Goal) -> str:
    return f"# goal: {goal.name or goal}"


def board_line(board: Board, remark: str = "") -> str:
    return f"{board}  # {remark}" if remark else str(board)


def board_file(board: Board, goal: Goal) -> str:
    return f"{goal_line(goal)}\n{goal.write(board)}\n"
