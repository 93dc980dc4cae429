"""A file that is compressed once, however often it is sent."""

import gzip
import hashlib
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.responses import Response

KEEP_FOR_GOOD = "public, immutable, max-age=31536000"
ASK_EACH_TIME = "no-cache"


@dataclass(frozen=True)
class Compressed:
    content: bytes
    media_type: str
    tag: str

    @classmethod
    def of(cls, content: bytes, media_type: str) -> "Compressed":
        return cls(gzip.compress(content), media_type, f'W/"{hashlib.sha256(content).hexdigest()[:16]}"')

    def response(self, asked: Headers, caching: str) -> Response:
        headers = {"Cache-Control": caching, "ETag": self.tag, "Vary": "Accept-Encoding"}
        if asked.get("if-none-match") == self.tag:
            return Response(status_code=304, headers=headers)
        if "gzip" not in asked.get("accept-encoding", ""):
            return Response(gzip.decompress(self.content), headers=headers, media_type=self.media_type)
        headers["Content-Encoding"] = "gzip"
        return Response(self.content, headers=headers, media_type=self.media_type)
