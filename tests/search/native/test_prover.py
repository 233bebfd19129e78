from random import Random

import pytest

from slidegui import Board, solve
from slidegui.search.credits import proof_credit
from slidegui.search.native.ida.prover import Prover
from slidegui.search.solve import solve as solve_request
from slidegui.search.textbook import deepening
from tests.support import board, distances, new_run, request, solves, walk

GOAL = board("123456780")


@pytest.mark.parametrize("heuristic", ["manhattan", "pattern"])
def test_single_passes_raise_the_threshold_and_prove_nothing(heuristic):
    start = board("867254301")
    run = new_run(start, GOAL)
    prover = Prover(run, proof_credit(heuristic), start, GOAL)
    while not prover.found:
        before = prover.threshold
        prover.run_pass()
        assert prover.threshold == before + 2 * (not prover.found)
    assert prover.threshold == len(run.moves) == distances(GOAL)[start.tiles]
    assert run.lower_bound == 0 and solves(start, run.moves, GOAL)


@pytest.mark.parametrize("heuristic", ["misplaced", "manhattan", "linear-conflict", "pattern"])
@pytest.mark.parametrize("limits", [{}, {"max_nodes": 9}])
def test_the_kernel_counts_depth_and_storage_as_plain_python_does(heuristic, limits, monkeypatch):
    def counters():
        result = solve("871602543", algorithm="idastar", heuristic=heuristic, **limits)
        return result.expanded, result.max_depth, result.max_stored

    by_kernel = counters()
    monkeypatch.setattr(deepening, "_IN_KERNEL", ())
    assert by_kernel == counters()


def test_a_beam_counts_the_states_that_it_holds():
    goal = Board(6, 6, (*range(1, 36), 0))
    start = walk(goal, 2000, Random(1))[-1]
    result = solve_request(request(start, goal, time_limit=0.1, memory_limit=10**6))
    assert 150 < result.max_stored < 10**6 / (2 * 36)
