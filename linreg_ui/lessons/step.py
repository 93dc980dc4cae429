"""What a lesson is made of. Each lesson's steps.py is a script of these, which runner.py runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import linreg_core as lr
from linreg_ui.boards import Board
from linreg_ui.boards.shapes import Shapes, Sketch
from linreg_ui.datasets import Dataset, sources
from linreg_ui.lessons.question import Questions
from linreg_ui.problems.problem import Skill
from linreg_ui.state import StepWork, Study
from linreg_ui.state.guess_r import GuessingGame

QUESTIONS_STEP = "questions"


@dataclass(frozen=True)
class Prediction:
    """A question that is asked before a task. The student's choice is saved as its option's id."""

    question: str
    options: Mapping[str, str]  # Each one's words by its id. Each student sees them in another order.
    right: str
    # What each option would look like. A wrong one is drawn beside the result: as shapes on the board's
    # plot, or as a sketch beside the sketch of the right one.
    pictures: Mapping[str, Shapes | Sketch] = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    """All text is Markdown. The explanation stays on screen, so it must hold whatever is done next."""

    task: str
    board: Board
    is_met: bool  # Whether the task is done, as the board stands now.
    solution: Mapping[str, object]  # What the board would send for the task to be done. Show me sends it.
    explanation: Sequence[str]  # The paragraphs arrive one at a time.
    prediction: Prediction | None = None
    hint: str = ""  # Shown after a try that does not do the task.
    # The label of a button. If there is one, a try is judged only when that is pressed, so that the student
    # must decide, and cannot sweep a control until the step notices.
    check: str = ""
    # For a step that judges the tries itself, as Guess r does: "" until it ends, and then "done" or "seen".
    outcome: str | None = None
    note: str = ""  # Says so when the points are not the student's own.


@dataclass(frozen=True)
class Scene:
    """What a step is made from: the data, and what the student has done in this step so far."""

    study: Study
    work: StepWork
    game: GuessingGame
    is_own: bool = True  # False if the student's data does not suit the step, and example data stands in.
    has_explore: bool = True  # False on an exported site, where no sentence may point at it.

    @property
    def data(self) -> Dataset:
        return self.study.data.shared

    @property
    def is_predicting(self) -> bool:
        return self.work.prediction is None

    @property
    def is_finished(self) -> bool:
        """Whether the task was done or shown. The board may then show more."""
        return self.work.is_finished

    @property
    def own_line(self) -> lr.Line:
        return self.study.attempt.line

    def line(self, start: lr.Line) -> lr.Line:
        """The step's practice line."""
        tried = self.work.trial.line
        return (tried and lr.if_defined(lambda: lr.require_scorable(tried, self.data.largest_x))) or start

    def number(self, name: str, start: float = 0) -> float:
        return self.work.trial.numbers.get(name, start)

    def whole(self, name: str, least: int, most: int, start: int | None = None) -> int:
        """A whole number within this range. Unless `start` is given, it starts at the least."""
        return min(max(round(self.number(name, least if start is None else start)), least), most)


Maker = Callable[[Scene], Step]  # Raises DataError, with the reason, if the data does not suit the step.


@dataclass(frozen=True)
class Lesson:
    page: str  # The name of its script in pages/, which is its Explore view.
    title: str
    question: str  # The one that the lesson answers.
    minutes: int
    finding: Callable[[Study], str]  # What it found in the student's data, for the summary.
    questions: Questions  # The multiple-choice ones, which Explore and homework ask.
    skills: Mapping[str, Skill] = field(default_factory=dict)  # By id. Your turn practises them.
    data: str = sources.DEFAULT  # The bundled set that it opens on, unless the student has chosen data.
    picture: Callable[[Study], Sketch] | None = None  # Its idea in that data, for the Course page.
    steps: dict[str, tuple[str, Maker]] = field(default_factory=dict)  # By id: a title and a maker.
    # By the id of a step that has been removed: the step that its links and saved places open.
    removed_steps: dict[str, str] = field(default_factory=dict)

    def step(self, step_id: str, title: str) -> Callable[[Maker], Maker]:
        """Adds a step. Links, ticks and saved work hold its id, so that must not change."""

        def add(make: Maker) -> Maker:
            self.steps[step_id] = title, make
            return make

        return add

    @property
    def titles(self) -> dict[str, str]:
        """Every step's title, by its id. The last step is Your turn."""
        return {name: title for name, (title, _) in self.steps.items()} | {QUESTIONS_STEP: "Your turn"}
