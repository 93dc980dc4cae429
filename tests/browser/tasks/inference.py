"""The tasks of Inference, by hand."""

from tests.browser.actions import centre, value
from tests.browser.tasks.kit import ACROSS, button, part, steer, task
from tests.pages.lab import numbers_in


def drag_to(hand, name, goal):
    steer(hand, hand.page.get_by_test_id(name), ACROSS, lambda: value(hand.page, name) - goal)


def nudge_until(hand, handle, share_left_out, wanted, outwards):
    """Moves an edge along the bars, as a student who watches the readout would."""
    for pixels in (24, 24, 24, 16, 16, 12, 12, 8, 8, 4, 4, 4, 4):
        if abs(miss := share_left_out() - wanted) <= 0.01:
            return
        hand.move(handle, outwards * (pixels if miss > 0 else -pixels), 0)


@task(button("Shuffle 100"), "inference/shuffle")
def _(hand, shuffle):
    def share():
        outside, shuffles = numbers_in(hand.page.get_by_test_id("extreme").inner_text())
        return outside / shuffles

    hand.press(shuffle)
    nudge_until(hand, hand.page.get_by_test_id("cut_off"), share, 0.05, 1)


@task(part("cut_off"), "inference/chance", "inference/doubt")
def _(hand, handle):
    page = hand.page
    handle.scroll_into_view_if_needed()
    slope = page.get_by_test_id("dot-plot").locator("line.best-line").bounding_box()
    hand.move(handle, slope["x"] + slope["width"] / 2 - centre(handle)[0], 0)
    outside, shuffles = numbers_in(page.get_by_test_id("extreme").inner_text())
    hand.press(button("Evidence of a link" if outside < shuffles / 20 else "Not enough evidence")(page))


@task(button("Resample 1,000"), "inference/interval")
def _(hand, resample):
    hand.press(resample)
    for side, name in enumerate(("lower", "upper")):
        readout = hand.page.get_by_test_id("left-out").nth(side)
        handle = hand.page.get_by_test_id(name)
        nudge_until(
            hand, handle, lambda it=readout: numbers_in(it.inner_text())[0] / 100, 0.025, 2 * side - 1
        )


@task(part("my_t"), "inference/formula")
def _(hand, _handle):
    slope, error = numbers_in(hand.page.get_by_test_id("task").inner_text().split("the slope is")[1])[:2]
    drag_to(hand, "my_t", slope / error)
