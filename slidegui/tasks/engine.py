"""Running work in a child process.

Compiling, or freeing a gigabyte of states, holds Python's lock for seconds and cannot be
interrupted. In a child it cannot stall the window, and it can always be ended.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from os import _exit  # the real one, even while a user's code runs
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from slidegui.puzzle.errors import PuzzleError
from slidegui.system.program import own_command
from slidegui.tasks import guard
from slidegui.tasks.progress import Monitor, Stopped

ENGINE_FLAG = "--engine"
_GRACE = 0.2  # seconds for the child to stop by itself
_WINDOWS_FLAGS = ("CREATE_NO_WINDOW", "BELOW_NORMAL_PRIORITY_CLASS")

# Something that can be pickled, such as a partial of a module's function.
Task = Callable[[Monitor], Any]


class EngineError(RuntimeError):
    """A fault in the child, as against bad input."""


class EngineDied(EngineError):
    """The child ended in mid-task."""


class Engine:
    """The parent's end. The child stays between tasks, with its tables loaded."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._inbox: SimpleQueue[Any] = SimpleQueue()

    def start(self) -> None:
        if self._child and self._child.poll() is None:
            return
        self.close()
        paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        self._child = subprocess.Popen(
            [*own_command(), ENGINE_FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"},
            creationflags=sum(getattr(subprocess, flag, 0) for flag in _WINDOWS_FLAGS),
        )
        self._inbox = SimpleQueue()
        listen = (self._child.stdout, self._inbox.put)
        threading.Thread(target=_listen, args=listen, daemon=True).start()

    def run(self, task: Task, monitor: Monitor) -> Any:
        """The task's value. Raises `Stopped` if it was cancelled before it had one."""
        self.start()
        self._send(task)
        deadline = None
        while True:
            if deadline is None and monitor.cancelled():
                self._send("cancel")
                deadline = time.monotonic() + _GRACE
            if deadline and time.monotonic() > deadline:
                self.close()
                raise Stopped
            try:
                message = self._inbox.get(timeout=0.02)
            except Empty:
                continue
            if message is None:
                self.close()
                raise EngineDied("the solver stopped unexpectedly; it may have run out of memory")
            kind, value = message
            if kind == "progress":
                monitor.on_progress(value)
            elif kind == "done":
                return value
            else:
                if kind == "last words":
                    self.close()
                raise value

    def close(self) -> None:
        child, self._child = self._child, None
        if child and child.stdin:
            with contextlib.suppress(OSError):
                child.stdin.close()
            child.kill()
            child.wait()

    def _send(self, message: object) -> None:
        if self._child and self._child.stdin:
            with contextlib.suppress(OSError):  # the listener reports a child that has gone
                _write(self._child.stdin, message)


def serve() -> None:
    """The child's end: run tasks until the parent closes the pipe or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # a search on every core still leaves the window its turn
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # NumPy inspects standard input as it loads, and on Windows waits for whoever is reading it.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(
        2 if sys.stderr else os.open(os.devnull, os.O_WRONLY), 1
    )  # the pipe is for replies alone
    sys.stdout = sys.stderr
    tasks: SimpleQueue[Task] = SimpleQueue()
    cancel = threading.Event()

    def receive(message: Any) -> None:
        if message is None:
            _exit(0)
        elif message == "cancel":
            cancel.set()
        else:
            cancel.clear()
            tasks.put(message)

    def reply(message: object) -> None:
        try:
            _write(replies, message)
        except OSError:  # the parent has gone
            _exit(0)

    def give_up(error: Exception) -> None:
        reply(("last words", PuzzleError(str(error))))
        _exit(0)

    guard.give_up = give_up
    threading.Thread(target=_listen, args=(requests, receive), daemon=True).start()
    monitor = Monitor(lambda progress: reply(("progress", progress)), cancel.is_set)
    while True:
        reply(_attempt(tasks.get(), monitor))


def _attempt(task: Task, monitor: Monitor) -> tuple[str, object]:
    try:
        return "done", task(monitor)
    except Stopped as stop:
        return "raise", Stopped(stop.status, stop.reason)
    except PuzzleError as error:
        return "raise", PuzzleError(str(error))
    except Exception:
        return "raise", EngineError(traceback.format_exc())


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _listen(pipe: IO[bytes], deliver: Callable[[Any], None]) -> None:
    """Deliver each message, and then None."""
    try:
        with pipe, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                deliver(pickle.load(pipe))
    finally:
        deliver(None)
