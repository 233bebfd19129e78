"""How wide a push beam may be, so that it ends on time however the computer's speed changes."""

import math

from slidegui.search.run import Run
from slidegui.tasks.progress import Stopped

NARROWEST = 64  # a narrower beam stalls so often that it saves no time
_USUAL_SECONDS_A_CHILD = 4e-8  # until it has been measured
_CHECK_EVERY = 50_000  # children
_GRACE = 0.06  # seconds in which a stopped search may still finish, at its narrowest


class Pace:
    """For one whole search, on one thread. It never raises `Stopped`: it hurries."""

    def __init__(self, run: Run, seconds: float, nodes: int) -> None:
        self._run, self.nodes_left = run, nodes
        self._since = run.seconds
        self._deadline, self._grace_ends = self._since + seconds, math.inf
        side = sum(run.problem.board.size) / 2
        self._seconds_a_node = _USUAL_SECONDS_A_CHILD * side
        self._expanded = self._generated = self._depth = self._stored = 0

    @property
    def over(self) -> bool:
        return self._run.seconds > self._grace_ends or self.nodes_left <= 0

    def width(self, levels: float) -> int:
        """With so many levels yet to search."""
        nodes = min((self._deadline - self._since) / self._seconds_a_node, self.nodes_left)
        return max(NARROWEST, int(nodes / levels))

    def count(self, expanded: int, generated: int, depth: int, stored: int) -> None:
        self._expanded, self._generated = self._expanded + expanded, self._generated + generated
        self._depth, self._stored = depth, max(self._stored, stored)
        self.nodes_left -= expanded
        if self._generated >= _CHECK_EVERY:
            self.settle()

    def settle(self) -> None:
        """Hand the counts to the run, and look at the clock."""
        run, expanded = self._run, self._expanded
        run.tally(expanded, self._generated, self._depth, self._stored)
        weight = min(self._generated / _CHECK_EVERY, 1) / 4
        self._expanded = self._generated = 0
        now = run.seconds
        measured = max(now - self._since, 1e-6) / max(expanded, 1)
        self._seconds_a_node += weight * (measured - self._seconds_a_node)
        self._since = now
        try:
            run.check()
        except Stopped:
            self._deadline, self._grace_ends = now, min(self._grace_ends, now + _GRACE)
