"""This program, as other programs see it."""

import sys


def own_command() -> list[str]:
    """What starts this program again, from a bundle or from Python."""
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "slidegui"])]
