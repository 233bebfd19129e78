"""Writing a solution in each of the ways that people write one."""

from dataclasses import dataclass
from itertools import accumulate, groupby

from slidegui.english import count, listed
from slidegui.puzzle.board import Board, opposite

NOTATIONS = {
    "blank": "Where the blank goes",
    "tile": "Where the tile goes",
    "numbers": "Tile numbers",
    "words": "Words",
    "boards": "Every board",
}
DIRECTIONS = {"U": "up", "D": "down", "L": "left", "R": "right"}
_SEPARATORS = {"blank": "", "tile": "", "numbers": " ", "words": ", ", "boards": "\n"}


@dataclass(frozen=True)
class Slide:
    """A run of moves in one direction, which a hand makes in one push."""

    start: int  # moves made before it
    tiles: tuple[int, ...]  # the one beside the blank comes first
    direction: str  # the letter for where the tiles go

    @property
    def end(self) -> int:
        return self.start + len(self.tiles)

    def __str__(self) -> str:
        first, last = self.tiles[0], self.tiles[-1]
        tiles = listed(self.tiles) if len(self.tiles) <= 3 else f"{first} … {last}"
        return f"{tiles} {DIRECTIONS[self.direction]}"


@dataclass(frozen=True)
class Written:
    text: str
    spans: list[tuple[int, int]]  # where in the text each single move stands


def slides(board: Board, moves: str) -> list[Slide]:
    tiles = board.tiles_moved(moves)
    found: list[Slide] = []
    for direction, run in groupby(opposite(moves)):
        start = found[-1].end if found else 0
        found.append(Slide(start, tuple(tiles[start : start + len(list(run))]), direction))
    return found


def multi_tile_length(moves: str) -> int:
    return sum(1 for _ in groupby(moves))


def both_counts(moves: str) -> str:
    return f"{count(len(moves), 'single-tile move')}, {multi_tile_length(moves):,} multi-tile"


def write(board: Board, moves: str, notation: str) -> Written:
    separator = _SEPARATORS[notation]
    terms = _terms(board, moves, notation)
    spans: list[tuple[int, int]] = []
    at = 0
    for term, repeats in terms:
        spans += [(at, at + len(term))] * repeats
        at += len(term) + len(separator)
    return Written(separator.join(term for term, _ in terms), spans)


def labelled(board: Board, moves: str, notation: str) -> str:
    return f"{NOTATIONS[notation]} ({both_counts(moves)}): {write(board, moves, notation).text}"


def _terms(board: Board, moves: str, notation: str) -> list[tuple[str, int]]:
    """Each written term, with the number of single moves that it stands for."""
    if notation == "blank":
        return [(move, 1) for move in moves]
    if notation == "numbers":
        return [(str(tile), 1) for tile in board.tiles_moved(moves)]
    if notation == "boards":
        path = accumulate(moves, Board.after, initial=board)
        return [(str(each), int(at > 0)) for at, each in enumerate(path)]
    runs = slides(board, moves)
    if notation == "words":
        return [(f"{tile} {DIRECTIONS[run.direction]}", 1) for run in runs for tile in run.tiles]
    return [(f"{r.direction}{len(r.tiles) if r.tiles[1:] else ''}", len(r.tiles)) for r in runs]
