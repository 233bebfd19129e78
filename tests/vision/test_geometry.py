from itertools import permutations

import numpy as np
import pytest

from slidegui.vision.assignment import assign
from slidegui.vision.geometry import homography, project, rectangle, rectify, resize

NOISE = np.random.default_rng(1).integers(0, 256, (40, 60, 3), np.uint8)


def test_a_homography_keeps_the_crossing_of_the_diagonals():
    matrix = homography(rectangle(0, 0, 2, 2), [(2, 0), (4, 0), (6, 6), (0, 6)])
    assert project(matrix, [(1, 1), (2, 2)]) == pytest.approx(np.array([(3, 1.5), (6, 6)]))


def test_rectifying_crops_and_turns():
    corners = rectangle(10, 5, 40, 25)
    assert np.array_equal(rectify(NOISE, corners, 30, 20), NOISE[5:25, 10:40])
    turned = rectify(NOISE, np.roll(corners, -1, axis=0), 20, 30)
    assert np.array_equal(turned, np.rot90(NOISE[5:25, 10:40]))


def test_shrinking_averages():
    means = NOISE.reshape(10, 4, 15, 4, 3).mean(axis=(1, 3))
    assert np.abs(resize(NOISE, 15, 10) - means).max() <= 1
    assert np.abs(rectify(NOISE, rectangle(0, 0, 60, 40), 15, 10) - means).max() <= 1


@pytest.mark.parametrize("seed", range(10))
def test_no_assignment_is_cheaper(seed):
    costs = np.random.default_rng(seed).integers(-4, 9, (6, 6)).astype(float)
    columns = assign(costs)
    assert sorted(columns) == list(range(6))
    cheapest = costs[range(6), list(permutations(range(6)))].sum(axis=1).min()
    assert costs[range(6), columns].sum() == cheapest
