"""A model's replies, which lie in the archive, and the pages that they are about."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from dci_scrapy.store.archive import Archive, body_hash
from dci_scrapy.store.database import Database
from dci_scrapy.store.sql import upsert
from dci_scrapy.store.tables import documents
from dci_scrapy.store.tables.suggestions import model_pages, model_replies


class ModelPage(NamedTuple):
    """A row of `model_pages`."""

    document_id: str
    connector: str
    model: str
    settled_body: str | None
    question: str | None
    believed: str | None


class StoredReply(NamedTuple):
    """What a model answered to one question."""

    content: str
    is_usable: bool  # it is whole, and has the form that was asked for
    tries: int
    tokens: int


def pages(conn: Connection, connector: str) -> dict[str, ModelPage]:
    found = conn.execute(select(model_pages).where(model_pages.c.connector == connector))
    return {row.document_id: ModelPage(*row) for row in found}


def save_pages(conn: Connection, changed: Iterable[ModelPage]) -> None:
    upsert(conn, model_pages, [page._asdict() for page in changed], ModelPage._fields[1:])


def find(database: Database, archive: Archive, question: str) -> StoredReply | None:
    """Returns None if the question was never answered, or the archive has lost the reply."""
    with database.read() as conn:
        row = conn.execute(select(model_replies).where(model_replies.c.question == question)).first()
    body = archive.get(row.body_hash) if row else None
    if row is None or body is None:
        return None
    return StoredReply(body.decode(), row.is_usable, row.tries, row.tokens)


def keep(database: Database, archive: Archive, question: str, reply: StoredReply, now: datetime) -> None:
    body = reply.content.encode()
    digest = body_hash(body)
    archive.put(digest, body)
    answer = reply._asdict() | {"body_hash": digest, "asked_at": now}
    del answer["content"]
    with database.write() as conn:
        upsert(conn, model_replies, [{"question": question, **answer}], list(answer))


def drop_old(conn: Connection, before: datetime) -> None:
    """Forgets the old replies that are about no archived page. A story's goes when its article does."""
    is_archived = exists().where(documents.c.id == model_pages.c.document_id, documents.c.body_hash.is_not(None))
    needed = select(model_pages.c.question).where(model_pages.c.question.is_not(None), is_archived)
    conn.execute(
        model_replies.delete().where(model_replies.c.asked_at < before, model_replies.c.question.not_in(needed))
    )
