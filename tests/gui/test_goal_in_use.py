import pytest
from PySide6.QtWidgets import QFileDialog

from slidegui.gui.files.pick_board import PickBoard


@pytest.mark.parametrize(
    "text", ["123405786\n123456078\n123456708", "1 2/3 0\n\n1 0/3 2\n\n0 1/3 2"]
)
def test_the_chooser_previews_the_goal_that_opening_uses(launch, text):
    user = launch(goal="blank-first")
    user.paste(text)
    chooser = user.dialog(PickBoard)
    previewed = chooser._preview.view.scene.goal
    assert "blank-first" in chooser.goal.text()
    chooser.accept()
    assert user.document.goal == previewed and previewed.name == "blank-first"


def test_a_goal_from_a_file(launch, tmp_path, monkeypatch):
    user, path = launch("123405786"), tmp_path / "goal.txt"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    for text, words in (("1 2 3\n8 0 4\n7 6 5\nEND OF FILE", "Took"), ("1 2/3 0", "No goal")):
        path.write_text(text)
        user.choose("From a File…")
        assert user.document.goal.name == "snail" and words in user.find("notice").text()
