"""What the database knows of the archive."""

from sqlalchemy import JSON, Column, Integer, Table

from dci_scrapy.store.tables.columns import Moment, key, metadata, required

# Each distinct body that a document has had, with the reply's headers. The archive holds the body.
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

# The marks that this database has left in the archive. See `store/marks.py`.
archive_marks = Table(
    "archive_marks",
    metadata,
    Column("number", Integer, primary_key=True),
    required("mark"),
)
