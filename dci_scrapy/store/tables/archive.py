"""What the database knows of the archive."""

from sqlalchemy import (
    JSON,
    Integer,
    Table,
)

from dci_scrapy.store.tables.columns import Moment, key, metadata, required

# Each distinct body that a document has had, with the reply's headers. The body itself is in the archive.
captures = Table(
    "captures",
    metadata,
    key("document_id"),
    key("body_hash"),
    required("status", Integer),
    required("headers", JSON),
    required("fetched_at", Moment),
    sqlite_with_rowid=False,
)
