"""What a search with a queue did, as text and as a tree that can be stepped through."""

import heapq
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import PuzzleError
from slidegui.puzzle.problem import Problem
from slidegui.search.methods import Method
from slidegui.search.request import Request
from slidegui.search.result import Result
from slidegui.search.solve import solve
from slidegui.search.textbook import frontier
from slidegui.search.textbook.frontier import LETTERS, PARENT, STATE, STEPS, G, H, Order
from slidegui.search.textbook.packing import Packing
from slidegui.search.textbook.visits import Fate, Observer, Outcome, Visit
from slidegui.tasks.progress import Monitor

STEPS_SHOWN = 5000
_TEXT_CELLS = 2_000_000  # expansions × cells kept as text: enough for any 3×3
NEVER = 2**30


def figure(cost: float) -> str:
    """A student's h may be fractional."""
    return f"{cost:,.2f}".rstrip("0").removesuffix(".")


def text_observer(problem: Problem, write: Callable[[str], object]) -> Observer:
    """Writes one line for each state taken from the queue."""
    packing, expanded = Packing(problem.goal), 0

    def observe(visit: Visit) -> None:
        nonlocal expanded
        expanded += visit.fate is Fate.EXPANDED
        what = visit.fate.value + (f" {expanded}" if visit.fate is Fate.EXPANDED else "")
        board = problem.goal.write(packing.unpack(visit.node[STATE]))
        write(f"{what}: g = {visit.node[G]}, h = {visit.node[H]:g}  {board}\n")

    return observe


@dataclass(slots=True)
class Node:
    state: int
    g: int
    h: float
    move: str  # from its parent
    level: int  # in the tree
    parent: int  # -1 for a root: the start, in each pass, or a goal that is searched back from
    added: int  # the step that put it in the queue
    backward: bool = False  # it was reached from the goal
    removed: int = NEVER  # the step that took it out, or replaced it
    fate: Fate | None = None  # once it is taken out
    expansion: int = 0  # its place among the nodes expanded, from 1


class Successor(NamedTuple):
    move: str
    state: int
    g: int
    h: float
    outcome: Outcome


class Step(NamedTuple):
    node: int
    fate: Fate
    successors: list[Successor]  # in the order in which they are tried


@dataclass
class Trace:
    """Steps count from 0. Nodes are in the order they were added."""

    problem: Problem
    method: Method
    order: Order = field(init=False)
    result: Result = field(init=False)
    text: str = ""
    complete: bool = True  # whether `steps` holds them all
    steps: list[Step] = field(default_factory=list)
    passes: list[int] = field(default_factory=list)  # the step at which each begins
    nodes: list[Node] = field(default_factory=list)
    solution: list[int] = field(default_factory=list)  # its path, if the last step found it
    two_ended: bool = False  # it also searches back from the goal

    @cached_property
    def _packing(self) -> Packing:
        return Packing(self.problem.goal)

    @property
    def stacked(self) -> bool:
        """Then successors are added in reverse, so that the first is tried first."""
        return not self.order.ranked and self.order.newest_first

    def board(self, state: int) -> Board:
        return self._packing.unpack(state)

    def shares(self, node: Node) -> tuple[int, ...]:
        """Each cell's part of h, if the heuristic is a sum over them."""
        guide, tiles = self.method.guide, self._packing.tiles(node.state)
        return tuple(guide.shares(self.problem, tiles)) if guide and guide.shares else ()

    def pass_of(self, step: int) -> tuple[int, range]:
        """Its number, from 0, and its steps."""
        number = bisect_right(self.passes, step) - 1
        return number, range(*[*self.passes, len(self.steps)][number : number + 2])

    def path_after(self, step: int) -> list[int]:
        """The solution, once the search has found it."""
        return self.solution if step == len(self.steps) - 1 else []

    def queue(self, step: int, most: int) -> tuple[list[Node], int]:
        """The front of the queue after `step`, in order, and its whole length."""
        waiting = [
            (self.order.rank(node.g, node.h, number), node)
            for number, node in enumerate(self.nodes)
            if node.added <= step < node.removed
        ]
        return [node for _, node in heapq.nsmallest(most, waiting)], len(waiting)


def record(request: Request, monitor: Monitor) -> Trace:
    """Run the search, keeping its first `STEPS_SHOWN` steps and all of its text."""
    problem, limits = request.problem, request.limits
    most = _TEXT_CELLS // problem.board.size.cells
    limits = replace(limits, max_nodes=min(most, limits.max_nodes or most))
    trace = Trace(problem, request.method.settled(problem, limits, traced=True))
    recorder, lines = _Recorder(trace), list[str]()
    write = text_observer(problem, lines.append)

    def observe(visit: Visit) -> None:
        write(visit)
        trace.complete = len(trace.steps) < STEPS_SHOWN
        if trace.complete:
            recorder.note(visit)

    trace.result = solve(replace(request, limits=limits), monitor, observe)
    trace.text = "".join(lines)
    return trace


class _Recorder:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        # By identity, with the node itself so that its address is not used again.
        self._numbers: dict[int, tuple[int, frontier.Node]] = {}
        self._latest: dict[int, int] = {}  # state → its newest node
        self._by_length: dict[tuple[int, int], int] = {}  # the same, by its steps too
        self._expansions = 0

    def note(self, visit: Visit) -> None:
        trace, step = self._trace, len(self._trace.steps)
        trace.order = visit.order
        if len(visit.roots) > STEPS_SHOWN:
            raise PuzzleError("too many boards reach this goal to show a search back from them")
        if visit.roots:
            trace.passes.append(step)
            trace.two_ended = len(visit.roots) > 1
        for root in visit.roots:
            self._add(root, step)
            trace.nodes[-1].backward = root is not visit.roots[0]
        number = self._numbers[id(visit.node)][0]
        node = trace.nodes[number]
        node.removed, node.fate = step, visit.fate
        if visit.fate is Fate.EXPANDED:
            node.expansion = self._expansions = self._expansions + 1
        if visit.fate is Fate.GOAL:
            trace.solution = self._path(number)
        for child, outcome in visit.successors:
            known = self._latest.get(child[STATE], -1)
            if outcome is Outcome.IMPROVED:
                # Under a cut-off, a state may wait once for each length of path.
                twin = self._by_length.get((child[STATE], child[STEPS]), known)
                known = twin if trace.nodes[twin].removed == NEVER else known
                trace.nodes[known].removed = min(trace.nodes[known].removed, step)
            if outcome not in (Outcome.DUPLICATE, Outcome.CUT_OFF):
                self._add(child, step)
            if outcome is Outcome.MET:
                trace.nodes[-1].removed = step
                ours, theirs = self._path(len(trace.nodes) - 1), self._path(known)
                trace.solution = theirs + ours[::-1] if node.backward else ours + theirs[::-1]
        tried = [Successor(c[LETTERS], c[STATE], c[G], c[H], o) for c, o in visit.successors]
        trace.steps.append(Step(number, visit.fate, tried[::-1] if trace.stacked else tried))

    def _add(self, node: frontier.Node, step: int) -> None:
        nodes = self._trace.nodes
        parent = self._numbers[id(node[PARENT])][0] if node[PARENT] else -1
        level = nodes[parent].level + 1 if node[PARENT] else 0
        self._numbers[id(node)], self._latest[node[STATE]] = (len(nodes), node), len(nodes)
        self._by_length[node[STATE], node[STEPS]] = len(nodes)
        place = level, parent, step, parent >= 0 and nodes[parent].backward
        nodes.append(Node(node[STATE], node[G], node[H], node[LETTERS], *place))

    def _path(self, number: int) -> list[int]:
        path = []
        while number >= 0:
            path.append(number)
            number = self._trace.nodes[number].parent
        return path[::-1]
