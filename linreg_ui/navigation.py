"""The lessons in order, and the links between them."""

import streamlit as st

from linreg_ui.paths import ROOT

HOME = "fit_by_hand"
CLASS = "classroom"  # Not a lesson, so no lesson leads on to it.
SECTIONS = {
    "": {"data": "Your data"},
    "The basics": {
        "correlation": "Correlation",
        "fit_by_hand": "Fit by hand",
        "least_squares": "Least squares",
        "r_squared": "R²",
    },
    "Going further": {
        "gradient_descent": "Gradient descent",
        "likelihood": "Likelihood",
        "assumptions": "Assumptions",
        "prediction": "Prediction",
        "multiple_regression": "Multiple regression",
    },
}
TITLES = {script: title for section in SECTIONS.values() for script, title in section.items()}


def path_of(script: str) -> str:
    return {HOME: "", CLASS: "class"}.get(script, script.replace("_", "-"))


def page(script: str) -> st.Page:
    path = ROOT / "pages" / f"{script}.py"
    return st.Page(path, title=title_of(script), url_path=path_of(script) or None, default=script == HOME)


def _pages() -> dict[str, list[st.Page]]:
    pages = {heading: [page(script) for script in section] for heading, section in SECTIONS.items()}
    pages[""].append(page(CLASS))
    return pages


def title_of(script: str) -> str:
    return "Class" if script == CLASS else TITLES[script]


def current_page() -> tuple[str, st.Page]:
    """Draws the menu. Returns the name of the chosen page's script, and the page."""
    chosen = st.navigation(_pages(), expanded=True)
    return next(script for script in (*TITLES, CLASS) if path_of(script) == chosen.url_path), chosen


def menu() -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for section in _pages().values():
            for each in section:
                st.page_link(each)


def neighbours(script: str) -> None:
    scripts = list(TITLES)
    position = scripts.index(script)
    with st.container(horizontal=True, horizontal_alignment="distribute", key="neighbours"):
        if position > 0:
            st.page_link(page(scripts[position - 1]), label=f"Back: {TITLES[scripts[position - 1]]}")
        if position + 1 < len(scripts):
            st.page_link(page(scripts[position + 1]), label=f"Next: {TITLES[scripts[position + 1]]}")
