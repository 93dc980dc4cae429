"""What a problem asks for, and how an answer to it is marked. An answer is a list of texts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import product

import linreg_core as lr
from linreg_ui.boards.shapes import Sketch
from linreg_ui.datasets import Dataset, digest
from linreg_ui.problems.quantities import Quantity
from linreg_ui.problems.values import Value, readings
from linreg_ui.results.miss import SLIPS

LONGEST_NUMBER = 40
Texts = Sequence[str]


@dataclass(frozen=True)
class Mark:
    """All text is plain."""

    answer: str = ""  # Empty if there is none.
    score: int | None = 0  # None for written words, which the instructor marks.
    slip: str = ""  # What is wrong with it, if that can be named. It is the same on anyone's data.
    is_option: bool = False  # Then the slip is the wrong option's id, which is never shown.
    problem: str = ""  # Why what was typed cannot be read. The student is told this, and nothing else.

    @property
    def is_answered(self) -> bool:
        return bool(self.answer and not self.problem)


@dataclass(frozen=True)
class Choice:
    """One way to fill a blank: some words, or a small plot."""

    id: str
    shown: str | Sketch  # Words are Markdown.
    slip: str = (
        ""  # What a student who chooses it has done, such as "Swapped x and y". Empty for the right one.
    )


@dataclass(frozen=True)
class Blank:
    id: str
    label: str  # Plain text. It stands in the sentence until the blank is filled.
    choices: Sequence[Choice]

    @property
    def right(self) -> Choice:
        (right,) = (choice for choice in self.choices if not choice.slip)
        return right

    @property
    def by_key(self) -> dict[str, Choice]:
        return {option_key(self.id, choice.id): choice for choice in self.choices}

    def words(self, choice: Choice) -> str:
        return (
            choice.shown if isinstance(choice.shown, str) else f"plot {'ABCDEF'[self.choices.index(choice)]}"
        )


@dataclass(frozen=True)
class Item:
    # "line", "number", "place", "sentence", "choice" or "written". It is "none" if the data does not suit it.
    kind: str
    prompt: str  # Markdown, as the options are.
    mark: Callable[[Texts], Mark]
    right: str = ""  # The right answer, as plain text.
    # The right answer as a board or a card would send it, in the form of a trial.
    solution: Mapping[str, object] = field(default_factory=dict)
    boxes: Sequence[str] = ()  # Their labels.
    options: Mapping[str, str] = field(default_factory=dict)  # Each one's words, with the key that is saved.
    sentence: Sequence[str | Blank] = ()
    point: tuple[float, float] | None = None  # The dot that the prompt is about.
    title: str = ""  # In homework's row of questions.
    lesson: str = ""  # In homework, the page on which a number can be worked out.

    @property
    def blanks(self) -> list[Blank]:
        return [part for part in self.sentence if isinstance(part, Blank)]


def option_key(question: str, option: str) -> str:
    """What a chosen option is saved as: a digest of the two ids, since an id could give the answer away."""
    return digest(f"{question}/{option}".encode())


def box_name(position: int) -> str:
    """The name of a box's text in a trial. An interval has two boxes."""
    return ("typed", "typed_to")[position]


def by_eye(prompt: str, data: Dataset) -> Item:
    """Asks for a line that follows the dots."""
    right = data.format.equation(data.best)
    return Item("line", prompt, partial(_mark_by_eye, data), right, {"line": asdict(data.best)})


def drawn(prompt: str, data: Dataset, right: lr.Line, slip_in: Callable[[lr.Line], str]) -> Item:
    """Asks for any other line. `slip_in` names what is wrong with a line, and is empty if it is right."""

    def mark(texts: Texts) -> Mark:
        line = line_in(texts, data)
        return _judged(data.format.equation(line), slip_in(line)) if line else Mark()

    return Item("line", prompt, mark, data.format.equation(right), {"line": asdict(right)})


def placed(prompt: str, right: Mapping[str, float], slip_in: Callable[..., str]) -> Item:
    """Asks for a marker or a slider to be moved. `right` has the numbers that the board should send.

    `slip_in` is given the student's numbers in the same order.
    """

    def mark(texts: Texts) -> Mark:
        if len(texts) < len(right) or not all(texts):
            return Mark()
        return _judged(", ".join(texts), slip_in(*map(float, texts)))

    return Item("place", prompt, mark, solution={name: float(value) for name, value in right.items()})


def typed(quantity: Quantity) -> Item:
    """Asks for a number, or for the two ends of an interval."""
    ends = [value.written for value in quantity.right]
    return Item(
        "number",
        quantity.prompt,
        partial(_mark_number, quantity),
        " to ".join(ends),
        {"choices": {box_name(position): end for position, end in enumerate(ends)}},
        ["Your answer"] if len(ends) == 1 else ["From", "To"],
        point=quantity.point,
    )


def built(prompt: str, *sentence: str | Blank) -> Item:
    """Asks for a sentence's blanks to be filled. A wrong answer has the slip of its first wrong blank."""
    blanks = [part for part in sentence if isinstance(part, Blank)]

    def whole(chosen: Sequence[Choice]) -> str:
        words = iter(map(Blank.words, blanks, chosen))
        return "".join(part if isinstance(part, str) else next(words) for part in sentence)

    def mark(texts: Texts) -> Mark:
        found = [blank.by_key.get(key) for blank, key in zip(blanks, texts, strict=False)]
        chosen = [choice for choice in found if choice]
        if len(chosen) < len(blanks):
            return Mark()
        return _judged(whole(chosen), next((choice.slip for choice in chosen if choice.slip), ""))

    keys = {blank.id: option_key(blank.id, blank.right.id) for blank in blanks}
    right = whole([blank.right for blank in blanks])
    return Item("sentence", prompt, mark, right, {"choices": keys}, sentence=sentence)


def _judged(answer: str, slip: str) -> Mark:
    return Mark(answer, int(not slip), slip)


def line_in(texts: Texts, data: Dataset) -> lr.Line | None:
    try:
        slope, intercept = map(float, texts)
        return lr.require_scorable(lr.Line(slope, intercept), data.largest_x)
    except ValueError:
        return None


def _mark_by_eye(data: Dataset, texts: Texts) -> Mark:
    if not (line := line_in(texts, data)):
        return Mark()
    if lr.is_good_by_eye(data.bowl, line):
        return Mark(data.format.equation(line), 1)
    miss, (tilt, height) = lr.explain_miss(data.bowl, line), lr.line_faults(data.bowl, line)
    return Mark(data.format.equation(line), 0, SLIPS.get(tilt if miss.tilt > miss.height else height, ""))


def _mark_number(quantity: Quantity, texts: Texts) -> Mark:
    ends = [" ".join(text.split()) for text in texts[: len(quantity.right)] if text.strip()]
    answer = " to ".join(ends)
    if len(ends) < len(quantity.right):
        return Mark(answer, problem="Type both ends of the interval." * bool(ends))
    try:
        possible = list(map(sorted, product(*(readings(text, quantity.is_share) for text in ends))))
    except lr.DataError as error:
        return Mark(
            answer, slip="Not a number", problem=f"{error} Leave out any unit, and type 2×10⁹ as 2x10^9."
        )
    for slip, values in {"": quantity.right, **quantity.slips}.items():
        if any(all(map(Value.matches, values, given)) for given in possible):
            return Mark(answer, int(not slip), slip)
    # This comes last, so that a slip is named even where it lies between two right answers.
    return Mark(answer, int(any(all(map(Value.spans, quantity.right, given)) for given in possible)))
