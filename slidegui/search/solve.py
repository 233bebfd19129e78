"""The one entry to every search: parity first, then the chosen algorithm."""

from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.parity import parity
from slidegui.search import auto, heuristics
from slidegui.search.contract import Request, Result
from slidegui.search.native.pdb.partition import MAX_TABLE_CELLS
from slidegui.search.run import Run
from slidegui.search.textbook import best_first
from slidegui.tasks.progress import Monitor, Stopped


def solve(
    request: Request, monitor: Monitor | None = None, observer: best_first.Observer | None = None
) -> Result:
    """`observer` sees each expansion, so it needs a best-first algorithm."""
    method = request.method.settled(request.board, traced=observer is not None)
    if observer and method.algorithm == "idastar":
        raise PuzzleError("a trace needs a best-first algorithm: uniform cost, A* or greedy")
    if method.heuristic == "pattern" and len(request.board.tiles) > MAX_TABLE_CELLS:
        raise PuzzleError(
            f"pattern tables cover boards of up to {MAX_TABLE_CELLS} cells, "
            f"not {request.board.size}"
        )
    run = Run(request, method, monitor or Monitor())
    verdict = parity(request.board, request.goal)
    if not verdict.solvable:
        return run.result("unsolvable", f"unsolvable: {verdict.reason}")
    run.prove(heuristics.linear_conflict(request.board, request.goal))
    try:
        _search(run, observer)
    except Stopped as stop:
        return run.result(stop.status, stop.reason)
    except MemoryError:
        run.fault = "stopped because this computer ran out of memory"
        return run.result("limit", run.fault)
    return run.result("no_solution", "")


def _search(run: Run, observer: best_first.Observer | None) -> None:
    if run.method.algorithm == "auto":
        auto.search(run)
    elif run.method.algorithm == "idastar":
        with run.loading():
            from slidegui.search.native.ida.prover import Prover
        Prover(run, run.method.heuristic or "manhattan").advance()
    else:
        best_first.search(run, observer)
