"""What is handed in: the report, alone or in a zip with the data and the code."""

import io
import zipfile

from linreg_ui.dataset import Dataset
from linreg_ui.regression import Regression
from linreg_ui.report import multiple, provenance, reproduce, reproduce_multiple, results
from linreg_ui.report.document import Document
from linreg_ui.study import Study

REPORT = "regression-report.html"
LANGUAGES = {"fit.py": "Python", "fit.R": "R", "formulas.txt": "Spreadsheet"}


def report(study: Study, name: str, reading: str, model: Regression | None = None) -> bytes:
    """On the multiple regression, if one is given, and otherwise on the line with one predictor."""
    data, name = study.data, name.strip()
    predictors = model.variables.values() if model else [data.x_variable]
    title = f"{data.y_variable.short_name} against {', '.join(each.short_name for each in predictors)}"
    page = Document(" · ".join(filter(None, ["Regression report", name])))
    page.plain("p", "Regression report · Linreg Lab", "note")
    page.plain("h1", title)
    page.plain("p", name or "Name:", "name" if name else "name blank")
    with page.block("section", "The data"):
        provenance.describe(page, data, model)
    if model:
        _model_sections(page, data, model)
    else:
        _line_sections(page, study)
    with page.block("section whole", "Your reading"):
        page.plain("div", reading.strip(), "reading")
    if code := _code(data, model):
        with page.block("section", "The same numbers elsewhere"):
            layout = (
                "a column for each slope and then y" if model else "x in its first column and y in its second"
            )
            page.prose(
                f"The zip's {reproduce.DATA} holds the rows in use, with {layout}. They are as they were "
                "fitted: edits made, logarithms taken and dates counted in days."
            )
            for file_name, text in code.items():
                with page.block("whole", f"{LANGUAGES[file_name]} ({file_name})"):
                    page.plain("pre", text)
    return page.html().encode(errors="replace")  # A browser can send half of an emoji.


def _line_sections(page: Document, study: Study) -> None:
    data, mine = study.data, study.moved_line
    with page.block("section", "Your line and the best line" if mine else "The best line"):
        results.lines(page, study)
    if data.bowl.best:
        with page.block("section whole", "The working"):
            results.by_hand(page, data)
        with page.block("section whole", "R² and the size of the errors"):
            results.r_squared(page, data, mine)
        with page.block("section", "Diagnostics"):
            results.diagnostics(page, data.fit, results.namer(data, data.row_numbers))
            results.line_without_worst(page, data)


def _model_sections(page: Document, data: Dataset, model: Regression) -> None:
    with page.block("section", "The model"):
        multiple.slopes(page, model)
    with page.block("section whole", "How well it fits"):
        multiple.scores(page, model)
    with page.block("section", "Diagnostics"):
        results.diagnostics(page, model.fit, results.namer(data, model.row_numbers))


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


def archive(study: Study, name: str, reading: str, model: Regression | None = None) -> bytes:
    content = io.BytesIO()
    # Digits hardly pack any tighter at the slower levels.
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(REPORT, report(study, name, reading, model))
        packed.writestr(reproduce.DATA, reproduce_multiple.csv(model) if model else reproduce.csv(study.data))
        source = study.source
        if source.kind in ("bundled", "linked"):
            packed.writestr("CREDIT.txt", f"{source.title}. {source.credit}\n\n{source.notice}")
        for file_name, text in _code(study.data, model).items():
            packed.writestr(file_name, text)
    return content.getvalue()
