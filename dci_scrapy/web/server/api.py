"""The HTTP API's questions. Each is one call to the query layer."""

import tempfile
import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import IO, TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import StreamingResponse

from dci_scrapy.export import FORMATS, Export
from dci_scrapy.query.changes import open_comparison
from dci_scrapy.query.filters import Filters, unknown
from dci_scrapy.query.reader import IndexReader
from dci_scrapy.query.selection import open_selection
from dci_scrapy.query.totals import summarise
from dci_scrapy.web.server import atom, schemas
from dci_scrapy.web.server.memory import Memory
from dci_scrapy.web.server.replies import encoded, json_reply

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

EXPORTS_AT_ONCE = 2
FEED_SINCE = "30d"  # so that a reader that polls now and then misses nothing
_CHUNK_BYTES = 2**16


def questions(settings: "BaseSettings", memory: Memory) -> APIRouter:
    """Returns the routes that read the index, with the rights that these settings give."""
    router = APIRouter(prefix="/api", tags=["Read"])
    reader = IndexReader(settings)
    export_slots = threading.Semaphore(EXPORTS_AT_ONCE)

    @router.get("/entities", response_model=schemas.EntityPage)
    def entities(given: Annotated[schemas.PageParameters, Query()]) -> Response:
        """The entities that fit, a page at a time."""
        options = given.model_dump(include={"limit", "cursor", "sort", "provenance"})
        return json_reply(reader.page_as_json(**options, **given.filters()))

    @router.get("/entities/{reference:path}", response_model=schemas.Dossier, responses=_NOT_FOUND)
    def explain(reference: str, given: Annotated[schemas.ExplainParameters, Query()]) -> Response:
        """One entity's values, each with its source's words. Give an id, a former id or a key."""
        return json_reply(reader.explain(reference, snapshot=given.snapshot, sources=given.sources))

    @router.get("/summary", response_model=schemas.Summary)
    def summary(given: Annotated[schemas.SummaryParameters, Query()]) -> Response:
        """Counts and megawatts, with the entities behind each figure."""
        filters = Filters.of(**given.filters())
        with open_selection(settings, filters) as selection:

            def add_up() -> bytes:
                return encoded({"items": summarise(selection, given.by)})

            return json_reply(memory.recall(selection.index, ("summary", filters, given.by), add_up))

    @router.get("/changes", response_model=schemas.ChangePage)
    def changes(given: Annotated[schemas.ChangesParameters, Query()]) -> Response:
        """What changed since a moment, or else in the latest snapshot."""
        filters = Filters.of(**given.filters())
        start, since, passed = given.start, given.since, 0
        if given.cursor:
            start, end, passed = map(int, given.cursor.split("-"))
            filters, since = replace(filters, snapshot=end), None
        with open_comparison(settings, filters, start, since) as comparison:
            found = list(islice(comparison.changes(), passed, passed + given.limit + 1))
        cursor = None
        if len(found) > given.limit:
            cursor = f"{comparison.start}-{comparison.end}-{passed + given.limit}"
        ends = {"start": comparison.start, "snapshot": comparison.end}
        return json_reply({"items": found[: given.limit], "next": cursor, **ends})

    @router.get("/changes.atom", response_class=Response, responses={200: {"content": {atom.MEDIA_TYPE: {}}}})
    def feed(given: Annotated[schemas.FeedParameters, Query()], request: Request) -> Response:
        """The same changes as an Atom feed, the newest first. By default, those of the last 30 days."""
        filters, site = Filters.of(**given.filters()), str(request.base_url)
        since = FEED_SINCE if given.since is None and given.start is None else given.since
        with open_comparison(settings, filters, given.start, since) as comparison:

            def write() -> bytes:
                newest = atom.newest_first(comparison, settings, filters)
                return atom.feed(comparison.later, newest, given.filters(), site, given.limit)

            question = ("feed", filters, comparison.start, site, given.limit)
            body = memory.recall(comparison.later, question, write)
        return Response(body, media_type=f"{atom.MEDIA_TYPE}; charset=utf-8")

    @router.get("/export.{format}", response_class=Response, responses=_DOWNLOAD)
    def export(format: str, given: Annotated[schemas.ExportParameters, Query()]) -> Response:
        """A file of the entities that fit, as `dci export` writes it."""
        if format not in FORMATS:
            raise unknown("format", format, FORMATS)
        if not export_slots.acquire(blocking=False):
            raise HTTPException(429, "Other downloads are being written. Try again shortly.", {"Retry-After": "10"})
        try:
            return _download(settings, format, given)
        finally:
            export_slots.release()

    return router


_NOT_FOUND: dict[int | str, dict[str, Any]] = {404: {"model": schemas.Problem, "description": "No such entity"}}
_DOWNLOAD: dict[int | str, dict[str, Any]] = {
    200: {
        "description": f"`format` is one of {', '.join(FORMATS)}",
        "content": {form.media_type: {} for form in FORMATS.values()},
    }
}


def _download(settings: "BaseSettings", form: str, given: schemas.ExportParameters) -> Response:
    """Writes the whole file first, so that a slow client holds no transaction, and an error is no half file."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 - closed once it is sent
    try:
        with open_selection(settings, Filters.of(**given.filters())) as selection:
            Export(selection, sort=given.sort, with_provenance=given.provenance).write(form, file)
    except BaseException:
        file.close()
        raise
    name = f"dci-{selection.index.snapshot.id}{FORMATS[form].extensions[0]}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Content-Length": str(file.seek(0, 2))}
    return StreamingResponse(_chunks(file), media_type=FORMATS[form].media_type, headers=headers)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(_CHUNK_BYTES), b"")
