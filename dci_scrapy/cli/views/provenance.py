"""Snapshots, and the provenance and rights report of one."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from dci_scrapy.cli.views.format import counted, rights_note
from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.model.entity import Source
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.query.index_view import IndexView, Published
from dci_scrapy.query.selection import Selection
from dci_scrapy.store.snapshots import Snapshot

Json = dict[str, Any]
UNRESOLVED_LISTED = 100


def snapshot_json(snapshot: Snapshot) -> Json:
    told = {
        "snapshot": snapshot.id,
        "createdAt": snapshot.created_at,
        "cause": snapshot.cause,
        "connector": snapshot.connector,
        "runId": snapshot.run_id,
        "digest": snapshot.digest,
        "entities": snapshot.entities,
        "changes": snapshot.changes,
        "pinned": snapshot.pinned,
        "pruned": snapshot.pruned,
    }
    return {name: value for name, value in told.items() if value is not None}


class ProvenanceReport:
    """Takes the entities as they stream past, so that the site needs only one pass over them."""

    def __init__(self, index: IndexView) -> None:
        self.index = index
        self._kinds: Counter[str] = Counter()
        self._values_won: Counter[str] = Counter()
        self._unresolved: list[Json] = []
        self._unresolved_count = 0

    def take(self, entities: Iterable[Published]) -> None:
        for entity in entities:
            self._kinds[entity.kind] += 1
            self._values_won.update(entity.citation_of(name).connector for name in entity.values if name != "timeline")
            for relation in entity.relations:
                if "id" not in relation:
                    self._unresolved_count += 1
                    if self._unresolved_count <= UNRESOLVED_LISTED:
                        link = {"type": relation["type"], "target": relation["key"]}
                        self._unresolved.append({"id": entity.id, "name": entity.name, **link})

    def as_json(self) -> Json:
        index = self.index
        return snapshot_json(index.snapshot) | {
            "entityTypes": {kind: self._kinds[kind] for kind in KINDS if self._kinds[kind]},
            "sources": [
                _terms(index.sources[name], records) | {"valuesWon": self._values_won[name]}
                for name, records in index.record_counts().items()
            ],
            "rightsBlocks": [_terms(index.barred[name], records) for name, records in index.rights_blocks().items()],
            "unresolvedCount": self._unresolved_count,
            "unresolved": self._unresolved,
        }


def _terms(source: Source, records: int) -> Json:
    return {
        "connector": source.id,
        "name": source.name,
        "priority": source.priority,
        "license": source.license,
        "attribution": source.attribution,
        "licensePolicy": source.license_policy,
        "records": records,
    }


def print_rights_note(selection: Selection) -> None:
    """Says on standard error how many records a question left out for rights, if any."""
    blocks = selection.index.rights_blocks(selection.kinds)
    if blocks:
        print(rights_note(blocks), file=sys.stderr)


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
    out.print(plain(f"Snapshot {report['snapshot']}" + (" (pinned)" if report["pinned"] else ""), "bold"))
    if "createdAt" in report:
        run = f", {report['runId']}" if "runId" in report else ""
        out.print(plain(f"Made {report['createdAt']:%Y-%m-%d %H:%M} UTC by {made_by(report)}{run}"))
    out.print(f"Digest {report['digest']}", soft_wrap=True)
    kinds = [counted(count, kind.replace("_", " ")) for kind, count in report["entityTypes"].items()]
    out.print(", ".join(kinds) or "No entities")
    columns = ("connector", "priority", "records", "valuesWon", "licensePolicy", "license", "attribution")
    rows = list(map(itemgetter(*columns), report["sources"]))
    if rows:
        out.print(table(("Source", "Priority", "Records", "Values won", "Policy", "Licence", "Attribution"), rows))
    blocks = {source["connector"]: source["records"] for source in report["rightsBlocks"]}
    out.print(rights_note(blocks) if blocks else "Nothing is left out for rights.")
    out.print(counted(report["unresolvedCount"], "unresolved reference") + (":" if report["unresolved"] else "."))
    for link in report["unresolved"]:
        out.print(plain(f"  {link['name']} ({link['id']}): {link['type']} → {link['target']}"), soft_wrap=True)
    more = report["unresolvedCount"] - len(report["unresolved"])
    if more:
        out.print(f"  … and {more:,} more. In `dci export`, they are the relations with no id.")


def made_by(snapshot: Json) -> str:
    wording = {"run": "a run of {}", "revert": "reverting {}", "retire": "retiring {}", "policy": "a new policy"}
    return wording.get(snapshot["cause"], "a decision").format(snapshot.get("connector"))
