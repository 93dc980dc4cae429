"""The join link and its QR code."""

from typing import Any

import segno

from linreg_ui.server.addresses import for_others, is_only_local


def invitation(page_url: str, code: str, server_name: str) -> dict[str, Any]:
    """The code goes in the fragment, which no server logs. The query only says that this is a student."""
    page = for_others(page_url, server_name)
    link = page._replace(query="join=1", fragment=f"class={code}").geturl()
    return {
        "code": code,
        "page": page.geturl(),
        "link": link,
        "qr": segno.make_qr(link).svg_data_uri(light="white", omitsize=True),
        "onlyLocal": is_only_local(page.hostname or ""),
    }
