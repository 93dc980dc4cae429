"""Numbers and users' text, made fit for the screen. static/format.js writes numbers the same way."""

import html
import math
import re
from collections.abc import Container, Iterable, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from itertools import groupby, takewhile

from linreg_core import Line

SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
# What Markdown, or Streamlit's additions to it, could act on within one word.
MARKUP = re.compile(r"[\\`*\[\]<>$~|&#@]|:.|--|www\.|(?<![^\W_])_|_(?![^\W_])", re.IGNORECASE)
LIST_MARKER = re.compile(r"[-+]|\d+[.)]")


def _decimal(value: float, digits: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    """A half goes away from 0. The float for 2.675 is a hair less, so it is first cut to 12 digits."""
    cleaned = Context(prec=max(digits, 12), rounding=ROUND_HALF_UP).create_decimal(float(value))
    return Context(prec=digits, rounding=rounding).create_decimal(cleaned).normalize()


def rounded(value: float, digits: int = 4) -> float:
    """The value as `number` shows it."""
    return float(_decimal(value, digits))


def rounded_down(value: float, digits: int) -> float:
    """For a limit, which must not be overstated."""
    return float(_decimal(value, digits, ROUND_DOWN))


def to_places(value: float, places: int) -> float:
    """Rounded to so many decimals. Fewer than none gives tens, hundreds and so on."""
    exact = _decimal(value, 15)
    if exact.adjusted() + places >= 15:
        return float(exact)
    return float(exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)) + 0.0


def plain(value: float, digits: int = 15) -> str:
    """For a box to type in, where a comma or a power of ten would not be read back."""
    return f"{rounded(value, digits) + 0.0:.15g}"


def _parts(value: float, digits: int) -> tuple[str, int | None]:
    """The rounded figures, and the power of ten if they need one."""
    kept = _decimal(value, digits)
    exponent = kept.adjusted()
    if exponent < -5 or exponent >= max(9, digits):
        return f"{kept.scaleb(-exponent):f}", exponent
    return f"{kept:,f}" if exponent >= 4 else f"{kept:f}", None


def number(value: float | None, digits: int = 4) -> str:
    if value is None or not math.isfinite(value):
        return "undefined"
    figures, exponent = _parts(value or 0.0, digits)
    power = "" if exponent is None else "×10" + str(exponent).translate(SUPERSCRIPTS)
    return figures.replace("-", "−") + power


def sum_of_squares(value: float | None) -> str:
    return number(value, 5)


def all_digits(value: float) -> int:
    """For a value that has been rounded already, and is to be shown as it is."""
    return len(_decimal(value, 15).as_tuple().digits)


def in_full(value: float) -> str:
    return number(value, all_digits(value))


def as_given(value: float, digits: int) -> str:
    """A value of the data: in full if it is short, and otherwise to these digits."""
    return in_full(value) if all_digits(value) <= 7 else number(value, digits)


def term(value: float) -> str:
    """In full, to follow an operator, so a negative one is in brackets."""
    return f"({in_full(value)})" if value < 0 else in_full(value)


def interval_digits(lower: float, upper: float) -> int:
    """Enough to give the interval's width to about two digits, so that its ends always differ."""
    return digits_for(max(abs(lower), abs(upper)), 20 * (upper - lower))


def interval(lower: float, upper: float) -> str:
    digits = interval_digits(lower, upper)
    return f"{number(lower, digits)} to {number(upper, digits)}"


def tex(value: float, digits: int = 4) -> str:
    figures, exponent = _parts(value or 0.0, digits)
    return figures.replace(",", "{,}") + ("" if exponent is None else rf"{{\times}}10^{{{exponent}}}")


def tex_term(value: float) -> str:
    """In full, to follow an operator, so a negative one is in brackets."""
    return f"({tex_in_full(value)})" if value < 0 else tex_in_full(value)


def tex_in_full(value: float) -> str:
    return tex(value, all_digits(value))


def signed(value: float, digits: int = 4) -> str:
    """A number to be added on: "+ 3" or "− 3"."""
    return f"{'−' if value < 0 else '+'} {number(abs(value), digits)}"


def score_digits(value: float | None) -> int:
    return next((digits for digits in range(4, 13) if number(value, digits) not in ("1", "−1")), 4)


def score(value: float | None) -> str:
    """r or R², which shows as 1 only if it is 1."""
    return number(value, score_digits(value))


def share(value: float) -> str:
    """A percentage with the digits of `score`, so that it agrees with the R² beside it."""
    return f"{number(100 * rounded(value, score_digits(value)), 12)}%"


def other_share(value: float) -> str:
    """The rest, such that the two as shown add up to 100%."""
    return f"{number(to_places(100 - 100 * rounded(value, score_digits(value)), 10), 12)}%"


def p_value(value: float) -> str:
    return "<\N{NO-BREAK SPACE}0.0001" if value < 0.0001 else number(value)


def p_statement(value: float) -> str:
    return f"p {p_value(value)}" if value < 0.0001 else f"p = {p_value(value)}"


def count(how_many: int, noun: str) -> str:
    return f"{how_many:,} {noun}{'' if how_many == 1 else 's'}"


def denoised(value: float, scale: float) -> float:
    """Zero, if the value is only what rounding left of numbers as large as `scale`."""
    return 0.0 if abs(value) < 1e-13 * scale else value


def digits_for(size: float, spread: float) -> int:
    """Enough digits to place a number of this size within a range of this width."""
    return min(15, 4 + math.ceil(math.log10(max(abs(size) / spread / 2, 1)))) if spread > 0 else 4


def round_step(spread: float) -> float:
    """A power of ten that crosses this range in ten to a hundred steps."""
    return float(f"1e{math.floor(math.log10(spread)) - 1}")


def line_digits(line: Line, reach: float, spread: float) -> int:
    """With years as x, four digits would give an equation that predicts wrongly."""
    return digits_for(max(abs(line.slope) * reach, abs(line.intercept)), spread)


def tidy_line(line: Line, reach: float, spread: float) -> Line:
    """Without a slope or an intercept that is only rounding, and could not move a prediction visibly."""
    slope = denoised(line.slope, spread / reach if reach else 0)
    return Line(slope, denoised(line.intercept, min(abs(slope) * reach, 1e9 * spread)))


def equation(line: Line, reach: float, spread: float) -> str:
    """`reach` is the largest |x| and `spread` is the range of y."""
    digits, line = line_digits(line, reach, spread), tidy_line(line, reach, spread)
    return f"ŷ = {number(line.slope, digits)}·x {signed(line.intercept, digits)}"


def axis_title(axis: str, label: str) -> str:
    return axis if label == axis else f"{axis}: {label}"


def shortened(words: str, most: int = 60) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def shortened_apart(names: Sequence[str], most: int) -> list[str]:
    """Shortened so that no two are alike. Names that begin alike keep the words where they first differ."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(shortened(name, most), []).append(name)
    short: dict[str, None] = {}
    for name in names:
        group, head = alike[shortened(name, most)], most // 3
        agreeing = takewhile(lambda letters: len(set(letters)) == 1, zip(*group, strict=False))
        shared = "".join(letters[0] for letters in agreeing) if len(group) > 1 else ""
        start = max(shared.rfind(" ") + 1, len(shared) - head)
        is_cut = len(name) > most and start > head
        wanted = (
            f"{name[:head]}…{shortened(name[start:], most - head - 1)}" if is_cut else shortened(name, most)
        )
        short[numbered(wanted, short)] = None
    return list(short)


def numbered(name: str, taken: Container[str]) -> str:
    """The name itself, or else "name (2)", "name (3)" and so on."""
    count = 1
    while (candidate := name if count == 1 else f"{name} ({count})") in taken:
        count += 1
    return candidate


def literal(words: str) -> str:
    """Users' text for anything that takes Markdown. Words that could be markup go in a code span."""
    split = words.split()
    risky = [bool(MARKUP.search(word)) for word in split]
    if split and LIST_MARKER.fullmatch(split[0]):
        risky[0] = True
    pieces = []
    for is_risky, run in groupby(zip(risky, split, strict=True), key=lambda pair: pair[0]):
        piece = " ".join(word for _, word in run)
        fence = "`" * (1 + max(map(len, re.findall("`+", piece)), default=0))
        pieces.append(f"{fence} {piece} {fence}" if is_risky else piece)
    return " ".join(pieces)


def for_plotly(words: str) -> str:
    """Users' text for a chart, which would otherwise read HTML, %{} templates and $TeX$ in it."""
    return html.escape(shortened(words, 90), quote=False).replace("%", "&#37;").replace("$", "&#36;")


def for_3d_plotly(words: str) -> str:
    """A 3D chart shows an HTML entity as it is typed, but still acts on a tag such as <b>."""
    return words.replace("<", "＜").replace(">", "＞")


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> str:
    """Cells are Markdown. The first `words` columns are set to the left, and the numbers to the right."""
    rule = [":--" if column < words else "--:" for column in range(len(header))]
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in (header, rule, *rows))
    return "\n".join(f"| {line} |" for line in lines)
