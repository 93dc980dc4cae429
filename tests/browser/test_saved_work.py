"""Work outlasts reloads, lost connections and restarts, and stays apart from other tabs' work."""

import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

import linreg_core as lr
from benchmarks.harness import serve, settle
from linreg_ui.paths import ROOT
from linreg_ui.wording.numbers import sum_of_squares
from tests.browser.actions import (
    PHONE,
    STORED,
    choose,
    downloaded,
    drag,
    explore,
    in_tools,
    line,
    open_lesson,
    paste,
    press,
    type_in,
    upload,
    value,
)
from tests.browser.class_actions import expect_lines, join, release, start_class
from tests.browser.hosts import APP, ON_BOTH_HOSTS
from tests.browser.poor_network import (
    FORGETFUL_APP,
    NOTE_ERROR_DIALOGS,
    STREAMLIT,
    SWITCHABLE_SOCKETS,
    cut,
    expire_session,
    mend,
    reconnected,
    restarted,
    wait_until_the_error_dialog_is_due,
)
from tests.pages.lab import as_csv

DOSES = b"dose,effect\n1.5,3\n2,4\n4,2\n7,6\n"
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });"""


def at_work(page, content=DOSES, name="mine.csv", rise=60):
    """From the Your data page. Returns the line that the student leaves on their file."""
    upload(page, content, name)
    explore(page, "Fit by hand")
    mine = release(page, rise)
    settle(page)
    return mine


def at_work_in(host, page):
    """The site reads no file, so there the cells are pasted. Returns the line and the data's title."""
    if host == APP:
        return at_work(page), "mine.csv"
    press(page, "Start an empty table")
    page.locator(".grid input").first.focus()
    paste(page, DOSES.decode().replace(",", "\t"))
    open_lesson(page, "Fit by hand")
    mine = release(page, 60)
    settle(page)
    return mine, "Your own points"


def expect_line(page, mine):
    expect(page.get_by_test_id("my-line")).to_have_attribute("data-slope", str(mine.slope))
    assert line(page) == mine


def carry_on(page):
    return page.get_by_role("button", name="Carry on")


def scores(page):
    expect(page.get_by_test_id("stMetric")).to_have_count(2)
    return page.get_by_test_id("stMetric").all_inner_texts()


def test_an_edited_upload_gives_the_same_r_squared_after_a_restart_with_or_without_a_reload(visit):
    with serve() as first:
        page = visit(f"{first.url}/data")
        upload(page, (ROOT / "data" / "engel_food.csv").read_bytes())
        page.locator(".grid input").nth(1).fill("2500")
        explore(page, "Fit by hand")
        release(page, 80)
        explore(page, "R²")
        before = scores(page)
        expect(page.get_by_text("edited: 1 changed")).to_be_visible()
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    with restarted(first) as second:
        reconnected(page)
        explore(page, "Correlation")
        explore(page, "R²")
        assert scores(page) == before
    with restarted(second) as third:
        page.reload()
        settle(page)
        assert scores(page) == before
        assert "Traceback" not in third.log.read_text()


@pytest.mark.parametrize("interruption", ["reconnect", "expire", "reload"])
def test_a_line_and_a_point_dragged_offline_reach_the_next_lesson(visit, server, interruption):
    with serve(FORGETFUL_APP) if interruption == "expire" else nullcontext(server) as used:
        page = visit(f"{used.url}/?line=2,50", script=SWITCHABLE_SOCKETS)
        press(page, "Move points")
        visitor = page.evaluate("visitor")
        cut(page, STREAMLIT)
        expect(page.get_by_text("No connection to the server")).to_be_visible()
        mine = release(page, 60)
        drag(page, page.get_by_test_id("point").first, -40, 90)
        sse = value(page)
        page.reload() if interruption == "reload" else mend(page)
        reconnected(page)
        assert (page.evaluate("visitor") == visitor) == (interruption == "reconnect")
        explore(page, "Least squares")
        expect(page.get_by_text("edited: 1 changed")).to_be_visible()
        expect(page.get_by_text(f"SSE is {sum_of_squares(sse)}.")).to_be_visible()
        explore(page, "Fit by hand")
        expect_line(page, mine)


def test_a_cell_edited_on_a_dead_connection_is_sent_again_and_the_student_is_told_meanwhile(visit):
    page = visit("/data?data=five_points", script=SWITCHABLE_SOCKETS)
    page.evaluate("window.isLosingMessages = true")
    type_in(page, "x", 1, "0,25\n")
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    page.evaluate("window.isLosingMessages = false")
    expect(page.get_by_text("edited: 1 changed")).to_be_visible()
    explore(page, "Least squares")
    expect(page.get_by_text("x̄ = 2.85")).to_be_visible()


def test_an_expired_session_carries_on_with_no_click(visit):
    with serve(FORGETFUL_APP) as forgetful:
        page = visit(f"{forgetful.url}/data", script=SWITCHABLE_SOCKETS)
        mine = at_work(page)
        expire_session(page)
        explore(page, "Likelihood")
        expect(page.get_by_text("mine.csv · 4 rows")).to_be_visible()
        expect_line(page, mine)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_new_tab_starts_fresh_and_offers_to_carry_on(visit, device):
    page = visit("/data", **device)
    upload(page, DOSES)
    type_in(page, "effect", 2, "9\n")
    settle(page)
    page.close()
    later = visit(beside=page)
    expect(later.get_by_text("Salaries (simulated) · 20 rows")).to_be_visible()
    expect(later.get_by_text("You were working on mine.csv")).to_be_in_viewport(ratio=1)
    carry_on(later).dblclick()
    expect(later.get_by_text("mine.csv · 4 rows · edited: 1 changed")).to_be_visible()
    settle(later)
    stranger = visit(later.url)
    expect(stranger.get_by_text("never holds a file")).to_be_visible()
    expect(stranger.get_by_text("mine.csv")).to_have_count(0)


@ON_BOTH_HOSTS
def test_two_tabs_on_the_same_work_do_not_overwrite_each_other(visit, host):
    first = visit("/data")
    _, title = at_work_in(host, first)
    second = visit(beside=first)
    carry_on(second).click()
    expect(second.get_by_text(f"{title} · 4 rows")).to_be_visible()
    # A tab opened by a script starts with a copy of its opener's session storage, as a duplicated one does.
    with first.expect_popup() as opened:
        first.evaluate("open(location.href)")
    tabs = [first, second, opened.value]
    expect(tabs[2].get_by_text(f"{title} · 4 rows")).to_be_visible()
    lines = []
    for tab, rise in zip(tabs, (20, -40, -70), strict=True):
        settle(tab)
        lines.append(release(tab, rise))
        settle(tab)
    assert len(set(lines)) == 3
    for tab, mine in zip(tabs, lines, strict=True):
        tab.reload()
        expect_line(tab, mine)


def test_a_link_opens_what_it_says_and_overwrites_nothing(visit, server):
    page = visit("/?step=explore&data=five_points")
    mine = release(page, 60)
    settle(page)
    page.goto(f"{server.url}/?data=five_points&line=-1,7")
    settle(page)
    assert line(page) == lr.Line(-1, 7)
    page.reload()
    settle(page)
    assert line(page) == lr.Line(-1, 7)
    theirs = release(page, 30)
    for expected in (mine, theirs):
        settle(page)
        press(page, "Saved in this browser", "Carry on")
        expect_line(page, expected)


def test_the_fourth_upload_leaves_the_first_and_a_paste_is_kept_too(visit):
    page = visit("/data")
    page.get_by_role("tab", name="Paste").click()
    page.get_by_label("Cells copied from").fill("u\tv\n1\t2\n2\t5\n3\t4")
    press(page, "Read the pasted cells")
    page.get_by_role("tab", name="Upload").click()
    for number in range(4):
        upload(page, DOSES + b"9,9\n" * number, f"{number}.csv")
    page.reload()
    settle(page)
    for title, rows in (("0.csv", 4), ("Pasted data", 3)):
        choose(page, "Data", title)
        expect(page.get_by_text(f"{title} · {rows} rows")).to_be_visible()


def test_forget_leaves_nothing_in_the_browser_or_in_its_other_tabs(visit):
    page = visit("/data")
    at_work(page, name="secret.csv")
    press(page, "Hand in")
    page.get_by_label("Your name").fill("Student 7")
    other = visit("/class", beside=page)
    student = join(visit, start_class(other))
    assert page.evaluate(STORED)["files"] == 1
    other.once("dialog", lambda dialog: dialog.accept())
    in_tools(other).get_by_role("button", name="Forget").click()
    expect(student.get_by_role("alert")).to_have_text("This class has ended.")
    for tab in (page, other):
        expect(tab.get_by_role("heading", name="Fit by hand")).to_be_visible()
        expect(tab.get_by_text("Salaries (simulated) · 20 rows")).to_be_visible()
        settle(tab)
        expect(carry_on(tab)).to_have_count(0)
    assert page.evaluate(STORED) == {"classes": 0, "files": 0, "work": 0}
    assert not [name for name in page.evaluate("Object.keys(localStorage)") if "linreg" in name]
    press(page, "Hand in")
    expect(page.get_by_label("Your name")).to_have_value("")


def test_removing_a_file_takes_it_out_of_the_browsers_storage(visit):
    page = visit("/data")
    upload(page, DOSES)
    page.reload()
    page.get_by_text("Remove data that you no longer need").click()
    press(page, "Remove", "Yes, remove it")
    expect(page.get_by_text("mine.csv")).to_have_count(0)
    assert page.evaluate(STORED) == {"classes": 0, "files": 0, "work": 0}


def test_removing_a_file_in_one_tab_leaves_it_in_another_that_is_open(visit):
    first = visit("/data")
    mine = at_work(first)
    second = visit("/data", beside=first)
    carry_on(second).click()
    second.get_by_text("Remove data that you no longer need").click()
    press(second, "Remove", "Yes, remove it")
    first.reload()
    expect_line(first, mine)


def test_reloads_leave_no_copies_and_a_removed_paste_leaves_no_trace(visit):
    page = visit("/data")
    page.get_by_role("tab", name="Paste").click()
    page.get_by_label("Cells copied from").fill("u\tv\n1\t2\n2\t5\n3\t4")
    press(page, "Read the pasted cells")
    for _ in range(3):
        page.reload()
        settle(page)
    assert page.evaluate(STORED) == {"classes": 0, "files": 1, "work": 1}
    page.get_by_text("Remove data that you no longer need").click()
    press(page, "Remove", "Yes, remove it")
    assert page.evaluate(STORED) == {"classes": 0, "files": 0, "work": 0}


@ON_BOTH_HOSTS
def test_back_from_a_link_returns_to_the_work(visit, host, home):
    page = visit("/data")
    mine, _ = at_work_in(host, page)
    page.goto(f"{home}/?step={'explore' if host == APP else 'line'}&data=five_points")
    settle(page)
    theirs = release(page, 30)
    settle(page)
    page.go_back()
    expect_line(page, mine)
    settle(page)
    page.go_forward()
    expect_line(page, theirs)


def test_typing_goes_on_undisturbed_while_the_server_restarts(visit):
    with serve() as first:
        page = visit(f"{first.url}/data", script=NOTE_ERROR_DIALOGS)
        upload(page, DOSES)
        type_in(page, "effect", 2, "1")
    page.keyboard.type("23")
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    page.keyboard.type("45")
    wait_until_the_error_dialog_is_due(page)
    page.keyboard.type("678")
    with restarted(first):
        reconnected(page)
        page.keyboard.type("9\n")
        assert "1.5,123456789" in downloaded(page, "Download as CSV")


@pytest.mark.parametrize(
    ("path", "box", "field"),
    [("likelihood", "Type the value: Spread σ", "sigma"), ("least-squares", "Predict", "at")],
)
def test_a_half_typed_number_outlasts_the_session(visit, path, box, field):
    with serve(FORGETFUL_APP) as forgetful:
        page = visit(f"{forgetful.url}/{path}?data=five_points&line=1,0", script=SWITCHABLE_SOCKETS)
        page.get_by_role("textbox", name=box).fill("1.2")
        expire_session(page)
        expect(page.get_by_role("textbox", name=box)).to_have_value("1.2")
        page.get_by_role("textbox", name=box).press("End")
        page.keyboard.type("5\n")
        expect(page).to_have_url(re.compile(f"{field}=1.25"))
        expect(page.get_by_role("textbox", name=box)).to_have_value("1.25")


def test_a_choice_in_one_of_streamlits_widgets_is_sent_again_and_the_student_is_told(visit):
    page = visit("/data?data=five_points", script=SWITCHABLE_SOCKETS)
    page.evaluate("window.isLosingMessages = true")
    page.get_by_role("combobox", name="Transform x").click()
    page.get_by_role("option", name="log₁₀ x").click()
    expect(page.get_by_text("Your last choice has not reached the server")).to_be_visible()
    assert asks_before_closing(page)
    page.evaluate("window.isLosingMessages = false")
    expect(page).to_have_url(re.compile("tx=log10"))


def test_the_table_takes_no_edit_while_a_restore_waits_for_the_server(visit):
    page = visit("/data?data=five_points", script=SWITCHABLE_SOCKETS)
    type_in(page, "y", 1, "9\n")
    settle(page)
    cut(page, STREAMLIT)
    page.get_by_role("button", name="Restore the original data").click()
    page.locator(".grid input").first.click(force=True)
    page.keyboard.type("7\n")
    mend(page)
    reconnected(page)
    press(page, "Undo")
    assert downloaded(page, "Download as CSV").split()[1] == "1,9"


def asks_before_closing(page):
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog") as asked:
        page.evaluate("location.reload()")
    return asked.value.type == "beforeunload"


def test_with_storage_blocked_the_app_works_says_so_and_asks_before_closing(visit):
    page = visit("/data", script=BLOCKED + SWITCHABLE_SOCKETS)
    expect(page.get_by_role("button", name="Not saved")).to_be_visible()
    mine = at_work(page)
    expect(page.get_by_text("does not let Linreg Lab save your work")).to_be_visible()
    assert asks_before_closing(page)
    choose(page, "Data", "Five points")
    choose(page, "Data", "mine.csv")
    expect_line(page, mine)
    press(page, "Hand in")
    assert "effect against dose" in downloaded(page, "Download report")
    page.keyboard.press("Escape")
    open_lesson(page, "Class")
    student = join(visit, start_class(page), script=BLOCKED)
    expect_lines(page, [release(student, 40)])


def test_with_storage_full_the_app_says_so_and_asks_before_closing(visit, server):
    page = visit("/data")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 100_000})
    sample = lr.simulate(50_000, 2, 3, "straight", 1)
    at_work(page, as_csv(sample.x, sample.y))
    expect(page.get_by_text("no room to save your work")).to_be_visible()
    assert asks_before_closing(page)


def test_saved_work_closes_without_asking(visit):
    page = visit("/data")
    at_work(page)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    with page.expect_event("load"):
        page.evaluate("location.reload()")
    assert not asked


def test_a_full_server_refuses_an_upload_until_a_visitor_leaves(visit, monkeypatch):
    monkeypatch.setenv("LINREG_LAB_MEMORY_MB", "20")
    sample = lr.simulate(40_000, 2, 3, "straight", 1)
    content = as_csv(sample.x, sample.y)
    with serve() as small:
        first = visit(f"{small.url}/data")
        mine = at_work(first, content)
        second = visit(f"{small.url}/data")
        file = {"name": "theirs.csv", "mimeType": "text/csv", "buffer": content}
        second.locator("input[type=file]").set_input_files(file)
        expect(second.get_by_text("The server is too busy")).to_be_visible()
        first.close()
        upload(second, content, "theirs.csv")
        second.close()
        back = visit(small.url, beside=first)
        carry_on(back).click()
        expect_line(back, mine)
