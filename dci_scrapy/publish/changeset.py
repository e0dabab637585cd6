"""What a run's staged records would do to the index, and doing it."""

from collections.abc import Iterable, Iterator

from sqlalchemy import Connection

from dci_scrapy.extract.versions import rules_of
from dci_scrapy.index import losses
from dci_scrapy.index.changes import plan_changes, postpone_removals
from dci_scrapy.index.holds import Impact
from dci_scrapy.index.losses import Doubt, Edit, PageCounts
from dci_scrapy.index.moves import Fading
from dci_scrapy.index.reverts import Revival, keep_out, still_in_force
from dci_scrapy.model.entity import Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import Change, PublishOptions, Revert, Row
from dci_scrapy.publish.lineages import NewLineages
from dci_scrapy.publish.snapshot_writer import SnapshotWriter
from dci_scrapy.store import connectors, documents, records, reverts, staging, statements
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import batches


class Changeset:
    """The changes that one run proposes. Making it writes nothing.

    Its plan leaves out what was reverted. It includes the new losses that a reviewer may choose to
    believe, until `hold_back_doubts` is called.
    """

    def __init__(self, conn: Connection, run_id: str, source: Source, options: PublishOptions) -> None:
        self.conn = conn
        self.run_id = run_id
        self.source = source
        self.options = options
        self.issues: list[Issue] = []
        self.has_new_doubts = False  # which a second look may soon settle
        self._staged = staging.load(conn, run_id)
        self._weighs_losses = options.pages and not options.accept_losses

        fading = documents.fading(conn, source.id, unlisted=not options.feed) if options.pages else {}
        live = self._concerned(fading)
        if options.keys_move and options.reprocess:
            self._keep_to_own_keys(live)
        site = PageCounts(*documents.count_published(conn, source.id))
        echoes = self._set_aside_echoes(live, site)

        self.plan = plan_changes(self._staged, live, fading, options, self._replaces)
        self._reverts = self._standing_reverts()
        self._revivals = keep_out(self.plan, self._reverts)
        self._edits = self._compare_edits()
        doubts = []
        if self._weighs_losses:
            doubts = losses.find_doubts(self._staged, live, self.plan.changes, self._edits, site)
        elif not (options.accept_losses or self._staged.deleted):
            live_records = connectors.get(conn, source.id).records
            doubts = losses.doubt_of_empty_service(self._staged, self.plan.changes, live_records)
        self._open_doubts = [doubt for doubt in doubts if doubt.awaits_review]
        self._hold_back(echoes + [doubt for doubt in doubts if not doubt.awaits_review])
        if not options.may_remove:
            postpone_removals(self.plan, self._staged)

    @property
    def impact(self) -> Impact:
        impact = Impact()
        for old, new in self.plan.changes:
            if old is None:
                impact.created += 1
            elif new is None:
                impact.removed += 1
        planned = set(self.plan.changes) if self._edits else set()
        for edit in self._edits:
            if edit.change not in planned:
                continue
            impact.updated += 1
            # A loss that was weighed before must not hold a run a second time.
            if not self._staged.evidence[edit.change.document_id].doubted_since:
                impact.altered.update(edit.lost + edit.altered)
        return impact

    def compared(self, changes: list[Change]) -> Iterator[tuple[Change, Record | None, Record | None]]:
        """Yields each change with the record before and after it."""
        for batch in batches(changes):
            olds = {each.id: each for each in records.by_ids(self.conn, [old.id for old, _ in batch if old])}
            news = staging.details(self.conn, self.run_id, [new.id for _, new in batch if new])
            for change in batch:
                old, new = change
                before = _as_parsed(olds[old.id]) if old else None
                after = statements.decode(new.kind, new.key, news[new.id].statement) if new else None
                yield change, before, after

    def hold_back_doubts(self) -> None:
        """Leaves as they are the records whose loss nobody has reviewed."""
        self._hold_back(self._open_doubts)
        self._open_doubts = []

    def apply(self, writer: SnapshotWriter) -> None:
        """Writes the changes into the snapshot, and notes on the documents what is now published."""
        state = connectors.get(self.conn, self.source.id)
        writer.describe(self.source)
        records.stop_confirming(self.conn, [row.id for row in self.plan.unconfirmed])
        records.resume_confirming(self.conn, [row.id for row in self.plan.restated])

        for cause in ("source", "parser"):
            writer.withdraw([old.id for old, _ in self.plan.changes if old and self._cause(old) == cause], cause)
        writer.withdraw([row.id for row in self.plan.doubles], "source")
        lineages = NewLineages(self.conn, state, self._staged, self.plan, pages=self.options.pages)
        for batch in batches(change for change in self.plan.changes if change.new):
            writer.add(self._versions(batch, writer, lineages, first=not state.records))
        revived = self._revive(self._revivals, writer)

        rules = rules_of(self.options.version)
        in_force = still_in_force(self._reverts, self.plan, self._staged) if self._reverts else []
        in_force = [
            each._replace(rules=rules, restored_id=revived.get(each.lineage, each.restored_id)) for each in in_force
        ]
        reverts.replace_all(self.conn, self.source.id, in_force)

        staging.mark_published(self.conn, self.run_id, self.options.version, self.plan)
        impact = self.impact
        live = state.records + impact.created + len(revived) - impact.removed - len(self.plan.doubles)
        connectors.update(self.conn, self.source.id, records=live)

    def _concerned(self, fading: dict[str, Fading]) -> list[Row]:
        """Returns the published records that what is staged may replace, remove or carry on."""
        staged = self._staged
        moving = records.live_rows(self.conn, self.source.id, fading.keys() | staged.moves.keys())
        keys = {row.key for row in moving} | staged.deleted.keys()
        if self.options.keys_move:
            keys.update(row.key for row in staged.rows + staged.rejected)
        changed = [name for name, action in staged.actions.items() if action != "same"]
        return records.live_rows(self.conn, self.source.id, changed, keys)

    def _keep_to_own_keys(self, live: list[Row]) -> None:
        """Stops an old reply that is read again from undoing a newer one."""
        staged = self._staged
        owned = {(row.document_id, row.key) for row in live}
        known = records.keys_ever_published(self.conn, self.source.id, [row.key for row in staged.rows])
        staged.rows = [row for row in staged.rows if (row.document_id, row.key) in owned or row.key not in known]
        staged.deleted.clear()

    def _set_aside_echoes(self, live: list[Row], site: PageCounts) -> list[Doubt]:
        """Treats as unread the pages that only repeat another page, and returns them."""
        staged = self._staged
        replaced = losses.replaced_pages(staged, live) if self._weighs_losses else {}
        if not replaced:
            return []
        namesakes = records.live_named(self.conn, self.source.id, set().union(*replaced.values()))
        echoes = losses.find_echoes(staged, replaced, namesakes, site)
        names = {echo.document_id for echo in echoes}
        staged.rows = [row for row in staged.rows if row.document_id not in names]
        for name in names:
            staged.actions[name] = "unreadable"
        return echoes

    def _replaces(self, old: Row, new: Row) -> bool:
        """Whether a record on another page can take the place of one whose own page may still stand.

        A list that gives the same site in fewer words cannot.
        """
        [before] = records.by_ids(self.conn, [old.id])
        if new.lineage:
            [after] = [_as_parsed(stored) for stored in records.by_ids(self.conn, [new.id])]
            neighbours = records.live_rows(self.conn, self.source.id, [new.document_id, old.document_id])
            at_new = sum(row.document_id == new.document_id for row in neighbours)
            if at_new * 2 > len(neighbours) and new.document_id != self._staged.moves.get(old.document_id):
                return False
        else:
            statement = staging.details(self.conn, self.run_id, [new.id])[new.id].statement
            after = statements.decode(new.kind, new.key, statement)
        return not losses.compare(Change(old, new), _as_parsed(before), after).lost

    def _standing_reverts(self) -> list[Revert]:
        """Returns the reverts that neither new rules nor `--force` have ended."""
        if self.options.force and self.options.may_remove:
            return []
        rules = rules_of(self.options.version)
        in_force = [each for each in reverts.of_connector(self.conn, self.source.id) if each.rules in ("", rules)]
        if self.options.force:  # of some pages only
            return [each for each in in_force if each.document_id not in self._staged.actions]
        return in_force

    def _compare_edits(self) -> list[Edit]:
        edited = []
        for change in self.plan.changes:
            old, new = change
            if old and new and (old.value_digest, old.key) != (new.value_digest, new.key):
                edited.append(change)
        edits = []
        for change, before, after in self.compared(edited):
            assert before and after
            edits.append(losses.compare(change, before, after))
        return edits

    def _hold_back(self, doubts: list[Doubt]) -> None:
        for reason in ("loss", "story"):
            alike = [doubt for doubt in doubts if doubt.reason == reason]
            self.plan.hold_back([change for doubt in alike for change in doubt.changes], reason)
        for doubt in doubts:
            self.plan.withheld[doubt.document_id] = doubt.reason
            self.issues += doubt.issues
            if doubt.reason == "loss" and not doubt.evidence.doubted_since:
                self.has_new_doubts = True

    def _cause(self, row: Row) -> str:
        return "parser" if self._staged.is_by_rules(row.document_id) else "source"

    def _versions(
        self, batch: list[Change], writer: SnapshotWriter, new_lineages: NewLineages, *, first: bool
    ) -> list[StoredRecord]:
        details = staging.details(self.conn, self.run_id, [new.id for _, new in batch if new])
        lineages = new_lineages.assign([new for old, new in batch if new and not old], writer.number)
        versions = []
        for old, new in batch:
            assert new
            found = details[new.id]
            version = StoredRecord(
                id=next(writer.record_ids),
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
                version=self.options.version,
                cause="new_source" if first else self._cause(new),
                end_cause=None,
                valid_from=writer.number,
                valid_to=None,
            )
            versions.append(version)
        return versions

    def _revive(self, revivals: Iterable[Revival], writer: SnapshotWriter) -> dict[str, int]:
        """Publishes again what a revert had put back. Returns lineage → the new version's id."""
        revived = {}
        for revival in revivals:
            if records.live_by_lineage(self.conn, [revival.lineage]):
                continue
            for former in records.by_ids(self.conn, [revival.restored_id]):  # unless it was pruned
                version = former._replace(
                    id=next(writer.record_ids),
                    document_id=revival.row.document_id,
                    end_cause=None,
                    valid_from=writer.number,
                    valid_to=None,
                )
                writer.add([version])
                revived[revival.lineage] = version.id
        return revived


def _as_parsed(stored: StoredRecord) -> Record:
    """Returns a published record as its parser gave it, which is how a staged one stands."""
    return statements.decode(stored.kind, stored.key, stored.statement, as_parsed=True)
