"""Suggested values, the decisions about them, and what a model was asked."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "suggestions",
        sa.Column("document_id", sa.Text, primary_key=True),
        sa.Column("body_hash", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("connector", sa.Text, nullable=False),
        sa.Column("proposal", sa.JSON, nullable=False),
    )
    op.create_index("suggestions_by_id", "suggestions", ["id"])
    op.create_index("suggestions_by_connector", "suggestions", ["connector"])
    op.create_table(
        "suggestion_decisions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("connector", sa.Text, nullable=False, index=True),
        sa.Column("document_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("proposal", sa.JSON, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("decided_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "model_pages",
        sa.Column("document_id", sa.Text, primary_key=True),
        sa.Column("connector", sa.Text, nullable=False, index=True),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("settled_body", sa.Text),
        sa.Column("question", sa.Text),
        sa.Column("believed", sa.Text),
    )
    op.create_table(
        "model_replies",
        sa.Column("question", sa.Text, primary_key=True),
        sa.Column("body_hash", sa.Text, nullable=False),
        sa.Column("is_usable", sa.Boolean, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("tokens", sa.Integer, nullable=False),
        sa.Column("asked_at", sa.DateTime, nullable=False),
    )
