"""What is handed in: the report, alone or in a zip with the data and the code."""

import io
import zipfile

from linreg_ui.dataset import Dataset
from linreg_ui.report import provenance, reproduce, results
from linreg_ui.report.document import Document
from linreg_ui.study import Study

REPORT = "regression-report.html"
CODE = (
    ("Python", "fit.py", reproduce.python),
    ("R", "fit.R", reproduce.r),
    ("Spreadsheet", "formulas.txt", reproduce.formulas),
)


def report(study: Study, name: str, reading: str) -> bytes:
    data, name = study.data, name.strip()
    title = f"{data.y_variable.name} against {data.x_variable.name}"
    page = Document(" · ".join(filter(None, ["Regression report", name])))
    page.plain("p", "Regression report · Linreg Lab", "note")
    page.plain("h1", title)
    page.plain("p", name or "Name:", "name" if name else "name blank")
    with page.block("section", "The data"):
        provenance.describe(page, data)
    with page.block("section", "Your line and the best line"):
        results.lines(page, study)
    if data.bowl.best:
        with page.block("section whole", "The working"):
            results.by_hand(page, data)
        with page.block("section whole", "R² and the size of the errors"):
            results.r_squared(page, data, study.attempt.line)
        with page.block("section", "Diagnostics"):
            results.diagnostics(page, data)
    with page.block("section whole", "Your reading"):
        page.plain("div", reading.strip(), "reading")
    if data.bowl.best:
        with page.block("section", "The same numbers elsewhere"):
            _code(page, data)
    return page.html().encode(errors="replace")  # A browser can send half of an emoji.


def _code(page: Document, data: Dataset) -> None:
    page.prose(
        f"The zip's {reproduce.DATA} holds the {data.n:,} rows in use, with x in its first column and y in "
        "its second. They are as they were fitted: edits made, logarithms taken and dates counted in days."
    )
    for language, file_name, write in CODE:
        with page.block("whole", f"{language} ({file_name})"):
            page.plain("pre", write(data))


def archive(study: Study, name: str, reading: str) -> bytes:
    data, content = study.data, io.BytesIO()
    # Digits hardly pack any tighter at the slower levels.
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(REPORT, report(study, name, reading))
        packed.writestr(reproduce.DATA, reproduce.csv(data))
        if data.bowl.best:
            for _, file_name, write in CODE:
                packed.writestr(file_name, write(data))
    return content.getvalue()
