"""Each prediction's answer, found with NumPy from what the step's own board is sent."""

import pytest

from linreg_ui.wording.runs import plain as plain_text
from tests.lessons.guessing import RULES
from tests.lessons.keys.kit import PREDICTIONS
from tests.lessons.student import STEPS, Student, bundled, plain

PREDICTING = [at for at in STEPS if Student(at=at).step.prediction]
SETS = [
    pytest.param(None, id="own"),
    "salary",
    "auto_mpg",
    *(pytest.param(name, marks=pytest.mark.slow) for name in ("penguins", "longley")),
]


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("at", PREDICTING)
def test_the_option_that_is_called_right_is_what_happens_on_the_board(at, name):
    student = Student(name and bundled(name), at)
    prediction = student.step.prediction
    true = PREDICTIONS[at](student.solve())
    assert [option for option, words in prediction.options.items() if true in f"{plain_text(words)}$"] == [
        prediction.right
    ]


@pytest.mark.parametrize("at", PREDICTING)
def test_until_a_prediction_is_made_the_board_waits_and_no_answer_is_sent(at):
    student = Student(at=at)
    step, card = student.step, student.card
    assert (card["state"], card["isLocked"]) == ("predicting", True)
    assert {plain(option["label"]) for option in card["options"]} == set(
        map(plain_text, step.prediction.options.values())
    )
    assert not any(
        [card["paragraphs"], card["result"], card["hint"], *(it["look"] for it in card["options"])]
    )

    student.move(**step.solution)  # As when a line is carried over from another step.
    assert student.card["state"] == "predicting"
    assert not student.visit.progress.ticks


@pytest.mark.parametrize("at", PREDICTING)
def test_a_wrong_prediction_is_drawn_beside_the_result_and_is_kept_out_of_the_verdict(at):
    prediction = Student(at=at).step.prediction
    for option, words in prediction.options.items():
        student = Student(at=at).predict(option)
        assert not any([student.card["result"], student.card["reply"]])
        card = student.solve().card
        drawn = [shape for shape in student.board["shapes"] if shape["thing"] == "predicted"]
        assert ("was right" in plain(card["result"])) == (option == prediction.right)
        if option == prediction.right:
            assert not any([card["reply"], drawn])
        else:
            assert plain(card["result"]) == "Done."
            assert plain_text(words) in plain(card["reply"]["words"])
            assert drawn or len({repr(each["sketch"]["shapes"]) for each in card["reply"]["sketches"]}) == 2


@pytest.mark.parametrize("at", PREDICTING[:1])
def test_a_skipped_prediction_is_answered_and_not_judged(at):
    student = Student(at=at).solve()
    said, prediction = plain(student.card["reply"]["words"]), student.step.prediction
    assert plain_text(prediction.options[prediction.right]) in said
    assert "You predicted" not in said


@pytest.mark.parametrize("rule", RULES)
def test_no_rule_of_thumb_beats_chance_by_much(rule):
    won = by_chance = 0
    for at in PREDICTING:
        student = Student(at=at)
        for student.visit.seed in range(12):
            options = student.press([]).card["options"]
            right = [it["changes"][0]["prediction"] for it in options].index(student.step.prediction.right)
            won += RULES[rule]([plain(option["label"]) for option in options])[right]
            by_chance += 1 / len(options)
    assert won <= 1.3 * by_chance
