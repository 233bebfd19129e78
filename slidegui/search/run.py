"""One search in progress: its clock, limits, counters, best answer and proven bound."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from slidegui.english import count
from slidegui.puzzle.metric import SINGLE
from slidegui.puzzle.problem import Problem
from slidegui.search.limits import UNLIMITED, Limits
from slidegui.search.result import Census, Credit, Result, Status
from slidegui.tasks.progress import Monitor, Progress, Stopped

LOADING = "Loading the solver"
_REPORT_EVERY = 0.1


class Run:
    """Algorithms count and report here, from any thread, and call `check` often.

    They hand over answers and bounds, never a verdict: an answer is the best only when its
    replayed cost meets the bound.
    """

    def __init__(self, problem: Problem, limits: Limits, monitor: Monitor, credit: Credit) -> None:
        self.problem, self.limits, self.credit = problem, limits, credit
        self.moves: str | None = None
        self.cost = UNLIMITED
        self.lower_bound = 0  # on the cost
        self.least_steps = 0
        self.heeds_bounds = True
        self.fault = ""
        self.census: Census | None = None
        self.expanded = self.generated = self.max_queue = 0
        self.depth = self.max_depth = self.max_stored = 0
        self.lock = threading.RLock()
        self.time_limit = math.inf if limits.time_limit is None else limits.time_limit
        self._monitor = monitor
        self._counts_steps, self._cost_step = problem.metric == SINGLE, problem.cost_step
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
        return self.time_limit - self.seconds

    @property
    def nodes_left(self) -> int:
        limit = self.limits.max_nodes
        return 2**62 if limit is None else limit - self.expanded

    @property
    def solved(self) -> bool:
        """Whether an answer within the cut-off is held."""
        return self.moves is not None and len(self.moves) <= self.limits.cut_off

    @property
    def dearest_wanted(self) -> int:
        """Only a solution that costs at most this would be news."""
        if self.solved:
            return self.cost - self._cost_step
        return UNLIMITED if self.problem.metric.weighs_tiles else self.limits.cut_off

    @property
    def finished(self) -> bool:
        return self.lower_bound > self.dearest_wanted or self.least_steps > self.limits.cut_off

    def offer(self, moves: str, credit: Credit | None = None) -> None:
        """Keep `moves` unless a better answer is held. Every answer is replayed here."""
        credit, moves = credit or self.credit, self.problem.until_solved(moves)
        if not self.problem.solved_by(moves):
            raise RuntimeError(f"{credit.title} gave moves that do not solve {self.problem.board}")
        cost, too_long = self.problem.cost(moves), len(moves) > self.limits.cut_off
        with self.lock:
            if (too_long, cost) <= (not self.solved, self.cost):
                self.moves, self.cost, self.credit = moves, cost, credit
            self._check_bounds()

    def prove(self, bound: int) -> None:
        """No solution costs less than `bound`. Only an admissible source is heeded."""
        if not self.heeds_bounds:
            return
        if self._counts_steps:
            self.prove_steps(bound)
            return
        with self.lock:
            self.lower_bound = max(self.lower_bound, bound)
            if self.problem.metric.joins_runs:
                self.least_steps = max(self.least_steps, bound)
            self._check_bounds()

    def prove_steps(self, steps: int) -> None:
        """No solution has fewer single steps than this."""
        with self.lock:
            self.least_steps = max(self.least_steps, self.problem.possible_length(steps))
            self.lower_bound = max(self.lower_bound, self.problem.least_cost(self.least_steps))
            self._check_bounds()

    def tally(self, expanded: int, generated: int, depth: int, stored: int = 0) -> None:
        """`depth` is that of the deepest node generated, and `stored` counts the states held."""
        with self.lock:
            self.expanded += expanded
            self.generated += generated
            self.max_depth = max(self.max_depth, depth)
            self.max_stored = max(self.max_stored, stored)

    def check(self, fraction: float | None = None) -> None:
        """Report progress if that is due, and raise `Stopped` when the search must end."""
        if time.perf_counter() - self._reported >= _REPORT_EVERY:
            self.report(fraction)
        if self._monitor.cancelled():
            raise Stopped
        if self.nodes_left <= 0:
            raise Stopped("limit", f"stopped at the limit of {count(self.expanded, 'node')}")
        if self.seconds_left <= 0:
            raise Stopped("limit", f"stopped at the time limit of {self.time_limit:g} s")

    def report(self, fraction: float | None = None) -> None:
        with self.lock:
            self._reported = time.perf_counter()
            so_far = self.result("cancelled", "cancelled")
            self._monitor.on_progress(Progress(self._activity, fraction, so_far))

    @contextmanager
    def setup(self, activity: str) -> Iterator[None]:
        """Compiling, building and loading: shown to the user, and off the search's clock."""
        outer = self._activity
        self._activity = activity
        started = self._setup_started = self._setup_started or time.perf_counter()
        try:
            self.report()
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
        solved, cut_off = self.solved, self.limits.cut_off
        if solved:
            status, reason = "solved", ""
        elif self.least_steps > cut_off:
            status, reason = "no_solution", f"no solution within {count(cut_off, 'move')}"
        return Result(
            self.problem,
            status,
            self.credit,
            moves=self.moves if solved else None,
            cost=self.cost if solved else None,
            lower_bound=None if status == "unsolvable" else self.lower_bound,
            expanded=self.expanded,
            generated=self.generated,
            max_queue=self.max_queue,
            max_depth=self.max_depth,
            max_stored=self.max_stored,
            depth=len(self.moves or "") if solved else self.depth or self.max_depth,
            seconds=round(self.seconds, 6),
            setup_seconds=round(self._setup_seconds, 6),
            reason=reason,
            census=self.census,
            fault=self.fault if solved else "",
        )

    def _check_bounds(self) -> None:
        if self.moves is not None and (
            self.lower_bound > self.cost or self.least_steps > len(self.moves)
        ):
            raise RuntimeError(f"a bound on {self.problem.board} is above a known answer")
