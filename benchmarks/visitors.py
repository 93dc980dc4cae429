"""The server's memory while 500 visitors upload a file, open a lesson and leave."""

import psutil
import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

import linreg_core as lr
from benchmarks import harness
from benchmarks.stream import open_stream, rerun_request, run

VISITORS = 500
ROWS = 20_000


def upload_and_leave(server: harness.Server, seed: int) -> None:
    sample = lr.simulate(ROWS, slope=2, noise=3, shape="straight", seed=seed)
    content = "x,y\n" + "".join(
        f"{x},{y}\n" for x, y in zip(sample.x.tolist(), sample.y.tolist(), strict=True)
    )
    with open_stream(server) as stream, requests.Session() as http:
        replies = run(stream, rerun_request("data"))
        session = next(
            reply.new_session.initialize.session_id for reply in replies if reply.HasField("new_session")
        )
        uploader = next(filter(None, (reply.delta.new_element.file_uploader.id for reply in replies)))

        ask = BackMsg()
        ask.file_urls_request.session_id = session
        ask.file_urls_request.file_names.append("mine.csv")
        stream.send(ask.SerializeToString())
        while not (reply := ForwardMsg.FromString(stream.recv(60, decode=False))).HasField(
            "file_urls_response"
        ):
            pass
        (place,) = reply.file_urls_response.file_urls
        http.trust_env = False
        token = http.get(f"{server.url}/_stcore/health").cookies["_streamlit_xsrf"] or ""
        files = {"file": ("mine.csv", content)}
        http.put(
            server.url + place.upload_url, files=files, headers={"X-Xsrftoken": token}
        ).raise_for_status()

        request = rerun_request("data")
        state = request.rerun_script.widget_states.widgets.add(id=uploader).file_uploader_state_value
        state.uploaded_file_info.add(name="mine.csv", file_id=place.file_id, file_urls=place)
        run(stream, request)
        shown = b"".join(reply.SerializeToString() for reply in run(stream, rerun_request("r-squared")))
        assert f"{ROWS:,} rows".encode() in shown


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    with harness.serve() as server:
        process, megabytes = psutil.Process(server.pid), []
        for visitor in range(1, VISITORS + 1):
            upload_and_leave(server, visitor)
            if visitor % 100 == 0:
                megabytes.append(f"{process.memory_info().rss / 1e6:.0f}")
    print(
        f"| Server's memory after each 100 of {VISITORS} visitors | {', '.join(megabytes)} MB | levels off |"
    )


if __name__ == "__main__":
    main()
