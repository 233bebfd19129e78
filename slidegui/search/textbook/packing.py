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
                (
                    move,
                    cell,
                    self.shifts[cell],
                    (1 << self.shifts[blank]) - (1 << self.shifts[cell]),
                )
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

    def successors(self, state: int) -> list[int]:
        mask, blank = self.mask, state & self.mask
        return [
            state + (state >> shift & mask) * change + cell - blank
            for _, cell, shift, change in self.steps[blank]
        ]

    def moved(self, state: int, move: int) -> int:
        moves = [step[0] for step in self.steps[state & self.mask]]
        return self.successors(state)[moves.index(move)]

    def path(self, board: Board, moves: str) -> list[int]:
        """The state before and after each move."""
        states = [self.pack(board)]
        for move in moves:
            states.append(self.moved(states[-1], MOVES.index(move)))
        return states
