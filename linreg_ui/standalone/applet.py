"""Fit by hand as one HTML file, which works with no server. static/standalone/applet.js runs it."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from html import escape
from typing import Any

import numpy as np

import linreg_core as lr
from linreg_ui.boards.board import points_json
from linreg_ui.datasets import Dataset
from linreg_ui.lessons import LESSONS
from linreg_ui.lessons.fit_by_hand import steps as fit_by_hand
from linreg_ui.lessons.step import Scene
from linreg_ui.standalone import page
from linreg_ui.state import StepWork, Visit, starting_line
from linreg_ui.state.change import MOST_MOVABLE_ROWS
from linreg_ui.state.step_work import SKIPPED
from linreg_ui.wording import numbers, shortened
from linreg_ui.wording.glossary import DEFINITIONS
from linreg_ui.wording.runs import plain

POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'"
)
USUAL_TASK = "Drag the line to make the SSE as small as you can. Then press Show best line to compare."
WITHOUT_SCRIPTS = (
    "The plot cannot run here, because scripts are blocked, as they are in some learning platforms' "
    "previews. Download this file, and open it from your downloads."
)
LONGEST_TASK = 1000
# By a part of a step's board, the views that show the same.
VIEWS: dict[str, dict[str, object]] = {
    "squares": {"errors": "squares"},
    "signed": {"scores": True, "score": "signed"},
    "rise-and-run": {"errors": "none", "riseAndRun": True},
}
TERMS = ("slope", "intercept", "residual", "SSE", "best line")


@dataclass(frozen=True)
class Task:
    words: str = USUAL_TASK
    # The views of static/board/lessons/fit.js that the words speak of, and the run that they measure.
    view: Mapping[str, object] = field(default_factory=dict)
    run: object = None


def current_task(visit: Visit, shown_page: str) -> Task:
    """The task of the open step of Fit by hand if it suits the data, or else the usual task."""
    steps = fit_by_hand.LESSON.steps if LESSONS.get(shown_page) is fit_by_hand.LESSON else {}
    if (place := visit.progress.places.get(shown_page)) not in steps:
        return Task()
    scene = Scene(visit.study, StepWork(prediction=SKIPPED), visit.game)
    if (step := lr.if_defined(lambda: steps[str(place)][1](scene))) is None:
        return Task()
    view = next((view for part, view in VIEWS.items() if part in step.board.parts), {})
    return Task(plain(step.task), view, step.board.extras.get("run"))


def contents(data: Dataset) -> str:
    """Says which data the file will hold, for the instructor to read before saving it."""
    x, y = (shortened(variable.label, 120) for variable in (data.x_variable, data.y_variable))
    rows = numbers.count(data.n, "row")
    if len(data.drawn) < data.n:
        rows = f"a sample of {len(data.drawn):,} rows, and the sums over all {data.n:,}"
    return f"“{x}” and “{y}”: {rows}"


def html(data: Dataset, task: Task) -> str:
    terms = "".join(f"<dt>{term}</dt><dd>{escape(DEFINITIONS[term])}</dd>" for term in TERMS)
    notice = data.source.notice and (
        f"<details><summary>The data's licence</summary><pre>{escape(data.source.notice)}</pre></details>"
    )
    parts = [
        f'<header><h1>Fit by hand</h1><p class="quiet" dir="auto">{escape(_about(data))}</p></header>',
        f'<p class="task" dir="auto" data-testid="task">{escape(task.words[:LONGEST_TASK])}</p>',
        page.not_started(WITHOUT_SCRIPTS),
        f"<footer><details><summary>What the words mean</summary><dl>{terms}</dl></details>",
        f"<p>{escape(_credit(data))}Made with Linreg Lab, which is under the MIT licence.</p>",
        f"{notice}</footer>",
        page.script("standalone/applet.js", _board_json(data, task)),
    ]
    return page.html("Fit by hand · Linreg Lab", "\n".join(parts), ("board/board.css",), POLICY)


def _about(data: Dataset) -> str:
    source, group = data.source, data.selection.group
    parts = []
    if source.kind != "upload":  # A file's name, and the column that groups its rows, can be private too.
        parts = ["Points entered by hand" if source.kind == "typed" else source.title]
    if group and not source.is_private:
        parts.append(f"only {source.variable(group[0]).name} {group[1]}")
    is_edited = bool(data.edit_counts) and source.kind not in ("upload", "typed")
    return " · ".join([*parts, *[numbers.count(data.n, "row")] * (data.n > 0), *["edited"] * is_edited])


def _credit(data: Dataset) -> str:
    return "" if data.source.kind in ("upload", "typed") else f"Data: {data.source.credit} · "


def _board_json(data: Dataset, task: Task) -> dict[str, Any]:
    """The Data type of static/board/model.js, less what the applet adds, and with no one's own line."""
    x, y = data.x[data.drawn], data.y[data.drawn]
    order = np.lexsort((y, x))  # The file's own order could show which person each row is.
    given = points_json(data) | {
        "points": {"x": x[order].tolist(), "y": y[order].tolist()},
        "start": asdict(starting_line(data)),
        "extras": {"mostRows": MOST_MOVABLE_ROWS, "view": task.view, "run": task.run},
    }
    return given | {"key": hashlib.sha256(repr((given, task)).encode()).hexdigest()[:16]}
