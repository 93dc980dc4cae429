"""A column as the lessons speak of it: by name, and in its unit."""

import re
from dataclasses import dataclass
from datetime import datetime, time

from linreg_ui import text


@dataclass(frozen=True)
class Variable:
    name: str
    unit: str = ""
    singular_unit: str = ""
    is_date: bool = False
    is_logarithm: bool = False

    @classmethod
    def from_header(cls, header: str, date_origin: datetime | None) -> "Variable":
        if date_origin:
            origin = date_origin.date() if date_origin.time() == time() else date_origin
            return cls(header, f"days since {origin}", "day", is_date=True)
        named = re.fullmatch(r"(.+) \(([^()]{1,15})\)", header)
        return cls(named[1], named[2]) if named else cls(header)

    def logarithm(self) -> "Variable":
        return Variable(f"log₁₀ of {self.label}", is_logarithm=True)

    @property
    def label(self) -> str:
        """Plain text, for an axis or a menu."""
        return f"{self.name} ({self.unit})" if self.unit else self.name

    def __str__(self) -> str:
        """Markdown, like everything below, so that a variable can stand in any sentence."""
        return text.literal(text.shortened(self.name))

    @property
    def one_higher(self) -> str:
        if self.is_logarithm:
            return "1 higher (ten times as much)"
        return text.literal(f"1 {self.singular_unit or self.unit} higher")

    @property
    def step_unit(self) -> str:
        """The unit of a difference between two values."""
        return text.literal("days" if self.is_date else self.unit)

    def amount(self, value: float, digits: int = 4) -> str:
        return f"{text.number(value, digits)} {text.literal(self.unit)}".strip()

    def difference(self, value: float, digits: int = 4) -> str:
        return f"{text.number(value, digits)} {self.step_unit}".strip()
