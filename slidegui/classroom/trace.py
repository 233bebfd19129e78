"""What the best-first loop did, as text and as a tree that can be stepped through."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from slidegui.puzzle.board import Board
from slidegui.search.contract import Method, Request, Result
from slidegui.search.solve import solve
from slidegui.search.textbook.best_first import Observer, Outcome, Visit, weights
from slidegui.search.textbook.packing import Packing
from slidegui.tasks.progress import Monitor

STEPS_SHOWN = 5000
_TEXT_CELLS = 2_000_000  # expansions × cells kept as text: enough for any 3×3
NEVER = 2**30


def text_observer(request: Request, write: Callable[[str], object]) -> Observer:
    """Writes one line for each state taken from the queue."""
    packing, steps = Packing(request.board.size), 0
    goal = packing.pack(request.goal)

    def observe(visit: Visit) -> None:
        nonlocal steps
        steps += 1
        what = "Goal" if visit.state == goal else f"Expand {steps}"
        write(f"{what}: g = {visit.g}, h = {visit.h}  {packing.unpack(visit.state)}\n")

    return observe


@dataclass(slots=True)
class Node:
    state: int
    g: int
    h: int
    parent: int  # -1 for the start
    added: int  # the step that put it in the queue; -1 for the start
    removed: int = NEVER  # the step that took it out, or replaced it
    expanded: bool = False


@dataclass
class Trace:
    """Steps count from 0. Nodes are in the order they were added."""

    method: Method
    packing: Packing
    result: Result = field(init=False)
    text: str = ""
    visits: list[Visit] = field(default_factory=list)
    visited: list[int] = field(default_factory=list)  # the node of each step
    nodes: list[Node] = field(default_factory=list)
    solution: list[int] = field(default_factory=list)  # as much of its path as was recorded

    @property
    def complete(self) -> bool:
        return len(self.visits) >= self.result.expanded

    def board(self, state: int) -> Board:
        return self.packing.unpack(state)

    def priority(self, g: int, h: int) -> float:
        g_weight, h_weight = weights(self.method)
        return g * g_weight + h * h_weight

    def queue(self, step: int, most: int) -> tuple[list[Node], int]:
        """The front of the queue after `step`, in order, and its whole length."""
        waiting = [node for node in reversed(self.nodes) if node.added <= step < node.removed]
        front = heapq.nsmallest(most, waiting, lambda n: (self.priority(n.g, n.h), n.h, n.g))
        return front, len(waiting)


def record(request: Request, monitor: Monitor) -> Trace:
    """Run the search, keeping its first `STEPS_SHOWN` steps and all of its text."""
    most = _TEXT_CELLS // len(request.board.tiles)
    request = replace(request, max_nodes=min(most, request.max_nodes or most))
    trace = Trace(request.method.settled(request.board, traced=True), Packing(request.board.size))
    lines: list[str] = []
    write = text_observer(request, lines.append)
    latest: dict[int, int] = {}  # state → its cheapest node

    def add(node: Node) -> None:
        latest[node.state] = len(trace.nodes)
        trace.nodes.append(node)

    def observe(visit: Visit) -> None:
        write(visit)
        step = len(trace.visits)
        if step == STEPS_SHOWN:
            return
        if step == 0:
            add(Node(visit.state, 0, visit.h, -1, -1))
        parent = latest[visit.state]
        trace.nodes[parent].removed, trace.nodes[parent].expanded = step, True
        trace.visits.append(visit)
        trace.visited.append(parent)
        for successor in visit.successors:
            if successor.outcome is Outcome.IMPROVED:
                dearer = trace.nodes[latest[successor.state]]
                dearer.removed = min(dearer.removed, step)
            if successor.outcome in (Outcome.ADDED, Outcome.IMPROVED):
                add(Node(successor.state, visit.g + 1, successor.h, parent, step))

    trace.result = solve(request, monitor, observe)
    trace.text = "".join(lines)
    if trace.result.moves is not None:
        for state in trace.packing.path(request.board, trace.result.moves):
            if state not in latest:
                break
            trace.solution.append(latest[state])
    return trace
