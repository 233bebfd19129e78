"""One search in progress: its clock, limits, counters, best answer and proven bound."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from slidegui.english import count
from slidegui.search.contract import Method, Request, Result, Status
from slidegui.tasks.progress import Monitor, Progress, Stopped

LOADING = "Loading the solver"
_REPORT_EVERY = 0.1


def default_seconds(cells: int) -> float:
    """How long Auto keeps improving when no time limit is given."""
    return 10.0 if cells <= 16 else 3.0


class Run:
    """Algorithms count and report here, from any thread, and call `check` often."""

    def __init__(self, request: Request, method: Method, monitor: Monitor) -> None:
        self.request = request
        self.method = method
        self.moves: str | None = None
        self.lower_bound = 0
        self.fault = ""
        self.expanded = self.generated = self.max_queue = self.depth = 0
        self.credit = (method.algorithm, method.heuristic)
        self.lock = threading.RLock()
        self._monitor = monitor
        self._time_limit = math.inf if request.time_limit is None else request.time_limit
        if request.time_limit is None and method.algorithm == "auto":
            self._time_limit = default_seconds(len(request.board.tiles))
        self._started = self._reported = time.perf_counter()
        self._setup_seconds = 0.0
        self._setup_started: float | None = None
        self._activity = ""

    @property
    def seconds(self) -> float:
        """Time spent searching; the clock stands still during setup."""
        return (self._setup_started or time.perf_counter()) - self._started - self._setup_seconds

    @property
    def seconds_left(self) -> float:
        return self._time_limit - self.seconds

    @property
    def nodes_left(self) -> int:
        limit = self.request.max_nodes
        return 2**62 if limit is None else limit - self.expanded

    @property
    def longest_wanted(self) -> int:
        """Only a solution of at most this many moves would be news."""
        cut_off = 2**30 if self.request.max_moves is None else self.request.max_moves
        return min(cut_off, 2**30 if self.moves is None else len(self.moves) - 2)

    @property
    def finished(self) -> bool:
        return self.lower_bound > self.longest_wanted

    def offer(self, moves: str, algorithm: str, heuristic: str | None = None) -> None:
        """Keep `moves` unless a shorter answer is held. Every answer is replayed here."""
        if self.request.board.after(moves) != self.request.goal:
            raise RuntimeError(f"{algorithm} gave moves that do not solve {self.request.board}")
        with self.lock:
            first = self.moves is None
            if self.moves is None or len(moves) <= len(self.moves):
                self.moves, self.credit = moves, (algorithm, heuristic)
            if first and self.method.algorithm == "auto":
                self._report()

    def prove(self, bound: int) -> None:
        """No solution is shorter than `bound`. All solutions are odd, or all are even."""
        board, goal = self.request.board, self.request.goal
        odd = (bound + board.size.distance(board.blank, goal.blank)) % 2
        self.lower_bound = max(self.lower_bound, bound + odd)

    def tally(self, expanded: int, generated: int, depth: int) -> None:
        with self.lock:
            self.expanded += expanded
            self.generated += generated
            self.depth = max(self.depth, depth)

    def check(self, fraction: float | None = None) -> None:
        """Report progress if that is due, and raise `Stopped` when the search must end."""
        if time.perf_counter() - self._reported >= _REPORT_EVERY:
            self._report(fraction)
        if self._monitor.cancelled():
            raise Stopped
        if self.nodes_left <= 0:
            raise Stopped("limit", f"stopped at the limit of {count(self.expanded, 'node')}")
        if self.seconds_left <= 0:
            raise Stopped("limit", f"stopped at the time limit of {self._time_limit:g} s")

    @contextmanager
    def setup(self, activity: str) -> Iterator[None]:
        """Compiling, building and loading: shown to the user, and off the search's clock."""
        outer = self._activity
        self._activity = activity
        started = self._setup_started = self._setup_started or time.perf_counter()
        try:
            self._report()
            self.check()
            yield
        finally:
            self._activity = outer
            if not outer:
                self._setup_seconds += time.perf_counter() - started
                self._setup_started = None

    @contextmanager
    def loading(self, activity: str = LOADING) -> Iterator[None]:
        """Setup that imports or compiles native code, which a damaged installation can fail."""
        with self.setup(activity):
            try:
                yield
            except MemoryError:
                raise
            except Exception as error:
                cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
                self.fault = f"stopped because the fast solver could not be loaded ({cause})"
                raise Stopped("limit", self.fault) from error

    def result(self, status: Status, reason: str) -> Result:
        """`status` and `reason` apply only when there is neither an answer nor a proof."""
        moves, cut_off = self.moves, self.request.max_moves
        if moves is not None and (cut_off is None or len(moves) <= cut_off):
            status, reason = "solved", ""
        elif cut_off is not None and self.lower_bound > cut_off:
            status, reason = "no_solution", f"no solution within {count(cut_off, 'move')}"
        return Result(
            self.request.board,
            self.request.goal,
            status,
            *self.credit,
            weight=self.method.weight,
            moves=moves if status == "solved" else None,
            lower_bound=None if status == "unsolvable" else self.lower_bound,
            expanded=self.expanded,
            generated=self.generated,
            max_queue=self.max_queue,
            depth=len(moves or "") if status == "solved" else self.depth,
            seconds=round(self.seconds, 6),
            setup_seconds=round(self._setup_seconds, 6),
            reason=reason,
            fault=self.fault if status == "solved" else "",
        )

    def _report(self, fraction: float | None = None) -> None:
        with self.lock:
            self._reported = time.perf_counter()
            so_far = self.result("cancelled", "cancelled")
            self._monitor.on_progress(Progress(self._activity, fraction, so_far))
