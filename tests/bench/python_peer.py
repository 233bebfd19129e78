"""A* with Manhattan distance on the hardest 3×3, beside PyPI's slidingpuzzle in the same run.

pip install --no-deps slidingpuzzle && python -m tests.bench.python_peer

It pins a NumPy too old for slidegui, and runs no slower on ours.
"""

import timeit

import slidingpuzzle

from slidegui import solve

ROWS = [8, 6, 7], [2, 5, 4], [3, 0, 1]


def ours():
    assert solve("867254301", algorithm="astar", heuristic="manhattan").length == 31


def theirs():
    board = slidingpuzzle.from_rows(*ROWS)
    found = slidingpuzzle.search(board, "a*", heuristic=slidingpuzzle.manhattan_distance)
    assert len(found.solution) == 31


if __name__ == "__main__":
    rounds = [[timeit.timeit(side, number=1) for side in (ours, theirs)] for _ in range(7)]
    mine, peer = map(min, zip(*rounds, strict=True))
    print(f"slidegui {mine * 1000:.1f} ms, slidingpuzzle {peer * 1000:.0f} ms: {peer / mine:.0f} ×")
