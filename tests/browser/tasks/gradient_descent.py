"""The tasks of Gradient descent, on the penguins."""

import numpy as np

from linreg_ui.lessons.gradient_descent.steps import RATES
from tests.browser.actions import value
from tests.browser.tasks.kit import part, slider, task
from tests.pages.lab import numbers_in


@task(part("map-dot"), "gradient_descent/step")
def step_against_the_gradient(hand, dot):
    by_slope, by_height = (np.sign(value(hand.page, f"{name}-gradient")) for name in ("slope", "height"))
    hand.move(dot, -24 * float(by_slope), 24 * float(by_height))


@task(slider, "gradient_descent/rate")
def choose_a_middling_rate(hand, control):
    hand.slide(control, RATES.index(0.4))


@task(slider, "gradient_descent/scaling")
def subtract_the_mean_flipper_length(hand, control):
    (first,) = numbers_in(control.get_attribute("aria-valuetext"))
    hand.slide(control, (200 - first) / 2)  # Each notch is 2 mm.


@task(slider, "gradient_descent/batches")
def choose_a_middling_batch(hand, control):
    hand.slide(control, np.log2(32))
