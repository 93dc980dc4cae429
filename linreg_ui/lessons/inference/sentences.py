"""What is said of shuffles and of the bootstrap."""

import math

import linreg_core as lr
from linreg_ui.datasets import Dataset, repeats
from linreg_ui.wording import number, numbers

TRUE_SLOPE = {"two-sided": "is not 0", "greater": "is above 0", "less": "is below 0"}
AS_EXTREME = {"two-sided": "as far from 0 as", "greater": "as high as", "less": "as low as"}
FEWEST_FOR_A_VERDICT = 100
FEWEST_ROWS_TO_TRUST = 20  # For the bootstrap.


def roughly(lower: float, upper: float) -> str:
    """An interval, with the digits that give its width to two digits. Each end keeps two at least."""

    def end(value: float) -> str:
        more = math.floor(math.log10(abs(value) or 1)) - math.floor(math.log10(upper - lower))
        return number(value, min(2 + max(more, 0), 15))

    return f"{end(lower)} to {end(upper)}"


def hypotheses(data: Dataset, alternative: lr.Alternative) -> str:
    return (
        f"The **null hypothesis** says that {data.y_variable} has no link to {data.x_variable}, so the true "
        f"slope is 0. The **alternative hypothesis** says that the true slope {TRUE_SLOPE[alternative]}."
    )


def p_value(data: Dataset, count: int, seed: int, alternative: lr.Alternative) -> float:
    return lr.shuffle_p_value(repeats.shuffles(data, count, seed)[:count], data.best.slope, alternative)


def shuffle_result(data: Dataset, count: int, seed: int, alternative: lr.Alternative) -> str:
    slopes, observed = repeats.shuffles(data, count, seed)[:count], data.best.slope
    extreme, sides = lr.count_as_extreme(slopes, observed, alternative), 1 + (alternative == "two-sided")
    return (
        f"In {numbers.count(len(slopes), 'shuffle')}, {f'{extreme:,}' if extreme else 'none'} gave a slope "
        f"at least {AS_EXTREME[alternative]} the data's slope, {number(observed)}. The data could be one "
        f"such shuffle too, so we add 1 to both counts. The {('one', 'two')[sides - 1]}-sided **p-value** is "
        f"{extreme + 1:,} ÷ {len(slopes) + 1:,} = **{number(p_value(data, count, seed, alternative), 3)}**."
    )


def shuffle_verdict(data: Dataset, count: int, seed: int, alternative: lr.Alternative) -> str:
    if repeats.most_repeats(data) < FEWEST_FOR_A_VERDICT:
        return "That is too few shuffles to judge by. With so many rows, use the formula's p-value."
    if count < FEWEST_FOR_A_VERDICT:
        return f"That is too few shuffles to judge by. It takes at least {FEWEST_FOR_A_VERDICT}."
    if {"greater": data.best.slope < 0, "less": data.best.slope > 0}.get(alternative):
        return (
            "The data's slope is in the other direction, so it gives no evidence that the true slope "
            f"{TRUE_SLOPE[alternative]}."
        )
    if lr.is_significant(p_value(data, count, seed, alternative)):
        return (
            "This p-value is below 0.05, so chance alone would rarely give such a slope. This is "
            f"evidence that the true slope {TRUE_SLOPE[alternative]}."
        )
    return (
        "This p-value is not below 0.05, so chance alone could give such a slope. The data gives no "
        f"clear evidence that the true slope {TRUE_SLOPE[alternative]}. That does not prove that it is 0."
    )


def bootstrap_interval(data: Dataset, count: int, seed: int, level: float) -> tuple[float, float]:
    return lr.percentile_interval(repeats.resamples(data, count, seed).slopes[:count], level)


def bootstrap_result(data: Dataset, count: int, seed: int, level: float) -> str:
    if repeats.most_repeats(data) < lr.fewest_resamples(level):
        return "With so many rows, there cannot be enough resamples for this interval. Use the formula's."
    lower, upper = bootstrap_interval(data, count, seed, level)
    count = min(count, repeats.most_repeats(data))
    if data.n < FEWEST_ROWS_TO_TRUST:
        verdict = f"With only {data.n} dots, a bootstrap interval is often too narrow, so do not rely on it."
    elif lower <= 0 <= upper:
        verdict = "It includes 0, so the true slope could be 0."
    else:
        verdict = "It does not include 0, which is evidence of a real trend."
    return (
        f"The middle {numbers.share(level)} of the {count:,} slopes run from "
        f"**{numbers.interval(lower, upper)}**. This is a {numbers.share(level)} **confidence interval** for "
        f"the true slope. {verdict}"
    )


def limit(data: Dataset) -> str:
    """Says so if the number of rows limits the repeats."""
    if (most := repeats.most_repeats(data)) == repeats.MOST_REPEATS:
        return ""
    return (
        f"With {data.n:,} rows each repeat is slow, so this page allows {most:,} of them. The formula "
        "below has no such limit."
    )
