from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from tests.support import board


def test_the_statistics_stand_under_their_own_names(launch, until):
    user = launch("123406758")
    user.click("solve")
    until(user.find("moves").toPlainText)
    labels = user.find("statistics").findChildren(QLabel)
    shown = {label.accessibleDescription(): label.text() for label in labels}
    assert [shown[name] for name in ("Expanded", "Generated", "Largest queue")] == ["2", "6", "5"]


def test_the_move_cut_off_reaches_the_search(launch, until):
    user = launch("871602543")
    user.find("max_moves").setChecked(True)
    user.click("solve")
    until(user.find("solve").isEnabled)
    assert "within 20 moves" in user.find("outcome").text()


def test_a_new_edit_leaves_nothing_to_redo(launch):
    user = launch("123405786")
    user.paste("012453786")
    user.choose("Undo")
    user.paste("871602543")
    user.choose("Redo")
    assert user.sees() == board("871602543")


def test_a_file_opened_twice_is_listed_once(launch, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("123405786")
    launch(str(path)).window.close()
    launch(str(path)).window.close()
    assert [action.text() for action in launch().window.findChildren(QAction)].count(str(path)) == 1


def test_the_marked_move_is_the_whole_of_its_words(launch, until):
    user = launch("123405786")
    user.click("solve")
    until(user.find("moves").toPlainText)
    user.pick("notation", "words")
    marked = set()
    for position in (1, 0, 2):
        user.find("scrubber").setValue(position)
        marked |= {mark.cursor.selectedText() for mark in user.find("moves").extraSelections()}
    assert marked == {"5\xa0left", "6\xa0up"}  # and no line breaks within them
