"""Telling where each piece belongs, by the finished picture or by the edges, and how surely."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from slidegui.vision.geometry import Pixels, side_lengths
from slidegui.vision.pictures.assembly import assemble
from slidegui.vision.pictures.gap import gap_odds
from slidegui.vision.pictures.layout import seam_values
from slidegui.vision.pictures.matching import Match, best_match, matched_layouts
from slidegui.vision.pictures.pieces import Pieces
from slidegui.vision.pictures.seams import Seams, score_seams
from slidegui.vision.pictures.verdict import Verdict
from slidegui.vision.reading import Corners, Reading

# A match's errors, as parts of the error between any two pieces.
CONVINCING_MATCH = 0.1
POOR_MATCH = 0.3
# How far the best assembly must lead, in log odds, and how much better than chance it must join.
CONVINCING_LEAD = 7.0
CONVINCING_JOINS = 2.5


class Attempt(NamedTuple):
    reading: Reading
    fit: float  # how well the pieces make a picture; below 0 is what unrelated ones reach


def identify(
    pieces: Pieces, corners: Corners, finished: Pixels | None, check: Callable[[], object]
) -> Attempt:
    """A finished picture that the pieces are not from is set aside."""
    check()
    seams, gaps = score_seams(pieces), gap_odds(pieces)
    matched = None
    if finished is not None:
        width, height = side_lengths(corners)
        match = best_match(pieces, finished, (width + 1) / (height + 1), check)
        if match.misfit < POOR_MATCH:
            layouts = matched_layouts(match, seams.odds, gaps, pieces, check)
            matched = _matched(Verdict.among(layouts, pieces), match, corners)
            if match.misfit < CONVINCING_MATCH:
                return matched
    layouts = assemble(seams.odds, gaps, pieces.size, check)
    assembled = _assembled(Verdict.among(layouts, pieces), seams, corners)
    return matched if matched and not assembled.reading.sure else assembled


def _matched(verdict: Verdict, match: Match, corners: Corners) -> Attempt:
    cells = np.array(verdict.best.cells)
    homes = np.flatnonzero(cells != verdict.best.gap)
    errors = match.errors[cells[homes], homes] / match.errors.mean()
    poor = set(cells[homes][errors > POOR_MATCH].tolist())
    reading = verdict.reading(corners, poor, match.misfit < CONVINCING_MATCH)
    return Attempt(reading, float(-np.log(errors.mean() + 0.02)))


def _assembled(verdict: Verdict, seams: Seams, corners: Corners) -> Attempt:
    cells, gap, size = np.array(verdict.best.cells), verdict.best.gap, verdict.pieces.size
    at_gap = np.zeros_like(seams.misfit)
    at_gap[:, gap] = at_gap[:, :, gap] = 1
    misfits, round_gap = (seam_values(table, cells, size) for table in (seams.misfit, at_gap))
    joins = max(misfits[round_gap == 0].mean(), 0.5)
    quality = np.median(seams.misfit[at_gap == 0]) / joins
    convincing = (
        quality > CONVINCING_JOINS
        and verdict.lead > CONVINCING_LEAD
        and misfits[round_gap == 1].mean() > 2 * joins  # or else the "gap" is a piece
    )
    reading = verdict.reading(corners, set(), bool(convincing))
    return Attempt(reading, float(np.log(quality) - 0.5))
