from itertools import pairwise
from random import Random

import pytest

from slidegui import Board
from slidegui.search import heuristics
from slidegui.search.heuristics import linear_conflict, manhattan, misplaced
from slidegui.search.textbook.packing import Packing
from tests.support import any_board, board, distances, walk

GOAL, BLANK_FIRST = board("123456780"), board("012345678")


def test_known_values():
    assert manhattan(board("213540678"), GOAL) == 9
    assert misplaced(board("724506831"), BLANK_FIRST) == 8
    assert manhattan(board("724506831"), BLANK_FIRST) == 18
    assert {h(board("102345678"), BLANK_FIRST) for h in heuristics.BY_NAME.values()} == {1}


def test_linear_conflict_counts_tiles_that_must_leave_not_pairs():
    start, goal = board("2 1 4 3/5 6 7 0"), board("1 2 3 4/5 6 7 0")
    assert linear_conflict(start, goal) - manhattan(start, goal) == 4
    assert linear_conflict(board("870654321"), GOAL) <= 26


def test_admissible_on_every_solvable_3x3():
    assert len(distances(GOAL)) == 181_440
    for tiles, shortest in distances(GOAL).items():
        start = Board(3, 3, tiles)
        assert (
            misplaced(start, GOAL)
            <= manhattan(start, GOAL)
            <= linear_conflict(start, GOAL)
            <= shortest
        )


@pytest.mark.parametrize("name", heuristics.BY_NAME)
@pytest.mark.parametrize("size", [(3, 3), (2, 5), (5, 2), (4, 4), (6, 7)])
def test_updating_move_by_move_matches_starting_afresh(name, size):
    random, packing = Random(5), Packing(Board(*size, range(size[0] * size[1])).size)
    path = walk(any_board(*size, random), 400, random)
    h, update = heuristics.incremental(name, path[0], path[0], packing)
    for before, after in pairwise(path):
        h = update(h, packing.pack(after), before.tiles[after.blank], after.blank, before.blank)
        assert h == heuristics.BY_NAME[name](after, path[0])
