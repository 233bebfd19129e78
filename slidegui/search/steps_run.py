"""A search by single moves, inside a run under another metric, for an answer within its cut-off."""

from contextlib import AbstractContextManager
from dataclasses import replace

from slidegui.puzzle.metric import SINGLE
from slidegui.search.result import Credit
from slidegui.search.run import LOADING, Run
from slidegui.tasks.progress import Monitor


class StepsRun(Run):
    """It is finished at its first such answer. The clock, counters and reports are `outer`'s."""

    def __init__(self, outer: Run) -> None:
        problem = replace(outer.problem, metric=SINGLE)
        super().__init__(problem, outer.limits, Monitor(), outer.credit)
        self._outer, self.time_limit = outer, outer.time_limit
        self.prove_steps(outer.least_steps)

    @property
    def seconds(self) -> float:
        return self._outer.seconds

    @property
    def nodes_left(self) -> int:
        return self._outer.nodes_left

    @property
    def finished(self) -> bool:
        return self.solved or super().finished

    def offer(self, moves: str, credit: Credit | None = None) -> None:
        super().offer(moves, credit)
        self._outer.offer(moves, credit)

    def prove_steps(self, steps: int) -> None:
        super().prove_steps(steps)
        self._outer.prove_steps(steps)

    def tally(self, expanded: int, generated: int, depth: int, stored: int = 0) -> None:
        self._outer.tally(expanded, generated, depth, stored)

    def check(self, fraction: float | None = None) -> None:
        self._outer.check(fraction)

    def report(self, fraction: float | None = None) -> None:
        self._outer.report(fraction)

    def setup(self, activity: str) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._outer.setup(activity)

    def loading(self, activity: str = LOADING) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._outer.loading(activity)
