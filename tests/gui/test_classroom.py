from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QTextOption

from slidegui.gui.classroom.check import CheckAnswer
from slidegui.gui.classroom.watch import WatchSearch
from tests.support import board, distances, run_cli


def column(grid, number):
    return [grid.model().index(row, number).data() for row in range(grid.model().rowCount())]


def test_watching_the_worked_example(launch, until):
    user = launch("123406758")
    user.choose("Watch the Search")
    watch = user.dialog(WatchSearch)
    until(lambda: watch.trace)
    watch.playback.step(1)
    assert watch.costs.text().split() == ["g", "1", "h", "1", "f", "2"]
    assert column(watch.successors, 2) == ["duplicate", "added", "added"]
    assert column(watch.queue, 3) == ["2", "4", "4", "4", "4"]
    watch.playback.step(-1)
    assert len(column(watch.queue, 0)) == 4
    watch._copy.click()
    printed = run_cli("solve", "123406758", "--trace", "--json").stderr
    assert QGuiApplication.clipboard().text() == printed


def test_a_large_tree_states_its_cap_and_zooms_about_the_pointer(launch, until):
    user = launch("871602543")
    user.pick("algorithm", "ucs")
    user.choose("Watch the Search")
    watch = user.dialog(WatchSearch)
    until(lambda: watch.trace)
    assert "first 5,000" in watch.totals.text()
    watch.playback.go_to(watch.length)
    pointer = QPointF(90, 200)
    under = watch.tree.to_screen.inverted()[0].map(pointer)
    for _ in range(12):
        watch.tree.zoom(2, pointer)
        watch.tree.repaint()
    assert (watch.tree.to_screen.map(under) - pointer).manhattanLength() < 0.01


def test_a_long_answer_is_wrapped_anywhere_and_checked_in_the_background(launch, until):
    user = launch("123405786")
    user.choose("Check My Answer…")
    check = user.dialog(CheckAnswer)
    QGuiApplication.clipboard().setText("RL" * 5_000)
    check.editor.paste()
    assert check.editor.wordWrapMode() == QTextOption.WrapMode.WrapAnywhere
    assert check.verdict.text() == "Checking…"
    until(check.play.isEnabled)
    assert "10,000" in check.verdict.text() + check.remarks.text()
    check.reject()
    user.choose("Check My Answer…")
    editor = user.dialog(CheckAnswer).editor
    assert (editor.wordWrapMode(), len(editor.toPlainText())) == (
        QTextOption.WrapMode.WrapAnywhere,
        10_000,
    )


def test_checking_and_playing_an_answer(launch, until):
    user = launch("123405786")
    user.choose("Check My Answer…")
    check = user.dialog(CheckAnswer)
    check.editor.setPlainText("RRD")
    assert check.verdict.text() == "Move 2 is illegal: the blank cannot go right."
    check.editor.setPlainText("DULU")
    until(lambda: "2 more than the shortest" in check.remarks.text())
    assert "only as where the tile goes" in check.remarks.text()
    check.play.click()
    until(lambda: user.sees() == board("123456780"))
    assert "shortest" not in user.find("outcome").text()


def test_shuffling_to_a_depth(launch, until):
    user = launch("123456780")
    user.window.controller.shuffle_to_depth(14)
    until(lambda: distances(board("123456780"))[user.sees().tiles] == 14)
