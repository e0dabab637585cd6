"""Each host's rate limit, shared by the crawlers that call it, and by the nodes of one database.

A handler takes a `Turn` just before it connects. So the gap between requests is the one that the
server sees, and waiting is no part of a time-out.
"""

import asyncio
import weakref
from dataclasses import dataclass
from functools import lru_cache
from time import monotonic
from typing import Self

from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import Server, origin_of
from dci_scrapy.fetch.context import FetchContext, context_of
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.retry_after import retry_after
from dci_scrapy.store import hosts as shared_hosts
from dci_scrapy.store.database import open_database
from dci_scrapy.text.urls import is_loopback

LONGEST_REST = 120  # seconds of Retry-After that a run waits out
LONGEST_GAP = 600  # seconds of Crawl-delay
_SECONDS_TO_ARRIVE = 0.05  # by then a request that was sent has reached the server
_SECONDS_BETWEEN_STOP_CHECKS = 0.25

_is_loopback = lru_cache(is_loopback)


@dataclass(slots=True)
class Limits:
    """What one crawler allows itself on one host."""

    gap: float  # seconds between requests
    concurrency: int


class Host:
    """One host's traffic. The strictest limits of the crawlers that are running hold for all."""

    def __init__(self) -> None:
        self.limits: weakref.WeakKeyDictionary[FetchContext, Limits] = weakref.WeakKeyDictionary()
        self.gap = 0.0
        self.concurrency = 1
        self.last_request = float("-inf")
        self.rests_until = 0.0
        self.active = 0
        self.vacancy = asyncio.Event()
        self.gate = asyncio.Lock()  # held by the request that goes next, until the server has it

    def apply_limits(self) -> None:
        self.gap = max((limits.gap for limits in self.limits.values()), default=0.0)
        self.concurrency = min((limits.concurrency for limits in self.limits.values()), default=1)
        self.vacancy.set()

    def seconds_to_wait(self, gap: float) -> float:
        return max(self.last_request + gap, self.rests_until) - monotonic()


# By event loop, as a host's lock belongs to one. The crawlers of a process share their loop.
_hosts_by_loop: weakref.WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, Host]] = weakref.WeakKeyDictionary()


def _hosts() -> dict[str, Host]:
    return _hosts_by_loop.setdefault(asyncio.get_running_loop(), {})


def _join(context: FetchContext, origin: Server) -> Host:
    """Returns a host, with this crawler's limits in force on it."""
    hosts = _hosts()
    if origin.site not in hosts:
        hosts[origin.site] = Host()
    host = hosts[origin.site]
    if context not in host.limits:
        gap = 60 / context.fetch.rpm if is_paced(context, origin) else 0.0
        host.limits[context] = Limits(gap, context.fetch.concurrency)
        host.apply_limits()
    return host


def release_hosts(context: FetchContext) -> None:
    """Lifts the limits of a crawler that has finished. A rest that a host asked for goes on."""
    for host in _hosts().values():
        if host.limits.pop(context, None):
            host.apply_limits()


class Turn:
    """Waits until the host's rate limit allows one request.

    What a rendered page loads beside itself is not `spaced`: it keeps only to rests and concurrency.
    """

    def __init__(self, context: FetchContext, origin: Server, *, spaced: bool = True) -> None:
        self._context = context
        self._site = origin.site
        self._spaced = spaced
        self._holds_gate = False
        self._host = _join(context, origin)

    async def __aenter__(self) -> Self:
        if self._spaced:
            await self._host.gate.acquire()
            self._holds_gate = True
        try:
            await self._wait()
        except BaseException:
            self._open_gate()
            raise
        self._host.active += 1
        if not self._host.gap:
            self.arrived()
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.arrived()
        self._host.active -= 1
        self._host.vacancy.set()
        if self._spaced and not self._host.gap:
            self._host.last_request = monotonic()  # this may be a robots.txt with a Crawl-delay

    def sent(self) -> None:
        """Notes that the request is written, so that a slow reply does not hold up the next one."""
        if self._holds_gate:
            asyncio.get_running_loop().call_later(_SECONDS_TO_ARRIVE, self.arrived)

    def arrived(self) -> None:
        """Starts the gap. It counts from here, so that a slow handshake does not shorten it."""
        if self._holds_gate:
            self._host.last_request = monotonic()
            self._open_gate()

    def _open_gate(self) -> None:
        if self._holds_gate:
            self._holds_gate = False
            self._host.gate.release()

    async def _wait(self) -> None:
        host = self._host
        while True:
            gap = host.gap if self._spaced else 0
            self._refuse_long_wait(host.rests_until - monotonic(), gap)
            seconds = host.seconds_to_wait(gap)
            if seconds > 0:
                await sleep(self._context, seconds)
            elif host.active >= host.concurrency:
                host.vacancy.clear()
                await host.vacancy.wait()
            elif not gap or not _has_other_nodes(self._context) or await self._take_shared_slot(gap):
                return

    async def _take_shared_slot(self, gap: float) -> bool:
        """Asks the database for the host's next slot.

        Where another node has it, waits and gives False.
        """
        database = await asyncio.to_thread(open_database, self._context.settings)
        seconds = await asyncio.to_thread(shared_hosts.take_slot, database, self._site, gap + _SECONDS_TO_ARRIVE)
        if seconds:
            self._refuse_long_wait(seconds - gap, gap)
            await sleep(self._context, seconds)
            return False
        host = self._host  # a rest may have begun meanwhile
        return host.seconds_to_wait(gap) <= 0 and host.active < host.concurrency

    def _refuse_long_wait(self, rest_seconds: float, gap: float) -> None:
        if rest_seconds > LONGEST_REST:
            message = f"{self._site} asked not to be called for another {rest_seconds:.0f} seconds"
            raise FetchFailed("host_resting", message)
        if gap > LONGEST_GAP:
            raise FetchFailed("host_resting", f"{self._site} asks for {gap:.0f} seconds between requests")


def is_paced(context: FetchContext, origin: Server) -> bool:
    """Tells whether `rpm`, back-off and pauses apply.

    They do not in a replay, nor on loopback if so set.
    """
    if context.replay:
        return False
    return context.paces_loopback or not _is_loopback(origin.host)


def obey_crawl_delay(context: FetchContext, origin: Server, seconds: float) -> None:
    if context.replay:
        return
    host = _join(context, origin)
    limits = host.limits[context]
    limits.gap = max(limits.gap, seconds)
    host.apply_limits()


async def obey_retry_after(context: FetchContext, response: Response) -> None:
    seconds = retry_after(response)
    if seconds:
        await rest(context, origin_of(response.url), seconds)


async def rest(context: FetchContext, origin: Server, seconds: float) -> None:
    """Keeps every request away from this host for so long."""
    host = _join(context, origin)
    host.rests_until = max(host.rests_until, monotonic() + seconds)
    if host.gap and _has_other_nodes(context):
        database = await asyncio.to_thread(open_database, context.settings)
        await asyncio.to_thread(shared_hosts.rest, database, origin.site, seconds)


def rest_left(url: str) -> float:
    """Returns the seconds for which this URL's host has asked to be left alone."""
    site = origin_of(url).site
    rests = [hosts[site].rests_until for hosts in list(_hosts_by_loop.values()) if site in hosts]
    return max(0.0, max(rests, default=0.0) - monotonic())


async def pause(crawler: Crawler, url: str, seconds: float) -> None:
    """Waits as a service's usage policy asks, wherever `rpm` applies."""
    context = context_of(crawler, url)
    if is_paced(context, origin_of(url)):
        await sleep(context, seconds)


async def sleep(context: FetchContext, seconds: float) -> None:
    """Waits, but raises FetchFailed once the run is stopped, so that Ctrl-C need not wait."""
    until = monotonic() + seconds
    while monotonic() < until:
        if context.stopping:
            raise FetchFailed("stopped", "The run was stopped before this request's turn")
        await asyncio.sleep(min(until - monotonic(), _SECONDS_BETWEEN_STOP_CHECKS))


def _has_other_nodes(context: FetchContext) -> bool:
    # Read from the URL, so that a crawl on SQLite opens no database to learn it.
    return (context.settings.get("DCI_DATABASE_URL") or "").strip().startswith("postgres")
