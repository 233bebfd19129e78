"""Each change is saved at once, and only what changed is saved."""

from slidegui.document.settings import Settings
from tests.support import board

START, SNAIL = board("871602543"), board("123804765")


def test_changes_are_saved_at_once_and_a_second_window_leaves_them(launch, tmp_path):
    first, second = launch("123405786"), launch()
    first.paste("871602543")
    first.choose("Dark")
    first.choose("Lake at Dusk")
    first.choose("Show Numbers")
    first.window.options.fold.click()
    first.window.saver.save_to(tmp_path / "first.txt")
    saved = Settings.load()
    assert (saved.last_board().board, saved.appearance) == (START, "dark")
    assert (saved.picture, saved.picture_numbers, saved.options_open) == (True, False, True)
    second.window.close()
    assert Settings.load() == saved


def test_two_windows_changes_are_merged(launch, tmp_path):
    first, second = launch("123405786"), launch()
    first.choose("Dark")
    first.window.saver.save_to(tmp_path / "first.txt")
    second.paste("871602543")
    second.window.saver.save_to(tmp_path / "second.txt")
    first.window.close()
    saved = Settings.load()
    assert (saved.last_board().board, saved.appearance) == (START, "dark")
    assert saved.recent == [str(tmp_path / "second.txt"), str(tmp_path / "first.txt")]


def test_a_goal_on_the_command_line_keeps_the_saved_board(launch):
    launch("871602543").window.close()
    user = launch(goal="snail")
    assert (user.sees(), user.document.goal.board) == (START, SNAIL)
    user.window.close()
    other_size = launch(goal="1 2/3 0")
    assert other_size.document.goal.board == board("1 2/3 0")
    other_size.window.close()
    assert launch().sees() == START


def test_the_size_of_the_window_comes_back(launch):
    user = launch()
    user.window.resize(user.window.width(), 555)
    user.window.close()
    assert launch().window.height() == 555
