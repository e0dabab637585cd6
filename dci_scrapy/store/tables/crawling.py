"""Connectors, their runs and documents, and the records that those give."""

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

connectors = Table(
    "connectors",
    metadata,
    key("id"),
    required("health", default="never_run"),
    Column("health_reason", Words),
    required("consecutive_failures", Integer, default=0),
    Column("quarantine", Text),  # why it is on
    required("retired", Boolean, default=False),
    required("established", Boolean, default=False),  # its first whole pass is published
    required("discovered", Integer, default=0),  # URLs in the last listing that had any
    required("records", Integer, default=0),  # live now
    Column("checkpoint", JSON),
    Column("config_digest", Text),
    Column("discovered_at", Moment),
    Column("due_at", Moment),
    Column("ran_at", Moment),
    Column("folder", Text),
    Column("renamed_to", Text),
)

leases = Table(
    "leases",
    metadata,
    key("connector"),
    required("run_id"),
    required("host"),
    required("lock_path"),
    required("expires_at", Moment),
)

runs = Table(
    "runs",
    metadata,
    Column("number", Integer, primary_key=True),
    required("id", unique=True),
    required("connector"),
    required("status"),
    required("started_at", Moment),
    Column("ended_at", Moment),
    Column("review", Text),  # of a held run: pending, approved, discarded or superseded
    Column("snapshot", Integer),  # the one that it made
    required("removed", Integer, default=0),
    required("report", JSON),
    Column("terms", JSON),  # what publishing a held run needs
    Index("runs_by_connector", "connector", "number"),
    Index("runs_by_status", "status"),
)

credits = Table(
    "credits",
    metadata,
    Column("id", Integer, primary_key=True),
    required("day"),
    required("provider"),
    required("connector"),
    required("run_id"),
    required("amount", Integer),
    required("settled", Boolean, default=False),
    Index("credits_by_day", "day", "provider"),
    Index("credits_by_run", "run_id"),
)

hosts = Table("hosts", metadata, key("host"), required("next_at", Float))  # seconds since the epoch

# The columns are the fields of `model.state.DocumentState`, which explains them.
documents = Table(
    "documents",
    metadata,
    key("id"),
    required("connector", index=True),
    required("url", Words),
    Column("via", Words),
    Column("moved_to", Text),
    required("group"),
    Column("page_type", Text),
    required("priority", Integer),
    Column("min_level", Integer),
    Column("found_by", Words),
    Column("meta", JSON(none_as_null=True)),
    required("listed", Boolean),
    Column("lastmod", Words),
    required("false_lastmods", Integer),
    Column("outcome", Text),
    required("attempts", Integer),
    required("errors", Integer),
    required("gone", Integer),
    required("stretch", Float),
    Column("level", Integer),
    Column("validators", JSON(none_as_null=True)),
    Column("attempted_at", Moment),
    Column("confirmed_at", Moment),
    Column("stale_at", Moment),
    Column("body_hash", Text),
    Column("fingerprint", Text),
    Column("published_body", Text),
    Column("published_fingerprint", Text),
    Column("published_version", Text),
    Column("published_shape", Text),
    Column("unlisted_at", Moment),
    Column("seen_at", Moment),
    Column("gave", Text),
    Column("published_hints", Text),
    Column("withheld_for", Text),
    Column("withheld_since", Moment),
)

staged_documents = Table(
    "staged_documents",
    metadata,
    key("run_id"),
    key("document_id"),
    required("action"),
    required("url", Words),
    Column("moved_to", Text),
    Column("body_hash", Text),
    Column("fingerprint", Text),
    Column("shape", Text),
    Column("fetched_at", Moment),
    Column("confirmed_at", Moment),
    Column("stale_at", Moment),
    Column("hints", Text),
    Column("is_story", Boolean),
    Column("cut_off", Boolean),
    Column("announced", Boolean),
)

staged_records = Table(
    "staged_records",
    metadata,
    key("run_id"),
    key("position", Integer),
    required("action"),
    required("document_id"),
    required("key", Words),
    required("kind"),
    Column("name", Words),
    Column("digest", Text),
    Column("value_digest", Text),
    Column("statement", Text),
)

records = Table(
    "records",
    metadata,
    key("id", BigInteger().with_variant(Integer, "sqlite")),
    required("lineage", index=True),  # kept through moves and new keys; the id of the entity that it would be alone
    required("connector"),
    required("document_id", index=True),
    required("key", index=True),
    required("kind"),
    Column("name", Words),
    required("url", Words),
    required("statement"),  # JSON: its claims and relations
    required("digest"),
    required("value_digest"),
    Column("body_hash", Text),
    required("fetched_at", Moment),
    required("version"),
    required("cause"),  # source, parser, new_source or revert
    Column("end_cause", Text),  # source, parser, revert or retire
    *validity(),
    # Set while its document is read but does not state it. Otherwise the document's times are its own.
    Column("last_seen_at", Moment, index=True),
    Column("stale_at", Moment),
    Index("records_by_connector", "connector", "valid_to"),
)

# Changes that a person took back, and that must not be published again.
reverts = Table(
    "reverts",
    metadata,
    key("connector"),
    key("lineage"),
    key("digest"),  # of the statement that stays out; empty for a removal
    required("document_id"),
    required("key", Words),
    Column("restored_id", BigInteger),  # the version that was put back
    required("rules"),  # the connector's at the time
)
