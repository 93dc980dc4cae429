"""What problems are about."""

from dataclasses import dataclass
from typing import Literal

from linreg_ui.wording import Variable

Trend = Literal["rising", "falling", "none"]


@dataclass(frozen=True)
class Context:
    """Two variables that could go together in this way. Only simulated data is put in one."""

    trend: Trend
    case: str
    x: Variable
    x_range: tuple[float, float]
    y: Variable
    y_range: tuple[float, float]


def _variable(words: str) -> Variable:
    name, unit, one_of_that_unit = words.split(", ")
    return Variable(name, unit, one_of_that_unit)


def _context(
    trend: Trend, case: str, x: str, x_range: tuple[float, float], y: str, y_range: tuple[float, float]
) -> Context:
    return Context(trend, case, _variable(x), x_range, _variable(y), y_range)


CONTEXTS = (
    _context("rising", "student", "study time, hours, hour", (0, 12), "test score, points, point", (40, 95)),
    _context(
        "rising", "day at a kiosk", "temperature, °C, °C", (10, 34), "income, dollars, dollar", (120, 620)
    ),
    _context("rising", "taxi ride", "distance, km, km", (1, 20), "fare, dollars, dollar", (6, 48)),
    _context("rising", "seedling", "age, days, day", (3, 45), "height, mm, mm", (20, 180)),
    _context("rising", "flat", "floor area, m², m²", (30, 120), "rent, dollars, dollar", (600, 1900)),
    _context("rising", "field", "rainfall, cm, cm", (20, 70), "harvest, tonnes, tonne", (12, 60)),
    _context("rising", "hike", "length, km, km", (3, 22), "walking time, minutes, minute", (50, 380)),
    _context("falling", "used car", "age, years, year", (1, 12), "price, dollars, dollar", (4000, 22000)),
    _context("falling", "winter day", "temperature, °C, °C", (0, 16), "heating used, kWh, kWh", (15, 80)),
    _context("falling", "phone", "age, months, month", (1, 48), "battery life, hours, hour", (7, 20)),
    _context(
        "falling", "runner", "weekly training, km, km", (10, 70), "race time, minutes, minute", (40, 68)
    ),
    _context(
        "falling",
        "hotel",
        "distance from the beach, km, km",
        (0, 9),
        "room price, dollars, dollar",
        (60, 240),
    ),
    _context("falling", "candle", "burning time, hours, hour", (0, 10), "height, mm, mm", (60, 220)),
    _context("falling", "driver", "sleep, hours, hour", (4, 9), "reaction time, ms, ms", (230, 420)),
    _context("none", "student", "height, cm, cm", (150, 195), "test score, points, point", (40, 95)),
    _context(
        "none",
        "office worker",
        "journey to work, km, km",
        (1, 40),
        "pulse, beats a minute, beat a minute",
        (55, 95),
    ),
    _context("none", "novel", "length, pages, page", (150, 700), "readers' score, points, point", (50, 92)),
    _context("none", "adult", "foot length, cm, cm", (22, 30), "daily reading, minutes, minute", (5, 70)),
)

# Pairs of columns in the bundled sets: the set, x, y, what one dot is, and the trend.
REAL: tuple[tuple[str, str, str, str, Trend], ...] = (
    ("penguins", "flipper_length_mm", "body_mass_g", "penguin", "rising"),
    ("penguins", "bill_length_mm", "flipper_length_mm", "penguin", "rising"),
    ("ames_houses", "living_area_sq_ft", "sale_price_usd", "house", "rising"),
    ("engel_food", "income_francs", "food_spending_francs", "household", "rising"),
    ("auto_mpg", "weight_lb", "fuel_economy_mpg", "car", "falling"),
    ("galton_heights", "father_height_in", "mother_height_in", "family", "none"),
)
