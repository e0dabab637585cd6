"""Takes out of a database of the first schema the credentials that its connectors' URLs held.

Release 0.1.0 stored a seed's URL as it was typed. A URL is also the source of its document's id,
so such documents get the ids that their public URLs give, and keep their records and history.
"""

import json
import re
from collections.abc import Callable, Sequence

import sqlalchemy as sa
from sqlalchemy import Connection

from dci_scrapy.model.document import document_id
from dci_scrapy.text.credentials import REDACTED, credentials_in, hide_credentials, without_login

_FOUND_IN_A_LISTING = ("sitemap ", "feed ", "link ")
_COLUMNS_WITH_URLS = {
    "captures": ("headers",),
    "connectors": ("health_reason", "quarantine", "checkpoint"),
    "documents": ("url", "via", "found_by", "meta"),
    "entities": ("fields", "evidence"),
    "records": ("url", "statement"),
    "runs": ("report", "terms"),
    "sources": ("description",),
    "staged_documents": ("url",),
    "staged_records": ("statement",),
}
_COLUMNS_WITH_DOCUMENT_IDS = {
    "captures": ("document_id",),
    "documents": ("id", "moved_to"),
    "records": ("document_id",),
    "staged_documents": ("document_id", "moved_to"),
    "staged_records": ("document_id",),
}
# In these, any credential goes, whoever wrote it: nothing is fetched from what they hold.
_MESSAGE_COLUMNS = {"connectors": ("health_reason", "quarantine"), "runs": ("report",)}


def hide_stored_credentials(conn: Connection) -> None:
    """Replaces each credential with `REDACTED`, in every table of the first schema."""
    if conn.dialect.name == "sqlite":
        conn.exec_driver_sql("PRAGMA secure_delete = ON")  # or the old text stays in the file's free pages
    documents = conn.execute(sa.text("SELECT id, connector, url, via, found_by FROM documents ORDER BY url")).all()
    replacements = _replacements(documents)
    if replacements:
        hide = _replacer(replacements)
        _forget_bodies_that_repeat_one(conn, hide)
        _rename_documents(conn, documents, hide)
        _rewrite(conn, _COLUMNS_WITH_URLS, hide)
    _rewrite(conn, _MESSAGE_COLUMNS, hide_credentials)


def _replacements(documents: Sequence[sa.Row]) -> dict[str, str]:
    """Maps each `name=value` and each login that a connector's own URLs held to its public form."""
    replacements: dict[str, str] = {}
    values_by_page: dict[tuple[str, str, str], list[str]] = {}
    for document in documents:
        found_by = document.found_by or ""
        if found_by.startswith(_FOUND_IN_A_LISTING):
            typed_url = "" if found_by.startswith("link ") else found_by.partition(" ")[2]
        else:
            typed_url = document.via or document.url
        if without_login(typed_url) != typed_url:
            scheme, _, host, *_ = typed_url.split("/")
            replacements[f"{scheme}//{host}"] = f"{scheme}//{host.rpartition('@')[2]}"
        for name, value in credentials_in(typed_url):
            # Two URLs that differ by their credentials alone are numbered, as the loader does.
            values = values_by_page.setdefault((document.connector, typed_url.partition("?")[0], name), [])
            if value not in values:
                values.append(value)
            number = values.index(value) + 1
            stand_in = REDACTED if number == 1 else f"{REDACTED}-{number}"
            replacements.setdefault(f"{name}={value}", f"{name}={stand_in}")
    return replacements


def _replacer(replacements: dict[str, str]) -> Callable[[str], str]:
    longest_first = sorted(replacements, key=len, reverse=True)
    pattern = re.compile(rf"(?<![A-Za-z_-])({'|'.join(map(re.escape, longest_first))})(?![\w%-])")
    return lambda text: pattern.sub(lambda found: replacements[found[0]], text)


def _forget_bodies_that_repeat_one(conn: Connection, hide: Callable[[str], str]) -> None:
    """Has a page fetched anew if a record took a credential from it.

    Reading its old body would bring that back.
    """
    records = conn.execute(sa.text("SELECT document_id, statement FROM records"))
    for name in {record.document_id for record in records if hide(record.statement) != record.statement}:
        conn.execute(sa.text("DELETE FROM captures WHERE document_id = :id"), {"id": name})


def _rename_documents(conn: Connection, documents: Sequence[sa.Row], hide: Callable[[str], str]) -> None:
    taken = {document.id for document in documents}
    for document in documents:
        new_id = document_id(document.connector, hide(document.url))
        if hide(document.url) == document.url or new_id in taken:
            continue
        taken.add(new_id)
        for table, columns in _COLUMNS_WITH_DOCUMENT_IDS.items():
            for column in columns:
                statement = sa.text(f"UPDATE {table} SET {column} = :new WHERE {column} = :old")
                conn.execute(statement, {"new": new_id, "old": document.id})


def _rewrite(conn: Connection, columns_by_table: dict[str, tuple[str, ...]], hide: Callable[[str], str]) -> None:
    """Passes every text in these columns through `hide`."""
    for name, columns in columns_by_table.items():
        table = sa.Table(name, sa.MetaData(), autoload_with=conn)
        for column in columns:
            _rewrite_column(conn, table.c[column], hide)


def _rewrite_column(conn: Connection, column: sa.Column, hide: Callable[[str], str]) -> None:
    key_columns = list(column.table.primary_key)
    text = sa.cast(column, sa.Text)  # JSON is treated as its text
    may_hold_credential = text.contains("=") | text.contains("@")
    for old, *key in conn.execute(sa.select(text, *key_columns).where(may_hold_credential)).all():
        new = hide(old)
        if new != old:
            value = json.loads(new) if isinstance(column.type, sa.JSON) else new
            this_row = [key_column == part for key_column, part in zip(key_columns, key, strict=True)]
            conn.execute(sa.update(column.table).where(*this_row).values({column: value}))
