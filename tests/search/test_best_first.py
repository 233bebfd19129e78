from random import Random

import pytest

from slidegui import Board, PuzzleError, solve
from slidegui.puzzle.board import Size
from slidegui.puzzle.named_goals import named_goal
from slidegui.search.methods import Method
from slidegui.search.solve import solve as solve_request
from slidegui.tasks.progress import Monitor
from tests.support import HARD_4X4, any_board, board, distances, request, solves

HEURISTICS = ["misplaced", "manhattan", "linear-conflict", "pattern"]
OPTIMAL = [
    ("ucs", None),
    ("auto", None),
    *((a, h) for a in ("astar", "idastar") for h in HEURISTICS),
]


@pytest.mark.parametrize(
    ("start", "goal", "length"),
    [
        ("123456780", None, 0), ("123456708", None, 1), ("120453786", None, 2),
        ("012453786", None, 4), ("871602543", None, 22), ("724506831", "012345678", 26),
        ("867254301", None, 31), ("647850321", None, 31), ("870654321", None, 26),
    ],
)  # fmt: skip
def test_known_lengths(start, goal, length):
    result = solve(start, goal)
    assert (result.length, result.optimal, result.algorithm) == (length, True, "astar")
    assert solves(board(start), result.moves, board(goal or "123456780"))


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        ("123405786", "RD"),
        ("1 2/3 0/5 4", "D"),
        ("1 2 0/4 5 3", "D"),
        ("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "D"),
    ],
)
def test_known_moves(start, moves):
    assert solve(start).moves == moves


def test_the_counters_of_the_worked_example():
    result = solve("123406758", algorithm="astar", heuristic="manhattan")
    assert (result.moves, result.expanded, result.generated, result.max_queue) == ("DR", 2, 6, 5)


def test_unsolvable_is_decided_before_any_search():
    result = solve("123456870")
    assert (result.status, result.expanded, result.moves) == ("unsolvable", 0, None)
    assert (solve("134802765").status, solve("134802765", "snail").status) == (
        "unsolvable",
        "solved",
    )


@pytest.mark.parametrize(("size", "most"), [((2, 2), 6), ((2, 3), 21), ((2, 4), 36), ((3, 3), 31)])
def test_the_hardest_board_of_each_small_size(size, most):
    known = distances(named_goal("blank-last", Size(*size)))
    assert solve(Board(*size, max(known, key=known.get))).length == most


@pytest.mark.parametrize(("algorithm", "heuristic"), OPTIMAL)
@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
def test_optimal_algorithms_agree_with_bfs(size, algorithm, heuristic):
    random = Random(str(size))
    for _ in range(1 if size == (3, 3) else 3):
        goal = any_board(*size, random)
        for _ in range(4):
            start = any_board(*size, random)
            result = solve(start, goal, algorithm=algorithm, heuristic=heuristic)
            assert result.length == distances(goal).get(start.tiles)
            assert result.status == "unsolvable" or (
                result.optimal and solves(start, result.moves, goal)
            )


@pytest.mark.parametrize("method", [{"algorithm": "greedy"}, {"weight": 3}])
def test_quick_algorithms_claim_no_more_than_they_know(method):
    goal = board("123456780")
    for tiles in Random(4).sample(sorted(distances(goal)), 40):
        result, shortest = solve(Board(3, 3, tiles), **method), distances(goal)[tiles]
        assert solves(result.board, result.moves, goal)
        assert result.lower_bound <= shortest <= result.length
        assert solve(result.board, max_moves=shortest, **method).length == shortest


@pytest.mark.parametrize(("algorithm", "heuristic"), [*OPTIMAL, ("greedy", None)])
def test_the_cut_off_is_not_unsolvable(algorithm, heuristic):
    method = {"algorithm": algorithm, "heuristic": heuristic}
    result = solve("871602543", max_moves=20, **method)
    assert (result.status, result.summary) == ("no_solution", "no solution within 20 moves")
    assert solve("871602543", max_moves=22, **method).length == 22


@pytest.mark.parametrize("algorithm", ["ucs", "astar", "idastar"])
def test_limits_end_with_statistics(algorithm):
    result = solve(HARD_4X4, algorithm=algorithm, max_nodes=1234)
    assert (result.status, result.expanded, result.optimal) == ("limit", 1234, False)
    assert result.lower_bound <= 52
    assert "time limit" in solve(HARD_4X4, algorithm=algorithm, time_limit=0.001).summary


def test_a_limit_that_is_just_enough_is_not_hit():
    assert solve("123406758", max_nodes=2).moves == "DR"
    assert solve("123406758", algorithm="idastar", max_nodes=2).moves == "DR"


def test_the_memory_cap_and_cancelling():
    start = board(HARD_4X4)
    capped = request(start, named_goal("blank-last", start.size), Method("ucs"), memory_limit=10**6)
    assert "memory cap" in solve_request(capped).summary
    assert solve_request(capped, Monitor(cancelled=lambda: True)).status == "cancelled"


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "sideways"}, {"heuristic": "luck"}, {"weight": 0.5}, {"weight": float("nan")},
        {"algorithm": "ucs", "weight": 2}, {"max_moves": -1}, {"time_limit": float("nan")},
        {"goal": "1 2/3 0"},
    ],
)  # fmt: skip
def test_bad_options(options):
    with pytest.raises(PuzzleError):
        solve("123405786", **options)
