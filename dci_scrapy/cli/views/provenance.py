"""Snapshots, and the provenance and rights report of one, for people."""

import sys
from collections.abc import Sequence
from operator import itemgetter

from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.query.index_view import Json
from dci_scrapy.query.provenance import ProvenanceReport, snapshot_json  # noqa: F401
from dci_scrapy.query.selection import Selection
from dci_scrapy.text.wording import counted, rights_note


def print_rights_note(selection: Selection) -> None:
    """Says on standard error how many records a question left out for rights, if any."""
    blocks = selection.index.rights_blocks(selection.kinds)
    if blocks:
        print(rights_note(blocks), file=sys.stderr)
    taken_out = ", ".join(selection.index.awaiting_policy())
    if taken_out:
        print(
            f"The index no longer accepts the terms of {taken_out}. `dci policy` brings it back.",
            file=sys.stderr,
        )


def print_snapshots(found: Sequence[Json]) -> None:
    rows = [
        (
            each["snapshot"],
            f"{each['createdAt']:%Y-%m-%d %H:%M}",
            made_by(each),
            each["entities"],
            ", ".join(f"{count:,} {kind}" for kind, count in each["changes"].items() if count),
            each["digest"][:12],
            next((state for state in ("pruned", "pinned") if each[state]), ""),
        )
        for each in found
    ]
    made = table(("Snapshot", "Made (UTC)", "By", "Entities", "Changes", "Digest", ""), rows)
    console().print(made if rows else "No snapshot yet. Try `dci demo`, or `dci run <connector>`.")


def print_report(report: Json) -> None:
    out = console()
    out.print(
        plain(f"Snapshot {report['snapshot']}" + (" (pinned)" if report["pinned"] else ""), "bold"),
    )
    if "createdAt" in report:
        run = f", {report['runId']}" if "runId" in report else ""
        out.print(plain(f"Made {report['createdAt']:%Y-%m-%d %H:%M} UTC by {made_by(report)}{run}"))
    out.print(f"Digest {report['digest']}", soft_wrap=True)
    kinds = [counted(count, kind.replace("_", " ")) for kind, count in report["entityTypes"].items()]
    out.print(", ".join(kinds) or "No entities")
    columns = (
        "connector",
        "priority",
        "records",
        "valuesWon",
        "licensePolicy",
        "license",
        "attribution",
    )
    rows = list(map(itemgetter(*columns), report["sources"]))
    if rows:
        out.print(
            table(
                ("Source", "Priority", "Records", "Values won", "Policy", "Licence", "Attribution"),
                rows,
            ),
        )
    blocks = {source["connector"]: source["records"] for source in report["rightsBlocks"]}
    out.print(rights_note(blocks) if blocks else "Nothing is left out for rights.")
    out.print(
        counted(report["unresolvedCount"], "unresolved reference") + (":" if report["unresolved"] else "."),
    )
    for link in report["unresolved"]:
        out.print(
            plain(f"  {link['name']} ({link['id']}): {link['type']} → {link['target']}"),
            soft_wrap=True,
        )
    more = report["unresolvedCount"] - len(report["unresolved"])
    if more:
        out.print(f"  … and {more:,} more. In `dci export`, they are the relations with no id.")


def made_by(snapshot: Json) -> str:
    wording = {
        "run": "a run of {}",
        "revert": "reverting {}",
        "retire": "retiring {}",
        "policy": "a new policy",
    }
    return wording.get(snapshot["cause"], "a decision").format(snapshot.get("connector"))
