"""Course: every lesson with the student's ticks, the summary of each part, and the glossary."""

import streamlit as st

from linreg_ui.lessons import COURSE_PAGE, PARTS, overview
from linreg_ui.session import current, mount
from linreg_ui.widgets import blocks, lesson
from linreg_ui.wording.glossary import DEFINITIONS

visit = current.visit()
ended = next((part for part in PARTS if part.name == visit.progress.places.get(COURSE_PAGE)), None)
lesson.title()
mount(
    "steps/course",
    overview.summary(visit, ended) if ended else overview.contents(visit),
    key="course",
    isolated=True,
)


@blocks.fold("Glossary", answers=False)
def _() -> None:
    st.markdown("\n\n".join(f"**{term}.** {definition}" for term, definition in DEFINITIONS.items()))
