"""Lines and votes that arrive too late, or a second time."""

import time

import pytest

import linreg_core as lr
from linreg_ui.classroom.limits import Refused
from linreg_ui.classroom.room import Room
from tests.classroom.cases import task

FIRST, SECOND = lr.Line(1, 0), lr.Line(2, 0)


@pytest.fixture
def room():
    room = Room("ABC-DEF", task(), time.monotonic)
    for student in "ab":
        room.join(student)
    room.release("a", 1, FIRST)
    return room


def test_a_late_line_is_shown_to_its_author_alone_until_the_round_is_open_again(room):
    room.lock(True)
    others = [room.view(viewer)[0] for viewer in ("b", None)]
    with pytest.raises(Refused, match="locked"):
        room.release("a", 1, SECOND)
    assert [room.view("a")[0][each]["slope"] for each in ("line", "late")] == [1, 2]
    assert [room.view(viewer)[0] for viewer in ("b", None)] == others
    room.lock(False)
    assert "late" not in room.view("a")[0]


def test_what_was_counted_is_not_called_late_when_a_phone_repeats_it(room):
    room.ask("Which?", ("This", "That"))
    room.vote("a", 1, 0)
    room.end_voting()
    room.vote("a", 1, 0)
    assert "late" not in room.view("a")[0]["poll"]
    for move_on in (room.reveal, room.new_round):
        move_on()
        room.release("a", 1, FIRST)
        assert "late" not in room.view("a")[0]
    assert room.view(None)[0]["lines"] == []
