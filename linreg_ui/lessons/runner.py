"""Runs any step of any lesson: notices what has been done, and decides what the student sees next."""

import random
from dataclasses import replace
from typing import Any

from linreg_ui.boards.board import OWN_LINE
from linreg_ui.boards.shapes import Shapes, Sketch
from linreg_ui.lessons.card import Action, Askable, Card, Reply
from linreg_ui.lessons.open_step import OpenStep
from linreg_ui.lessons.step import Prediction, Step
from linreg_ui.state import StepWork
from linreg_ui.state.change import Change
from linreg_ui.state.step_work import CHECKED, SKIPPED

EXAMPLE = "These are example dots. "
DONE, SEEN = "**Done.**", "**Seen.** Try it yourself for a tick."


def run(opened: OpenStep) -> dict[str, Any]:
    _, make = opened.lesson.steps[opened.name]
    step, scene, stand_in = opened.made(make)
    is_waiting = bool(step.prediction) and scene.is_predicting
    if not (is_waiting or opened.work.is_finished) and (outcome := _outcome(step, opened.work)):
        ended = replace(opened.work, is_done=outcome == "done", is_seen=outcome == "seen")
        opened.visit.study.attempt.steps[opened.key] = ended
        step, scene, stand_in = opened.made(make)  # A board may show more once its task is over.
    board = step.board
    has_own_line = scene.is_own and "my-line" in board.parts and (not board.line or board.takes_over)
    if is_waiting:
        card = _prediction(opened, step)
    elif opened.work.is_finished:
        opened.tick(opened.work.is_done)
        card = _explanation(opened, step)
        board = replace(board, shapes=[*board.shapes, *_predicted_shapes(step.prediction, opened.work)])
    else:
        card = _task(opened, step)
    # On a phone the note is below the picture, so the task itself must say whose dots these are.
    card = replace(card, note=stand_in or step.note, task=EXAMPLE + card.task if stand_in else card.task)
    if asked := step.prediction:
        order = _in_order(opened, asked)
        right = order.index(asked.right) if card.result else None
        card = replace(card, askable=Askable(asked.question, [asked.options[each] for each in order], right))
    return opened.json(card, board, scene, _backward(opened, step), OWN_LINE if has_own_line else ())


def _is_judged(step: Step, work: StepWork) -> bool:
    """Whether the board, as it stands, is a try."""
    return work.tried == CHECKED if step.check else bool(work.tried)


def _outcome(step: Step, work: StepWork) -> str:
    if step.outcome is not None:
        return step.outcome
    return "done" if step.is_met and _is_judged(step, work) else ""


def _backward(opened: OpenStep, step: Step) -> list[Change]:
    """Takes back one press of the clicker."""
    work = opened.work
    if work.is_finished:
        return [opened.change(read=work.read - 1) if work.read else _restarting(opened)]
    if step.prediction and work.prediction is not None:
        return [opened.change(restart=True)]
    return opened.backward()


def _restarting(opened: OpenStep) -> Change:
    """The change that starts the task again, and keeps the prediction."""
    predicted = opened.work.prediction
    return opened.change(restart=True, **({} if predicted is None else {"prediction": predicted}))


def _in_order(opened: OpenStep, prediction: Prediction) -> list[str]:
    """The ids of the options, as this student is shown them."""
    order = sorted(prediction.options)
    random.Random(f"{opened.visit.seed} {opened.key}").shuffle(order)
    return order


def _prediction(opened: OpenStep, step: Step) -> Card:
    assert step.prediction
    skip = [opened.change(prediction=SKIPPED)]
    return Card(
        f"{opened.heading} · Predict first",
        step.prediction.question,
        forward=skip,
        options=[
            Action(step.prediction.options[option], [opened.change(prediction=option)])
            for option in _in_order(opened, step.prediction)
        ],
        state="predicting",
        is_locked=True,
        actions=[Action("Skip the prediction", skip, "quiet")],
    )


def _task(opened: OpenStep, step: Step) -> Card:
    # A solution is only ever a trial, so it never replaces the student's own line.
    show = [opened.change(trial={} if step.is_met else step.solution, show=True)]
    checking = [Action(step.check, [opened.change(check=True)], "primary")] if step.check else []
    return Card(
        opened.heading,
        step.task,
        forward=show,
        hint=step.hint if _is_judged(step, opened.work) or step.outcome is not None else "",
        actions=[
            *checking,
            Action("Show me", show, "quiet"),
            Action("Skip this step", [opened.onward()[1]], "quiet"),
        ],
    )


def _predicted_shapes(prediction: Prediction | None, work: StepWork) -> Shapes:
    if not prediction or work.prediction == prediction.right:
        return ()
    picture = prediction.pictures.get(work.prediction or "", ())
    if isinstance(picture, Sketch):
        return ()
    return [
        replace(shape, thing="predicted", label="" if position else "You predicted")
        for position, shape in enumerate(picture)
    ]


def _reply(prediction: Prediction | None, chosen: str | None) -> Reply | None:
    """None if there was no prediction, or if it was right."""
    if not prediction or chosen == prediction.right:
        return None
    answer = prediction.options[prediction.right]
    if chosen is None or chosen not in prediction.options:
        return Reply(f"{prediction.question} The answer is “{answer}”.")
    pictures = {"You predicted": chosen, "What happened": prediction.right}
    sketches = [
        (caption, picture)
        for caption, option in pictures.items()
        if isinstance(picture := prediction.pictures.get(option), Sketch)
    ]
    return Reply(f"You predicted “{prediction.options[chosen]}”. The answer is “{answer}”.", sketches)


def _explanation(opened: OpenStep, step: Step) -> Card:
    """The reply to a prediction comes first, and then the paragraphs, each after a press of Continue."""
    work, reply = opened.work, _reply(step.prediction, opened.work.prediction)
    paragraphs = [paragraph for paragraph in step.explanation if paragraph]
    shown = work.read + (reply is None)
    label, onward = opened.onward()
    if shown < len(paragraphs):
        label, onward = "Continue", opened.change(read=work.read + 1)
    result = DONE if work.is_done else "**Seen.**" if opened.visit.presenting else SEEN
    again = "Start this step again" if work.is_done else "Try it yourself"
    return Card(
        opened.heading,
        step.task,
        forward=[onward],
        state="done" if work.is_done else "seen",
        result=f"{result} Your prediction was right." if step.prediction and not reply else result,
        reply=reply,
        paragraphs=paragraphs[:shown],
        actions=[Action(label, [onward], "primary"), Action(again, [_restarting(opened)], "quiet")],
    )
