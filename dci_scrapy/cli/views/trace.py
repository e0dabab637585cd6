"""A document's way through the pipeline, stage by stage."""

from collections.abc import Iterator

from rich.table import Table
from rich.text import Text

from dci_scrapy.authoring import tracing
from dci_scrapy.authoring.tracing import Trace
from dci_scrapy.cli.views.contests import print_contests
from dci_scrapy.cli.views.documents import RECORDS_SHOWN, labelled, print_some_records
from dci_scrapy.cli.views.records import issue_line, print_announcement
from dci_scrapy.cli.views.runs import when
from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.extract.extraction import Processed
from dci_scrapy.query.index_view import Published
from dci_scrapy.store.archive import body_hash
from dci_scrapy.text.wording import counted

Lines = Iterator[str | Text]

ISSUES_SHOWN = 40

_LEVELS = {1: "direct", 2: "as a browser", 3: "rendered", 4: "Scrapfly"}


def print_trace(traced: Trace) -> None:
    out = console()
    done = traced.done
    out.print(plain(traced.url, "bold"), soft_wrap=True)
    names = filter(None, [traced.document_id, traced.connector.id])
    out.print(plain(" of ".join(names) + "\n", "dim"))
    out.print(_stages(Discover=_discovery(traced), Fetch=_fetch(traced)))
    if done:
        out.print(_stages(Classify=_page_type(traced, done), Extract=_extractors(traced, done)))
        print_some_records(out, done.extraction.records)
        if done.extraction.announcement:
            print_announcement(out, done.extraction.announcement)
        print_contests(out, traced.contests(), in_full=False)
        out.print(_stages(Validate=_checks(done)))
    out.print(_stages(Publish=_entities(traced)))


def print_field(traced: Trace, field: str) -> None:
    """Print all that was weighed for one field."""
    out = console()
    contests = traced.contests(field)
    if traced.trouble:
        out.print(plain(traced.trouble, "red"))
    elif contests:
        print_contests(out, contests, in_full=True)
    else:
        out.print(plain(f"No candidate was weighed for {field}."))


def _stages(**stages: Lines) -> Table:
    return labelled((label, Text("\n").join(map(plain, lines))) for label, lines in stages.items())


def _discovery(traced: Trace) -> Lines:
    state = traced.state
    if state is None:
        yield tracing.why_included(traced)
        return
    if state.found_by:
        yield f"found by: {state.found_by}" + ("" if state.listed else " (no longer listed there)")
    if state.via:
        yield f"reached by a redirect from {state.via}"
    yield tracing.why_included(traced)
    if state.group in traced.connector.schedule:
        yield f"group {state.group}, scheduled {traced.connector.schedule[state.group]}"


def _fetch(traced: Trace) -> Lines:
    doc = traced.doc
    if doc is None:
        yield plain(traced.trouble, "red")
        return
    source = "fetched now, and not stored" if traced.fetcher else f"archived {when(doc.fetched_at)} UTC"
    yield source + _level(traced)
    if doc.meta.get("fromFeed"):
        yield "the page could not be fetched, so its feed item stands in"
    else:
        media_type = doc.content_type.partition(";")[0] or "no type"
        yield f"{doc.status}, {media_type}, {counted(len(doc.body), 'byte')}"
    if doc.final_url != traced.url:
        yield f"redirected to {doc.final_url}"
    if traced.state and not traced.fetcher and traced.state.outcome not in ("ok", None):
        yield plain(f"the latest attempt ended in {traced.state.outcome}", "yellow")


def _level(traced: Trace) -> str:
    if not traced.level:
        return ""
    how = _LEVELS.get(traced.level) if traced.fetcher in (None, "direct") else traced.fetcher
    return f"; level {traced.level} ({how})"


def _page_type(traced: Trace, done: Processed) -> Lines:
    if done.extraction.page_type:
        yield f"{done.extraction.page_type}, {tracing.why_typed(traced.connector, done.page.doc)}"


def _extractors(traced: Trace, done: Processed) -> Lines:
    for use in tracing.extractor_uses(traced.connector, done):
        if use.matched:
            yield plain(f"{use.name}: ", "green") + plain(use.why)
        else:
            yield plain(f"{use.name}: {use.why}", "dim")
    if done.extraction.off_topic:
        yield plain("no record was read, as the story is not about data centers", "yellow")
    elif not done.extraction.records:
        yield plain("no record was read", "yellow")


def _checks(done: Processed) -> Lines:
    yield f"{len(done.accepted)} accepted, {len(done.rejected)} rejected"
    yield from map(issue_line, done.issues[:ISSUES_SHOWN])
    more = len(done.issues) - ISSUES_SHOWN
    if more > 0:
        yield f"… and {counted(more, 'more issue')}"


def _entities(traced: Trace) -> Lines:
    accepted = traced.done.accepted if traced.done else []
    keys = dict.fromkeys([*(record.key for record in accepted), *traced.entities])
    for key in list(keys)[:RECORDS_SHOWN]:
        entity = traced.entities.get(key)
        if entity is None:
            yield f"{key} is not published from this document"
            continue
        yield plain(f"{key} → ") + plain(entity.id, "cyan") + plain(f" {entity.name}")
        yield from _joins(key, entity)
    yield from _staleness(traced)


def _joins(key: str, entity: Published) -> Lines:
    """Yield the rule by which each other record was joined to this one."""
    keys = {citation.ref: citation.key for citation in entity.citations}
    for join in entity.merges:
        left = keys.get(join.left, join.left)
        right = keys.get(join.right, join.right)
        if key in (left, right):
            other = right if left == key else left
            yield f"  joined {other} by {join.rule}: {join.evidence}"


def _staleness(traced: Trace) -> Lines:
    state = traced.state
    if not (state and traced.doc and state.published_body):
        return
    if state.published_version != traced.version:
        yield plain(f"published under older rules: dci reprocess {traced.connector.id} --stale", "yellow")
    elif state.withheld or state.published_body != body_hash(traced.doc.body):
        yield plain("what is published was read from an earlier body", "yellow")
