"""Check yourself: all of a lesson's questions at once, at the end of its Explore view."""

from typing import Any

from linreg_ui.lessons import asking
from linreg_ui.lessons.card import Card
from linreg_ui.lessons.question import Questions
from linreg_ui.state import Visit

NO_QUESTIONS = "The questions are made from the data, and they need more varied dots than these."


def cards(visit: Visit, questions: Questions) -> list[dict[str, Any]]:
    """A card for each question that suits the data, for static/steps/check-yourself.js."""
    usable = asking.usable(questions, visit.study)
    return [
        {"id": name, **_card(asking.ask(visit, name, each, visit.study)).json}
        for name, each in usable.items()
    ]


def _card(asked: asking.Asked) -> Card:
    return Card(
        "",
        asked.question.prompt,
        forward=[],
        options=asked.buttons,
        result=f"{asking.VERDICTS[asked.is_right]} {asked.chosen.feedback}" if asked.chosen else "",
        state="open" if not asked.chosen else "done" if asked.is_right else "missed",
    )
