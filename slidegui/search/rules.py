"""The details in which courses differ, and on which their node counts depend."""

from dataclasses import dataclass

from slidegui.english import listed, quoted
from slidegui.puzzle.board import MOVES
from slidegui.puzzle.errors import PuzzleError

LOW_H, FIFO, LIFO = "low-h", "fifo", "lifo"
TIES = {
    LOW_H: "the lowest h, then the lowest g, then the state added last",
    FIFO: "the state added first",
    LIFO: "the state added last",
}
CHEAPEST, ON_REMOVAL, PARENT = "cheapest", "on-removal", "parent"
DUPLICATES = {
    CHEAPEST: "only the cheapest copy of a state is kept",
    ON_REMOVAL: "every successor is queued, and a state already expanded is skipped on removal",
    PARENT: "only the move straight back is dropped",
}


@dataclass(frozen=True)
class Rules:
    """None leaves the choice to the algorithm."""

    order: str | None = None  # in which successors are tried
    ties: str | None = None
    duplicates: str | None = None

    def __post_init__(self) -> None:
        if self.order is not None:
            if sorted(self.order.upper()) != sorted(MOVES):
                raise PuzzleError(
                    f"the order {quoted(self.order)} must hold U, D, L and R once each"
                )
            object.__setattr__(self, "order", self.order.upper())
        for name, known in ((self.ties, TIES), (self.duplicates, DUPLICATES)):
            if name is not None and name not in known:
                raise PuzzleError(f"{quoted(name)} is not one of {listed(known, 'or')}")
