"""What a held run would change."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.store.runs import RunRow

CHANGES_SHOWN = 30


def would_change(proposal: Changeset) -> Iterator[dict[str, Any]]:
    for _, before, after in proposal.compared(proposal.plan.changes):
        record = after or before
        assert record
        old, new = (each.values() if each else {} for each in (before, after))
        fields = {
            name: {"from": old.get(name), "to": new.get(name)} for name in old | new if old.get(name) != new.get(name)
        }
        if fields or (before and before.key != record.key):
            change = "changed" if before and after else "added" if after else "removed"
            name = record.get("name") or record.get("title")
            yield {"change": change, "entityType": record.kind, "key": record.key, "name": name, "fields": fields}


def print_review(run: RunRow, proposal: Changeset) -> None:
    out, impact = console(), proposal.impact
    out.print(plain(f"{run.id} of {run.connector} is held.", "bold"))
    for reason in run.report["holds"]:
        out.print(plain(f"  {reason}", "yellow"))
    out.print(f"\nIt would add {impact.created} records, change {impact.updated} and remove {impact.removed}.")
    if kept := len(proposal.plan.withheld):
        out.print(f"{kept} pages gave nothing, and keep their records either way.")
    rows = [
        (each["change"], each["key"], each["name"], _fields(each["fields"]) if each["change"] == "changed" else "")
        for each in islice(would_change(proposal), CHANGES_SHOWN)
    ]
    if rows:
        out.print(table(["Change", "Key", "Name", "Fields"], rows))
    if len(rows) == CHANGES_SHOWN:
        out.print(f"These are the first {CHANGES_SHOWN}; --json lists them all.")
    out.print(f"Publish it: dci review {run.id} --approve\nDrop it:    dci review {run.id} --discard", soft_wrap=True)


def _fields(fields: dict[str, dict[str, Any]]) -> str:
    def shown(value: Any) -> str:
        return "nothing" if value is None else plain(value).plain[:60]

    return "\n".join(f"{name}: {shown(both['from'])} → {shown(both['to'])}" for name, both in fields.items())
