"""One reader for every way a board is written. docs/formats.md lists them.

bytes → text (`decoding`) → rows of cells (`lines`, `cells`) → one draft for each board
(`grouping`) → boards (`drafts`).
"""

from slidegui.puzzle.reader.decoding import names_a_file, read_file, read_stream
from slidegui.puzzle.reader.entries import (
    Entry,
    only,
    read,
    read_all,
    read_goal,
    read_one,
    read_size,
)

__all__ = [
    "Entry",
    "names_a_file",
    "only",
    "read",
    "read_all",
    "read_file",
    "read_goal",
    "read_one",
    "read_size",
    "read_stream",
]
