"""What the latest snapshots changed, in words."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from textwrap import shorten
from typing import TYPE_CHECKING

from dci_scrapy.query.changes import Comparison
from dci_scrapy.query.filters import Filters
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.selection import Selection
from dci_scrapy.store import snapshots
from dci_scrapy.text.wording import CAUSES, label
from dci_scrapy.web.content.evidence import in_words, key_facts_first

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

SNAPSHOTS_SHOWN = 25
CHANGES_READ = 500  # of one snapshot
CHANGES_SHOWN = 10  # of one snapshot
_LONGEST_VALUE = 160  # characters
_MOST_INTERESTING_FIRST = ("changed", "merged", "removed", "added")
_MADE_BY = {
    "run": "A run of {}",
    "revert": "A run of {} was reverted",
    "retire": "{} was retired",
    "policy": "A new policy",
    "correction": "A correction",
    "suggestion": "A suggestion was settled",
}


def recent_changes(index: IndexView, settings: "BaseSettings", filters: Filters) -> Iterator[Json]:
    """Yields the latest snapshots that changed something that fits, the newest first."""
    Selection(index, filters)  # refuses a wrong filter, even where there is no snapshot
    known = [each for each in snapshots.history(index.conn) if each.id <= index.snapshot.id]
    known.append(snapshots.Snapshot())
    for later, earlier in islice(pairwise(known), SNAPSHOTS_SHOWN):
        if later.pruned or earlier.pruned:
            continue
        before = IndexView(index.conn, settings, earlier.id, filters.sources)
        after = IndexView(index.conn, settings, later.id, filters.sources)
        comparison = Comparison(before, after, filters, known_in=[index])
        changes = list(islice(comparison.changes(), CHANGES_READ))
        if not changes:
            continue
        changes.sort(key=lambda change: (_MOST_INTERESTING_FIRST.index(change["change"]), change["name"]))
        source = index.sources.get(later.connector or "")
        yield {
            "snapshot": later.id,
            "createdAt": later.created_at,
            "madeBy": _MADE_BY.get(later.cause, "A decision").format(source.name if source else "a source"),
            "counts": Counter(change["change"] for change in changes),
            "isCountedInPart": len(changes) == CHANGES_READ,
            "listed": [change_in_words(change) for change in changes[:CHANGES_SHOWN]],
        }


def change_in_words(change: Json) -> Json:
    """Returns a change with its cause and, unless the whole entity came or went, its fields."""
    fields = []
    if change["change"] == "changed":
        for name in key_facts_first(change["fields"]):
            if name != "timeline":
                fields.append({"label": label(name), **_before_and_after(name, change["fields"][name])})
    return {
        "change": change["change"],
        "id": change.get("into", change["id"]),
        "kind": change["entityType"],
        "name": change["name"],
        "intoName": change.get("intoName"),
        "cause": CAUSES.get(change["cause"], "a person decided"),
        "fields": fields,
        "recordsAdded": len(change["keysAdded"]),
        "recordsRemoved": len(change["keysRemoved"]),
    }


def brief(field: str, value: object) -> str:
    """Returns a value in words, cut to one line."""
    return shorten(in_words(field, value), _LONGEST_VALUE, placeholder="…")


def _before_and_after(name: str, field: Json) -> Json:
    return {side: brief(name, field[side]) for side in ("before", "after") if side in field}
