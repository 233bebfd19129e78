"""Random 4×4 boards to goals with look-alike tiles or free cells. Every answer is replayed.

python -m tests.bench.alike [--count N] [--metric multi]

It starts from an empty cache, so a goal's setup includes whatever no goal before it needed.
"""

import argparse
import os
import tempfile
from dataclasses import replace
from random import Random
from statistics import fmean

from slidegui.search.solve import solve
from tests.support import any_board, goal_like, problem, request

GOALS = {
    "RATE YOUR MIND PAL": "RATE/YOUR/MIND/PAL0",
    "Four tiles alike": "AAAA/BCDE/FGHI/JKL0",
    "Two rows, each alike": "AAAA/BBBB/CDEF/GHI0",
    "Every row alike": "AAAA/BBBB/CCCC/DDD0",
    "Only the top row": "ABCD/????/????/???_",
    "Only the top two rows": "ABCD/EFGH/????/???_",
}


def measure(goal, count, metric):
    random = Random(1)
    starts = [any_board(4, 4, random) for _ in range(count)]
    results = [solve(replace(request(s, goal), problem=problem(s, goal, metric))) for s in starts]
    assert all(goal.reached(each.board.after(each.moves)) for each in results)
    return (
        f"{sum(each.optimal for each in results)} of {count} proven, "
        f"mean {fmean(each.seconds for each in results):.3f} s, "
        f"slowest {max(each.seconds for each in results):.3f} s, "
        f"setup {sum(each.setup_seconds for each in results):.1f} s, "
        f"most generated {max(each.generated for each in results):,}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--metric", choices=("single", "multi"), default="single")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as empty:
        os.environ["SLIDEGUI_CACHE_DIR"] = empty
        for name, pattern in GOALS.items():
            print(
                f"{name}: {measure(goal_like(pattern), options.count, options.metric)}", flush=True
            )


if __name__ == "__main__":
    main()
