"""What the pages ask of the server, beyond the API. These routes may change with the pages."""

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

import orjson
from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from dci_scrapy.model.errors import NotFound
from dci_scrapy.query.filters import Filters, split_at_commas
from dci_scrapy.query.index_view import open_index
from dci_scrapy.query.selection import LARGEST_PAGE, open_selection
from dci_scrapy.web.content import basemap, review
from dci_scrapy.web.content.about import about, provenance
from dci_scrapy.web.content.changes import recent_changes
from dci_scrapy.web.content.evidence import Stories, correctable_fields, evidence_of
from dci_scrapy.web.content.health import health
from dci_scrapy.web.content.links import Links
from dci_scrapy.web.content.rows import map_points, newest_stories, rows_with_figures, table_row
from dci_scrapy.web.server.memory import Memory
from dci_scrapy.web.server.replies import encoded, json_reply
from dci_scrapy.web.server.schemas import ExplainParameters, FilterParameters
from dci_scrapy.web.shell import FILES, Tiles, data_script, render_page

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

_MOST_IDS = 200
Filtered = Annotated[FilterParameters, Query()]


class ListParameters(FilterParameters):
    """One page of a list."""

    sort: str = "id"
    offset: int = Field(0, ge=0, lt=2**31)
    limit: int = Field(50, ge=1, le=LARGEST_PAGE)


class EntityParameters(ExplainParameters):
    """Some entities, in one view of the index."""

    id: list[str] = Field(min_length=1, max_length=_MOST_IDS)


Named = Annotated[EntityParameters, Query()]
Listed = Annotated[ListParameters, Query()]


def shell_routes(tiles: Tiles | None) -> APIRouter:
    """Returns the routes of the page and of its map, which hold nothing of the index."""
    router = APIRouter(include_in_schema=False)
    html = render_page({}, tiles, is_served=True)

    @router.api_route("/", methods=["GET", "HEAD"])
    def page() -> Response:
        return HTMLResponse(html)

    @router.get(f"/{FILES}/data/map/cities.js")
    def cities() -> Response:
        return Response(data_script("map/cities", basemap.large_cities()), media_type="text/javascript")

    @router.get(f"/{FILES}/data/map/{{south}}_{{west}}.js")
    def block(south: int, west: int) -> Response:
        if not basemap.is_block(south, west):
            raise HTTPException(404, "The map has no such block")
        return Response(_block_script(south, west), media_type="text/javascript")

    return router


def list_routes(settings: "BaseSettings", memory: Memory) -> APIRouter:
    """Returns the routes of the rows, points and evidence."""
    router = APIRouter(prefix="/pages", include_in_schema=False)

    @router.get("/rows")
    def rows(given: Listed) -> Response:
        with open_selection(settings, Filters.of(**given.filters())) as selection:
            entities = selection.page(given.limit, given.sort, offset=given.offset).entities
            return json_reply({"total": selection.count(), "items": list(map(table_row, entities))})

    @router.get("/stories")
    def stories(given: Listed) -> Response:
        filters = Filters.of(**given.filters() | {"type": "news_event"})
        with open_selection(settings, filters) as selection:
            found = memory.recall(selection.index, ("stories", filters), lambda: encoded(newest_stories(selection)))
        newest = orjson.loads(found)
        return json_reply({"total": len(newest), "items": newest[given.offset : given.offset + given.limit]})

    @router.get("/figures")
    def figures(given: Named) -> Response:
        with open_index(settings, given.snapshot, split_at_commas(given.sources)) as index:
            return json_reply(rows_with_figures(index, given.id))

    @router.get("/points")
    def points(given: Filtered) -> Response:
        filters = Filters.of(**given.filters())
        with open_selection(settings, filters) as selection:
            found = memory.recall(selection.index, ("points", filters), lambda: encoded(list(map_points(selection))))
        return json_reply(found)

    @router.get("/evidence")
    def evidence(given: Named) -> Response:
        reference = given.id[0]
        with open_index(settings, given.snapshot, split_at_commas(given.sources)) as index:
            found = index.by_reference(reference)[:1] if reference.isprintable() else []
            if not found:
                raise NotFound(f"There is no entity {reference!r} in this snapshot")
            known = memory.recall(index, "stories by subject", lambda: Stories(index))
            return json_reply(next(evidence_of(index, found, Links(settings), known)))

    return router


def index_routes(settings: "BaseSettings", memory: Memory) -> APIRouter:
    """Returns the routes of what is said about the index as a whole."""
    router = APIRouter(prefix="/pages", include_in_schema=False)

    @router.get("/about")
    def about_index() -> Response:
        with open_index(settings) as index:
            return json_reply(memory.recall(index, "about", lambda: encoded(about(index))))

    @router.get("/changes")
    def changes(given: Filtered) -> Response:
        filters = Filters.of(**given.filters())
        with open_index(settings, filters.snapshot, filters.sources) as index:

            def compare() -> bytes:
                return encoded(list(recent_changes(index, settings, filters)))

            return json_reply(memory.recall(index, ("changes", filters), compare))

    @router.get("/health")
    def connectors() -> Response:
        with open_index(settings) as index:
            return json_reply(health(index, settings))

    @router.get("/provenance")
    def sources() -> Response:
        with open_index(settings) as index:
            return json_reply(memory.recall(index, "provenance", lambda: encoded(provenance(index))))

    return router


def review_routes(settings: "BaseSettings") -> APIRouter:
    """Returns the routes of the review page. `access.Guard` asks for the token under their prefix."""
    router = APIRouter(prefix="/pages/review", include_in_schema=False)

    @router.get("/pairs")
    def pairs(given: Listed) -> Response:
        with open_selection(settings, Filters.of(**given.filters())) as selection:
            return json_reply(review.waiting_pairs(selection, Links(settings), given.offset))

    @router.get("/suggestions")
    def suggestions(given: Listed) -> Response:
        with open_index(settings) as index:
            return json_reply(review.waiting_suggestions(index, Links(settings), given.offset))

    @router.get("/runs")
    def held_runs(given: Listed) -> Response:
        with open_index(settings) as index:
            return json_reply(review.held_runs(index, settings, given.offset))

    @router.get("/corrections")
    def corrections(given: Listed) -> Response:
        with open_index(settings) as index:
            return json_reply(review.made_corrections(index, given.offset))

    @router.get("/fields")
    def fields() -> Response:
        return json_reply(correctable_fields())

    return router


@lru_cache(maxsize=256)
def _block_script(south: int, west: int) -> str:
    return data_script(f"map/{south}_{west}", basemap.block(south, west))
