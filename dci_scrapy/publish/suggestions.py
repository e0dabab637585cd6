"""Brings a page's published records into line with the decisions about its suggestions."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import Connection

from dci_scrapy.assist.amending import add_claims
from dci_scrapy.index import identity
from dci_scrapy.model.proposals import Proposal, Verdict, is_suggested
from dci_scrapy.model.record import Doubts, Record
from dci_scrapy.model.templates import settle_doubts
from dci_scrapy.publish.snapshot_writer import SnapshotWriter
from dci_scrapy.store import connectors, documents, records, statements, suggestions
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.suggestions import StoredSuggestion


def republish(conn: Connection, writer: SnapshotWriter, stored: StoredSuggestion) -> None:
    """Writes the record that a suggestion is about as the next reading of its page will give it.

    `stored` has no body if its page no longer suggests it.
    """
    key = stored.proposal.key
    live = next((each for each in records.live_by_document(conn, stored.document_id) if each.key == key), None)
    if live is None and not stored.body_hash:
        return
    of_page = suggestions.published(conn, document_id=stored.document_id)
    proposals = [each.proposal for each in of_page if each.proposal.key == key]
    decided = suggestions.decided(conn, stored.connector)
    verdicts = {name: each.decision.verdict for name, each in decided.items()}
    subject = stored.proposal
    if live and not _is_named_by_model(live):  # a reader has found the record since
        subject = subject._replace(new_record=None)
    record = _with_decisions(live, subject, proposals, verdicts)
    if subject.new_record and record and not _has_suggested_claim(record):
        accepted = [each.decision for each in decided.values() if each.decision.verdict == "accepted"]
        if not any(decision.is_about(key, stored.proposal.name) for decision in accepted):
            record = None  # it existed only for its suggestions
    statement = statements.encode(record) if record else None
    digest = statements.digests(record, statement)[0] if record and statement else None
    if digest == (live.digest if live else None):
        return

    if live:
        writer.withdraw([live.id], "suggestion")
    if record:
        writer.add([_version(conn, writer, stored, record, live)])
    count = connectors.get(conn, stored.connector).records + bool(record) - bool(live)
    connectors.update(conn, stored.connector, records=count)


def _with_decisions(
    live: StoredRecord | None, decided: Proposal, proposals: list[Proposal], verdicts: Mapping[str, Verdict]
) -> Record | None:
    """Returns the record with exactly those suggested claims that now stand."""
    if decided.new_record:
        record = replace(decided.new_record, claims=dict(decided.new_record.claims))
    elif live:
        record = statements.decode(live.kind, live.key, live.statement, as_parsed=True)
        for name, claim in list(record.claims.items()):
            if is_suggested(claim):
                del record.claims[name]
    else:
        return None

    accepted = [each for each in proposals if verdicts.get(each.id) == "accepted"]
    taken = {each.field for each in accepted}
    undecided = [each for each in proposals if each.id not in verdicts and each.field not in taken]
    unreviewed = [each for each in undecided if each.skips_review]
    for proposal in accepted:
        add_claims(record, proposal, proposal.accepted_claims())
    for proposal in unreviewed:
        add_claims(record, proposal, proposal.claims)
    return record


def _is_named_by_model(live: StoredRecord) -> bool:
    name = live.record().claims.get("name")
    return name is not None and name.method.startswith("model:")


def _has_suggested_claim(record: Record) -> bool:
    return any(map(is_suggested, record.claims.values()))


def _version(
    conn: Connection, writer: SnapshotWriter, stored: StoredSuggestion, record: Record, live: StoredRecord | None
) -> StoredRecord:
    statement = statements.encode(record)
    digest, value_digest = statements.digests(record, statement)
    former = live or _first_version(conn, stored, record, writer.number)
    return former._replace(
        id=next(writer.record_ids),
        statement=statement,
        digest=digest,
        value_digest=value_digest,
        cause="suggestion",
        valid_from=writer.number,
    )


def _first_version(conn: Connection, stored: StoredSuggestion, record: Record, snapshot: int) -> StoredRecord:
    """Returns where a new record comes from. Its statement is left for the caller to fill."""
    lineage = identity.make_id(record.kind, stored.connector, record.key)
    if records.live_by_lineage(conn, [lineage]):
        lineage = identity.make_id(record.kind, stored.connector, record.key, stored.document_id, snapshot)
    [state] = [each for each in documents.of_connector(conn, stored.connector) if each.id == stored.document_id]
    fetched_at = state.seen_at or state.attempted_at
    assert fetched_at, "a page that has a published body was fetched"
    return StoredRecord(
        id=0,
        lineage=lineage,
        connector=stored.connector,
        document_id=stored.document_id,
        key=record.key,
        kind=record.kind,
        name=record.get("name"),
        url=stored.url,
        statement="",
        digest="",
        value_digest="",
        body_hash=stored.body_hash,
        fetched_at=fetched_at,
        version=state.published_version or "",
        cause="suggestion",
        end_cause=None,
        valid_from=snapshot,
        valid_to=None,
    )


def repeated_by_template(conn: Connection, found: list[StoredSuggestion]) -> list[StoredSuggestion]:
    """Returns the model's readings that the check across a connector's pages would withdraw."""
    by_connector: dict[str, list[StoredSuggestion]] = defaultdict(list)
    for stored in found:
        if stored.proposal.by == "model" and stored.proposal.is_subject:
            by_connector[stored.connector].append(stored)

    repeated = []
    for connector, readings in by_connector.items():
        sites = {}
        for name in suggestions.pages_with_records(conn, connector):
            sites[name] = Record("facility", name, doubts=Doubts({}, {}, {}))
        for stored in readings:
            site = sites.setdefault(stored.document_id, Record("facility", stored.document_id))
            add_claims(site, stored.proposal, stored.proposal.claims)
        settled = {record.key: record for record in settle_doubts(list(sites.values()))}
        repeated += [each for each in readings if each.proposal.field not in settled[each.document_id].claims]
    return repeated
