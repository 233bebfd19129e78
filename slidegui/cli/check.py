"""slidegui-cli check"""

import argparse

from slidegui.classroom.marking import mark
from slidegui.cli import options
from slidegui.cli.console import BAD_INPUT, Console
from slidegui.puzzle.named_goals import goal_for
from slidegui.puzzle.reader import only


def add_to(commands: options.Commands) -> None:
    parser = options.add_command(commands, "check", "Check a solution, in any notation.")
    parser.set_defaults(run=run, file=[])
    parser.add_argument("boards", nargs=1, metavar="BOARD")
    parser.add_argument("moves", metavar="MOVES", help='such as RD, "5 6" or "5 left, 6 up"')
    options.add_goal(parser)
    options.add_size(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace, console: Console) -> int:
    entries = options.entries(arguments, console)
    if console.bad_input:
        return BAD_INPUT
    entry = only(entries)
    goal = goal_for(entry.board, entry.goal)
    marked = mark(entry.board, goal, arguments.moves, console.monitor())
    if arguments.json:
        console.print_json(marked.as_json())
    else:
        console.print("\n".join([marked.verdict, *marked.remarks]))
    options.offer_other_goal(entry, console)
    return console.exit_code(marked.attempt.reaches_goal)
