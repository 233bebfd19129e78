"""Keeping compiled kernels in the cache, in place of Numba's own way.

Numba runs whatever it finds in its cache, misses a change in a kernel that another file inlines,
takes the bundle's two programs for different sources, and can spin for hours on a Windows folder
that denies access.
"""

import contextlib
import functools
import inspect
import pickle
import sys
import zlib
from pathlib import Path
from typing import Any

import numba
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from slidegui.system.folders import cache_folder
from slidegui.system.writing import write_atomically


class KernelFile:
    """One kernel's machine code, after its CRC-32. A dispatcher calls the two `overload`s."""

    def __init__(self, function: Any) -> None:
        source = Path(inspect.getfile(function.py_func))
        processor = function.targetctx.codegen().magic_tuple()
        build = f"{_checksum(source.parent)} {numba.__version__} {sys.version} {processor}"
        folder = cache_folder() / "kernels" / f"build-{zlib.crc32(build.encode()):08x}"
        self.path = folder / f"{source.parent.name}.{source.stem}.{function.__name__}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        with contextlib.suppress(Exception):  # whatever is wrong with it, compiling mends that
            stored = self.path.read_bytes()
            if stored[:4] == _crc(stored[4:]):
                return CompileResult._rebuild(context, *pickle.loads(stored[4:]))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        code = dumps(compiled._reduce())
        with contextlib.suppress(OSError):  # a full disk loses the copy, not the kernel
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, _crc(code), code)


def _crc(code: bytes) -> bytes:
    return zlib.crc32(code).to_bytes(4)


@functools.cache
def _checksum(folder: Path) -> int:
    """Of every source that a kernel in `folder` may inline."""
    sources = {*Path(__file__).parent.rglob("*.py"), *folder.glob("*.py")}
    return zlib.crc32(b"".join(file.read_bytes() for file in sorted(sources)))
