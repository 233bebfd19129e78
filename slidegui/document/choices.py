"""How to search and how to show. None of it changes the puzzle, its answer or the history."""

from dataclasses import dataclass

from slidegui.document.picture import Picture
from slidegui.search.limits import Limits
from slidegui.search.methods import Method


@dataclass(frozen=True)
class Choices:
    method: Method = Method()  # noqa: RUF009 - immutable
    limits: Limits = Limits()  # noqa: RUF009
    notation: str = "blank"
    picture: Picture | None = None
    picture_numbers: bool = True
    distances: bool = False  # each tile shows how far it is from home

    @property
    def shows_pieces(self) -> bool:
        """Whether the tiles have no numbers to be named by."""
        return self.picture is not None and not self.picture_numbers
