"""Each host's pace, shared by every crawler of the process, and by every node where the database is shared.

Handlers take a `Turn` just before they connect, so that the gap is one that the server sees, and waiting is no part
of a time-out.
"""

import asyncio
from collections import defaultdict
from functools import lru_cache
from time import monotonic
from typing import Self

from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.address_guard import Origin, origin_of
from dci_scrapy.fetch.context import FetchContext, policy_of
from dci_scrapy.fetch.outcome import FetchFailed
from dci_scrapy.fetch.retry_after import retry_after
from dci_scrapy.text.urls import is_loopback

LONGEST_REST = 120  # seconds of Retry-After that a run waits out
LONGEST_GAP = 600  # seconds of Crawl-delay
_ARRIVAL = 0.05  # by when a request that was sent, and is not yet answered, has reached the server
_STOP_CHECK = 0.25


class Host:
    """Where connectors differ, the strictest terms hold for all."""

    def __init__(self) -> None:
        self.gap = 0.0
        self.concurrency = 8
        self.last_request = float("-inf")
        self.rests_until = 0.0
        self.active = 0
        self.vacancy = asyncio.Event()
        self.gate = asyncio.Lock()  # held by the request that goes next, until the server has it

    def wait(self, gap: float) -> float:
        return max(self.last_request + gap, self.rests_until) - monotonic()


_hosts: defaultdict[str, Host] = defaultdict(Host)
_is_loopback = lru_cache(is_loopback)


class Turn:
    """Leave to send one request. A page's subrequests are not `spaced`: they keep only to rests and concurrency."""

    def __init__(self, policy: FetchContext, origin: Origin, *, spaced: bool = True) -> None:
        self._policy = policy
        self._site = origin.site
        self._spaced = spaced
        self._holds_gate = False
        self._host = host = _hosts[origin.site]
        host.concurrency = min(host.concurrency, policy.fetch.concurrency)
        if is_paced(policy, origin):
            host.gap = max(host.gap, 60 / policy.fetch.rpm)

    async def __aenter__(self) -> Self:
        host = self._host
        if self._spaced:
            await host.gate.acquire()
            self._holds_gate = True
        try:
            await self._wait()
        except BaseException:
            self._open_gate()
            raise
        host.active += 1
        if not host.gap:
            self.arrived()
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.arrived()
        self._host.active -= 1
        self._host.vacancy.set()
        if self._spaced and not self._host.gap:
            self._host.last_request = monotonic()  # this may be the robots.txt that brings a Crawl-delay

    def sent(self) -> None:
        if self._holds_gate:
            asyncio.get_running_loop().call_later(_ARRIVAL, self.arrived)

    def arrived(self) -> None:
        """The gap counts from here, so that a slow handshake does not shorten it."""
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
            if (wait := host.wait(gap)) > 0:
                await sleep(self._policy, wait)
            elif host.active >= host.concurrency:
                host.vacancy.clear()
                await host.vacancy.wait()
            elif gap and _is_shared(self._policy) and (wait := await self._ask_other_nodes(gap)):
                self._refuse_long_wait(wait - gap, gap)
                await sleep(self._policy, wait)
            elif host.wait(gap) <= 0 and host.active < host.concurrency:
                return

    def _refuse_long_wait(self, rest: float, gap: float) -> None:
        if rest > LONGEST_REST:
            raise FetchFailed("host_resting", f"{self._site} asked not to be called for another {rest:.0f} seconds")
        if gap > LONGEST_GAP:
            raise FetchFailed("host_resting", f"{self._site} asks for {gap:.0f} seconds between requests")

    async def _ask_other_nodes(self, gap: float) -> float:
        def take() -> float:
            from dci_scrapy.store import database, hosts

            return hosts.take_slot(database.open_database(self._policy.settings), self._site, gap + _ARRIVAL)

        return await asyncio.to_thread(take)


def is_paced(policy: FetchContext, origin: Origin) -> bool:
    return not policy.replay and (policy.paces_loopback or not _is_loopback(origin.host))


def obey_crawl_delay(policy: FetchContext, origin: Origin, seconds: float) -> None:
    if not policy.replay:
        host = _hosts[origin.site]
        host.gap = max(host.gap, seconds)


async def obey_retry_after(policy: FetchContext, response: Response) -> None:
    if seconds := retry_after(response):
        await rest(policy, origin_of(response.url), seconds)


async def rest(policy: FetchContext, origin: Origin, seconds: float) -> None:
    """Nobody calls this host for so long."""
    host = _hosts[origin.site]
    host.rests_until = max(host.rests_until, monotonic() + seconds)

    def tell_other_nodes() -> None:
        from dci_scrapy.store import database, hosts

        hosts.rest(database.open_database(policy.settings), origin.site, seconds)

    if host.gap and _is_shared(policy):
        await asyncio.to_thread(tell_other_nodes)


def rest_left(url: str) -> float:
    """Seconds for which this URL's host has asked to be left alone."""
    return max(0, _hosts[origin_of(url).site].rests_until - monotonic())


async def pause(crawler: Crawler, url: str, seconds: float) -> None:
    """A pause that a service's usage policy asks for. It is lifted where `rpm` is, and raises if the run is stopped."""
    policy = policy_of(crawler, url)
    if is_paced(policy, origin_of(url)):
        await sleep(policy, seconds)


async def sleep(policy: FetchContext, seconds: float) -> None:
    """Gives up when the run is stopped, so that Ctrl-C need not wait."""
    until = monotonic() + seconds
    while (left := until - monotonic()) > 0:
        if policy.stopping:
            raise FetchFailed("stopped", "The run was stopped before this request's turn")
        await asyncio.sleep(min(left, _STOP_CHECK))


def _is_shared(policy: FetchContext) -> bool:
    # Read from the URL, so that a crawl on SQLite opens no database to learn it.
    return (policy.settings.get("DCI_DATABASE_URL") or "").strip().startswith("postgres")
