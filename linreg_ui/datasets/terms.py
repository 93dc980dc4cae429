"""What the student has added to a multiple regression, beyond one slope for each predictor."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

HIGHEST_POWER = 3
# The columns that are multiplied together. One column repeated is a power, and two are an interaction.
Product = tuple[str, ...]


def is_power(product: Product) -> bool:
    return len(set(product)) == 1


@dataclass(frozen=True)
class Terms:
    products: tuple[Product, ...] = ()
    baselines: tuple[tuple[str, str], ...] = ()  # A text column, and the group to compare its others with.

    def among(self, predictors: Collection[str]) -> "Terms":
        """Only what concerns these predictors."""
        return Terms(
            tuple(product for product in self.products if set(product) <= set(predictors)),
            tuple(pair for pair in self.baselines if pair[0] in predictors),
        )

    def with_baseline(self, column: str, level: str) -> "Terms":
        return replace(self, baselines=tuple((dict(self.baselines) | {column: level}).items()))

    def renamed(self, name: Callable[[str], str]) -> "Terms":
        return Terms(
            tuple(tuple(map(name, product)) for product in self.products),
            tuple((name(column), level) for column, level in self.baselines),
        )
