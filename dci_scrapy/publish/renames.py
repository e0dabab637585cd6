"""Withdraws the records of a connector that lives on under another id.

A missing YAML file proves little, since a colleague may have it. So the old connector must also
have read the same pages, and must either have lain in the same folder or be run by nobody.
"""

from collections import Counter
from collections.abc import Collection
from datetime import timedelta
from pathlib import Path

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.extract.loader import SUFFIXES
from dci_scrapy.extract.versions import rules_of
from dci_scrapy.index.reverts import REMOVAL
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.staged import PublishOptions
from dci_scrapy.model.state import ConnectorState, DocumentState
from dci_scrapy.publish.decisions import carry_reverts
from dci_scrapy.publish.lineages import lineages_by_thing
from dci_scrapy.publish.snapshot_writer import SnapshotWriter
from dci_scrapy.store import connectors, documents, leases, records, reverts, runs
from dci_scrapy.store.records import Sighting
from dci_scrapy.store.sql import batches

UNATTENDED_AFTER = timedelta(days=1)  # past its due time
SHARED_RECORDS_MIN = 0.5  # of the smaller connector's
_HISTORY = ("news_event", "project")  # what stories gave, which no later run can read again


def take_over_from_renamed(
    conn: Connection, heir: str, folder: str | None, configured: Collection[str], options: PublishOptions
) -> list[Issue]:
    """Withdraws what `heir` has just published anew. `configured` are the ids that have a YAML file here."""
    issues = []
    for orphan in connectors.every(conn).values():
        if orphan.id == heir or orphan.id in configured or not _is_left(orphan, folder):
            continue
        reverted_pages = {revert.document_id for revert in reverts.of_connector(conn, orphan.id)}
        if not orphan.records and not reverted_pages:
            continue
        leases.bar_new_runs(conn, orphan.id)
        if orphan.id in leases.running(conn):
            continue
        old = records.live_sightings(conn, orphan.id)
        new = records.live_sightings(conn, heir)
        # Its first heir may have been renamed in turn.
        was_renamed = orphan.renamed_to is not None and orphan.renamed_to not in configured
        ever_found = old + records.past_sightings(conn, reverted_pages)
        if orphan.renamed_to != heir and not _found_the_same(ever_found, new, same_site_is_enough=was_renamed):
            continue

        connectors.update(conn, orphan.id, renamed_to=heir)
        if options.force:  # which ends reverts, under whichever id they were made
            reverts.replace_all(conn, orphan.id, [])
        replaced = _but_for_reverted_removals(conn, orphan.id, _replaced(conn, old, new, heir, options), new)
        if replaced:
            _hand_over(conn, orphan, replaced, new)
            message = f"{orphan.id} has no YAML file and read the same pages. Its records are withdrawn"
            issues.append(Issue("connector_renamed", "info", message))
        carry_reverts(conn, orphan.id, heir, rules_of(options.version))
    return issues


def _is_left(state: ConnectorState, folder: str | None) -> bool:
    """Whether there is reason to think that nobody will run this connector again."""
    if state.folder and any(Path(state.folder, state.id + suffix).exists() for suffix in SUFFIXES):
        return False
    if folder and state.folder == folder:
        return True
    return state.due_at is None or clock.now() > state.due_at + UNATTENDED_AFTER


def _found_the_same(old: list[Sighting], new: list[Sighting], *, same_site_is_enough: bool) -> bool:
    """Whether two connectors have found the same things on the same website, or in the same files."""
    if same_site_is_enough:
        return not {each.site for each in old}.isdisjoint(each.site for each in new)
    old_things = {each.thing for each in old}
    new_things = {each.thing for each in new}
    shared = len(old_things & new_things)
    return shared > 0 and shared >= min(len(old_things), len(new_things)) * SHARED_RECORDS_MIN


def _replaced(
    conn: Connection, old: list[Sighting], new: list[Sighting], heir: str, options: PublishOptions
) -> list[Sighting]:
    """Returns the old records whose pages the heir has read, or has found to be no more."""
    known = {state.url: state for state in documents.of_connector(conn, heir)}
    saw_everything = options.complete and options.may_remove
    by_id = {state.id: state for state in known.values()}
    published_urls = {record.url for record in new}
    replaced = []
    for record in old:
        state = known.get(record.url)
        # A page that left the listing before it was ever read is not asked for again.
        if state is None or not (state.listed or state.published_body or state.moved_to):
            is_replaced = saw_everything and not (options.pages and record.kind in _HISTORY)
        else:
            end = _end_of_redirects(state, by_id)
            is_replaced = bool({record.url, end.url} & published_urls) or _surely_gives_nothing(end)
        if is_replaced:
            replaced.append(record)
    return replaced


def _but_for_reverted_removals(
    conn: Connection, orphan: str, replaced: list[Sighting], new: list[Sighting]
) -> list[Sighting]:
    """Leaves out the records that a person brought back, and that the heir has nothing in place of."""
    brought_back = {revert.lineage for revert in reverts.of_connector(conn, orphan) if revert.digest == REMOVAL}
    found_again = {record.thing for record in new}
    return [record for record in replaced if record.lineage not in brought_back or record.thing in found_again]


def _end_of_redirects(state: DocumentState, by_id: dict[str, DocumentState]) -> DocumentState:
    seen = {state.id}
    while state.moved_to and state.moved_to in by_id and state.moved_to not in seen:
        state = by_id[state.moved_to]
        seen.add(state.id)
    return state


def _surely_gives_nothing(state: DocumentState) -> bool:
    """Whether the heir's lack of a record for this page rests on more than one bad reply."""
    if state.is_given_up:
        return True
    if not state.published_body or state.withheld_for == "rejected":
        return False
    return state.gave == "nothing_to_say" or (state.gave == "nothing" and state.attempts > 1)


def _hand_over(conn: Connection, orphan: ConnectorState, replaced: list[Sighting], new: list[Sighting]) -> None:
    """Withdraws the old records, and gives their lineages, and so their ids, to the heir's."""
    writer = SnapshotWriter(conn)
    writer.withdraw([record.id for record in replaced], "retire")
    former = lineages_by_thing(replaced)
    times_found = Counter(record.thing for record in new)
    lineages = {each.id: former[each.thing] for each in new if each.thing in former and times_found[each.thing] == 1}
    for batch in batches(lineages):
        successors = records.by_ids(conn, batch)
        writer.withdraw(batch, "retire")
        versions = []
        for stored in successors:
            versions.append(
                stored._replace(id=next(writer.record_ids), lineage=lineages[stored.id], valid_from=writer.number)
            )
        writer.add(versions)
    writer.close("retire", connector=orphan.id)

    runs.supersede_held(conn, orphan.id)
    # Should somebody run it after all, it is due at once and publishes everything again.
    documents.read_again(conn, orphan.id)
    left = orphan.records - len(replaced)
    connectors.update(conn, orphan.id, records=left, due_at=None, config_digest=None, established=False)
