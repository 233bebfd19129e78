"""Solve sliding-tile puzzles. The names in `__all__` are the whole public API."""

from slidegui.api import solve
from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import PuzzleError
from slidegui.search.result import Result

__version__ = "1.1.0"
__all__ = ["Board", "PuzzleError", "Result", "solve"]
