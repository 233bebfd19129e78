"""Auto for a goal that several arrangements reach: one with look-alike tiles, or free cells."""

from collections.abc import Iterator
from typing import Protocol

from slidegui.search.assignment import cheap_target, targets
from slidegui.search.credits import CLASS_PROOF, beam_credit, proof_credit
from slidegui.search.limits import SMALL_BOARD_CELLS
from slidegui.search.native.pdb.partition import MAX_TABLE_CELLS
from slidegui.search.run import Run

FEW_TARGETS = 24  # up to which each is searched by itself
_PROOFS_USUALLY_END = 16  # cells
_LONGEST_TURN = 60  # seconds


class _Prover(Protocol):
    def advance(self, seconds: float) -> None: ...


def take_turns(run: Run) -> None:
    problem, prover = run.problem, _prover(run)
    cells = problem.board.size.cells
    # The beam has tables of its own to build, so a proof that is likely gets a long first turn.
    turn, share = (2.0, 8) if cells <= _PROOFS_USUALLY_END else (0.25, 1)
    shortener = None
    while not run.finished:
        run.check()
        if prover:
            prover.advance(min(turn, run.seconds_left * (0.8 if share > 1 else 0.4)) + 0.01)
        if run.finished:
            return
        with run.loading():
            from slidegui.search.native.beam.shortener import Shortener
        credit = beam_credit("pattern" if cells <= MAX_TABLE_CELLS else None)
        shortener = shortener or Shortener(run, credit, problem.board, cheap_target(problem))
        shortener.improve(min(turn / share if prover else 10, run.seconds_left * 0.9))
        turn = min(2 * turn, _LONGEST_TURN)


def solutions(run: Run, length: int) -> Iterator[str] | None:
    """Every shortest one; None where plain Python must list them."""
    if not SMALL_BOARD_CELLS < run.problem.board.size.cells <= MAX_TABLE_CELLS:
        return None
    with run.loading():
        from slidegui.search.native.alike.prover import ClassProver
    return ClassProver(run, CLASS_PROOF).solutions(length)


def _prover(run: Run) -> _Prover | None:
    tabled = run.problem.board.size.cells <= MAX_TABLE_CELLS
    with run.loading():
        from slidegui.search.native.alike.each_target import EachTarget
        from slidegui.search.native.alike.prover import ClassProver
    if few := targets(run.problem, FEW_TARGETS):
        return EachTarget(run, proof_credit("pattern" if tabled else "linear-conflict"), few)
    return ClassProver(run, CLASS_PROOF) if tabled else None
