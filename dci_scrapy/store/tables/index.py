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
from dci_scrapy.store.tables.crawling import documents

snapshots = Table(
    "snapshots",
    metadata,
    key("id", Integer),
    required("created_at", Moment),
    required("cause"),  # run, policy, decision, correction, revert or retire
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

# Only live records are in the next five tables, which can all be rebuilt from them.
blocks = Table(
    "blocks",
    metadata,
    key("block", BigInteger),  # a hash of its name
    key("record_id", BigInteger),
    required("likeness", BigInteger),  # equal for records that matching takes as one
    sqlite_with_rowid=False,
)

crowded_blocks = Table("crowded_blocks", metadata, key("block", BigInteger))

# When a record changes or goes, its dependents are resolved again.
dependencies = Table(
    "dependencies",
    metadata,
    key("record_id", BigInteger),
    key("dependent_id", BigInteger),
    Index("dependencies_by_dependent", "dependent_id"),
    sqlite_with_rowid=False,
)

waiting_pairs = Table(
    "waiting_pairs",
    metadata,
    key("left_record", BigInteger),
    key("right_record", BigInteger),
    required("left_source"),
    required("right_source"),
    required("rule"),
    required("evidence", Words),
    required("building", Words),
    required("megawatts", Float),
    Index("waiting_pairs_by_right", "right_record"),
)

# The records that were stale when their entities' values were last chosen.
stale_records = Table("stale_records", metadata, key("record_id", BigInteger))
Index("documents_by_stale_at", documents.c.stale_at)

match_decisions = Table(
    "match_decisions",
    metadata,
    key("id", Integer),
    required("verdict"),  # same or different
    required("left_key", Words),
    required("right_key", Words),
    required("note", Words),
    required("author", Words),
    required("decided_at", Moment),
    required("is_from_file", Boolean),
    Column("ended_by", Words),  # who replaced or forgot it
    Column("ended_at", Moment),
)

# Keys and ids that a decision or a correction names, and that no live record has as its key.
loose_references = Table(
    "loose_references",
    metadata,
    key("reference"),
    Column("current_key", Text),  # of the record that it means, if there is one
)

entities = Table(
    "entities",
    metadata,
    key("row", BigInteger().with_variant(Integer, "sqlite")),
    required("id", index=True),
    required("kind"),
    Column("name", Words),
    required("fields"),  # JSON: the published values
    required("evidence"),  # JSON: members, the one behind each value, relations and joins
    required("digest"),
    required("born", Integer),
    Column("merged_into", Text),
    *validity(),
    Index("entities_by_start", "valid_from"),
    Index("entities_by_end", "valid_to"),
)

memberships = Table(
    "memberships", metadata, key("record_id", BigInteger), key("entity_row", BigInteger), sqlite_with_rowid=False
)
