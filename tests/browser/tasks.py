"""How a student does each step's task on the opening data, with no help from Show me."""

import numpy as np
import pandas as pd

import linreg_core as lr
from linreg_ui.paths import ROOT
from tests.browser.actions import centre, line, value
from tests.browser.hands import track
from tests.pages.lab import numbers_in

SALARIES = pd.read_csv(ROOT / "data" / "salary.csv")
X, Y = SALARIES.experience_years.to_numpy(), SALARIES.salary_thousand_usd.to_numpy()
BEST = lr.Line(*map(float, np.polyfit(X, Y, 1)))
SIGMA = float(np.std(Y - BEST(X)))
ACROSS, UP = np.array([1, 0]), np.array([0, -1])
TRIAL_PIXELS = 20

# By "lesson/step": a function that finds the main control on a page, and one that does the task with it.
TASKS = {}


def task(find, *steps):
    def add(do):
        TASKS.update(dict.fromkeys(steps, (find, do)))
        return do

    return add


def part(test_id):
    return lambda page: page.get_by_test_id(test_id).first


def button(name):
    return lambda page: page.get_by_role("button", name=name, exact=True)


def slider(page):
    return page.locator(".picture input[type=range]")


def steer(hand, handle, way, error):
    """Moves a handle a little to see what that does, and then to where `error` gives 0."""
    pixels = TRIAL_PIXELS if error() < 0 else -TRIAL_PIXELS
    for _ in range(4):
        before, start = error(), np.array(centre(handle))
        hand.move(handle, *(pixels * way).tolist())
        if error() == before:  # It is at the edge of the plot.
            pixels = -pixels
            continue
        moved = (centre(handle) - start) @ way
        pixels = -error() * moved / (error() - before)
        if abs(pixels) <= 2:
            return


def move_line_to(hand, goal):
    def height_error(side):
        handle = hand.page.get_by_test_id(side)
        return lambda: value(hand.page, side) - goal(numbers_in(handle.get_attribute("aria-valuetext"))[-1])

    for side in ("handle-right", "handle-left"):
        steer(hand, hand.page.get_by_test_id(side), UP, height_error(side))


def move_within_plot(hand, point, across, up):
    """To these shares of the plot's width and height."""
    box, (x, y) = hand.page.get_by_test_id("scatter").locator("rect.grid").bounding_box(), centre(point)
    hand.move(point, box["x"] + across * box["width"] - x, box["y"] + (1 - up) * box["height"] - y)


@task(part("handle-right"), "fit_by_hand/line")
def draw_a_rough_line(hand, _):
    """Too flat, so that a later step has an SSE left to shrink."""
    move_line_to(hand, lr.Line.through(X.mean(), Y.mean(), 0.75 * BEST.slope))


@task(part("handle-right"), "fit_by_hand/squares", "assumptions/plot", "likelihood/line")
def find_the_best_line(hand, _):
    move_line_to(hand, BEST)


@task(part("handle-right"), "fit_by_hand/residual")
def shorten_the_stick(hand, right):
    ring, left = centre(hand.page.get_by_test_id("ring")), hand.page.get_by_test_id("handle-left")
    nearer = min(left, right, key=lambda handle: abs(centre(handle)[0] - ring[0]))
    steer(hand, nearer, UP, lambda: -value(hand.page, "residual"))


@task(button("Show best line"), "fit_by_hand/best")
@task(button("Show the t curve"), "inference/formula")
@task(button("ln x"), "assumptions/transform")
@task(button("Show the band for one case"), "prediction/case")
def press_it(hand, control):
    hand.press(control)


@task(slider, "correlation/guess")
def guess_three_times(hand, control):
    for guess in (0.5, -0.5, 0.8):
        if hand.page.get_by_test_id("guess-verdict").is_visible():
            hand.press(button("Next plot")(hand.page))
        hand.slide(control, guess)
        hand.press(button("Reveal r")(hand.page))


@task(part("point"), "correlation/rectangles")
def visit_each_corner(hand, point):
    for corner in ((0.8, 0.8), (0.2, 0.8), (0.2, 0.2), (0.8, 0.2)):
        move_within_plot(hand, point, *corner)


@task(part("point"), "correlation/limits")
def make_an_outlier(hand, point):
    move_within_plot(hand, point, 0.95, 0.95)


@task(slider, "correlation/units", "assumptions/curve", "assumptions/fan", "prediction/samples")
@task(slider, *(f"multiple_regression/{step}" for step in ("second", "slope", "groups", "noise")))
@task(slider, "multiple_regression/interaction", "overfitting/degree")
def slide_to_the_end(hand, control):
    hand.slide(control, track(control)[2])


@task(part("handle-slope"), "least_squares/lowest")
def find_both_lowest_points(hand, slope):
    page = hand.page
    steer(hand, slope, ACROSS, lambda: line(page).slope - BEST.slope)
    steer(hand, page.get_by_test_id("handle-height"), ACROSS, lambda: line(page)(X.mean()) - Y.mean())


@task(part("handle-middle"), "least_squares/means", "r_squared/flat")
def slide_the_line_to_the_means(hand, handle):
    steer(hand, handle, UP, lambda: line(hand.page)(X.mean()) - Y.mean())


@task(lambda page: page.get_by_role("textbox", name="The missing number"), "least_squares/table")
def multiply_the_distances(hand, box):
    cells = hand.page.locator("tbody tr", has_text="?").locator("td").all_inner_texts()
    run, rise = numbers_in(" ".join(cells[2:4]))
    hand.type(box, f"{run * rise:.3g}")
    hand.press(button("Check")(hand.page))


def move_x_to(hand, handle, goal):
    steer(hand, handle, ACROSS, lambda: value(hand.page, "handle-x") - goal)


@task(part("handle-x"), "least_squares/predict")
def predict_where_asked(hand, handle):
    (asked,) = numbers_in(hand.page.get_by_test_id("task").inner_text())
    move_x_to(hand, handle, asked)


@task(part("handle-right"), "r_squared/tilt")
def tilt_to_the_best_slope(hand, handle):
    steer(hand, handle, UP, lambda: line(hand.page).slope - BEST.slope)


@task(part("handle-right"), "r_squared/worse")
def tilt_the_wrong_way(hand, handle):
    steer(hand, handle, UP, lambda: line(hand.page).slope + 0.3 * BEST.slope)


@task(button("Split every dot"), "r_squared/parts")
def split_one_dot_and_then_all(hand, control):
    hand.press(button("Next dot")(hand.page))
    hand.press(control)


@task(part("point"), "assumptions/leverage")
def move_both_circled_dots(hand, _):
    for point in hand.page.get_by_test_id("point").all():
        hand.move(point, 0, -90)


@task(part("handle-x"), "prediction/confidence")
def find_the_narrowest_place(hand, handle):
    move_x_to(hand, handle, X.mean())


@task(part("handle-x"), "prediction/beyond")
def leave_the_data(hand, handle):
    move_x_to(hand, handle, X.max() + 0.2 * np.ptp(X))


@task(button("Step"), "gradient_descent/step")
@task(button("Shuffle"), "inference/shuffle")
@task(button("Resample"), "inference/resample")
def press_three_times(hand, control):
    for _ in range(3):
        hand.press(control)


@task(button("Play"), *(f"gradient_descent/{step}" for step in ("arrive", "rate", "scaling", "batches")))
def play_to_the_end(hand, control):
    hand.press(control)
    control.wait_for(timeout=30_000)  # It says Pause until then.


@task(slider, "likelihood/curves", "likelihood/width")
def choose_the_best_width(hand, control):
    hand.slide(control, SIGMA)


@task(button("Shuffle 10"), "inference/chance")
def shuffle_a_few_times_and_then_many(hand, control):
    hand.press(control)
    hand.press(button("Shuffle 1,000")(hand.page))


@task(button("Resample 1,000"), "inference/interval")
def resample_and_ask_to_be_surer(hand, control):
    hand.press(control)
    hand.slide(slider(hand.page), 98)


@task(button("New split"), "overfitting/splits")
def draw_four_more_splits(hand, control):
    for _ in range(4):
        hand.press(control)


@task(slider, "overfitting/folds", "overfitting/penalty")
def slide_to_the_lowest_point_of_the_error_curve(hand, control):
    pixels = numbers_in(hand.page.locator("path.series").last.get_attribute("d").replace(",", " "))
    hand.slide(control, track(control)[0] + int(np.argmax(pixels[1::2])))


@task(slider, "overfitting/lasso")
def raise_both_penalties(hand, control):
    hand.slide(control, track(control)[2])
    hand.press(button("Lasso")(hand.page))
    hand.slide(control, 0.8 * track(control)[2])
