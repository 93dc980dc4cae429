"""The tasks of Overfitting, on the cars."""

from tests.browser.actions import value
from tests.browser.hands import track
from tests.browser.tasks.kit import slider, task


@task(slider, "overfitting/degree")
def choose_a_gentle_bend(hand, control):
    hand.slide(control, 3)


@task(slider, "overfitting/folds")
def choose_the_first_degree_on_the_flat_part(hand, control):
    hand.slide(control, 2)


@task(slider, "overfitting/penalty")
def try_some_penalties_and_go_back_to_the_best(hand, control):
    errors = {}
    for position in (10, 18, 26):
        hand.slide(control, position)
        errors[track(control)[1]] = value(hand.page, "folds-error")
    hand.slide(control, min(errors, key=errors.get))


@task(slider, "overfitting/lasso")
def raise_the_penalty_until_the_random_columns_go(hand, control):
    hand.slide(control, 22)
