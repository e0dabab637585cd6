"""An entity as a row of a table, and as a point on the map."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Table

from dci_scrapy.index.derived.places import approximate_position
from dci_scrapy.index.derived.power import figures_of
from dci_scrapy.model.kinds.sites import ANY_POWER
from dci_scrapy.query.index_view import IndexView, Json, Published
from dci_scrapy.query.selection import Selection

_DERIVED_SHOWN = ("company", "town", "county", "subdivision", "country", "market")
_POINT_COLUMNS = ("id", "kind", "label", "lat", "lng", "country", "subdivision", "county", "town")


def table_row(entity: Published) -> Json:
    """Returns what lists show of an entity. What it lacks is left out."""
    values = entity.values
    row = {
        "id": entity.id,
        "kind": entity.kind,
        "name": entity.name,
        "status": values.get("status"),
        "sources": len({citation.connector for citation in entity.citations}),
        "stale": entity.stale,
        "figure": _largest_figure(entity),
    }
    for name in _DERIVED_SHOWN:
        row[name] = entity.derived.get(name)
    if entity.kind == "news_event":
        row |= story_of(entity)
    if entity.kind == "project":
        row["opens"] = values.get("expectedOpening")
        row["investment"] = values.get("investment")
    return {name: value for name, value in row.items() if value}


def story_of(story: Published) -> Json:
    """Returns a story's headline, with its date and its link."""
    values = story.values
    return {
        "id": story.id,
        "name": story.name,
        "date": values.get("publishedAt"),
        "url": values.get("url"),
        "event": values.get("eventType"),
        "connector": story.citations[0].connector,
    }


def newest_stories(selection: Selection) -> list[Json]:
    """Returns the rows of the stories that fit, the latest first."""
    rows = [table_row(entity) for entities in selection.batches() for entity in entities]
    return sorted(rows, key=lambda row: row.get("date", ""), reverse=True)


def rows_with_figures(index: IndexView, ids: list[str]) -> list[Json]:
    """Returns these entities' rows, each with all of its figures, to check a total against."""
    rows = []
    for entity_id in filter(str.isprintable, ids):
        for entity in index.by_reference(entity_id):
            figures = figures_of(entity.kind, entity.values, entity.qualifiers)
            rows.append(table_row(entity) | {"figures": [figure._asdict() for figure in figures]})
    return rows


def map_points(selection: Selection) -> Iterator[list[Any]]:
    """Yields `[id, kind, name, lat, lng, around]` for each entity that can be drawn.

    `around` is None for a stated pin. Otherwise it names the town or county whose middle is given.
    """

    def columns(table: Table) -> list[ColumnElement[Any]]:
        return [table.c[name] for name in _POINT_COLUMNS]

    for table, query in selection.selects(columns):
        for row in selection.index.conn.execute(query.where(table.c.kind != "news_event")):
            if row.lat is not None:
                yield [row.id, row.kind, row.label, row.lat, row.lng, None]
                continue
            known = {name: value for name, value in row._asdict().items() if value}
            middle = approximate_position(known)
            if middle:
                yield [row.id, row.kind, row.label, middle.lat, middle.lng, row.town or row.county]


def _largest_figure(entity: Published) -> Json | None:
    """Returns the figure that `min_mw` and the sort by power go by."""
    figures = figures_of(entity.kind, entity.values, entity.qualifiers)
    if not figures:
        return None
    largest = max(figures, key=lambda figure: figure.mw)
    shown = {"mw": largest.mw, "kind": largest.kind, "stage": largest.stage}
    for field in ANY_POWER:
        if largest.is_bound and entity.values.get(field) == largest.mw and field in entity.qualifiers:
            shown["qualifier"] = entity.qualifiers[field]
    return shown
