from slidegui.gui.classroom.heuristic import HeuristicTrial
from tests.support import board


def test_an_overestimate_is_shown_and_an_edited_file_is_read_again(launch, until, tmp_path):
    user, path = launch("1 2 3/0 4 5"), tmp_path / "mine.py"
    user.choose("Test My Heuristic…")
    trial = user.dialog(HeuristicTrial)
    path.write_text("def h(board, goal):\n    return 2 * (board == ((1, 2, 0), (4, 5, 3)))")
    trial.test(path)
    until(lambda: trial.audit)
    assert [line.text() for line in trial.headlines] == ["Not admissible", "Not consistent"]
    trial._use.click()
    assert user.sees() == board("1 2 0/4 5 3")
    path.write_text("def h(board, goal):\n    return tiles")
    trial._again.click()
    until(lambda: "mine.py, line 2: NameError" in trial.notice.words.text())
    assert not trial.headlines[0].isVisible()
