"""The nodes that wait, and the one order in which they leave."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any, Final

from slidegui.search.rules import FIFO, LOW_H

# A node is: its state, g, h, its single steps from the start, its parent or None, and the letters
# and direction of the move that made it. A plain tuple is the quickest to make.
Node = tuple[int, int, float, int, Any, str, int]
STATE: Final = 0
G: Final = 1
H: Final = 2
STEPS: Final = 3
PARENT: Final = 4
LETTERS: Final = 5


def path_to(node: Node) -> str:
    moves = []
    while node:
        *_, node, letters, _ = node
        moves.append(letters)
    return "".join(reversed(moves))


@dataclass(frozen=True)
class Order:
    """The lowest priority leaves first. With both weights 0, `ties` alone decides."""

    g_weight: float
    h_weight: float
    ties: str

    @property
    def ranked(self) -> bool:
        return bool(self.g_weight or self.h_weight)

    @property
    def newest_first(self) -> bool:
        return self.ties != FIFO

    def priority(self, g: int, h: float) -> float:
        return g * self.g_weight + h * self.h_weight

    def key(self, g: int, h: float) -> tuple[float, ...]:
        """Nodes with the same key leave by their age."""
        return (self.priority(g, h), h, g) if self.ties == LOW_H else (self.priority(g, h),)

    def rank(self, g: int, h: float, number: int) -> tuple[float, ...]:
        """Sorts waiting nodes as they will leave. `number` counts them as they were added."""
        return (*self.key(g, h), -number if self.newest_first else number)


class Frontier(dict[tuple[int, float], deque[Node]]):
    """`frontier[g, h].append(node)` adds a node. Iterating removes them, while more are added."""

    def __init__(self, order: Order) -> None:
        self._order = order
        self._keys: list[tuple[float, ...]] = []
        # By key: the line of nodes, and each (g, h) that leads to it.
        self._lines: dict[tuple[float, ...], tuple[deque[Node], list[tuple[int, float]]]] = {}

    def __missing__(self, costs: tuple[int, float]) -> deque[Node]:
        key = self._order.key(*costs)
        if key not in self._lines:
            self._lines[key] = deque(), []
            heappush(self._keys, key)
        line, aliases = self._lines[key]
        aliases.append(costs)
        self[costs] = line
        return line

    def drain(self) -> Iterator[Node]:
        keys = self._keys
        while keys:
            key = keys[0]
            line, aliases = self._lines[key]
            take = line.pop if self._order.newest_first else line.popleft
            while line and keys[0] is key:
                yield take()
            if keys[0] is key:
                del self._lines[heappop(keys)]
                for costs in aliases:
                    del self[costs]
