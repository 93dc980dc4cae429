"""One homework question as a step: its card and its board. Neither says whether an answer is right."""

from collections.abc import Mapping
from typing import Any

from linreg_ui.boards import Board, board_json
from linreg_ui.homework.items import LONGEST_ANSWER, unanswered
from linreg_ui.lessons import syllabus
from linreg_ui.lessons.card import Action, Box, Card, place_json
from linreg_ui.problems.item import LONGEST_NUMBER, Item, line_in
from linreg_ui.state import EXPLORE, Study, Trial
from linreg_ui.state.change import Change
from linreg_ui.state.change import homework_change as change
from linreg_ui.state.homework import OVERVIEW, PAGE, PREVIEW, Homework, StudentWork
from linreg_ui.wording import literal
from linreg_ui.wording.runs import plain

NOTES = {
    "line": "Your line is saved each time that you let go of it.",
    "number": "Give at least three significant digits, with no unit. Round only at the end.",
    "written": "Write a few sentences. They are saved as you type.",
}


def to_lesson(key: str, page: str, place: str = EXPLORE) -> list[Change]:
    """A preview leaves the instructor's own data open, since the assignment follows that."""
    return [*[change("use-data", work=key)] * (key != PREVIEW), syllabus.go(page, place)]


def step(homework: Homework, study: Study, items: Mapping[str, Item], position: int) -> dict[str, Any]:
    """The Data type of static/steps/step.js."""
    key, (question, item) = homework.open, list(items.items())[position]
    texts = homework.work[key].texts(question)
    answer = change("answer", work=key, question=question, recalls=homework.recalls)
    is_last = position == len(items) - 1
    onward = syllabus.go(PAGE, OVERVIEW if is_last else str(position + 2))
    is_long, mark = item.kind == "written", item.mark(texts)
    card = Card(
        f"Question {position + 1} of {len(items)}",
        item.prompt,
        forward=[onward],
        options=[
            Action(
                option,
                [{**answer, "text": option, "option": saved_as}],
                "chosen" * (plain(option) == mark.answer),
            )
            for option, saved_as in item.options.items()
        ],
        boxes=[
            Box(
                label,
                "".join(texts[box : box + 1]),
                {**answer, "box": box},
                LONGEST_ANSWER if is_long else LONGEST_NUMBER,
                is_long,
            )
            for box, label in enumerate(item.boxes)
        ],
        hint=literal(mark.problem),
        note=NOTES.get(item.kind, ""),
        actions=[
            Action("Finish" if is_last else "Next question", [onward], "primary"),
            *[Action("Work it out in the app", to_lesson(key, item.lesson), "quiet")] * bool(item.lesson),
        ],
    )
    asked = {"asked": item.point and dict(zip("xy", map(float, item.point), strict=True))}
    board = Board("line", study.data, ("points",), asked)
    if item.kind == "line":
        line = line_in(texts, study.data) or study.attempt.start
        board = Board("line", study.data, ("my-line", "equation", "sliders"), line=line)
    shown = board_json(board, study, f"{PAGE}/{key}/{question}", Trial(), ()) | {"sendsAs": answer}
    return {"card": card.json, "board": shown, "backward": [], "isPresenting": False}


def bar(work: StudentWork, items: Mapping[str, Item], place: str) -> dict[str, Any]:
    """The data of static/steps/bar.js."""
    left = unanswered(items, work)
    titles = {str(number): item.title for number, item in enumerate(items.values(), 1)} | {
        OVERVIEW: "Overview"
    }
    places = [
        place_json(
            title,
            None if name == OVERVIEW else number,
            syllabus.go(PAGE, name),
            is_ticked=name != OVERVIEW and number not in left,
            is_open=name == place,
        )
        for number, (name, title) in enumerate(titles.items(), 1)
    ]
    return {"places": places, "isHomework": True}
