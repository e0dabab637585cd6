"""OpenStreetMap through Overpass, one country a query."""

from collections.abc import AsyncIterator
from dataclasses import replace
from urllib.parse import urlencode

import orjson

from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.spiders.api import ApiSpider, page_of

TAGS = (
    *("telecom", "building", "man_made", "industrial"),
    *("construction", "construction:telecom", "construction:building", "construction:man_made"),
    *("proposed", "proposed:telecom", "proposed:building", "proposed:man_made"),
)
# These may lie inside another country's area, and need not be mapped at a country's level. They are asked for first.
TERRITORIES = frozenset(
    """
    AQ AS AW AX BL BQ BV CC CW CX EH GF GP GU HK HM MF MO
    MP MQ NC NF PF PM PR PS RE SJ SX TF TW UM VI WF XK YT
    """.split()  # noqa: SIM905
)
ATTEMPTS = 2
PAUSE_AFTER_REFUSAL = 30
QUEUE_SECONDS = 20  # a query can wait 15 s for a slot before its own time starts
FAILURES_IN_A_ROW = 5


class OverpassSpider(ApiSpider):
    name = "osm_overpass"
    pause_seconds = 2

    async def replies(self) -> AsyncIterator[Document]:
        seen: set[str] = set()
        failures = 0
        for country in self._countries():
            locator = f"{self.base_url}/api/interpreter?country={country}"
            try:
                doc = _without_repeats(await self._ask(country, locator), seen)
            except (Unreadable, FetchFailed) as error:
                self.fail(error.code, f"{country}: {error.message}", locator)
                failures = 0 if error.code == "overpass_aborted" else failures + 1  # a timeout is that country's own
                if failures == FAILURES_IN_A_ROW:
                    self.fail("service_down", f"{failures} countries in a row failed, so the rest were not asked for")
                    return
                if last := await self.archived(locator):  # its records stay, so no neighbour may repeat them
                    _without_repeats(last, seen)
            else:
                failures = 0
                yield doc
        self.enumerated = True

    def _countries(self) -> list[str]:
        import pycountry

        codes = self.params.countries or ["XK", *(country.alpha_2 for country in pycountry.countries)]
        return sorted(set(codes), key=lambda code: (code not in TERRITORIES, code))

    async def _ask(self, country: str, locator: str) -> Document:
        seconds = max(25, self.connector.fetch.timeout_ms // 1000 - QUEUE_SECONDS)
        form = urlencode({"data": query_for(country, seconds)})
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        for _ in range(ATTEMPTS):
            doc = await self.fetch(
                locator.partition("?")[0], method="POST", body=form, headers=headers, locator=locator
            )
            if doc.status not in (429, 504):  # no free slot, or too busy for the time that the query declares
                break
            self.rest(PAUSE_AFTER_REFUSAL)
        return doc


def query_for(country: str, seconds: int) -> str:
    level = "" if country in TERRITORIES else "[admin_level=2]"
    spellings = [f'"{tag}"="data_center"' for tag in TAGS] + [f'"{tag}"="data_centre"' for tag in TAGS[:4]]
    union = "".join(f"nwr[{tag}](area.shard);" for tag in spellings)
    return f'[out:json][timeout:{seconds}];area["ISO3166-1"="{country}"]{level}->.shard;({union});out center tags;'


def _without_repeats(doc: Document, seen: set[str]) -> Document:
    """An element on a border, or in a territory, comes back for two countries. It stays with the first."""
    from dci_scrapy.parsers.datasets.overpass import element_id, elements_of

    page = page_of(doc)
    elements = elements_of(page)
    own = [element for element in elements if element_id(element) not in seen]
    seen.update(map(element_id, own))
    return doc if len(own) == len(elements) else replace(doc, body=orjson.dumps(page.json | {"elements": own}))
