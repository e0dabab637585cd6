"""What `dci new` made of a table, and what to do next."""

import shlex
from collections import Counter
from typing import Any

from rich.console import Console

from dci_scrapy.authoring.new import DraftedTable
from dci_scrapy.authoring.tables.drafting import NO_LICENCE
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.text.wording import counted

ISSUES_SHOWN = 5
LARGEST_TRIED_ROWS = 20_000  # a larger table is left for the dry run


def print_table_draft(drafted: DraftedTable, replay: str | None) -> None:
    out = console()
    draft = drafted.draft
    mapping = draft.mapping
    size = f": {counted(len(mapping.table.rows), 'row')} read, {counted(len(mapping.columns), 'column')}"
    out.print(plain(draft.name, "bold") + plain(size))
    _print_columns(out, mapping)
    if len(mapping.table.rows) <= LARGEST_TRIED_ROWS:
        _print_trial(out, drafted)
    for note in draft.notes:
        out.print(plain(note, "yellow"))
    out.print(plain("Wrote ") + plain(drafted.path, "bold"), soft_wrap=True)
    if drafted.replaces_bundled:
        out.print(plain(f"It replaces the bundled connector {drafted.id}. Delete it to get that one back.", "yellow"))
    out.print(f"Fill in its attribution, and its license if that reads {NO_LICENCE!r}. Then:\n")
    options = f" --replay {shlex.quote(replay)}" if replay else ""
    for command in (f"dci run {drafted.id} --dry-run{options}", f"dci run {drafted.id}{options}"):
        out.print(plain(f"  {command}", "cyan"), soft_wrap=True)


def _print_columns(out: Console, mapping: Mapping) -> None:
    rows: list[tuple[Any, Any]] = []
    left_out = mapping.left_out()
    for column in mapping.columns:
        if left_out.get(column.header):
            rows.append((column.header, plain(f"left out: {left_out[column.header]}", "yellow")))
        elif column.header not in left_out:
            rows.append((column.header, plain(", ".join(mapping.uses_of(column.header)), "green")))
    out.print(table(("Column", "Read as"), rows))
    unknown = [header for header, reason in left_out.items() if not reason]
    if unknown:
        out.print(plain(f"{counted(len(unknown), 'other column')} not used; the file lists them.", "dim"))


def _print_trial(out: Console, drafted: DraftedTable) -> None:
    """Read the rows with the file that was just written, and say what they give."""
    connector = get_connector(drafted.path)
    kinds: Counter[str] = Counter()
    with_power = 0
    messages = []
    for page in drafted.draft.pages:
        done = process(connector, page.doc)
        kinds.update(record.kind for record in done.accepted)
        with_power += sum(any(name.endswith("Mw") for name in record.claims) for record in done.accepted)
        messages += [issue.message for issue in done.issues if issue.level != "info" and issue.code != "no_location"]
    given = ", ".join(counted(count, kind) for kind, count in kinds.most_common()) or "no record"
    out.print(plain(f"They give {given}; {with_power:,} with megawatts."))
    for message in list(dict.fromkeys(messages))[:ISSUES_SHOWN]:
        out.print(plain(message, "yellow"))
