"""The whole course: earned with real gestures and never with Show me or Skip, or skimmed for nothing."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from linreg_ui.lessons import LESSONS, PARTS
from tests.browser.actions import PHONE, expect_numbers, open_lesson, press, scroller
from tests.browser.hands import Finger, Keys, Mouse
from tests.browser.hosts import ON_BOTH_HOSTS, ON_THE_SITE, on_both_hosts
from tests.browser.step_actions import skim_lesson, take_lesson
from tests.browser.tasks.kit import TASKS

BASICS, *TRACKS = PARTS
# A phone's screen, less its browser's bars.
WIDTH, HEIGHT = 390, 750
SIDEWAYS = """(parts) => parts
    .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
    .map((part) => `${part.className || part.tagName} is ${part.scrollWidth} px wide`)"""


def expect_summary(page, part, is_earned):
    """With every tick and every skill, or with none."""
    expect(page.get_by_role("heading", name="What you found")).to_be_visible()
    lessons = page.get_by_test_id("course-lesson")
    expect(lessons).to_have_count(len(part.lessons))
    for shown, lesson in zip(lessons.all(), part.lessons, strict=True):
        steps, skills = len(lesson.titles), len(lesson.skills)
        done = (
            f"{steps} of {steps} steps done"
            if is_earned
            else f"0 of {steps} steps done, and {steps - 1} seen"
        )
        expect(shown.get_by_role("img", name=done, exact=True)).to_be_visible()
        expect(shown.get_by_text(f"Skills: {skills * is_earned} of {skills}", exact=True)).to_be_visible()
    expect(ticks(page)).to_have_count(count_steps(part) * is_earned)


def take_part(hand, part, **options):
    for lesson in part.lessons:
        take_lesson(hand, lesson, **options)
    expect_summary(hand.page, part, is_earned=True)
    expect(hand.page.locator(".course > .task")).to_have_text(f"You have finished {part.in_words}.")
    expect(hand.page.get_by_role("heading", name="Review")).to_have_count(0)


def count_steps(part):
    return sum(len(lesson.titles) for lesson in part.lessons)


def ticks(page):
    return page.get_by_test_id("course-lesson").get_by_text("✓")


def sideways(page):
    """A card reaches into the page's margin, for its focus rings, so a step's parts are measured apart."""
    parts = page.locator("html, [data-testid=stMain], .step > *, .sheet:not(:has(.step)), .step-bar, .table")
    return parts.evaluate_all(SIDEWAYS)


def test_every_step_has_a_script_here():
    assert set(TASKS) == {f"{page}/{name}" for page, lesson in LESSONS.items() for name in lesson.steps}


@ON_BOTH_HOSTS
def test_the_basics_can_be_earned_by_touch_and_each_step_fits_a_phones_first_screen(visit, server_log):
    page, faults = visit(**PHONE | {"width": WIDTH, "height": HEIGHT}), []

    def look(step, state, controls):
        faults.extend(f"{step}, {state}: {fault}" for fault in sideways(page))
        if not controls:
            return
        scrolled = scroller(page).evaluate("(main) => main.scrollTop")
        plots = page.locator(".picture .plot:visible").all()
        assert plots
        for name, parts in (("task", [page.get_by_test_id("task")]), ("plot", plots), ("control", controls)):
            for box in (part.bounding_box() for part in parts):
                right, bottom = box["x"] + box["width"], box["y"] + box["height"] + scrolled
                if min(box["x"], box["y"]) < 0 or right > WIDTH or bottom > HEIGHT:
                    faults.append(f"{step}, {state}: the {name} ends at ({right:.0f}, {bottom:.0f})")

    take_part(Finger(page), BASICS, look=look)
    assert not faults + sideways(page), "\n".join(faults)
    assert "Traceback" not in server_log()


def test_the_basics_can_be_earned_by_keyboard_alone_and_the_focus_is_never_dropped(visit):
    page, dropped = visit(), []

    def look(step, state, _):
        if (step, state) != ("fit_by_hand/line", "task") and not page.locator(".step :focus").count():
            dropped.append(f"{step}, {state}")

    take_part(Keys(page), BASICS, look=look)
    assert not dropped, "\n".join(dropped)


@ON_THE_SITE  # In the app, test_access.py takes both tracks by mouse.
@pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.name)
def test_a_track_can_be_earned_by_mouse_and_the_course_page_keeps_its_ticks(visit, track):
    page = visit("/course")
    press(page, track.lessons[0].title)
    take_part(Mouse(page), track)
    open_lesson(page, "Your data")
    page.reload()
    open_lesson(page, "Course")
    expect(page.get_by_test_id("course-lesson")).to_have_count(len(LESSONS))
    expect(ticks(page)).to_have_count(count_steps(track))


@on_both_hosts("part", PARTS, on_site=[BASICS], ids=[part.name for part in PARTS])
def test_show_me_in_every_step_and_the_first_option_in_every_problem_earn_nothing(visit, server_log, part):
    page = visit("/course")
    press(page, part.lessons[0].title)
    for lesson in part.lessons:
        skim_lesson(Mouse(page), lesson)
    seen = sum(len(lesson.steps) for lesson in part.lessons)
    for _ in ("before a reload", "after it"):
        expect_summary(page, part, is_earned=False)
        expect_numbers(page.locator(".course > .task"), 0, count_steps(part), seen)
        page.reload()
    assert "Traceback" not in server_log()


@ON_BOTH_HOSTS
def test_the_title_names_the_open_data_only_beside_a_picture_of_it(visit):
    page, named = visit("/cautions"), []
    for place in page.locator(".step-bar .numbered").all():
        place.click()
        settle(page)
        named.append(page.locator(".st-key-title-row").get_by_text("898 rows").is_visible())
    assert dict(zip(LESSONS["cautions"].titles, named, strict=True)) == {
        "families": True,
        "crop": False,  # Galton's r is too weak to crop, so it takes the penguins.
        "beyond": False,
        "lurking": False,
        "randomise": False,
        "questions": False,
    }
