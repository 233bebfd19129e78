"""Reading someone's solution, in any notation, and trying it on the board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from slidegui.english import quoted
from slidegui.puzzle.board import BLANK, MOVES, OFF_BOARD, Board, neighbours, opposite
from slidegui.puzzle.errors import MoveError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.notation import DIRECTIONS, NOTATIONS
from slidegui.puzzle.reader.decoding import tidy
from slidegui.puzzle.transcript import boards_in, printed_moves, tokens_of

MAX_MOVES = 1_000_000
LETTER_NOTATIONS = ("blank", "tile")
_LONG = 100_000
_LABEL = re.compile(rf"\s*({'|'.join(NOTATIONS.values())})(?: \([^)]*\))?:", re.IGNORECASE)
_LETTERS = {word: letter for letter, word in DIRECTIONS.items()}

# One move as it was written: the tile that moves and where the blank goes, if they were said.
_Step = tuple[int | None, str | None]
_LETTER_STEPS: dict[str, _Step] = {move: (None, move) for move in MOVES}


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


def try_moves(board: Board, goal: Goal, text: str, notation: str | None = None) -> Attempt:
    """Letters can be read two ways. Unless `notation` names one, one that reaches the goal wins."""
    if notation not in (None, *LETTER_NOTATIONS):
        raise MoveError(f"letters are read as blank or tile, not as {quoted(str(notation))}")
    text = tidy(text)
    if label := _LABEL.match(text):
        named = [name for name in LETTER_NOTATIONS if NOTATIONS[name].lower() == label[1].lower()]
        text, notation = text[label.end() :], notation or next(iter(named), None)
    attempts: list[Attempt] = []
    faults: list[MoveError] = []
    for found in _attempts(board, goal, text, notation):
        if isinstance(found, MoveError):
            faults.append(found)
        elif found.reaches_goal:
            return found
        else:
            attempts.append(found)
    if not attempts:
        raise faults[-1]
    return attempts[-1]


def is_moves(text: str) -> bool:
    """Whether `text` is moves and nothing else, and so not the name of a file."""
    try:
        return bool(tokens_of(text))
    except MoveError:
        return False


def _attempts(
    board: Board, goal: Goal, text: str, notation: str | None
) -> Iterator[Attempt | MoveError]:
    """The text as bare moves, and then as a program's output. The last is the likeliest."""
    bare = None
    try:
        bare = tokens_of(text)
        yield _try_tokens(board, goal, bare, notation)
    except MoveError as error:
        yield error
    # Without digits there is no board, count or numbering; nor in one endless line of moves.
    if bare and (not re.search("[0-9]", text) or (len(bare) > _LONG and "\n" not in text.strip())):
        return
    boards, rest = boards_in(text, board)
    if len(boards) == 1 and boards[0] not in (board, goal.board) and bare:
        boards, rest = [], text  # tile numbers that happen to be a board
    is_path = len(boards) > 2 or not re.search("[A-Za-z]", rest)
    if boards:
        yield _follow(board, goal, boards)
    try:
        printed = printed_moves(rest)
        if printed != bare and not (boards and is_path and all(map(str.isdigit, printed))):
            yield _try_tokens(board, goal, printed, notation)
    except MoveError as error:
        yield error


def _try_tokens(board: Board, goal: Goal, tokens: list[str], notation: str | None) -> Attempt:
    readings = _readings(tokens, board)
    readings = [reading for reading in readings if reading[0] == notation] or readings
    attempts = []
    for reading in readings:
        attempts.append(_replay(board, goal, *reading))
        if attempts[-1].reaches_goal:
            return attempts[-1]
    return attempts[0]


def _follow(board: Board, goal: Goal, boards: list[Board]) -> Attempt:
    """A list of every board along the path, with or without the first, or from the goal back."""
    if goal.reached(boards[0]) and boards[0] != board == boards[-1]:
        boards = boards[::-1]
    path = [step for step, _ in groupby([board, *boards])]
    moves = ""
    for before, after in pairwise(path):
        move = before.moves_to(after.blank)
        if len(move) != 1 or before.after(move) != after:
            fault = f"no single move leads from {before} to {after}"
            return Attempt("boards", len(path) - 1, moves, False, fault)
        moves += move
    return Attempt("boards", len(moves), moves, goal.reached(path[-1]))


def _readings(tokens: list[str], board: Board) -> list[tuple[str, list[_Step]]]:
    if tokens and all(token.isdigit() for token in tokens):
        # With one-digit tiles, "56" can only be two of them.
        numbers = "".join(tokens) if len(tokens) == 1 and len(board.tiles) <= 10 else tokens
        return [("numbers", [(_number(number), None) for number in numbers])]
    if tokens and tokens[0].isdigit():
        return [("words", _word_steps(tokens))]
    letters = _letters(tokens)
    readings = [
        ("blank", list(map(_LETTER_STEPS.__getitem__, letters))),
        ("tile", list(map(_LETTER_STEPS.__getitem__, opposite(letters)))),
    ]
    # Counts such as L2 are the speed solvers' habit, and they name where the tile goes.
    return readings[::-1] if any(map(str.isdigit, tokens)) else readings


def _number(token: str) -> int:
    if len(token) > 7:
        raise MoveError(f"{quoted(token)} is too large for a tile or a count")
    return int(token)


def _letters(tokens: list[str]) -> str:
    if len(tokens) <= MAX_MOVES and set(tokens) <= set(MOVES):
        return "".join(tokens)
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


def _replay(board: Board, goal: Goal, notation: str, steps: list[_Step]) -> Attempt:
    tiles, blank = list(board.tiles), board.blank
    exits = [
        {move: cell for move, cell in zip(MOVES, around, strict=True) if cell != OFF_BOARD}
        for around in neighbours(board.size)
    ]
    made: list[str] = []
    for step in steps:
        tile, move = step
        if move is None:
            move = next((way for way, cell in exits[blank].items() if tiles[cell] == tile), "")
        cell = exits[blank].get(move)
        if cell is None or (tile is not None and tiles[cell] != tile):
            fault = _fault(step, notation, len(tiles))
            return Attempt(notation, len(steps), "".join(made), False, fault)
        tiles[blank], tiles[cell] = tiles[cell], BLANK
        blank = cell
        made.append(move)
    return Attempt(
        notation, len(steps), "".join(made), goal.reached(Board(*board.size, tuple(tiles)))
    )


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
