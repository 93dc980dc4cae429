"""What a visitor and the log are told when the app is reached under a name that it was not given."""

import logging
from functools import lru_cache
from html import escape

from starlette.responses import HTMLResponse

from linreg_ui.server.hosting import path_prefix
from linreg_ui.standalone import page

LOG = logging.getLogger(__name__)


def _command(origin: str) -> str:
    return f"linreg-lab --public-url {origin}{path_prefix()}"


@lru_cache(maxsize=100)  # A browser tries again every few seconds, and once in the log is enough.
def log(origin: str) -> None:
    LOG.warning("Refused a visit by way of %r. If that is your address, run %r.", origin, _command(origin))


def response(origin: str) -> HTMLResponse:
    title = "Linreg Lab is not set up for this address"
    body = (
        f"<h1>{title}</h1>"
        "<p>If you are a student, ask your instructor for the right address.</p>"
        f"<p>If you run this server, and {escape(origin)} is its address, stop it and start it like this:</p>"
        f"<p><code>{escape(_command(origin))}</code></p>"
        "<p>In a container, set <code>LINREG_LAB_PUBLIC_URL</code> to that address instead. For phones on "
        "the same Wi-Fi as your laptop, use <code>linreg-lab --lan</code> and the address that it prints.</p>"
    )
    return HTMLResponse(page.html(title, f'<div class="prose">{body}</div>'), status_code=400)
