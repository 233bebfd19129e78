"""A board as one integer, so that a search can hold millions of them."""

from slidegui.puzzle.board import MOVES, OFF_BOARD, Board, Size, neighbours


class Packing:
    """The lowest field holds the blank's cell; then comes one field for each cell's tile."""

    def __init__(self, size: Size) -> None:
        self.size = size
        bits = (size.cells - 1).bit_length()
        self.mask = (1 << bits) - 1
        self.shifts = [bits * (cell + 1) for cell in range(size.cells)]
        # By blank cell: (move, cell it goes to, that cell's shift, change for each unit of tile).
        self.steps = [
            [
                (move, cell, self.shifts[cell], (1 << self.shifts[blank]) - (1 << self.shifts[cell]))
                for move, cell in enumerate(around)
                if cell != OFF_BOARD
            ]
            for blank, around in enumerate(neighbours(size))
        ]

    def pack(self, board: Board) -> int:
        pairs = zip(board.tiles, self.shifts, strict=True)
        return board.blank + sum(tile << shift for tile, shift in pairs)

    def tiles(self, state: int) -> tuple[int, ...]:
        mask = self.mask
        return tuple([state >> shift & mask for shift in self.shifts])

    def unpack(self, state: int) -> Board:
        return Board(*self.size, self.tiles(state))

    def undo(self, state: int, move: int) -> int:
        blank = state & self.mask
        cell, shift, change = next(step[1:] for step in self.steps[blank] if step[0] == move ^ 1)
        return state + (state >> shift & self.mask) * change + cell - blank

    def path(self, board: Board, moves: str) -> list[int]:
        """The state before and after each move."""
        states = [self.pack(board)]
        for move in moves:
            states.append(self.undo(states[-1], MOVES.index(move) ^ 1))
        return states
