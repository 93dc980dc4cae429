"""A student without a browser, who speaks to the app as Streamlit's page and static/work/sync.js do."""

import json
import random
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness import Server
from linreg_ui.course.patches import patched
from linreg_ui.lessons import LESSONS, syllabus

SENDER, RECEIVER = "linreg_widgets_sender", "linreg_widgets_receiver"
FINISHED = (ForwardMsg.FINISHED_SUCCESSFULLY, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)


class Page:
    """Streamlit's page: it keeps each component's message, and sends them all with every request."""

    stream: ClientConnection

    def __init__(self) -> None:
        self.bytes_received = self.whole_runs = 0
        self._request = BackMsg()
        self._components: dict[str, tuple[str, str]] = {}  # By name: its id, and its fragment's.
        self._messages: dict[str, str] = {}

    async def open(self, server: Server, path: str = "", query: str = "") -> None:
        address = f"{server.url.replace('http', 'ws', 1)}/_stcore/stream"
        self.stream = await connect(address, proxy=None, max_size=None, ping_interval=None, open_timeout=60)
        self._request.rerun_script.page_name, self._request.rerun_script.query_string = path, query
        await self._run()

    async def tell(self, component: str, message: object) -> None:
        identity, self._request.rerun_script.fragment_id = self._components[component]
        self._messages[identity] = json.dumps({"message": message})
        widgets = self._request.rerun_script.widget_states.widgets
        del widgets[:]
        for each, value in self._messages.items():
            widgets.add(id=each, json_value=value)
        await self._run()

    async def _run(self) -> None:
        await self.stream.send(self._request.SerializeToString())
        while True:
            raw = await self.stream.recv(decode=False)
            self.bytes_received += len(raw)
            sent = ForwardMsg.FromString(raw)
            element = sent.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError("The page failed.")
            if sent.HasField("navigation"):
                self._request.rerun_script.page_script_hash = sent.navigation.page_script_hash
            elif name := element.bidi_component.component_name:
                self._components[name] = element.bidi_component.id, sent.delta.fragment_id
                self.take(name, element.bidi_component.bytes)
            elif sent.HasField("script_finished") and sent.script_finished in FINISHED:
                self.whole_runs += sent.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
                return

    def take(self, component: str, data: bytes) -> None:
        """Is given each component's data as it arrives."""

    async def act(self) -> None:
        """For the bare script."""
        await self.tell("echo", self.bytes_received)


class Student(Page):
    """Takes the course by each card's buttons, moves any line a few times, and guesses at each problem."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__()
        self.reply: dict[str, Any] = {}
        self.changes_sent = 0
        self._random, self._latest, self._messages_sent = random.Random(seed), None, 0

    def take(self, component: str, data: bytes) -> None:
        if component == RECEIVER:
            envelope = json.loads(data)
            assert envelope["base"] in (None, self._latest)
            self.reply, self._latest = patched(self.reply, envelope["patch"]), envelope["number"]

    @property
    def components(self) -> dict[str, Any]:
        return dict(self.reply["drawing"]["components"])

    @property
    def changes_lost(self) -> int:
        return int(self.changes_sent - self.reply["snapshot"]["confirmed"])

    async def send(self, *changes: Any) -> None:
        numbered = [change | {"number": at} for at, change in enumerate(changes, self.changes_sent + 1)]
        is_in_place = self._messages_sent and self.reply["drawing"]["changesInPlace"]
        self.changes_sent, self._messages_sent = self.changes_sent + len(changes), self._messages_sent + 1
        message = {
            "visitor": self.reply["visitor"],
            "changes": numbered,
            "progress": self.reply["progress"],
            "hasReply": self._latest,
            "count": self._messages_sent,
        }
        await self.tell(RECEIVER if is_in_place else SENDER, message)

    def release(self) -> dict[str, Any]:
        """The change that a board sends when its line has been moved a little."""
        board = self.components["step"]["board"]
        line = board["line"] | {"intercept": board["line"]["intercept"] * self._random.uniform(0.98, 1.02)}
        if "sendsAs" in board:
            return {**board["sendsAs"], "trial": {"line": line}}
        subject = {name: board[name] for name in ("study", "columns", "step")}
        if "line" in board["keeps"]:
            return {"kind": "board", "board": board["kind"], "line": line, "record": line, **subject}
        return {"kind": "step", "trial": {"line": line}, **subject}

    async def act(self) -> None:
        if "step" not in self.components:  # The summary that ends a part of the course.
            await self.send(syllabus.go(self._random.choice(list(LESSONS)), ""))
            return
        card, board = (self.components["step"][part] for part in ("card", "board"))
        if card["state"] == "predicting" or any(map(_is_empty_blank, card["sentence"])):
            await self.send(*self._random.choice(card["options"])["changes"])
        elif "my-line" in board["parts"] and not card["result"] and self._random.random() < 0.7:
            await self.send(self.release())
        elif card["skills"] and (card["result"] or card["hint"]):
            # The last two buttons show the answer, open another problem, or lead on.
            await self.send(*self._random.choice(card["actions"][-2:])["changes"])
        elif card["boxes"]:
            await self.send(*(box["change"] | {"text": "1"} for box in card["boxes"]), *card["forward"])
        else:
            await self.send(*card["forward"])


def _is_empty_blank(part: Any) -> bool:
    return isinstance(part, dict) and "empty" in part["look"]
