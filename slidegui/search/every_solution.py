"""Counting every best solution, and keeping those that a hand makes most easily."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import replace

from slidegui.puzzle.board import MOVES
from slidegui.puzzle.metric import SINGLE
from slidegui.puzzle.notation import multi_tile_length
from slidegui.search import auto_alike, auto_pushes
from slidegui.search.credits import strongest_proof
from slidegui.search.heuristics import HEURISTICS
from slidegui.search.limits import SMALL_BOARD_CELLS
from slidegui.search.result import Census
from slidegui.search.run import Run
from slidegui.search.textbook.following import follow
from slidegui.search.textbook.packing import NO_MOVE, Packing
from slidegui.search.textbook.sweep import CHECK_EVERY, check_room

MOST_LISTED = 1000


def take_census(run: Run) -> None:
    """For a run that holds an answer, proven or not. A stop leaves the census incomplete."""
    count, any_found = 0, False
    kept: list[tuple[int, int, str]] = []
    try:
        while not any_found:
            cost = run.lower_bound
            for moves in _native(run, cost) or in_python(run, cost):
                any_found = True
                if len(moves) <= run.limits.cut_off:
                    count += 1
                    insort(kept, (multi_tile_length(moves), len(moves), moves))
                    del kept[MOST_LISTED:]
            run.prove(cost if any_found else cost + 1)
    finally:
        if not kept and run.moves is not None and run.cost == run.lower_bound:  # stopped early
            count, kept = 1, [(0, 0, run.moves)]
        listed = tuple(moves for *_, moves in kept)
        if not all(map(run.problem.solved_by, listed)):
            raise RuntimeError(f"a listed solution does not solve {run.problem.board}")
        if listed:
            run.offer(listed[0])
        run.census = Census(count, listed)
    run.census = replace(run.census, complete=True)


def _native(run: Run, cost: int) -> Iterator[str] | None:
    """None where no kernel lists solutions."""
    problem = run.problem
    if cost and problem.metric.joins_runs:
        return auto_pushes.solutions(run, cost)
    if cost and problem.metric == SINGLE and not problem.goal.exact:
        return auto_alike.solutions(run, cost)
    board, goal = problem.board, problem.goal
    if problem.metric == SINGLE and goal.exact and board.size.cells > SMALL_BOARD_CELLS:
        with run.loading():
            from slidegui.search.native.ida.prover import Prover
        return Prover(run, strongest_proof(board.size), board, goal.board).solutions(cost)
    return None


def in_python(run: Run, cost: int) -> Iterator[str]:
    """Every solution of exactly `cost`, given that none costs less."""
    problem = run.problem
    packing, weights = Packing(problem.goal), problem.weights
    table = packing.steps(MOVES, problem.metric.joins_runs, going_back=False)
    h, update = follow(HEURISTICS["linear-conflict"], run, packing)
    # A best solution takes the cheapest way to each of its states, so one layer for each g holds
    # every state once, with all the cheapest moves into it.
    start = packing.pack(problem.board)
    ways: dict[int, tuple[int, list[tuple[int, str]]]] = {start: (0, [])}
    layers: dict[int, dict[int, float]] = {0: {start: h}}
    for g in range(cost):
        for state, h in layers.pop(g, {}).items():
            if ways[state][0] < g:
                continue
            if run.expanded % CHECK_EVERY == 0 or run.nodes_left <= 0:
                check_room(run, 2 * len(ways), state)
            steps = table[state & packing.mask][NO_MOVE]
            run.tally(1, len(steps), 0, len(ways))
            for step, child in zip(steps, packing.after(state, steps), strict=True):
                letters, _, cell, was, *_ = step
                tile = child >> packing.shifts[was] & packing.mask
                child_g, known = g + weights[tile], ways.get(child)
                if known and known[0] == child_g:
                    known[1].append((state, letters))
                elif not known or known[0] > child_g:
                    child_h = update(h, child, tile, cell, was)
                    if child_g + child_h <= cost:
                        ways[child] = child_g, [(state, letters)]
                        layers.setdefault(child_g, {})[child] = child_h
    back = [(end, "") for end in layers.get(cost, {}) if end & packing.matters == packing.wanted]
    while back:
        state, moves = back.pop()
        back += [(parent, letters + moves) for parent, letters in ways[state][1]]
        if state == start:
            yield moves
            run.check()
