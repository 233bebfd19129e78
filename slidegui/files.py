"""Writing a file so that a crash or a full disk leaves the old one whole."""

import contextlib
import os
import shutil
from pathlib import Path
from uuid import uuid4

PARTIAL_SUFFIX = ".partial"


def write_atomically(path: Path, *parts: bytes | memoryview) -> None:
    path = path.resolve()  # write through a link rather than replace it
    partial = path.with_name(f".{uuid4().hex}{PARTIAL_SUFFIX}")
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
