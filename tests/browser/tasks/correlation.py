"""How a student does the tasks of Correlation."""

import numpy as np

from tests.browser.actions import centre, value
from tests.browser.tasks.kit import button, move_within_plot, part, slider, task

PAINTED = """(canvas) => {
    const { width, height } = canvas, { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const { left, top } = canvas.getBoundingClientRect(), found = [], scale = devicePixelRatio;
    for (let at = 0; at < width * height; at++)
        if (data[4 * at + 3] > 250)
            found.push([left + (at % width) / scale, top + Math.floor(at / width) / scale]);
    return found;
}"""


def painted(page):
    """The place on the screen of every pixel that a dot covers."""
    return np.array(page.locator(".scatter canvas[data-thing=data]").first.evaluate(PAINTED))


@task(button("Rising"), "correlation/describe")
def choose_four_words(hand, _):
    for word in ("Rising", "Straight", "Strong", "None"):
        hand.press(button(word)(hand.page))


@task(slider, "correlation/guess")
def guess_from_the_picture(hand, control):
    page = hand.page
    while page.get_by_test_id("task").get_attribute("data-state") == "open":
        if page.get_by_test_id("guess-verdict").is_visible():
            hand.press(button("Next plot")(page))
        r = -np.corrcoef(*painted(page).T)[0, 1]
        hand.slide(control, -np.copysign(0.5, r))  # A finger that hardly moves is taken for a tap.
        hand.slide(control, round(20 * r) / 20)
        hand.press(button("Reveal r")(page))


@task(part("marker"), "correlation/rectangles")
def choose_the_largest_rectangle(hand, marker):
    pixels = painted(hand.page)
    across, down = (pixels - pixels.mean(axis=0)).T
    hand.move(marker, *(pixels[(-across * down).argmax()] - centre(marker)).tolist())


@task(part("point"), "correlation/limits")
def make_an_outlier(hand, point):
    low, high = 0.5, 1.0
    while not 0.61 < value(hand.page, "r") < 0.69 and high - low > 0.01:
        share = (low + high) / 2
        move_within_plot(hand, point, share, share)
        low, high = (share, high) if value(hand.page, "r") < 0.65 else (low, share)
