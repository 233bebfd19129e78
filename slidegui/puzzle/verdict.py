"""Saying why a board can or cannot reach its goal."""

from slidegui.puzzle.board import Board
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.parity import parity


def why_solvable(board: Board, goal: Goal) -> str:
    return parity(board, goal.board).reason
