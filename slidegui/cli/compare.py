"""slidegui-cli compare"""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from slidegui.classroom.compare import Comparison, cases_from, compare
from slidegui.classroom.report.text import COLUMNS, display_rows
from slidegui.cli import options
from slidegui.cli.console import Console
from slidegui.english import listed
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.named_goals import goal_for
from slidegui.puzzle.samples import course_puzzles
from slidegui.search.methods import COURSE_METHODS
from slidegui.system import qtcheck
from slidegui.system.assets import asset


def add_to(commands: options.Commands) -> None:
    purpose = "Compare uniform cost and two kinds of A*, by default on the six named puzzles."
    parser = options.add_command(commands, "compare", purpose)
    parser.set_defaults(run=run)
    options.add_boards(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the report and charts here")


def run(arguments: argparse.Namespace, console: Console) -> int:
    if arguments.boards or arguments.file:
        entries = options.entries(arguments, console)
        for entry in entries:
            options.offer_other_goal(entry, console)
    else:
        goal, _ = options.goal_and_size(arguments)
        entries = [
            replace(entry, goal=goal_for(entry.board, goal)) if goal else entry
            for entry in course_puzzles()
        ]
    comparison = compare(
        cases_from(entries), COURSE_METHODS, arguments.time_limit, console.monitor()
    )
    if arguments.json:
        for _, results in comparison.rows:
            for result in results:
                console.print_json(result.as_json())
    elif comparison.rows:
        console.print(_table([list(COLUMNS), *display_rows(comparison)]))
    if arguments.out and comparison.rows:
        console.note(f"Wrote {listed(_export(comparison, arguments.out))} to {arguments.out}")
    return console.exit_code(not comparison.cancelled)


def _table(rows: list[list[str]]) -> str:
    # A name comes from a file, and must not be able to steer the terminal.
    rows = [["".join(filter(str.isprintable, cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(f"{cell:{'<' if at < 2 else '>'}{widths[at]}}" for at, cell in enumerate(row))
        for row in rows
    )


def _export(comparison: Comparison, folder: Path) -> list[str]:
    # Windows has no fonts offscreen, and always has a desktop.
    if os.name != "nt":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if problem := qtcheck.problem(asset("system-libraries.txt")):
        raise PuzzleError(problem)
    from PySide6.QtWidgets import QApplication

    from slidegui.classroom.report.export import export

    if not QApplication.instance():
        QApplication.setDesktopSettingsAware(False)  # a report looks the same on any desktop
        QApplication([])
    return export(comparison, folder)
