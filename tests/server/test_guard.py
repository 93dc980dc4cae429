"""The middleware alone, with a stand-in for Streamlit behind it."""

import asyncio
import tomllib

import pytest

from linreg_ui.paths import ROOT
from linreg_ui.server.guard import Guard


def through_guard(kind, **headers):
    sent = []

    async def behind(scope, receive, send):
        await send({"type": "http.response.start" if kind == "http" else "websocket.accept", "headers": []})

    async def send(message):
        sent.append(message)

    scope = {
        "type": kind,
        "path": "/",
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
    asyncio.run(Guard(behind)(scope, None, send))
    return sent[0]


@pytest.mark.parametrize(
    ("origin", "answer"),
    [
        ("http://localhost:8501", "websocket.accept"),
        ("http://localhost:9000", "websocket.close"),
        ("https://other.example", "websocket.close"),
        ("null", "websocket.close"),
    ],
)
def test_only_the_apps_own_pages_may_open_a_websocket(origin, answer):
    assert through_guard("websocket", host="localhost:8501", origin=origin)["type"] == answer


def test_responses_forbid_other_hosts_and_stale_modules():
    headers = dict(through_guard("http", host="localhost")["headers"])
    assert headers[b"content-security-policy"].startswith(b"default-src 'self'")
    assert headers[b"cache-control"] == b"no-cache"


def test_the_defaults_are_private():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
    assert config["client"]["showErrorDetails"] == "none"
