"""The `slidegui` command: open the window."""

import argparse
import sys
from collections.abc import Sequence

from slidegui import __version__, commandline, qtcheck
from slidegui.assets import asset
from slidegui.files import why
from slidegui.search import process


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if list(argv) == [process.ENGINE_FLAG]:
        process.serve()
    parser = argparse.ArgumentParser(
        prog="slidegui", description="Set up a sliding-tile puzzle and watch it solved."
    )
    parser.add_argument("board", nargs="?", metavar="BOARD", help="such as 123405786, or a file")
    parser.add_argument("--goal", help="a board, blank-last, blank-first or snail")
    parser.add_argument("--install-shortcut", action="store_true", help="add a launcher and exit")
    parser.add_argument("--version", action="version", version=f"slidegui {__version__}")
    arguments = commandline.parse(parser, argv)
    if arguments.install_shortcut:
        return _install_shortcut()
    if problem := qtcheck.problem(asset("system-libraries.txt")):
        print(f"slidegui: {problem}", file=sys.stderr)
        return 1
    try:
        from slidegui.gui.app import run
    except ImportError as error:
        print(f"slidegui: Qt cannot be loaded: {error}", file=sys.stderr)
        return 1
    return run(arguments.board, arguments.goal)


def _install_shortcut() -> int:
    from slidegui.shortcut import install

    try:
        print(f"Added the launcher {install()}")
    except OSError as error:
        print(f"slidegui: the launcher cannot be added: {why(error)}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
