"""How each task in Multiple regression is done by hand."""

import linreg_core as lr
from tests.browser.tasks.kit import button, move_line_to, part, slider, task


@task(button("year built"), "multiple_regression/second")
def choose_the_year(hand, control):
    hand.press(control)


@task(part("handle-right"), "multiple_regression/slope")
def follow_the_squares(hand, _):
    move_line_to(hand, lr.Line.through(3, 200_000, -35_000))


@task(slider, "multiple_regression/noise")
def keep_three_predictors(hand, control):
    hand.slide(control, 3)


@task(part("handle-right"), "multiple_regression/groups")
def follow_the_gentoo_penguins(hand, _):
    move_line_to(hand, lr.Line.through(47.5, 15, 0.2))
