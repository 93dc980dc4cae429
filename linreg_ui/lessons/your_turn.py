"""The last step of every lesson: fresh problems for its skills, and for earlier ones that were missed."""

import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from linreg_ui.boards import board_json
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import syllabus
from linreg_ui.lessons.card import Action, Askable, Box, Card, SkillTab
from linreg_ui.lessons.open_step import OpenStep
from linreg_ui.lessons.step import QUESTIONS_STEP, Lesson
from linreg_ui.problems.item import LONGEST_NUMBER, Blank, Mark, box_name
from linreg_ui.problems.problem import Problem, problem_of
from linreg_ui.state import Visit, starting_line
from linreg_ui.state.change import Change
from linreg_ui.state.skills import RIGHTS_NEEDED, SkillRecord
from linreg_ui.state.turn import SEEDS, Stage, Turn
from linreg_ui.wording import literal

MOST_REVIEWS = 2  # Of earlier lessons' skills, in one lesson.
OPEN_BLANK = "open_blank"  # In a trial, the id of the blank that the options are for.
NO_ANSWER = {
    "line": "Move the line first.",
    "place": "Make your choice on the picture first.",
    "number": "Type your answer first.",
    "sentence": "Fill every blank first.",
}


def problem_in(turn: Turn, visit: Visit) -> Problem:
    skill = syllabus.LESSON_OF_SKILL[turn.skill].skills[turn.skill]
    return problem_of(turn.skill, skill, turn.seed, visit.study.notation.key)


def due_skills(visit: Visit) -> list[str]:
    """Those that were missed and await a review, in the order of the course."""
    return [skill for skill in syllabus.LESSON_OF_SKILL if SkillRecord(skill, visit.progress.ticks).is_due]


def reviewing(visit: Visit, skill: str) -> list[Change]:
    """The changes that open a new problem of this skill in its own lesson, as a review."""
    lesson = syllabus.LESSON_OF_SKILL[skill]
    opening = YourTurn(OpenStep(visit, lesson, QUESTIONS_STEP)).opening(skill)
    return [{**opening, "review": True}, syllabus.go(lesson.page, QUESTIONS_STEP)]


def tick_if_earned(visit: Visit, lesson: Lesson) -> None:
    if all(SkillRecord(skill, visit.progress.ticks).is_earned for skill in lesson.skills):
        OpenStep(visit, lesson, QUESTIONS_STEP).tick()


def _comes_before(earlier: Lesson, lesson: Lesson) -> bool:
    pages = list(syllabus.LESSONS)
    return pages.index(earlier.page) < pages.index(lesson.page)


@dataclass(frozen=True)
class YourTurn:
    opened: OpenStep

    @property
    def visit(self) -> Visit:
        return self.opened.visit

    def record(self, skill: str) -> SkillRecord:
        """A presentation neither shows nor adds to the instructor's own."""
        return SkillRecord(skill, set() if self.visit.presenting else self.visit.progress.ticks)

    @cached_property
    def turn(self) -> Turn:
        saved, own = self.visit.turns.get(self.opened.key), list(self.opened.lesson.skills)
        if saved and saved.skill in syllabus.LESSON_OF_SKILL:
            return saved
        skill = next((each for each in own if not self.record(each).is_earned), own[0])
        return Turn(skill, zlib.crc32(f"{self.visit.seed} {self.opened.key}".encode()) % SEEDS)

    @cached_property
    def problem(self) -> Problem:
        return problem_in(self.turn, self.visit)

    @cached_property
    def mark(self) -> Mark:
        return self.problem.item.mark(self.problem.answer_in(self.turn.trial))

    @cached_property
    def skills(self) -> list[str]:
        """The lesson's own, and then those that come back. One stays while its problem is open."""
        lesson = self.opened.lesson
        due = [] if self.visit.presenting else due_skills(self.visit)
        earlier = [each for each in due if _comes_before(syllabus.LESSON_OF_SKILL[each], lesson)]
        return list(dict.fromkeys([*lesson.skills, *earlier[-MOST_REVIEWS:], self.turn.skill]))

    def change(self, do: str, **fields: object) -> Change:
        """A change names its problem, so one that comes late or twice does nothing to the next."""
        problem = {"skill": self.turn.skill, "seed": self.turn.seed, "review": self.turn.is_review}
        return {"kind": "turn", "step": self.opened.key, "do": do, **problem, **fields}

    def opening(self, skill: str, later: int = 1, stage: Stage = Stage.OPEN) -> Change:
        """The change that opens a problem of this skill. Each has a later seed, so none is met twice."""
        is_review = skill not in self.opened.lesson.skills or (
            self.turn.is_review and skill == self.turn.skill
        )
        seed = (self.turn.seed + later) % SEEDS
        return self.change("open", skill=skill, seed=seed, review=is_review, stage=stage)

    def _is_wanted(self, skill: str) -> bool:
        record = self.record(skill)
        return not record.is_earned if skill in self.opened.lesson.skills else record.is_due

    def _onward(self, is_skip: bool) -> tuple[str, list[Change]]:
        """Leads to the next skill that needs work, or else out of the lesson. A skip never leads back."""
        position = self.skills.index(self.turn.skill)
        earlier = [] if is_skip or self.visit.presenting else self.skills[:position]
        following = next(filter(self._is_wanted, [*self.skills[position + 1 :], *earlier]), None)
        if self.turn.is_review and self.turn.skill in self.opened.lesson.skills:
            # The review ends, so that the lesson is as usual when the student comes back to it.
            ending = {**self.opening(self.turn.skill), "review": False}
            return "Back to the Course page", [ending, syllabus.go(syllabus.COURSE_PAGE, "contents")]
        label, change = ("Next skill", self.opening(following)) if following else self.opened.onward()
        return label, [change]

    def _actions(self) -> list[Action]:
        turn = self.turn
        skip = Action("Skip this skill", self._onward(is_skip=True)[1], "quiet")
        another = Action("Another one", [self.opening(turn.skill)], "quiet")
        if not turn.is_over:
            return [
                Action("Check", [self.change("check")], "primary"),
                another,
                Action("Show me", [self.change("show")], "quiet"),
                skip,
            ]
        is_right = turn.stage == Stage.MARKED and self.mark.score
        if self.visit.presenting or (is_right and (turn.is_review or not self._is_wanted(turn.skill))):
            label, onward = self._onward(is_skip=False)
            return [Action(label, onward, "primary"), another]
        return [replace(another, look="primary"), skip]

    def _result(self) -> tuple[str, str]:
        """The card's state, and its words."""
        if not self.turn.is_over:
            return "open", ""
        if self.turn.stage == Stage.SHOWN:
            return (
                "seen",
                "**This is the answer.**" if self.visit.presenting else "**Seen.** Now try another one.",
            )
        if not self.mark.score:
            return (
                "missed",
                f"**Not quite.** {literal(self.mark.slip)}." if self.mark.slip else "**Not quite.**",
            )
        if self.visit.presenting:
            return "done", "**Right.**"
        if self.record(self.turn.skill).is_earned:
            return "done", "**Right.** You have earned this skill."
        if self.turn.is_review:
            return "done", "**Right.** The review is done. To earn this skill, get one more right."
        return "done", "**Right.** One more earns this skill."

    @cached_property
    def _blank(self) -> Blank | None:
        """The one that the options are for: the one that was pressed, the first empty one, or the last."""
        blanks, chosen = self.problem.item.blanks, self.turn.trial.choices
        if self.turn.is_over:
            wrong = [each for each in blanks if each.by_key.get(chosen.get(each.id, "")) != each.right]
            plots = [each for each in blanks if isinstance(each.right.shown, Sketch)]
            return next(iter([*wrong, *plots, *blanks]), None)
        pressed = [each for each in blanks if each.id == chosen.get(OPEN_BLANK)]
        return next(iter([*pressed, *(each for each in blanks if each.id not in chosen), *blanks[-1:]]), None)

    def _filling(self, **choices: str) -> list[Change]:
        return [] if self.turn.is_over else [self.change("answer", trial={"choices": choices})]

    def _slot(self, blank: Blank) -> Action:
        chosen = blank.by_key.get(self.turn.trial.choices.get(blank.id, ""))
        looks = [
            "filled" if chosen else "empty",
            *["open"] * (blank == self._blank and not self.turn.is_over),
        ]
        if self.turn.is_over:
            looks.append("right" if chosen == blank.right else "wrong")
        words = blank.words(chosen) if chosen else blank.label
        return Action(words, self._filling(**{OPEN_BLANK: blank.id}), " ".join(looks))

    def _options(self) -> list[Action]:
        if not (blank := self._blank):
            return []
        chosen = self.turn.trial.choices.get(blank.id)
        looks = {chosen: "chosen"}
        if self.turn.is_over:
            looks = {chosen: "wrong"} | {key: "right" for key, each in blank.by_key.items() if not each.slip}
        return [
            Action(
                blank.words(choice),
                self._filling(**{blank.id: key, OPEN_BLANK: ""}),
                looks.get(key, ""),
                choice.shown if isinstance(choice.shown, Sketch) else None,
            )
            for key, choice in blank.by_key.items()
        ]

    def _askable(self) -> Askable | None:
        if not (blank := self._blank):
            return None
        item = self.problem.item
        words = (part if isinstance(part, str) else "___" if part == blank else "…" for part in item.sentence)
        right = blank.choices.index(blank.right) if self.turn.is_over else None
        return Askable(f"{item.prompt} {''.join(words)}", list(map(blank.words, blank.choices)), right)

    def _tab(self, skill: str) -> SkillTab:
        title, record = syllabus.LESSON_OF_SKILL[skill].skills[skill].title, self.record(skill)
        is_open = skill == self.turn.skill
        changes = [] if is_open else [self.opening(skill)]
        if skill in self.opened.lesson.skills:
            return SkillTab(Action(title, changes), record.rights, RIGHTS_NEEDED, is_open)
        return SkillTab(Action(f"Review: {title}", changes), int(not record.is_due), 1, is_open)

    def card(self) -> Card:
        turn, item, actions = self.turn, self.problem.item, self._actions()
        state, result = self._result()
        boxes = [
            Box(label, turn.trial.choices.get(name, ""), self.change("type", box=name), LONGEST_NUMBER)
            for name, label in zip(map(box_name, range(2)), item.boxes, strict=False)
        ]
        is_shown_next = self.visit.presenting and not turn.is_over
        return Card(
            "Your turn",
            item.prompt,
            forward=[self.change("show")] if is_shown_next else actions[0].changes,
            options=self._options(),
            boxes=boxes,
            state=state,
            is_locked=turn.is_over,
            skills=list(map(self._tab, self.skills)),
            sentence=[part if isinstance(part, str) else self._slot(part) for part in item.sentence],
            result=result,
            paragraphs=self.problem.working if turn.is_over else (),
            hint=(literal(self.mark.problem) or NO_ANSWER[item.kind])
            if turn.stage == Stage.INCOMPLETE
            else "",
            note=self.problem.note,
            actions=actions,
            askable=self._askable(),
        )

    def board(self) -> dict[str, Any]:
        problem, turn = self.problem, self.turn
        board = problem.board
        start = board.line or starting_line(board.data)
        point = problem.item.point and dict(zip("xy", map(float, problem.item.point), strict=True))
        board = replace(board, line=turn.trial.line or start, extras={"asked": point, **board.extras})
        if turn.is_over:
            shapes, parts = [*board.shapes, *problem.answer_shapes], (*board.parts, *problem.answer_parts)
            board = replace(board, shapes=shapes, parts=parts)
        name = f"{self.opened.key}/{turn.skill}/{turn.seed}"
        sent = board_json(board, self.visit.study, name, turn.trial, ())
        return sent | {
            "start": {"slope": start.slope, "intercept": start.intercept},
            "sendsAs": self.change("answer"),
        }

    def backward(self) -> list[Change]:
        """Takes back one press of the clicker."""
        if self.turn.is_over:
            return [self.opening(self.turn.skill, later=0)]
        if position := self.skills.index(self.turn.skill):
            return [self.opening(self.skills[position - 1], later=-1, stage=Stage.SHOWN)]
        return self.opened.backward()


def run(opened: OpenStep) -> dict[str, Any]:
    """The Data type of static/steps/step.js."""
    turn = YourTurn(opened)
    tick_if_earned(opened.visit, opened.lesson)  # The last skill may have been earned in another tab.
    is_presenting = opened.visit.presenting
    backward = turn.backward() if is_presenting else []
    return {
        "card": turn.card().json,
        "board": turn.board(),
        "backward": backward,
        "isPresenting": is_presenting,
    }
