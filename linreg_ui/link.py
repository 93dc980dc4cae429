"""A visitor's place as an address, and back. docs/links.md gives the format, which released links rely on."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs, urlencode

import linreg_core as lr
from linreg_ui import linked_table, sources
from linreg_ui.sources import Recipe, Source
from linreg_ui.study import Study
from linreg_ui.visit import Visit

VERSION = "1"
LINKED_QUERY = f"v={VERSION}&data=linked"
LONGEST_FRAGMENT = 32_000
Fields = Mapping[str, list[str]]

FILE_NEEDED = (
    "This address was for your own file, and an address never holds a file. Upload it again under Your data."
)
EDITS_MISSING = "The points had been edited, and this address does not hold the edits. They are missing here."


def address_of(visit: Visit) -> tuple[str, str]:
    """The query and the fragment. Nothing of private data goes in a query, which servers log."""
    study, source = visit.study, visit.study.source
    present = "&present=1" if visit.presenting else ""
    if source.kind == "upload":
        return f"v={VERSION}&data=own{present}", ""
    work = _work(study) | ({"edited": "1"} if study.edits.counts else {})
    if source.kind == "linked":
        return LINKED_QUERY + present, _encoded(work | {"table": source.packed})
    named = {"data": "empty" if source.kind == "typed" else source.key}
    if recipe := source.recipe:
        named = {"data": "simulated"} | {name: str(value) for name, value in vars(recipe).items()}
    return _encoded({"v": VERSION} | named | work) + present, ""


def fragment_with_data(study: Study) -> str:
    """A fragment that holds the rows and columns in use, and no others."""
    work = _work(study)
    for name in ("by", "group"):
        work.pop(name, None)
    fragment = _encoded(work | {"table": linked_table.pack(study)})
    if len(fragment) > LONGEST_FRAGMENT:
        raise lr.DataError(
            "This data is too large for a link. Download it under Your data and send the file."
        )
    return fragment


def open_query(visit: Visit, fields: Fields) -> None:
    visit.presenting = fields.get("present") == ["1"]
    name = fields.get("data", [sources.DEFAULT])[0]
    if fields.get("v", [VERSION]) != [VERSION]:
        _explain(visit, "This link was made by a newer version of Linreg Lab, or is damaged.")
    elif name == "own":
        _explain(visit, FILE_NEEDED)
    elif name == "linked":
        visit.awaiting_fragment = True
    else:
        _open(visit, name, fields)


def open_fragment(visit: Visit, fragment: str) -> None:
    visit.awaiting_fragment = False
    if len(fragment) > LONGEST_FRAGMENT + 1000:  # The line and columns may have changed since it was made.
        _explain(visit, "This link holds more data than a link may.")
    else:
        _open(visit, "linked", parse_qs(fragment))


def _encoded(fields: Mapping[str, Any]) -> str:
    return urlencode(fields, doseq=True, safe=",")


def _work(study: Study) -> dict[str, Any]:
    selection = study.selection
    fields: dict[str, Any] = {"x": selection.x, "y": selection.y}
    if logs := "x" * selection.log_x + "y" * selection.log_y:
        fields["log"] = logs
    if selection.group:
        fields["by"], fields["group"] = selection.group
    if study.chosen_predictors:
        fields["predictor"] = study.chosen_predictors
    if line := study.moved_line:
        fields["line"] = f"{line.slope!r},{line.intercept!r}"
    return fields


def _open(visit: Visit, name: str, fields: Fields) -> None:
    try:
        source = _source(name, fields)
    except (ValueError, KeyError):
        _explain(visit, "This link is damaged or cut short, or names data that is not here.")
        return
    study = visit.open(source)
    try:
        _restore_work(study, fields)
    except ValueError:
        visit.notice = "Part of this link is damaged, so its columns or its line could not be restored."
    else:
        visit.notice = EDITS_MISSING if "edited" in fields else ""


def _source(name: str, fields: Fields) -> Source:
    if name == "linked":
        return linked_table.unpack(fields["table"][0])
    if name == "simulated":
        usual = vars(Recipe())
        return sources.simulated(Recipe(**{key: type(usual[key])(fields[key][0]) for key in usual}))
    return sources.empty_plot() if name == "empty" else sources.bundled(name)


def _restore_work(study: Study, fields: Fields) -> None:
    table, usual = study.source.table, study.source.selection
    one = {name: values[0] for name, values in fields.items()}
    x, y, logs = one.get("x", usual.x), one.get("y", usual.y), one.get("log", "")
    group, predictors = usual.group, tuple(dict.fromkeys(fields.get("predictor", ())))
    if "group" in one:
        group = (one.get("by", usual.group[0] if usual.group else ""), one["group"])
        if group[0] not in table.text_columns or group[1] not in study.groups(group[0]):
            raise ValueError("no such group")
    if not ({x, y} <= set(table.numeric_columns) and set(predictors) <= set(table.frame.columns)):
        raise ValueError("no such column")
    study.select(x=x, y=y, log_x="x" in logs, log_y="y" in logs, group=group)
    study.chosen_predictors = predictors or None
    if "line" in one:
        slope, intercept = map(float, one["line"].split(","))
        study.attempt.line = study.attempt.record = study.scorable(lr.Line(slope, intercept))


def _explain(visit: Visit, problem: str) -> None:
    visit.notice = f"{problem} Meanwhile this page shows other data: {visit.study.source.title}."
