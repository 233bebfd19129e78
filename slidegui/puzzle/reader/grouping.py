"""Deciding which lines make up each board."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from slidegui.english import quoted
from slidegui.puzzle.board import BLANK, MAX_SIDE, Size
from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.reader.cells import filled, run_together, value
from slidegui.puzzle.reader.drafts import Draft, is_whole_board
from slidegui.puzzle.reader.lines import Kind, Line

_SIZE_TITLE = re.compile(r"[0-9]+x[0-9]+")
_SEED = "this is a random seed, not a board; copy the specific game id instead"


def drafts(lines: Iterable[Line]) -> Iterator[Draft | Line | ReadError]:
    """Each board's draft, each goal line and each fault, in order."""
    held: list[Line] = []  # words that are a title if a board follows
    seen_board = after_gap = may_be_title = False
    for item in _join_across_gaps(_split_runs(lines)):
        if isinstance(item, Draft):
            if held and (may_be_title or len(item.lines) > 1):
                item.name, held = item.name or held[-1].text, []
            yield from map(_not_a_board, held)
            held, seen_board = [], True
            yield item
        elif item.kind is Kind.WORDS:
            if not held:
                may_be_title = after_gap or not seen_board
            held.append(item)
        elif item.kind is Kind.SEED:
            yield ReadError(_SEED, item.number)
        elif item.kind is Kind.GOAL:
            yield item
        after_gap = isinstance(item, Line) and item.kind in (Kind.GAP, Kind.END, Kind.GOAL)
    yield from map(_not_a_board, held if seen_board else held[:1])


def _not_a_board(line: Line) -> ReadError:
    return ReadError(f"{quoted(line.text)} is not a board", line.number)


def _split_runs(lines: Iterable[Line]) -> Iterator[Draft | Line]:
    for is_row, run in groupby(_in_context(list(lines)), lambda ln: ln.kind is Kind.ROW):
        if is_row:
            yield from _split_at_sizes(list(run))
        else:
            yield from (Draft.of([line]) if line.kind is Kind.BOARD else line for line in run)


def _in_context(lines: list[Line]) -> list[Line]:
    """Settle the lines that could be either a row or a title, by the row beside them."""
    for above, below in pairwise(lines):
        if _is_faulty_row(below, above, numbers=1):
            below.kind = Kind.ROW
        elif _is_faulty_row(above, below, numbers=2):
            above.kind = Kind.ROW
        elif above.kind is below.kind is Kind.ROW and len(filled(below.rows[0])) > 1:
            word = run_together(above.rows[0]) or ""
            if _SIZE_TITLE.fullmatch(word):
                above.kind, above.text = Kind.WORDS, word
    return lines


def _is_faulty_row(line: Line, beside: Line, numbers: int) -> bool:
    """Words among numbers, as wide as a row: to drop them as a title could misread the rest."""
    if line.kind is not Kind.WORDS or beside.kind is not Kind.ROW or len(line.rows) != 1:
        return False
    cells = line.rows[0]
    return len(cells) == len(beside.rows[0]) and sum(map(str.isdigit, cells)) >= numbers


def _split_at_sizes(run: list[Line]) -> Iterator[Draft]:
    """A lone number above rows is their size, as Princeton and School 42 write it."""
    sides = [_stated_side(line, below) for line, below in zip(run, [*run[1:], None], strict=True)]
    starts = [at for at, side in enumerate(sides) if at == 0 or side is not None]
    for start, end in zip(starts, [*starts[1:], len(run)], strict=True):
        if (side := sides[start]) is not None:
            yield Draft.of(run[start + 1 : end], Size(side, side), run[start].number)
        elif _is_list(run[start:end]):
            yield from (Draft.of([line]) for line in run[start:end])
        else:
            yield Draft.of(run[start:end])


def _stated_side(line: Line, below: Line | None) -> int | None:
    cells = filled(line.rows[0])
    if len(cells) != 1 or not cells[0][0].isdigit() or (side := value(cells[0])) is None:
        return None
    if len(line.rows[0]) == 2:  # in two columns, this is a tile beside the blank
        return None
    if side < 10 and run_together(cells) is None:
        return side
    # "12" is a size above spaced numbers, but a row of two tiles above "30".
    return side if below and len(filled(below.rows[0])) > 2 else None


def _is_list(lines: list[Line]) -> bool:
    """One board a line, as against one grid: the lines repeat each other's numbers."""
    if len(lines) < 2:
        return False
    if sum(is_whole_board(line.rows[0]) for line in lines[: MAX_SIDE * 5]) >= 2:
        return True
    width = max(len(filled(line.rows[0])) for line in lines)
    return width >= 6 and len(_numbers(lines)) < 1.5 * width


def _numbers(lines: list[Line]) -> set[int | None]:
    rows = (line.rows[0] for line in lines)
    return {value(cell) for row in rows for cell in run_together(row) or row} - {BLANK, None}


def _join_across_gaps(items: Iterable[Draft | Line]) -> Iterator[Draft | Line]:
    """An empty line ends a grid only if the rows below start its numbers over."""
    draft: Draft | None = None
    gap: list[Line] = []
    for item in items:
        if draft and isinstance(item, Line) and item.kind is Kind.GAP:
            gap = [item]
        elif (
            draft and isinstance(item, Draft) and (gap or not draft.lines) and _goes_on(draft, item)
        ):
            draft.lines += item.lines
            gap = []
        else:
            if draft:
                yield draft
                yield from gap
            draft, gap = (item if isinstance(item, Draft) else None), []
            if draft is None:
                yield item
    if draft:
        yield draft


def _goes_on(draft: Draft, below: Draft) -> bool:
    if below.size is not None:
        return False
    if not draft.lines:  # a size with its board still to come
        cells = [cell for row in below.lines[0].rows for cell in run_together(row) or row]
        return below.lines[0].kind is Kind.ROW or draft.size == (len(cells) ** 0.5,) * 2
    if len(draft.lines) > MAX_SIDE or Kind.BOARD in (draft.lines[0].kind, below.lines[0].kind):
        return False
    above, beneath = _numbers(draft.lines), _numbers(below.lines)
    return 2 * len(above & beneath) < min(len(above), len(beneath))
