"""What the top bar's Menu and Tools hold, for both hosts."""

from linreg_ui.course import choices, pages, your_data
from linreg_ui.course.blocks import Block, Group, Popover, Text
from linreg_ui.course.tab import Tab
from linreg_ui.lessons import LESSONS, syllabus
from linreg_ui.state import EXPLORE

NOTATION, SHARE, HAND_IN, PRESENT = "Notation", "Share", "Hand in", "Present"
TO_DATA = syllabus.go(pages.DATA, "")


def _is_doing_homework(tab: Tab) -> bool:
    return tab.page == pages.HOMEWORK and bool(tab.visit.homework.doing)


def data_boxes(tab: Tab, own_data: Block) -> list[Block]:
    """The Menu's boxes, with the host's way to bring data in. Homework has its own data and notation."""
    if _is_doing_homework(tab):
        return []
    return [
        choices.data_set(tab.visit, "menu-data"),
        own_data,
        Group([] if tab.page == pages.DATA else _columns(tab), "menu-columns", "tight"),
        Popover(NOTATION, choices.notation(tab.visit)),
    ]


def _columns(tab: Tab) -> list[Block]:
    """Your data has boxes of its own for these."""
    study = tab.visit.study
    found: list[Block] = []
    if len(study.source.table.numeric_columns) > 2:
        found.append(Group([choices.column(study, "x"), choices.column(study, "y")], "axes"))
    found += choices.group_value(study, "menu-group")
    rows = study.data.rows
    if tab.page in LESSONS and (rows.blank or rows.not_transformed):  # A lesson's top bar may cut this off.
        found.append(Text(your_data.rows_in_use(study).words, "caption"))
    return found


def tool_names(tab: Tab) -> list[str]:
    """Class and Homework have their own ways to share and to hand in."""
    if tab.page in (pages.CLASS, pages.HOMEWORK):
        return []
    return [SHARE] if tab.site else [SHARE, HAND_IN]


def can_present(tab: Tab) -> bool:
    return tab.page != pages.HOMEWORK or tab.visit.presenting


def model_shown(tab: Tab) -> str:
    """The model on this page: "line", "multiple" or "held-out"."""
    visit, page = tab.visit, tab.page
    is_exploring = visit.progress.places.get(page) == EXPLORE and not tab.site
    if page == "assumptions" and is_exploring and visit.checks_multiple and len(visit.study.predictors) > 1:
        return "multiple"
    if page == "overfitting" and is_exploring:
        return "held-out"
    return "multiple" if page == "multiple_regression" else "line"
