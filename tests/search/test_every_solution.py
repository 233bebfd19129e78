import json
from itertools import groupby
from random import Random

import pytest

from slidegui import Board, solve
from slidegui.cli.main import main
from slidegui.search import every_solution
from tests.support import board, cheapest, distances, moves_from, solves


def ways(tiles, goal, metric):
    known = cheapest(goal, metric)
    onward = moves_from(tiles, goal.cols, metric)
    best = [after for after, price, _ in onward if known[after] + price == known[tiles]]
    return sum(ways(after, goal, metric) for after in best) if known[tiles] else 1


@pytest.mark.parametrize("algorithm", ["auto", "greedy"])
@pytest.mark.parametrize("metric", ["single", "multi", "tile-number"])
def test_counts_agree_with_dijkstra(metric, algorithm):
    goal = board("1 2 3/4 5 0")
    for tiles in [
        goal.tiles,
        *list(distances(goal))[-4:],
        *Random(1).sample([*distances(goal)], 8),
    ]:
        start = Board(2, 3, tiles)
        result = solve(start, metric=metric, algorithm=algorithm, all=True)
        assert result.optimal and result.count_complete
        assert result.count == len(set(result.solutions)) == ways(tiles, goal, metric)
        assert all(solves(start, moves, goal) for moves in result.solutions)


def test_the_hardest_3x3_has_forty_and_the_fewest_pushes_come_first(monkeypatch):
    result = solve("867254301", all=True)
    pushes = [len(list(groupby(moves))) for moves in result.solutions]
    assert result.count == 40  # Reinefeld, 1993
    assert pushes == sorted(pushes) and pushes[0] < pushes[-1]
    monkeypatch.setattr(every_solution, "MOST_LISTED", 3)
    few = solve("867254301", all=True)
    assert (few.count, few.solutions) == (40, result.solutions[:3])


def test_a_count_that_is_cut_short_says_so(capsys):
    main(["solve", "871602543", "123456870", "--all", "--max-nodes", "250", "--json"])
    out, err = capsys.readouterr()
    cut, impossible = map(json.loads, out.splitlines())
    assert (cut["count"], cut["count_complete"]) == (1, False) and "cut short" in err
    assert (impossible["count"], impossible["solutions"], impossible["count_complete"]) == (
        0,
        [],
        True,
    )
