"""Random 4×4 boards to goals with look-alike tiles or free cells. Every answer is replayed.

python -m tests.bench.alike [COUNT]
"""

import sys
from random import Random
from statistics import fmean

from slidegui.search.solve import solve
from tests.support import any_board, goal_like, request

GOALS = {
    "RATE YOUR MIND PAL": "RATE/YOUR/MIND/PAL0",
    "Four tiles alike": "AAAA/BCDE/FGHI/JKL0",
    "Two rows, each alike": "AAAA/BBBB/CDEF/GHI0",
    "Every row alike": "AAAA/BBBB/CCCC/DDD0",
    "Only the top row": "ABCD/????/????/???_",
    "Only the top two rows": "ABCD/EFGH/????/???_",
}


def main(count):
    for name, pattern in GOALS.items():
        goal, random = goal_like(pattern), Random(1)
        results = [solve(request(any_board(4, 4, random), goal)) for _ in range(count)]
        assert all(goal.reached(each.board.after(each.moves)) for each in results)
        print(
            f"{name}: {sum(each.optimal for each in results)} of {count} proven, "
            f"mean {fmean(each.seconds for each in results):.3f} s, "
            f"slowest {max(each.seconds for each in results):.3f} s, "
            f"setup {max(each.setup_seconds for each in results):.1f} s, "
            f"most generated {max(each.generated for each in results):,}",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
