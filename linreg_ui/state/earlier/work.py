"""Brings saved work of an earlier format up to the current one, a format at a time."""

from collections.abc import Mapping
from typing import Any

from linreg_ui.state.earlier import positions
from linreg_ui.state.earlier.homework import homework_from_format_4

Json = dict[str, Any]


def upgraded(saved: Json) -> Json:
    upgrades = _from_format_1, _from_format_2, _from_format_3, _from_format_4, _from_format_5, _from_format_6
    for version, upgrade in enumerate(upgrades, 1):
        if saved["version"] == version:
            saved = upgrade(saved) | {"version": version + 1}
    return saved


def upgraded_change(change: Mapping[str, Any]) -> Mapping[str, Any]:
    """A change to a study in today's form. Any release may have left it in the browser or in saved work."""
    if change["kind"] == "undo-restore":
        return {**change, "kind": "undo"}
    if change["kind"] == "board" and not change.get("original", True):
        return {name: value for name, value in change.items() if name != "original"} | {"history": "undo"}
    if change["kind"] == "step" and change.get("done"):
        return {**change, "show": True}
    if change["kind"] == "step" and "prediction" in change:
        return {**change, "prediction": positions.prediction_id(str(change["step"]), change["prediction"])}
    return change


def _from_format_1(saved: Json) -> Json:
    """reading/earlier/ does the rest when each file is next opened, since it needs the file."""
    studies = [study | {"labels": {}} for study in saved["studies"]]
    uploads = [upload | {"earlier_options": [], "from_format_1": True} for upload in saved["uploads"]]
    return saved | {"studies": studies, "uploads": uploads, "refused_upload": None}


def _from_format_2(saved: Json) -> Json:
    studies = [
        study | {"attempts": [attempt | {"steps": {}} for attempt in study["attempts"]]}
        for study in saved["studies"]
    ]
    progress = {"places": {}, "opens_in_explore": False, "ticks": [], "marks": {}}
    return saved | {"studies": studies, "notation": "default", "progress": progress}


def _from_format_3(saved: Json) -> Json:
    """Adds what format 3 lacked. The columns stay as they are, for `transforms_of`."""
    descent = {"most_steps": 1000, "batch_size": None}
    studies = [
        study | {"products": [], "baselines": {}, "attempts": [each | descent for each in study["attempts"]]}
        for study in saved["studies"]
    ]
    homework: Json = {"plan": None, "work": {}, "open": "", "drops": [], "marks": {}}
    return saved | {"studies": studies, "level": 95, "homework": homework}


def _from_format_4(saved: Json) -> Json:
    game: Json = {"seed": saved["guess_r"]["seed"] + 1, "guess": None, "answered": False, "rounds": []}
    return saved | {
        "studies": list(map(_study_from_format_4, saved["studies"])),
        "uploads": [
            each | {"earlier_format": 1 if each["from_format_1"] else 4} for each in saved["uploads"]
        ],
        "presented_guess_r": game,
        "homework": homework_from_format_4(saved["homework"], saved["progress"]["ticks"]),
    }


def _study_from_format_4(study: Json) -> Json:
    """Starts the history with format 4's one Undo, which took back Restore the original data."""
    undo = []
    if taken_back := study["edits_taken_back"]:
        rows = {int(row) for edits in (taken_back, study["edits"]) for part in edits.values() for row in part}
        undo = [taken_back | {"rows": sorted(rows), "labels": {}}]
    return study | {"undo": undo, "redo": [], "penalised_predictors": None}


def _from_format_5(saved: Json) -> Json:
    """Answers, the open question and a new case's groups need the data, so they are read when next shown."""
    studies = [
        study | {"attempts": list(map(_attempt_from_format_5, study["attempts"]))}
        for study in saved["studies"]
    ]
    assumptions = saved["assumptions"] | {"check": positions.check_id(saved["assumptions"]["check"])}
    progress = saved["progress"] | {"places": list(saved["progress"]["places"].items())}
    return saved | {"studies": studies, "assumptions": assumptions, "progress": progress}


def _attempt_from_format_5(attempt: Json) -> Json:
    steps = {
        step: work | {"prediction": positions.prediction_id(step, work["prediction"])}
        for step, work in attempt["steps"].items()
    }
    return attempt | {"steps": steps}


def _from_format_6(saved: Json) -> Json:
    """Ticks stay, however they came about. Every lesson stays on the open data."""

    def step_work(step: str, old: Json) -> Json:
        """All tasks but the first have changed, so the work that did one is judged again, as a try."""
        is_a_try = old["done"] and step != "fit_by_hand/line"
        tried = {"done": False, "tried": "checked"} if is_a_try else {"tried": ""}
        return old | {"seen": False, "read": 0} | tried

    def attempt(old: Json) -> Json:
        return old | {"steps": {step: step_work(step, work) for step, work in old["steps"].items()}}

    studies = [study | {"attempts": list(map(attempt, study["attempts"]))} for study in saved["studies"]]
    added = {"turns": {}, "seed": saved["guess_r"]["seed"], "follows_lessons": False}
    return saved | {"studies": studies} | added


def transforms_of(columns: Mapping[str, Any]) -> list[str]:
    """The transforms of x and y in columns of any format, whether saved or in a change."""
    return list(columns.get("transforms") or transforms_in(columns["log"]))


def transforms_in(log: str) -> list[str]:
    """The transforms of x and y. Up to format 3, and in a link, `log` lists the axes with a logarithm."""
    return ["log10" * (axis in log) for axis in "xy"]
