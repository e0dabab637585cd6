"""PeeringDB: whole listings at first, and after that only what has changed."""

from collections.abc import AsyncIterator, Iterable, Iterator
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

import orjson

from dci_scrapy.model.document import Document
from dci_scrapy.model.issue import Issue
from dci_scrapy.parsers.datasets.peeringdb import is_live, rows_of
from dci_scrapy.spiders.api import ApiSpider, page_of

IDS_PER_CALL = 300
SAMPLE_ROWS = 100  # of each listing, in a dry or limited run
SITE_LISTINGS = ("fac", "campus")

Rows = list[dict[str, Any]]


class PeeringDbSpider(ApiSpider):
    """Follows PeeringDB's changes with one `since` cursor for each listing."""

    name = "peeringdb"
    secret_name = "PEERINGDB_API_KEY"
    endpoints = ("/api",)

    @property
    def pause_seconds(self) -> float:  # type: ignore[override]
        return 2 if self.secret else 3  # 40 calls a minute with a key, but no closer than 2 s; 20 without

    async def replies(self) -> AsyncIterator[Document]:
        self._since: dict[str, int] = self.checkpoint.get("since", {})
        self._cursors = dict(self._since)
        self._operator_of: dict[str, int] = dict(self.checkpoint.get("operatorOf", {}))  # `fac/456` → its `org_id`
        # Without a key a whole listing is served once an hour, and a trial must not use that up.
        self._is_sample = not self._since and bool(self.options.dry_run or self.options.limit)
        if self._is_sample:
            self.report(
                Issue(
                    "sample_only",
                    "info",
                    f"A trial reads the first {SAMPLE_ROWS} rows of each listing",
                )
            )

        # Asked for first, so that every site that is read afterwards has the new names.
        changed_organisations: Rows = []
        if "org" in self._since:
            _, changed_organisations = await self._changes("org")
        async for doc in self._sites(changed_organisations):
            yield doc
        exchanges = await self._exchanges()
        if exchanges:
            yield exchanges
        organisations = await self._organisations(changed_organisations)
        if organisations:
            yield organisations
        if not self._is_sample:
            self.next_checkpoint = {"since": self._cursors, "operatorOf": self._operator_of}
            self.enumerated = not self._since

    async def _sites(self, changed_organisations: Rows) -> AsyncIterator[Document]:
        """Yields the facilities and campuses that changed, and those that changed in silence.

        Renaming an organisation changes its sites' `org_name`, and deleting a campus clears its
        facilities' link. Neither touches their `updated`, so `since` does not return them.
        """
        affected = {row["id"] for row in changed_organisations}
        read = set()
        for listing in SITE_LISTINGS:
            doc, rows = await self._changes(listing)
            if listing == "campus":
                affected |= self._owners_of_deleted_campuses(rows)
            self._note_operators(listing, rows)
            read |= {f"{listing}/{row['id']}" for row in rows}
            yield doc
        for listing in SITE_LISTINGS:
            for ids in _batches(self._sites_run_by(affected, listing, except_for=read)):
                doc, rows = await self._call(listing, {"id__in": ids})
                self._note_operators(listing, rows)
                yield doc

    def _owners_of_deleted_campuses(self, campuses: Rows) -> set[int]:
        """Lists their organisations. A campus holds only facilities of its own organisation."""
        deleted = [f"campus/{row['id']}" for row in campuses if not is_live(row)]
        return {self._operator_of[name] for name in deleted if name in self._operator_of}

    def _sites_run_by(self, organisations: set[int], listing: str, except_for: set[str]) -> set[int]:
        ids = set()
        for name, organisation in self._operator_of.items():
            its_listing, _, number = name.partition("/")
            if its_listing == listing and organisation in organisations and name not in except_for:
                ids.add(int(number))
        return ids

    async def _exchanges(self) -> Document | None:
        """Gathers exchanges with their `ixfac` rows.

        They make one record, so a change to either needs all of both.
        """
        _, exchanges = await self._changes("ix")
        _, links = await self._changes("ixfac")
        if self._since:
            listed = {row["id"] for row in exchanges}
            changed = listed | {link["ix_id"] for link in links if "ix_id" in link}
            if not changed:
                return None
            exchanges = [*exchanges, *await self._rows_by_id("ix", "id", changed - listed)]
            links = await self._rows_by_id("ixfac", "ix_id", changed)
        self._note_operators("ix", exchanges)
        return self._composed("ix", {"data": _latest(exchanges), "ixfac": _latest(filter(is_live, links))})

    async def _organisations(self, changed: Rows) -> Document | None:
        """Gathers those that run something here.

        Most of the rest are networks and private people.
        """
        wanted = set(self._operator_of.values())
        if "org" not in self._since:
            rows = await self._rows_by_id("org", "id", wanted)
            self._advance_cursor("org", rows)
            return self._composed("org", {"data": _latest(rows)}) if rows else None
        known = set(self.checkpoint["operatorOf"].values())
        rows = [row for row in changed if row["id"] in wanted]
        rows += await self._rows_by_id("org", "id", wanted - known)
        deleted = {row["id"] for row in changed if not is_live(row)}
        dropped = sorted((known | deleted) - wanted)
        if not rows and not dropped:
            return None
        return self._composed("org", {"data": _latest(rows), "dropped": dropped})

    async def _changes(self, listing: str) -> tuple[Document, Rows]:
        """Asks for a listing's rows since its cursor, or for all of them where it has none."""
        query = {}
        if listing in self._since:
            query["since"] = self._since[listing]
        elif self._is_sample:
            query["limit"] = SAMPLE_ROWS
        doc, rows = await self._call(listing, query)
        self._advance_cursor(listing, rows)
        return doc, rows

    async def _rows_by_id(self, listing: str, field: str, wanted: set[int]) -> Rows:
        rows = []
        for ids in _batches(wanted):
            _, batch = await self._call(listing, {f"{field}__in": ids})
            rows += batch
        return rows

    async def _call(self, listing: str, query: dict[str, Any]) -> tuple[Document, Rows]:
        url = f"{self.base_url}/api/{listing}?{urlencode({'depth': 0} | query, safe=',')}"
        headers = {"Authorization": f"Api-Key {self.secret}"} if self.secret else None
        doc = await self.fetch(url, headers=headers)
        return doc, rows_of(page_of(doc))

    def _advance_cursor(self, listing: str, rows: Rows) -> None:
        """Goes by the rows' own times, since a reply may come from a cache that is older than our clock."""
        for row in rows:
            if row.get("updated"):
                updated = int(datetime.fromisoformat(row["updated"]).timestamp())
                self._cursors[listing] = max(self._cursors.get(listing, 0), updated)

    def _note_operators(self, listing: str, rows: Rows) -> None:
        for row in rows:
            name = f"{listing}/{row['id']}"
            self._operator_of.pop(name, None)
            if row.get("org_id") and is_live(row):
                self._operator_of[name] = row["org_id"]

    def _composed(self, listing: str, reply: dict[str, Any]) -> Document:
        """Makes one document of rows from several calls.

        Later changes are filed under the run's cursor.
        """
        url = f"{self.base_url}/api/{listing}?depth=0"
        if self._since:
            url += f"&since={max(self._since.values())}"
        elif self._is_sample:
            url += f"&limit={SAMPLE_ROWS}"
        return self.document(url, orjson.dumps(reply), {"content-type": "application/json"})


def _batches(ids: set[int]) -> Iterator[str]:
    """Yields the ids as the comma-separated lists that one call can take."""
    ordered = [str(number) for number in sorted(ids)]
    for start in range(0, len(ordered), IDS_PER_CALL):
        yield ",".join(ordered[start : start + IDS_PER_CALL])


def _latest(rows: Iterable[dict[str, Any]]) -> Rows:
    """Keeps the last row of each id."""
    return list({row["id"]: row for row in rows}.values())
