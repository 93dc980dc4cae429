"""A link that is copied where the screen shows other than the student's own line or model."""

import pytest

from tests.lessons.student import STEPS, Student
from tests.pages.lab import Lab, as_csv
from tests.pages.test_links import copied, follow, offered

ON_A_PRACTICE_LINE = [
    at
    for at in STEPS
    if "line" in (student := Student(at=at).skip_prediction()).step.solution and not student.board["keeps"]
]


def dragged(lab, at):
    board = lab.go(*at.split("/")).step["board"]
    line = {"slope": board["line"]["slope"] + 0.25, "intercept": board["line"]["intercept"] - 1}
    lab.change("step", step=at, columns=board["columns"], prediction=-1, trial={"line": line})
    return lab.step["board"]["line"]


def line_seen(link, at):
    lab = follow(link, explore=False).go(*at.split("/"))
    lab.change("step", step=at, columns=lab.step["board"]["columns"], prediction=-1)
    return lab.step["board"]["line"], lab.study.moved_line


@pytest.mark.parametrize("at", ON_A_PRACTICE_LINE)
def test_the_link_gives_the_practice_line_and_leaves_the_readers_own_line_alone(at):
    lab = Lab(explore=False)
    assert (dragged(lab, at), None) == line_seen(copied(lab), at)


def test_the_practice_line_on_a_private_file_goes_only_with_its_data():
    lab = Lab(explore=False).upload(as_csv(range(8), [1, 3, 2, 6, 4, 7, 9, 8]))
    line = dragged(lab, at := ON_A_PRACTICE_LINE[-1])
    assert "practice" not in copied(lab) + copied(lab, with_data=True).split("#")[0]
    assert line_seen(copied(lab, with_data=True), at)[0] == line


def test_share_says_when_the_link_lacks_dots_that_were_moved_for_practice():
    at = next(each for each in STEPS if "points" in Student(at=each).skip_prediction().step.solution)
    lab = Lab(explore=False).go(*at.split("/"))
    assert not offered(lab)["lacksMovedDots"]
    solution = Student(at=at).skip_prediction().step.solution
    lab.change("step", step=at, columns=lab.step["board"]["columns"], trial=solution)
    assert offered(lab)["lacksMovedDots"]


def test_a_link_from_the_lasso_gives_the_lassos_predictors():
    lab = Lab("data=auto_mpg&overfitting=view:3").open("overfitting")
    chosen = lab.study.many_predictors[:3]
    lab.set("multiselect", "Predict", list(chosen))
    assert follow(copied(lab)).study.many_predictors == chosen
