"""What the words in a row suggest that it holds: names, units, a survey's questions or totals."""

import re

import numpy as np

from linreg_core.tables.cells import Integers, distinct, matches
from linreg_core.tables.grid import Grid
from linreg_core.tables.spellings import Kind

UNIT = re.compile(
    r"[(\[<].*[)\]>]|(?!\d+/\d)[^ ]{0,6}[/°%²³$€£][^ ]{0,6}|in .*"
    r"|[kMGcmµμun]?(?:[mgsAVWNJKLlFCTΩ]|Hz|Pa|mol|ohm|Wh|eV|cal|bar)[23]?"
    r"|(?i:sec|min|h|hrs?|yrs?|in|ft|lbs?|oz|mi|mph|kph|rpm|ppm|ppb|psi|db|deg ?[cf]?|rad|usd|eur|gbp|pct"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram|second|lit(?:er|re)|volt|amp|ampere|watt|newton)s?"
    r"|minutes|hours|days|weeks|months|years|inches|feet|pounds|dollars|euros|degrees|percent|units?)"
)
SUMS = (
    r"(?:grand |sub-?)?tota(?:ls?|le|al|ux|les|lt)|sums?|summe|suma|somme|soma|somma|gesamt\w*|insgesamt"
    r"|zwischensumme|razem|итого|всего|合計|合计|总计|[Σ∑]\S{0,3}"
)
MEANS = (
    r"averages?|avg|means?|mittel(?:wert)?|durchschnitt|moyenne|media|média|promedio|gemiddelde|平均"
    r"|\pL[\x{304}\x{305}]|ȳ|[xy][- ]?bar|median|st(?:andard|d)?\.? ?dev(?:iation)?|std|variance"
)
# These are also names and ordinary words, so they count only beside the numbers or another summary.
OTHERS = r"overall|all|min(?:imum)?|max(?:imum)?|s|sd|count|n"
SUM_LABEL, MEAN_LABEL = (rf"(?i)(?:.* )?(?:{words})(?:[ :.(,*=].*)?" for words in (SUMS, MEANS))


def summary_labels(grid: Grid) -> Integers:
    """For each row, the place in `grid.cells` of a word such as Total or Mean, or −1."""
    texts = np.flatnonzero(grid.kinds == Kind.TEXT)
    spellings, which = distinct(grid.cells.take(texts))
    found = texts[matches(spellings, rf"{SUM_LABEL}|{MEAN_LABEL}|(?i:{OTHERS})[:.]?")[which]][::-1]
    places = np.full(len(grid), -1)
    places[np.searchsorted(grid.starts, found, side="right") - 1] = found
    return places


def describes(cells: list[str], names: list[str]) -> bool:
    """Whether these cells are units, survey wording or survey codes, and so not the names."""
    filled = [cell for cell in cells if cell]
    repeats = len(filled) > 1 and len(set(filled)) == 1
    worded = any(cell.endswith("?") or cell.count(" ") > 2 for cell in cells)
    coded = not any(" " in name or name.endswith(":") for name in names)
    is_json = any(cell.startswith("{") for cell in cells)
    return are_units(cells) or repeats or is_json or (worded and coded)


def are_units(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    units = [cell for cell in filled if UNIT.fullmatch(cell)]
    # One word such as "hours" is as likely to be a name.
    return 2 * len(units) + any(len(unit) < 4 or not unit.isalpha() for unit in units) > len(filled)
