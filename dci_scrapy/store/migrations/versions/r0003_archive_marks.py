"""The marks that tell whether an archive has been used without this database."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "archive_marks",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("mark", sa.Text, nullable=False),
    )
