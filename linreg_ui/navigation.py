"""The lessons in order, and the links between them."""

import streamlit as st

from linreg_ui.paths import ROOT

HOME = "fit_by_hand"
CLASS = "Class"  # Not a lesson, so no lesson leads on to it.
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
    return "" if script == HOME else script.replace("_", "-")


def page(script: str) -> st.Page:
    path = ROOT / "pages" / f"{script}.py"
    return st.Page(path, title=TITLES[script], url_path=path_of(script) or None, default=script == HOME)


def _pages() -> dict[str, list[st.Page]]:
    pages = {heading: [page(script) for script in section] for heading, section in SECTIONS.items()}
    pages[""].append(st.Page(ROOT / "pages" / "classroom.py", title=CLASS, url_path="class"))
    return pages


def current_page() -> st.Page:
    return st.navigation(_pages(), expanded=True)


def menu() -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for section in _pages().values():
            for each in section:
                st.page_link(each)


def neighbours(title: str) -> None:
    scripts = list(TITLES)
    position = list(TITLES.values()).index(title)
    with st.container(horizontal=True, horizontal_alignment="distribute", key="neighbours"):
        if position > 0:
            st.page_link(page(scripts[position - 1]), label=f"Back: {TITLES[scripts[position - 1]]}")
        if position + 1 < len(scripts):
            st.page_link(page(scripts[position + 1]), label=f"Next: {TITLES[scripts[position + 1]]}")
