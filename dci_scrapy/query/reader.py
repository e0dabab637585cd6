"""The questions that Python, HTTP and MCP put to the index, answered as plain JSON values.

Each method imports what it needs, as `import dci_scrapy` loads this module.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, Any

import orjson

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.filters import Filters, snapshot_number

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

Json = dict[str, Any]


class IndexReader:
    """Reads the index with the rights that its settings give.

    `filters` are the keywords of `query.filters.FILTERS`. A wrong one raises ConfigError at the call.
    """

    def __init__(self, settings: "BaseSettings") -> None:
        self.settings = settings

    def entities(
        self,
        *,
        sort: str = "id",
        provenance: bool = False,
        **filters: Any,
    ) -> Iterator[Json]:
        """Yields the entities that fit, as `dci export` prints them. `-` before a sort reverses it."""
        from dci_scrapy.query.selection import open_selection

        def stream() -> Iterator[Any]:
            with open_selection(self.settings, Filters.of(**filters)) as selection:
                batches = selection.batches(sort)
                yield None
                for entities in batches:
                    yield from as_printed(selection.as_json(entities, with_provenance=provenance))

        return _started(stream())

    def page(
        self,
        *,
        limit: int = 100,
        cursor: str | None = None,
        offset: int = 0,
        sort: str | None = None,
        provenance: bool = False,
        **filters: Any,
    ) -> Json:
        """Returns `total`, `items`, `snapshot`, and the cursor of the `next` page or None.

        A cursor keeps its snapshot and its sort. Give the same filters with it.
        """
        text = self.page_as_json(limit=limit, cursor=cursor, offset=offset, sort=sort, provenance=provenance, **filters)
        page: Json = orjson.loads(text)
        return page

    def page_as_json(
        self,
        *,
        limit: int = 100,
        cursor: str | None = None,
        offset: int = 0,
        sort: str | None = None,
        provenance: bool = False,
        **filters: Any,
    ) -> bytes:
        """Like `page`, encoded for sending."""
        from dci_scrapy.query.selection import Cursor, open_selection

        wanted = Filters.of(**filters)
        after = None if cursor is None else Cursor.decode(cursor)
        if after:
            if wanted.snapshot not in (None, after.snapshot) or sort not in (None, after.sort):
                raise ConfigError(
                    f"That cursor is for snapshot {after.snapshot}, sorted by {after.sort}",
                )
            wanted, sort = replace(wanted, snapshot=after.snapshot), after.sort
        with open_selection(self.settings, wanted) as selection:
            page = selection.page(limit, sort or "id", after, offset)
            items = selection.as_json(page.entities, with_provenance=provenance)
            is_all = not (after or offset or page.next)
            total = len(items) if is_all else selection.count()
        snapshot = selection.index.snapshot.id
        answer = {"total": total, "items": items, "next": page.next, "snapshot": snapshot}
        return orjson.dumps(answer, option=orjson.OPT_UTC_Z)

    def explain(self, reference: str, *, snapshot: int | None = None, sources: Any = None) -> Json:
        """Returns the evidence for one entity, given its id, a former id, a key or its name."""
        from dci_scrapy.query.evidence import dossiers
        from dci_scrapy.query.finding import find
        from dci_scrapy.query.index_view import open_index

        filters = Filters.of(snapshot=snapshot, sources=sources)
        with open_index(self.settings, filters.snapshot, filters.sources) as index:
            found = find(index, reference)
            first = next(found.entities())
            if found.total > 1:
                raise ConfigError(
                    f"{found.total} entities fit {reference!r}. Give an id, such as {first.id}.",
                )
            return as_printed(next(dossiers(index, [first])))

    def summary(self, *, by: str | None = None, **filters: Any) -> list[Json]:
        """Returns counts and megawatts, as `dci summary --json` prints them."""
        from dci_scrapy.query.selection import open_selection
        from dci_scrapy.query.totals import summarise

        with open_selection(self.settings, Filters.of(**filters)) as selection:
            return summarise(selection, by)

    def changes(
        self,
        *,
        since: str | datetime | None = None,
        start: int | None = None,
        **filters: Any,
    ) -> Iterator[Json]:
        """Yields what changed since a moment or the snapshot `start`, as `dci diff --json` prints it.

        With neither, it yields the changes of the latest snapshot, or of `snapshot`.
        """
        from dci_scrapy.query.changes import open_comparison

        def stream() -> Iterator[Any]:
            first = None if start is None else snapshot_number(start)
            with open_comparison(self.settings, Filters.of(**filters), first, since) as comparison:
                yield None
                yield from map(as_printed, comparison.changes())

        return _started(stream())


def as_printed(value: Any) -> Any:
    """Returns a value as a command's JSON gives it, with times as text."""
    return orjson.loads(orjson.dumps(value, option=orjson.OPT_UTC_Z))


def _started(stream: Iterator[Any]) -> Iterator[Json]:
    """Runs a generator to its first, empty yield, so that a wrong call fails where it is made."""
    next(stream)
    return stream
