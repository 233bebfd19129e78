"""What comes back on the next launch. docs/formats.md describes the file."""

import contextlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from slidegui.files import settings_folder, write_atomically
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.reader import Entry, read_one

VERSION = 1
MOST_RECENT = 8


@dataclass
class Settings:
    board_file: str = ""  # the last board and goal
    appearance: str = "system"
    geometry: str = ""
    options_open: bool = False
    picture: bool = False
    picture_numbers: bool = True
    crop: list[float] = field(default_factory=list)
    recent: list[str] = field(default_factory=list)

    @classmethod
    def load(cls) -> "Settings":
        """Each value that is missing or damaged falls back to its default."""
        settings = cls()
        with contextlib.suppress(OSError, ValueError, RecursionError):
            stored = json.loads(_path().read_bytes())
            for name, default in asdict(settings).items():
                if isinstance(stored, dict) and type(stored.get(name)) is type(default):
                    setattr(settings, name, stored[name])
        settings.recent = [path for path in settings.recent if type(path) is str][:MOST_RECENT]
        if len(settings.crop) != 3 or not all(
            type(n) is float and 0 <= n <= 1 for n in settings.crop
        ):
            settings.crop = []
        return settings

    def save(self) -> None:
        """A folder that cannot be written costs the settings, and nothing else."""
        with contextlib.suppress(OSError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            stored = {"version": VERSION, **asdict(self)}
            write_atomically(_path(), json.dumps(stored, indent=2).encode())

    def last_board(self) -> Entry | None:
        try:
            return read_one(self.board_file)
        except PuzzleError:
            return None

    def remember(self, path: Path) -> None:
        name = str(path.absolute())
        self.recent = [name, *(other for other in self.recent if other != name)][:MOST_RECENT]


def _path() -> Path:
    return settings_folder() / "settings.json"
