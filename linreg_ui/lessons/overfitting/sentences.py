"""What is said of training error, test error and cross-validation."""

import linreg_core as lr
from linreg_ui.datasets import held_out
from linreg_ui.datasets.held_out import Curves
from linreg_ui.results.records import TextTable
from linreg_ui.wording import Variable, number, numbers

ABOUT_EQUAL = 0.03  # Errors within this share of each other.
FEW_TEST_ROWS = 20


def shape(degree: int) -> str:
    return "degree 1, the straight line" if degree == 1 else f"degree {degree}"


def sample_note(rows: int) -> str:
    if rows <= held_out.MOST_ROWS:
        return ""
    return (
        f"So many models would take too long to fit on all {rows:,} rows. These use {held_out.MOST_ROWS:,} "
        "of them, chosen at random."
    )


def split_note(test: lr.Chosen) -> str:
    size = int(test.sum())
    luck = " With so few test rows, the test error depends a lot on luck." * (size < FEW_TEST_ROWS)
    return f"Each model is fitted on {numbers.count(len(test) - size, 'row')} and tested on {size:,}.{luck}"


def best_on_a_split(curves: Curves, split: int, y: Variable) -> str:
    errors = curves.test_errors[split]
    best = lr.lowest_error(errors)
    return (
        f"On this split, the **test error** is lowest at {shape(best + 1)}, where it is "
        f"**{y.difference(errors[best])}**. Another split may favour another degree."
    )


def best_by_folds(curves: Curves, y: Variable) -> str:
    errors = curves.cross_validation_errors
    best, simplest = lr.lowest_error(errors), lr.lowest_error(errors, ABOUT_EQUAL)
    simpler = (
        f" The error is less than {numbers.share(ABOUT_EQUAL)} higher at {shape(simplest + 1)}, so it is "
        "wise to choose that simpler model."
    )
    return (
        f"The **cross-validation** error is lowest at {shape(best + 1)}, where it is "
        f"**{y.difference(errors[best])}**.{simpler * (simplest < best)}"
    )


def simplest_good_degrees(errors: lr.Floats) -> list[int]:
    """Each degree that is the simplest good one for someone, since the eye cannot judge a small gap."""
    return sorted({lr.lowest_error(errors, margin) + 1 for margin in (ABOUT_EQUAL, 0.02, 0.01)})


def best_penalty(curves: Curves, y: Variable) -> str:
    (errors,) = curves.test_errors
    if (best := lr.lowest_error(errors)) == 0:
        return (
            f"Here the test error is lowest with no **penalty**, where it is **{y.difference(errors[0])}**."
        )
    return (
        f"With no **penalty**, the test error is {y.difference(errors[0])}. It is lowest with a penalty of "
        f"{number(held_out.CURVE_PENALTIES[best])}, where it is **{y.difference(errors[best])}**."
    )


def degree_table(curves: Curves, errors: dict[str, lr.Floats]) -> TextTable:
    rows = [
        [str(position + 1), *(number(each[position]) for each in errors.values())]
        for position in range(curves.highest_degree)
    ]
    return TextTable(["Degree", *errors], rows)
