"""Auto for the fewest pushes: a beam's answer, and then a proof on boards that have tables."""

from collections.abc import Callable, Iterator

from slidegui.puzzle.goal import Goal
from slidegui.puzzle.problem import Problem
from slidegui.search.assignment import cheap_target, targets
from slidegui.search.credits import PUSH_PROOF, beam_credit
from slidegui.search.limits import SMALL_BOARD_CELLS
from slidegui.search.native.pushes.colourings import MAX_CELLS
from slidegui.search.push_bound import least_pushes
from slidegui.search.run import Run
from slidegui.search.steps_run import StepsRun

_MOST_TARGETS = 300
_BEFORE_TABLES = 0.2  # seconds for the answer that is shown while they are built
_BEAM_TURNS = (0.05, 0.2, 0.8)  # seconds; wider beams than these seldom help a proof
_PROVER_SHARE = 5  # times the beam's turn that follows
_FIRST_LONG_BEAM, _LONGEST_BEAM = 3.0, 60.0  # seconds
_SAFE_SHARE = 0.95  # of the time left, that a beam aims to use


def warm_up(run: Run) -> None:
    """Compile and build all that `search` needs for the run's size and goal."""
    size = run.problem.board.size
    if size.cells <= SMALL_BOARD_CELLS:
        return
    with run.loading():
        from slidegui.search.native.pushes import prover, shortener
    shortener.warm(run)
    if size.cells <= MAX_CELLS:
        prover.warm(run, _aims(run.problem))


def search(run: Run, single_moves: Callable[[Run], None]) -> None:
    """`single_moves` is the search that looks for an answer within a cut-off, if none is held."""
    problem = run.problem
    run.prove(least_pushes(problem))
    if not run.solved and not run.finished:
        single_moves(StepsRun(run))
    if run.finished or not run.solved:
        return
    with run.loading():
        from slidegui.search.native.pushes.shortener import Shortener
    shortener = Shortener(run, beam_credit(None), problem.board, cheap_target(problem))
    started = run.seconds
    shortener.improve(0)
    run.report()
    if problem.board.size.cells <= MAX_CELLS:
        _prove(run, shortener.improve)
        return
    narrowest, turn = run.seconds - started, _FIRST_LONG_BEAM
    while not run.finished and run.seconds_left > narrowest:
        # A turn that would leave only a short one after it takes that time too.
        shortener.improve(turn if run.seconds_left > 2 * turn else run.seconds_left * _SAFE_SHARE)
        turn = min(3 * turn, _LONGEST_BEAM)


def prove(run: Run) -> None:
    """IDA* on the push tables alone, with no beam."""
    with run.loading():
        from slidegui.search.native.pushes.prover import Prover
    Prover(run, run.credit, _aims(run.problem)).advance()


def solutions(run: Run, pushes: int) -> Iterator[str] | None:
    """Every one with the fewest pushes; None where plain Python must list them."""
    if not SMALL_BOARD_CELLS < run.problem.board.size.cells <= MAX_CELLS:
        return None
    with run.loading():
        from slidegui.search.native.pushes.prover import Prover
    return Prover(run, PUSH_PROOF, _aims(run.problem)).solutions(pushes)


def _prove(run: Run, improve: Callable[[float], None]) -> None:
    with run.loading():
        from slidegui.search.native.pushes.prover import Prover
        from slidegui.search.native.pushes.tables import at_hand
    aims = _aims(run.problem)
    if not run.finished and not all(map(at_hand, aims)):
        improve(min(_BEFORE_TABLES, run.seconds_left / 4))
        run.report()
    if run.finished:
        return
    prover = Prover(run, PUSH_PROOF, aims)
    for turn in _BEAM_TURNS:
        prover.advance(min(turn * _PROVER_SHARE, run.seconds_left * 0.7))
        if prover.done:
            return
        improve(min(turn, run.seconds_left / 2))
    prover.advance()


def _aims(problem: Problem) -> list[Goal]:
    """A few arrangements use the tables of exact goals; more need tables of their own."""
    few = None if problem.goal.exact else targets(problem, _MOST_TARGETS)
    return [*map(Goal, few)] if few else [problem.goal]
