from collections import Counter
from math import log10

import pytest
from PySide6.QtGui import QImage

from slidegui.cli.main import main

BAR_COLOURS = ("#0072b2", "#e69f00", "#009e73")


def bar_heights(path):
    """For each colour, its tallest column of pixels."""
    image, tallest = QImage(str(path)), Counter()
    for x in range(0, image.width(), 40):
        tallest |= Counter(image.pixelColor(x, y).name() for y in range(0, image.height(), 2))
    return [tallest[colour] for colour in BAR_COLOURS]


def test_bars_rise_with_the_logarithm_of_their_counts(tmp_path, qapp):
    assert main(["compare", "160273485", "--out", str(tmp_path)]) == 0
    rows = (tmp_path / "results.csv").read_text().splitlines()
    at = rows[0].split(",").index("expanded")
    most, middle, least = (log10(int(row.split(",")[at])) for row in rows[1:])
    tall, medium, short = bar_heights(tmp_path / "nodes-expanded.png")
    assert tall > medium > short > 50
    assert (tall - medium) / (tall - short) == pytest.approx((most - middle) / (most - least), 0.05)
