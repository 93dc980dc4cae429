"""What the words in a row suggest that it holds: names, units or a survey's questions."""

import re

UNIT = re.compile(
    r"[(\[<].*[)\]>]|(?!\d+/\d)[^ ]{0,6}[/°%²³$€£][^ ]{0,6}|in .*"
    r"|[kMGcmµμun]?(?:[mgsAVWNJKLlFCTΩ]|Hz|Pa|mol|ohm|Wh|eV|cal|bar)[23]?"
    r"|(?i:sec|min|h|hrs?|yrs?|in|ft|lbs?|oz|mi|mph|kph|rpm|ppm|ppb|psi|db|deg ?[cf]?|rad|usd|eur|gbp|pct"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram|second|lit(?:er|re)|volt|amp|ampere|watt|newton)s?"
    r"|minutes|hours|days|weeks|months|years|inches|feet|pounds|dollars|euros|degrees|percent|units?)"
)
LABELS = (
    r"(?:name|id|label|item|student|subject|participant|person|sample|group|trial|run|country|state|city"
    r"|region|site|species|product|category|treatment|dose)s?"
)
LABEL_NAME = re.compile(LABELS, re.IGNORECASE)
COMMON_NAME = re.compile(
    rf"(?i).*\b(?:{LABELS}|x|y|date|time|year|month|day|age|height|weight|length|width|mass"
    r"|distance|speed|force|temp|temperature|volume|area|price|cost|sales|score|count|value)\b.*"
    r"|.+[(\[].+[)\]]"
)


def name_likeness(cells: list[str]) -> int:
    """How many cells read like names, or -1 for a sentence cut at its commas. Only a tie-breaker."""
    is_prose = any(re.match(r"(?:and|by|with|vs\.?|&) ", cell) for cell in cells)
    return -1 if is_prose else sum(bool(COMMON_NAME.fullmatch(cell[:100])) for cell in cells)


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
