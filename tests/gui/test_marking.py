from PySide6.QtWidgets import QFileDialog

from slidegui.gui.classroom.check import CheckAnswer
from slidegui.gui.classroom.grade import GradeClass


def marks(dialog):
    model = dialog.table.model()
    return [model.index(row, 1).data() for row in range(model.rowCount())]


def test_marking_a_class(launch, until, tmp_path):
    table = tmp_path / "class.csv"
    table.write_text("name,board,moves\nA,123405786,RD\n@B,123405786,LU\nC,12,R\n")
    user = launch()
    user.choose("Mark a Class’s Answers…")
    dialog = user.dialog(GradeClass)
    dialog.open_table(table)
    until(lambda: marks(dialog))
    assert marks(dialog) == ["Shortest", "Shortest", "Unreadable"]
    user.pick("letters", "blank")
    until(lambda: marks(dialog))
    assert marks(dialog) == ["Shortest", "Not solved", "Unreadable"]
    dialog.save_to(table)
    assert "another name" in dialog.notice.words.text()
    dialog.save_to(tmp_path / "marks.csv")
    assert "'@B,False,blank,2,2,,Not solved" in (tmp_path / "marks.csv").read_text("utf-8-sig")
    table.write_text("name,board\nA,123405786\n")
    dialog.open_table(table)
    until(lambda: "no column headed moves" in dialog.notice.words.text())
    assert marks(dialog) == [] and not dialog.save.isEnabled()


def test_the_windows_goal_serves_only_where_the_table_has_none(
    launch, until, tmp_path, monkeypatch
):
    table, rows = tmp_path / "class.csv", "name,board,moves\nA,125340678,ULL\nB,1 0/2 3,L\n"
    user = launch(goal="blank-first")
    user.choose("Mark a Class’s Answers…")
    dialog = user.dialog(GradeClass)
    for title, goal, mark in (
        ("Goal: snail\n", "snail", "Not solved"),
        ("", "blank-first", "Shortest"),
    ):
        table.write_text(title + rows)
        dialog.open_table(table)
        until(lambda: marks(dialog))
        assert marks(dialog) == [mark] * 2 and f"Goal: {goal}." in dialog.summary.text()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "week.1"), ""))
    dialog.save.click()
    assert ",blank-first,ULL" in (tmp_path / "week.1.csv").read_text()


def test_check_is_held_to_one_notation_and_counts_as_the_window_does(launch, until):
    user = launch("123456078")
    user.find("multi").click()
    user.choose("Check My Answer…")
    dialog = user.dialog(CheckAnswer)
    dialog.editor.setPlainText("LL")
    until(lambda: "Looking" not in dialog.remarks.text())
    assert "in pushes, it costs 1, and no solution costs less" in dialog.remarks.text()
    user.pick("letters", "blank")
    assert dialog.verdict.text().startswith("Move 1 is illegal")
