"""Handing each goal that a text labels to the boards that it is for."""

import re
from itertools import groupby

from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.reader.cells import is_whole
from slidegui.puzzle.reader.drafts import Draft
from slidegui.puzzle.reader.labels import Role, role
from slidegui.puzzle.reader.lines import Line

Item = Draft | Line | ReadError


def labelled_goals(drafts: list[Draft]) -> list[Draft]:
    if len(drafts) == 2 and {role(draft.name) for draft in drafts} == {Role.START, Role.GOAL}:
        return [draft for draft in drafts if role(draft.name) is Role.GOAL]  # remarks beside them
    roles = [role(draft.label) for draft in drafts]
    all_told = Role.START in roles and Role.NONE not in roles
    wanted = (Role.GOAL, Role.ENDING) if all_told else (Role.GOAL,)
    return [draft for draft, its in zip(drafts, roles, strict=True) if its in wanted]


def without_asides(items: list[Item]) -> list[Item]:
    """Leave out lists such as `moves = [5, 6]`, if anything else is there."""
    kept = [
        item for item in items if not (isinstance(item, Draft) and item.label and _is_aside(item))
    ]
    return kept or items


def _is_aside(draft: Draft) -> bool:
    is_other = role(draft.label) is Role.ASIDE or draft.label.lower().strip('":') == "solution"
    return (
        is_other
        and bool(draft.lines[0].label)
        and not (len(draft.cells) > 5 and is_whole(draft.cells))
    )


def pair(items: list[Item]) -> list[Item]:
    """Goals follow their boards, unless the text opens with one. A single goal is for them all."""
    drafts = [item for item in items if isinstance(item, Draft)]
    goals = {id(goal) for goal in labelled_goals(drafts)}
    if not goals or len(goals) == len(drafts):
        return [
            item
            for item in items
            if not (isinstance(item, Draft) and id(item) in goals and not item.lines)
        ]
    runs = [list(run) for _, run in groupby(drafts, lambda draft: id(draft) in goals)]
    goal_leads = id(drafts[0]) in goals
    stated, boards = (runs[::2], runs[1::2]) if goal_leads else (runs[1::2], runs[::2])
    if len(stated) == 1:
        boards = [[board for run in boards for board in run]]
    elif len(stated) > len(boards):
        return [ReadError("it is unclear which board this goal is for", stated[-1][0].number)]
    for choices, run in zip(stated, boards, strict=False):
        for board in run:
            fitting = [goal for goal in choices if len(goal.cells) == len(board.cells)] or choices
            if any(goal.cells != fitting[0].cells for goal in fitting[1:]):
                cause = "this is a second goal for the same board; keep one"
                return [ReadError(cause, fitting[1].number)]
            board.goal = board.goal or fitting[0].goal or fitting[0]
            if role(board.name) is Role.START and not re.search("[0-9]", board.name):
                board.name = ""  # it only told the board from its goal
    return [item for item in items if id(item) not in goals]
