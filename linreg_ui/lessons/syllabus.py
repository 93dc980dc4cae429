"""The path through the lessons: the basics, and then either of two tracks."""

from dataclasses import dataclass

from linreg_ui.lessons import (
    assumptions,
    cautions,
    correlation,
    fit_by_hand,
    gradient_descent,
    inference,
    least_squares,
    likelihood,
    multiple_regression,
    overfitting,
    prediction,
    r_squared,
)
from linreg_ui.lessons.step import QUESTIONS_STEP, Lesson
from linreg_ui.state import EXPLORE
from linreg_ui.state.change import Change
from linreg_ui.state.progress import SEEN, Progress
from linreg_ui.wording import numbers

COURSE_PAGE = "course"


@dataclass(frozen=True)
class Part:
    name: str  # The Course page shows this part's summary when its step has this name.
    title: str
    in_words: str  # For the middle of a sentence.
    about: str
    lessons: tuple[Lesson, ...]


PARTS = (
    Part(
        "basics",
        "The basics",
        "the basics",
        "Start here. You do not need to know any statistics.",
        (fit_by_hand.LESSON, correlation.LESSON, least_squares.LESSON, r_squared.LESSON, cautions.LESSON),
    ),
    Part(
        "statistics",
        "Statistics",
        "the Statistics track",
        "Take this track after the basics, to learn how far you can trust a line.",
        (inference.LESSON, assumptions.LESSON, prediction.LESSON, multiple_regression.LESSON),
    ),
    Part(
        "machine-learning",
        "Machine learning",
        "the Machine learning track",
        "Take this track after the basics, to learn how computers fit models.",
        (gradient_descent.LESSON, overfitting.LESSON, likelihood.LESSON),
    ),
)
LESSONS = {lesson.page: lesson for part in PARTS for lesson in part.lessons}

# By a skill's id: the lesson that teaches it.
LESSON_OF_SKILL = {skill: lesson for lesson in LESSONS.values() for skill in lesson.skills}


def go(page: str, place: str) -> Change:
    """The change that opens a page at a step."""
    return {"kind": "go", "page": page, "place": place}


def part_of(lesson: Lesson) -> Part:
    return next(part for part in PARTS if lesson in part.lessons)


def is_ticked(lesson: Lesson, step: str, progress: Progress) -> bool:
    return f"{lesson.page}/{step}" in progress.ticks


def is_seen(lesson: Lesson, step: str, progress: Progress) -> bool:
    """Whether the student has been shown the step, and has not done it."""
    return f"{SEEN}{lesson.page}/{step}" in progress.ticks and not is_ticked(lesson, step, progress)


def score(lessons: tuple[Lesson, ...], progress: Progress) -> tuple[int, int]:
    """How many multiple-choice questions were right at the first try, and how many were answered."""
    names = (name for lesson in lessons for name in lesson.questions)
    tries = [progress.first_tries[name] for name in names if name in progress.first_tries]
    return sum(tries), len(tries)


def score_words(right: int, answered: int) -> str:
    return f"You got {right} of {numbers.count(answered, 'question')} right at the first try."


def next_step(lesson: Lesson, progress: Progress) -> str:
    """The first step that is not done. A lesson that is finished starts again."""
    return next(
        (name for name in lesson.titles if not is_ticked(lesson, name, progress)), next(iter(lesson.titles))
    )


def resuming(lesson: Lesson, progress: Progress) -> Change:
    """The change that opens the lesson at the first step that is not done."""
    return go(lesson.page, next_step(lesson, progress))


def open_place(lesson: Lesson, progress: Progress) -> str:
    """Where this lesson is open. The place is saved, so that a step stays open once it is done."""
    place = progress.places.pop(lesson.page, "")
    place = lesson.removed_steps.get(place, place)
    if place not in (*lesson.titles, EXPLORE):
        place = EXPLORE if progress.opens_in_explore else next_step(lesson, progress)
    progress.places[lesson.page] = place
    return place


def last_lesson(progress: Progress) -> str:
    """The page of the lesson that was open most recently, if any was."""
    return next((page for page in reversed(progress.places) if page in LESSONS), "")


def after(lesson: Lesson, progress: Progress, from_start: bool) -> tuple[str, Change]:
    """What follows a lesson: the words for a button, and its change."""
    part = part_of(lesson)
    if lesson is part.lessons[-1]:
        return "See what you found", go(COURSE_PAGE, part.name)
    following = part.lessons[part.lessons.index(lesson) + 1]
    return f"Next lesson: {following.title}", resuming(following, Progress() if from_start else progress)


def before(lesson: Lesson) -> list[Change]:
    """The changes that lead back from a lesson's start, to the screen that a presentation shows before it."""
    part = part_of(lesson)
    if position := part.lessons.index(lesson):
        return [go(part.lessons[position - 1].page, QUESTIONS_STEP)]
    return [] if part is PARTS[0] else [go(COURSE_PAGE, PARTS[PARTS.index(part) - 1].name)]
