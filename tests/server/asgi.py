"""One request to a middleware, in this process and with no port open."""

import asyncio
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from starlette.datastructures import Headers
from starlette.responses import Response
from streamlit import config
from streamlit.testing.v1.util import patch_config_options


@contextmanager
def configured(options):
    with patch_config_options(options), patch("streamlit.get_option", config.get_option):
        yield


async def stand_in(scope, receive, send):
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
    else:
        await Response("from Streamlit")(scope, receive, send)


def request(app, address="/", kind="http", **headers):
    path, _, query = address.partition("?")
    pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": kind, "method": "GET", "path": path, "query_string": query.encode(), "headers": pairs}
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(app(scope, None, send))
    return SimpleNamespace(
        type=sent[0]["type"],
        status=sent[0].get("status"),
        headers=Headers(raw=sent[0].get("headers", [])),
        body=sent[-1].get("body"),
    )
