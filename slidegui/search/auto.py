"""Auto above nine cells: an answer at once, then shorter ones, then a proof if one is in reach."""

from dataclasses import replace

from slidegui.search import auto_alike, auto_pushes
from slidegui.search.assignment import cheap_target, targets
from slidegui.search.construction import construct
from slidegui.search.credits import CONSTRUCTION, beam_credit, strongest_proof
from slidegui.search.native.pdb.partition import MAX_TABLE_CELLS
from slidegui.search.run import Run
from slidegui.search.tactics import Tactics

_FIRST_TURN = 0.02  # seconds; every round doubles it
_LONGEST_TURN = 60
_LONG_BEAM = 10  # seconds
_PROVER_SHARE = 5  # turns for each of the beam's, while a proof is in reach
_PROOFS_USUALLY_END = 16  # cells


def default_seconds(cells: int) -> float:
    """How long Auto keeps improving when no time limit is given."""
    return 10.0 if cells <= _PROOFS_USUALLY_END else 3.0


def warm_up(run: Run) -> None:
    """Compile and build all that `search` needs for the run's size, goal and metric."""
    problem = run.problem
    if problem.metric.joins_runs:
        auto_pushes.warm_up(run)
        return
    with run.loading():
        from slidegui.search.native.alike.prover import descend
        from slidegui.search.native.alike.table import spread
        from slidegui.search.native.beam import shortener
        from slidegui.search.native.ida.deepening import deepen
        from slidegui.search.native.jit import compiled
        from slidegui.search.native.pdb import patterns
    ends = [problem.goal.board] if problem.goal.exact else targets(problem, auto_alike.FEW_TARGETS)
    if problem.board.size.cells <= MAX_TABLE_CELLS:
        if not ends:
            compiled(run, spread, descend)
        for end in ends or [cheap_target(problem)]:
            patterns.warm(run, end)
    if ends:
        compiled(run, deepen)
    shortener.warm(run)


def search(run: Run, tactics: Tactics) -> None:
    problem = run.problem
    if run.limits.time_limit is None:
        run.time_limit = default_seconds(problem.board.size.cells)
    if (earlier := tactics.head_start) and earlier.moves is not None:
        run.offer(earlier.moves, earlier.credit)
        run.prove((earlier.lower_bound or 0) if earlier.problem == problem else 0)
    else:
        run.offer(construct(problem.board, cheap_target(problem)), CONSTRUCTION)
    run.report()
    if run.finished:
        return
    if problem.metric.joins_runs:
        auto_pushes.search(run, lambda steps: search(steps, replace(tactics, head_start=None)))
    elif problem.goal.exact:
        _take_turns(run)
    else:
        auto_alike.take_turns(run)


def _take_turns(run: Run) -> None:
    with run.loading():
        from slidegui.search.native.beam.shortener import Shortener
        from slidegui.search.native.ida.prover import Prover
    board, goal = run.problem.board, run.problem.goal.board
    cells = board.size.cells
    tabled, provable = cells <= MAX_TABLE_CELLS, cells <= _PROOFS_USUALLY_END
    prover = Prover(run, strongest_proof(board.size), board, goal, skips_ahead=True)
    shortener = Shortener(run, beam_credit("pattern" if tabled else None), board, goal)
    turn = _FIRST_TURN
    prover.advance(turn * (_PROVER_SHARE if provable else 1))
    # The forecast below is only as good as the answer it starts from. But where even the narrowest
    # beam takes much of the time, one search does more with it than two.
    if not run.finished and (tabled or shortener.least_seconds() < run.seconds_left / 16):
        shortener.improve(min(turn * (1 if provable else 4), run.seconds_left / 8))
    while not run.finished:
        run.check()
        turn = min(2 * turn, _LONGEST_TURN)
        if provable or prover.seconds_needed() < min(run.seconds_left, 10 * _LONGEST_TURN):
            prover.advance(min(turn * _PROVER_SHARE, max(run.seconds_left * 0.9, _FIRST_TURN)))
            if not run.finished:
                shortener.improve(min(turn, run.seconds_left / 2))
        else:
            shortener.improve(min(max(turn, _LONG_BEAM), run.seconds_left * 0.95))
            prover.advance(min(turn, run.seconds_left) / 8)
