import pytest

from linreg_ui.classroom.limits import Refused
from linreg_ui.classroom.room import Room
from tests.classroom.cases import Clock, task

OPTIONS = ("up", "down", "level")


@pytest.fixture
def room():
    room = Room("CODE", task(), Clock())
    for student in "abc":
        room.join(student)
    room.ask("Which way?", OPTIONS)
    return room


def poll(room, viewer=None):
    return room.view(viewer)[0]["poll"]


def test_each_students_last_vote_counts_and_no_one_sees_the_tally_until_the_voting_ends(room):
    for student, option in [("a", 0), ("b", 1), ("a", 1), ("c", 2)]:
        room.vote(student, 1, option)
    assert (poll(room)["voters"], poll(room, "a")["vote"]) == (3, 1)
    assert poll(room)["tally"] is poll(room, "a")["tally"] is None
    room.end_voting()
    for viewer in (None, "a"):
        assert (poll(room, viewer)["tally"], poll(room, viewer)["right"]) == ([0, 2, 1], None)
    room.answer(2)
    assert poll(room, "b")["right"] == 2


def test_showing_the_answer_ends_the_voting(room):
    room.answer(0)
    with pytest.raises(Refused, match="voting ended"):
        room.vote("a", 1, 0)
    assert poll(room)["tally"] == [0, 0, 0]
    room.ask("Which way?", OPTIONS)
    assert poll(room)["tally"] is None


def test_asking_twice_keeps_the_votes_and_another_question_refuses_a_late_one(room):
    room.vote("a", 1, 0)
    room.ask("Which way?", OPTIONS)
    assert poll(room)["voters"] == 1
    room.ask("And now?", OPTIONS)
    with pytest.raises(Refused, match="earlier question"):
        room.vote("b", 1, 0)
    assert poll(room)["voters"] == 0


@pytest.mark.parametrize("option", [-1, 3])
def test_a_vote_must_be_for_an_option(room, option):
    with pytest.raises(ValueError, match="no such option"):
        room.vote("a", 1, option)


@pytest.mark.parametrize("take_away", [Room.stop_asking, Room.new_round, Room.reveal])
def test_the_phones_return_to_the_line(room, take_away):
    take_away(room)
    assert poll(room, "a") is None
