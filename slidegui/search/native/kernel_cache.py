"""Numba's cache, checked before it is trusted: Numba runs whatever it finds there."""

import contextlib
import functools
import json
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numba

from slidegui.files import cache_folder, write_atomically
from slidegui.search.native.cache import turn_to_write
from slidegui.search.run import Run

_SEAL = "checksums.json"


@contextlib.contextmanager
def consulted(function: Any, run: Run) -> Iterator[None]:
    """Compile `function` inside this. With no usable cache it is compiled afresh."""
    # Numba misses a change in a kernel that another file inlines, so every source is in the name.
    place = cache_folder() / "kernels" / f"build-{_sources_checksum():08x}"
    known = any(f".{function.__name__}-" in name for name in _read_seal(place))
    activity = "Loading the solver" if known else "Compiling the solver (once only)"
    with run.setup(activity), turn_to_write(place, run.check):
        with contextlib.suppress(OSError, RuntimeError):
            tempfile.TemporaryFile(dir=place).close()
            _drop_unsealed(place)
            _enable(function, place)
        with contextlib.suppress(OSError):  # a full disk loses the copy, not the kernel
            yield
            if (checksums := _checksums(place)) != _read_seal(place):
                write_atomically(place / _SEAL, json.dumps(checksums).encode())


def _enable(function: Any, place: Path) -> None:
    """Without moving the cache of a program that uses Numba itself."""
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(place)
    try:
        function.enable_caching()
    finally:
        numba.config.CACHE_DIR = theirs


@functools.cache
def _sources_checksum() -> int:
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return zlib.crc32(sources + f"{numba.__version__} {sys.version}".encode())


def _checksums(place: Path) -> dict[str, int]:
    files = place.rglob("*.nb[ic]")
    return {str(file.relative_to(place)): zlib.crc32(file.read_bytes()) for file in files}


def _read_seal(place: Path) -> dict[str, int]:
    try:
        return {str(name): crc for name, crc in json.loads((place / _SEAL).read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def _drop_unsealed(place: Path) -> None:
    sealed = _read_seal(place)
    for name, checksum in _checksums(place).items():
        if sealed.get(name) != checksum:
            (place / name).unlink()
