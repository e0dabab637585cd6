"""Who may ask what: the Host check, the token, and the limits on requests."""

import base64
import ipaddress
import math
import secrets
import socket
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dci_scrapy.web.shell import FILES

LARGEST_BODY = 64 * 1024  # bytes
LONGEST_QUERY = 16 * 1024  # bytes
REQUESTS_A_MINUTE = 600  # from one address without the token, unless it is this machine's own
_MOST_CLIENTS = 100_000  # counted in one minute
_READING = ("GET", "HEAD")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_REPLY_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "strict-origin-when-cross-origin",
    "content-security-policy": "frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache, private",
}


@dataclass(frozen=True)
class Access:
    """The rules of one server."""

    token: str
    host: str = "127.0.0.1"
    other_names: tuple[str, ...] = ()  # by which others reach it, through DNS or a proxy
    is_public: bool = False

    @property
    def is_local(self) -> bool:
        """Whether only this machine is meant to reach the server."""
        return is_loopback(self.host) and not self.other_names

    def answers_to(self, host_header: str) -> bool:
        """Says whether the Host is this server's. Another name may be a site that points its DNS here."""
        try:
            name = (urlsplit(f"//{host_header}").hostname or "").removesuffix(".")
        except ValueError:
            return False
        if is_loopback(name) or name in self.other_names:
            return True
        if is_loopback(self.host):
            return False
        return _is_address(name) or name in (self.host.lower(), socket.gethostname().lower())

    def has_token(self, headers: Headers, *, may_be_password: bool) -> bool:
        """Feed readers can send only a password. Browsers resend one unasked, so it only ever reads."""
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return secrets.compare_digest(given.strip().encode("latin-1"), self.token.encode())
        if scheme.lower() != "basic" or not may_be_password:
            return False
        try:
            _user, _, password = base64.b64decode(given).partition(b":")
        except ValueError:
            return False
        return secrets.compare_digest(password, self.token.encode())


class Guard:
    """ASGI middleware that applies an `Access` to every request, before any route sees it."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access
        self._minute = 0
        self._asked: dict[str, int] = {}  # by address, in this minute

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_REPLY_HEADERS)
            await send(message)

        answer = self._refusal(scope) or self.app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        if not self.access.answers_to(headers.get("host", "")):
            return _error(400, "This server does not answer to that Host. Name it with `dci serve --allow-host`.")
        if len(scope["query_string"]) > LONGEST_QUERY:
            return _error(414, f"A query may have {LONGEST_QUERY:,} bytes")

        is_reading = scope["method"] in _READING
        if is_reading and (path == "/" or path.startswith(f"/{FILES}/")):
            return None  # the page and its scripts hold nothing of the index
        is_curating = not is_reading or path.startswith("/pages/review")
        if self.access.has_token(headers, may_be_password=not is_curating):
            return None if is_reading else _wrong_length(headers)

        is_from_here = self.access.is_local and not any(name in headers for name in _PROXY_HEADERS)
        if not is_from_here and self._is_over_limit(scope):
            wait = str(math.ceil(60 - time.monotonic() % 60))
            return _error(429, f"Ask at most {REQUESTS_A_MINUTE} times a minute", {"Retry-After": wait})
        if is_curating or not (is_from_here or self.access.is_public):
            challenge = 'Basic realm="DCI"' if path.endswith(".atom") else "Bearer"
            return _error(401, "This needs the token: `Authorization: Bearer <token>`", {"WWW-Authenticate": challenge})
        return None

    def _is_over_limit(self, scope: Scope) -> bool:
        minute = int(time.monotonic() // 60)
        if minute != self._minute or len(self._asked) > _MOST_CLIENTS:
            self._minute, self._asked = minute, {}
        address = scope["client"][0] if scope.get("client") else ""
        self._asked[address] = self._asked.get(address, 0) + 1
        return self._asked[address] > REQUESTS_A_MINUTE


def is_loopback(host: str) -> bool:
    if _is_address(host):
        return ipaddress.ip_address(host).is_loopback
    return host.lower() == "localhost"


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _wrong_length(headers: Headers) -> Response | None:
    if "transfer-encoding" in headers:
        return _error(411, "Give the body's Content-Length")
    if int(headers.get("content-length", 0)) > LARGEST_BODY:
        return _error(413, f"A body may have {LARGEST_BODY:,} bytes")
    return None


def _error(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": message}, status, headers)
