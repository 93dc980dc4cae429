"""What is special to single steps of Correlation."""

import pytest

from linreg_ui.state.guess_r import is_close
from tests.lessons.keys.kit import r_of
from tests.lessons.student import Student, bundled, plain
from tests.lessons.test_claims import assert_borne_out, study_of

AT = "correlation/guess"


def guess_wildly(student):
    game = student.visit.open_game
    student.press([{"kind": "guess", "seed": game.seed, "next": True}])
    return student.guess_r(-1 if r_of(*game.cloud) > 0 else 1)


def test_guess_r_takes_three_close_guesses_and_sends_r_only_after_each():
    student = Student(at=AT)
    assert student.board["extras"]["r"] is None
    assert student.guess_r().board["extras"]["r"] == pytest.approx(r_of(*student.points))
    assert not guess_wildly(guess_wildly(student.guess_r())).opened.work.is_finished
    assert "2 of 3" in student.hint
    assert student.guess_r().is_done


def test_three_wild_guesses_are_seen_and_the_next_try_starts_from_nothing():
    student = Student(at=AT).guess_r().guess_r()
    guess_wildly(guess_wildly(guess_wildly(student)))
    assert (student.card["state"], student.visit.progress.ticks) == ("seen", {f"seen/{AT}"})
    assert (student.click("Try it yourself").card["state"], student.hint) == ("open", "")
    assert not student.guess_r().guess_r().is_done
    assert student.guess_r().is_done
    assert AT in student.visit.progress.ticks


def test_rounds_from_explore_are_no_part_of_a_try():
    student = Student(at=AT).guess_r()
    student.visit.game.rounds += [(0.5, 0.5)] * 3 + [(1, -1)] * 3
    assert "1 of 3" in student.press([]).hint
    assert student.card["state"] == "open"


def test_show_me_works_a_plot_that_is_not_the_one_to_be_guessed():
    student = Student(at=AT)
    to_guess = student.board["points"]
    assert student.click("Show me").board["extras"]["r"] == pytest.approx(r_of(*student.points))
    assert student.board["points"] != to_guess
    assert student.click("Try it yourself").board["extras"]["r"] is None


def test_a_guess_is_judged_against_r_as_it_is_shown():
    assert [is_close(0.5, r) for r in (0.294, 0.296, 0.704, 0.706)] == [False, True, True, False]


@pytest.mark.parametrize("name", ["direction", "form", "strength", "outlier"])
def test_a_description_with_one_wrong_word_is_not_accepted(name):
    student = Student(at="correlation/describe")
    right = student.step.solution
    assert not student.attempt(right | {name: 1 - right[name]}).is_done
    assert not student.move(**right).is_done, "It waits for Check."
    assert student.click("Check").is_done


@pytest.mark.parametrize(("name", "hidden"), [("rectangles", "rectangles"), ("limits", "r")])
def test_the_board_holds_back_the_part_that_would_give_the_answer_away(name, hidden):
    student = Student(at=f"correlation/{name}")
    assert hidden not in student.board["parts"]
    assert hidden in student.solve().board["parts"]


@pytest.mark.parametrize(
    ("name", "choice", "reason"),
    [
        ("describe", "salary", ""),
        ("describe", "one wild y", ""),
        ("describe", "five_points", "10"),
        ("describe", "galton_heights", "neither rise nor fall"),
        ("describe", "gapminder_2007 population", "wide gap"),
        ("rectangles", "anscombe IV", ""),
    ],
)
def test_a_step_keeps_the_students_data_if_it_can_and_otherwise_says_why_not(name, choice, reason):
    assert_borne_out(study_of(choice), f"correlation/{name}")
    student = Student(study_of(choice), f"correlation/{name}")
    assert student.is_on_own_data == (not reason)
    assert reason in plain(student.card["note"])


def test_falling_data_asks_for_the_largest_negative_rectangle():
    student = Student(bundled("auto_mpg"), "correlation/rectangles").solve()
    (x, y), chosen = student.points, student.board["trial"]
    assert "negative r" in student.task
    assert (chosen["marker_x"] - x.mean()) * (chosen["marker_y"] - y.mean()) < 0
