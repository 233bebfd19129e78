"""What the report says, and in which order. `markdown` and `pdf` each write it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from slidegui.classroom.cases import one_line
from slidegui.classroom.compare import Comparison
from slidegui.classroom.means import by_depth
from slidegui.classroom.report import text
from slidegui.classroom.report.charts import Chart
from slidegui.classroom.report.definitions import definitions, goals_in_use, scope
from slidegui.classroom.report.text import Table
from slidegui.english import sentence
from slidegui.puzzle.board import BLANK, Board
from slidegui.search.result import Result

TITLE = "Sliding-tile search report"
_LONGEST_PATH = 60  # moves
_MOST_DRAWN_CELLS = 6000  # in all the paths together: about six pages


@dataclass(frozen=True)
class Walk:
    """The boards along a solution."""

    title: str
    stops: list[tuple[str, list[list[str]]]]  # a caption, and the rows of labels


@dataclass(frozen=True)
class Term:
    word: str
    meaning: str


Block = str | Table | Chart | Walk | Term
Section = tuple[str, Sequence[Block]]


def outline(
    comparison: Comparison, charts: Sequence[Chart], most_rows: int | None = None
) -> list[Section]:
    """The first section has no heading. Tables of runs longer than `most_rows` are left out."""
    lineup = comparison.lineup
    notes = [*lineup.remarks, *comparison.refusals, *comparison.faults]
    opening = f"{scope(comparison)} {goals_in_use(comparison)}"
    runs, orders = text.runs_table(comparison), text.orders_table(comparison)
    # With one board at each depth, the means would only repeat the runs.
    shared = any(boards[1:] for boards in by_depth(comparison.rows).values())
    fits = most_rows is None or len(runs.rows) <= most_rows
    left_out = f"results.csv and report.md list all {len(runs.rows):,} runs and their solutions."
    sections: list[Section] = [
        ("", [f"{opening} Rows are split by /, and 0 is the blank.", *map(_note, notes)]),
        ("Solutions", [text.solutions_table(comparison)] if fits else []),
        ("Comparison", [runs if fits else left_out]),
        ("Means by depth", [text.means_table(comparison)] if shared else []),
        ("Charts", charts),
        ("Means in each order of moves", [orders] if shared and orders.rows else []),
        ("The boards along each path", _walks(comparison)),
        ("Definitions", [Term(*each) for each in definitions(lineup)]),
    ]
    return [(heading, blocks) for heading, blocks in sections if blocks]


def _note(words: str) -> str:
    return sentence(one_line(words))


def _walks(comparison: Comparison) -> list[Block]:
    """Every short solution; if those are too many, each board's best; failing that, none."""
    labels = comparison.lineup.labels
    found = [
        (rank, row.case.title, result, finders)
        for row in comparison.rows
        for rank, (result, finders) in enumerate(text.solutions(row, labels))
        if result.moves
    ]
    short = [each for each in found if each[2].depth <= _LONGEST_PATH]
    for shown, which in (
        (short, "the solutions"),
        ([each for each in short if each[0] == 0], "the best solutions"),
    ):
        cells = sum((result.depth + 1) * result.board.size.cells for _, _, result, _ in shown)
        if 0 < cells <= _MOST_DRAWN_CELLS:
            note = f"Only {which} of up to {_LONGEST_PATH} moves are drawn."
            walks = [_walk(*each[1:]) for each in shown]
            return [*[note] * (len(shown) < len(found)), *walks]
    return []


def _walk(title: str, result: Result, finders: str) -> Walk:
    moves, goal = result.moves or "", result.problem.goal
    captions = ["Start", *(f"{number}: {move}" for number, move in enumerate(moves, 1))]
    grids = [
        [
            ["" if tile == BLANK else one_line(goal.label(tile)) for tile in row]
            for row in board.grid
        ]
        for board in accumulate(moves, Board.after, initial=result.board)
    ]
    amount = result.problem.metric.amount(result.cost or 0)
    return Walk(f"{title}: {amount}, found by {finders}", list(zip(captions, grids, strict=True)))
