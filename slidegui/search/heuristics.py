"""Lower bounds on the moves left. None of them counts the blank."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence

from slidegui.puzzle.board import BLANK, Board
from slidegui.search.textbook.packing import Packing

# (h before the move, state after it, tile moved, cell it left, cell it entered) → h after it
Update = Callable[[int, int, int, int, int], int]


def tile_distances(board: Board, goal: Board) -> list[int]:
    """For each cell, how many rows and columns its tile is from home."""
    homes, distance = goal.places(), board.size.distance
    return [distance(cell, homes[tile]) if tile else 0 for cell, tile in enumerate(board.tiles)]


def misplaced(board: Board, goal: Board) -> int:
    return sum(distance > 0 for distance in tile_distances(board, goal))


def manhattan(board: Board, goal: Board) -> int:
    return sum(tile_distances(board, goal))


def linear_conflict(board: Board, goal: Board) -> int:
    """Manhattan distance, plus 2 for each tile that must leave its line to let others pass."""
    homes, cols = goal.places(), board.cols
    lines = [range(row * cols, (row + 1) * cols) for row in range(board.rows)]
    lines += [range(col, len(homes), cols) for col in range(cols)]
    leaving = sum(_must_leave((board.tiles[at] for at in line), line, homes) for line in lines)
    return manhattan(board, goal) + 2 * leaving


BY_NAME = {"misplaced": misplaced, "manhattan": manhattan, "linear-conflict": linear_conflict}


def incremental(
    name: str | None, board: Board, goal: Board, packing: Packing
) -> tuple[int, Update]:
    """The value at `board`, and a function that follows it from move to move."""
    if name is None:
        return 0, lambda h, state, tile, left, entered: 0
    homes = goal.places()
    cells, distance = range(len(homes)), board.size.distance
    if name == "misplaced":
        costs = [[int(cell != home) for cell in cells] for home in homes]
    else:
        costs = [[distance(cell, home) for cell in cells] for home in homes]

    def summed(h: int, state: int, tile: int, left: int, entered: int) -> int:
        cost = costs[tile]
        return h + cost[entered] - cost[left]

    def with_conflicts(h: int, state: int, tile: int, left: int, entered: int) -> int:
        # A move keeps the order along its own line, so only the tile's home line across it matters.
        home, cols = homes[tile], board.cols
        if abs(left - entered) == 1:
            line = range(home % cols, len(homes), cols)
        else:
            line = range(home - home % cols, home - home % cols + cols)
        h = summed(h, state, tile, left, entered)
        if left not in line and entered not in line:
            return h
        now = [state >> packing.shifts[cell] & packing.mask for cell in line]
        before = list(now)
        before[line.index(left if left in line else entered)] = tile if left in line else BLANK
        return h + 2 * (_must_leave(now, line, homes) - _must_leave(before, line, homes))

    return BY_NAME[name](board, goal), with_conflicts if name == "linear-conflict" else summed


def _must_leave(tiles: Iterable[int], line: range, homes: Sequence[int]) -> int:
    """Of the tiles whose home is in `line`, those outside the longest run already in order."""
    tails: list[int] = []
    present = 0
    for tile in tiles:
        if tile != BLANK and homes[tile] in line:
            present += 1
            at = bisect(tails, homes[tile])
            tails[at : at + 1] = [homes[tile]]
    return present - len(tails)
