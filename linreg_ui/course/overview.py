"""What the Course page shows: every lesson with its picture and its ticks, or the summary of one part."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

import linreg_core as lr
from linreg_ui.datasets import sources
from linreg_ui.lessons import syllabus, your_turn
from linreg_ui.lessons.card import Action, action_json
from linreg_ui.lessons.step import QUESTIONS_STEP, Lesson
from linreg_ui.lessons.syllabus import COURSE_PAGE, PARTS, Part
from linreg_ui.results import about_data
from linreg_ui.state import Study, Visit
from linreg_ui.state.progress import Progress
from linreg_ui.state.skills import SkillRecord
from linreg_ui.theme import THINGS
from linreg_ui.wording import literal, numbers
from linreg_ui.wording.runs import runs

Made = TypeVar("Made")

CONTENTS = "contents"  # The Course page's place when it shows no summary.
WELCOME = (
    "Learn to fit a straight line to data, and to judge it. Take the basics first, and then choose a track."
)
REVIEW = "You missed a problem on each of these skills. Each button gives you a new one."
TRACKS = (
    "Statistics teaches how far you can trust a line. Machine learning teaches how computers fit models. You "
    "can take either track, or both."
)
MORE_TO_DO = (
    "Each lesson's Explore view has more to try. For a report on a lesson's data, open that lesson, and "
    "choose Hand in under Tools."
)
MORE_ON_A_SITE = "Every lesson also works on other data. Choose it under Your data, and take the steps again."


def _states(lesson: Lesson, progress: Progress) -> list[str]:
    """Of each step: "done", "seen" or "open"."""

    def state(step: str) -> str:
        if syllabus.is_ticked(lesson, step, progress):
            return "done"
        return "seen" if syllabus.is_seen(lesson, step, progress) else "open"

    return list(map(state, lesson.titles))


def _part_states(part: Part, progress: Progress) -> list[str]:
    return [state for lesson in part.lessons for state in _states(lesson, progress)]


def _unfinished(part: Part, progress: Progress) -> Lesson | None:
    return next((lesson for lesson in part.lessons if set(_states(lesson, progress)) != {"done"}), None)


def _opening(label: str, lesson: Lesson, progress: Progress, look: str = "") -> Action:
    return Action(label, [syllabus.resuming(lesson, progress)], look)


def _remembered(name: str, lesson: Lesson, study: Study, make: Callable[[Study], Made]) -> Made:
    choices = study.moved_line, study.predictors, study.terms, study.level
    return study.data.remember((name, lesson.page), lambda: make(study), *choices)


def _finding(lesson: Lesson, study: Study) -> str:
    try:
        return _remembered("finding", lesson, study, lesson.finding)
    except lr.DataError as error:
        return literal(str(error))
    except MemoryError:
        return "The server has no memory free for this result just now. Try again later."


def _picture(lesson: Lesson, study: Study) -> dict[str, Any] | None:
    try:
        return _remembered("picture", lesson, study, lesson.picture).json if lesson.picture else None
    except (lr.DataError, MemoryError):
        return None


@cache  # Shared between visitors, since it is drawn from a public set.
def _own_picture(page: str) -> dict[str, Any] | None:
    lesson = syllabus.LESSONS[page]
    return _picture(lesson, Study(sources.bundled(lesson.data)))


def _other_work(lesson: Lesson, progress: Progress) -> list[str]:
    """The score for its multiple-choice questions, and the ticks of steps that it no longer has."""
    right, answered = syllabus.score((lesson,), progress)
    found = [f"Questions: {right} of {answered} at first try"] if answered else []
    if earlier := sum(syllabus.is_ticked(lesson, step, progress) for step in lesson.removed_steps):
        found.append(f"Also done: {numbers.count(earlier, 'earlier step')}")
    return found


def _lesson_json(lesson: Lesson, progress: Progress) -> dict[str, Any]:
    return {
        "open": action_json(_opening(lesson.title, lesson, progress)),
        "question": runs(lesson.question),
        "steps": _states(lesson, progress),
        "skills": len(lesson.skills),
        "earned": sum(SkillRecord(skill, progress.ticks).is_earned for skill in lesson.skills),
        "minutes": lesson.minutes,
        "notes": _other_work(lesson, progress),
    }


def _section(
    title: str, about: str, lessons: Sequence[dict[str, Any]] = (), actions: Sequence[Action] = ()
) -> dict[str, Any]:
    return {
        "title": title,
        "about": runs(about),
        "lessons": lessons,
        "actions": list(map(action_json, actions)),
    }


def _review(visit: Visit) -> list[dict[str, Any]]:
    """A section for the skills that are due, if any are."""
    due = [] if visit.presenting else your_turn.due_skills(visit)
    actions = [
        Action(
            f"Review: {syllabus.LESSON_OF_SKILL[skill].skills[skill].title}",
            your_turn.reviewing(visit, skill),
        )
        for skill in due
    ]
    return [_section("Review", REVIEW, actions=actions)] if due else []


def _with_score(words: str, lessons: tuple[Lesson, ...], progress: Progress) -> str:
    right, answered = syllabus.score(lessons, progress)
    return f"{words} {syllabus.score_words(right, answered)}" if answered else words


def contents(visit: Visit) -> dict[str, Any]:
    """The Data type of static/steps/course.js."""
    progress = visit.progress
    started = [part for part in PARTS if set(_part_states(part, progress)) != {"open"}]
    waiting = next(filter(None, (_unfinished(part, progress) for part in (*started, *PARTS))), None)
    label = "Continue: {lesson}" if progress.ticks else "Start: {lesson}"
    onward = [_opening(label.format(lesson=waiting.title), waiting, progress, "primary")] if waiting else []

    def section(part: Part) -> dict[str, Any]:
        lessons = [
            _lesson_json(each, progress) | {"picture": _own_picture(each.page)} for each in part.lessons
        ]
        found = Action(f"What you found in {part.in_words}", [syllabus.go(COURSE_PAGE, part.name)], "quiet")
        return _section(part.title, part.about, lessons, [found] if part in started else [])

    return {
        "lead": runs(_with_score(WELCOME, tuple(syllabus.LESSONS.values()), progress)),
        "actions": list(map(action_json, onward)),
        "colours": THINGS,
        "parts": [*_review(visit), *map(section, PARTS)],
    }


def _what_next(visit: Visit, part: Part) -> list[Action]:
    """A presentation gets no ticks, so it goes through the parts in order."""
    progress = visit.progress
    if visit.presenting:
        later = PARTS[PARTS.index(part) + 1 :]
        return [
            _opening(f"Go on to {track.title}", track.lessons[0], Progress(), "primary") for track in later
        ]
    actions = [
        _opening(
            f"Finish {lesson.title}" if each is part else f"Go on to {each.title}",
            lesson,
            progress,
            "primary",
        )
        for each in (part, *(track for track in PARTS[1:] if track is not part))
        if (lesson := _unfinished(each, progress))
    ]
    return actions or [Action("Try it with your own data", [syllabus.go("data", "")], "primary")]


def _how_far(visit: Visit, part: Part) -> str:
    if visit.presenting:
        return f"That is the end of {part.in_words}."
    states = _part_states(part, visit.progress)
    done, seen = states.count("done"), states.count("seen")
    words = f"You have done {done} of the {len(states)} steps in {part.in_words}."
    if done == len(states):
        words = f"You have finished {part.in_words}."
    elif seen:
        words = (
            f"{words} You have seen {numbers.count(seen, 'other step')}, which you can still try yourself."
        )
    return _with_score(words, part.lessons, visit.progress)


def _found_json(visit: Visit, lesson: Lesson) -> dict[str, Any]:
    study = visit.study_for(lesson.data)
    return _lesson_json(lesson, visit.progress) | {
        # A lesson's question names the things in its own set.
        "question": runs(lesson.question if study.source.key == lesson.data else ""),
        "picture": _picture(lesson, study),
        "finding": runs(_finding(lesson, study)),
        "data": runs(about_data.summary(study.data)),
    }


def summary(visit: Visit, part: Part) -> dict[str, Any]:
    """The Data type of static/steps/course.js."""
    onward = _what_next(visit, part)
    to_contents = Action("See all the lessons", [syllabus.go(COURSE_PAGE, CONTENTS)], "quiet")
    clicker = {
        "forward": onward[0].changes if onward else [],
        "backward": [syllabus.go(part.lessons[-1].page, QUESTIONS_STEP)],
    }
    more = TRACKS if part is PARTS[0] else MORE_ON_A_SITE if visit.site else MORE_TO_DO
    return {
        "lead": runs(_how_far(visit, part)),
        "actions": [],
        "colours": THINGS,
        "toContents": to_contents.changes,
        "clicker": clicker if visit.presenting else None,
        "parts": [
            _section("What you found", "", [_found_json(visit, lesson) for lesson in part.lessons]),
            *_review(visit),
            _section("What next?", more, actions=[*onward, to_contents]),
        ],
    }
