"""A comparison as rows of text: for the screen, for CSV and for Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from slidegui.classroom.compare import Comparison, branching_factor
from slidegui.classroom.report.charts import Chart
from slidegui.english import duration
from slidegui.search.result import Result

COLUMNS = ("Board", "Algorithm", "Moves", "Expanded", "Generated", "Largest queue", "b*", "Time")
_NO_ANSWER = {
    "unsolvable": "unsolvable",
    "no_solution": "no solution",
    "limit": "hit a limit",
    "cancelled": "cancelled",
}
DEFINITIONS = """\
- **Moves** are the directions in which the blank goes: U, D, L and R. A length is proven shortest
  unless it is marked otherwise.
- **Expanded** counts the states whose successors were made. The goal is not one.
- **Generated** counts the successors that were kept, not those dropped as duplicates.
- **Largest queue** is the most states that waited at one time. IDA\\* has no queue.
- **b\\*** is the effective branching factor: b + b² + … + b^moves = generated.
- **Tie-break:** the lowest priority first (g for uniform cost, g + h for A\\*, h for greedy), then
  the lowest h, then the lowest g, then the state added last. Successors are made in the order
  U, D, L, R.
- An **unsolvable** board is recognised by parity, so no state is expanded.
"""


def moves_cell(result: Result) -> str:
    if result.moves is None:
        return _NO_ANSWER[result.status]
    return f"{result.length:,}" + ("" if result.optimal else " (not proven shortest)")


def display_rows(comparison: Comparison) -> list[list[str]]:
    """The cells under `COLUMNS`."""
    rows = []
    for case, results in comparison.rows:
        for method, result in zip(comparison.methods, results, strict=True):
            factor = branching_factor(result.generated, result.length or 0)
            counts = (result.expanded, result.generated, result.max_queue)
            rows.append(
                [
                    *(case.title, str(method), moves_cell(result)),
                    *(f"{number:,}" for number in counts),
                    *(f"{factor:.2f}" if factor else "–", duration(result.seconds)),
                ]
            )
    return rows


def as_csv(comparison: Comparison) -> str:
    records = [
        {"name": "", **result.as_json()} | {"name": _inert(case.title), "weight": result.weight}
        for case, results in comparison.rows
        for result in results
    ]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue() if text.getvalue().isascii() else "\ufeff" + text.getvalue()


def as_markdown(comparison: Comparison, charts: Iterable[Chart]) -> str:
    solutions = []
    for case, results in comparison.rows:
        best = min(results, key=lambda r: (r.moves is None, r.length or 0, not r.optimal))
        board = (
            case.title
            if case.name == str(case.problem.board)
            else f"{case.title}: {case.problem.board}"
        )
        solutions.append([board, moves_cell(best), best.moves or "–"])
    goals = dict.fromkeys(f"`{case.problem.goal}`" for case, _ in comparison.rows)
    sections = [
        "# Sliding-tile search report",
        f"Goal: {', '.join(goals)}. Rows are split by `/`, and 0 is the blank.",
        *(["The comparison was cancelled before its last board."] if comparison.cancelled else []),
        "## Solutions",
        _table(("Board", "Number of moves", "Solution"), solutions),
        "## Comparison",
        _table(COLUMNS, display_rows(comparison)),
        "## Charts",
        *(f"![{chart.title}]({chart.name}.png)" for chart in charts),
        "## Definitions",
        DEFINITIONS,
    ]
    return "\n\n".join(sections)


def _inert(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the name as a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def _escaped(text: str) -> str:
    text = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"([\\`*_\[\]|~$@!]|:(?=//)|(?<=www)\.)", r"\\\1", text)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [map(_escaped, header), ["---"] * len(header), *(map(_escaped, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
