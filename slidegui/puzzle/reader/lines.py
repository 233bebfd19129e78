"""Taking the wrapping off each line: comments, table rules, code and labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from slidegui.puzzle.board import Size
from slidegui.puzzle.reader.cells import filled, run_together, split_rows, value


class Kind(Enum):
    ROW = auto()  # one row of a grid, or a whole board written flat
    BOARD = auto()  # certainly a whole board
    GAP = auto()
    END = auto()  # a bracket closed the rows above
    WORDS = auto()
    GOAL = auto()
    SEED = auto()


@dataclass(slots=True)
class Line:
    number: int
    kind: Kind
    rows: list[list[str]] = field(default_factory=list)
    text: str = ""  # a remark, a title, or the goal
    size: Size | None = None  # when the line states one


_GOAL = re.compile(r"""[\s"',;]*#\s*goal\s*:(.*)""", re.IGNORECASE)
_GAME_ID = re.compile(r"""[\s"']*([0-9]{1,4})x([0-9]{1,4})([:#])(.*)""")
_COMMENT = re.compile(r"#|(?:^|(?<=[\s,;]))//")
_RULE = re.compile(r"[-+=|:\s]*")
_NOTHING = re.compile(r"""[\s,;|"'`]*""")
_LABEL = re.compile(r"\s*([A-Za-z][\w ]{0,40})[:=](.*)")
_BRACKET = re.compile(r"([\[\](){}])")
_BOXED_CELLS = re.compile(r" *(?:\[ *(?:[0-9*_.xXbB-]{1,3} *)?\] *){2,}")
_RESHAPE = re.compile(r"\.reshape\(+ ?([0-9]{1,3}), ?([0-9]{1,3})\)+")
# Code that holds numbers or words but no tiles: board[3][3], dtype=int8.
_CODE_NOISE = re.compile(r"(?<=\w)(?:\[[0-9]*\])+|, {0,9}dtype ?= ?[\w.'\"]+")


def scan(text: str) -> Iterator[Line]:
    brackets = _Brackets()
    previous = None
    for number, raw in enumerate(text.split("\n"), start=1):
        if raw == previous == "":
            continue
        previous = raw
        if goal := _GOAL.match(raw):
            yield Line(number, Kind.GOAL, text=goal[1].split("#")[0].strip(" \t\"',;"))
            continue
        game = _GAME_ID.match(raw)
        if game and game[3] == "#":
            yield Line(number, Kind.SEED)
            continue
        body, *comment = _COMMENT.split(game[4] if game else raw, maxsplit=1)
        remark = "".join(comment).strip()
        if _BOXED_CELLS.fullmatch(body):
            body = re.sub(r"\] *\[", "|", body.strip()[1:-1]).join("||")
        if game and body[:3].strip()[:1].isdigit():
            yield Line(
                number, Kind.BOARD, split_rows(body), remark, Size(*map(int, game.group(2, 1)))
            )
        elif brackets.depth or _BRACKET.search(body):
            yield from brackets.read(number, body, remark)
        elif _NOTHING.fullmatch(body):
            if not comment:
                yield Line(number, Kind.GAP)
        elif not _RULE.fullmatch(body):
            yield _classify(number, body, remark)
    yield from brackets.unclosed()


def _classify(number: int, body: str, remark: str) -> Line:
    if label := _LABEL.match(body):
        inner = _classify_cells(number, label[2], remark or label[1].strip())
        # "Moves: 22" is a title; "Start: 1 2 3 0" is a board.
        if inner.kind is Kind.BOARD or (inner.kind is Kind.ROW and len(inner.rows[0]) >= 4):
            return inner
        return Line(number, Kind.WORDS, text=body.strip())
    return _classify_cells(number, body, remark)


def _classify_cells(number: int, body: str, remark: str) -> Line:
    rows = split_rows(body)
    joined = run_together(rows[0])
    cells = [cell for row in rows for cell in filled(row)]
    words = [] if joined else [cell for cell in cells if value(cell) is None]
    if not cells or (words and _reads_as_words(cells, words)):
        return Line(number, Kind.WORDS, rows, body.strip(" \t\"',;"))
    # A row of one-digit tiles has at most five, so a longer run is a whole board.
    whole = len(rows) > 1 or len(joined or "") > 5
    return Line(number, Kind.BOARD if whole else Kind.ROW, rows, remark)


def _reads_as_words(cells: list[str], words: list[str]) -> bool:
    """A title, as against a row with a slip in it."""
    letters = sum(letter.isalpha() for word in words for letter in word)
    return letters > 2 or (letters == 2 and len(words) * 2 >= len(cells))


class _Brackets:
    """Reads source code and printed arrays: each innermost list is a row."""

    def __init__(self) -> None:
        self.depth = 0
        self._inner: list[str] | None = None  # text since the last bracket, if that one opened
        self._start = 0
        self._rows_inside = False

    def read(self, number: int, body: str, remark: str) -> list[Line]:
        shape = _RESHAPE.search(body)
        code = _CODE_NOISE.sub("", _RESHAPE.sub("", body))
        found: list[Line] = []
        outside: list[str] = []
        for piece in _BRACKET.split(code):
            if piece in ("[", "(", "{"):
                outside += self._inner or []
                self.depth, self._inner, self._start = self.depth + 1, [], number
            elif piece in ("]", ")", "}"):
                found += self._close(number, remark)
            else:
                (outside if self._inner is None else self._inner).append(piece)
        rest = _classify(number, " ".join(outside), remark)
        rows = [line for line in found if line.kind is not Kind.END]
        if rest.kind is not Kind.WORDS and any(letter.isdigit() for letter in "".join(outside)):
            # Tiles outside the brackets, as in "4 [ ] 5" or "1 2 3 (easy)": leave none out.
            return [_classify(number, re.sub(r"\[ *\]", " _ ", body), remark)]
        if not self.depth and all(line.kind is Kind.WORDS for line in rows) and "=" not in body:
            return [Line(number, Kind.WORDS, text=body.strip())] if rows else found
        if shape and len(rows) == 1:
            rows[0].size = Size(int(shape[1]), int(shape[2]))
        return found

    def unclosed(self) -> list[Line]:
        return self._close(self._start, "") if self._inner else []

    def _close(self, number: int, remark: str) -> list[Line]:
        self.depth = max(0, self.depth - 1)
        inner, self._inner = self._inner, None
        if inner is None:
            ended, self._rows_inside = self._rows_inside, False
            return [Line(number, Kind.END)] if ended else []
        parts = [part for part in inner if not _NOTHING.fullmatch(part)]
        if not parts:
            return []
        self._rows_inside = True
        line = _classify_cells(self._start, " ".join(parts), remark)
        if line.kind is Kind.ROW and len(line.rows[0]) == 1:
            line.kind, line.text = Kind.WORDS, parts[0]  # "Board (2)"
        elif line.kind is Kind.ROW and len(parts) > 1:
            # A flat list laid out as a grid keeps that shape; one that merely wraps does not.
            rows = [split_rows(part.rstrip(", \t"))[0] for part in parts]
            if len({len(row) for row in rows}) == 1 and len(rows[0]) > 1:
                line.kind, line.rows = Kind.BOARD, rows
        return [line]
