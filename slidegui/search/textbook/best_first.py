"""Uniform cost, A*, weighted A* and greedy: one loop, with different priorities.

The queue gives the lowest priority first. Ties go to the lowest h, then the lowest g, then the
state added last. Successors are made in the order U, D, L, R.
"""

import sys
from collections.abc import Callable
from enum import Enum
from heapq import heappop, heappush
from typing import NamedTuple

from slidegui.puzzle.board import MOVES
from slidegui.search import heuristics
from slidegui.search.contract import Method
from slidegui.search.run import Run
from slidegui.search.textbook.packing import Packing
from slidegui.tasks.progress import Stopped

_CHECK_EVERY = 512
# Measured: a state's share of the table and the queue, allowing for the table's growth.
_OVERHEAD_BYTES = 125
# A state's record is g << 3 | _CLOSED | the move that reached it.
_CLOSED = 4


class Outcome(Enum):
    ADDED = "added"
    IMPROVED = "improved"
    DUPLICATE = "duplicate"
    CUT_OFF = "past the cut-off"


class Successor(NamedTuple):
    move: str
    state: int
    h: int
    outcome: Outcome


class Visit(NamedTuple):
    """A state taken from the queue. The goal is visited but not expanded: it has no successors."""

    state: int
    g: int
    h: int
    successors: list[Successor]


Observer = Callable[[Visit], None]


def weights(method: Method) -> tuple[int, float]:
    """The priority is g times the first, plus h times the second."""
    return int(method.algorithm != "greedy"), 1 if method.weight == 1 else method.weight


def search(run: Run, observer: Observer | None) -> None:
    request = run.request
    packing = Packing(request.board.size)
    h, update = _heuristic(run, packing)
    g_weight, h_weight = weights(run.method)
    proves = g_weight == h_weight
    start, goal = packing.pack(request.board), packing.pack(request.goal)
    steps, mask, cut_off = packing.steps, packing.mask, run.longest_wanted
    capacity = request.memory_limit // (sys.getsizeof(max(start, goal)) + _OVERHEAD_BYTES)

    records = {start: 0}
    key = (h * h_weight, h, 0)
    keys, buckets = [key], {key: [start]}  # the queue: a stack of states for each distinct key
    queued = largest = 1
    expanded = generated = deepest = next_check = 0
    try:
        while keys:
            key = keys[0]
            bucket = buckets[key]
            state = bucket.pop()
            if not bucket:
                del buckets[heappop(keys)]
            _, h, g = key
            record = records[state]
            if record >> 3 != g:
                continue  # a cheaper copy replaced this one
            if state == goal:
                if observer:
                    observer(Visit(state, g, h, []))
                run.offer(_trace_back(records, packing, start, goal), *run.credit)
                run.prove(g if proves else 0)
                return
            if expanded >= next_check:
                run.expanded, run.generated = expanded, generated
                run.max_queue, run.depth = largest, deepest
                run.prove(g + h if proves else 0)
                _check(run, len(records), capacity)
                next_check = expanded + min(_CHECK_EVERY, run.nodes_left)
            records[state] = record | _CLOSED
            queued -= 1
            expanded += 1
            g += 1
            blank = state & mask
            successors: list[Successor] = []
            for move, cell, shift, change in steps[blank]:
                tile = state >> shift & mask
                child = state + tile * change + cell - blank
                known = records.get(child)
                if known is not None and known >> 3 <= g:
                    if observer:
                        child_h = update(h, child, tile, cell, blank)
                        successors.append(Successor(MOVES[move], child, child_h, Outcome.DUPLICATE))
                    continue
                child_h = update(h, child, tile, cell, blank)
                if observer:
                    outcome = _outcome(known is None, g + child_h > cut_off)
                    successors.append(Successor(MOVES[move], child, child_h, outcome))
                if g + child_h > cut_off:
                    continue
                records[child] = g << 3 | move
                generated += 1
                if known is None or known & _CLOSED:
                    queued += 1
                key = (g * g_weight + child_h * h_weight, child_h, g)
                if key in buckets:
                    buckets[key].append(child)
                else:
                    buckets[key] = [child]
                    heappush(keys, key)
            if queued > largest:
                largest = queued
            if g > deepest + 1:
                deepest = g - 1
            if observer:
                observer(Visit(state, g - 1, h, successors))
        run.prove(cut_off + 1)
    finally:
        run.expanded, run.generated = expanded, generated
        run.max_queue, run.depth = largest, deepest


def _heuristic(run: Run, packing: Packing) -> tuple[int, heuristics.Update]:
    board, goal = run.request.board, run.request.goal
    if run.method.heuristic != "pattern":
        return heuristics.incremental(run.method.heuristic, board, goal, packing)
    with run.loading():
        from slidegui.search.native.pdb.patterns import estimator
    estimate = estimator(run)
    return estimate(board.tiles), lambda h, state, *move: estimate(packing.tiles(state))


def _check(run: Run, held: int, capacity: int) -> None:
    run.check()
    if held > capacity:
        limit = run.request.memory_limit / 1e9
        raise Stopped("limit", f"stopped at the memory cap of {limit:g} GB")


def _outcome(new: bool, too_long: bool) -> Outcome:
    return Outcome.CUT_OFF if too_long else Outcome.ADDED if new else Outcome.IMPROVED


def _trace_back(records: dict[int, int], packing: Packing, start: int, state: int) -> str:
    moves = []
    while state != start:
        move = records[state] & 3
        moves.append(MOVES[move])
        state = packing.moved(state, move ^ 1)
    return "".join(reversed(moves))
