"""The results table, which every lesson's Explore view has."""

from functools import partial

from linreg_ui.results import summary
from linreg_ui.session import current, mount
from linreg_ui.widgets import blocks


def show(is_multiple: bool = False, note: str = "") -> None:
    @blocks.fold("Results table, ready to copy")
    def _() -> None:
        study = current.study()
        tables = (
            partial(summary.of_model, study.regression)
            if is_multiple
            else partial(summary.of_line, study.data)
        )
        # A phone has no room for a column for each end of an interval, but a spreadsheet needs them.
        text = summary.to_paste(tables(study.level, ends_apart=True), study.data.y_variable.own.decimal_mark)
        blocks.prose(note)
        mount("widgets/copy-table", {"text": text}, key="copy-table")
        for table in tables(study.level):
            blocks.table(table)
