"""What is handed in: the report, alone or in a zip with the data and the code."""

import io
import zipfile
from dataclasses import replace

from linreg_ui.datasets import Dataset, Regression
from linreg_ui.report import multiple, provenance, reproduce, reproduce_multiple, simple
from linreg_ui.report.document import Document
from linreg_ui.state import Study

REPORT = "regression-report.html"
LANGUAGES = {"fit.py": "Python", "fit.R": "R", "formulas.txt": "Spreadsheet"}


def report(study: Study, name: str, comments: str, model: Regression | None = None) -> bytes:
    """On the multiple regression, if one is given, and otherwise on the line with one predictor."""
    data, name = study.data, name.strip()
    predictors = model.variables.values() if model else [data.x_variable]
    title = f"{data.y_variable.short_name} against {', '.join(each.short_name for each in predictors)}"
    page = Document(" · ".join(filter(None, ["Regression report", name])))
    page.plain("p", "Regression report · Linreg Lab", "note")
    page.plain("h1", title)
    page.plain("p", name or "Name:", "name" if name else "name blank")
    with page.block("section", "The data"):
        provenance.write(page, data, model)
    # In a student's own data, a row's label may be a person's name, so it is left out.
    name_rows = replace((model or data).row_names, with_labels=not data.source.is_private)
    if model:
        multiple.write(page, model, name_rows)
    else:
        simple.write(page, data, study.moved_line, name_rows)
    with page.block("section whole", "Your reading"):
        page.plain("div", comments.strip(), "comments")
    if code := _code(data, model):
        with page.block("section", "How to check these numbers"):
            layout = (
                "one column for each slope and a last column for y"
                if model
                else "x in its first column and y in its second"
            )
            page.prose(
                f"In the zip file, {reproduce.DATA} holds the rows that were used, with {layout}. Any edits "
                "and logarithms are already included, and any dates are counted in days."
            )
            for file_name, text in code.items():
                with page.block("whole", f"{LANGUAGES[file_name]} ({file_name})"):
                    page.plain("pre", text)
    return page.html().encode(errors="replace")  # A browser can send half of an emoji.


def _code(data: Dataset, model: Regression | None) -> dict[str, str]:
    if model:
        texts = [
            write(model)
            for write in (reproduce_multiple.python, reproduce_multiple.r, reproduce_multiple.formulas)
        ]
    else:
        texts = [
            write(data) for write in (reproduce.python, reproduce.r, reproduce.formulas) if data.bowl.best
        ]
    return dict(zip(LANGUAGES, texts, strict=False))


def archive(study: Study, name: str, comments: str, model: Regression | None = None) -> bytes:
    content = io.BytesIO()
    # Digits hardly pack any tighter at the slower levels.
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(REPORT, report(study, name, comments, model))
        packed.writestr(reproduce.DATA, reproduce_multiple.csv(model) if model else reproduce.csv(study.data))
        source = study.source
        if source.kind in ("bundled", "linked"):
            packed.writestr("CREDIT.txt", f"{source.title}. {source.credit}\n\n{source.notice}")
        for file_name, text in _code(study.data, model).items():
            packed.writestr(file_name, text)
    return content.getvalue()
