"""Suggested values, and people's decisions about them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, select

from dci_scrapy.model.proposals import Decision, Proposal
from dci_scrapy.model.record import Claim
from dci_scrapy.store import statements
from dci_scrapy.store.records import StoredRecord
from dci_scrapy.store.sql import batches, insert, is_live, upsert, where_in
from dci_scrapy.store.tables import documents, records, staged_documents
from dci_scrapy.store.tables.suggestions import suggestion_decisions as decisions
from dci_scrapy.store.tables.suggestions import suggestions


class PageProposals(NamedTuple):
    """All that one body of a page suggests."""

    document_id: str
    body_hash: str
    proposals: list[Proposal]


class StoredSuggestion(NamedTuple):
    """A proposal of a page's published body."""

    proposal: Proposal
    connector: str
    document_id: str
    body_hash: str
    url: str
    is_withheld: bool  # the page's latest reading is not what is published


class DecidedSuggestion(NamedTuple):
    """A decision, with who made it and when."""

    decision: Decision
    connector: str
    author: str
    at: datetime


def pages_with_any(conn: Connection, connector: str) -> set[str]:
    return set(conn.scalars(select(suggestions.c.document_id).where(suggestions.c.connector == connector)))


def pages_with_records(conn: Connection, connector: str) -> set[str]:
    """Returns the connector's pages that give a site."""
    is_site = records.c.kind.in_(("facility", "campus"))
    return set(
        conn.scalars(select(records.c.document_id).where(records.c.connector == connector, is_live(records), is_site))
    )


def replace(conn: Connection, connector: str, pages: list[PageProposals]) -> None:
    """Stores these pages' proposals. Those of a published body stay while a later one is held."""
    is_published = exists().where(
        documents.c.id == suggestions.c.document_id,
        documents.c.published_body == suggestions.c.body_hash,
        documents.c.published_body != documents.c.body_hash,
    )
    for batch in batches(pages):
        theirs = suggestions.c.document_id.in_([page.document_id for page in batch])
        conn.execute(suggestions.delete().where(theirs, ~is_published))
        rows = []
        for page in batch:
            place = {"connector": connector, "document_id": page.document_id, "body_hash": page.body_hash}
            rows += [place | {"id": each.id, "proposal": _encoded(each)} for each in page.proposals]
        upsert(conn, suggestions, rows, ["proposal"])


def published(
    conn: Connection, *, connector: str | None = None, id: str | None = None, document_id: str | None = None
) -> list[StoredSuggestion]:
    """Returns the proposals of the bodies that are published, narrowed by whichever arguments are given."""
    is_published = (documents.c.id == suggestions.c.document_id) & (
        documents.c.published_body == suggestions.c.body_hash
    )
    query = select(suggestions, documents.c.url, documents.c.withheld_for).join(documents, is_published)
    for name, value in {"connector": connector, "id": id, "document_id": document_id}.items():
        if value is not None:
            query = query.where(suggestions.c[name] == value)
    found = []
    for row in conn.execute(query.order_by(documents.c.url, suggestions.c.id)):
        is_withheld = row.withheld_for is not None
        found.append(
            StoredSuggestion(
                _decoded(row.proposal), row.connector, row.document_id, row.body_hash, row.url, is_withheld
            )
        )
    return found


def connector_of(conn: Connection, proposal_id: str) -> str | None:
    suggested = select(suggestions.c.connector).where(suggestions.c.id == proposal_id)
    settled = select(decisions.c.connector).where(decisions.c.id == proposal_id)
    return conn.scalars(suggested.union(settled)).first()


def live_records(conn: Connection, document_ids: Iterable[str]) -> list[StoredRecord]:
    live = select(records).where(is_live(records))
    return [StoredRecord(*row) for row in where_in(conn, live, records.c.document_id, document_ids)]


def decided(conn: Connection, connector: str | None = None) -> dict[str, DecidedSuggestion]:
    """Returns the decisions by their proposals' ids, the oldest first."""
    query = select(decisions).order_by(decisions.c.decided_at, decisions.c.id)
    if connector is not None:
        query = query.where(decisions.c.connector == connector)
    found = {}
    for row in conn.execute(query):
        decision = Decision(_decoded(row.proposal), row.verdict, row.document_id, row.name)
        found[row.id] = DecidedSuggestion(decision, row.connector, row.author, row.decided_at)
    return found


def decide(conn: Connection, made: DecidedSuggestion) -> None:
    """Stores a decision in place of any earlier one."""
    decision = made.decision
    forget(conn, decision.proposal.id)
    row = {
        "id": decision.proposal.id,
        "connector": made.connector,
        "document_id": decision.document_id,
        "name": decision.name,
        "verdict": decision.verdict,
        "proposal": _encoded(decision.proposal),
        "author": made.author,
        "decided_at": made.at,
    }
    insert(conn, decisions, [row])


def forget(conn: Connection, proposal_id: str) -> None:
    conn.execute(decisions.delete().where(decisions.c.id == proposal_id))


def is_changed_by(conn: Connection, run_id: str, document_ids: Iterable[str]) -> bool:
    """Tells whether a held run would change any of these pages' records."""
    staged = staged_documents.c
    theirs = (staged.run_id == run_id, staged.document_id.in_(list(document_ids)), staged.action != "same")
    return bool(conn.scalar(select(exists().where(*theirs))))


def read_again(conn: Connection, document_id: str) -> None:
    """Makes the next run read a page again, as what is published is no longer what its last reading gave."""
    page = documents.update().where(documents.c.id == document_id)
    conn.execute(page.values(published_fingerprint=None, published_version=None))
    staged = staged_documents.update().where(staged_documents.c.document_id == document_id)
    conn.execute(staged.values(fingerprint=None))


def drop_former(conn: Connection) -> None:
    """Deletes the proposals of bodies that are neither published nor the latest."""
    its_page = documents.c.id == suggestions.c.document_id
    is_current = suggestions.c.body_hash.in_([documents.c.published_body, documents.c.body_hash])
    conn.execute(suggestions.delete().where(~exists().where(its_page, is_current)))


def _encoded(proposal: Proposal) -> dict[str, Any]:
    new_record = statements.encode(proposal.new_record) if proposal.new_record else None
    claims = {name: list(claim) for name, claim in proposal.claims.items()}
    return proposal._asdict() | {"claims": claims, "new_record": new_record}


def _decoded(stored: dict[str, Any]) -> Proposal:
    claims = {name: Claim(*parts) for name, parts in stored["claims"].items()}
    new_record = None
    if stored["new_record"]:
        new_record = statements.decode(stored["kind"], stored["key"], stored["new_record"])
    return Proposal(**stored)._replace(claims=claims, new_record=new_record)
