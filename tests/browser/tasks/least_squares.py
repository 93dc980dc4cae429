"""How a student does the tasks of Least squares."""

from tests.browser.actions import line, value
from tests.browser.tasks.kit import ACROSS, BEST, UP, X, Y, button, part, steer, task
from tests.pages.lab import numbers_in


@task(part("handle-middle"), "least_squares/means", "r_squared/flat")
def slide_the_line_to_the_means(hand, handle):
    steer(hand, handle, UP, lambda: line(hand.page)(X.mean()) - Y.mean())


@task(part("handle-slope"), "least_squares/lowest")
def find_the_lowest_point(hand, handle):
    steer(hand, handle, ACROSS, lambda: line(hand.page).slope - BEST.slope)


@task(lambda page: page.get_by_role("textbox", name="The missing number"), "least_squares/table")
def multiply_the_distances(hand, box):
    cells = hand.page.locator("tbody tr", has_text="?").locator("td").all_inner_texts()
    run, rise = numbers_in(" ".join(cells[2:4]))
    hand.type(box, f"{run * rise:.3g}")
    hand.press(button("Check")(hand.page))


@task(part("marker"), "least_squares/predict")
def predict_where_asked(hand, marker):
    asked = numbers_in(hand.page.get_by_test_id("task").inner_text())[-1]
    steer(hand, marker, UP, lambda: value(hand.page, "marker") - BEST(asked))
