"""The join link and its QR code."""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

import segno


def is_only_local(host: str) -> bool:
    """Whether this name leads each device to itself, so that a phone cannot use it."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def invitation(page_url: str, code: str, server_name: str) -> dict[str, Any]:
    """Students go where the instructor's browser went, or to the server's own name if that is no use to them.

    The code goes in the fragment, which no server logs. The query only says that this is a student.
    """
    page = urlsplit(page_url)
    if is_only_local(page.hostname or "") and not is_only_local(server_name):
        page = page._replace(netloc=f"{server_name}:{page.port}" if page.port else server_name)
    link = page._replace(query="join=1", fragment=f"class={code}").geturl()
    return {
        "code": code,
        "page": page.geturl(),
        "link": link,
        "qr": segno.make_qr(link).svg_data_uri(light="white", omitsize=True),
        "onlyLocal": is_only_local(page.hostname or ""),
    }
