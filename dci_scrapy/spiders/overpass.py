"""OpenStreetMap through Overpass, one country a query."""

from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple
from urllib.parse import urlencode

import orjson
import pycountry

from dci_scrapy import clock
from dci_scrapy.crawl.due import discovery_interval
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.parsers.datasets.overpass import data_date, element_id, elements_of
from dci_scrapy.spiders.api import ApiSpider, page_of

# A pattern also finds other spellings, and one value among several. The server must then read every
# value of the key, so the keys that millions of elements have are asked for by exact value.
KEYS_BY_PATTERN = (
    "telecom",
    "building:use",
    "industrial",
    "construction:telecom",
    "construction:building",
    "construction:man_made",
    "proposed:telecom",
    "proposed:building",
    "proposed:man_made",
    "planned:telecom",
)
VALUE_PATTERN = "data_?cent(er|re)"
EXACT_TAGS = (
    ("building", "data_center"),
    ("building", "data_centre"),
    ("man_made", "data_center"),
    ("man_made", "data_centre"),
    ("construction", "data_center"),
    ("proposed", "data_center"),
)
# These may lie inside another country's area, and need not be mapped at a country's level. They are
# asked for first.
TERRITORIES = frozenset(
    """
    AQ AS AW AX BL BQ BV CC CW CX EH GF GP GU HK HM MF MO
    MP MQ NC NF PF PM PR PS RE SJ SX TF TW UM VI WF XK YT
    """.split()  # noqa: SIM905
)
ATTEMPTS = 2
PAUSE_AFTER_REFUSAL = 30
FAILURES_IN_A_ROW = 5
QUEUE_SECONDS = 20  # a query can wait 15 s for a slot before its own time starts
SHORTEST_QUERY_SECONDS = 25
USUAL_INTERVAL = timedelta(days=7)
MOST_LAG = timedelta(days=7)  # by which a server's data may be older than what was last read

_BUSY_STATUSES = (429, 504)  # no free slot, or too little room for what the query declares


class Allowance(NamedTuple):
    """The time and memory that a query declares.

    A busy server takes only those that declare little.
    """

    seconds: int
    megabytes: int


SMALL = Allowance(seconds=60, megabytes=128)
LARGE_MEGABYTES = 512


class OverpassSpider(ApiSpider):
    """Asks for each country. After a run in which some failed, it asks only for those."""

    name = "osm_overpass"
    pause_seconds = 2
    endpoints = ("/interpreter", "/api")

    async def replies(self) -> AsyncIterator[Document]:
        self._seen_elements: set[str] = set()
        countries = self._countries()
        answered = await self._keep_answered(countries)
        failures = 0  # in a row
        is_whole = True
        for country in countries:
            if country in answered:
                continue
            try:
                doc = await self._read_country(country)
            except (Unreadable, FetchFailed) as error:
                is_whole = False
                self.fail(error.code, f"{country}: {error.message}", self._locator(country))
                failures = 0 if error.code == "overpass_aborted" else failures + 1  # that is the country's own
                if failures == FAILURES_IN_A_ROW:
                    self.fail(
                        "service_down",
                        f"{failures} countries in a row failed, so the rest were not asked for",
                    )
                    return
                await self._reserve_archived_elements(country)
            else:
                failures = 0
                yield doc
        if is_whole:
            self.next_checkpoint = {"finishedAt": clock.now().isoformat()}
        self.enumerated = True

    def _countries(self) -> list[str]:
        codes = self.params.countries or [
            "XK",
            *(country.alpha_2 for country in pycountry.countries),
        ]
        return sorted(set(codes), key=lambda code: (code not in TERRITORIES, code))

    def _locator(self, country: str) -> str:
        return f"{self.base_url}/api/interpreter?country={country}"

    async def _keep_answered(self, countries: list[str]) -> set[str]:
        """Keeps the replies of an unfinished round, and returns their countries."""
        if self.options.full or self.options.force:
            return set()
        recent = [country for country in countries if self._answered_in_this_round(country)]
        if len(recent) == len(countries):  # nothing is missing, so a new round begins
            return set()
        kept = set()
        for country in recent:
            if await self._reserve_archived_elements(country):
                self.keep(self._locator(country))
                kept.add(country)
        if kept:
            self.report(
                Issue("round_resumed", "info", f"{len(kept)} countries answered lately, and were not asked again")
            )
        return kept

    def _answered_in_this_round(self, country: str) -> bool:
        """Tells whether a country has answered since the last whole round, and is not yet due again."""
        answered_at = self.answered_at(self._locator(country))
        if answered_at is None or answered_at > self.now:
            return False
        finished_at = self.checkpoint.get("finishedAt")
        if finished_at and answered_at <= datetime.fromisoformat(finished_at):
            return False
        # Half the interval, so that a country that always fails does not keep the others from their turn.
        interval = discovery_interval(self.connector) or USUAL_INTERVAL
        return self.now - answered_at < interval / 2

    async def _reserve_archived_elements(self, country: str) -> bool:
        """Notes the elements of a country's last reply.

        Their records stay, so no neighbour may repeat them.
        """
        last = await self.archived(self._locator(country))
        if last is None:
            return False
        self._without_repeats(last)
        return True

    async def _read_country(self, country: str) -> Document:
        """Asks with a small allowance, and with a large one only if the query runs out of that."""
        most_seconds = max(SHORTEST_QUERY_SECONDS, self.connector.fetch.timeout_ms // 1000 - QUEUE_SECONDS)
        doc = await self._ask(country, Allowance(min(SMALL.seconds, most_seconds), SMALL.megabytes))
        try:
            elements_of(page_of(doc))
        except Unreadable as error:
            if error.code != "overpass_aborted":
                raise
            doc = await self._ask(country, Allowance(most_seconds, LARGE_MEGABYTES))
        await self._refuse_old_data(doc)
        return self._without_repeats(doc)

    async def _ask(self, country: str, allowance: Allowance) -> Document:
        for _ in range(ATTEMPTS):
            doc = await self.fetch(
                f"{self.base_url}/api/interpreter",
                method="POST",
                body=urlencode({"data": query_for(country, allowance)}),
                headers={"Content-Type": "application/x-www-form-urlencoded"},
                locator=self._locator(country),
            )
            if doc.status not in _BUSY_STATUSES:
                break
            self.rest(PAUSE_AFTER_REFUSAL)
        return doc

    async def _refuse_old_data(self, doc: Document) -> None:
        """Raises Unreadable for a mirror that lags, whose reply would remove sites that were mapped since."""
        date = data_date(page_of(doc))
        last = await self.archived(doc.final_url) if date and not self.options.accept_losses else None
        last_date = data_date(page_of(last)) if last else None
        if date and last_date and last_date - date > MOST_LAG:
            message = f"The server's data is of {date:%Y-%m-%d}, and the index has that of {last_date:%Y-%m-%d}"
            raise Unreadable("stale_mirror", message)

    def _without_repeats(self, doc: Document) -> Document:
        """Drops the elements that another country has given: one on a border comes back for both."""
        page = page_of(doc)
        elements = elements_of(page)
        own = [element for element in elements if element_id(element) not in self._seen_elements]
        self._seen_elements.update(map(element_id, own))
        if len(own) == len(elements):
            return doc
        return replace(doc, body=orjson.dumps(page.json | {"elements": own}))


def query_for(country: str, allowance: Allowance) -> str:
    settings = f"[out:json][timeout:{allowance.seconds}][maxsize:{allowance.megabytes * 2**20}]"
    level = "" if country in TERRITORIES else "[admin_level=2]"
    filters = [f'["{key}"~"{VALUE_PATTERN}"]' for key in KEYS_BY_PATTERN]
    filters += [f'["{key}"="{value}"]' for key, value in EXACT_TAGS]
    union = "".join(f"nwr{tag_filter}(area.shard);" for tag_filter in filters)
    return f'{settings};area["ISO3166-1"="{country}"]{level}->.shard;({union});out center tags;'
