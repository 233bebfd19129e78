"""A proof for a goal that only a few arrangements reach: IDA* on each, the most hopeful first."""

from slidegui.puzzle.board import Board
from slidegui.search.native.ida.prover import Prover
from slidegui.search.result import Credit
from slidegui.search.run import Run


class EachTarget:
    def __init__(self, run: Run, credit: Credit, targets: list[Board]) -> None:
        self._run, self._credit = run, credit
        self._provers = [Prover(run, credit, run.problem.board, target) for target in targets]

    def advance(self, seconds: float) -> None:
        run = self._run
        until = run.seconds + seconds
        while True:
            lowest = min(self._provers, key=lambda prover: prover.threshold)
            run.prove(lowest.threshold)
            if run.finished:
                run.credit = self._credit
            if run.finished or run.seconds >= until:
                return
            lowest.run_pass(until - run.seconds)
