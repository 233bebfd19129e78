from itertools import permutations
from random import Random

import pytest

from slidegui import Board, PuzzleError
from slidegui.puzzle.board import Size
from slidegui.puzzle.named_goals import named_goal
from slidegui.puzzle.parity import fixing_swap, other_goal, parity
from slidegui.puzzle.shuffle import shuffled
from tests.support import any_board, board, distances


@pytest.mark.parametrize(
    ("name", "size", "expected"),
    [
        ("blank-last", (3, 3), "123456780"),
        ("blank-first", (3, 3), "012345678"),
        ("snail", (3, 3), "123804765"),
        ("snail", (4, 4), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
        ("snail", (2, 3), "1 2 3/0 5 4"),
    ],
)
def test_named_goals(name, size, expected):
    assert named_goal(name, Size(*size)) == board(expected)


@pytest.mark.parametrize("moves", ["UU", "RR", "X"])
def test_a_move_off_the_board_is_refused(moves):
    with pytest.raises(PuzzleError, match="cannot be made"):
        board("123405786").after(moves)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (4, 2)])
def test_parity_agrees_with_reachability(size):
    goal = any_board(*size, Random(1))
    for tiles in permutations(goal.tiles):
        assert parity(Board(*size, tiles), goal).solvable == (tiles in distances(goal))


def test_the_reason_can_be_checked_by_hand():
    start = board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
    reason = parity(start, named_goal("blank-last", start.size)).reason
    assert "3 inversions" in reason and "1 row" in reason and "= 4" in reason


def test_the_offered_swap_fixes_the_board():
    random = Random(2)
    for _ in range(200):
        start, goal = any_board(2, 3, random), any_board(2, 3, random)
        fixed = start.swapped(*fixing_swap(start, goal))
        assert (start.tiles in distances(goal)) != (fixed.tiles in distances(goal))


def test_another_goal_is_offered_only_when_needed():
    assert other_goal(board("134802765"), board("123456780")) == "snail"
    assert other_goal(board("123405786"), board("123456780")) is None


def test_shuffles_reach_every_solvable_board_and_no_other():
    goal, random = board("1 2/3 0"), Random(3)
    assert {shuffled(goal, random).tiles for _ in range(300)} == set(distances(goal)) - {goal.tiles}
