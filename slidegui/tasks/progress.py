"""How long work reports to whoever started it, and learns that it should stop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Progress:
    activity: str = ""  # empty while searching; else what is being set up or worked through
    fraction: float | None = None
    so_far: Any = None  # the task's value if it ended now
    piece: Any = None  # a finished part, which outlives a task that is killed


@dataclass(frozen=True)
class Monitor:
    on_progress: Callable[[Progress], None] = field(default=lambda progress: None)
    cancelled: Callable[[], bool] = field(default=lambda: False)


class Stopped(Exception):
    """Ends work early. A search that holds an answer is still solved."""

    def __init__(
        self, status: Literal["cancelled", "limit"] = "cancelled", reason: str = "cancelled"
    ) -> None:
        super().__init__(status, reason)
        self.status, self.reason = status, reason
