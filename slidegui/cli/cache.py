"""slidegui-cli prepare, and slidegui-cli cache"""

import argparse

from slidegui.cli import options
from slidegui.cli.console import FAILED, OK, Console
from slidegui.english import megabytes
from slidegui.puzzle.errors import SizeError
from slidegui.puzzle.named_goals import DEFAULT_GOAL, goal_for, named_goal
from slidegui.search.native import cache
from slidegui.search.prepare import CannotStore, prepare
from slidegui.system.folders import cache_folder


def add_to(commands: options.Commands) -> None:
    parser = options.add_command(commands, "prepare", "Build the large tables for 4x4 or 5x5.")
    parser.set_defaults(run=_prepare)
    parser.add_argument("size", metavar="4x4|5x5")
    options.add_goal(parser)
    parser = options.add_command(commands, "cache", "Show where the cache is, and its size.")
    parser.set_defaults(run=_cache)
    parser.add_argument("--clear", action="store_true", help="empty it first")


def _prepare(arguments: argparse.Namespace, console: Console) -> int:
    chosen, size = options.goal_and_size(arguments)
    if size is None:
        raise SizeError("give a size: 4x4 or 5x5")
    goal = goal_for(named_goal(DEFAULT_GOAL, size), chosen)
    try:
        done = prepare(goal, console.monitor())
    except CannotStore as error:
        console.complain(str(error))
        return FAILED
    console.print(f"{done} {_usage()}")
    return OK


def _cache(arguments: argparse.Namespace, console: Console) -> int:
    if arguments.clear:
        cache.clear()
    console.print(_usage())
    return OK


def _usage() -> str:
    return f"The cache holds {megabytes(cache.bytes_used())} in {cache_folder()}"
