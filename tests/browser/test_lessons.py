"""The lessons' own gestures, and whole journeys through the app."""

import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import settle
from tests.browser.actions import (
    EXPLORE,
    PHONE,
    TITLES,
    drag,
    explore,
    line,
    open_lesson,
    press,
    switch_present,
    unfold_at_once,
    upload,
    value,
)
from tests.browser.hands import Mouse
from tests.browser.step_actions import read_on

X, Y = [1, 2, 3, 4, 5], [3, 4, 2, 4, 5]
MARKUP = ["**a**", "$x_1$", "<a href=x>y</a>", "![i](u)", "%{y}"]


def test_a_semicolon_file_with_decimal_commas_goes_from_upload_to_r_squared(visit):
    page = visit("/data")
    upload(page, "Zeit;Größe\r\n0,5;0,3\r\n1;0,4\r\n1,5;0,2\r\n2;0,4\r\n2,5;0,5\r\n".encode("cp1252"))
    explore(page, "Fit by hand")
    expect(page.get_by_text("y: Größe")).to_be_visible()
    drag(page, page.get_by_test_id("handle-right"), 0, -60)
    press(page, "Show best line")
    assert line(page, "best-line").slope == pytest.approx(0.08)
    explore(page, "R²")
    expect(page.get_by_test_id("stMetric").first).to_contain_text("0.3077")
    assert page.url.endswith("/r-squared?v=1&data=own&step=explore")


def with_markup_in_names(visit, shift):
    """The third column helps to predict y, so that Multiple regression can use this data."""
    x, y, *_ = names = MARKUP[shift:] + MARKUP[:shift]
    sample = lr.simulate(24, 2, 3, "outlier", 1)
    rows = (
        f"{a},{b + 4 * (row * 7 % 5)},{row * 7 % 5}.5,{MARKUP[row % 5]}"
        for row, (a, b) in enumerate(zip(sample.x, sample.y, strict=True))
    )
    page = visit("/data", height=2600)
    upload(page, "\n".join([",".join(names[:4]), *rows]).encode(), name="**b**.csv")
    for axis, name in (("x, to predict from", x), ("y, to predict", y)):
        page.get_by_role("combobox", name=axis).click()
        page.get_by_role("option", name=name, exact=True).click()
        settle(page)
    return page, x, y


@pytest.mark.parametrize("shift", [0, 2, 4])
def test_markup_in_names_shows_literally_on_every_page(visit, shift):
    page, x, y = with_markup_in_names(visit, shift)
    main = page.get_by_test_id("stMain")
    for title in TITLES:
        explore(page, title)
        if title == "Assumptions":
            page.get_by_text("Influential rows").click()
        unfold_at_once(page)
        for name in {"Course": (), "Class": (x, y)}.get(title, (x, y, "**b**.csv")):
            expect(main.get_by_text(name).first).to_be_visible()
        expect(
            main.locator("a[href$='x'], img[src$='u'], .katex-error, [data-testid=stException]")
        ).to_have_count(0)
        assert not {"a", "b"} & set(main.locator("strong").all_inner_texts())
        assert "x_1" not in main.locator(".katex annotation").all_text_contents()


@pytest.mark.parametrize("shift", [0, 2])
def test_markup_in_names_shows_literally_in_a_steps_task_and_explanation(visit, shift):
    page, x, y = with_markup_in_names(visit, shift)
    step = page.locator(".step")
    for title in ("Fit by hand", "Multiple regression"):
        open_lesson(page, title)
        press(page, "Show me")
        read_on(Mouse(page))
        for name in (x, y):
            expect(step.locator(".task, .words").get_by_text(name).first).to_be_visible()
        expect(step.locator("a, img")).to_have_count(0)
        assert "a" not in step.locator("b").all_inner_texts()


def test_descent_steps_plays_pauses_scrubs_and_restarts_from_the_map(visit):
    page = visit("/gradient-descent?data=five_points&line=1,0")
    run = lr.descend(X, Y, lr.Line(1, 0), 0.25)
    press(page, "Step", "Step")
    assert (line(page, "descent-line").slope, value(page, "loss")) == (run.slopes[2], run.losses[2])
    assert page.get_by_test_id("trail").get_attribute("d").count("L") == 2
    page.clock.install()
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_test_id("step")).not_to_contain_text("2 of")
    page.get_by_role("button", name="Pause").click()
    paused = page.get_by_test_id("step").inner_text()
    page.clock.run_for(1000)
    assert page.get_by_test_id("step").inner_text() == paused
    page.get_by_role("slider", name="Step number").press("End")
    assert line(page, "descent-line").slope == pytest.approx(0.4)
    page.get_by_test_id("error-map").click(position={"x": 100, "y": 60})
    settle(page)
    start = line(page, "descent-line")
    assert start.slope < 0.4
    assert value(page, "loss") == pytest.approx(lr.mse(Y, start(X)))


def test_with_reduced_motion_play_goes_straight_to_the_end(visit):
    page = visit("/gradient-descent?step=explore&data=five_points", reduced_motion="reduce")
    page.get_by_role("button", name="Play").click()
    assert line(page, "descent-line").slope == pytest.approx(0.4)


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_the_log_likelihood_follows_the_line_and_sigma(visit, touch):
    page = visit("/likelihood?step=explore&data=five_points", **(PHONE if touch else {}))
    for name in ("handle-right", "handle-sigma"):
        assert (
            len(set(drag(page, page.get_by_test_id(name), 0, -48, touch=touch, watch="log-likelihood"))) >= 7
        )
    sigma = value(page, "handle-sigma")
    assert value(page, "log-likelihood") == pytest.approx(lr.log_likelihood(Y, line(page)(X), sigma))


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_the_intervals_follow_x_and_extrapolation_is_named(visit, touch):
    page = visit("/prediction?step=explore&data=five_points", **(PHONE if touch else {}))
    handle = page.get_by_test_id("handle-x")
    expect(page.get_by_test_id("extrapolation")).to_be_hidden()
    assert len(set(drag(page, handle, 64 if touch else 160, 0, touch=touch, watch="estimate"))) >= 7
    expect(page.get_by_test_id("extrapolation")).to_be_visible()
    for name, function in (("confidence", lr.confidence_interval), ("prediction", lr.prediction_interval)):
        interval = function(lr.fit(X, Y), [value(page, "handle-x")])
        shown = page.get_by_test_id(name).inner_text().replace("−", "-").split(" to ")
        assert list(map(float, shown)) == pytest.approx([*interval.lower, *interval.upper], rel=5e-4)


def test_a_link_with_data_opens_elsewhere_and_no_request_carries_it(visit):
    page = visit("/data")
    upload(page, b"dose,effect\n1.5,3\n2,4\n4,2\n7,6\n")
    explore(page, "Fit by hand")
    entries = page.evaluate("history.length")
    drag(page, page.get_by_test_id("handle-right"), 0, -60)
    settle(page)
    assert page.evaluate("history.length") == entries
    press(page, "Share")
    page.get_by_text("Put the data in the link").click()
    shown = page.get_by_role("textbox", name="Link")
    assert "table=" in shown.input_value()

    other, requests = visit(shown.input_value()), []
    other.on("request", lambda request: requests.append(request.url.split("#")[0]))
    explore(other, "R²")
    other.reload()
    settle(other)
    explore(other, "Fit by hand")
    assert (line(other), value(other)) == (line(page), value(page))
    assert not any("dose" in url or "table=" in url for url in requests)


def test_presenting_enlarges_the_board(visit):
    page = visit(EXPLORE)
    sizes = [
        page.get_by_test_id("sse").bounding_box()["height"],
        page.get_by_test_id("scatter").bounding_box()["width"],
    ]
    switch_present(page)
    assert page.get_by_test_id("sse").bounding_box()["height"] > 1.3 * sizes[0]
    assert page.get_by_test_id("scatter").bounding_box()["width"] > sizes[1]


def test_a_presenter_reaches_other_lessons_and_activities_without_showing_an_answer(visit):
    page = visit("/?step=explore&present=1")
    open_lesson(page, "Correlation")
    expect(page.locator("summary", has_text="Guess r")).to_be_attached()
    expect(page.get_by_role("button", name="Reveal", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.get_by_test_id("stMetric")).to_have_count(0)
