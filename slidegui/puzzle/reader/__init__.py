"""One reader for every way a board is written. docs/formats.md lists them.

Bytes become text (`decoding`, `spellings`). JSON (`objects`) and tables of records (`tables`) give
one field for each board. Other text (`freeform`) goes from lines (`scanning`, `context`) to one
draft for each board (`grouping`, `counts`, `titles`). Goals are then handed to their boards
(`pairing`), and each draft becomes a board (`drafts`). Under a goal whose tiles repeat, show
letters or do not matter, the drafts may come from `lettered`, and become patterns (`faces`).
"""

from slidegui.puzzle.reader.decoding import names_a_file, read_file, read_stream
from slidegui.puzzle.reader.entries import (
    read,
    read_all,
    read_goal,
    read_one,
    read_size,
)
from slidegui.puzzle.reader.entry import Entry, may_be_board_and_goal, named_after, only
from slidegui.puzzle.reader.faces import read_label
from slidegui.puzzle.reader.roster import Submission, read_roster

__all__ = [
    "Entry",
    "Submission",
    "may_be_board_and_goal",
    "named_after",
    "names_a_file",
    "only",
    "read",
    "read_all",
    "read_file",
    "read_goal",
    "read_label",
    "read_one",
    "read_roster",
    "read_size",
    "read_stream",
]
