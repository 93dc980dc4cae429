"""The changes to a visit that take more than one line: its page, its data, its uploads and Guess r."""

import linreg_core as lr
from linreg_ui.course import pages
from linreg_ui.course.choices import LESSONS_OWN
from linreg_ui.course.tab import Tab
from linreg_ui.datasets import Upload, sources
from linreg_ui.datasets.upload import ROW_OPTIONS
from linreg_ui.lessons import LESSONS, syllabus
from linreg_ui.state import saved
from linreg_ui.state.change import Change
from linreg_ui.wording import shortened


def go(tab: Tab, change: Change) -> None:
    """Opens a step. One on the page that it was chosen from does not undo a later choice in the menu."""
    if change["page"] in pages.TITLES:
        tab.visit.progress.places[change["page"]] = str(change["place"])
        tab.next_page, tab.news = "" if change["page"] == change.get("from") else change["page"], ""


def guess_r(tab: Tab, change: Change) -> None:
    """A change names its cloud, so one that is repeated or late does nothing."""
    game = tab.visit.open_game
    if change["seed"] == game.seed:
        if "guess" in change:
            game.choose(max(-1.0, min(saved.finite(change["guess"]), 1.0)))
        if change.get("reveal"):
            game.answer(lr.correlation(*game.cloud))
        if change.get("next"):
            game.next_cloud()


def open_data(tab: Tab, change: Change) -> None:
    visit = tab.visit
    if change["key"] == LESSONS_OWN:
        lesson = LESSONS.get(tab.page) or LESSONS[syllabus.last_lesson(visit.progress) or pages.HOME]
        visit.open_key(lesson.data)
        visit.lesson_data = lesson.data
    else:
        visit.open_key(change["key"])


def simulate(tab: Tab, change: Change) -> None:
    tab.visit.open(sources.simulated(saved.recipe_from(change["recipe"])))


def choose_check(tab: Tab, change: Change) -> None:
    """Chooses the view of the Assumptions lesson, or the model that it examines."""
    if "check" in change:
        tab.visit.check = str(change["check"])
    if "multiple" in change:
        tab.visit.checks_multiple = bool(change["multiple"])


def upload(tab: Tab, change: Change) -> None:
    """Notes a file that the browser holds. The host then fetches it and reads it."""
    name = shortened(str(change["name"]))
    tab.visit.to_open.append(Upload(name, str(change["file"]), abs(int(change["size"]))))


def answer_reader(upload: Upload, change: Change) -> None:
    upload.add_to("answers", {str(key): str(answer) for key, answer in change["answers"].items()})


def use_all_lines(upload: Upload, _: Change) -> None:
    upload.override(**dict.fromkeys(ROW_OPTIONS))


def override_reading(upload: Upload, change: Change) -> None:
    options = ("encoding", "sheet", "separator", "turned")
    upload.override(**{name: change[name] for name in options if name in change})
