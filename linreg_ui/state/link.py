"""A link is part of the open study's saved form, written as an address. docs/links.md gives the format."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlencode

import linreg_core as lr
from linreg_core.columns import select_rows
from linreg_ui.datasets import Source, linked_table, sources
from linreg_ui.datasets.packing import OverLimitError, require_at_most
from linreg_ui.state import homework, saved
from linreg_ui.state.attempt import LARGEST_BATCH, MOST_DESCENT_STEPS, Attempt, starting_line
from linreg_ui.state.earlier import positions
from linreg_ui.state.earlier.work import transforms_in
from linreg_ui.state.progress import EXPLORE
from linreg_ui.state.settings import LINKED_SETTINGS
from linreg_ui.state.site import Site
from linreg_ui.state.step_work import StepWork, Trial
from linreg_ui.state.study import USUAL_LEVEL, Study
from linreg_ui.state.visit import Visit
from linreg_ui.wording import NOTATIONS, USUAL_NOTATION, numbers

VERSION = "1"
LINKED_QUERY = f"v={VERSION}&data=linked"
LONGEST_FRAGMENT = 32_000
Fields = Mapping[str, list[str]]
# A link's name for each field of a saved attempt that it holds.
LINES = {"start": "start", "line": "line", "from": "descent_start"}
VALUES = {"sigma": "sigma", "at": "x", "rate": "rate", "steps": "most_steps", "batch": "batch_size"}
EXPLORE_FIELDS = {
    *LINES,
    *VALUES,
    "raw",
    "check",
    "multiple",
    "predictor",
    "predictors",
    *(each.page for each in LINKED_SETTINGS),
}
# A link that has any of these and names no data is for the salaries. One with none follows the lessons.
WORK_FIELDS = {
    *EXPLORE_FIELDS,
    "x",
    "y",
    "tx",
    "ty",
    "log",
    "by",
    "group",
    "practice",
    "edited",
    "lasso_predictor",
}
LONGEST_STEP = 40
# A site shows a lesson's results table where the full app has Explore, and its address calls that step this.
RESULTS_STEP = "results"

FILE_MISSING = "This address was for someone's own file, and an address never holds a file."
FILE_NEEDED = f"{FILE_MISSING} To use that file, upload it under Your data."
CELLS_NEEDED = f"{FILE_MISSING} To use that data, paste its cells into an empty table under Your data."
EDITS_MISSING = "The points had been edited, and this address does not hold the edits. They are missing here."
DATA_CHANGED = "The site's data has changed since this link was made."
PART_DAMAGED = "Part of this link is damaged, so its columns or its line could not be restored."


def address_of(visit: Visit, page: str) -> tuple[str, str]:
    """The query and the fragment. Nothing of private data goes in a query, which servers log."""
    study, source = visit.study, visit.study.source
    view = view_query(visit, page)
    if page == homework.PAGE and visit.homework.doing and visit.homework.open != homework.PREVIEW:
        query, fragment = student_link(visit.homework.doing.assignment)
        return query + view, fragment
    is_packed = source.kind == "linked" and sources.original_key(source.key) not in visit.site_tables
    if source.kind == "upload" or (is_packed and not _fits_a_link(source)):
        return f"v={VERSION}&data=own{view}", ""
    work = _fields(visit, study.chosen_predictors, page)
    if (penalised := study.chosen_penalised_predictors) is not None:
        work |= {"lasso_predictor": penalised} if penalised else {"lasso_predictors": "none"}
    work |= {"edited": "1"} if study.data.edit_counts else {}
    if is_packed:
        return LINKED_QUERY + view, _encoded(work | {"table": source.packed})
    named = {"data": "empty" if source.kind == "typed" else sources.original_key(source.key)}
    if visit.follows_lessons:
        named["follow"] = "1"
    if source.recipe:
        named = {"data": "simulated"} | saved.recipe_json(source.recipe)
    return _encoded({"v": VERSION} | named | work) + view, ""


def _fits_a_link(source: Source) -> bool:
    """A homework's data can be larger than a link's."""
    return len(source.table.columns) <= linked_table.MOST_ROWS and len(source.packed) <= LONGEST_FRAGMENT


def student_link(assignment: str) -> tuple[str, str]:
    """The query and the fragment. The fragment is empty if the assignment is too large for it."""
    return f"v={VERSION}&data=assignment", f"assignment={assignment}" * (len(assignment) <= LONGEST_FRAGMENT)


def view_query(visit: Visit, page: str) -> str:
    """The fields that say how the page is shown, each after an &. They tell nothing about the data."""
    notation, place = visit.study.notation, visit.progress.places.get(page)
    fields = {
        "step": RESULTS_STEP if visit.site and place == EXPLORE else place,
        "notation": notation is not USUAL_NOTATION and notation.key,
        "level": visit.study.level != USUAL_LEVEL and numbers.plain(numbers.percent(visit.study.level)),
        "present": visit.presenting and "1",
    }
    return "".join(f"&{_encoded({name: value})}" for name, value in fields.items() if value)


def open_trial(visit: Visit, page: str) -> Trial:
    """What the student has tried in this page's open step. An answer from Show me is not theirs."""
    attempt, step = visit.study.attempts.get(visit.study.selection), visit.progress.places.get(page)
    work = attempt.steps.get(visit.saved_name(f"{page}/{step}")) if attempt else None
    return work.trial if work and not work.is_seen else Trial()


def fragment_with_data(visit: Visit, predictors: tuple[str, ...] | None, page: str = "") -> str:
    """A fragment that holds x, y and these predictors, in the rows that use them, and nothing else."""
    work = _fields(visit, predictors, page)
    for name in ("by", "group"):
        work.pop(name, None)
    source = visit.study.source
    work |= {axis: linked_table.name_in_link(source, work[axis]) for axis in ("x", "y")}
    if predictors:
        work["predictor"] = [linked_table.name_in_link(source, name) for name in predictors]
    fragment = _encoded(work | {"table": linked_table.pack(visit.study.data, predictors or ())})
    if len(fragment) > LONGEST_FRAGMENT:
        raise lr.DataError(
            f"This data is too large for a link, which can hold {LONGEST_FRAGMENT:,} characters. "
            "Download it under Your data and send the file."
        )
    return fragment


def is_complete(query: Fields) -> bool:
    """Whether the query alone gives the right points, with no fragment, file or edits."""
    return query.get("data") not in (["own"], ["linked"], ["assignment"]) and "edited" not in query


def is_presenting(query: Fields) -> bool:
    return query.get("present") == ["1"]


def place_in(query: Fields, fragment: str, is_lesson: bool) -> str:
    """The step that a link opens. Without one, a link that holds a lesson's settings opens its Explore."""
    if "step" in query:
        return EXPLORE if query["step"][0] == RESULTS_STEP else query["step"][0][:LONGEST_STEP]
    return EXPLORE if is_lesson and EXPLORE_FIELDS & {*query, *parse_qs(fragment)} else ""


def visit_from(query: Fields, fragment: str = "", site: Site | None = None) -> Visit:
    """Whatever cannot be opened is told in the visit's notice."""
    visit = Visit(site=site)
    name = query.get("data", [visit.first_data])[0]
    problem = ""
    visit.study.notation = NOTATIONS.get(query.get("notation", [""])[0], USUAL_NOTATION)
    visit.presenting = is_presenting(query)
    with suppress(ValueError, LookupError):  # Every interval says which level it has.
        visit.study.choose_level(float(query["level"][0]))
    if query.get("v", [VERSION]) != [VERSION]:
        problem = "This link was made by a newer version of Linreg Lab, or is damaged."
    elif name == "own":
        problem = CELLS_NEEDED if site else FILE_NEEDED
    elif name == "assignment":
        # The Homework page checks it. An empty one stands for a link that was too long to hold it.
        packed = parse_qs(fragment).get("assignment", [""])[0]
        packed = packed if len(packed) <= LONGEST_FRAGMENT else ""
        visit.homework.begin(packed or (site.assignment if site else ""))
    elif len(fragment) > LONGEST_FRAGMENT + 1000:  # The line and columns may have changed since it was made.
        problem = (
            f"This link is too large. It has {len(fragment):,} characters after the #, "
            f"and the limit is {LONGEST_FRAGMENT:,}."
        )
    else:
        fields = parse_qs(fragment) if name == "linked" else query
        named = site and site.table_for(name, [*fields.get("x", ()), *fields.get("y", ())])
        try:
            visit.open(named or _source(name, fields))
        except OverLimitError as error:
            problem = f"This link is too large. {error}"
        except saved.MALFORMED:
            problem = "This link is damaged or cut short, or names data that is not here."
        else:
            _restore(visit, fields)
            if _follows_lessons(query) and name in sources.CATALOGUE and not visit.site_tables:
                visit.lesson_data = name
            if named and named.key != name:
                visit.notice = f"{DATA_CHANGED} {visit.notice}".strip()
    if problem:
        visit.open_key(visit.first_data)
        visit.tell_other_data(problem)
    return visit


def _follows_lessons(query: Fields) -> bool:
    return query.get("follow") == ["1"] if "data" in query else not WORK_FIELDS & query.keys()


def _encoded(fields: Mapping[str, Any]) -> str:
    return urlencode(fields, doseq=True, safe=",:")


def _fields(visit: Visit, predictors: tuple[str, ...] | None, page: str) -> dict[str, Any]:
    """Only what differs from the defaults."""
    study = visit.study
    columns = saved.columns_json(study.selection)
    fields = {"x": columns["x"], "y": columns["y"], "predictor": predictors}
    fields["tx"], fields["ty"] = columns["transforms"]
    fields |= _term_fields(study, predictors or ())
    fields["by"], fields["group"] = columns["group"] or (None, None)
    fields["predictors"] = "none" if predictors == () else None
    if attempt := study.attempts.get(study.selection):
        mine = saved.attempt_json(study.selection, attempt)
        usual = _usual_attempt(study) | {"line": mine["start"]}
        differing = {name: value for name, value in mine.items() if value != usual[name]}
        fields |= {
            short: "{!r},{!r}".format(*differing[name]) for short, name in LINES.items() if name in differing
        }
        fields |= {short: str(differing[name]) for short, name in VALUES.items() if name in differing}
        fields["raw"] = None if mine["standardise"] else "1"
        for settings in LINKED_SETTINGS:
            chosen = vars(settings.in_explore(visit)).items() - vars(settings()).items()
            fields[settings.page] = ",".join(f"{name}:{value}" for name, value in sorted(chosen))
    if line := open_trial(visit, page).line:
        fields["practice"] = f"{page}/{visit.progress.places[page]},{line.slope!r},{line.intercept!r}"
    fields |= {"check": visit.check, "multiple": "1" if visit.checks_multiple else None}
    return {name: value for name, value in fields.items() if value}


def _term_fields(study: Study, predictors: tuple[str, ...]) -> dict[str, list[str]]:
    """Each predictor is named by its position. A group that has no row in use is not named at all."""

    def is_in_use(name: str, level: str) -> bool:
        rows = select_rows(study.edits.current, study.selection, predictors)
        return bool(rows.columns.equal_to(name, level).any())

    used, position = study.terms.among(predictors), {name: str(at) for at, name in enumerate(predictors)}
    return {
        "product": [",".join(position[name] for name in factors) for factors in used.products],
        "baseline": [f"{position[name]}:{level}" for name, level in used.baselines if is_in_use(name, level)],
    }


def _terms_in(fields: Fields) -> saved.Json:
    names = fields.get("predictor", [])
    baselines = (each.split(":", 1) for each in fields.get("baseline", []))
    return {
        "products": [[names[int(at)] for at in each.split(",")] for each in fields.get("product", [])],
        "baselines": {names[int(at)]: level for at, level in baselines},
    }


def _steps_in(fields: Mapping[str, str], visit: Visit) -> saved.Json:
    """Explore's settings and a step's practice line, as the saved form's steps."""
    trials: dict[str, saved.Json] = {
        f"{settings.page}/{EXPLORE}": dict(each.split(":") for each in fields[settings.page].split(","))
        for settings in LINKED_SETTINGS
        if settings.page in fields
    }
    if "practice" in fields:
        step, slope, intercept = fields["practice"].split(",")
        trials[step] = trials.get(step, {}) | {"line": {"slope": slope, "intercept": intercept}}
    return {
        visit.saved_name(step): saved.step_work_json(StepWork()) | {"trial": trial}
        for step, trial in trials.items()
    }


def _usual_attempt(study: Study) -> saved.Json:
    return saved.attempt_json(study.selection, Attempt.starting_at(starting_line(study.data)))


def _source(name: str, fields: Fields) -> Source:
    if name == "linked":
        return linked_table.unpack(fields["table"][0], linked_table.MOST_ROWS)
    if name == "simulated":
        return sources.simulated(saved.recipe_from({name: values[0] for name, values in fields.items()}))
    return sources.empty_plot() if name == "empty" else sources.bundled(name)


def _restore(visit: Visit, fields: Fields) -> None:
    """The columns go first, since the usual starting line depends on them."""
    study, one = visit.study, {name: values[0] for name, values in fields.items()}
    wanted = saved.study_json(study.saved())
    columns = wanted["columns"]
    columns |= {name: one[name] for name in ("x", "y") if name in one}
    logarithms = transforms_in(one.get("log", ""))
    columns["transforms"] = [one.get(f"t{axis}", log) for axis, log in zip("xy", logarithms, strict=True)]
    wanted["predictors"] = fields.get("predictor", [] if "predictors" in one else None)
    wanted["penalised_predictors"] = fields.get("lasso_predictor", [] if "lasso_predictors" in one else None)
    visit.check, visit.checks_multiple = positions.check_id(one.get("check")), "multiple" in one
    try:
        wanted |= _terms_in(fields)
        if "group" in one:
            columns["group"] = by, value = one.get("by") or columns["group"][0], one["group"]
            if by not in study.source.table.text_columns or value not in study.groups(by):
                raise ValueError("no such group")
        if not study.restore(saved.study_from(wanted)):
            raise ValueError("no such column")
        require_at_most(int(one.get("steps", 0)), MOST_DESCENT_STEPS, "steps of gradient descent")
        require_at_most(int(one.get("batch", 0)), LARGEST_BATCH, "rows in a mini-batch")
        attempt = _usual_attempt(study) | {"standardise": "raw" not in one, "steps": _steps_in(one, visit)}
        attempt |= {name: one[short].split(",") for short, name in LINES.items() if short in one}
        attempt |= {name: one[short] for short, name in VALUES.items() if short in one}
        attempt["line"] = attempt["record"] = attempt["line" if "line" in one else "start"]
        if not study.restore(saved.study_from(wanted | {"attempts": [attempt]})):
            raise ValueError("too far from the points")
    except OverLimitError as error:
        visit.notice = f"This link's line and settings could not be restored. {error}"
    except saved.MALFORMED:
        visit.notice = PART_DAMAGED
    else:
        visit.notice = EDITS_MISSING if "edited" in one else ""
