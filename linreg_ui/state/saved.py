"""A visit as JSON, and back. docs/saved-work.md gives the format, which every later release must open.

Each field is named here and not taken from its dataclass, so that renaming one in Python changes no format.
"""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

import linreg_core as lr
from linreg_core.columns import Cell, CellsByRow, Differences, Selection
from linreg_ui.datasets import Labels, Recipe, SavedSource, Terms, Upload, sources
from linreg_ui.datasets.memo import once_for_each
from linreg_ui.datasets.upload import OPTIONS
from linreg_ui.state.attempt import (
    LARGEST_BATCH,
    MOST_DESCENT_STEPS,
    Answer,
    Attempt,
    DescentSettings,
    WordedAnswer,
)
from linreg_ui.state.earlier import work as earlier_work
from linreg_ui.state.guess_r import GuessingGame
from linreg_ui.state.history import History, Revision
from linreg_ui.state.progress import Progress
from linreg_ui.state.saved_homework import homework_from, homework_json
from linreg_ui.state.saved_study import SavedStudy
from linreg_ui.state.site import Site
from linreg_ui.state.step_work import MOST_PRACTICE_POINTS, StepWork, Trial
from linreg_ui.state.turn import SEEDS, Stage, Turn
from linreg_ui.state.visit import Visit
from linreg_ui.wording.numbers import percent

VERSION = 7
RATE_PRESETS = ("crawl", "converge", "zigzag", "diverge")
Json = dict[str, Any]
# What reading damaged JSON can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


def visit_json(visit: Visit) -> Json:
    return {
        "version": VERSION,
        "open": visit.study.source.key,
        "follows_lessons": visit.follows_lessons,
        "studies": [study_json(study) for study in visit.studies.values()],
        "uploads": [_upload_json(upload) for upload in visit.uploads.values()],
        "shown_upload": _key_of(visit.upload, visit),
        "refused_upload": _key_of(visit.refused, visit),
        "guess_r": _game_json(visit.game),
        "presented_guess_r": _game_json(visit.presented_game),
        "assumptions": {"check": visit.check, "multiple": visit.checks_multiple},
        "notation": visit.study.notation.key,
        "level": percent(visit.study.level),
        "progress": _progress_json(visit.progress),
        "seed": visit.seed,
        "turns": {name: _turn_json(turn) for name, turn in visit.turns.items()},
        "homework": homework_json(visit.homework),
    }


def visit_from(work: str, site: Site | None = None) -> Visit:
    """Raises one of MALFORMED for work that is damaged or from a later release."""
    saved = earlier_work.upgraded(json.loads(work))
    if saved["version"] != VERSION:
        raise ValueError("another version")
    assumptions = saved["assumptions"]
    visit = Visit(
        closed={study.source.key: study for study in map(study_from, saved["studies"])},
        uploads={upload.key: upload for upload in map(_upload_from, saved["uploads"])},
        game=_game_from(saved["guess_r"]),
        presented_game=_game_from(saved["presented_guess_r"]),
        check=assumptions["check"] and str(assumptions["check"]),
        checks_multiple=bool(assumptions["multiple"]),
        progress=_progress_from(saved["progress"]),
        seed=int(saved["seed"]) % SEEDS,
        turns={name: turn_from(turn) for name, turn in saved["turns"].items()},
        homework=homework_from(saved["homework"]),
        site=site,
    )
    visit.choose_notation(saved["notation"])
    visit.study.choose_level(float(saved["level"]))
    if usual := visit.closed.pop(visit.study.source.key, None):
        visit.study.restore(usual)
    visit.open_key(saved["open"])
    visit.lesson_data = str(saved["open"]) if saved["follows_lessons"] else ""
    for key in (saved["shown_upload"], saved["refused_upload"]):
        if key not in (None, saved["open"]):
            visit.open_key(key)
    return visit


def _game_json(game: GuessingGame) -> Json:
    return {"seed": game.seed, "guess": game.guess, "answered": game.answered, "rounds": game.rounds}


def _game_from(saved: Mapping[str, Any]) -> GuessingGame:
    rounds = [(finite(guess), finite(r)) for guess, r in saved["rounds"]]
    guess = None if saved["guess"] is None else max(-1.0, min(finite(saved["guess"]), 1.0))
    return GuessingGame(abs(int(saved["seed"])), guess, bool(saved["answered"] and rounds), rounds)


def _progress_json(progress: Progress) -> Json:
    return {
        "places": list(map(list, progress.places.items())),
        "opens_in_explore": progress.opens_in_explore,
        "ticks": sorted(progress.ticks),
        "marks": progress.first_tries,
    }


def _progress_from(saved: Mapping[str, Any]) -> Progress:
    return Progress(
        {str(page): str(place) for page, place in saved["places"]},
        bool(saved["opens_in_explore"]),
        set(map(str, saved["ticks"])),
        {question: bool(is_right) for question, is_right in saved["marks"].items()},
    )


def _key_of(upload: Upload | None, visit: Visit) -> str | None:
    return upload.key if upload and upload.key in visit.uploads else None


def study_json(study: SavedStudy) -> Json:
    source, history = study.source, study.history
    described: Json = {"kind": source.kind, "key": source.key, "title": source.title}
    if source.recipe:
        described["recipe"] = recipe_json(source.recipe)
    elif source.kind == "upload":
        described["options"] = source.options
    elif source.kind == "linked":
        described["table"] = source.packed
    return {
        "source": described,
        "columns": columns_json(study.selection),
        "columns_chosen": study.columns_chosen,
        "predictors": study.predictors,
        "penalised_predictors": study.penalised_predictors,
        "products": study.terms.products,
        "baselines": dict(study.terms.baselines),
        "edits": _edits_json(study.edits),
        "undo": list(map(_revision_json, history.undo)),
        "redo": list(map(_revision_json, history.redo)),
        "attempts": [attempt_json(selection, attempt) for selection, attempt in study.attempts.items()],
        "changes": study.waiting_changes,
        "labels": study.labels,
    }


def study_from(saved: Mapping[str, Any]) -> SavedStudy:
    return SavedStudy(
        _source_from(saved["source"]),
        columns_from(saved["columns"]),
        bool(saved["columns_chosen"]),
        _predictors_from(saved["predictors"]),
        _predictors_from(saved["penalised_predictors"]),
        terms_from(saved),
        _edits_from(saved["edits"]),
        History(tuple(map(_revision_from, saved["undo"])), tuple(map(_revision_from, saved["redo"]))),
        {columns_from(each["columns"]): _attempt_from(each) for each in saved["attempts"]},
        [dict(change) for change in saved["changes"]],
        _labels_from(saved["labels"]),
    )


def _predictors_from(saved: Sequence[Any] | None) -> tuple[str, ...] | None:
    return None if saved is None else tuple(dict.fromkeys(map(str, saved)))


def _labels_from(saved: Mapping[str, Any]) -> Labels:
    return {column: (str(name), str(unit)) for column, (name, unit) in saved.items()}


def terms_from(saved: Mapping[str, Any]) -> Terms:
    products = tuple(dict.fromkeys(tuple(map(str, factors)) for factors in saved["products"]))
    return Terms(products, tuple((column, str(level)) for column, level in saved["baselines"].items()))


def recipe_json(recipe: Recipe) -> Json:
    return {name: getattr(recipe, name) for name in ("size", "slope", "noise", "shape", "seed")}


def recipe_from(saved: Mapping[str, Any]) -> Recipe:
    slope, noise = finite(saved["slope"]), finite(saved["noise"])
    return Recipe(int(saved["size"]), slope, noise, str(saved["shape"]), int(saved["seed"]))


def columns_json(selection: Selection) -> Json:
    transforms = [selection.x_transform, selection.y_transform]
    return {"x": selection.x, "y": selection.y, "transforms": transforms, "group": selection.group}


def columns_from(saved: Mapping[str, Any]) -> Selection:
    x_transform, y_transform = earlier_work.transforms_of(saved)
    if not {x_transform, y_transform} <= {"", *lr.TRANSFORMS}:
        raise ValueError("no such transform")
    group = saved["group"]
    kept = (str(group[0]), str(group[1])) if group else None
    return Selection(str(saved["x"]), str(saved["y"]), x_transform, y_transform, kept)


def finite(value: Any, above: float = -math.inf) -> float:
    if not above < (read := float(value)) < math.inf:
        raise ValueError("out of range")
    return read


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("not text")
    return value


def count_from(value: Any, most: int) -> int:
    if not 1 <= (read := int(value)) <= most:
        raise ValueError("out of range")
    return read


def rate_from(saved: Any) -> str | float:
    return str(saved) if saved in RATE_PRESETS else finite(saved, above=0)


def _source_from(saved: Mapping[str, Any]) -> SavedSource:
    kind, key = saved["kind"], str(saved["key"])
    if kind not in sources.KINDS or (
        kind == "bundled" and sources.original_key(key) not in sources.CATALOGUE
    ):
        raise ValueError("no such data")
    return SavedSource(
        kind,
        key,
        str(saved["title"]),
        recipe_from(saved["recipe"]) if kind == "simulated" else None,
        _options_from(saved["options"]) if kind == "upload" else {},
        str(saved["table"]) if kind == "linked" else "",
    )


def _upload_json(upload: Upload) -> Json:
    return {
        name: getattr(upload, name)
        for name in ("key", "name", "file", "size", "options", "earlier_options", "earlier_format")
    }


def _upload_from(saved: Mapping[str, Any]) -> Upload:
    name, file, key = (str(saved[field]) for field in ("name", "file", "key"))
    options, *earlier = map(_options_from, [saved["options"], *saved["earlier_options"]])
    return Upload(
        name, file, int(saved["size"]), key, options, earlier, earlier_format=int(saved["earlier_format"])
    )


def _options_from(saved: Mapping[str, Any]) -> Json:
    return {name: value for name, value in saved.items() if name in OPTIONS}


@once_for_each
def _edits_json(edits: Differences) -> Json:
    changed, added = ({str(row): rows[row] for row in sorted(rows)} for rows in (edits.changed, edits.added))
    return {"changed": changed, "added": added, "removed": sorted(edits.removed)}


def _edits_from(saved: Mapping[str, Any]) -> Differences:
    def cell(value: Any) -> Cell:
        return value if value is None or isinstance(value, str) else finite(value)

    def cells(rows: Mapping[str, Any]) -> CellsByRow:
        return {int(row): {name: cell(value) for name, value in rows[row].items()} for row in rows}

    return Differences(cells(saved["changed"]), cells(saved["added"]), frozenset(map(int, saved["removed"])))


@once_for_each
def _revision_json(revision: Revision) -> Json:
    return {"rows": sorted(revision.rows), **_edits_json(revision.edits), "labels": revision.labels}


def _revision_from(saved: Mapping[str, Any]) -> Revision:
    return Revision(frozenset(map(int, saved["rows"])), _edits_from(saved), _labels_from(saved["labels"]))


def attempt_json(selection: Selection, attempt: Attempt) -> Json:
    descent = attempt.descent
    return {
        "columns": columns_json(selection),
        "start": _line_json(attempt.start),
        "line": _line_json(attempt.line),
        "record": _line_json(attempt.record),
        "record_restarted": attempt.record_restarted,
        "revealed": sorted(attempt.revealed),
        "sigma": attempt.sigma,
        "x": attempt.x,
        "standardise": descent.standardise,
        "rate": descent.rate,
        "descent_start": descent.start and _line_json(descent.start),
        "most_steps": descent.most_steps,
        "batch_size": descent.batch_size,
        "answers": {name: answer_json(answer) for name, answer in attempt.answers.items()},
        "steps": {name: step_work_json(work) for name, work in attempt.steps.items()},
    }


def _attempt_from(saved: Mapping[str, Any]) -> Attempt:
    sigma, x, rate, start = (saved[field] for field in ("sigma", "x", "rate", "descent_start"))
    return Attempt(
        _line_from(saved["start"]),
        _line_from(saved["line"]),
        _line_from(saved["record"]),
        bool(saved["record_restarted"]),
        frozenset(map(str, saved["revealed"])),
        None if sigma is None else finite(sigma, above=0),
        None if x is None else finite(x),
        DescentSettings(
            bool(saved["standardise"]),
            rate_from(rate),
            _line_from(start) if start else None,
            count_from(saved["most_steps"], MOST_DESCENT_STEPS),
            None if saved["batch_size"] is None else count_from(saved["batch_size"], LARGEST_BATCH),
        ),
        {name: answer_from(each) for name, each in saved["answers"].items()},
        {name: _step_work_from(each) for name, each in saved["steps"].items()},
    )


def answer_json(answer: Answer | WordedAnswer) -> Json:
    if isinstance(answer, WordedAnswer):
        return {"question": answer.prompt, "chosen": answer.option}
    return {"option": answer.option, "about": answer.about}


def answer_from(saved: Mapping[str, Any]) -> Answer | WordedAnswer:
    if "chosen" in saved:
        return WordedAnswer(str(saved["question"]), str(saved["chosen"]))
    return Answer(str(saved["option"]), tuple(map(finite, saved["about"])))


def step_work_json(work: StepWork) -> Json:
    return {
        "prediction": work.prediction,
        "trial": trial_json(work.trial),
        "done": work.is_done,
        "seen": work.is_seen,
        "tried": work.tried,
        "read": work.read,
    }


def _step_work_from(saved: Mapping[str, Any]) -> StepWork:
    prediction = None if saved["prediction"] is None else _text(saved["prediction"])
    trial, is_done, is_seen = trial_from(saved["trial"]), bool(saved["done"]), bool(saved["seen"])
    return StepWork(prediction, trial, is_done, is_seen, _text(saved["tried"]), abs(int(saved["read"])))


def _turn_json(turn: Turn) -> Json:
    trial = trial_json(turn.trial)
    return {
        "skill": turn.skill,
        "seed": turn.seed,
        "review": turn.is_review,
        "trial": trial,
        "stage": turn.stage,
    }


def turn_from(saved: Mapping[str, Any]) -> Turn:
    skill, seed, trial = _text(saved["skill"]), int(saved["seed"]) % SEEDS, trial_from(saved.get("trial", {}))
    return Turn(skill, seed, bool(saved.get("review")), trial, Stage(saved.get("stage", Stage.OPEN)))


def trial_json(trial: Trial) -> Json:
    """The trial in the form that a board sends."""
    line = trial.line and {"slope": trial.line.slope, "intercept": trial.line.intercept}
    points = [{"id": row, "x": x, "y": y} for row, (x, y) in trial.points.items()]
    others = {"line": line, "points": points, "choices": trial.choices}
    return trial.numbers | {name: value for name, value in others.items() if value}


def trial_from(saved: Mapping[str, Any]) -> Trial:
    numbers = {
        name: finite(value) for name, value in saved.items() if name not in ("line", "points", "choices")
    }
    line = saved.get("line") and _line_from([saved["line"]["slope"], saved["line"]["intercept"]])
    choices = {name: _text(value) for name, value in saved.get("choices", {}).items()}
    return Trial(line or None, points_from(saved.get("points", []), MOST_PRACTICE_POINTS), numbers, choices)


def points_from(points: Sequence[Mapping[str, Any]], most: int) -> dict[int, tuple[float, float]]:
    if len(points) > most:
        raise ValueError("too many points")
    return {int(point["id"]): (finite(point["x"]), finite(point["y"])) for point in points}


def _line_json(line: lr.Line) -> list[float]:
    return [line.slope, line.intercept]


def _line_from(saved: Any) -> lr.Line:
    return lr.Line(*map(finite, saved))
