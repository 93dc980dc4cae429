"""An instructor who sets other homework by changing the one that they sent."""

import pytest

from linreg_ui.homework import hand_in
from tests.homework.cases import assignment_on, handed_in
from tests.pages.lab import Lab
from tests.pages.test_homework import answers_in, do, download, drop, follow, start, student_link
from tests.pages.test_homework_students import answered, copy_of
from tests.pages.test_homework_versions import RELEASED, assignment_in, released, typed

SLOPE = "In your own words, what does the slope tell you about this data?"
MODEL = "Is a line a good model here?"


def titled(lab, title):
    return lab.change("homework", do="title", text=title)


def sent(lab):
    return student_link(lab.press([lab.data_of("link")["change"]]))


def setting(title="Week 1"):
    lab = titled(Lab().open("homework"), title)
    return lab, sent(lab)


def identity(link):
    return assignment_in(link).identity


def carried_over(first, second):
    """A student's work at the second link, in a browser where they have answered the first."""
    earlier = answered(start(follow(first)), slope="3.37", in_words="It rises.")
    return earlier, do(start(follow(second)), "recall", copies=[copy_of(earlier.work)])


@pytest.mark.parametrize("way", ["same tab", "after a reload", "from its link"])
def test_last_weeks_answers_are_neither_handed_in_nor_marked_as_this_weeks(way):
    lab, first = setting()
    if way == "after a reload":
        lab = lab.reloaded().open("homework")
    elif way == "from its link":
        lab = follow(first).click("Edit this assignment")
    earlier, later = carried_over(first, sent(typed(titled(lab, "Week 2"), MODEL)))
    assert answers_in(later) == {}
    marked = drop(Lab(), {"1.html": download(earlier, "hand-in"), "2.html": download(later, "hand-in")})
    assert marked.app.subheader[0].value.startswith("Week 2")
    assert marked.app.dataframe[0].value["Mark"].tolist() == [0]


@pytest.mark.parametrize(
    ("first_title", "title", "prompts", "is_version"),
    [
        ("Week 1", "Week 2", SLOPE, False),
        ("Stat 101 Week 1", "Stat 101 Week 2", SLOPE, False),
        ("Week 2", "Week three", SLOPE, False),
        ("HW1", "HW2", SLOPE, False),
        ("Week one", "Week two", f"{SLOPE} Be brief.", False),
        ("Homework", "Homework 2", MODEL, False),
        ("Homework", "Homework", f"{MODEL}\nName an outlier.", False),
        ("Week 1", "Lines and slopes", SLOPE, True),
        ("Weeek 1", "Week 1", SLOPE.replace("tell you", "say"), True),
        ("Homework", "Homework v2 (corrected)", f"{SLOPE}\n{MODEL}", True),
        ("Week 1, due 5 May", "Week 1, due 7 May", SLOPE, True),
    ],
)
def test_a_correction_is_a_version_and_other_homework_is_not(first_title, title, prompts, is_version):
    lab, first = setting(first_title)
    second = student_link(typed(titled(lab, title), prompts))
    assert (identity(second) == identity(first)) == is_version
    assert sent(lab) == sent(lab) == second


@pytest.mark.parametrize("question", [MODEL, SLOPE.replace("slope", "intercept")])
def test_a_question_that_is_typed_over_another_does_not_get_its_answer(question):
    lab, first = setting()
    for length in range(9, len(question) + 9, 9):
        typed(lab, question[:length])
    _, later = carried_over(first, sent(lab))
    assert list(hand_in.read(download(later, "hand-in")).answers) == ["slope"]


def test_changes_that_are_taken_back_leave_the_same_assignment():
    lab, first = setting()
    typed(titled(lab, "Week 2"), MODEL).set("selectbox", "Data", "penguins")
    typed(titled(lab, "Week 1"), SLOPE).set("selectbox", "Data", "salary")
    assert answers_in(carried_over(first, sent(lab))[1]) == {"slope": ("3.37",), "in_words": ("It rises.",)}


def test_the_instructor_is_told_and_can_choose_either_way():
    lab, first = setting()
    assert "another number" in titled(lab, "Week 2").app.info[0].value
    assert identity(sent(lab.click("Make it a version"))) == identity(first)
    assert "keep their answers" in titled(lab, "Week 2: slopes").app.info[0].value
    assert identity(sent(lab.click("Make it a new assignment"))) != identity(first)


def test_a_link_that_was_copied_by_hand_is_not_a_version_of_next_weeks():
    lab = titled(Lab().open("homework"), "Week 1")
    first = student_link(lab)
    assert identity(student_link(titled(lab, "Week 2"))) != identity(first)


def test_a_written_mark_is_not_given_to_the_same_words_about_other_data():
    lab, first = setting()
    second = sent(lab.set("selectbox", "Data", "penguins"))
    files = [{"a.html": handed_in(assignment_in(link), answers={6: "It rises."})} for link in (first, second)]
    marking = drop(Lab(), files[0])
    marking.press([marking.data_of("written")["answers"][0]["box"]["change"] | {"text": "1"}])
    assert drop(marking.click("Remove all"), files[1]).data_of("written")["answers"][0]["box"]["text"] == ""


def test_an_assignment_that_an_earlier_release_sent_is_told_from_the_next_one():
    lab = typed(titled(released("setting"), "Residuals"), "Name an outlier.")
    assert identity(student_link(lab)) != identity(RELEASED["link"])


def test_of_two_assignments_with_as_many_files_the_later_is_marked():
    weeks = {
        f"{week}.html": handed_in(assignment_on(id=f"id{week}", title=f"Week {week}"), minutes_later=week)
        for week in (1, 2)
    }
    assert drop(Lab(), weeks).app.subheader[0].value.startswith("Week 2")
