"""Auto above nine cells: an answer at once, then shorter ones, then a proof if one is in reach."""

from slidegui.search.construction import construct
from slidegui.search.native.plan import MAX_TABLE_CELLS
from slidegui.search.run import Run

_FIRST_TURN = 0.02  # seconds; every round doubles it
_PROOFS_USUALLY_END = 16  # cells


def search(run: Run) -> None:
    request = run.request
    if (earlier := request.head_start) and earlier.moves is not None:
        run.offer(earlier.moves, earlier.algorithm, earlier.heuristic)
        run.prove(earlier.lower_bound or 0)
    else:
        run.offer(construct(request.board, request.goal), "construction")
    if run.finished:
        return
    with run.setup("Loading the solver"):
        from slidegui.search.native.prover import Prover
        from slidegui.search.native.shortener import Shortener
    cells = len(request.board.tiles)
    prover = Prover(run, "pattern" if cells <= MAX_TABLE_CELLS else "linear-conflict")
    shortener = Shortener(run)
    turn = _FIRST_TURN
    prover.advance(turn * (5 if cells <= _PROOFS_USUALLY_END else 1))
    if not run.finished:
        shortener.improve(min(turn, run.seconds_left / 8))
    while not run.finished:
        run.check()
        turn = min(2 * turn, 60)
        if prover.seconds_needed() < min(run.seconds_left, 600):
            prover.advance(turn * 4)
            if not run.finished:
                shortener.improve(turn)
        else:
            shortener.improve(min(max(turn, 10), (run.seconds_left * 0.95)))
            prover.advance(min(turn, run.seconds_left) / 8)
