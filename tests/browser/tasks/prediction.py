"""The tasks of Prediction, by hand."""

from tests.browser.actions import value
from tests.browser.hands import track
from tests.browser.tasks.kit import ACROSS, part, slider, steer, task
from tests.pages.lab import numbers_in

MEAN_FLIPPER, TYPICAL_RESIDUAL = 200, 400  # As they look on the plot, in mm and in g.


@task(part("marker"), "prediction/samples")
def _(hand, marker):
    steer(hand, marker, ACROSS, lambda: value(hand.page, "marker") - MEAN_FLIPPER)


@task(slider, "prediction/confidence")
def _(hand, reach):
    low, _, high = track(reach)
    for _ in range(6):
        hand.slide(reach, middle := (low + high) / 2)
        inside, lines = numbers_in(hand.page.get_by_test_id("lines-inside").inner_text())
        if abs(inside - 0.95 * lines) <= 1:
            return
        low, high = (middle, high) if inside < 0.95 * lines else (low, middle)


@task(slider, "prediction/case")
def _(hand, reach):
    hand.slide(reach, 2 * TYPICAL_RESIDUAL)


@task(slider, "prediction/size")
def _(hand, rows):
    hand.slide(rows, 4 * track(rows)[0])
