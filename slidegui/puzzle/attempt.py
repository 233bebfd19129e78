"""Reading someone's solution, in any notation, and trying it on the board."""

import re
from dataclasses import dataclass

from slidegui.english import quoted
from slidegui.puzzle.board import BLANK, MOVES, OFF_BOARD, Board, neighbours, opposite
from slidegui.puzzle.errors import MoveError
from slidegui.puzzle.notation import DIRECTIONS, NOTATIONS
from slidegui.puzzle.reader.decoding import tidy

MAX_MOVES = 1_000_000
_LABEL = re.compile(rf"\s*({'|'.join(NOTATIONS.values())})(?: \([^)]*\))?:", re.IGNORECASE)
_TOKEN = re.compile(r"->|[^\W\d_]+|-?[0-9]+|[^\s,;.\[\]()\"'>→]")
_LETTERS = {word: letter for letter, word in DIRECTIONS.items()}
_FILLERS = {"slide", "move", "tile", "then", "and", "->", "-"}

# One move as it was written: the tile that moves and where the blank goes, if they were said.
_Step = tuple[int | None, str | None]


@dataclass(frozen=True)
class Attempt:
    notation: str
    length: int  # every move given, legal or not
    moves: str  # where the blank goes, up to the first illegal move
    reaches_goal: bool
    fault: str = ""  # why the first illegal move cannot be made

    @property
    def illegal_move(self) -> int | None:
        return len(self.moves) + 1 if self.fault else None


def try_moves(board: Board, goal: Board, text: str) -> Attempt:
    """Letters can be read two ways: the reading that reaches the goal wins."""
    text = tidy(text)
    label = _LABEL.match(text)
    tokens = _tokens(text[label.end() :] if label else text)
    readings = _readings(tokens, board)
    if label:
        named = [r for r in readings if NOTATIONS[r[0]].lower() == label[1].lower()]
        readings = named or readings
    attempts = [_replay(board, goal, notation, steps) for notation, steps in readings]
    return next((attempt for attempt in attempts if attempt.reaches_goal), attempts[0])


def _tokens(text: str) -> list[str]:
    """Numbers and single direction letters."""
    tokens: list[str] = []
    for token in _TOKEN.findall(text):
        if token.lower() in _LETTERS:
            tokens.append(token.lower())
        elif token.isascii() and token.isdigit():
            tokens.append(token)
        elif set(token.upper()) <= set(MOVES):
            tokens += token.upper()
        elif token.lower() not in _FILLERS:
            raise MoveError(
                f"{quoted(token)} is not a move: write letters (RD), tile numbers (5 6) "
                "or words (5 left, 6 up)"
            )
    return tokens


def _readings(tokens: list[str], board: Board) -> list[tuple[str, list[_Step]]]:
    if tokens and all(token.isdigit() for token in tokens):
        # With one-digit tiles, "56" can only be two of them.
        numbers = "".join(tokens) if len(tokens) == 1 and len(board.tiles) <= 10 else tokens
        return [("numbers", [(_number(number), None) for number in numbers])]
    if tokens and tokens[0].isdigit():
        return [("words", _word_steps(tokens))]
    letters = _letters(tokens)
    readings: list[tuple[str, list[_Step]]] = [
        ("blank", [(None, move) for move in letters]),
        ("tile", [(None, move) for move in opposite(letters)]),
    ]
    # Counts such as L2 are the speed solvers' habit, and they name where the tile goes.
    return readings[::-1] if any(token.isdigit() for token in tokens) else readings


def _number(token: str) -> int:
    if len(token) > 7:
        raise MoveError(f"{quoted(token)} is too large for a tile or a count")
    return int(token)


def _letters(tokens: list[str]) -> str:
    runs: list[str] = []
    total = 0
    for previous, token in zip(["", *tokens], tokens, strict=False):
        if not token.isdigit():
            runs.append(_LETTERS.get(token, token))
        elif previous.isdigit() or _number(token) == 0:
            raise MoveError(f"{quoted(token)} must count the letter before it, as in L2")
        else:
            runs.append(runs[-1] * (_number(token) - 1))
        total += len(runs[-1])
        if total > MAX_MOVES:
            raise MoveError(f"a solution may have at most {MAX_MOVES:,} moves")
    return "".join(runs)


def _word_steps(tokens: list[str]) -> list[_Step]:
    steps: list[_Step] = []
    waiting: list[int] = []
    for token in tokens:
        if token.isdigit():
            waiting.append(_number(token))
            continue
        if not waiting:
            raise MoveError(f"{quoted(token)} needs a tile before it, as in “5 left”")
        steps += [(tile, opposite(_LETTERS.get(token, token))) for tile in waiting]
        waiting = []
    if waiting:
        raise MoveError(f"tile {waiting[-1]} needs a direction after it, as in “5 left”")
    return steps


def _replay(board: Board, goal: Board, notation: str, steps: list[_Step]) -> Attempt:
    tiles, blank, around = list(board.tiles), board.blank, neighbours(board.size)
    made: list[str] = []
    for step in steps:
        fits = [
            (move, cell)
            for move, cell in zip(MOVES, around[blank], strict=True)
            if cell != OFF_BOARD and step[0] in (None, tiles[cell]) and step[1] in (None, move)
        ]
        if not fits:
            fault = _fault(step, notation, len(tiles))
            return Attempt(notation, len(steps), "".join(made), False, fault)
        move, cell = fits[0]
        tiles[blank], tiles[cell] = tiles[cell], BLANK
        blank = cell
        made.append(move)
    return Attempt(notation, len(steps), "".join(made), tuple(tiles) == goal.tiles)


def _fault(step: _Step, notation: str, cells: int) -> str:
    tile, move = step
    if tile is not None and not 0 < tile < cells:
        return f"there is no tile {tile}"
    if move is None:
        return f"tile {tile} is not beside the blank"
    if notation == "blank":
        return f"the blank cannot go {DIRECTIONS[move]}"
    who = "no tile can" if tile is None else f"tile {tile} cannot"
    return f"{who} slide {DIRECTIONS[opposite(move)]}"
