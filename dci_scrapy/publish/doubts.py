"""Finds the records whose claims change when a connector's pages are checked against its template."""

from typing import NamedTuple

from sqlalchemy import Connection

from dci_scrapy.model.issue import Issue
from dci_scrapy.model.templates import settle_doubts
from dci_scrapy.publish.surveys import doubts_block
from dci_scrapy.store import blocks, records, statements, tables
from dci_scrapy.store.records import StoredRecord

# The check reads all of a connector's pages that have doubts. No operator has this many sites.
MAX_PAGES = 1000


class ChangedStatement(NamedTuple):
    """A stored record, and the statement that it should have."""

    record: StoredRecord
    statement: str
    withdrawn: list[str]  # the fields that its parser gave, and that the template repeats

    def issues(self) -> list[Issue]:
        message = "The connector's other pages repeat this value, so it is not taken for this site's"
        url, key = self.record.url, self.record.key
        return [Issue("template_value", "warning", message, url, key, field) for field in self.withdrawn]


def changed_statements(conn: Connection, connector: str) -> list[ChangedStatement]:
    """Settles the doubts of a connector's live records afresh, and returns those that come out changed."""
    name = doubts_block(connector)
    ids = blocks.filed_under(conn, [name]).get(name, [])
    if len(ids) > MAX_PAGES:
        return []
    stored = records.by_ids(conn, ids)
    parsed = [statements.decode(each.kind, each.key, each.statement, as_parsed=True) for each in stored]
    changed = []
    for record, as_parsed, settled in zip(stored, parsed, settle_doubts(parsed), strict=True):
        statement = statements.settled(record.statement, settled.claims)
        if statement != record.statement:
            withdrawn = sorted(as_parsed.claims.keys() - settled.claims.keys())
            changed.append(ChangedStatement(record, statement, withdrawn))
    return changed


def rewrite(conn: Connection, record: StoredRecord) -> None:
    """Stores the statement of a version that no snapshot has shown yet."""
    its_row = tables.records.update().where(tables.records.c.id == record.id)
    conn.execute(its_row.values(statement=record.statement))
