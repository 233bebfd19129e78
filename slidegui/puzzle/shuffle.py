"""Random boards that can reach their goal."""

from random import Random

from slidegui.puzzle.board import Board
from slidegui.puzzle.parity import parity


def shuffled(goal: Board, random: Random) -> Board:
    """Uniform over the solvable boards other than the goal itself."""
    while True:
        board = Board(goal.rows, goal.cols, tuple(random.sample(goal.tiles, len(goal.tiles))))
        if board != goal and parity(board, goal).solvable:
            return board
