"""A visitor without a browser: Streamlit's own websocket, spoken directly."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

from benchmarks.harness import Server


def open_stream(server: Server) -> ClientConnection:
    return connect(f"{server.url.replace('http', 'ws', 1)}/_stcore/stream", proxy=None, max_size=None)


def rerun_request(page: str, query: str = "") -> BackMsg:
    request = BackMsg()
    request.rerun_script.page_name, request.rerun_script.query_string = page, query
    return request


def run(stream: ClientConnection, request: BackMsg) -> list[ForwardMsg]:
    """Everything that the server sends until the page is complete."""
    stream.send(request.SerializeToString())
    replies: list[ForwardMsg] = []
    while not (replies and is_last(replies[-1])):
        replies.append(ForwardMsg.FromString(stream.recv(60, decode=False)))
    return replies


def is_last(reply: ForwardMsg) -> bool:
    return reply.HasField("script_finished") and reply.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
