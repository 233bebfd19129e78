"""Writing slidegui's own board file. docs/formats.md describes it."""

from slidegui.puzzle.board import Board
from slidegui.puzzle.named_goals import goal_name


def goal_line(goal: Board) -> str:
    return f"# goal: {goal_name(goal) or goal}"


def board_line(board: Board, remark: str = "") -> str:
    return f"{board}  # {remark}" if remark else str(board)


def board_file(board: Board, goal: Board) -> str:
    return f"{goal_line(goal)}\n{board}\n"
