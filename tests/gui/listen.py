"""A stand-in for a screen reader: listen.py LAST_WORDS COMMAND...

Starts the command, closes its input once it is on the accessibility bus, and prints each
announcement up to the one that holds LAST_WORDS.
"""

import subprocess
import sys

import pyatspi
from gi.repository import GLib


def hear(event):
    print(event.any_data, flush=True)
    if sys.argv[1] in event.any_data:
        pyatspi.Registry.stop()


def await_window():
    if program.poll() is not None:
        pyatspi.Registry.stop()
    if any(app.childCount for app in pyatspi.Registry.getDesktop(0)):
        program.stdin.close()
    return not program.stdin.closed


pyatspi.Registry.registerEventListener(hear, "object:announcement")
with subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE) as program:
    GLib.timeout_add(100, await_window)
    GLib.timeout_add_seconds(120, pyatspi.Registry.stop)
    try:
        pyatspi.Registry.start()
    finally:
        program.kill()
