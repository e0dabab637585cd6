"""One HTTP exchange on aiohttp: to a checked address, within one deadline and one size, following nothing."""

import asyncio
import os
import socket
import ssl
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from aiohttp.abc import ResolveResult
from scrapy.http import Response
from yarl import URL

from dci_scrapy.fetch.address_guard import AddressGuard, Origin, literal_address, origin_of
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.outcome import FetchFailed
from dci_scrapy.fetch.rate_limit import Turn, obey_retry_after
from dci_scrapy.fetch.responses import make_response, too_large

_LONGEST_HEADER = 64 * 1024

_turn: ContextVar[Turn | None] = ContextVar("turn", default=None)


@dataclass(frozen=True, slots=True)
class Call:
    url: str
    headers: Mapping[str, str]
    timeout: float
    max_bytes: int  # after unpacking
    method: str = "GET"
    body: bytes | None = None
    proxy: str | None = None
    cut: bool = False  # keep the first max_bytes of a longer body


class NotSent(FetchFailed):
    """The request never reached the server."""


class Client:
    def __init__(self, policy: FetchContext) -> None:
        self._policy = policy
        self._sessions: dict[bool, aiohttp.ClientSession] = {}
        self._proxies: dict[Origin, str | None] = {}

    async def fetch(self, call: Call, *, spaced: bool = True) -> Response:
        """A request to a site: guarded, and in its host's turn."""
        origin = origin_of(call.url)
        self._policy.guard.check_name(origin)
        proxy = call.proxy or self._proxy_for(origin)
        if proxy:
            await self.check_address(origin)
        async with Turn(self._policy, origin, spaced=spaced) as turn:
            response = await self._exchange(call, origin, proxy, turn, guarded=not proxy)
            await obey_retry_after(self._policy, response)
        return response

    async def call_provider(self, call: Call, turn: Turn | None = None) -> Response:
        """A request to an address that the user configured."""
        origin = origin_of(call.url)
        return await self._exchange(call, origin, self._proxy_for(origin), turn, guarded=False)

    async def check_address(self, origin: Origin) -> None:
        """Where a proxy or a provider will connect, the name is checked as far as it resolves here."""
        if literal_address(origin.host) is None:
            try:
                await _GuardedResolver(self._policy.guard).resolve(origin.host, origin.port, socket.AF_UNSPEC)
            except (OSError, UnicodeError):
                return

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()

    async def _exchange(
        self, call: Call, origin: Origin, proxy: str | None, turn: Turn | None, *, guarded: bool
    ) -> Response:
        tls = self._tls() if origin.scheme == "https" or (proxy or "").startswith("https:") else True
        _turn.set(turn)
        try:
            async with (
                asyncio.timeout(call.timeout),
                self._session(guarded).request(
                    call.method,
                    URL(call.url, encoded=True),
                    headers={name.title(): value for name, value in call.headers.items()},
                    data=call.body or None,
                    proxy=proxy,
                    ssl=tls,
                    allow_redirects=False,
                ) as reply,
            ):
                if turn:
                    turn.arrived()
                body = await _read(reply, call)
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError) as error:
            failure = _named(error, origin, call)
        else:
            return make_response(call.url, reply.status, reply.raw_headers, body)
        raise failure  # out here, so that it does not carry an exception that spells out a URL with a key

    def _session(self, guarded: bool) -> aiohttp.ClientSession:
        if guarded not in self._sessions:
            resolver = _GuardedResolver(self._policy.guard) if guarded else aiohttp.ThreadedResolver()
            self._sessions[guarded] = session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(resolver=resolver, limit=0, ttl_dns_cache=60),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(),
                response_class=_Reply,
                read_bufsize=2**20,
                max_field_size=_LONGEST_HEADER,
                max_line_size=_LONGEST_HEADER,
            )
            session._retry_connection = False  # aiohttp's own second try would be out of turn
        return self._sessions[guarded]

    def _proxy_for(self, origin: Origin) -> str | None:
        if origin not in self._proxies:
            proxy = None if proxy_bypass(origin.site) else getproxies().get(origin.scheme)
            self._proxies[origin] = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        return self._proxies[origin]

    def _tls(self) -> ssl.SSLContext:
        bundle = self._policy.settings.get("DCI_CA_BUNDLE")
        return _tls_context(bundle or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("SSL_CERT_FILE"))


class _GuardedResolver(aiohttp.ThreadedResolver):
    """The addresses checked are the ones connected to, so a name cannot answer differently in between."""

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
    async def start(self, connection: Any) -> aiohttp.ClientResponse:
        """aiohttp calls this once it has connected and written the request."""
        if turn := _turn.get():
            turn.sent()
        return await super().start(connection)


async def _read(reply: aiohttp.ClientResponse, call: Call) -> bytes:
    if not call.cut and call.method != "HEAD" and reply.status != 304 and (reply.content_length or 0) > call.max_bytes:
        raise too_large(call.max_bytes)
    chunks, size = [], 0
    while chunk := await reply.content.readany():
        chunks.append(chunk)
        size += len(chunk)
        if size > call.max_bytes:
            if call.cut:
                return b"".join(chunks)[: call.max_bytes].rpartition(b"\n")[0]
            raise too_large(call.max_bytes)
    return b"".join(chunks)


def _named(error: Exception, origin: Origin, call: Call) -> FetchFailed:
    """Built from parts: aiohttp's own text may hold the whole URL, or a proxy's password."""
    site = origin.site
    match error:
        case TimeoutError():
            return FetchFailed("timeout", f"{site} did not finish answering within {call.timeout:g} seconds")
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", "")
            return NotSent("tls_error", f"The certificate of {site} is not trusted: {reason}")
        case aiohttp.ClientSSLError():
            return NotSent("tls_error", f"No TLS connection to {site}: {error.os_error}")
        case aiohttp.ClientHttpProxyError():
            return NotSent("proxy_error", f"The proxy answered {error.status} when asked for {site}")
        case aiohttp.ClientProxyConnectionError():
            return NotSent("proxy_error", f"Cannot connect to the proxy at {error.host}:{error.port}")
        case aiohttp.ClientConnectorDNSError():
            return NotSent("dns_error", f"The name {error.host} was not found")
        case aiohttp.ClientConnectorError():
            reason = os.strerror(error.errno) if error.errno else "no address answered"
            return NotSent("connection_failed", f"Cannot connect to {site}: {reason}")
        case aiohttp.ClientResponseError() | aiohttp.http.HttpProcessingError():
            return FetchFailed("bad_reply", f"The reply of {site} is not valid HTTP, or is in an unknown encoding")
        case aiohttp.ClientPayloadError():
            return FetchFailed("connection_failed", f"The body from {site} broke off or could not be unpacked")
        case ValueError():
            return NotSent("invalid_request", f"The URL, a header or the proxy of a request to {site} is not valid")
    return FetchFailed("connection_failed", f"{site} dropped the connection")


@cache
def _tls_context(bundle: str | None) -> ssl.SSLContext:
    """The system's authorities and the user's."""
    context = ssl.create_default_context()
    try:
        if bundle:
            context.load_verify_locations(**{"capath" if os.path.isdir(bundle) else "cafile": bundle})
    except OSError as error:
        raise FetchFailed("tls_error", f"Cannot read the CA bundle {bundle}: {error.strerror}") from None
    return context
