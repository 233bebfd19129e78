"""Writing slidegui's own board file. docs/formats.md describes it."""

from collections.abc import Iterable

from slidegui.puzzle.board import Board
from slidegui.puzzle.goals import goal_name


def board_file(boards: Iterable[Board], goal: Board, remark: str = "") -> str:
    suffix = f"  # {remark}" if remark else ""
    lines = [f"# goal: {goal_name(goal) or goal}", *(f"{board}{suffix}" for board in boards)]
    return "\n".join(lines) + "\n"
