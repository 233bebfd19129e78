"""What a move costs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Metric:
    name: str
    title: str
    one: str  # a cost of 1, in words
    many: str  # any other cost, with {} for the number
    best: str  # what a proven answer is called
    better: str  # as in "no solution … 12"
    weighs_tiles: bool = False  # a step costs the number on its tile
    joins_runs: bool = False  # steps in one direction are one move

    @property
    def best_kind(self) -> str:
        """As in "two … solutions"."""
        return "fewest-push" if self.joins_runs else self.best

    def amount(self, cost: int) -> str:
        return self.one if cost == 1 else self.many.format(f"{cost:,}")


SINGLE = Metric("single", "Single moves", "1 move", "{} moves", "shortest", "is shorter than")
MULTI = Metric(
    "multi", "Pushes", "1 push", "{} pushes", "the fewest", "has fewer pushes than", joins_runs=True
)
TILE_NUMBER = Metric(
    "tile-number", "Tile numbers", "cost 1", "cost {}", "cheapest", "is cheaper than",
    weighs_tiles=True,
)  # fmt: skip
METRICS = {metric.name: metric for metric in (SINGLE, MULTI, TILE_NUMBER)}
