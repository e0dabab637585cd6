"""What every page needs: the snapshot, the names of things, and the choices for each filter."""

from collections import Counter
from typing import Any

from sqlalchemy import func

from dci_scrapy import __version__
from dci_scrapy.index.derived.power import ENDED, KINDS_OF_POWER, STAGES
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.field import STATUSES
from dci_scrapy.model.kinds.news import EVENT_TYPES
from dci_scrapy.query.filters import FILTERS, GROUPINGS, SORTS, Filters
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.provenance import ProvenanceReport
from dci_scrapy.query.selection import Selection
from dci_scrapy.store.sql import batches
from dci_scrapy.text import places
from dci_scrapy.text.wording import QUALIFIERS, label


def about(index: IndexView) -> Json:
    """Describes one view of the index."""
    everything = Selection(index, Filters())
    countries = set()
    for codes in _counts(everything, "countries"):
        countries.update(codes.split())
    subdivisions = _counts(everything, "subdivision")
    companies = {index.company_names.name(key) for key in _counts(everything, "company_key")}
    return {
        "version": __version__,
        "snapshot": index.snapshot.id,
        "createdAt": index.snapshot.created_at,
        "filters": list(FILTERS),
        "groupings": GROUPINGS,
        "sorts": SORTS,
        "kinds": {kind: label(kind) for kind in KINDS},
        "kindCounts": _counts(everything, "kind"),
        "statuses": {status: label(status) for status in STATUSES},
        "ended": ENDED,
        "events": {event: label(event) for event in EVENT_TYPES},
        "kindsOfPower": KINDS_OF_POWER,
        "stages": STAGES,
        "qualifiers": QUALIFIERS,
        "countries": {code: places.country_name(code) or code for code in sorted(countries)},
        "subdivisions": {code: places.subdivision_name(code) or code for code in sorted(subdivisions)},
        "markets": sorted(index.profiler.markets.markets),
        "companies": sorted(filter(None, companies), key=str.casefold),
        "sources": {
            source.id: {"name": source.name, "license": source.license, "attribution": source.attribution}
            for source in index.sources.values()
        },
    }


def provenance(index: IndexView) -> Json:
    """Returns the provenance and rights report. It counts restricted sources, and names none."""
    report = ProvenanceReport(index)
    for entities in batches(index.entities()):
        report.take(entities)
    told = report.as_json()
    told["withheldRecords"] = sum(source["records"] for source in told.pop("rightsBlocks"))
    for name in ("connector", "runId"):
        told.pop(name, None)
    return told


def _counts(selection: Selection, column: str) -> Counter[Any]:
    """Counts the entities with each value of a column of their profiles."""
    counts: Counter[Any] = Counter()
    for table, query in selection.selects(lambda table: [table.c[column], func.count()]):
        query = query.where(table.c[column].is_not(None)).group_by(table.c[column])
        for value, number in selection.index.conn.execute(query):
            counts[value] += number
    return counts
