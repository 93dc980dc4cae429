"""The middleware alone, with a stand-in for Streamlit behind it."""

import gzip

import pytest

from linreg_ui.server import fixed_files
from linreg_ui.server.fixed_files import STREAMLIT_FILES, FixedFiles
from linreg_ui.static_files import ADDRESS, FILES
from tests.server.asgi import configured, request, stand_in

THEIRS = next(name for name in STREAMLIT_FILES if name.startswith("static/js/index."))
CONTENTS = {
    THEIRS: STREAMLIT_FILES[THEIRS].read_bytes(),
    f"{ADDRESS}board/model.js": FILES["board/model.js"].encode(),
}


@pytest.mark.parametrize("prefix", ["", "a/b"])
@pytest.mark.parametrize("path", CONTENTS, ids=["Streamlit's", "ours"])
def test_a_script_is_compressed_once_and_may_be_kept_for_good(path, prefix, monkeypatch):
    app, address = FixedFiles(stand_in), f"/{prefix}/{path}".replace("//", "/")
    with configured({"server.baseUrlPath": prefix}):
        first = request(app, address, accept_encoding="gzip, br")
        monkeypatch.delattr(fixed_files, "_compress")
        uncompressed = request(app, address)
    assert gzip.decompress(first.body) == uncompressed.body == CONTENTS[path]
    assert (first.headers["content-encoding"], uncompressed.headers.get("content-encoding")) == ("gzip", None)
    assert "immutable" in first.headers["cache-control"]
    assert first.headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize("path", ["app/0123456789ab/board/model.js", f"{ADDRESS}../main.py"])
def test_another_versions_file_is_not_found(path):
    assert request(FixedFiles(stand_in), f"/{path}").status == 404


def test_the_join_page_is_small_and_is_checked_for_changes_at_each_visit():
    app = FixedFiles(stand_in)
    first = request(app, "/join", accept_encoding="gzip")
    assert len(first.body) < 50_000
    assert first.headers["cache-control"] == "no-cache"
    assert request(app, "/join", if_none_match=first.headers["etag"]).status == 304
    assert request(app, "/join", if_none_match='W/"earlier"').status == 200


@pytest.mark.parametrize("address", ["/", "/class", "/class?data=penguins", "/static/../../app.py"])
def test_all_else_is_streamlits(address):
    assert request(FixedFiles(stand_in), address).body == b"from Streamlit"
