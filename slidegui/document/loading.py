"""Reading a long text as a task. It stays clear of Qt, which the child process would import too."""

from slidegui.puzzle.board import Size
from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.goals import Goal
from slidegui.puzzle.reader import Entry, read
from slidegui.search.contract import Stopped, Watch

Items = list[Entry | ReadError]


def read_items(text: str, goal: Goal | None, likely: Size, watch: Watch) -> Items:
    items: Items = []
    for item in read(text, goal=goal, likely=likely):
        if watch.cancelled():
            raise Stopped
        items.append(item)
    return items
