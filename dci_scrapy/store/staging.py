"""What a run has read and not yet published."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from sys import intern
from typing import Any, NamedTuple

from sqlalchemy import Connection, Update, bindparam, case, func, select

from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import DocumentAction, Evidence, Plan, Row, Staged
from dci_scrapy.model.state import NO_BODY
from dci_scrapy.store import statements
from dci_scrapy.store.sql import AnyRow, batches, insert, upsert, where_in
from dci_scrapy.store.tables import documents, runs, staged_documents, staged_records

_docs = staged_documents.c
_records = staged_records.c
_NOTHING_WITHHELD: dict[str, Any] = {"withheld_for": None, "withheld_since": None}
# A document whose records have left it keeps no body that a later reading could bring them back from.
_EMPTIED = _NOTHING_WITHHELD | dict.fromkeys(
    ("body_hash", "validators", "gave", "published_body", "published_fingerprint", "published_shape")
)
# These are staged anew by every run, until they are believed or mended.
_READ_AGAIN = ("loss", "revert")


class StagedDocument(NamedTuple):
    """A row of `staged_documents`, without its run."""

    document_id: str
    action: DocumentAction
    url: str
    moved_to: str | None = None
    body_hash: str | None = None
    fingerprint: str | None = None
    shape: str | None = None
    fetched_at: datetime | None = None
    confirmed_at: datetime | None = None
    stale_at: datetime | None = None
    hints: str | None = None
    is_story: bool = False
    cut_off: bool = False  # its HTML breaks off
    announced: bool = False  # a change is expected, as its feed headline or the rules are new


class Details(NamedTuple):
    """A staged record's statement, and where it was read."""

    statement: str
    url: str
    body_hash: str | None
    fetched_at: datetime


def record_row(run_id: str, position: int, record: Record, *, rejected: bool) -> dict[str, Any]:
    """Returns the row of `staged_records` for a record."""
    assert record.origin
    row = {
        "run_id": run_id,
        "position": position,
        "document_id": record.origin.document_id,
        "key": record.key,
        "kind": record.kind,
    }
    if rejected or record.deleted:
        blank = dict.fromkeys(("name", "digest", "value_digest", "statement"))
        return row | blank | {"action": "reject" if rejected else "delete"}
    return row | _statement_columns(record) | {"action": "put"}


def _statement_columns(record: Record) -> dict[str, Any]:
    text = statements.encode(record)
    digest, value_digest = statements.digests(record, text)
    name = record.get("name") or record.get("title")
    return {"name": name, "digest": digest, "value_digest": value_digest, "statement": text}


def add(conn: Connection, run_id: str, docs: Iterable[StagedDocument], record_rows: Sequence[dict[str, Any]]) -> None:
    upsert(conn, staged_documents, [{"run_id": run_id, **doc._asdict()} for doc in docs], StagedDocument._fields[1:])
    insert(conn, staged_records, record_rows)


def mark_partial(conn: Connection, run_id: str, document_ids: Iterable[str]) -> None:
    """Notes that some records of these documents never reached the stage."""
    read = staged_documents.update().where(_docs.run_id == run_id, _docs.action == "read")
    for batch in batches(document_ids):
        conn.execute(read.where(_docs.document_id.in_(batch)).values(action="partial"))


def load(conn: Connection, run_id: str) -> Staged:
    staged = Staged()
    published = documents.c
    query = select(
        staged_documents,
        published.published_body,
        published.published_fingerprint,
        published.withheld_for,
        published.withheld_since,
    )
    query = query.join_from(staged_documents, documents, published.id == _docs.document_id)
    for found in conn.execute(query.where(_docs.run_id == run_id)):
        name = intern(found.document_id)
        staged.actions[name] = found.action
        staged.evidence[name] = _evidence(found)
        if found.moved_to:
            staged.moves[name] = found.moved_to
    _load_records(conn, run_id, staged)
    return staged


def _evidence(found: AnyRow) -> Evidence:
    has_earlier_records = found.withheld_for in ("loss", "story", "unreadable")
    same_bytes = found.body_hash is not None and found.body_hash == found.published_body
    by_rules = not has_earlier_records and bool(same_bytes or found.announced)
    same_reading = found.withheld_for == "loss" and found.fingerprint == found.published_fingerprint
    return Evidence(
        url=found.url,
        seen_at=found.confirmed_at,
        is_story=bool(found.is_story),
        cut_off=bool(found.cut_off),
        by_rules=by_rules,
        # An empty reply has that hash too, but then the records are those of an earlier body.
        was_stand_in=bool(found.is_story) and found.published_body == NO_BODY and found.withheld_for != "story",
        doubted_since=found.withheld_since if same_reading else None,
    )


def _load_records(conn: Connection, run_id: str, staged: Staged) -> None:
    columns = (_records.document_id, _records.key, _records.kind, _records.name, _records.digest, _records.value_digest)
    query = select(_records.action, _records.position, *columns).where(_records.run_id == run_id)
    for action, position, document_id, key, kind, *rest in conn.execute(query.order_by(_records.position)):
        if staged.actions.get(document_id) not in ("read", "partial"):
            continue  # the run went on to find that the document has left
        row = Row(position, intern(document_id), key, intern(kind), *rest)
        if action == "delete":
            staged.deleted[key] = document_id
        elif action == "put":
            staged.rows.append(row)
        else:
            staged.rejected.append(row)


def details(conn: Connection, run_id: str, positions: Iterable[int]) -> dict[int, Details]:
    """Returns the staged records at these positions."""
    wanted = list(positions)
    if not wanted:
        return {}
    # A planner takes every run for a small one. So it gets no join to plan, and bounds to keep to.
    stated = select(_records.position, _records.statement, _records.document_id)
    stated = stated.where(_records.run_id == run_id, _records.position.between(min(wanted), max(wanted)))
    found = where_in(conn, stated, _records.position, wanted)

    fetched = select(_docs.document_id, _docs.url, _docs.body_hash, _docs.fetched_at).where(_docs.run_id == run_id)
    names = {row.document_id for row in found}
    origins = {row[0]: row[1:] for row in where_in(conn, fetched, _docs.document_id, names)}
    return {position: Details(statement, *origins[name]) for position, statement, name in found}


def mark_published(conn: Connection, run_id: str, version: str, plan: Plan) -> None:
    """Notes on each staged document what is now published of it."""
    staged = documents.update().where(_docs.run_id == run_id, _docs.document_id == documents.c.id)
    seen = {
        "published_body": _docs.body_hash,
        "published_fingerprint": _docs.fingerprint,
        "published_hints": _docs.hints,
        "published_version": version,
        "confirmed_at": func.coalesce(_docs.confirmed_at, documents.c.confirmed_at),
        "stale_at": case((_docs.confirmed_at.is_(None), documents.c.stale_at), else_=_docs.stale_at),
    }
    _mark_withheld(conn, staged, seen, plan)
    for batch in batches(plan.unsettled - plan.withheld.keys()):
        conn.execute(documents.update().where(documents.c.id.in_(batch)).values(published_version=None))
    for batch in batches(plan.unsettled | plan.withheld.keys()):
        conn.execute(staged_documents.delete().where(_docs.run_id == run_id, _docs.document_id.in_(batch)))

    conn.execute(staged.where(_docs.action == "same").values(seen))
    conn.execute(
        staged.where(_docs.action == "read").values(seen | _NOTHING_WITHHELD | {"published_shape": _docs.shape})
    )
    in_part = {"published_version": None, "published_shape": func.coalesce(documents.c.published_shape, _docs.shape)}
    conn.execute(staged.where(_docs.action == "partial").values(seen | _NOTHING_WITHHELD | in_part))
    conn.execute(staged.where(_docs.action.in_(("gone", "moved"))).values(_EMPTIED))
    if plan.vacated:
        vacate = documents.update().where(documents.c.id == bindparam("vacated"))
        rows = [{"vacated": name, "home": home} for name, home in plan.vacated.items()]
        conn.execute(vacate.values(_EMPTIED | {"moved_to": bindparam("home")}), rows)


def _mark_withheld(conn: Connection, staged: Update, seen: dict[str, Any], plan: Plan) -> None:
    by_reason = defaultdict(list)
    for name, reason in plan.withheld.items():
        by_reason[reason].append(name)
    was_read = staged.where(_docs.action.in_(("read", "partial", "unreadable")))
    same_loss = (documents.c.withheld_for == "loss") & (documents.c.published_fingerprint == _docs.fingerprint)
    first_seen_at = func.coalesce(_docs.confirmed_at, _docs.fetched_at)
    # A wrong clock may have dated the doubt later than this sighting.
    doubt_goes_on = same_loss & (documents.c.withheld_since <= first_seen_at)

    for reason, names in by_reason.items():
        values = seen | {"withheld_for": reason, "withheld_since": None}
        if reason == "loss":
            values["withheld_since"] = case((doubt_goes_on, documents.c.withheld_since), else_=first_seen_at)
        if reason == "unreadable":
            values["published_fingerprint"] = None
        if reason in _READ_AGAIN:
            values["published_version"] = None
        else:
            values["published_version"] = case((_docs.action == "partial", None), else_=seen["published_version"])
        for batch in batches(names):
            conn.execute(was_read.where(_docs.document_id.in_(batch)).values(values))
    for batch in batches(plan.unsettled & plan.withheld.keys()):
        conn.execute(documents.update().where(documents.c.id.in_(batch)).values(published_version=None))


def clear(conn: Connection, run_id: str) -> None:
    for table in (staged_documents, staged_records):
        conn.execute(table.delete().where(table.c.run_id == run_id))


def clear_failed(conn: Connection, connector: str) -> None:
    """Drops what dead runs left behind."""
    left = select(_docs.run_id).distinct().scalar_subquery()
    dead = select(runs.c.id).where(runs.c.id.in_(left), runs.c.connector == connector, runs.c.status == "failed")
    for run_id in conn.scalars(dead).all():
        clear(conn, run_id)
