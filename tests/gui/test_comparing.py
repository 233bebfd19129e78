import pytest
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QTableView


@pytest.fixture
def compare_file(launch, until, tmp_path, monkeypatch):
    def run(goal, text):
        path = tmp_path / "boards.txt"
        path.write_text(text)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        user = launch(goal=goal)
        user.choose("Compare Algorithms")
        dialog = user.dialog(QDialog)
        buttons = {button.text(): button for button in dialog.findChildren(QAbstractButton)}
        until(buttons["Run"].isEnabled)
        buttons["A file…"].click()
        buttons["Run"].click()
        until(buttons["Run"].isEnabled)
        model = dialog.findChild(QTableView).model()
        return [[model.index(row, col).data() for col in (0, 2)] for row in range(model.rowCount())]

    return run


def test_a_files_boards_take_their_own_goal_or_else_the_windows(compare_file):
    text = "134802765 # coiled\n1 2/0 3 # small\n# goal: blank-first\n102345678 # stated\n"
    rows = compare_file("snail", text)
    assert rows == [["coiled", "4"]] * 3 + [["small", "1"]] * 3 + [["stated", "1"]] * 3
