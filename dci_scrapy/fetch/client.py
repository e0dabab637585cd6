"""One HTTP exchange on aiohttp: to a checked address, within one deadline and one size.

Scrapy's own handlers cannot check the address that a name resolves to, which the guard needs.
"""

import asyncio
import io
import os
import socket
import ssl
from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from aiohttp.abc import ResolveResult
from scrapy.http import Response
from yarl import URL

from dci_scrapy.fetch.address_guard import AddressGuard, Server, literal_address, origin_of
from dci_scrapy.fetch.codings import decode_content
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.rate_limit import Turn, obey_retry_after, release_hosts
from dci_scrapy.fetch.responses import make_response, too_large

_LONGEST_HEADER = 64 * 1024
_READ_BUFFER_BYTES = 2**20
_CLIENT_ERRORS = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError)

_current_turn: ContextVar[Turn | None] = ContextVar("turn", default=None)


@dataclass(frozen=True, slots=True)
class Call:
    """One HTTP request. Its URL is the public one, without the connector's secrets."""

    url: str
    headers: Mapping[str, str]
    timeout: float
    max_bytes: int  # after unpacking
    method: str = "GET"
    body: bytes | None = None
    proxy: str | None = None
    cut: bool = False  # keep the whole lines in the first max_bytes of a longer body
    came_from: Sequence[str] = ()  # the URLs that redirected here


class NotSent(FetchFailed):
    """The request never reached the server."""


class _HandshakeRefused(NotSent):
    """The server broke off the TLS handshake, for a reason other than its certificate."""


class Client:
    """Sends one handler's requests. It follows no redirect and keeps no cookie."""

    def __init__(self, context: FetchContext) -> None:
        self._context = context
        self._sessions: dict[bool, aiohttp.ClientSession] = {}  # by whether it checks addresses
        self._proxies: dict[Server, str | None] = {}
        self._refusing_alpn: set[Server] = set()

    async def fetch(self, call: Call, *, spaced: bool = True) -> Response:
        """Sends a request to a site: guarded, in its host's turn, and with the secrets that it may have."""
        origin = origin_of(call.url)
        secrets = self._context.secrets
        self._context.guard.check_name(origin)
        proxy = call.proxy or self._proxy_for(origin)
        if proxy:
            await self.check_address(origin)
        private_url = secrets.private_url(call.url, call.came_from)
        async with Turn(self._context, origin, spaced=spaced) as turn:
            response = await self._exchange(call, private_url, proxy, turn, guarded=not proxy)
            await obey_retry_after(self._context, response)
        return secrets.without_secrets(response)

    async def call_provider(self, call: Call, turn: Turn | None = None) -> Response:
        """Sends a request to a service that the user configured, whatever its address."""
        proxy = self._proxy_for(origin_of(call.url))
        return await self._exchange(call, call.url, proxy, turn, guarded=False)

    async def check_address(self, origin: Server) -> None:
        """Checks a name as far as it resolves here, for when a proxy or a provider will connect."""
        if literal_address(origin.host) is None:
            with suppress(OSError, UnicodeError):
                await _GuardedResolver(self._context.guard).resolve(origin.host, origin.port, socket.AF_UNSPEC)

    async def close(self) -> None:
        """Ends the connections and lifts the crawler's limits.

        Scrapy closes handlers as a crawl ends.
        """
        release_hosts(self._context)
        while self._sessions:
            _, session = self._sessions.popitem()
            await session.close()

    async def _exchange(self, call: Call, url: str, proxy: str | None, turn: Turn | None, *, guarded: bool) -> Response:
        """Offers HTTP/1.1 by ALPN, as some servers demand, and goes without for those that refuse it."""
        origin = origin_of(call.url)
        session = self._session(guarded)
        _current_turn.set(turn)
        if origin not in self._refusing_alpn:
            with suppress(_HandshakeRefused):
                return await _send(session, call, url, proxy, self._tls(origin, proxy, alpn=True))
        response = await _send(session, call, url, proxy, self._tls(origin, proxy, alpn=False))
        self._refusing_alpn.add(origin)
        return response

    def _session(self, guarded: bool) -> aiohttp.ClientSession:
        if guarded not in self._sessions:
            resolver = _GuardedResolver(self._context.guard) if guarded else aiohttp.ThreadedResolver()
            session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(resolver=resolver, limit=0, ttl_dns_cache=60),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(),
                response_class=_Reply,
                auto_decompress=False,  # it would pass over `x-gzip`, and several codings in a row
                read_bufsize=_READ_BUFFER_BYTES,
                max_field_size=_LONGEST_HEADER,
                max_line_size=_LONGEST_HEADER,
            )
            session._retry_connection = False  # aiohttp's own second try would be out of turn
            self._sessions[guarded] = session
        return self._sessions[guarded]

    def _proxy_for(self, origin: Server) -> str | None:
        if origin not in self._proxies:
            proxy = None if proxy_bypass(origin.site) else getproxies().get(origin.scheme)
            if proxy and "://" not in proxy:
                proxy = f"http://{proxy}"
            self._proxies[origin] = proxy
        return self._proxies[origin]

    def _tls(self, origin: Server, proxy: str | None, *, alpn: bool) -> ssl.SSLContext | bool:
        """Returns the TLS context, or aiohttp's default where none is needed: loading one is slow."""
        if origin.scheme != "https" and not (proxy or "").startswith("https:"):
            return True
        bundle = self._context.settings.get("DCI_CA_BUNDLE")
        bundle = bundle or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("SSL_CERT_FILE")
        return _tls_context(bundle, alpn)


class _GuardedResolver(aiohttp.ThreadedResolver):
    """Checks the very addresses that are connected to, so a name cannot answer differently in between."""

    def __init__(self, guard: AddressGuard) -> None:
        super().__init__()
        self._guard = guard

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        results = await super().resolve(host, port, family)
        for result in results:
            self._guard.check_resolved(host, port, result["host"])
        return results


class _Reply(aiohttp.ClientResponse):
    """Tells the host's turn when the request has been written, and when the reply begins."""

    async def start(self, connection: Any) -> aiohttp.ClientResponse:
        turn = _current_turn.get()
        if turn is None:
            return await super().start(connection)
        turn.sent()
        reply = await super().start(connection)
        turn.arrived()
        return reply


async def _send(
    session: aiohttp.ClientSession,
    call: Call,
    url: str,
    proxy: str | None,
    tls: ssl.SSLContext | bool,
) -> Response:
    """Sends a call to `url`, which may hold secrets. The response and any error name `call.url`."""
    try:
        async with (
            asyncio.timeout(call.timeout),
            session.request(
                call.method,
                URL(url, encoded=True),
                headers={name.title(): value for name, value in call.headers.items()},
                data=call.body or None,
                proxy=proxy,
                ssl=tls,
                allow_redirects=False,
            ) as reply,
        ):
            body = await _read_body(reply, call)
    except _CLIENT_ERRORS as error:
        failure = _describe(error, call)
    else:
        return make_response(call.url, reply.status, reply.raw_headers, body)
    raise failure  # out here, so that it does not carry an exception that spells out a URL with a key


async def _read_body(reply: aiohttp.ClientResponse, call: Call) -> bytes:
    has_body = call.method != "HEAD" and reply.status != 304
    if has_body and not call.cut and (reply.content_length or 0) > call.max_bytes:
        raise too_large(call.max_bytes)
    received = io.BytesIO()  # joining chunks would hold a large body twice
    async for chunk in reply.content.iter_any():
        received.write(chunk)
        if received.tell() > call.max_bytes:
            break
    body = received.getvalue()
    codings = reply.headers.getall("Content-Encoding", None)
    if codings:
        body = decode_content(body, ",".join(codings), call.max_bytes)

    if len(body) <= call.max_bytes:
        return body
    if call.cut:
        return body[: call.max_bytes].rpartition(b"\n")[0]
    raise too_large(call.max_bytes)


def _describe(error: Exception, call: Call) -> FetchFailed:
    """Words an error from its parts: aiohttp's own text may hold the whole URL, or a proxy's password."""
    origin = origin_of(call.url)
    site = origin.site
    match error:
        case TimeoutError():
            return FetchFailed("timeout", f"{site} did not finish answering within {call.timeout:g} seconds")
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", "")
            return NotSent("tls_error", f"The certificate of {site} is not trusted: {reason}")
        case aiohttp.ClientSSLError():
            return _HandshakeRefused("tls_error", f"No TLS connection to {site}: {error.os_error}")
        case aiohttp.ClientHttpProxyError():
            return NotSent("proxy_error", f"The proxy answered {error.status} when asked for {site}")
        case aiohttp.ClientProxyConnectionError():
            return NotSent("proxy_error", f"Cannot connect to the proxy at {error.host}:{error.port}")
        case aiohttp.ClientConnectorDNSError():
            return NotSent("dns_error", f"The name {error.host} was not found")
        case aiohttp.ClientConnectorError(os_error=ConnectionResetError()) if origin.scheme == "https":
            return _HandshakeRefused("connection_failed", f"{site} dropped the connection in the TLS handshake")
        case aiohttp.ClientConnectorError():
            reason = os.strerror(error.errno) if error.errno else "no address answered"
            return NotSent("connection_failed", f"Cannot connect to {site}: {reason}")
        case aiohttp.ClientResponseError() | aiohttp.http.HttpProcessingError():
            return FetchFailed("bad_reply", f"The reply of {site} is not valid HTTP, or is in an unknown encoding")
        case aiohttp.ClientPayloadError():
            return FetchFailed("connection_failed", f"The body from {site} broke off")
        case ValueError():
            return NotSent(
                "invalid_request",
                f"The URL, a header or the proxy of a request to {site} is not valid",
            )
    return FetchFailed("connection_failed", f"{site} dropped the connection")


@cache
def _tls_context(bundle: str | None, alpn: bool) -> ssl.SSLContext:
    """Trusts the system's authorities and the user's."""
    context = ssl.create_default_context()
    system = ssl.get_default_verify_paths()
    if not system.cafile and not system.capath:  # as with python.org's Python on macOS
        context.load_verify_locations(cafile=certifi.where())
    if alpn:
        context.set_alpn_protocols(["http/1.1"])
    try:
        if bundle and os.path.isdir(bundle):
            context.load_verify_locations(capath=bundle)
        elif bundle:
            context.load_verify_locations(cafile=bundle)
    except OSError as error:
        raise FetchFailed("tls_error", f"Cannot read the CA bundle {bundle}: {error.strerror}") from None
    return context
