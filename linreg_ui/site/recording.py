"""Makes a platform's record from a tab's work, and joins such a record to the work."""

from dataclasses import replace

import linreg_core as lr
from linreg_ui.course import pages, visit_changes
from linreg_ui.course.tab import Tab
from linreg_ui.datasets import sources
from linreg_ui.homework import answers, own_study
from linreg_ui.homework import assignment as assignments
from linreg_ui.lessons import LESSONS, syllabus
from linreg_ui.site.record import LessonWork, Record
from linreg_ui.state import Answer, StepWork, Study, Visit
from linreg_ui.state.homework import OVERVIEW, Entered, Entries, StudentWork, latest
from linreg_ui.state.step_work import PRESENTED


def record_of(tab: Tab, work: StudentWork | None, earlier: Record) -> Record:
    """All that is worth keeping. `work` is the student's on the package's assignment, if it has one."""
    progress = tab.visit.progress
    place = progress.places.get(tab.page, "")
    if tab.page == pages.HOMEWORK:
        place = {number: question for question, number in _numbers(work).items()}.get(place, OVERVIEW)
    # While the student is choosing other data, the platform keeps what they had.
    chosen = work if work and work.own_data else earlier
    return replace(
        earlier,
        place=(tab.page, place),
        ticks=frozenset(progress.every_tick),
        first_tries=dict(progress.first_tries),
        lessons=_lesson_work(tab.visit) if is_on_every_device(tab.visit) else earlier.lessons,
        answers=_answers_by_data(work) if work else {},
        own_data=chosen.own_data,
        own_data_at=chosen.own_data_at,
    )


def is_on_every_device(visit: Visit) -> bool:
    """Whether the open data is the package's or homework's, with its points as they came."""
    key = visit.study.source.key
    return (_is_in_package(visit, key) or sources.COPY_SEPARATOR in key) and not visit.study.data.edit_counts


def _is_in_package(visit: Visit, key: str) -> bool:
    return key in sources.CATALOGUE or bool(visit.site and key in visit.site.tables)


def data_identity(work: StudentWork | None) -> str:
    data = answers.data_of(work) if work else None
    return data.identity if data else ""


def _numbers(work: StudentWork | None) -> dict[str, str]:
    """Each homework question's place on the page, by its id."""
    questions = assignments.from_packed(work.assignment).plan.questions if work else ()
    return {question.id: str(number) for number, question in enumerate(questions, 1)}


def _lesson_work(visit: Visit) -> LessonWork:
    whole = _work_on(visit.study_for(sources.DEFAULT))
    if not visit.follows_lessons:
        return whole
    sets = {lesson.data for lesson in LESSONS.values()} & {*visit.closed, visit.lesson_data}
    parts = [_of_lessons_on(key, _work_on(visit.study_for(key))) for key in sets]
    return replace(
        whole,
        answers={name: each for part in parts for name, each in part.answers.items()},
        predictions={name: each for part in parts for name, each in part.predictions.items()},
        follows_lessons=True,
    )


def _of_lessons_on(key: str, work: LessonWork) -> LessonWork:
    """Only the answers and predictions of the lessons that open on this set."""
    lessons = [lesson for lesson in LESSONS.values() if lesson.data == key]
    steps = {f"{lesson.page}/{step}" for lesson in lessons for step in lesson.steps}
    questions = {name for lesson in lessons for name in lesson.questions}
    return replace(
        work,
        answers={name: each for name, each in work.answers.items() if name in questions},
        predictions={name: each for name, each in work.predictions.items() if name in steps},
    )


def _work_on(study: Study) -> LessonWork:
    attempt = study.attempt
    return LessonWork(
        study.source.key,
        study.selection,
        study.moved_line,
        {
            question: answer
            for question, answer in attempt.answers.items()
            if isinstance(answer, Answer) and not question.startswith(PRESENTED)
        },
        {
            step: work.prediction
            for step, work in attempt.steps.items()
            if work.prediction and not step.startswith(PRESENTED)
        },
    )


def _answers_by_data(work: StudentWork) -> dict[str, Entries]:
    kinds = {each.id: each.kind for each in assignments.from_packed(work.assignment).plan.questions}
    grouped: dict[str, Entries] = {}
    for data, entries in (work.set_aside | {data_identity(work): work.answers}).items():
        for question, (texts, at) in entries.items():
            kind = kinds.get(question)
            # An option is kept by its key, without its words.
            kept = ("", texts[1]) if kind == "choice" and len(texts) == 2 else texts
            grouped.setdefault("" if kind == "written" else data, {})[question] = Entered(kept, at)
    return grouped


def join_homework(work: StudentWork, record: Record) -> None:
    """Takes the later choice of data, and each question's later answer. Other data's answers are kept."""
    has_chosen = work.own_data or work.set_aside or work.own_data_at
    if record.own_data and (record.own_data_at > work.own_data_at or not has_chosen):
        answers.choose_own_data(work, record.own_data)
        work.own_data_at = record.own_data_at
    in_use = data_identity(work)
    for data, entries in record.answers.items():
        if data in (in_use, ""):
            work.answers = latest(work.answers, entries)
        else:
            work.set_aside[data] = latest(work.set_aside.get(data, {}), entries)
    work.ticks |= record.ticks


def join(tab: Tab, work: StudentWork | None, record: Record, is_newer: bool) -> None:
    """Adds the record to the tab's work. If it `is_newer`, it also decides what has no time of its own."""
    visit = tab.visit
    visit.progress.add(record.ticks, record.first_tries, ())
    if work:
        own_data = work.own_data
        join_homework(work, record)
        visit.homework.recalls += 1
        if work.own_data != own_data:
            own_study.use_data(visit, visit.homework.open)
    if is_newer and record.lessons:
        _join_lessons(visit, record.lessons)
    if is_newer and record.place:
        page, place = record.place
        if page == pages.HOMEWORK:
            place = _numbers(work).get(place, OVERVIEW)
        visit_changes.go(tab, syllabus.go(page, place))
    elif tab.page == pages.HOME and not work:
        tab.next_page = tab.next_page or syllabus.last_lesson(visit.progress)


def _join_lessons(visit: Visit, theirs: LessonWork) -> None:
    visit.lesson_data = ""
    if not theirs.follows_lessons:
        _join_on_one_set(visit, theirs)
        return
    for key in sorted({lesson.data for lesson in LESSONS.values()} - {theirs.source}):
        part = _of_lessons_on(key, theirs)
        if part.answers or part.predictions:
            _join_on_one_set(
                visit, replace(part, source=key, columns=sources.bundled(key).selection, line=None)
            )
    _join_on_one_set(visit, _of_lessons_on(theirs.source, theirs))
    visit.lesson_data = theirs.source


def _join_on_one_set(visit: Visit, theirs: LessonWork) -> None:
    if _is_in_package(visit, theirs.source):
        visit.open_key(theirs.source)
    study = visit.study
    is_same_data = sources.original_key(study.source.key) == sources.original_key(theirs.source)
    if not (is_same_data and study.fits(theirs.columns)):
        return
    study.select(**vars(theirs.columns))
    attempt, line = study.attempt, theirs.line
    if line and lr.if_defined(lambda: lr.require_scorable(line, study.data.largest_x)):
        attempt.line, attempt.record = line, min(line, attempt.record, key=study.data.sse)
    attempt.answers |= theirs.answers
    for step, prediction in theirs.predictions.items():
        attempt.steps[step] = replace(attempt.steps.get(step, StepWork()), prediction=prediction)
