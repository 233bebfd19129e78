"""The picture on the tiles, and the copy of it that is kept for the next launch."""

import contextlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from slidegui.document.settings import Settings
from slidegui.system.folders import settings_folder
from slidegui.system.writing import write_atomically


class Framing(NamedTuple):
    """A crop as a centre and a zoom, each from 0 to 1, so that it suits any board's shape."""

    x: float = 0.5
    y: float = 0.5
    zoom: float = 0.0


@dataclass(frozen=True)
class Picture:
    jpeg: bytes
    framing: Framing = Framing()  # noqa: RUF009 - immutable


def kept_picture(settings: Settings) -> Picture | None:
    try:
        return Picture(_path().read_bytes(), Framing(*settings.crop)) if settings.picture else None
    except OSError:
        return None


def keep_picture(picture: Picture | None, settings: Settings) -> None:
    with contextlib.suppress(OSError):  # it then lasts for this launch only
        if picture is None:
            _path().unlink(missing_ok=True)
        else:  # even for a new crop, since another window may have replaced the file
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_path(), picture.jpeg)
        crop = [*map(float, picture.framing)] if picture else []
        settings.change(picture=picture is not None, crop=crop)


def _path() -> Path:
    return settings_folder() / "picture.jpg"
