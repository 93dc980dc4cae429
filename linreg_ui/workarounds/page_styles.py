"""Middleware that links the app's style sheets from Streamlit's page, and puts off its font of icons.

Styles that are sent with `st.html` arrive after the elements that they style, and the page jumps.
The links also tell static/loader.js which version the page is of.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from linreg_ui.static_files import ADDRESS, FILES

SHEETS = (
    "widgets/page.css",
    "widgets/controls.css",
    "widgets/frame.css",
    "widgets/panels.css",
    "steps/bar.css",
)
# In the body they come after Streamlit's own styles, and so take precedence.
LINKS = "".join(f'<link rel="stylesheet" href="./{ADDRESS}{sheet}">' for sheet in SHEETS).encode()
SCRIPT = f"<script>{FILES['workarounds/icon-font.js']}</script>".encode()
END = b"</body>"
# With these, Streamlit could compress the page, or tell the browser to use a copy that has other links.
DROPPED = (b"accept-encoding", b"if-none-match", b"if-modified-since", b"range")


class PageStyles:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or "text/html" not in Headers(scope=scope).get("accept", ""):
            await self.app(scope, receive, send)
            return
        is_page = False

        async def send_with_links(message: Message) -> None:
            nonlocal is_page
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if is_page := headers.get("content-type", "").startswith("text/html"):
                    del headers["content-length"]
            elif is_page and "body" in message:
                message["body"] = message["body"].replace(END, LINKS + SCRIPT + END)
            await send(message)

        kept = [(name, value) for name, value in scope["headers"] if name not in DROPPED]
        await self.app({**scope, "headers": kept}, receive, send_with_links)
