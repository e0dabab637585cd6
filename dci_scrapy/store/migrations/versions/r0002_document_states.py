"""Why a document keeps earlier records, when each record was last stated, and lasting reverts."""

import sqlalchemy as sa
from alembic import op

from dci_scrapy.store.migrations.credentials import hide_stored_credentials

revision = "0002"
down_revision = "0001"

_NEW_COLUMNS: dict[str, dict[str, type]] = {
    "connectors": {"ran_at": sa.DateTime, "folder": sa.Text, "renamed_to": sa.Text},
    "documents": {
        "unlisted_at": sa.DateTime,
        "seen_at": sa.DateTime,
        "gave": sa.Text,
        "published_hints": sa.Text,
        "withheld_for": sa.Text,
        "withheld_since": sa.DateTime,
    },
    "staged_documents": {"hints": sa.Text, "is_story": sa.Boolean, "cut_off": sa.Boolean, "announced": sa.Boolean},
    "records": {"last_seen_at": sa.DateTime, "stale_at": sa.DateTime},
}

_FILL = (
    "UPDATE connectors SET ran_at = discovered_at",
    "UPDATE documents SET seen_at = CASE WHEN outcome = 'ok' THEN attempted_at ELSE confirmed_at END",
    "UPDATE documents SET gave = 'records' WHERE published_shape IS NOT NULL",
    "UPDATE documents SET withheld_for = 'loss' WHERE withheld",
    """
    UPDATE records SET
        last_seen_at = (SELECT COALESCE(d.confirmed_at, records.fetched_at) FROM documents d WHERE d.id = document_id),
        stale_at = (SELECT d.stale_at FROM documents d WHERE d.id = document_id)
    WHERE valid_to IS NULL AND document_id IN (SELECT id FROM documents WHERE withheld)
    """,
    # A version that a revert ended stays out, unless a later run has stated its record afresh.
    """
    INSERT INTO reverts (connector, lineage, digest, document_id, key, restored_id, rules)
    SELECT bad.connector, bad.lineage, bad.value_digest, MAX(bad.document_id), MAX(bad.key), MAX(back.id), ''
    FROM records bad LEFT JOIN records back ON back.lineage = bad.lineage AND back.valid_to IS NULL
    WHERE bad.end_cause = 'revert' AND (back.id IS NULL OR back.cause = 'revert')
    GROUP BY bad.connector, bad.lineage, bad.value_digest
    """,
    "UPDATE documents SET withheld_for = 'revert' WHERE id IN (SELECT document_id FROM reverts)",
)


def upgrade() -> None:
    hide_stored_credentials(op.get_bind())
    for table, columns in _NEW_COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind()))
    op.create_index("ix_records_last_seen_at", "records", ["last_seen_at"])
    op.create_table(
        "reverts",
        sa.Column("connector", sa.Text(), primary_key=True),
        sa.Column("lineage", sa.Text(), primary_key=True),
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("document_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("restored_id", sa.BigInteger()),
        sa.Column("rules", sa.Text(), nullable=False),
    )
    for statement in _FILL:
        op.execute(statement)
    op.drop_column("documents", "withheld")
