"""The results table, which every lesson's Explore view has."""

from linreg_ui.results import summary
from linreg_ui.session import current, mount
from linreg_ui.widgets import blocks


def show(is_multiple: bool = False, note: str = "") -> None:
    @blocks.fold("Results table, ready to copy")
    def _() -> None:
        study = current.study()
        tables = (
            summary.of_model(study.regression, study.level)
            if is_multiple
            else summary.of_line(study.data, study.level)
        )
        text = summary.to_paste(tables, study.data.y_variable.own.decimal_mark)
        blocks.prose(note)
        mount("widgets/copy-table", {"text": text}, key="copy-table")
        for table in tables:
            blocks.table(table)
