"""Choosing among the boards that were read in one image."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from slidegui.puzzle.named_goals import goal_name
from slidegui.vision.geometry import side_lengths
from slidegui.vision.numbers.verdict import Verdict


def best_of(verdicts: Sequence[Verdict]) -> Verdict:
    """It is only a guess when the user may have meant another board beside it."""
    wholes = [one for one in verdicts if not any(_is_part(one, other) for other in verdicts)]
    best = max(wholes, key=_rank)
    return doubted(best) if any(_rivals(other, best) for other in verdicts) else best


def doubted(verdict: Verdict) -> Verdict:
    return verdict._replace(reading=replace(verdict.reading, sure=False))


def _rank(verdict: Verdict) -> tuple[bool, float]:
    reading = verdict.reading
    # A game or a textbook may show the goal beside the board, and then the goal is no larger.
    unsolved = reading.board != reading.goal and not goal_name(reading.board)
    worth = verdict.promise * (1 + 0.1 * reading.sure + 0.1 * unsolved)
    return verdict.likely, worth * _height(verdict) ** 0.5


def _is_part(part: Verdict, whole: Verdict) -> bool:
    """The clearer rows of a board can look more promising than all of it."""
    return (
        whole.likely
        and not part.reading.sure
        and whole.found > part.found + 1.5
        and whole.reading.board.size.cells > part.reading.board.size.cells
        and _overlap(part, whole)
    )


def _rivals(other: Verdict, best: Verdict) -> bool:
    return (
        other.likely
        and other.share > 0.85
        and other.reading.board not in (best.reading.board, best.reading.goal)
        and _height(other) > 0.6 * _height(best)
        and not _overlap(other, best)
    )


def _height(verdict: Verdict) -> float:
    return side_lengths(verdict.reading.corners)[1]


def _overlap(first: Verdict, second: Verdict) -> bool:
    middle, corners = np.mean(first.reading.corners, axis=0), np.array(second.reading.corners)
    return bool(((corners.min(axis=0) < middle) & (middle < corners.max(axis=0))).all())
