import json

import pytest

from slidegui import solve
from slidegui.document.document import Document, Mode
from slidegui.document.quick_entry import QuickEntry
from slidegui.document.settings import Settings
from slidegui.puzzle.board import Size
from slidegui.puzzle.goal import Goal
from tests.support import board

START, GOAL = board("012453786"), board("123456780")


@pytest.fixture
def solved():
    document = Document(START, Goal(GOAL))
    document.set_result(solve(START))
    return document


def test_playback_and_corrections_never_lose_the_board(solved):
    solved.seek(3)
    assert (solved.shown, solved.puzzle.board) == (board("123450786"), START)
    solved.swap(0, 1)
    assert (solved.puzzle.board, solved.answer) == (board("213450786"), None)
    solved.undo()
    assert solved.shown == START


def test_a_result_for_another_board_or_goal_is_dropped(solved):
    solved.set_goal(Goal(board("012345678")))
    assert solved.result is None
    solved.set_result(solve(START))
    assert solved.result is None


def test_hints_follow_the_known_route_until_the_player_leaves_it(solved):
    solved.set_mode(Mode.PLAY)
    solved.slide("RR")
    assert solved.show_hint() and solved.hint == "D"
    solved.slide("L")
    assert not solved.show_hint()


def test_play_has_its_own_undo(solved):
    solved.set_mode(Mode.PLAY)
    for run in ("RR", "DD"):
        solved.slide(run)
    assert solved.won
    solved.undo()
    assert solved.shown == board("120453786")
    solved.set_mode(Mode.SET_UP)
    assert solved.shown == START


def test_typing_needs_a_space_only_where_a_number_could_go_on():
    entry = QuickEntry(Size(4, 4))
    for key in "151 2345 6789101112130":
        entry.confirm() if key == " " else entry.type_digit(key)
    assert entry.board() == board("15 1 2 3/4 5 6 7/8 9 10 11/12 13 0 14")


def test_repeats_are_marked_and_can_be_taken_back():
    entry = QuickEntry(Size(2, 2))
    for digit in "131":
        entry.type_digit(digit)
    assert (entry.faulty, entry.missing, entry.board()) == ({0, 2}, [2, 0], None)
    entry.erase()
    entry.type_blank()
    assert entry.board() == board("1 3/0 2")


def test_clicking_in_tile_order():
    entry = QuickEntry(Size(2, 2))
    for cell in (3, 0, 2):
        entry.click(cell)
    assert entry.board() == board("2 0/3 1")


def test_version_1_settings_open_whole(config):
    stored = {
        "board_file": "# goal: snail\n1 3 4/8 0 2/7 6 5\n", "appearance": "dark", "geometry": "01",
        "options_open": True, "picture": True, "picture_numbers": False, "crop": [0.5, 0.25, 1.0],
        "recent": ["a.txt"],
    }  # fmt: skip
    config.mkdir()
    (config / "settings.json").write_text(json.dumps({"version": 1, **stored}))
    assert Settings.load() == Settings(**stored)
    assert Settings.load().last_board().goal == board("123804765")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[1]",
        "\x00\xff",
        "[" * 9999,
        '{"recent": [3], "crop": [NaN, 1.0, 1.0], "picture": 7}',
    ],
)
def test_damaged_settings_fall_back(config, text):
    config.mkdir()
    (config / "settings.json").write_bytes(text.encode("latin-1"))
    assert Settings.load() == Settings()
