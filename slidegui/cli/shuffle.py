"""slidegui-cli shuffle"""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random

from slidegui.classroom.exercises import boards_at_depth
from slidegui.cli import options
from slidegui.cli.console import OK, Console
from slidegui.puzzle.board import Board, Size
from slidegui.puzzle.boardfile import board_line, goal_line
from slidegui.puzzle.errors import PuzzleError, SizeError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.named_goals import DEFAULT_GOAL, named_goal
from slidegui.puzzle.shuffle import shuffled
from slidegui.tasks.progress import Stopped


def add_to(commands: options.Commands) -> None:
    parser = options.add_command(commands, "shuffle", "Print solvable boards as a board file.")
    parser.set_defaults(run=run)
    options.add_size(parser)
    options.add_goal(parser)
    parser.add_argument("--depth", type=int, metavar="N", help="the shortest solution's length")
    parser.add_argument("--count", type=int, default=1, metavar="K", help="how many boards")
    parser.add_argument("--seed", type=int, metavar="S", help="for the same boards again")


def run(arguments: argparse.Namespace, console: Console) -> int:
    goal, size = options.goal_and_size(arguments)
    if not isinstance(goal, Board):
        goal = named_goal(goal or DEFAULT_GOAL, size or Size(3, 3))
    if size and size != goal.size:
        raise SizeError(f"the size is {size} but the goal is {goal.size}")
    if not 1 <= arguments.count <= 10**9:
        raise PuzzleError("the count must be from 1 to 1,000,000,000")
    random, depth, monitor = Random(arguments.seed), arguments.depth, console.monitor()
    boards: Iterator[Board]
    if depth is None:
        boards = (shuffled(goal, random) for _ in range(arguments.count))
    else:
        boards = boards_at_depth(goal, depth, random, monitor)
    for number, board in enumerate(islice(boards, arguments.count)):
        if console.interrupted:
            raise Stopped
        if number == 0:
            console.print(goal_line(Goal(goal)))
        console.print(board_line(board, "" if depth is None else str(depth)))
    return OK
