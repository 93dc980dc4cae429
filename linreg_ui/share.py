"""The two ways to take work out of the app: as a link, and as a report to hand in."""

import streamlit as st

import linreg_core as lr
from linreg_ui import link, linked_table, reach, text
from linreg_ui.report import form
from linreg_ui.visit import Visit


def buttons(visit: Visit) -> None:
    for label, content in (("Copy link", _copy_link), ("Hand in", form.show)):
        popover = st.popover(label, key=f"share-{label}", on_change="rerun")
        if popover.open:
            with popover:
                content(visit)


def _copy_link(visit: Visit) -> None:
    study = visit.study
    query, fragment = link.address_of(visit)
    if study.source.kind == "upload" or study.edits.counts:
        columns = ", ".join(text.literal(name) for name in linked_table.columns_in_use(study))
        st.markdown(
            f"A link can carry the rows in use, with these columns: {columns}. "
            "**Whoever holds that link holds the data.**"
        )
        if st.checkbox("Put the data in the link", key=f"link-data-{study.data.key}"):
            try:
                query, fragment = link.LINKED_QUERY, link.fragment_with_data(study)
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
