"""What reaches the screen, judged by its pixels."""

from itertools import combinations


def tile_faces(user):
    """The middle of each tile as painted, by its number."""
    painted, faces = user.view.viewport().grab().toImage(), {}
    for cell, tile in enumerate(user.sees().tiles):
        box = user.view.visualRect(user.view.indexAt(user.centre(cell)))
        margin = box.width() // 4
        faces[tile] = painted.copy(box.adjusted(margin, margin, -margin, -margin))
    return faces


def test_each_tile_shows_its_own_number_wherever_it_lies(launch, qtbot):
    # No tile is at home on either board, so only their numbers tell them apart.
    here, there = launch("234567801"), launch("345678012")
    # The tiles first slide into place.
    qtbot.waitUntil(lambda: tile_faces(here) == tile_faces(there), timeout=20_000)
    assert all(a != b for a, b in combinations(tile_faces(here).values(), 2))
