"""Reading text that is neither a table of records nor JSON."""

from slidegui.puzzle.board import Size
from slidegui.puzzle.errors import ReadError
from slidegui.puzzle.reader.context import in_context
from slidegui.puzzle.reader.counts import apply_counts
from slidegui.puzzle.reader.drafts import Draft
from slidegui.puzzle.reader.grouping import group
from slidegui.puzzle.reader.pairing import Item, without_asides
from slidegui.puzzle.reader.scanning import scan
from slidegui.puzzle.reader.titles import apply_titles


def free_items(text: str) -> list[Item]:
    return without_asides(list(apply_titles(apply_counts(group(in_context(list(scan(text))))))))


def field_items(
    text: str, number: int, name: str, goal: str | None, size: Size | None = None
) -> list[Item]:
    """The board in one field of a record, which stands on line `number`."""
    items: list[Item] = []
    for item in free_items(text):
        if isinstance(item, Draft):
            for line in item.lines:
                line.number = number
            size_of_flat = size if size and size.cells == len(item.cells) and item.is_flat else None
            items.append(Draft(item.lines, number, item.size or size_of_flat, name, goal=goal))
        elif isinstance(item, ReadError):
            items.append(ReadError(item.cause, number))
    return items or [ReadError("the board is missing", number)]
