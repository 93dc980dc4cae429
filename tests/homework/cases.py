"""Assignments, and hand-ins that are made as the page makes them."""

from datetime import UTC, datetime, timedelta

from linreg_ui.datasets import sources
from linreg_ui.homework import class_results, hand_in, marking, planning
from linreg_ui.homework.assignment import Assignment
from linreg_ui.homework.collecting import File
from linreg_ui.state import Study
from linreg_ui.state.homework import Entered, Homework, Plan, StudentWork

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


def assignment_on(study="salary", **changed):
    """The ready assignment with these changes."""
    return edited(Assignment(Plan("test"), None, ""), study, **changed)


def edited(assignment, study="salary", questions=None, prompts=None, **changed):
    """A later version, made as the page makes it."""
    homework = Homework(assignment.plan)
    planning.revise(homework, **changed)
    if questions is not None:
        planning.ask(homework, planning.EVERY_QUESTION, questions)
    if prompts is not None:
        planning.write_questions(homework, prompts)
    return Assignment.on(homework.plan, Study(sources.bundled(study)) if isinstance(study, str) else study)


def work_on(assignment, name="Student A", student_id="1", answers=(), own_data=None, minutes_later=0):
    """The answers go by their questions' positions."""
    at = int(1000 * (NOON + timedelta(minutes=minutes_later)).timestamp())
    given = {
        assignment.plan.questions[position].id: Entered(
            (texts,) if isinstance(texts, str) else tuple(texts), at
        )
        for position, texts in dict(answers).items()
    }
    return StudentWork(assignment.packed, "", name, student_id, True, own_data, given)


def handed_in(assignment, *more, minutes_later=0, **work):
    done = work_on(assignment, *more, minutes_later=minutes_later, **work)
    return hand_in.write(done, NOON + timedelta(minutes=minutes_later))


def results_of(files, wanted=""):
    found = marking.Marker().mark_all(
        File(name, len(content), lambda content=content: content) for name, content in files.items()
    )
    return class_results.of_class(found, wanted)


def problems_of(results):
    return {problem.file: problem.words for problem in results.problems}
