"""Runs any step of any lesson: notices what has been done, and decides what the student sees next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import linreg_core as lr
from linreg_ui.boards import Board, board_json
from linreg_ui.boards.board import OWN_LINE
from linreg_ui.datasets import sources
from linreg_ui.lessons import course
from linreg_ui.lessons.card import Action, Card
from linreg_ui.lessons.course import Change
from linreg_ui.lessons.step import Lesson, Scene, Step
from linreg_ui.state import StepWork, Study, Visit, saved
from linreg_ui.state.step_work import PRESENTED, SKIPPED
from linreg_ui.wording import literal

Made = TypeVar("Made")


@dataclass(frozen=True)
class OpenStep:
    visit: Visit
    lesson: Lesson
    name: str

    @property
    def key(self) -> str:
        """What its work is saved under."""
        return f"{PRESENTED * self.visit.presenting}{self.lesson.page}/{self.name}"

    @property
    def work(self) -> StepWork:
        return self.visit.study.attempt.steps.get(self.key, StepWork())

    @property
    def position(self) -> int:
        return list(self.lesson.titles).index(self.name)

    @property
    def heading(self) -> str:
        return f"Step {self.position + 1} of {len(self.lesson.titles)}"

    def change(self, kind: str = "step", **fields: object) -> Change:
        study = self.visit.study
        subject = {"study": study.source.key, "columns": saved.columns_json(study.selection)}
        return {"kind": kind, **subject, **({"step": self.key} if kind == "step" else {}), **fields}

    def onward(self) -> tuple[str, Change]:
        """The words for the button that leads on, and its change."""
        later = list(self.lesson.titles.items())[self.position + 1 :]
        if not later:
            return course.after(self.lesson, self.visit.progress, from_start=self.visit.presenting)
        return f"Next: {later[0][1]}", course.go(self.lesson.page, later[0][0])

    def backward(self) -> list[Change]:
        return [course.go(self.lesson.page, name) for name in list(self.lesson.titles)[: self.position][-1:]]

    def tick(self) -> None:
        """What an instructor shows to a room is not their progress."""
        if not self.visit.presenting:
            self.visit.progress.ticks.add(self.key)

    def made(self, make: Callable[[Scene], Made]) -> tuple[Made, Scene, str]:
        """On the student's data if it suits, and otherwise on example data, with a note that says why."""
        scene = Scene(self.visit.study, self.work, self.visit.game)
        try:
            return make(scene), scene, ""
        except lr.DataError as error:
            example = Study(sources.bundled(sources.DEFAULT))
            example.notation = scene.study.notation
            scene = replace(scene, study=example, is_own=False)
            note = (
                "This step uses simulated salaries, because your data does not suit it. "
                f"{literal(str(error))}"
            )
            return make(scene), scene, f"{note} Your own data is unchanged."

    def json(self, card: Card, board: Board, scene: Scene, keeps: tuple[str, ...] = ()) -> dict[str, Any]:
        """The Data type of static/steps/step.js."""
        if not scene.is_own:
            board = replace(board, line=board.line or scene.my_line)
        shown = board_json(board, self.visit.study, self.key, self.work.trial, keeps)
        return {
            "card": card.json,
            "board": shown,
            "backward": self.backward(),
            "isPresenting": self.visit.presenting,
        }


def run(opened: OpenStep) -> dict[str, Any]:
    _, make = opened.lesson.steps[opened.name]
    step, scene, stand_in = opened.made(make)
    is_waiting = bool(step.prediction) and scene.is_predicting
    if step.is_met and not (is_waiting or opened.work.is_done):
        opened.visit.study.attempt.steps[opened.key] = replace(opened.work, is_done=True)
        step, scene, stand_in = opened.made(make)  # A board may show more once its task is done.
    keeps = OWN_LINE if "my-line" in step.board.parts and not step.board.line else ()
    if is_waiting:
        card = _prediction(opened, step)
    elif opened.work.is_done:
        opened.tick()
        card = _explanation(opened, step, can_restart=not keeps and bool(step.solution))
    else:
        card = _task(opened, step, keeps)
    return opened.json(replace(card, note=stand_in or step.note), step.board, scene, keeps)


def _prediction(opened: OpenStep, step: Step) -> Card:
    assert step.prediction
    skip = [opened.change(prediction=SKIPPED)]
    return Card(
        f"{opened.heading} · Predict first",
        step.prediction.question,
        forward=skip,
        options=[
            Action(option, [opened.change(prediction=position)])
            for position, option in enumerate(step.prediction.options)
        ],
        is_waiting=True,
        actions=[Action("Skip the prediction", skip, "quiet")],
    )


def _task(opened: OpenStep, step: Step, keeps: tuple[str, ...]) -> Card:
    own = {name: value for name, value in step.solution.items() if name in keeps}
    trial = {name: value for name, value in step.solution.items() if name not in keeps}
    solve = [opened.change("board", board=step.board.kind, **own)] * bool(own)
    solve.append(opened.change(trial=trial, done=True))
    return Card(
        opened.heading,
        step.task,
        forward=solve,
        hint=step.hint,
        actions=[
            Action("Show me" if step.solution else "Explain it now", solve, "quiet"),
            Action("Skip this step", [opened.onward()[1]], "quiet"),
        ],
    )


def _explanation(opened: OpenStep, step: Step, can_restart: bool) -> Card:
    label, onward = opened.onward()
    chosen, result = opened.work.prediction, "**Done.**"
    if step.prediction and chosen is not None and 0 <= chosen < len(step.prediction.options):
        options, right = step.prediction.options, step.prediction.right
        result += (
            f" Your prediction was right: “{options[right]}”."
            if chosen == right
            else f" You predicted “{options[chosen]}”. The answer is “{options[right]}”."
        )
    restart = Action("Start this step again", [opened.change(restart=True)], "quiet")
    return Card(
        opened.heading,
        step.task,
        forward=[onward],
        result=result,
        paragraphs=step.explanation,
        actions=[Action(label, [onward], "primary"), *[restart] * can_restart],
    )
