"""From a file's bytes to plain text, whichever program saved it."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from slidegui.files import why
from slidegui.puzzle.errors import ReadError

MAX_BYTES = 16 * 2**20
TOO_LARGE = "the input is larger than the limit of 16 MB"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LOOKALIKES = {
    " ": "\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000",
    "": "\ufeff\u200b\u200e\u200f\u2060\x1a",
    "\n": "\r\v\f\x85\u2028\u2029",
    "-": "−–—─━═",
    "|": "│┃║",
    "+": "┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝╭╮╰╯┏┳┓┣╋┫┗┻┛",
    '"': "“”„",
    "'": "‘’",
    ",": "，",
}
_PLAIN = {ord(odd): plain for plain, odds in _LOOKALIKES.items() for odd in odds} | {
    ord("０") + digit: str(digit) for digit in range(10)
}


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise ReadError(f"cannot be read: {why(error)}") from error


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ReadError(TOO_LARGE)
    text = _decode(data)
    if re.search("[\x00-\x08]", text):
        raise ReadError("this is not a text file; save a spreadsheet as CSV, or copy its cells")
    return text


def tidy(text: str) -> str:
    """One kind of line end, space, dash, bar and quote."""
    return text.replace("\r\n", "\n").translate(_PLAIN)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # UTF-16 with no mark: digits and separators leave every other byte zero.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(data) * 0.4:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def names_a_file(argument: str) -> bool:
    """Whether a command-line word is a path, even of a missing file, rather than a board."""
    if re.fullmatch(r"[^\n]*\.[A-Za-z]{2,5}", argument):
        return True
    try:
        return any(letter.isalpha() for letter in argument) and Path(argument).exists()
    except (OSError, ValueError):
        return False
