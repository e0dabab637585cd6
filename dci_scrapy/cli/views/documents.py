"""One stored or captured document, for people."""

import shlex
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table

from dci_scrapy.authoring.resolve_target import StoredDocument
from dci_scrapy.authoring.save_fixture import Captured
from dci_scrapy.cli.views.records import print_issues, print_records
from dci_scrapy.cli.views.runs import when
from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.record import Record
from dci_scrapy.text.wording import counted, spell

RECORDS_SHOWN = 20
LABEL_WIDTH = 11


def labelled(rows: Iterable[tuple[str, object]]) -> Table:
    """Return a grid of labels and values, without the rows that have no value."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="bold", width=LABEL_WIDTH, no_wrap=True)
    grid.add_column(overflow="fold")
    for label, value in rows:
        if value:
            grid.add_row(label, plain(value))
    return grid


def print_some_records(out: Console, records: Sequence[Record]) -> None:
    """Print the first records and count the rest, since one reply of an API can hold thousands."""
    if records:
        out.print()
    print_records(out, records[:RECORDS_SHOWN])
    more = records[RECORDS_SHOWN:]
    if more:
        out.print(plain(f"… and {counted(len(more), 'more record')}\n", "dim"))


def print_stored(stored: StoredDocument, published: list[Record]) -> None:
    out, state, capture = console(), stored.state, stored.capture
    failures = state.errors + state.gone
    attempt = f"{when(state.attempted_at)} UTC: {state.outcome}" if state.attempted_at else "never"
    rows = {
        "Document": f"{state.id} of {state.connector}",
        "URL": state.url,
        "Reached by": state.via,
        "Found by": f"{state.found_by or 'its spider'}{'' if state.listed else ', and no longer listed'}",
        "Group": state.group + (f", as {state.page_type}" if state.page_type else ""),
        "Hints": state.meta and spell(state.meta),
        "Last tried": attempt + (f" ({failures} in a row)" if failures > 1 else ""),
        "Level": state.level,
        "Reply": capture
        and f"{capture.status} {capture.headers.get('content-type', '')}, {when(capture.fetched_at)} UTC",
        "Validators": state.validators and spell(state.validators),
        "Body hash": state.body_hash,
        "Published": _published(stored, published),
        "Confirmed": state.confirmed_at and f"{when(state.confirmed_at)} UTC",
    }
    out.print(labelled(rows.items()))
    print_some_records(out, published)


def _published(stored: StoredDocument, published: list[Record]) -> str:
    state = stored.state
    is_behind = published and (state.withheld or state.published_body != state.body_hash)
    version = f", read by {state.published_version}" if state.published_version else ""
    return counted(len(published), "record") + version + (", from an earlier body" if is_behind else "")


def print_body(doc: Document) -> None:
    """Print the body as it is. On a terminal, which would obey them, control characters are shown as �."""
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(doc.body)
        return
    page = Page(doc)
    if page.is_pdf:
        raise ConfigError("The body is a PDF. Send it to a file, as in `--body > paper.pdf`.")
    print(plain(page.source.replace("\r\n", "\n")).plain)


def print_captured(captured: Captured, connector: str) -> None:
    out, doc = console(), captured.done.page.doc
    source = f"From the archive, as fetched on {when(doc.fetched_at)} UTC" if captured.was_archived else "Fetched now"
    out.print(plain(f"{source}: ") + plain(doc.final_url, "dim"), soft_wrap=True)
    print_some_records(out, captured.done.accepted)
    print_issues(out, captured.done.issues)
    for path in captured.paths:
        out.print(plain("Wrote ") + plain(path, "bold"), soft_wrap=True)
    for warning in captured.warnings:
        console(stderr=True).print(plain(f"warning: {warning}", "yellow"), soft_wrap=True)
    out.print("It expects what is read today, right or wrong. Check each value, then:\n")
    out.print(plain(f"  dci check {shlex.quote(connector)}", "cyan"), soft_wrap=True)
