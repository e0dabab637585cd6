"""People's decisions about matches and values."""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    pass
