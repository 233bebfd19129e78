"""Earlier values to go back to, and later ones to return to."""

from typing import Generic, TypeVar

Value = TypeVar("Value")


class History(Generic[Value]):
    def __init__(self) -> None:
        self.past: list[Value] = []
        self.future: list[Value] = []

    def record(self, old: Value) -> None:
        self.past.append(old)
        self.future = []

    def undo(self, present: Value) -> Value:
        self.future.append(present)
        return self.past.pop()

    def redo(self, present: Value) -> Value:
        self.past.append(present)
        return self.future.pop()
