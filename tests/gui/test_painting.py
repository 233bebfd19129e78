"""What reaches the screen, judged by its pixels."""

from itertools import combinations


def at_rest(launch, start):
    """A second launch opens on the last board, with no tile still sliding into place."""
    launch(start).window.close()
    return launch()


def tile_faces(user):
    """The middle of each tile as painted, by its number."""
    painted, faces = user.view.viewport().grab().toImage(), {}
    for cell, tile in enumerate(user.sees().tiles):
        box = user.view.visualRect(user.view.indexAt(user.centre(cell)))
        margin = box.width() // 4
        faces[tile] = painted.copy(box.adjusted(margin, margin, -margin, -margin))
    return faces


def test_each_tile_shows_its_own_number(launch):
    # No tile is at home, so only their numbers tell them apart.
    faces = tile_faces(at_rest(launch, "234567801"))
    assert all(a != b for a, b in combinations(faces.values(), 2))


def test_a_tile_at_home_looks_different(launch):
    faces = tile_faces(at_rest(launch, "123405786"))
    colours = {tile: face.pixelColor(0, 0).name() for tile, face in faces.items()}
    assert colours[1] == colours[2] != colours[5] == colours[6]
