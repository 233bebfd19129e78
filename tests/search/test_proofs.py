"""What a search claims, against values that owe nothing to it. No outside data is needed."""

from random import Random

import pytest

from slidegui import Board, solve
from tests.support import board, distances, shortest_length, solves, walk

GOAL = board("123456780")
GOAL_4X4 = Board(4, 4, (*range(1, 16), 0))
PROVERS = [("auto", None), ("astar", "manhattan"), ("astar", "pattern")] + [
    ("idastar", heuristic) for heuristic in ("manhattan", "linear-conflict", "pattern")
]


@pytest.mark.parametrize(
    ("start", "length"),
    [  # Korf, Artificial Intelligence 27 (1985)
        ("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", 57),
        ("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", 55),
        ("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", 45),
        ("4 5 7 2/9 14 12 13/0 3 6 11/8 1 15 10", 42),
        ("13 8 14 3/9 1 0 7/15 5 4 10/12 2 6 11", 41),
        ("5 7 0 11/12 1 9 10/15 6 2 3/8 4 13 14", 44),
    ],
)
def test_published_4x4_lengths(start, length):
    result = solve(start, "blank-first", time_limit=float("inf"))
    assert (result.length, result.optimal) == (length, True)
    assert solves(board(start), result.moves, Board(4, 4, range(16)))


@pytest.mark.parametrize("seed", range(4))
def test_4x4_proofs_agree_with_a_plain_search(seed):
    start = walk(GOAL_4X4, 24, Random(seed))[-1]
    length = shortest_length(start, GOAL_4X4)
    for algorithm, heuristic in PROVERS:
        method = {"algorithm": algorithm, "heuristic": heuristic}
        result = solve(start, **method)
        assert (result.length, result.optimal) == (length, True)
        assert solves(start, result.moves, GOAL_4X4)
        refuted = solve(start, max_moves=length - 1, **method)
        assert (refuted.status, refuted.lower_bound) == ("no_solution", length)


@pytest.mark.parametrize("method", [{"algorithm": "greedy"}, {"weight": 3}])
def test_hasty_searches_trade_length_for_nodes_and_claim_no_more(method):
    random = Random(1)
    starts = [walk(GOAL, 60, random)[-1] for _ in range(12)]
    hasty, plain = [solve(start, **method) for start in starts], [*map(solve, starts)]
    assert sum(r.expanded for r in hasty) < sum(r.expanded for r in plain)
    assert sum(r.length for r in hasty) > sum(r.length for r in plain)
    for result in hasty:
        assert result.lower_bound <= distances(GOAL)[result.board.tiles] <= result.length
        assert solves(result.board, result.moves, GOAL)


@pytest.mark.parametrize(
    ("start", "algorithm"),
    [
        ("123405786", "astar"),
        ("123405786", "idastar"),
        ("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", "auto"),
    ],
)
def test_an_answer_that_fails_its_replay_is_never_given(start, algorithm, monkeypatch):
    monkeypatch.setattr(Board, "after", lambda self, moves: self)
    with pytest.raises(RuntimeError, match="do not solve"):
        solve(start, algorithm=algorithm)
