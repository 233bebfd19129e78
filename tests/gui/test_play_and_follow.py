from tests.support import board

GOAL = board("123456780")


def test_playing_by_click_drag_and_keys(launch):
    user = launch("012453786")
    user.choose("Play")
    user.tap(8)  # not in line with the blank
    assert user.sees() == board("012453786")
    user.drag(2, 1)
    assert user.sees() == board("120453786")
    user.choose("Undo")
    user.press("Left", shift=True)
    user.press("Up")
    user.tap(8)
    assert user.sees() == GOAL and user.document.won


def test_hints_lead_to_the_goal_by_a_shortest_way(launch, until):
    user = launch("871602543")
    user.choose("Play")
    for _ in range(22):
        user.choose("Hint")
        until(lambda: user.view.scene.arrows)
        user.tap(next(iter(user.view.scene.arrows)))
    assert user.sees() == GOAL


def test_a_hint_on_an_impossible_board_explains(launch, until):
    user = launch("123456870")
    user.choose("Play")
    user.choose("Hint")
    until(lambda: "unsolvable" in user.find("notice").text())


def test_following_slipping_and_recovering(launch, until):
    user = launch("012453786")
    instruction = user.find("instruction")
    user.choose("Follow")
    until(lambda: instruction.text() == "Slide 1 and 2 left")
    assert user.view.scene.arrows == {1: "L", 2: "L"}
    user.press("Space")
    assert instruction.text() == "Slide 3 and 6 up"
    user.drag(1, 2)  # the hand slid 2 back
    until(lambda: instruction.text() == "Slide 2 left")
    user.press("Space", "Space")
    assert (instruction.text(), user.sees()) == ("Solved!", GOAL)
    user.press("Backspace")
    assert instruction.text() == "Slide 3 and 6 up"
