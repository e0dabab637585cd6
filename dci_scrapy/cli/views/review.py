"""What a held run would change."""

from itertools import islice
from typing import Any

from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.publish.changeset import Changeset
from dci_scrapy.publish.decisions import would_change
from dci_scrapy.store.runs import RunRow

CHANGES_SHOWN = 30
VALUE_SHOWN = 60  # characters


def print_review(run: RunRow, changeset: Changeset) -> None:
    out = console()
    out.print(plain(f"{run.id} of {run.connector} is held.", "bold"))
    for reason in run.report["holds"]:
        out.print(plain(f"  {reason}", "yellow"))
    impact = changeset.impact
    out.print(f"\nIt would add {impact.created} records, change {impact.updated} and remove {impact.removed}.")
    if changeset.plan.withheld:
        out.print(f"{len(changeset.plan.withheld)} pages keep records that they no longer state, either way.")

    rows = []
    for each in islice(would_change(changeset), CHANGES_SHOWN):
        fields = _spelt(each["fields"]) if each["change"] == "changed" else ""
        rows.append((each["change"], each["key"], each["name"], fields))
    if rows:
        out.print(table(["Change", "Key", "Name", "Fields"], rows))
    if len(rows) == CHANGES_SHOWN:
        out.print(f"These are the first {CHANGES_SHOWN}; --json lists them all.")
    out.print(f"Publish it: dci review {run.id} --approve\nDrop it:    dci review {run.id} --discard", soft_wrap=True)


def _spelt(fields: dict[str, dict[str, Any]]) -> str:
    def shown(value: Any) -> str:
        return "nothing" if value is None else plain(value).plain[:VALUE_SHOWN]

    return "\n".join(f"{name}: {shown(both['from'])} → {shown(both['to'])}" for name, both in fields.items())
