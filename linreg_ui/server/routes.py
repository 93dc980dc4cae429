"""Files to and from static/work/transfers.js, which are too large for Streamlit's websocket."""

import json

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from linreg_core import DataError
from linreg_core.tables import Table, write_csv
from linreg_ui.session.memory import BUDGET
from linreg_ui.session.visitor import Visitor
from linreg_ui.state import Study, saved

LONGEST_DOWNLOAD_REQUEST = 2_000_000


def _visitor(request: Request) -> Visitor | None:
    return BUDGET.find(request.headers.get("x-visitor", ""))


async def _body(request: Request, most: int) -> bytes:
    """Raises ValueError as soon as it is too long, or if it is cut short."""
    chunks, size = [], 0
    try:
        async for chunk in request.stream():
            chunks.append(chunk)
            if (size := size + len(chunk)) > most:
                raise ValueError("too long")
    except ClientDisconnect:
        raise ValueError("cut short") from None
    return b"".join(chunks)


async def receive_file(request: Request) -> Response:
    """Only the file that the server has asked for, and made room for."""
    visitor = _visitor(request)
    asked = visitor and visitor.request
    if not (visitor and asked and asked.name == request.headers.get("x-request")):
        return Response(status_code=404)
    try:
        content = await _body(request, asked.upload.size)
    except ValueError:
        return Response(status_code=400)
    if len(content) != asked.upload.size or visitor.request is not asked:
        return Response(status_code=400)
    asked.upload.content = content
    return Response(status_code=204)


async def send_download(request: Request) -> Response:
    if (visitor := _visitor(request)) is None:
        return Response(status_code=404)
    study = visitor.visit.study
    try:
        wanted = json.loads(await _body(request, LONGEST_DOWNLOAD_REQUEST))
        kind, key, name, comments = (str(wanted[field]) for field in ("kind", "study", "name", "comments"))
        is_multiple = bool(wanted["multiple"])
    except saved.MALFORMED:
        return Response(status_code=400)
    if key != study.source.key:
        return Response(status_code=409)
    try:
        content = await run_in_threadpool(_write, study, kind, name, comments, is_multiple)
    except DataError:  # The predictors have been changed since, to some that cannot be fitted.
        return Response(status_code=409)
    return Response(content, media_type="application/octet-stream", headers={"Cache-Control": "no-store"})


def _write(study: Study, kind: str, name: str, comments: str, is_multiple: bool) -> bytes:
    from linreg_ui.report import files  # Slow to import, and most visits never need it.

    with BUDGET.one_at_a_time(study.source.table.frame_nbytes):
        if kind == "table":
            return write_csv(_with_edits_and_names(study))
        model = study.regression if is_multiple else None
        return (files.archive if kind == "zip" else files.report)(study, name, comments, model)


def _with_edits_and_names(study: Study) -> Table:
    source = study.source
    origins = {source.heading(column): origin for column, origin in source.table.date_origins.items()}
    return Table(study.edits.frame.rename(columns=source.heading), date_origins=origins)


# Streamlit does not put an app's own routes under server.baseUrlPath, so these take any prefix.
ROUTES = [
    Route("/{prefix:path}work-file", receive_file, methods=["PUT"]),
    Route("/{prefix:path}work-download", send_download, methods=["POST"]),
]
