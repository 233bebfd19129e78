from slidegui.classroom.compare import Case, compare
from slidegui.classroom.report.charts import charts_of
from slidegui.classroom.report.text import display_rows
from slidegui.search.methods import Method
from slidegui.tasks.progress import Monitor
from tests.support import board, problem

GOAL = board("123456780")


def test_a_depths_point_is_the_mean_of_its_boards():
    cases = [Case(text, problem(board(text), GOAL), 2) for text in ("123406758", "120453786")]
    comparison = compare(cases, (Method("astar"),), None, Monitor())
    growth = next(chart for chart in charts_of(comparison) if chart.name == "growth")
    # The blank has 4 moves from the centre or 2 from a corner, and then 2 new ones from an edge.
    assert [point.value for point in growth.series[0].points] == [(6 + 4) / 2]


def test_an_unproven_length_is_marked():
    cases = [Case("Oh Boy", problem(board("871602543"), GOAL))]
    rows = display_rows(compare(cases, (Method("astar"), Method("greedy")), None, Monitor()))
    assert [row[2] for row in rows] == ["22", "44 (not proven shortest)"]
