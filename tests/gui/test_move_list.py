from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from tests.gui.user import LEFT
from tests.support import board


def shown(user):
    return user.find("moves").document().toPlainText()


def test_moves_are_grouped_and_a_click_goes_to_one(launch):
    user = launch("012453786")
    user.document.set_own_answer("RRDDLLUURRDD")
    assert shown(user) == "RRDDL LUURR DD"
    user.pick("notation", "tile")
    assert shown(user) == "L2 U2 R2 D2 L2 U2"
    moves = user.find("moves")
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.viewport().rect().bottomRight())
    assert user.sees() == board("012453786")
    cursor = QTextCursor(moves.document())
    cursor.setPosition(shown(user).index("R2") + 1)
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.cursorRect(cursor).center() + QPoint(3, 0))
    (mark,) = moves.extraSelections()
    assert (user.sees(), mark.cursor.selectedText()) == (board("123456780"), "R2")


def test_stepping_through_every_shortest_solution(launch, until):
    user = launch("0 3/2 1")  # halfway round the 2×2's one cycle of twelve boards
    user.choose("Count Every Best Solution")
    until(lambda: "2 shortest solutions" in user.find("solutions").text())
    first = user.find("moves").toPlainText()
    user.choose("Next Solution")
    assert {first, user.find("moves").toPlainText()} == {"RDLURD", "DRULDR"}
    assert user.find("solutions").text().endswith("Showing\xa02.")


def test_a_click_picks_a_tile_up_and_a_second_swaps_it(launch):
    user = launch("123405786")
    assert "Drag" in user.find("tip").text()
    user.tap(0)
    assert list(user.view.held) == [1]
    user.tap(8)
    assert user.sees() == board("623405781") and not user.view.held
