"""Assignments, and hand-ins that are made as the page makes them."""

from datetime import UTC, datetime, timedelta

from linreg_ui.datasets import sources
from linreg_ui.homework import hand_in, marking
from linreg_ui.homework.assignment import Assignment
from linreg_ui.homework.collecting import File
from linreg_ui.state import Study
from linreg_ui.state.homework import Plan, StudentWork
from linreg_ui.state.progress import Progress

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


def assignment_on(study="salary", **plan):
    return Assignment.on(Plan(**plan), Study(sources.bundled(study)) if isinstance(study, str) else study)


def work_on(assignment, name="Student A", student_id="1", answers=(), own_data=None):
    given = {
        position: [texts] if isinstance(texts, str) else texts for position, texts in dict(answers).items()
    }
    return StudentWork(assignment.packed, "", name, student_id, True, own_data, given)


def handed_in(assignment, *more, minutes_later=0, **work):
    return hand_in.write(
        work_on(assignment, *more, **work), Progress(), NOON + timedelta(minutes=minutes_later)
    )


def results_of(files, wanted=""):
    found = marking.Marker().mark_all(
        File(name, len(content), lambda content=content: content) for name, content in files.items()
    )
    return marking.of_class(found, wanted)


def problems_of(results):
    return {problem.file: problem.words for problem in results.problems}
