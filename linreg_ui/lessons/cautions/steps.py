"""What a line cannot tell you: it is not reversible, it knows only its own range, and it shows no cause."""

from linreg_ui.lessons.cautions import causes, examples, families, ranges
from linreg_ui.lessons.cautions.finding import finding, picture
from linreg_ui.lessons.cautions.skills import SKILLS
from linreg_ui.lessons.step import Lesson

LESSON = Lesson(
    "cautions",
    "What a line cannot tell you",
    "Do tall fathers have sons as tall, and when does a line mislead?",
    15,
    finding,
    questions={},
    skills=SKILLS,
    data=examples.GALTON,
    picture=picture,
)

LESSON.step("families", "Fathers and sons")(families.tall_families)
LESSON.step("crop", "A narrow range")(ranges.crop)
LESSON.step("beyond", "Beyond the data")(ranges.beyond)
LESSON.step("lurking", "A hidden cause")(causes.lurking)
LESSON.step("randomise", "A fair test")(causes.randomise)
