"""The step that is open: its saved work, its neighbours, and the changes that its buttons send."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import linreg_core as lr
from linreg_ui.boards import Board, board_json
from linreg_ui.datasets import sources
from linreg_ui.lessons import syllabus
from linreg_ui.lessons.card import Card
from linreg_ui.lessons.step import Lesson, Scene
from linreg_ui.state import EXPLORE, StepWork, Study, Trial, Visit
from linreg_ui.state.change import Change, study_change
from linreg_ui.state.progress import SEEN
from linreg_ui.wording import literal

Made = TypeVar("Made")


@dataclass(frozen=True)
class OpenStep:
    visit: Visit
    lesson: Lesson
    name: str

    @classmethod
    def in_lesson(cls, visit: Visit, lesson: Lesson) -> "OpenStep | None":
        """The step at which this lesson is open. None in Explore."""
        place = syllabus.open_place(lesson, visit.progress)
        return None if place == EXPLORE else cls(visit, lesson, place)

    @property
    def key(self) -> str:
        """The key that this step's work is saved under."""
        return self.visit.saved_name(f"{self.lesson.page}/{self.name}")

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
        named = {"step": self.key} if kind == "step" else {}
        return study_change(self.visit.study, kind, **(named | fields))

    def onward(self) -> tuple[str, Change]:
        """The words for the button that leads on, and its change."""
        later = list(self.lesson.titles.items())[self.position + 1 :]
        if not later:
            return syllabus.after(self.lesson, self.visit.progress, from_start=self.visit.presenting)
        return f"Next: {later[0][1]}", syllabus.go(self.lesson.page, later[0][0])

    def backward(self) -> list[Change]:
        """The changes that lead to the screen before this step."""
        if self.position == 0:
            return syllabus.before(self.lesson)
        return [syllabus.go(self.lesson.page, list(self.lesson.titles)[self.position - 1])]

    def tick(self, is_done: bool = True) -> None:
        """What an instructor shows to a room is not their progress."""
        if not self.visit.presenting:
            self.visit.progress.ticks.add(self.key if is_done else SEEN + self.key)

    def made(self, make: Callable[[Scene], Made]) -> tuple[Made, Scene, str]:
        """On the student's data if it suits, and otherwise on example data, with a note that says why."""
        scene = Scene(self.visit.study, self.work, self.visit.open_game, has_explore=not self.visit.site)
        try:
            return make(scene), scene, ""
        except lr.DataError as error:
            example = Study(sources.bundled(self.lesson.data))
            example.take_preferences(scene.study)
            scene = replace(scene, study=example, is_own=False)
            note = (
                f"This step uses “{example.source.title}”, because your data, "
                f"“{literal(self.visit.study.source.title)}”, does not suit it. {literal(str(error))}"
            )
            if lr.if_defined(lambda: make(scene)) is None:  # The trial itself is out of range.
                scene = replace(scene, work=replace(scene.work, trial=Trial()))
            return make(scene), scene, f"{note} Your own data is unchanged."

    def json(
        self, card: Card, board: Board, scene: Scene, backward: list[Change], keeps: tuple[str, ...] = ()
    ) -> dict[str, Any]:
        """The Data type of static/steps/step.js."""
        if not scene.is_own:
            board = replace(board, line=board.line or scene.own_line)
        shown = board_json(board, self.visit.study, self.key, scene.work.trial, keeps)
        return {
            "card": card.json,
            "board": shown,
            "backward": backward,
            "isPresenting": self.visit.presenting,
        }
