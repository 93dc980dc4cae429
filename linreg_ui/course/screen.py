"""What the open page shows, as blocks. A host adds what the course lacks, such as a lesson's Explore view."""

from functools import partial
from typing import Any

import linreg_core as lr
from linreg_ui.course import homework_screen, overview, pages
from linreg_ui.course.blocks import Block, Button, Component, Fold, Group, Text, Title
from linreg_ui.course.controls import step_component
from linreg_ui.course.tab import Tab
from linreg_ui.homework import assignment
from linreg_ui.homework.data import is_same
from linreg_ui.lessons import COURSE_PAGE, LESSONS, PARTS, runner, syllabus, your_turn
from linreg_ui.lessons.card import Action, place_json
from linreg_ui.lessons.open_step import OpenStep
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.results import about_data
from linreg_ui.state import EXPLORE
from linreg_ui.state.change import homework_change
from linreg_ui.state.homework import PREVIEW
from linreg_ui.wording import literal
from linreg_ui.wording.glossary import DEFINITIONS


def open_step(tab: Tab) -> OpenStep | None:
    """None in Explore, which on a site is the results table, and on a page that is not a lesson."""
    lesson = LESSONS.get(tab.page)
    return OpenStep.in_lesson(tab.visit, lesson) if lesson else None


def is_step_open(tab: Tab) -> bool:
    return open_step(tab) is not None


def screen(tab: Tab) -> list[Block]:
    """The whole of a step, the Course page or a student's homework. For any other page, its heading."""
    if tab.page == COURSE_PAGE:
        return _course_page(tab)
    if tab.page == pages.HOMEWORK and (work := tab.visit.homework.doing):
        return homework_screen.blocks(tab, work)
    if not (opened := open_step(tab)):
        return [heading(tab)]
    # The step is made first, since it may add a tick to the heading.
    step = (your_turn.run if opened.name == QUESTIONS_STEP else runner.run)(opened)
    return [heading(tab, shows_open_data=_shows_open_data(opened, step["board"])), step_component(tab, step)]


def _shows_open_data(opened: OpenStep, board: dict[str, Any]) -> bool:
    """False for a problem, and for a step whose example has other variables."""
    data = opened.visit.study.data
    shared = {board["xLabel"], board["yLabel"]} & {data.x_variable.label, data.y_variable.label}
    return opened.name != QUESTIONS_STEP and bool(shared)


def _course_page(tab: Tab) -> list[Block]:
    visit = tab.visit
    ended = next((part for part in PARTS if part.name == visit.progress.places.get(COURSE_PAGE)), None)
    shown = overview.summary(visit, ended) if ended else overview.contents(visit)
    return [
        Title(pages.TITLES[COURSE_PAGE]),
        Component("steps/course", "course", shown, has_own_styles=True),
        Fold("Glossary", [Text("\n\n".join(f"**{term}.** {words}" for term, words in DEFINITIONS.items()))]),
    ]


def heading(tab: Tab, task: str = "", shows_open_data: bool = True) -> Group:
    """A page's title, the line about its data, a lesson's row of steps, and any warnings."""
    visit = tab.visit
    data = visit.study.data
    blocks: list[Block] = [Title(pages.TITLES[tab.page], about_data.summary(data))]
    if reminder := _homework_reminder(tab):
        blocks.append(Group(reminder, layout="tight"))
    if tab.page in LESSONS:
        blocks.append(_row_of_steps(tab, shows_open_data))
    if task:
        blocks.append(Group([] if visit.presenting else [Text(task, "prose")], "task"))
    warnings = [literal(visit.notice), *about_data.cautions(data)]
    if (upload := visit.unfinished_upload) and tab.page != pages.DATA:
        name = literal(upload.name)
        what = f"The new reading of {name}" if upload.key == visit.study.source.key else name
        warnings.insert(0, f"{what} is not in use yet. Answer its question under Your data.")
    return Group([*blocks, *(Text(words, "warning") for words in warnings if words)], "heading", "tight")


def _row_of_steps(tab: Tab, shows_open_data: bool) -> Component:
    """It also hides the line about the data, since a change to the title would run the whole script."""
    lesson, progress = LESSONS[tab.page], tab.visit.progress
    last = "Results" if tab.site else "Explore"
    places = [
        place_json(
            title,
            None if name == EXPLORE else number,
            syllabus.go(lesson.page, name),
            is_ticked=syllabus.is_ticked(lesson, name, progress),
            is_open=name == progress.places[lesson.page],
            is_seen=syllabus.is_seen(lesson, name, progress),
        )
        for number, (name, title) in enumerate((lesson.titles | {EXPLORE: last}).items(), 1)
    ]
    return Component("steps/bar", "step-bar", {"places": places, "hidesData": not shows_open_data})


def _homework_reminder(tab: Tab) -> list[Block]:
    """What a lesson shows to a student who has come to it from their homework."""
    visit = tab.visit
    if not (work := visit.homework.doing) or visit.presenting:
        return []
    data, places = visit.study.data, visit.progress.places
    question = places.get(pages.HOMEWORK, "")
    back = Button(Action("← Back to your homework", [syllabus.go(pages.HOMEWORK, question)], "quiet"))
    make = partial(lr.if_defined, lambda: assignment.from_packed(work.assignment).sheet_of(work))
    sheet = data.remember(
        "homework sheet", make, work.assignment, work.student_id, work.is_started, repr(work.own_data)
    )
    if not sheet or tab.page not in LESSONS or visit.homework.open == PREVIEW:
        return [back]
    if not is_same(data, sheet.study.data):
        use = Action("Use my homework's data", [homework_change("use-data", work=visit.homework.open)])
        return [
            back,
            Text("This is not your homework's data, so it gives other answers.", "warning"),
            Button(use),
        ]
    asked = {str(number): item for number, item in enumerate(sheet.items.values(), 1)}.get(question)
    if asked and asked.lesson and places.get(tab.page) == EXPLORE:
        where = " below" if tab.site else ", near the foot of this page,"
        advice = f"The **Results table**{where} is for the best line."
        return [back, Text(f"{asked.prompt} {advice}", "caption")]
    return [back]


def lead_on(tab: Tab) -> Action:
    """The button that ends Your data and each lesson's Explore view."""
    progress = tab.visit.progress
    if tab.page in LESSONS:
        label, change = syllabus.after(LESSONS[tab.page], progress, from_start=False)
        return Action(label, [change])
    place = progress.places.get(pages.HOME, "")
    return Action(f"Next: {pages.TITLES[pages.HOME]}", [syllabus.go(pages.HOME, place)])
