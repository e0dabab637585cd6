"""Withdraws the records of a connector that lives on under another id.

A missing YAML file proves little, since a colleague may have it. So the old connector must also
have read the same pages, and must either have lain in the same folder or be run by nobody.
"""

from collections.abc import Collection
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.config.loader import SUFFIXES
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.staged import PublishOptions
from dci_scrapy.model.state import ConnectorState
from dci_scrapy.publish.snapshot_writer import SnapshotWriter
from dci_scrapy.store import connectors, documents, leases, records, runs

UNATTENDED_AFTER = timedelta(days=1)  # past its due time
SHARED_RECORDS_MIN = 0.5  # of the smaller connector's
_HISTORY = ("news_event", "project")  # what stories gave, which no later run can read again


def take_over_from_renamed(
    conn: Connection, heir: str, folder: str | None, configured: Collection[str], options: PublishOptions
) -> list[Issue]:
    """Withdraws what `heir` has just published anew. `configured` are the ids that have a YAML file here."""
    issues = []
    for orphan in connectors.every(conn).values():
        if not orphan.records or orphan.id == heir or orphan.id in configured or not _is_left(orphan, folder):
            continue
        leases.bar_new_runs(conn, orphan.id)
        if orphan.id in leases.running(conn) or not _is_heir(conn, heir, orphan):
            continue
        replaced = _replaced_records(conn, orphan.id, heir, options)
        _hand_over(conn, orphan, heir, replaced)
        if replaced:
            message = f"{orphan.id} has no YAML file and read the same pages. Its records are withdrawn"
            issues.append(Issue("connector_renamed", "info", message))
    return issues


def _is_left(state: ConnectorState, folder: str | None) -> bool:
    """Whether there is reason to think that nobody will run this connector again."""
    if state.folder and any(Path(state.folder, state.id + suffix).exists() for suffix in SUFFIXES):
        return False
    if folder and state.folder == folder:
        return True
    return state.due_at is None or clock.now() > state.due_at + UNATTENDED_AFTER


def _is_heir(conn: Connection, heir: str, orphan: ConnectorState) -> bool:
    """Whether the two connectors have found the same things on the same website, or in the same files."""
    states = connectors.every(conn)
    successor = orphan.renamed_to
    for _ in states:  # it may have been renamed again since
        if successor is None or successor == heir:
            break
        successor = states[successor].renamed_to
    if successor == heir:
        return True
    old = _names_by_site(conn, orphan.id)
    new = _names_by_site(conn, heir)
    shared = len(old & new)
    return shared > 0 and shared >= min(len(old), len(new)) * SHARED_RECORDS_MIN


def _names_by_site(conn: Connection, connector: str) -> set[tuple[str, str | None]]:
    return {(urlsplit(url).netloc or url, name) for _, url, _, name in records.live_places(conn, connector)}


def _replaced_records(conn: Connection, orphan: str, heir: str, options: PublishOptions) -> list[int]:
    known = {state.url: state for state in documents.of_connector(conn, heir)}
    replaced = []
    for record_id, url, kind, _ in records.live_places(conn, orphan):
        state = known.get(url)
        if state and (state.published_body or state.moved_to or state.is_given_up):
            replaced.append(record_id)
        elif state is None and options.complete and options.may_remove and not (options.pages and kind in _HISTORY):
            replaced.append(record_id)  # the source no longer lists it
    return replaced


def _hand_over(conn: Connection, orphan: ConnectorState, heir: str, record_ids: list[int]) -> None:
    """Makes a snapshot of its own, so that each entity first gains the heir's record and so keeps its id."""
    connectors.update(conn, orphan.id, renamed_to=heir)
    if not record_ids:
        return
    writer = SnapshotWriter(conn)
    writer.withdraw(record_ids, "retire")
    writer.close("retire", connector=orphan.id)
    runs.supersede_held(conn, orphan.id)
    # Should somebody run it after all, it is due at once and publishes everything again.
    documents.read_again(conn, orphan.id)
    left = orphan.records - len(record_ids)
    connectors.update(conn, orphan.id, records=left, due_at=None, config_digest=None, established=False)
