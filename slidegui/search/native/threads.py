"""Running kernels on every core."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def on_all_cores(work: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
    if len(items) == 1:  # waking a thread can take longer than a small search
        return [work(items[0])]
    # A pool that outlived the call would make searches queue for each other, and hang a forked
    # process. Leaving this one waits until every thread is out of the shared arrays.
    with ThreadPoolExecutor(CORES, "kernel") as pool:
        return list(pool.map(work, items))
