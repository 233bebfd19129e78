"""Writing a file safely, and saying why that failed."""

import contextlib
import os
import shutil
from pathlib import Path

PARTIAL_SUFFIX = ".partial"


def write_atomically(path: Path, *parts: bytes | memoryview) -> None:
    """A crash or a full disk leaves the old file whole."""
    path = path.resolve()  # write through a link rather than replace it
    partial = path.with_name(f".{path.name[:40]}.{os.urandom(8).hex()}{PARTIAL_SUFFIX}")
    try:
        with partial.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def why(error: OSError) -> str:
    """The system's reason, without the error number or a temporary name."""
    return (error.strerror or str(error)).lower()
