"""The same few gestures made with a mouse, a finger or the keys, so that one script serves all three."""

import math
import time

import pytest

from benchmarks.harness import settle
from tests.browser.actions import centre, drag

THUMB_PIXELS = 24
KEY_PIXELS = 4
MOST_TABS = 80
DOUBLE_TAP_SECONDS = 0.5
# 0 if the part has the focus, −1 if the focus is after it in the same board, and otherwise 1.
WAY_TO = """(part) => {
    const focused = part.getRootNode().activeElement;
    if (focused === part) return 0;
    return focused && part.compareDocumentPosition(focused) === Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}"""
PLACE = "(part) => ['e', 'f'].map((way) => part.transform.baseVal.getItem(0).matrix[way])"


def track(slider):
    """Its lowest value, its value and its highest."""
    return slider.evaluate("(input) => [input.min, input.value, input.max].map(Number)")


def thumb(slider, value=None):
    """The pixel where the thumb is, or where it would be for this value."""
    (low, now, high), box = track(slider), slider.bounding_box()
    share = ((now if value is None else value) - low) / (high - low)
    return box["x"] + THUMB_PIXELS / 2 + share * (box["width"] - THUMB_PIXELS), centre(slider)[1]


class Mouse:
    is_touch = False

    def __init__(self, page):
        self.page = page

    def press(self, button):
        button.click()
        settle(self.page)

    def move(self, handle, dx, dy):
        handle.scroll_into_view_if_needed()
        drag(self.page, handle, dx, dy, moves=3, touch=self.is_touch, watch=None)
        settle(self.page)

    def slide(self, slider, value):
        slider.scroll_into_view_if_needed()
        start = thumb(slider)
        drag(self.page, start, thumb(slider, value)[0] - start[0], 0, touch=self.is_touch, watch=None)
        settle(self.page)

    def type(self, box, text):
        self.press(box)
        self.page.keyboard.type(text)


class Finger(Mouse):
    is_touch = True
    tapped_at = 0.0

    def press(self, button):
        """A scroll can bring the next button under the last tap, and the app ignores a double tap."""
        self.page.wait_for_timeout(1000 * max(0, self.tapped_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        button.tap()
        self.tapped_at = time.monotonic()
        settle(self.page)


class Keys:
    def __init__(self, page):
        self.page = page

    def reach(self, part):
        for _ in range(MOST_TABS):
            if not (way := part.evaluate(WAY_TO)):
                return
            self.page.keyboard.press("Tab" if way > 0 else "Shift+Tab")
        pytest.fail(f"Tab never reaches {part}.")

    def press(self, button):
        self.reach(button)
        self.page.keyboard.press("Enter")
        settle(self.page)

    def move(self, handle, dx, dy):
        self.reach(handle)
        if handle.get_attribute("data-moves") == "dots":
            return self._move_by_dots(handle, dx, dy)
        for pixels, keys in ((dx, ("ArrowLeft", "ArrowRight")), (dy, ("ArrowUp", "ArrowDown"))):
            for _ in range(round(abs(pixels) / KEY_PIXELS)):
                self.page.keyboard.press(keys[int(pixels > 0)])
        return settle(self.page)

    def _move_by_dots(self, marker, dx, dy):
        """A key takes this marker to the next dot. It goes round them all, and then to the nearest."""
        places = []
        while (place := marker.evaluate(PLACE)) not in places:
            places.append(place)
            self.page.keyboard.press("ArrowRight")
            self.page.evaluate("new Promise(requestAnimationFrame)")
        goal = places[0][0] + dx, places[0][1] + dy
        nearest = min(places, key=lambda each: math.dist(each, goal))
        for _ in range((places.index(nearest) - places.index(place)) % len(places)):
            self.page.keyboard.press("ArrowRight")
        settle(self.page)

    def slide(self, slider, value):
        self.reach(slider)
        way = 1 if value > track(slider)[1] else -1
        for _ in range(250):  # An arrow moves a slider by about a 200th, or more.
            if way * (value - track(slider)[1]) <= 1e-9:
                break
            self.page.keyboard.press("ArrowRight" if way > 0 else "ArrowLeft")
        settle(self.page)

    def type(self, box, text):
        self.reach(box)
        self.page.keyboard.type(text)
