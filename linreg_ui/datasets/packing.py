"""JSON as a short text that is safe in an address: compressed, and in URL-safe Base64 without padding."""

import base64
import json
import zlib
from typing import Any

import linreg_core as lr

MOST_UNPACKED_BYTES = 1_000_000
TOO_LARGE = f"It can hold at most {MOST_UNPACKED_BYTES // 10**6} MB before it is compressed."


class OverLimitError(lr.DataError):
    """Something is too large, though it may be whole. The message names the limit."""


def packed(content: object) -> str:
    """Raises OverLimitError if it would be too large to unpack."""
    text = json.dumps(content, separators=(",", ":")).encode()
    if len(text) > MOST_UNPACKED_BYTES:
        raise OverLimitError(TOO_LARGE)
    return base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")


def unpacked(text: str) -> Any:
    """Raises OverLimitError for anything too large, and ValueError for anything damaged or cut short."""
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), MOST_UNPACKED_BYTES + 1)
        if len(content) > MOST_UNPACKED_BYTES:
            raise OverLimitError(TOO_LARGE)
        if not unpacker.eof:
            raise ValueError("cut short")
        return json.loads(content)
    except (zlib.error, RecursionError) as error:
        raise ValueError("not packed JSON") from error


def require_at_most(count: int, most: int, things: str, holder: str = "It") -> None:
    if count > most:
        raise OverLimitError(f"{holder} has {count:,} {things}, and the limit is {most:,}.")
