import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import linreg_core as lr
from linreg_ui.classroom.limits import MOST_ROUNDS, MOST_ROWS, MOST_STUDENTS, NoSuchClass, Refused
from linreg_ui.classroom.registry import Registry
from linreg_ui.classroom.rounds import Round
from tests.classroom.cases import X, Y, task

LINES = {"a": lr.Line(1, 0), "b": lr.Line(0.5, 2), "c": lr.Line(-0.125, 5)}


@pytest.fixture
def room():
    room = Registry().start(task(), "home")
    for student, line in LINES.items():
        room.join(student)
        room.release(student, 1, line)
    return room


def screen(room, student=None):
    return room.view(student)[0]


def test_the_server_scores_every_line(room):
    spread = screen(room)["spread"]
    scores = sorted(lr.sse(Y, line(X)) for line in LINES.values())
    assert [spread["lowest"], spread["median"], spread["highest"]] == pytest.approx(scores)


def test_a_later_line_replaces_the_students_earlier_one(room):
    room.release("a", 1, lr.Line(2, 2))
    assert [line[1:3] for line in screen(room)["lines"]] == [[2, 2], [0.5, 2], [-0.125, 5]]


def test_joining_again_keeps_the_name_and_the_line(room):
    before = screen(room, "a")
    room.join("a")
    assert screen(room, "a") == before
    assert screen(room)["students"] == 3


def test_the_class_stops_waiting_for_a_student_who_leaves_until_they_come_back(room):
    name = screen(room, "a")["name"]
    room.leave("a")
    assert screen(room)["students"] == len(screen(room)["lines"]) == 3
    room.new_round()
    assert screen(room)["students"] == 2
    room.join("a")
    assert (screen(room)["students"], screen(room, "a")["name"]) == (3, name)


def test_a_student_sees_only_their_own_line_even_after_the_reveal(room):
    room.reveal()
    view = screen(room, "a")
    assert view.pop("poll") is None
    assert view.pop("name") == screen(room)["lines"][0][0]
    assert view == {"round": 1, "locked": True, "revealed": True, "line": {"slope": 1, "intercept": 0}}


def test_students_get_two_sorted_columns_and_nothing_else():
    assert json.loads(json.dumps(task().shared)) == {
        "xLabel": "hours",
        "yLabel": "marks",
        "x": [1, 2, 3, 4, 5],
        "y": [3, 4, 2, 4, 5],
        "start": {"slope": 0, "intercept": 3},
        "notation": {"isInterceptFirst": False, "times": "·"},
    }


def test_the_median_line_and_the_closest_student_wait_for_the_reveal(room):
    assert not {"median", "closest"} & set(screen(room))
    room.hide(True)
    assert screen(room)["hidden"]
    room.reveal()
    view = screen(room)
    assert view["median"] == {"slope": 0.5, "intercept": 2}
    assert view["closest"] == screen(room, "b")["name"]
    assert not view["hidden"]


def test_a_locked_round_takes_no_line_until_it_is_unlocked(room):
    room.lock(True)
    with pytest.raises(Refused, match="locked"):
        room.release("a", 1, lr.Line(0.4, 2.4))
    room.lock(False)
    room.release("a", 1, lr.Line(0.4, 2.4))
    assert screen(room)["spread"]["lowest"] == pytest.approx(3.6)


def test_a_revealed_round_cannot_be_unlocked(room):
    room.reveal()
    room.lock(False)
    with pytest.raises(Refused, match="locked"):
        room.release("a", 1, lr.Line(0.4, 2.4))


def test_a_new_round_is_open_and_empty_and_takes_no_line_from_the_last(room):
    room.reveal()
    room.new_round(task([1, 2], [2, 4]))
    with pytest.raises(Refused, match="earlier round"):
        room.release("a", 1, lr.Line(2, 0))
    assert screen(room)["lines"] == []
    room.release("a", 2, lr.Line(2, 0))
    assert screen(room)["spread"]["highest"] == 0


def test_a_line_too_far_to_score_is_refused_and_the_last_one_stays(room):
    with pytest.raises(Refused, match="too far"):
        room.release("a", 1, lr.Line(1e300, 0))
    assert screen(room, "a")["line"] == {"slope": 1, "intercept": 0}


def test_data_that_is_too_large_or_has_no_best_line_makes_no_task():
    task(range(MOST_ROWS), range(MOST_ROWS))
    with pytest.raises(Refused, match="3,000 rows"):
        task(range(MOST_ROWS + 1), range(MOST_ROWS + 1))
    with pytest.raises(lr.DataError, match="Every x is the same"):
        task([1, 1], [2, 3])


def test_the_number_of_rounds_is_capped(room):
    for _ in range(MOST_ROUNDS - 1):
        room.new_round()
    with pytest.raises(Refused, match="Download the results"):
        room.new_round()


def test_a_line_wakes_the_instructor_and_its_student_and_a_lock_wakes_all(room):
    woken = []
    with (
        room.watched(None, lambda: woken.append("instructor")),
        room.watched("a", lambda: woken.append("a")),
        room.watched("b", lambda: woken.append("b")),
    ):
        room.release("a", 1, lr.Line(1, 1))
        room.lock(True)
    room.end()
    assert woken == ["instructor", "a", "instructor", "a", "b"]


def test_an_ended_class_shows_and_takes_nothing(room):
    room.end()
    for action in (lambda: room.view("a"), lambda: room.join("d"), room.new_round, room.reveal):
        with pytest.raises(NoSuchClass):
            action()


def test_results_hold_every_round_and_no_formula(room):
    room.new_round(task([1, 2], [2, 4], ("=cmd()", "y")))
    room.release("c", 2, lr.Line(2, 1))
    first, second = map(Round.result, room.rounds())
    assert (first["number"], len(first["lines"])) == (1, 3)
    assert first["lines"][1][1:] == pytest.approx([0.5, 2, 3.75])
    assert first["best"] == pytest.approx([0.4, 2.4, 3.6])
    assert second["labels"] == ['"\'=cmd()"', '"y"']
    assert second["lines"] == [[screen(room, "c")["name"], 2, 1, 2]]


def test_a_rush_fills_the_class_exactly_and_loses_no_line():
    room = Registry().start(task(), "home")

    def take_part(number):
        with suppress(Refused), room.watched(str(number), lambda: None):
            room.join(str(number))
            for intercept in range(3):
                room.release(str(number), 1, lr.Line(number, intercept))
            screen(room)
            return number

    with ThreadPoolExecutor(16) as pool:
        admitted = set(pool.map(take_part, range(MOST_STUDENTS + 50))) - {None}
    lines = screen(room)["lines"]
    assert len(admitted) == len({name for name, *_ in lines}) == MOST_STUDENTS
    assert {(slope, intercept) for _, slope, intercept, _ in lines} == {(number, 2) for number in admitted}


def test_a_full_class_takes_a_place_only_from_someone_who_has_gone_and_sent_nothing():
    room = Registry().start(task(), "home")
    room.ask("Which?", ("a", "b"))
    for number in range(MOST_STUDENTS):
        room.join(str(number))
        if number > 2:
            room.release(str(number), 1, lr.Line(0, 2))
    room.vote("0", 1, 0)
    with room.watched("1", lambda: None):
        room.join("late")
        assert [room.has_student(each) for each in ("0", "1", "2", "3")] == [True, True, False, True]
        assert screen(room)["students"] == MOST_STUDENTS
        with room.watched("late", lambda: None), pytest.raises(Refused, match="full"):
            room.join("later")
