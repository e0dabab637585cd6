"""Chooses the lineage of each new record, so that one which comes back has its old id and corrections again."""

from collections import Counter

from sqlalchemy import Connection

from dci_scrapy.index.identity import make_id
from dci_scrapy.model.staged import Plan, Row, Staged
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.store import connectors, records
from dci_scrapy.store.records import Sighting


class NewLineages:
    """Prefers the lineage that a record had on its page, then one that it had when retired, then that of its key."""

    def __init__(self, conn: Connection, state: ConnectorState, staged: Staged, plan: Plan, *, pages: bool) -> None:
        self._conn = conn
        self._connector = state.id
        self._staged = staged
        self._pages = pages
        self._carried_on = {old.lineage for old, new in plan.changes if old and new}
        self._retired = {}
        if not state.established:  # it is back from retirement, or may be a retired connector under a new id
            retired = [each.id for each in connectors.every(conn).values() if each.retired]
            self._retired = lineages_by_thing(records.retired_sightings(conn, {state.id, *retired}))

    def assign(self, rows: list[Row], snapshot: int) -> dict[Row, str]:
        """Returns a lineage for each row that no live record has."""
        former = self._former_lineages(rows)
        wanted = {row: former.get(row) or make_id(row.kind, self._connector, row.key) for row in rows}

        taken = {record.lineage for record in records.live_by_lineage(self._conn, wanted.values())}
        for row, lineage in wanted.items():
            if lineage in taken or lineage in self._carried_on:
                wanted[row] = make_id(row.kind, self._connector, row.key, row.document_id, snapshot)
            taken.add(lineage)
        return wanted

    def _former_lineages(self, rows: list[Row]) -> dict[Row, str | None]:
        """Returns the lineage that each row once had on its page, or else when it was retired."""
        on_page = {}
        if self._pages:
            for past in records.past_sightings(self._conn, {row.document_id for row in rows}):
                on_page[past.url, past.kind, past.name] = past.lineage
        times_named = Counter((row.document_id, row.kind, row.name) for row in rows)

        former = {}
        for row in rows:
            if times_named[row.document_id, row.kind, row.name] > 1:
                continue  # only its key tells it from another
            url = self._staged.evidence[row.document_id].url
            lineage = on_page.get((url, row.kind, row.name))
            if lineage is None and self._retired:
                lineage = self._retired.get(Sighting(row.id, "", url, row.kind, row.name).thing)
            former[row] = lineage
        return former


def lineages_by_thing(sightings: list[Sighting]) -> dict[tuple[str, str, str | None], str]:
    """Returns the lineage of each thing that only one of these records describes."""
    lineages = {(each.thing, each.lineage) for each in sightings}
    times_found = Counter(thing for thing, _ in lineages)
    return {thing: lineage for thing, lineage in lineages if times_found[thing] == 1}
