"""Marking a whole class's answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slidegui.classroom.exercises import only_setup
from slidegui.classroom.layers import all_layers
from slidegui.classroom.marking import JSON_KEYS, Mark
from slidegui.classroom.spreadsheet import as_csv
from slidegui.english import count, sentence
from slidegui.puzzle.attempt import try_moves
from slidegui.puzzle.board import Board
from slidegui.puzzle.errors import PuzzleError, ReadError
from slidegui.puzzle.goal import Goal
from slidegui.puzzle.named_goals import GoalChoice
from slidegui.puzzle.problem import Problem
from slidegui.puzzle.reader import Entry, Submission, read_roster
from slidegui.search.estimates import Tiles
from slidegui.search.heuristics import Heuristic
from slidegui.search.limits import SMALL_BOARD_CELLS
from slidegui.search.methods import USUAL, Method
from slidegui.search.request import Request
from slidegui.search.result import Result
from slidegui.search.solve import solve
from slidegui.search.textbook.packing import Packing
from slidegui.tasks.progress import Monitor, Progress, Stopped

_WORTH_A_TABLE = 60  # small boards with one goal; fewer are quicker to search one by one
HEADINGS = ("Name", "Mark", "Remark", "Moves", "Shortest")


@dataclass(frozen=True)
class Grade:
    name: str
    line: int
    mark: Mark | None
    fault: str = ""  # why the row has no mark

    @property
    def standing(self) -> str:
        if self.mark is None:
            return "Unreadable"
        attempt, shortest = self.mark.attempt, self.mark.optimal_length
        if not attempt.reaches_goal:
            return "Illegal move" if attempt.illegal_move else "Not solved"
        return "Shortest" if attempt.length == shortest else "Solved"

    @property
    def remark(self) -> str:
        """What the standing and the two lengths leave unsaid."""
        if self.mark is None:
            return sentence(f"line {self.line}: {self.fault}")
        attempt, (comparison, reading) = self.mark.attempt, self.mark.remarks
        said = [self.mark.verdict] if attempt.illegal_move else []
        said += [comparison] if self.mark.optimal_length is None else []
        return " ".join(said + ([] if attempt.notation == "blank" else [reading]))

    @property
    def cells(self) -> tuple[str, ...]:
        """Under `HEADINGS`."""
        figures = map(self.as_json().get, ("length", "optimal_length"))
        return (
            self.name,
            self.standing,
            self.remark,
            *("" if n is None else f"{n:,}" for n in figures),
        )

    def as_json(self) -> dict[str, object]:
        return {"name": self.name} | (
            self.mark.as_json() if self.mark else dict.fromkeys(JSON_KEYS)
        )


def grade(
    text: str, goal: GoalChoice | None, notation: str | None, monitor: Monitor
) -> Iterator[Grade]:
    """Each row of a table, in order. Each distinct board is solved once."""
    rows = read_roster(text, goal=goal)
    problems = {row.entry.problem for row in rows if isinstance(row.entry, Entry)}
    methods = {goal: _method(goal, n) for goal, n in Counter(p.goal for p in problems).items()}
    results: dict[Problem, Result] = {}

    def mark(row: Submission) -> Mark:
        if isinstance(row.entry, ReadError):
            raise row.entry
        problem = row.entry.problem
        attempt = try_moves(problem.board, problem.goal, row.moves, notation)
        if problem not in results:
            results[problem] = solve(Request(problem, methods[problem.goal]), only_setup(monitor))
        return Mark(attempt, results[problem], notation is not None)

    for done, row in enumerate(rows):
        try:
            made = Grade(row.name, row.line, mark(row))
        except PuzzleError as error:
            made = Grade(
                row.name,
                row.line,
                None,
                error.cause if isinstance(error, ReadError) else str(error),
            )
        if monitor.cancelled():
            raise Stopped
        monitor.on_progress(Progress("Marking", (done + 1) / len(rows), piece=made))
        yield made


def grade_all(
    text: str, goal: GoalChoice | None, notation: str | None, monitor: Monitor
) -> list[Grade]:
    return list(grade(text, goal, notation, monitor))


def summary(grades: Sequence[Grade]) -> str:
    tally = Counter(each.standing for each in grades)
    solved = tally["Shortest"] + tally["Solved"]
    unread = f"; {tally['Unreadable']:,} could not be read" if tally["Unreadable"] else ""
    answers = count(len(grades), "answer")
    return f"Solved: {solved:,} of {answers}, {tally['Shortest']:,} of them shortest{unread}."


def marks_csv(grades: Sequence[Grade]) -> bytes:
    records = [each.as_json() | {"mark": each.standing, "remark": each.remark} for each in grades]
    return as_csv([list(records[0]), *(each.values() for each in records)]).encode(errors="replace")


def _method(goal: Goal, boards: int) -> Method:
    """With every state's distance as its heuristic, a search walks straight to the goal."""
    if boards < _WORTH_A_TABLE or goal.size.cells > SMALL_BOARD_CELLS or not goal.exact:
        return Method()
    pack, size = Packing(Goal(goal.board)).pack, goal.size
    distances = {s: depth for depth, layer in enumerate(all_layers(goal.board)) for s in layer}

    def distance(tiles: Tiles) -> int:
        return distances[pack(Board(*size, tuple(tiles)))]

    exact = Heuristic("exact", "exact distances", load=lambda run: distance, admissible=True)
    return Method(USUAL, exact)
