"""Arguments that several commands share, and the boards that they name."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

from slidegui.cli.console import Console
from slidegui.english import quoted
from slidegui.puzzle.board import Size
from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.named_goals import GoalChoice, goal_for
from slidegui.puzzle.parity import other_goal
from slidegui.puzzle.reader import (
    Entry,
    names_a_file,
    read,
    read_file,
    read_goal,
    read_size,
    read_stream,
)

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, purpose: str) -> argparse.ArgumentParser:
    # No abbreviations: a script that used one would break when an option is added.
    return commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)


def add_goal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--goal", help="a board, blank-last (the default), blank-first or snail")


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="RxC", help="rows x columns, such as 3x4")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_boards(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(many_boards=True)
    parser.add_argument("boards", nargs="*", metavar="BOARD", help="such as 123405786")
    parser.add_argument(
        "--file", action="append", default=[], metavar="PATH", help="a file of boards; - for stdin"
    )
    add_goal(parser)
    add_size(parser)
    parser.add_argument("--time-limit", type=float, metavar="SECONDS", help="for each search")
    add_json(parser)


def goal_and_size(arguments: argparse.Namespace) -> tuple[GoalChoice | None, Size | None]:
    size = None if arguments.size is None else read_size(arguments.size)
    return None if arguments.goal is None else read_goal(arguments.goal, size), size


def entries(arguments: argparse.Namespace, console: Console) -> list[Entry]:
    """Every board that can be read; the others are reported."""
    goal, size = goal_and_size(arguments)
    _refuse_if_split(arguments.boards, size)
    found = []
    sources = [(board, names_a_file(board)) for board in arguments.boards]
    for source, is_file in [*sources, *((path, True) for path in arguments.file)]:
        label = quoted(source) if not is_file else "standard input" if source == "-" else source
        for item in _read(source, is_file, goal, size):
            if isinstance(item, Entry):
                found.append(item)
            else:
                has_lines = is_file or "\n" in source
                console.complain(f"{label}: {item if has_lines else item.cause}")
                console.bad_input = True
    return found


def offer_other_goal(entry: Entry, console: Console) -> None:
    if entry.goal is None and (name := other_goal(entry.board, goal_for(entry.board, entry.goal))):
        console.note(f"note: {entry.board} is solvable for another goal: try --goal {name}")


def _refuse_if_split(words: list[str], size: Size | None) -> None:
    """The shell cuts an unquoted board into words, and each would get a message of its own."""
    whole = " ".join(words)
    if len(words) > 1 and not any(_is_board(w, size) for w in words) and _is_board(whole, size):
        raise ReadError('put quotes around a board that has spaces, as in "1 2 3/4 0 5/7 8 6"')


def _is_board(text: str, size: Size | None) -> bool:
    return isinstance(next(read(text, size=size)), Entry)


def _read(
    source: str, is_file: bool, goal: GoalChoice | None, size: Size | None
) -> Iterator[Entry | ReadError]:
    try:
        if is_file:
            source = read_stream(sys.stdin.buffer) if source == "-" else read_file(Path(source))
    except ReadError as error:
        return iter([error])
    return read(source, goal=goal, size=size)
