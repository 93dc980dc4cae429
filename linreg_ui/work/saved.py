"""A visit as JSON, and back. docs/saved-work.md gives the format, which every later release must open.

Each field is named here and not taken from its dataclass, so that renaming one in Python changes no format.
"""

import json
import math
from collections.abc import Mapping
from typing import Any

import linreg_core as lr
from linreg_core.tables.editing.edits import Cell, CellsByRow, Differences
from linreg_core.tables.editing.selection import Selection
from linreg_ui import sources
from linreg_ui.sources import Origin, Recipe
from linreg_ui.study import Answer, Attempt, DescentSettings, SavedStudy
from linreg_ui.upload import OPTIONS, Upload
from linreg_ui.visit import GuessingGame, Visit

VERSION = 2
Record = dict[str, Any]
# What reading a record that is not ours can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


def record_of(visit: Visit) -> Record:
    game = visit.game
    return {
        "version": VERSION,
        "open": visit.study.source.key,
        "studies": [study_record(study) for study in visit.studies.values()],
        "uploads": [_upload_record(upload) for upload in visit.uploads.values()],
        "shown_upload": _key_of(visit.upload, visit),
        "refused_upload": _key_of(visit.refused, visit),
        "guess_r": {"seed": game.seed, "guess": game.guess, "answered": game.answered, "rounds": game.rounds},
        "assumptions": {"check": visit.check, "multiple": visit.checks_multiple},
    }


def visit_from(work: str) -> Visit:
    """Raises one of MALFORMED for work that is damaged or from a later release."""
    record = json.loads(work)
    if record["version"] == 1:
        record = _from_format_1(record)
    elif record["version"] != VERSION:
        raise ValueError("another version")
    game, assumptions = record["guess_r"], record["assumptions"]
    rounds = [(number(guess), number(r)) for guess, r in game["rounds"]]
    guess = None if game["guess"] is None else max(-1.0, min(number(game["guess"]), 1.0))
    visit = Visit(
        closed={study.origin.key: study for study in map(study_from, record["studies"])},
        uploads={upload.key: upload for upload in map(_upload_from, record["uploads"])},
        game=GuessingGame(abs(int(game["seed"])), guess, bool(game["answered"] and rounds), rounds),
        check=assumptions["check"] and str(assumptions["check"]),
        checks_multiple=bool(assumptions["multiple"]),
    )
    if usual := visit.closed.pop(visit.study.source.key, None):
        visit.study.restore(usual)
    visit.open_key(record["open"])
    for key in (record["shown_upload"], record["refused_upload"]):
        if key not in (None, record["open"]):
            visit.open_key(key)
    return visit


def _from_format_1(record: Record) -> Record:
    """The rest needs each file, so migration.py does it when that is next opened."""
    studies = [study | {"labels": {}} for study in record["studies"]]
    uploads = [upload | {"earlier_options": [], "from_format_1": True} for upload in record["uploads"]]
    return record | {"studies": studies, "uploads": uploads, "refused_upload": None}


def _key_of(upload: Upload | None, visit: Visit) -> str | None:
    return upload.key if upload and upload.key in visit.uploads else None


def study_record(study: SavedStudy) -> Record:
    origin, taken_back = study.origin, study.edits_taken_back
    source: Record = {"kind": origin.kind, "key": origin.key, "title": origin.title}
    if origin.recipe:
        source["recipe"] = recipe_record(origin.recipe)
    elif origin.kind == "upload":
        source["options"] = origin.options
    elif origin.kind == "linked":
        source["table"] = origin.packed
    return {
        "source": source,
        "columns": columns_record(study.selection),
        "columns_chosen": study.columns_chosen,
        "predictors": study.predictors,
        "edits": _edits_record(study.edits),
        "edits_taken_back": taken_back and _edits_record(taken_back),
        "attempts": [attempt_record(selection, attempt) for selection, attempt in study.attempts.items()],
        "changes": study.waiting_changes,
        "labels": study.labels,
    }


def study_from(record: Mapping[str, Any]) -> SavedStudy:
    predictors, taken_back = record["predictors"], record["edits_taken_back"]
    return SavedStudy(
        _origin_from(record["source"]),
        columns_from(record["columns"]),
        bool(record["columns_chosen"]),
        None if predictors is None else tuple(dict.fromkeys(map(str, predictors))),
        _edits_from(record["edits"]),
        taken_back and _edits_from(taken_back),
        {columns_from(each["columns"]): _attempt_from(each) for each in record["attempts"]},
        [dict(change) for change in record["changes"]],
        {column: (str(name), str(unit)) for column, (name, unit) in record["labels"].items()},
    )


def recipe_record(recipe: Recipe) -> Record:
    return {name: getattr(recipe, name) for name in ("size", "slope", "noise", "shape", "seed")}


def recipe_from(record: Mapping[str, Any]) -> Recipe:
    slope, noise = number(record["slope"]), number(record["noise"])
    return Recipe(int(record["size"]), slope, noise, str(record["shape"]), int(record["seed"]))


def columns_record(selection: Selection) -> Record:
    logs = "x" * selection.log_x + "y" * selection.log_y
    return {"x": selection.x, "y": selection.y, "log": logs, "group": selection.group}


def columns_from(record: Mapping[str, Any]) -> Selection:
    logs, group = record["log"], record["group"]
    kept = (str(group[0]), str(group[1])) if group else None
    return Selection(str(record["x"]), str(record["y"]), "x" in logs, "y" in logs, kept)


def number(value: Any, above: float = -math.inf) -> float:
    if not above < (read := float(value)) < math.inf:
        raise ValueError("out of range")
    return read


def _origin_from(record: Mapping[str, Any]) -> Origin:
    kind, key = record["kind"], str(record["key"])
    if kind not in sources.KINDS or (kind == "bundled" and key not in sources.CATALOGUE):
        raise ValueError("no such data")
    return Origin(
        kind,
        key,
        str(record["title"]),
        recipe_from(record["recipe"]) if kind == "simulated" else None,
        _options_from(record["options"]) if kind == "upload" else {},
        str(record["table"]) if kind == "linked" else "",
    )


def _upload_record(upload: Upload) -> Record:
    return {
        name: getattr(upload, name)
        for name in ("key", "name", "file", "size", "options", "earlier_options", "from_format_1")
    }


def _upload_from(record: Mapping[str, Any]) -> Upload:
    name, file, key = (str(record[field]) for field in ("name", "file", "key"))
    options, *earlier = map(_options_from, [record["options"], *record["earlier_options"]])
    return Upload(name, file, int(record["size"]), key, options, earlier, bool(record["from_format_1"]))


def _options_from(record: Mapping[str, Any]) -> Record:
    return {name: value for name, value in record.items() if name in OPTIONS}


def _edits_record(edits: Differences) -> Record:
    changed, added = ({str(row): rows[row] for row in sorted(rows)} for rows in (edits.changed, edits.added))
    return {"changed": changed, "added": added, "removed": sorted(edits.removed)}


def _edits_from(record: Mapping[str, Any]) -> Differences:
    def cell(value: Any) -> Cell:
        return value if value is None or isinstance(value, str) else number(value)

    def cells(rows: Mapping[str, Any]) -> CellsByRow:
        return {int(row): {name: cell(value) for name, value in rows[row].items()} for row in rows}

    return Differences(
        cells(record["changed"]), cells(record["added"]), frozenset(map(int, record["removed"]))
    )


def attempt_record(selection: Selection, attempt: Attempt) -> Record:
    descent = attempt.descent
    return {
        "columns": columns_record(selection),
        "start": _line_record(attempt.start),
        "line": _line_record(attempt.line),
        "record": _line_record(attempt.record),
        "record_restarted": attempt.record_restarted,
        "revealed": sorted(attempt.revealed),
        "sigma": attempt.sigma,
        "x": attempt.x,
        "standardise": descent.standardise,
        "rate": descent.rate,
        "descent_start": descent.start and _line_record(descent.start),
        "answers": {
            name: {"question": answer.question, "chosen": answer.chosen}
            for name, answer in attempt.answers.items()
        },
    }


def _attempt_from(record: Mapping[str, Any]) -> Attempt:
    sigma, x, rate, start = (record[field] for field in ("sigma", "x", "rate", "descent_start"))
    return Attempt(
        _line_from(record["start"]),
        _line_from(record["line"]),
        _line_from(record["record"]),
        bool(record["record_restarted"]),
        frozenset(map(str, record["revealed"])),
        None if sigma is None else number(sigma, above=0),
        None if x is None else number(x),
        DescentSettings(
            bool(record["standardise"]),
            rate if rate in DescentSettings.PRESETS else number(rate, above=0),
            _line_from(start) if start else None,
        ),
        {
            name: Answer(str(each["question"]), str(each["chosen"]))
            for name, each in record["answers"].items()
        },
    )


def _line_record(line: lr.Line) -> list[float]:
    return [line.slope, line.intercept]


def _line_from(record: Any) -> lr.Line:
    return lr.Line(*map(number, record))
