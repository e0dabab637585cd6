"""Replies in JSON."""

from typing import Any

import orjson
from starlette.responses import Response


def encoded(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def json_reply(value: Any) -> Response:
    """Returns a value, or JSON that is encoded already, without FastAPI's slower conversion."""
    body = value if isinstance(value, bytes) else encoded(value)
    return Response(body, media_type="application/json")
