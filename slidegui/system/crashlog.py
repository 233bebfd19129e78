"""Keeping the details of an unexpected error for a bug report."""

import platform
import time
import traceback

from slidegui import __version__
from slidegui.system.folders import settings_folder

_MOST_BYTES = 1_000_000


def details(error: BaseException) -> str:
    return (
        f"slidegui {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        + "".join(traceback.format_exception(error))
    )


def record(text: str) -> str:
    """Append to the log, and return a sentence that says where that is."""
    path = settings_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > _MOST_BYTES
        with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}\n")
    except OSError:
        return "The log could not be written."
    return f"The details are in {path}"
