"""A document's way through the pipeline, stage by stage."""

from collections.abc import Iterator

from rich.text import Text

from dci_scrapy.authoring import tracing
from dci_scrapy.authoring.tracing import Trace
from dci_scrapy.cli.views.documents import RECORDS_SHOWN, labelled, print_some_records
from dci_scrapy.cli.views.format import counted
from dci_scrapy.cli.views.records import issue_line, print_announcement
from dci_scrapy.cli.views.runs import when
from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.extract.extraction import Processed
from dci_scrapy.model.document import Document
from dci_scrapy.model.record import Record
from dci_scrapy.store.archive import body_hash

Lines = Iterator[str | Text]

_LEVELS = {1: "direct", 2: "as a browser", 3: "rendered", 4: "Scrapfly"}


def print_trace(traced: Trace) -> None:
    out, doc, done = console(), traced.doc, traced.done
    name = (traced.stored and traced.stored.tracked.id) or (doc and doc.id)
    out.print(plain(traced.url, "bold"), soft_wrap=True)
    out.print(plain(f"{name} of {traced.connector.id}\n" if name else f"{traced.connector.id}\n", "dim"))
    out.print(_stages(Discover=_discovery(traced), Fetch=_fetch(traced, doc)))
    if doc and done:
        out.print(_stages(Classify=_class(traced, doc, done), Extract=_extractors(traced, done)))
        print_some_records(out, done.extraction.records)
        if done.extraction.announcement:
            print_announcement(out, done.extraction.announcement)
        out.print(_stages(Validate=_checks(done)))
    out.print(_stages(Publish=_index(traced, done.accepted if done else [])))


def _stages(**stages: Lines) -> object:
    return labelled((label, Text("\n").join(map(plain, lines))) for label, lines in stages.items())


def _discovery(traced: Trace) -> Lines:
    tracked = traced.stored.tracked if traced.stored else None
    if tracked and tracked.found_by:
        yield f"found by: {tracked.found_by}" + ("" if tracked.listed else " (no longer listed there)")
    if tracked and tracked.via:
        yield f"reached by a redirect from {tracked.via}"
    yield tracing.why_included(traced.connector, (tracked and tracked.via) or traced.url)
    if tracked and tracked.group in traced.connector.schedule:
        yield f"group {tracked.group}, scheduled {traced.connector.schedule[tracked.group]}"


def _fetch(traced: Trace, doc: Document | None) -> Lines:
    if doc is None:
        yield plain(traced.trouble, "red")
        return
    source = "fetched now, and not stored" if traced.fetcher else f"archived {when(doc.fetched_at)} UTC"
    how = traced.fetcher if traced.fetcher not in (None, "direct") else _LEVELS.get(traced.level or 0)
    yield source + (f"; level {traced.level} ({how})" if traced.level else "")
    if doc.meta.get("fromFeed"):
        yield "the page could not be fetched, so its feed item stands in"
    else:
        yield f"{doc.status}, {doc.content_type.partition(';')[0] or 'no type'}, {counted(len(doc.body), 'byte')}"
    if doc.final_url != traced.url:
        yield f"redirected to {doc.final_url}"
    if traced.stored and not traced.fetcher and traced.stored.tracked.outcome not in ("ok", None):
        yield plain(f"the latest attempt ended in {traced.stored.tracked.outcome}", "yellow")


def _class(traced: Trace, doc: Document, done: Processed) -> Lines:
    if page_type := done.extraction.page_type:
        yield f"{page_type}, {tracing.why_typed(traced.connector, doc)}"


def _extractors(traced: Trace, done: Processed) -> Lines:
    for name, matched, why in tracing.extractor_verdicts(traced.connector, done):
        yield plain(f"{name}: ", "green" if matched else "dim") + plain(why, "" if matched else "dim")
    if not done.extraction.records:
        reason = ", as the story is not about data centers" if done.extraction.off_topic else ""
        yield plain(f"no record was read{reason}", "yellow")


def _checks(done: Processed) -> Lines:
    yield f"{len(done.accepted)} accepted, {len(done.rejected)} rejected"
    yield from map(issue_line, done.issues[: RECORDS_SHOWN * 2])
    if more := done.issues[RECORDS_SHOWN * 2 :]:
        yield f"… and {counted(len(more), 'more issue')}"


def _index(traced: Trace, accepted: list[Record]) -> Lines:
    keys = [record.key for record in accepted]
    for key in list(dict.fromkeys([*keys, *traced.entities]))[:RECORDS_SHOWN]:
        entity = traced.entities.get(key)
        if entity is None:
            yield f"{key} is not published from this document"
            continue
        yield plain(f"{key} → ") + plain(entity.id, "cyan") + plain(f" {entity.name}")
        keyed = {citation.ref: citation.key for citation in entity.citations}
        for join in entity.joins:
            pair = [keyed.get(join.left, join.left), keyed.get(join.right, join.right)]
            if key in pair:
                yield f"  joined {pair[pair[0] == key]} by {join.rule}: {join.evidence}"
    tracked = traced.stored.tracked if traced.stored else None
    if tracked and traced.doc and tracked.published_body:
        if tracked.published_version != traced.version:
            yield plain(f"published under older rules: dci reprocess {traced.connector.id} --stale", "yellow")
        elif tracked.withheld or tracked.published_body != body_hash(traced.doc.body):
            yield plain("what is published was read from an earlier body", "yellow")
