"""What each chart of a comparison shows."""

from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from slidegui.classroom.compare import Comparison, branching_factor
from slidegui.english import count
from slidegui.search.result import Result

MOST_GROUPS = 30


@dataclass(frozen=True)
class Point:
    value: float
    limited: bool  # a run stopped early, so the true value is higher


@dataclass(frozen=True)
class Series:
    label: str
    points: list[Point]


@dataclass(frozen=True)
class Chart:
    name: str  # of its files
    title: str
    x_label: str
    y_label: str
    groups: list[tuple[str, str]]  # a label, and a note beneath it
    series: list[Series]
    lines: bool = False


# A label, a note, and for each method the runs that are averaged.
_Group = tuple[str, str, list[tuple[Result, ...]]]


def charts_of(comparison: Comparison) -> list[Chart]:
    by_depth = comparison.by_depth
    groups = _depths(comparison) if by_depth else _boards(comparison)
    x_label = "Length of the shortest solution (moves)" if by_depth else "Board"
    if len(groups) > MOST_GROUPS:
        x_label += f" (the first {MOST_GROUPS} of {len(groups):,})"
        groups = groups[:MOST_GROUPS]
    names = [str(method) for method in comparison.methods]

    def chart(name: str, title: str, counter: str, labels: list[str], lines: bool = False) -> Chart:
        series = [
            Series(label, [_point(runs[at], counter) for _, _, runs in groups])
            for at, label in enumerate(labels)
        ]
        unit = {"max_queue": "States in the queue"}.get(counter, f"Nodes {counter}")
        y_label = f"{unit} ({'mean, ' if by_depth else ''}log scale)"
        return Chart(name, title, x_label, y_label, [g[:2] for g in groups], series, lines)

    charts = [
        chart("nodes-expanded", "Nodes expanded", "expanded", names),
        chart("largest-queue", "Largest queue", "max_queue", names),
    ]
    if by_depth:
        labels = [name + _branching(groups, at) for at, name in enumerate(names)]
        title = "Growth with depth, and effective branching factor b*"
        charts.append(chart("growth", title, "generated", labels, lines=True))
    return charts


def _boards(comparison: Comparison) -> list[_Group]:
    groups: list[_Group] = []
    for case, results in comparison.rows:
        shortest = [count(len(r.moves or ""), "move") for r in results if r.optimal]
        note = "unsolvable" if results[0].status == "unsolvable" else "".join(shortest[:1])
        groups.append((case.title, note, [(result,) for result in results]))
    return groups


def _depths(comparison: Comparison) -> list[_Group]:
    return [
        (str(depth), "", list(zip(*(results for _, results in rows), strict=True)))
        for depth, rows in groupby(comparison.rows, lambda row: row[0].depth)
    ]


def _point(runs: tuple[Result, ...], counter: str) -> Point:
    return Point(fmean(getattr(r, counter) for r in runs), any(r.status == "limit" for r in runs))


def _branching(groups: list[_Group], method: int) -> str:
    """At the greatest depth where every run ended."""
    for depth, _, runs in reversed(groups):
        point = _point(runs[method], "generated")
        if not point.limited and (factor := branching_factor(point.value, int(depth))):
            return f", b* = {factor:.2f} at depth {depth}"
    return ""
