"""Derived values, and the columns that filters and search use."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
