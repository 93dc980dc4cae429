"""In every step, the picture has the screen, and the newest words and the way on are in view."""

import pytest

from benchmarks.harness import settle
from linreg_ui.course import pages
from linreg_ui.lessons import LESSONS
from tests.browser.actions import PHONE
from tests.browser.hosts import on_both_hosts
from tests.browser.step_actions import onward, options, skills, state

LEAST_SHARE = 0.35  # Of a laptop's screen.
LEAST_HEIGHT = 180  # Of the plots on a phone, in pixels.
# What share of each part can be seen, once the window and whatever scrolls have cut it.
MEASURE = """async (step) => {
    const all = (selector) => [...step.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const foot = step.querySelector(".foot").getBoundingClientRect();
    const isPinned = getComputedStyle(step.querySelector(".foot")).position === "sticky";
    const seen = (part) => new Promise((give) => {
        const rootMargin = `0px 0px ${isPinned && !part.closest(".foot") ? -foot.height : 0}px 0px`;
        new IntersectionObserver(([it]) => give(it.intersectionRatio), { rootMargin }).observe(part);
    });
    const least = async (parts) => Math.min(1, ...(await Promise.all(parts.map(seen))));
    const words = all(".result").length ? ".words > :not(.earlier)" : ".task, .sentence, .options, .boxes";
    const plots = all(".plot").map((plot) => plot.getBoundingClientRect());
    const scroller = document.querySelector("[data-testid=stMain]") ?? document.documentElement;
    return {
        share: plots.reduce((sum, { width, height }) => sum + width * height, 0) / (innerWidth * innerHeight),
        height: Math.max(...plots.map(({ bottom }) => bottom)) - Math.min(...plots.map(({ top }) => top)),
        below: scroller.scrollHeight - scroller.clientHeight,
        beside: scroller.scrollWidth - scroller.clientWidth,
        seen: {
            plot: await seen(all(".plot")[0]),
            buttons: await least(all(".actions button")),
            words: await least(all(words)),
        },
    };
}"""


def press(page, button):
    button.click()
    settle(page)


def states(page, lesson):
    """Goes through every step and skill with Show me, and names each state while it is on the screen."""
    show_me = page.locator(".actions").get_by_role("button", name="Show me")
    for number, name in enumerate(lesson.steps, 1):
        press(page, page.get_by_role("button", name=f"Step {number}:"))
        if state(page) == "predicting":
            yield f"{name}, predicting"
            press(page, options(page).first)
        yield f"{name}, open"
        press(page, show_me)
        yield f"{name}, seen"
        while onward(page).inner_text() == "Continue":
            press(page, onward(page))
            yield f"{name}, paragraph {page.locator('.paragraph').count()}"
    press(page, page.get_by_role("button", name=f"Step {len(lesson.titles)}:"))
    for position, skill in enumerate(lesson.skills):
        if position:
            press(page, skills(page).nth(position))
        yield f"{skill}, open"
        press(page, show_me)
        yield f"{skill}, seen"


def faults(page, is_laptop):
    found = page.locator(".step").evaluate(MEASURE)
    checks = {f"{share:.0%} of the {part} in view": share > 0.98 for part, share in found["seen"].items()}
    checks[f"{found['beside']} px too wide"] = found["beside"] <= 0
    if is_laptop:
        checks[f"the plots have {found['share']:.0%}"] = found["share"] >= LEAST_SHARE
        checks[f"{found['below']} px too tall"] = found["below"] <= 1
    else:
        checks[f"the plots are {found['height']:.0f} px high"] = found["height"] >= LEAST_HEIGHT
    return [fault for fault, holds in checks.items() if not holds]


@pytest.mark.parametrize("screen", ["laptop", "presented", "phone"])
@on_both_hosts("lesson", list(LESSONS.values()), on_site=[LESSONS["fit_by_hand"]], ids=list(LESSONS))
def test_every_state_of_a_lesson_fits_the_screen(visit, lesson, screen):
    query, size = "?present=1" if screen == "presented" else "", {"width": 390, "height": 750}
    is_laptop = screen != "phone"
    page = visit(f"/{pages.path_of(lesson.page)}{query}", **({} if is_laptop else PHONE | size))
    found = [f"{name}: {fault}" for name in states(page, lesson) for fault in faults(page, is_laptop)]
    assert not found, "\n".join(found)
