"""Answering a problem of Your turn by hand. The answer comes from the same problem, made again in Python."""

import numpy as np

import linreg_core as lr
from linreg_ui.lessons.syllabus import LESSON_OF_SKILL
from linreg_ui.problems.problem import problem_of
from linreg_ui.wording import NOTATIONS
from tests.browser.actions import centre, line, value
from tests.browser.hands import track
from tests.browser.tasks.kit import ACROSS, UP, move_line_to, move_within_plot, slider, steer

MAP_PIXELS = 24


def options(page):
    return page.get_by_role("group", name="Your answer").get_by_role("button")


def boxes(page):
    return page.locator(".step .boxes input")


def first_control(page):
    """The first that answers the problem."""
    return (
        options(page).or_(boxes(page)).or_(page.locator(".picture .handle:visible")).or_(slider(page)).first
    )


def open_skill_and_seed(page):
    *_, skill, seed = page.locator("[data-step]").get_attribute("data-step").split("/")
    return skill, int(seed)


def open_problem(page):
    """In the default notation."""
    skill, seed = open_skill_and_seed(page)
    return problem_of(skill, LESSON_OF_SKILL[skill].skills[skill], seed, next(iter(NOTATIONS)))


def answer(hand):
    """Gives the open problem its right answer, and leaves Check to be pressed."""
    problem = open_problem(hand.page)
    {"sentence": _fill, "number": _type, "line": _draw, "place": _place}[problem.item.kind](hand, problem)


def _fill(hand, problem):
    for blank in problem.item.blanks:
        hand.press(options(hand.page).nth(blank.choices.index(blank.right)))


def _type(hand, problem):
    for box, text in zip(boxes(hand.page).all(), problem.item.solution["choices"].values(), strict=True):
        hand.type(box, text.replace("−", "-"))


def _draw(hand, problem):
    page, goal = hand.page, lr.Line(**problem.item.solution["line"])
    if (dot := page.get_by_test_id("map-dot")).count():
        by_slope, by_height = (np.sign(value(page, f"{name}-gradient")) for name in ("slope", "height"))
        hand.move(dot, -MAP_PIXELS * float(by_slope), MAP_PIXELS * float(by_height))
    elif (handle := page.get_by_test_id("handle-middle")).count():
        middle = problem.board.data.bowl.mean_x
        steer(hand, handle, UP, lambda: line(page)(middle) - goal(middle))
    else:
        move_line_to(hand, goal)


def _place(hand, problem):
    solution, marker = problem.item.solution, hand.page.get_by_test_id("marker")
    if not marker.count():
        (goal,) = solution.values()
        _slide(hand, slider(hand.page), goal)
    elif marker.get_attribute("data-moves") == "dots":
        _choose_dot(hand, marker, solution["marker_x"], solution["marker_y"])
    else:
        for axis, way in (("x", ACROSS), ("y", UP)):
            if (goal := solution.get(f"marker_{axis}")) is not None:
                steer(hand, marker, way, lambda axis=axis, goal=goal: _marked(marker, axis) - goal)


def _marked(marker, axis):
    return float(marker.get_attribute(f"data-{axis}"))


def _slide(hand, control, goal):
    """A finger that hardly moves is taken for a tap, so a thumb that is near its goal first goes far away."""
    low, now, high = track(control)
    if abs(goal - now) < (high - low) / 5:
        hand.slide(control, low if goal > (low + high) / 2 else high)
    hand.slide(control, goal)


def _choose_dot(hand, marker, x, y):
    """The dots nearest to the plot's corners give its scales."""
    visited = []
    for across, up in ((0.1, 0.1), (0.1, 0.9), (0.9, 0.9), (0.9, 0.1)):
        move_within_plot(hand, marker, across, up)
        visited.append([_marked(marker, "x"), _marked(marker, "y"), *centre(marker)])
    xs, ys, columns, rows = np.transpose(visited)
    dx = np.polyval(np.polyfit(xs, columns, 1), x) - columns[-1]
    dy = np.polyval(np.polyfit(ys, rows, 1), y) - rows[-1]
    hand.move(marker, float(dx), float(dy))
