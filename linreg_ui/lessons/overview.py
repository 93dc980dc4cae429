"""What the Course page shows: every lesson with its ticks, or the summary of one part."""

from typing import Any

from linreg_ui.lessons import course, findings, quiz
from linreg_ui.lessons.card import Action, action_json
from linreg_ui.lessons.course import COURSE_PAGE, PARTS, Part
from linreg_ui.lessons.step import Lesson
from linreg_ui.results import about_data
from linreg_ui.state import Visit
from linreg_ui.state.progress import Progress
from linreg_ui.wording import numbers
from linreg_ui.wording.runs import runs

CONTENTS = "contents"  # The Course page's place when it shows no summary.


def _ticks(lesson: Lesson, progress: Progress) -> list[bool]:
    return [course.is_ticked(lesson, name, progress) for name in lesson.titles]


def _unfinished(part: Part, progress: Progress) -> Lesson | None:
    return next((lesson for lesson in part.lessons if not all(_ticks(lesson, progress))), None)


def _opening(label: str, lesson: Lesson, progress: Progress, look: str = "") -> Action:
    return Action(label, [course.go(lesson.page, course.next_step(lesson, progress))], look)


def _lesson_json(lesson: Lesson, progress: Progress, words: str) -> dict[str, Any]:
    right, answered = quiz.score((lesson,), progress)
    return {
        "open": action_json(_opening(lesson.title, lesson, progress)),
        "words": runs(words),
        "ticks": _ticks(lesson, progress),
        "details": f"{right} of {answered} at first try" if answered else f"About {lesson.minutes} minutes",
    }


def contents(visit: Visit) -> dict[str, Any]:
    """The Data type of static/steps/course.js."""
    progress = visit.progress
    started = [part for part in PARTS if any(any(_ticks(lesson, progress)) for lesson in part.lessons)]
    waiting = next(filter(None, (_unfinished(part, progress) for part in (*started, *PARTS))), None)
    verb = "Continue" if progress.ticks else "Start"
    right, answered = quiz.score(tuple(course.LESSONS.values()), progress)
    return {
        "lead": runs(
            "Learn to fit a straight line to data, and to judge it. Take the basics first, and then choose a "
            f"track. {quiz.score_words(right, answered) * bool(answered)}"
        ),
        "actions": [action_json(_opening(f"{verb}: {waiting.title}", waiting, progress, "primary"))]
        if waiting
        else [],
        "parts": [
            {
                "title": part.title,
                "about": runs(part.about),
                "lessons": [_lesson_json(lesson, progress, lesson.question) for lesson in part.lessons],
                "actions": [
                    action_json(
                        Action(
                            f"What you found in {part.in_words}", [course.go(COURSE_PAGE, part.name)], "quiet"
                        )
                    )
                ]
                * (part in started),
            }
            for part in PARTS
        ],
    }


def summary(visit: Visit, part: Part) -> dict[str, Any]:
    progress, study = visit.progress, visit.study
    right, answered = quiz.score(part.lessons, progress)
    left = sum(_ticks(lesson, progress).count(False) for lesson in part.lessons)
    state = (
        f"You have reached the end of {part.in_words}, with {numbers.count(left, 'step')} still to do."
        if left
        else f"You have finished {part.in_words}. Well done."
    )
    tracks = [
        (track, lesson)
        for track in PARTS[1:]
        if track is not part and (lesson := _unfinished(track, progress))
    ]
    actions = [_opening(f"Go on to {track.title}", lesson, progress, "primary") for track, lesson in tracks]
    if unfinished := _unfinished(part, progress):
        actions.insert(0, _opening(f"Finish {unfinished.title}", unfinished, progress, "primary"))
    if not actions:
        actions.append(Action("Try it with your own data", [course.go("data", "")], "primary"))
    actions.append(Action("See all the lessons", [course.go(COURSE_PAGE, CONTENTS)], "quiet"))
    return {
        "lead": runs(f"{state} {quiz.score_words(right, answered) * bool(answered)}"),
        "actions": [],
        "parts": [
            {
                "title": "What you found",
                "about": runs(about_data.summary(study.data)),
                "lessons": [
                    _lesson_json(lesson, progress, findings.of(lesson.page, study)) for lesson in part.lessons
                ],
                "actions": [],
            },
            {
                "title": "What next?",
                "about": runs(
                    "Statistics teaches how far you can trust a line. Machine learning teaches how computers "
                    "fit models. You can take either track, or both."
                    if len(tracks) > 1
                    else "To save a report of your results, press Hand in. Each lesson's Explore view has "
                    "more to try."
                ),
                "lessons": [],
                "actions": list(map(action_json, actions)),
            },
        ],
    }
