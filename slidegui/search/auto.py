"""Auto above nine cells: an answer at once, then shorter ones, then a proof if one is in reach."""

from slidegui.search.construction import construct
from slidegui.search.native.pdb.partition import MAX_TABLE_CELLS
from slidegui.search.run import Run

_FIRST_TURN = 0.02  # seconds; every round doubles it
_LONGEST_TURN = 60
_LONG_BEAM = 10  # seconds
_PROVER_SHARE = 5  # turns for each of the beam's, while a proof is in reach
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
    with run.loading():
        from slidegui.search.native.beam.shortener import Shortener
        from slidegui.search.native.ida.prover import Prover
    cells = len(request.board.tiles)
    tabled, provable = cells <= MAX_TABLE_CELLS, cells <= _PROOFS_USUALLY_END
    prover, shortener = Prover(run, "pattern" if tabled else "linear-conflict"), Shortener(run)
    turn = _FIRST_TURN
    prover.advance(turn * (_PROVER_SHARE if provable else 1))
    if not run.finished:
        # The forecast below is only as good as the answer it starts from.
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
