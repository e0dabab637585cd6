"""What a run's staged records would do to the index, and doing it."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection

from dci_scrapy.index import identity
from dci_scrapy.index.changes import altered_fields, is_gutted, lost_fields, plan_changes
from dci_scrapy.index.holds import Impact
from dci_scrapy.model.entity import Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import Change, PublishOptions, Row
from dci_scrapy.publish.snapshot_writer import SnapshotWriter
from dci_scrapy.store import connectors, documents, records, staging, statements
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import batches


class Changeset:
    def __init__(self, conn: Connection, run_id: str, source: Source, terms: PublishOptions) -> None:
        self.conn = conn
        self.run_id = run_id
        self.source = source
        self.terms = terms
        self.issues: list[Issue] = []
        self._suspect: list[Change] = []

        self._staged = staged = staging.load(conn, run_id)
        fading = documents.fading(conn, source.id, unlisted=not terms.feed) if terms.pages else {}
        live = self._concerned(fading)
        if terms.keys_move and terms.reprocess:
            # An old reply must not undo a newer one, so each keeps to the keys that are still its own.
            owned = {(row.document_id, row.key) for row in live}
            known = records.keys_ever_published(conn, source.id, [row.key for row in staged.rows])
            staged.rows = [row for row in staged.rows if (row.document_id, row.key) in owned or row.key not in known]
            staged.deleted.clear()
        self.plan = plan_changes(staged, live, fading, terms)
        self.impact = self._weigh()
        self._carried_on = {old.lineage for old, new in self.plan.changes if old and new}

    def _concerned(self, fading: dict[str, bool]) -> list[Row]:
        """The published records that what is staged may replace, remove or carry on."""
        staged, source = self._staged, self.source.id
        moving = records.live_rows(self.conn, source, fading.keys() | staged.moves.keys())
        keys = {row.key for row in moving} | staged.deleted.keys()
        if self.terms.keys_move:
            keys.update(row.key for row in staged.rows + staged.rejected)
        changed = [name for name, action in staged.actions.items() if action != "same"]
        return records.live_rows(self.conn, source, changed, keys)

    def compared(self, changes: list[Change]) -> Iterator[tuple[Change, Record | None, Record | None]]:
        """Each change with the record before and after it."""
        for batch in batches(changes):
            olds = {each.id: each for each in records.by_ids(self.conn, [old.id for old, _ in batch if old])}
            news = staging.details(self.conn, self.run_id, [new.id for _, new in batch if new])
            for change in batch:
                old, new = change
                after = new and statements.decode(new.kind, new.key, news[new.id].statement)
                yield change, old and olds[old.id].record(), after

    def _weigh(self) -> Impact:
        impact = Impact(reread=self.plan.reread)
        edits = []
        for change in self.plan.changes:
            old, new = change
            impact.created += old is None
            impact.removed += new is None
            if old and new and (old.value_digest, old.key) != (new.value_digest, new.key):
                edits.append(change)
        impact.updated = len(edits)
        losses = []
        for change, before, after in self.compared(edits):
            assert before and after and before.origin
            impact.altered.update(altered_fields(before, after))
            if lost := lost_fields(before, after):
                had = sum(claim.basis == "stated" for claim in before.claims.values())
                losses.append((change, lost, is_gutted(len(lost), had), before.origin.url))
        if self.terms.pages and not self.terms.accept_losses:
            self._find_suspects(losses)
        return impact

    def _find_suspects(self, losses: list[tuple[Change, list[str], bool, str]]) -> None:
        """One page may drop a figure. Most of its fields, or one field on two pages, look like a redesign."""
        by_the_site = [loss for loss in losses if loss[0].new and loss[0].new.document_id not in self._staged.reparsed]
        losers = Counter(name for _, lost, _, _ in by_the_site for name in lost)
        for change, lost, gutted, url in by_the_site:
            assert change.old
            if gutted or any(losers[name] > 1 for name in lost):
                self._suspect.append(change)
                message = f"The page no longer gives {', '.join(lost)}, so its record is kept as it was"
                self.issues.append(Issue("record_lost_fields", "warning", message, url, change.old.key))

    def spare_suspects(self) -> None:
        """A redesign can arrive too few pages a run to be held. Records that it would gut stay as they are."""
        suspect = set(self._suspect)
        self.plan.changes = [change for change in self.plan.changes if change not in suspect]
        self.plan.withheld.update(new.document_id for _, new in suspect if new)
        for old, _ in suspect:
            if old and self.plan.vacated.pop(old.document_id, None):
                self.plan.unsettled.add(old.document_id)
        self.impact.updated -= len(suspect)

    def apply(self, edition: SnapshotWriter) -> None:
        state = connectors.get(self.conn, self.source.id)
        edition.describe(self.source)
        for batch in batches(self.plan.changes):
            for cause in ("source", "parser"):
                ended = [old.id for old, _ in batch if old and self._cause(old) == cause]
                edition.withdraw(ended, cause)
        edition.withdraw([row.id for row in self.plan.doubles], "source")
        for batch in batches(change for change in self.plan.changes if change.new):
            edition.add(self._versions(batch, edition, first=not state.records))
        staging.mark_published(self.conn, self.run_id, self.terms.version, self.plan)
        live = state.records + self.impact.created - self.impact.removed - len(self.plan.doubles)
        connectors.update(self.conn, self.source.id, records=live)

    def _cause(self, row: Row) -> str:
        return "parser" if row.document_id in self._staged.reparsed else "source"

    def _versions(self, batch: list[Change], edition: SnapshotWriter, *, first: bool) -> list[StoredRecord]:
        details = staging.details(self.conn, self.run_id, [new.id for _, new in batch if new])
        lineages = self._new_lineages([new for old, new in batch if new and not old], edition.number)
        versions = []
        for old, new in batch:
            assert new
            found = details[new.id]
            versions.append(
                StoredRecord(
                    id=next(edition.record_ids),
                    lineage=old.lineage if old else lineages[new],
                    connector=self.source.id,
                    document_id=new.document_id,
                    key=new.key,
                    kind=new.kind,
                    name=new.name,
                    url=found.url,
                    statement=found.statement,
                    digest=new.digest,
                    value_digest=new.value_digest,
                    body_hash=found.body_hash,
                    fetched_at=found.fetched_at,
                    version=self.terms.version,
                    cause="new_source" if first else self._cause(new),
                    end_cause=None,
                    valid_from=edition.number,
                    valid_to=None,
                )
            )
        return versions

    def _new_lineages(self, rows: list[Row], snapshot: int) -> dict[Row, str]:
        """Made from the key, so that a record which comes back has its old id again."""
        wanted = {row: identity.make_id(row.kind, self.source.id, row.key) for row in rows}
        taken = {record.lineage for record in records.live_by_lineage(self.conn, wanted.values())}
        for row, lineage in wanted.items():
            if lineage in taken or lineage in self._carried_on:
                wanted[row] = identity.make_id(row.kind, self.source.id, row.key, row.document_id, snapshot)
            taken.add(lineage)
        return wanted
