"""The two ways to take work out of the app: as a link, and as a report to hand in."""

from functools import partial

import streamlit as st

import linreg_core as lr
from linreg_ui import reach, text
from linreg_ui.report import form
from linreg_ui.visit import Visit
from linreg_ui.work import link, linked_table


def buttons(visit: Visit, shows_multiple: bool) -> None:
    """If the page shows the multiple regression, its predictors are in use even when they were not chosen."""
    predictors = visit.study.predictors if shows_multiple else visit.study.chosen_predictors
    for label, content in (("Copy link", partial(_copy_link, predictors=predictors)), ("Hand in", form.show)):
        popover = st.popover(label, key=f"share-{label}", on_change="rerun")
        if popover.open:
            with popover:
                content(visit)


def _copy_link(visit: Visit, predictors: tuple[str, ...] | None) -> None:
    study = visit.study
    query, fragment = link.address_of(visit)
    if study.source.kind == "upload" or study.edits.counts:
        columns = ", ".join(
            text.literal(name) for name in linked_table.columns_in_use(study, predictors or ())
        )
        st.markdown(
            f"A link can carry the rows in use, with these columns: {columns}. "
            "**Whoever holds that link holds the data.**"
        )
        if st.checkbox("Put the data in the link", key=f"link-data-{study.data.key}-{predictors}"):
            try:
                query, fragment = link.LINKED_QUERY, link.fragment_with_data(visit, predictors)
            except lr.DataError as error:
                st.info(str(error))
                return
        else:
            st.caption("As it is, the link below opens this lesson without your file or your edits.")
    elif fragment:
        st.markdown("This link carries the data. **Whoever holds it holds the data.**")
    else:
        st.markdown("This link opens the same lesson, data, columns and line.")
    page = reach.for_others(st.context.url or "", st.get_option("browser.serverAddress"))
    st.code(
        page._replace(query=query, fragment=fragment).geturl(), language=None, wrap_lines=True, height=130
    )
    if reach.is_only_local(page.hostname or ""):
        st.caption(
            "This address leads to the reader's own computer, so it works only where Linreg Lab is running."
        )
