import pytest

import slidegui
from slidegui import Board, PuzzleError, Result, solve

START = Board(3, 3, (1, 2, 3, 4, 0, 6, 7, 5, 8))
GOAL = Board(3, 3, (1, 2, 3, 4, 5, 6, 7, 8, 0))


def test_the_four_names():
    assert set(slidegui.__all__) >= {"solve", "Result", "Board", "PuzzleError"}
    assert issubclass(PuzzleError, ValueError)


@pytest.mark.parametrize("start", [START, "123406758"])
@pytest.mark.parametrize("goal", [None, GOAL, "123456780", "blank-last"])
def test_a_result_has_the_json_keys_as_attributes(start, goal):
    result = solve(start, goal)
    assert isinstance(result, Result) and (result.board, result.goal) == (START, GOAL)
    assert (result.status, result.moves, result.length) == ("solved", "DR", 2)
    assert result.optimal is True and result.lower_bound == 2
    assert (result.algorithm, result.heuristic) == ("astar", "manhattan")
    assert (result.expanded, result.generated, result.max_queue) == (2, 6, 5)
    assert result.seconds >= 0 and result.setup_seconds >= 0


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"algorithm": "greedy"}, ("solved", 44, 489)),
        ({"heuristic": "linear-conflict"}, ("solved", 22, 144)),
        ({"weight": 1.5}, ("solved", 24, 163)),
        ({"max_moves": 20}, ("no_solution", None, 217)),
        ({"max_nodes": 10}, ("limit", None, 10)),
        ({"time_limit": 0}, ("limit", None, 0)),
        ({"goal": "snail"}, ("unsolvable", None, 0)),
        (dict.fromkeys(["heuristic", "max_moves", "max_nodes", "time_limit"]), ("solved", 22, 233)),
    ],
)
def test_each_keyword(options, expected):
    result = solve(board="871602543", **options)
    assert (result.status, result.length, result.expanded) == expected


def test_a_goal_in_the_text_holds_unless_another_is_given():
    text = "# goal: blank-first\n1 0 2/3 4 5/6 7 8\n"
    assert solve(text).moves == "L"
    assert solve(text, "120345678").moves == "R"


def test_a_board_is_an_immutable_value():
    wide = Board(rows=2, cols=3, tiles=[1, 0, 2, 4, 5, 3])
    assert (wide.rows, wide.cols, wide.tiles) == (2, 3, (1, 0, 2, 4, 5, 3))
    assert (str(wide.after(moves="RD")), str(wide)) == ("1 2 3/4 5 0", "1 0 2/4 5 3")
    assert {wide, wide.after("RL")} == {wide}
    with pytest.raises(AttributeError):
        wide.rows = 3


@pytest.mark.parametrize(
    "call",
    [
        lambda: Board(2, 2, (1, 2, 0)),
        lambda: Board(2, 2, (1, 2, 3, 4)),
        lambda: Board(1, 3, (1, 2, 0)),
        lambda: START.after("UU"),
        lambda: START.after("x"),
        lambda: solve("123456788"),
        lambda: solve(START, "1 2/3 0"),
        lambda: solve(START, algorithm="nonesuch"),
        lambda: solve(START, heuristic="nonesuch"),
        lambda: solve(START, weight=0),
        lambda: solve(START, algorithm="greedy", weight=2),
        lambda: solve(START, max_nodes=-1),
        lambda: solve(START, time_limit=float("nan")),
    ],
)
def test_bad_input_is_a_puzzle_error(call):
    with pytest.raises(PuzzleError):
        call()
