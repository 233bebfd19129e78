"""Earlier moments to go back to, and later ones to return to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from slidegui.puzzle.problem import Problem
from slidegui.search.result import Result


@dataclass(frozen=True)
class Moment:
    puzzle: Problem
    followed: str = ""
    result: Result | None = field(default=None, compare=False)  # from the place that was reached
    choices: Mapping[str, object] = field(default_factory=dict)  # any that changed with the puzzle


class History:
    """`now` gives the present, as it should be kept in exchange for a moment."""

    def __init__(self) -> None:
        self.past: list[Moment] = []
        self.future: list[Moment] = []

    def record(self, old: Moment) -> None:
        self.past.append(old)
        self.future = []

    def undo(self, now: Callable[[Moment], Moment]) -> Moment:
        self.future.append(now(self.past[-1]))
        return self.past.pop()

    def redo(self, now: Callable[[Moment], Moment]) -> Moment:
        self.past.append(now(self.future[-1]))
        return self.future.pop()
