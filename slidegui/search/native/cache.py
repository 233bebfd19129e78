"""The cache folder: pattern tables and compiled kernels. Anything in it may be lost or damaged."""

import contextlib
import os
import shutil
import struct
import threading
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

from slidegui.puzzle.board import Board
from slidegui.search.native.pdb.partition import PREPARED_BYTES, tables_of, views
from slidegui.system.folders import cache_folder
from slidegui.system.writing import PARTIAL_SUFFIX, write_atomically

_VERSION = 1
# Magic, version, the table's name, its length in bytes and its CRC-32.
_HEADER = struct.Struct("<8sI32sQI")
_PATIENCE = 60  # tries for a lock, three seconds in all, while its holder gives no sign of life
_PARTS = ("tables", "kernels")

_giving_way = threading.Event()


class Table(Protocol):
    @property
    def name(self) -> str:
        """Its size, a dash and whatever else tells it apart, in 32 characters at most."""


def bytes_used() -> int:
    total = 0
    for part in _PARTS:
        with contextlib.suppress(OSError):
            files = (file for file in (cache_folder() / part).rglob("*") if file.is_file())
            total += sum(file.stat().st_size for file in files)
    return total


def clear() -> None:
    """Remove only what we put there: the user may have named a folder that holds more."""
    for part, ours in (("tables", "[!.]*x*-*.v*"), ("kernels", "build-*")):
        for path in [
            *(cache_folder() / part).glob(ours),
            *(cache_folder() / part).glob(f".*{PARTIAL_SUFFIX}"),
        ]:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def is_prepared(goal: Board) -> bool:
    if goal.size not in PREPARED_BYTES:
        return False
    wanted = {_file_name(table) for table in tables_of(views(goal.size, goal.blank, True))}
    with contextlib.suppress(OSError):
        return wanted <= {entry.name for entry in os.scandir(cache_folder() / "tables")}
    return False


def can_prepare(goal: Board) -> bool:
    return goal.size in PREPARED_BYTES and not is_prepared(goal)


def holds(table: Table) -> bool:
    """Whether it has a file, which `load` may yet find damaged."""
    return os.path.exists(_path(table))  # noqa: PTH110 - never raises


def load(table: Table, into: memoryview) -> bool:
    try:
        with _path(table).open("rb") as file:
            header = file.read(_HEADER.size)
            return file.readinto(into) == into.nbytes and header == _header(table, into)
    except OSError:
        return False


def store(table: Table, data: memoryview) -> None:
    _path(table).parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_path(table), _header(table, data), data)


def check_writable() -> None:
    """Raises `OSError`. `tempfile` would not do: on Windows it retries a refusal for hours."""
    (cache_folder() / "tables").mkdir(parents=True, exist_ok=True)
    write_atomically(cache_folder() / "tables" / ".writable")


@contextlib.contextmanager
def giving_way() -> Iterator[None]:
    """No other copy waits for what this process builds meanwhile: at low priority it may crawl."""
    _giving_way.set()
    try:
        yield
    finally:
        _giving_way.clear()


@contextlib.contextmanager
def turn_to_build(table: Table, while_waiting: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """Spare two copies of the app from building one table. Yields a sign of life to call often.

    Writes are atomic, so where nothing locks, or the other copy has gone quiet, it goes ahead.
    """
    import filelock  # slow to import, and the window never needs it

    path = _path(table)
    lock, pulse = filelock.FileLock(path.with_name(f".{path.name}.lock")), _pulse_path(table)
    with contextlib.suppress(OSError, NotImplementedError):
        path.parent.mkdir(parents=True, exist_ok=True)
        last_seen, quiet_tries = None, 0
        while not lock.is_locked and quiet_tries < _PATIENCE:
            while_waiting()
            with contextlib.suppress(filelock.Timeout):
                lock.acquire(timeout=0.05)
            seen = pulse.stat().st_mtime_ns if pulse.exists() else None
            last_seen, quiet_tries = seen, quiet_tries + 1 if seen == last_seen else 0
        if lock.is_locked:
            for leftover in path.parent.glob(f".{path.name}.*{PARTIAL_SUFFIX}"):
                leftover.unlink()  # from a copy that was killed
    if _giving_way.is_set():
        lock.release()

    def beat() -> None:
        with contextlib.suppress(OSError):
            pulse.touch()

    try:
        yield beat
    finally:
        lock.release()


def _pulse_path(table: Table) -> Path:
    return _path(table).with_name(f".{_file_name(table)}.pulse")


def _path(table: Table) -> Path:
    return cache_folder() / "tables" / _file_name(table)


def _file_name(table: Table) -> str:
    return f"{table.name}.v{_VERSION}"


def _header(table: Table, data: memoryview) -> bytes:
    return _HEADER.pack(b"slidegui", _VERSION, table.name.encode(), data.nbytes, zlib.crc32(data))
