"""The class's socket, called in this process with no port open."""

import asyncio
import json

import pytest
from starlette.routing import Router

import linreg_core as lr
from linreg_ui.classroom.registry import Registry
from linreg_ui.server import class_socket
from tests.classroom.cases import task

STUDENT = "s" * 32
LINE = {"round": 1, "line": {"slope": 1, "intercept": 0}, "token": "t"}


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(class_socket, "CLASSES", Registry())
    return class_socket.CLASSES.start(task(), "home")


def converse(*messages):
    """Send each message once the last has an answer. Returns the views, and any close code."""

    async def talk():
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        scope = {"type": "websocket", "path": "/class-live", "headers": []}
        serving = asyncio.create_task(Router([class_socket.ROUTE])(scope, inbox.get, outbox.put))
        inbox.put_nowait({"type": "websocket.connect"})
        answers = [await outbox.get()]
        for message in messages:
            if answers[-1]["type"] != "websocket.close":
                text = message if isinstance(message, str) else json.dumps(message)
                inbox.put_nowait({"type": "websocket.receive", "text": text})
                answers.append(await outbox.get())
        inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await serving
        return [json.loads(each["text"]) for each in answers if "text" in each], answers[-1].get("code")

    return asyncio.run(asyncio.wait_for(talk(), 20))


def test_the_points_come_once_and_each_line_is_confirmed(room):
    (first, second), _ = converse({"code": room.code, "student": STUDENT}, LINE | {"sse": 0})
    assert first["task"] == task().shared
    assert "task" not in second
    assert (second["ack"], second["line"]) == ("t", LINE["line"])
    assert room.view(None)[0]["spread"]["lowest"] == pytest.approx(9)


@pytest.mark.parametrize(
    "message",
    [
        {"do": "reveal", "round": 1, "token": "t"},
        {"do": "ask", "question": "?", "options": ["a", "b"], "round": 1, "token": "t"},
        LINE | {"line": {"slope": float("nan"), "intercept": 0}},
        LINE | {"line": {"slope": 10**400, "intercept": 0}},
        LINE | {"line": None},
        LINE | {"token": "t" * 2000},
        "[" * 999,
        "7",
    ],
)
def test_anything_but_a_line_closes_a_students_socket_and_changes_nothing(room, message):
    assert converse({"code": room.code, "student": STUDENT}, message)[1] == 1008
    view = room.view(None)[0]
    assert (view["lines"], view["revealed"], view["poll"]) == ([], False, None)


def test_the_code_is_no_key(room):
    (answer,), _ = converse({"key": room.code, "page": "http://localhost/class"})
    assert set(answer) == {"closed", "isOver"}


def test_a_repeated_command_starts_one_round(room):
    again = {"do": "round", "round": 1, "token": "t"}
    views, _ = converse({"key": room.key, "page": "http://localhost/class"}, again, again)
    assert [view["round"] for view in views] == [1, 2, 2]


def test_the_instructor_gets_every_round_on_joining_and_each_round_whole_when_it_ends(room):
    room.new_round()
    views, _ = converse(
        {"key": room.key, "page": "http://localhost/class"}, {"do": "round", "round": 2, "token": "t"}
    )
    assert [[each["number"] for each in view["rounds"]] for view in views] == [[1, 2], [2, 3]]
    assert "rounds" not in converse({"code": room.code, "student": STUDENT})[0][0]


def instructor(room, *commands):
    messages = [{"round": 1, "token": str(number)} | each for number, each in enumerate(commands)]
    return converse({"key": room.key, "page": "http://localhost/class"}, *messages)[0]


def test_a_question_and_its_answer_reach_a_student_whose_vote_is_counted(room):
    instructor(room, {"do": "ask", "question": "Why? " * 400, "options": ["a", "b"]})
    views, _ = converse({"code": room.code, "student": STUDENT}, {"poll": 1, "vote": 1, "token": "t"})
    assert [view["poll"]["vote"] for view in views] == [None, 1]
    views = instructor(room, {"do": "end-voting", "poll": 1}, {"do": "answer", "poll": 1, "right": 0})
    shown = [(view["poll"]["tally"], view["poll"]["right"]) for view in views]
    assert shown == [(None, None), ([0, 1], None), ([0, 1], 0)]


def test_a_command_that_was_meant_for_an_earlier_question_leaves_this_one_alone(room):
    room.ask("first", ("a", "b"))
    room.ask("second", ("a", "b"))
    late = [{"do": name, "poll": 1, "right": 0} for name in ("end-voting", "answer", "stop-asking")]
    views = instructor(room, *late)
    assert views[-1]["poll"] == views[0]["poll"]


def test_an_instructor_is_sent_the_lines_that_came_in_just_before_the_end(room, monkeypatch):
    end = room.end

    def end_just_after_a_line():
        room.join(STUDENT)
        room.release(STUDENT, 1, lr.Line(1, 0))
        end()

    monkeypatch.setattr(room, "end", end_just_after_a_line)
    hello = {"key": room.key, "page": "http://localhost/class"}
    (first, closing), _ = converse(hello, {"do": "end", "round": 1, "token": "t"})
    assert first["lines"] == []
    assert [numbers for _, *numbers in closing["rounds"][0]["lines"]] == [[1, 0, pytest.approx(9)]]
