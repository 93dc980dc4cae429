"""JSON as a short text that is safe in an address: compressed, and in URL-safe Base64 without padding."""

import base64
import json
import zlib
from typing import Any

MOST_UNPACKED_BYTES = 1_000_000


def packed(content: object) -> str:
    """Raises ValueError if it would be too large to unpack."""
    text = json.dumps(content, separators=(",", ":")).encode()
    if len(text) > MOST_UNPACKED_BYTES:
        raise ValueError("too large")
    return base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")


def unpacked(text: str) -> Any:
    """Raises ValueError for anything that is damaged, cut short or too large."""
    unpacker = zlib.decompressobj()
    try:
        content = json.loads(unpacker.decompress(base64.urlsafe_b64decode(text + "=="), MOST_UNPACKED_BYTES))
    except (zlib.error, RecursionError) as error:
        raise ValueError("not packed JSON") from error
    if not unpacker.eof:
        raise ValueError("cut short or too long")
    return content
