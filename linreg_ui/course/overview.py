"""What the Course page shows: every lesson with its ticks, or the summary of one part."""

from typing import Any

import linreg_core as lr
from linreg_ui.lessons import syllabus
from linreg_ui.lessons.card import Action, action_json
from linreg_ui.lessons.step import QUESTIONS_STEP, Lesson
from linreg_ui.lessons.syllabus import COURSE_PAGE, PARTS, Part
from linreg_ui.results import about_data
from linreg_ui.state import Study, Visit
from linreg_ui.state.progress import Progress
from linreg_ui.wording import literal, numbers
from linreg_ui.wording.runs import runs

CONTENTS = "contents"  # The Course page's place when it shows no summary.
TRACKS = (
    "Statistics teaches how far you can trust a line. Machine learning teaches how computers fit models. You "
    "can take either track, or both."
)
MORE_TO_DO = "To save a report of your results, press Hand in. Each lesson's Explore view has more to try."
MORE_ON_A_SITE = "Every lesson also works on other data. Choose it under Your data, and take the steps again."


def _ticks(lesson: Lesson, progress: Progress) -> list[bool]:
    return [syllabus.is_ticked(lesson, name, progress) for name in lesson.titles]


def _unfinished(part: Part, progress: Progress) -> Lesson | None:
    return next((lesson for lesson in part.lessons if not all(_ticks(lesson, progress))), None)


def _opening(label: str, lesson: Lesson, progress: Progress, look: str = "") -> Action:
    return Action(label, [syllabus.resuming(lesson, progress)], look)


def _lesson_json(lesson: Lesson, progress: Progress, words: str) -> dict[str, Any]:
    right, answered = syllabus.score((lesson,), progress)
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
    right, answered = syllabus.score(tuple(syllabus.LESSONS.values()), progress)
    return {
        "lead": runs(
            "Learn to fit a straight line to data, and to judge it. Take the basics first, and then choose a "
            f"track. {syllabus.score_words(right, answered) * bool(answered)}"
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
                            f"What you found in {part.in_words}",
                            [syllabus.go(COURSE_PAGE, part.name)],
                            "quiet",
                        )
                    )
                ]
                * (part in started),
            }
            for part in PARTS
        ],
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
    right, answered = syllabus.score(part.lessons, visit.progress)
    left = sum(_ticks(lesson, visit.progress).count(False) for lesson in part.lessons)
    state = (
        f"You have reached the end of {part.in_words}, with {numbers.count(left, 'step')} still to do."
        if left
        else f"You have finished {part.in_words}. Well done."
    )
    return f"{state} {syllabus.score_words(right, answered) * bool(answered)}"


def _finding(lesson: Lesson, study: Study) -> str:
    try:
        return study.data.remember(
            ("finding", lesson.page),
            lambda: lesson.finding(study),
            study.moved_line,
            study.predictors,
            study.terms,
            study.level,
        )
    except lr.DataError as error:
        return literal(str(error))
    except MemoryError:
        return "The server has no memory free for this result just now. Try again later."


def summary(visit: Visit, part: Part) -> dict[str, Any]:
    """The Data type of static/steps/course.js."""
    study, onward = visit.study, _what_next(visit, part)
    to_contents = Action("See all the lessons", [syllabus.go(COURSE_PAGE, CONTENTS)], "quiet")
    lessons = [_lesson_json(lesson, visit.progress, _finding(lesson, study)) for lesson in part.lessons]
    last = part.lessons[-1]
    clicker = {
        "forward": onward[0].changes if onward else [],
        "backward": [syllabus.go(last.page, QUESTIONS_STEP)],
    }
    return {
        "lead": runs(_how_far(visit, part)),
        "actions": [],
        "toContents": to_contents.changes,
        "clicker": clicker if visit.presenting else None,
        "parts": [
            {
                "title": "What you found",
                "about": runs(about_data.summary(study.data)),
                "lessons": lessons,
                "actions": [],
            },
            {
                "title": "What next?",
                "about": runs(TRACKS if part is PARTS[0] else MORE_ON_A_SITE if visit.site else MORE_TO_DO),
                "lessons": [],
                "actions": list(map(action_json, (*onward, to_contents))),
            },
        ],
    }
