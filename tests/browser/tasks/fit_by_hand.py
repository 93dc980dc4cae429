"""The tasks of Fit by hand."""

import linreg_core as lr
from tests.browser.tasks.kit import BEST, X, Y, move_line_to, part, task


def through_the_means(slope):
    return lr.Line.through(X.mean(), Y.mean(), slope)


@task(part("handle-right"), "fit_by_hand/line")
def draw_a_rough_line(hand, _):
    """Too flat, so that a later step has an SSE left to shrink."""
    move_line_to(hand, through_the_means(0.75 * BEST.slope))


@task(part("handle-right"), "fit_by_hand/slope")
def make_a_slope_of_two(hand, _):
    move_line_to(hand, through_the_means(2))


@task(part("handle-right"), "fit_by_hand/residual")
def let_the_residuals_cancel(hand, _):
    move_line_to(hand, through_the_means(-1.5))


@task(part("handle-right"), "fit_by_hand/squares")
def find_the_best_line(hand, _):
    move_line_to(hand, BEST)
