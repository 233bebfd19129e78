"""A board, where it should end, and what moves cost: all that makes one answer the best."""

from dataclasses import dataclass

from slidegui.puzzle.board import BLANK, MOVES, Board, neighbours
from slidegui.puzzle.errors import PuzzleError, SizeError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.metric import SINGLE, Metric
from slidegui.puzzle.notation import multi_tile_length


@dataclass(frozen=True, slots=True)
class Problem:
    board: Board
    goal: Goal
    metric: Metric = SINGLE

    def __post_init__(self) -> None:
        if self.goal.size != self.board.size:
            raise SizeError(f"the board is {self.board.size} but the goal is {self.goal.size}")

    @property
    def solvable(self) -> bool:
        return self.goal.solvable(self.board)

    @property
    def weights(self) -> tuple[int, ...]:
        """What one step of each tile costs."""
        goal = self.goal
        if not self.metric.weighs_tiles:
            return (0, *[1] * (goal.size.cells - 1))
        if not all(label.isdecimal() and int(label) for label in goal.labels[1:]):
            raise PuzzleError(
                "a move can cost its tile's number only when all tiles show numbers above 0"
            )
        return (0, *(int(goal.label(tile)) for tile in range(1, goal.size.cells)))

    @property
    def cost_step(self) -> int:
        """The costs of any two solutions differ by a multiple of this."""
        return 2 if self.metric == SINGLE and len(self.goal.homes[BLANK]) == 1 else 1

    def solved_by(self, moves: str) -> bool:
        return self.goal.reached(self.board.after(moves))

    def until_solved(self, moves: str) -> str:
        """`moves`, up to where they first reach a goal that several arrangements reach."""
        goal, board = self.goal, self.board
        if goal.exact:
            return moves

        def wrong(tile: int, cell: int) -> int:
            return cell not in goal.free and not goal.is_home(tile, cell)

        left, blank = sum(map(wrong, board.tiles, range(len(board.tiles)))), board.blank
        for made, (move, tile) in enumerate(zip(moves, board.tiles_moved(moves), strict=True)):
            if not left:
                return moves[:made]
            cell = neighbours(board.size)[blank][MOVES.index(move)]
            left += (
                wrong(tile, blank) + wrong(BLANK, cell) - wrong(tile, cell) - wrong(BLANK, blank)
            )
            blank = cell
        return moves

    def cost(self, moves: str) -> int:
        if self.metric.weighs_tiles:
            return sum(map(self.weights.__getitem__, self.board.tiles_moved(moves)))
        return multi_tile_length(moves) if self.metric.joins_runs else len(moves)

    def possible_length(self, steps: int) -> int:
        """`steps`, or the next length that can bring the blank home: each step changes colour."""
        home, *others = self.goal.homes[BLANK]
        odd = (steps + self.board.size.distance(self.board.blank, home)) % 2
        return steps if others else steps + odd

    def least_cost(self, steps: int) -> int:
        """Of any solution with at least so many single steps."""
        if self.metric.joins_runs:
            return -(-steps // (max(self.board.size) - 1))
        return steps
