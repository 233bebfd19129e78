"""How wide a beam may be, so that it ends on time however the computer's speed changes."""

import math

from slidegui.search.native.threads import CORES
from slidegui.search.run import Run
from slidegui.tasks.progress import Stopped

NARROWEST = 80  # narrower beams get trapped so often that they are no quicker
USUAL_SECONDS_A_NODE = 2e-7
_CHECK_EVERY = 20_000  # expansions
_REMEMBERED = 150_000  # expansions over which the speed is averaged
_GRACE = 0.06  # seconds in which a stopped search may still arrive, at its narrowest


class Pace:
    """For one thread's beams. It never raises `Stopped`: it hurries, and then it is `over`."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._seconds_a_node = USUAL_SECONDS_A_NODE
        self._since = self._deadline = run.seconds
        self._grace_ends = math.inf

    @property
    def over(self) -> bool:
        return self._run.seconds > self._grace_ends or self._run.nodes_left <= 0

    @property
    def budget(self) -> int:
        """Expansions until the next `count`."""
        return min(_CHECK_EVERY, self._run.nodes_left // CORES + 1)

    def start(self, seconds: float) -> None:
        self._since = self._run.seconds
        self._deadline = self._since + seconds

    def width(self, levels: float) -> int:
        """With so many levels yet to search."""
        if self.hurries():
            return NARROWEST
        in_time = (self._deadline - self._since) / self._seconds_a_node
        return max(NARROWEST, int(min(in_time, self._run.nodes_left / CORES) / levels))

    def count(self, expanded: int) -> None:
        """Measure the speed, after so many expansions."""
        now = self._run.seconds
        surprise = max(now - self._since, 1e-6) - expanded * self._seconds_a_node
        self._seconds_a_node += surprise / max(expanded, _REMEMBERED)
        self._since = now

    def hurries(self) -> bool:
        """Whether the run has been stopped."""
        try:
            self._run.check()
        except Stopped:
            self._grace_ends = min(self._grace_ends, self._run.seconds + _GRACE)
        return self._grace_ends < math.inf
