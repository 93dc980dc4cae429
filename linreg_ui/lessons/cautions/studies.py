"""The skill of telling association from cause, with the invented studies that it asks about."""

from dataclasses import dataclass

import linreg_core as lr
from linreg_ui.lessons.cautions.ranges import wide_board
from linreg_ui.problems import situations
from linreg_ui.problems.contexts import Context, Trend
from linreg_ui.problems.item import Blank, Choice, built
from linreg_ui.problems.problem import Draw, Problem
from linreg_ui.results.plots import padded
from linreg_ui.wording import Variable


@dataclass(frozen=True)
class Story:
    """Its x could be chosen or assigned."""

    context: Context
    chooser: str  # Who chooses x, when chance does not.
    lurking: str
    unrelated: str


def _story(trend: Trend, words: str, x: tuple[float, float], y: tuple[float, float]) -> Story:
    case, x_name, x_unit, y_name, y_unit, chooser, lurking, unrelated = words.split("; ")
    context = Context(trend, case, Variable(x_name, x_unit), x, Variable(y_name, y_unit), y)
    return Story(context, chooser, lurking, unrelated)


STORIES = (
    _story(
        "rising",
        "pupil; tutoring time; hours; test score; points; Each family; family income; the day of birth",
        (0, 20),
        (40, 95),
    ),
    _story(
        "rising",
        "field; fertiliser; kg; harvest; tonnes; Each farmer; the farm's wealth; the field's name",
        (20, 200),
        (12, 60),
    ),
    _story(
        "falling",
        "office worker; coffee; ml a day; sleep; minutes; Each worker; work stress; eye colour",
        (0, 900),
        (320, 520),
    ),
    _story(
        "falling",
        "adult; walking time; minutes a day; pulse; beats a minute; Each adult; general health; a lucky "
        "number",
        (5, 90),
        (55, 92),
    ),
    _story(
        "rising",
        "shop; advertising; dollars; sales; items; Each manager; shop size; the manager's birthday",
        (100, 900),
        (200, 1500),
    ),
    _story(
        "falling",
        "student; gaming time; hours a week; exam mark; points; Each student; motivation; the last digit of "
        "their ID",
        (0, 25),
        (45, 92),
    ),
    _story(
        "rising",
        "child; reading time; minutes a day; spelling score; points; Each child; the child's age; eye colour",
        (5, 60),
        (30, 95),
    ),
    _story(
        "rising",
        "tomato plant; water; ml a day; crop; g; Each gardener; sunshine; the label's colour",
        (200, 900),
        (800, 3500),
    ),
)
# How x was decided, and whether that was by chance. Picking the cases at random does not assign x.
DESIGNS = (
    ("{chooser} chose the {x}, and researchers recorded it.", False),
    ("Researchers picked at random which ones to study, and recorded the {x}.", False),
    ("Researchers used a lottery to set the {x} for each one.", True),
    ("Volunteers joined, and a computer set the {x} for each one at random.", True),
)


def association_or_cause(draw: Draw) -> Problem:
    story, (design, is_randomised) = draw.pick(STORIES), draw.pick(DESIGNS)
    of = story.context
    r = situations.SIGNS[of.trend] * draw.between(0.65, 0.85)
    made = situations.in_context(draw, of, *lr.cloud_with_correlation(r, draw.seed(), 30))
    by_chance, not_by_chance = "Here chance decided each x", "Here chance did not decide each x"
    kind = [
        Choice("observed", "an observational study", by_chance if is_randomised else ""),
        Choice("randomised", "a randomised experiment", "" if is_randomised else not_by_chance),
    ]
    shows = [
        Choice(
            "association", "association alone", "Randomising gives evidence of cause" if is_randomised else ""
        ),
        Choice(
            "cause", "cause and effect", "" if is_randomised else "Something else may lie behind this trend"
        ),
    ]
    lurking = [
        Choice("lurking", story.lurking),
        Choice("unrelated", story.unrelated, "A lurking variable is linked to x and y"),
        Choice("y", of.y.name, "That is y, which is on the plot"),
    ]
    working = (
        f"Chance decided the {of.x}, so only luck could link it to {story.lurking}. The clear [trend](best) "
        "is evidence of cause."
        if is_randomised
        else f"Chance did not decide the {of.x}. So {story.lurking} could be linked to both x and y, and "
        "make the [trend](best)."
    )
    return Problem(
        built(
            f"{made.opening} {design.format(chooser=story.chooser, x=of.x)} What does the [trend](best) "
            "show?",
            "This is ",
            Blank("kind", "which kind", kind),
            ", so it is evidence of ",
            Blank("shows", "what", shows),
            ". Without randomising, a likely lurking variable is ",
            Blank("lurking", "which", lurking),
            ".",
        ),
        wide_board(made.data, padded(made.data.x), padded(made.data.y, 0.15), ("line",)),
        [working],
        "This study is invented, and its data is simulated.",
    )
