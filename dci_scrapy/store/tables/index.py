"""Snapshots, entities, and what matching needs to keep them current."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    Table,
    Text,
)

from dci_scrapy.store.tables.columns import Moment, Words, key, metadata, required, validity

snapshots = Table(
    "snapshots",
    metadata,
    key("id", Integer),
    required("created_at", Moment),
    required("cause"),  # run, policy, revert or retire
    Column("run_id", Text),
    Column("connector", Text),
    required("digest"),
    required("entities", Integer),
    required("changes", JSON),  # entities added, changed, merged and removed
    required("pinned", Boolean, default=False),
    required("pruned", Boolean, default=False),
)

policies = Table(
    "policies",
    metadata,
    key("id", Integer),
    required("digest"),
    required("body"),
    required("accepted", JSON),
    required("origin"),  # the machine and file that it came from, hashed
    required("edited_at", Float),
    required("matcher"),  # digest of the matching code that built the index
    required("applied_at", Moment),
)

sources = Table(
    "sources",
    metadata,
    key("connector"),
    key("valid_from", Integer),
    Column("valid_to", Integer),
    required("description", JSON),
)

links = Table("links", metadata, key("record_id", BigInteger), key("target"), sqlite_with_rowid=False)

blocks = Table("blocks", metadata, key("block", BigInteger), key("record_id", BigInteger), sqlite_with_rowid=False)

entities = Table(
    "entities",
    metadata,
    key("row", BigInteger().with_variant(Integer, "sqlite")),
    required("id", index=True),
    required("kind"),
    Column("name", Words),
    required("fields"),  # JSON: the published values
    required("evidence"),  # JSON: members, the one behind each value, relations, joins and reviews
    required("digest"),
    required("born", Integer),
    required("reviews", Integer),
    Column("merged_into", Text),
    *validity(),
    Index("entities_by_start", "valid_from"),
    Index("entities_by_end", "valid_to", "reviews"),
)

memberships = Table(
    "memberships", metadata, key("record_id", BigInteger), key("entity_row", BigInteger), sqlite_with_rowid=False
)
