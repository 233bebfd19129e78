"""Parsing the command line, and turning failures into messages and exit codes."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence

from slidegui import __version__
from slidegui.cli import cache, check, compare, grade, heuristic, read, shuffle, solve
from slidegui.cli.console import BAD_INPUT, FAILED, Console
from slidegui.puzzle.errors import PuzzleError
from slidegui.system import commandline, crashlog
from slidegui.system.writing import why
from slidegui.tasks.progress import Stopped

_CLOSED_PIPE = 141  # what a shell reports for a program ended by SIGPIPE
_INTERNAL_ERROR = 70


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="slidegui-cli", description="Solve sliding-tile puzzles from a script or a terminal."
    )
    parser.add_argument("--version", action="version", version=f"slidegui {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (solve, read, compare, check, grade, heuristic, shuffle, cache):
        module.add_to(commands)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old code page may lack × or ≥
    arguments = commandline.parse(parser, sys.argv[1:] if argv is None else argv)
    with Console() as console:
        try:
            code: int = arguments.run(arguments, console)
            sys.stdout.flush()
        except PuzzleError as error:
            console.complain(str(error))
            return BAD_INPUT
        except (Stopped, KeyboardInterrupt):
            console.complain("cancelled")
            return FAILED
        except OSError as error:
            _abandon_output()
            if _is_closed_pipe(error):
                return _CLOSED_PIPE
            console.complain(f"{error.filename or 'cannot write the output'}: {why(error)}")
            return FAILED
        except Exception as error:
            where = crashlog.record(crashlog.details(error))
            console.complain(f"unexpected error: {error!r}. {where}")
            return _INTERNAL_ERROR
    return code


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _abandon_output() -> None:
    """Or Python would try to flush it again on the way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
