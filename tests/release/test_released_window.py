import json
import shutil

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QTableView

from tests.support import HARD_4X4, board

STORED_BOARD = board("2 5 11 1/7 9 4 3/8 6 0 10")
# The picture's red rises to the right and its green downward, so these fix the crop and the goal.
RED_AND_GREEN_BY_CELL = {0: (34, 118), 3: (155, 118), 5: (114, 158), 6: (114, 197), 8: (34, 198)}


def test_the_object_names(launch, until):
    user = launch("123405786")
    kinds = {"board": QTableView, "solve": QAbstractButton, "verdict": QLabel}
    assert all(isinstance(user.find(name), kind) for name, kind in kinds.items())
    model = user.find("board").model()
    assert [model.index(1, col).data() for col in range(3)] == ["4", "", "5"]
    verdict = user.find("verdict").text()
    assert verdict.startswith("Solvable") and "2 inversions" in verdict
    user.click("solve")
    until(lambda: user.sees() == board("123456780"))
    assert user.find("moves").toPlainText() == "RD"
    assert launch("123456870").find("verdict").text().startswith("Unsolvable")


def test_cancel_ends_a_search(launch, until):
    user = launch(HARD_4X4)
    user.pick("algorithm", "ucs")
    user.click("solve")
    cancel = user.find("cancel")
    until(lambda: cancel.isVisible() and cancel.isEnabled())
    cancel.click()
    until(lambda: user.find("solve").isVisible() and user.find("solve").isEnabled())
    assert user.find("moves").toPlainText() == ""


def test_a_saved_board_opens_with_its_goal(launch, until, stored):
    user = launch("saved.txt")
    assert user.sees() == STORED_BOARD
    user.click("solve")
    until(lambda: user.find("moves").toPlainText() == "UL")


def test_settings_open_whole_and_last_through_another_launch(launch, stored, config):
    shutil.copytree(stored, config)
    recent = json.loads((stored / "settings.json").read_text())["recent"]
    for _ in range(2):
        user = launch()
        assert user.sees() == STORED_BOARD
        assert user.find("verdict").text().startswith("Solvable for the custom goal")
        actions = {a.text().replace("&", ""): a for a in user.window.findChildren(QAction)}
        assert actions["Dark"].isChecked() and not actions["Show Numbers"].isChecked()
        assert [text for text in actions if text in recent] == recent
        assert user.window.height() == 555
        assert user.find("max_moves").isVisible()
        painted = user.view.viewport().grab().toImage()
        for cell, colour in RED_AND_GREEN_BY_CELL.items():
            assert painted.pixelColor(user.centre(cell)).getRgb()[:2] == pytest.approx(
                colour, abs=6
            )
        user.window.close()
