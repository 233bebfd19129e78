"""Splitting one row of text into cells, and what each cell means."""

import re

from slidegui.puzzle.board import BLANK

EMPTY = ""
_BLANKS = {EMPTY, "*", "_", "__", "___", "-", "--", ".", "x", "b", "-1", "-1.0", "none", "null"}
_NUMBER = re.compile(r"[0-9]{1,9}(?:\.[0-9]*)?(?:[eE]\+?[0-9]{1,2})?")  # NumPy saves 1.0e+00
_RUN_TOGETHER = re.compile(r"[0-9*_.xXbB-]{2,}")
_DECIMAL_COMMA = re.compile(r"(?:-?[0-9]+,0+)?")
_QUOTES = str.maketrans("", "", "\"'`")
# Nearly every cell is one of these, so large files skip the pattern.
_COMMON = {str(number): number for number in range(401)}


def value(cell: str) -> int | None:
    """The tile that `cell` names, or None when it names none."""
    if cell in _COMMON:
        return _COMMON[cell]
    if cell.lower() in _BLANKS:
        return BLANK
    return int(float(cell)) if _NUMBER.fullmatch(cell) and float(cell).is_integer() else None


def split_rows(text: str) -> list[list[str]]:
    """The rows on one line: several when `/`, or `;` as MATLAB uses it, divides them."""
    text = text.translate(_QUOTES)
    if "/" in text:
        return [split_cells(part) for part in text.strip(" \t,;").strip("/").split("/")]
    if ";" in text:
        parts = text.split(";")
        if all(_DECIMAL_COMMA.fullmatch(part.strip()) for part in parts):
            return [[part.strip().replace(",", ".") for part in parts]]
        rows = [split_cells(part) for part in parts if part.strip()]
        if len(rows) > 1 and all(len(row) > 1 for row in rows):
            return rows
    return [split_cells(text)]


def split_cells(text: str) -> list[str]:
    """Nothing between two separators is a cell too: it may be the blank."""
    if "|" in text:
        text = text.strip()
        if text.startswith("|") and text.endswith("|"):
            text = text[1:-1]
    separator = next((mark for mark in ",;|\t" if mark in text), None)
    if separator is None:
        return text.split()
    pieces = text.split(separator)
    return [cell for piece in pieces for cell in piece.replace(";", " ").split() or [EMPTY]]


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell != EMPTY]


def run_together(cells: list[str]) -> str | None:
    """The row's only word, when it is one-character cells with no separators, such as 4*5."""
    words = filled(cells)
    if len(words) != 1 or not _RUN_TOGETHER.fullmatch(words[0]):
        return None
    # In a row of a two-column spreadsheet, "12," is the tile 12 and the blank.
    return None if len(cells) > 1 and len(words[0]) == 2 else words[0]
