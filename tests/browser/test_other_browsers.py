"""The main job in the app and on the exported site, a class and the applet, in Firefox and in WebKit."""

import json

import pytest

import linreg_core as lr
from linreg_ui.standalone import applet
from tests.browser.actions import expect_numbers, press
from tests.browser.class_actions import expect_lines, start_class
from tests.browser.other_browsers import firefox, until, webkit
from tests.report.cases import typed_in

X, Y = [1, 2, 3, 4, 5], [3, 4, 2, 4, 5]
FILE = "hours,marks\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))
# Neither browser's driver can choose a file for an input that is hidden.
CHOOSE_FILE = f"""(() => {{
    const [input, chosen] = [document.querySelector("input[type=file]"), new DataTransfer()];
    chosen.items.add(new File([{json.dumps(FILE)}], "mine.csv"));
    if (input) input.files = chosen.files;
    return input?.dispatchEvent(new Event("change", {{ bubbles: true }}));
}})()"""

# Firefox drops the clipboardData that a script gives to a ClipboardEvent.
PASTE = f"""(() => {{
    const [cell, clipboardData] = [find(".grid input"), new DataTransfer()];
    clipboardData.setData("text/plain", {json.dumps(FILE.replace(",", chr(9)))});
    const event = new Event("paste", {{ bubbles: true, cancelable: true }});
    cell.focus();
    return cell.dispatchEvent(Object.assign(event, {{ clipboardData }}));
}})()"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


def line_in(window, test_id="my-line"):
    return lr.Line(window.data(test_id, "slope"), window.data(test_id, "intercept"))


def drag_and_check_the_sse(window):
    scores = window.drag_handle(50)
    mine = line_in(window)
    assert scores[-1] == pytest.approx(lr.sse(Y, mine(X)))
    return mine


def reveal_and_check_the_best_line(window, is_explained=True):
    window.click("button", "Show best line")
    if is_explained:  # A step has its own explanation.
        window.wait_for("[data-testid=miss]", "The extra")
    best = line_in(window, "best-line")
    assert (best.slope, best.intercept) == pytest.approx((0.4, 2.4))


def until_settled(window):
    """On the site this waits for Python to start, which takes WebKitGTK minutes on a busy machine."""
    until(
        lambda: window.evaluate("Boolean(document.querySelector('[data-settled]'))"), "a reply", seconds=300
    )


def reload_and_find(window, mine):
    until_settled(window)
    window.evaluate("(window.isOld = true) && setTimeout(() => location.reload())")
    until(lambda: window.evaluate("!window.isOld"), "the reload")
    until_settled(window)
    until(lambda: line_in(window) == mine, "the saved line")


def test_a_file_is_uploaded_and_fitted_by_hand_and_the_work_outlasts_a_reload(window, server):
    window.open(f"{server.url}/data")
    until(lambda: window.evaluate(CHOOSE_FILE), "the upload box")
    window.wait_for("h2, h3", "mine.csv")
    window.open_page("Fit by hand")
    window.wait_for("[data-testid=task]", "two round handles")
    window.click("button", "Explore")
    window.wait_for("button", "Why squares?")
    window.wait_for("text", "x: hours")
    mine = drag_and_check_the_sse(window)
    reveal_and_check_the_best_line(window)
    reload_and_find(window, mine)
    window.wait_for("text", "x: hours")


def test_on_the_site_cells_are_pasted_and_fitted_by_hand_and_the_work_outlasts_a_reload(window, site):
    window.open(f"{site.url}/data")
    until_settled(window)
    window.click("button", "Start an empty table")
    window.wait_for("p", "In use: 0 rows")
    window.evaluate(PASTE)
    window.wait_for("p", "In use: 5 rows")
    window.open_page("Fit by hand")
    window.wait_for("[data-testid=task]", "two round handles")
    mine = drag_and_check_the_sse(window)
    reveal_and_check_the_best_line(window, is_explained=False)
    reload_and_find(window, mine)
    window.open_page("Correlation")
    window.wait_for("h1", "Correlation")
    window.wait_for("[data-testid=task]")


def test_a_student_joins_a_class_sends_a_line_and_votes(window, visit):
    instructor = visit("/class?data=five_points")
    window.open(start_class(instructor))
    expect_lines(instructor, [drag_and_check_the_sse(window)])
    step = visit("/?step=squares", beside=instructor)
    press(step, "Ask the class")
    window.click("button", "Four times")
    expect_numbers(step.get_by_test_id("voters"), 1, 1)
    press(step, "Show the votes")
    assert "Four times" in window.wait_for("li", "1 vote", "textContent")


def test_the_applet_runs_from_a_file(window, tmp_path):
    path = tmp_path / "applet.html"
    path.write_text(applet.html(typed_in(X, Y).data, applet.Task()), encoding="utf-8")
    window.open(path.as_uri())
    drag_and_check_the_sse(window)
    reveal_and_check_the_best_line(window)
