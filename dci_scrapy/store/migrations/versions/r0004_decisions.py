"""People's decisions about matches, and what matching keeps in order to resolve only what changes."""

import json
from datetime import datetime

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _create_matching_tables()
    decisions = op.create_table(
        "match_decisions",
        _key("id", sa.Integer),
        _required("verdict"),
        _required("left_key"),
        _required("right_key"),
        _required("note"),
        _required("author"),
        _required("decided_at", sa.DateTime),
        _required("is_from_file", sa.Boolean),
        sa.Column("ended_by", sa.Text),
        sa.Column("ended_at", sa.DateTime),
    )
    op.create_table("loose_references", _key("reference", sa.Text), sa.Column("current_key", sa.Text))
    op.bulk_insert(decisions, _decisions_in_force())


def _create_matching_tables() -> None:
    """Creates them empty. The next publish finds that the matcher is new, and fills them."""
    op.drop_table("blocks")
    op.create_table(
        "blocks", _key("block"), _key("record_id"), _required("likeness", sa.BigInteger), sqlite_with_rowid=False
    )
    op.create_table("crowded_blocks", _key("block"))
    op.create_table("dependencies", _key("record_id"), _key("dependent_id"), sqlite_with_rowid=False)
    op.create_index("dependencies_by_dependent", "dependencies", ["dependent_id"])
    op.create_table(
        "waiting_pairs",
        _key("left_record"),
        _key("right_record"),
        _required("left_source"),
        _required("right_source"),
        _required("rule"),
        _required("evidence"),
        _required("building"),
        _required("megawatts", sa.Float),
    )
    op.create_index("waiting_pairs_by_right", "waiting_pairs", ["right_record"])
    op.drop_index("entities_by_end", "entities")
    with op.batch_alter_table("entities") as entities:  # older SQLite cannot drop a column in place
        entities.drop_column("reviews")
    op.create_index("entities_by_end", "entities", ["valid_to"])
    op.create_table("stale_records", _key("record_id"))
    op.create_index("documents_by_stale_at", "documents", ["stale_at"])


def _decisions_in_force() -> list[dict[str, object]]:
    """Returns the decisions of the latest policy, each dated by the first policy that had it."""
    policies = sa.table("policies", sa.column("id"), sa.column("body"), sa.column("applied_at", sa.DateTime))
    first_seen: dict[str, datetime] = {}
    latest = []
    for _, body, applied_at in op.get_bind().execute(sa.select(policies).order_by(policies.c.id)):
        latest = json.loads(body).get("decisions", [])
        for decision in latest:
            first_seen.setdefault(json.dumps(decision), applied_at)

    rows: list[dict[str, object]] = []
    for number, decision in enumerate(latest, 1):
        verdict = "same" if decision.get("same") else "different"
        left_key, right_key = decision[verdict]
        rows.append(
            {
                "id": number,
                "verdict": verdict,
                "left_key": left_key,
                "right_key": right_key,
                "note": decision.get("note", ""),
                "author": "",
                "decided_at": first_seen[json.dumps(decision)],
                "is_from_file": True,
            }
        )
    return rows


def _key(name: str, kind: type = sa.BigInteger) -> sa.Column[object]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: type = sa.Text) -> sa.Column[object]:
    return sa.Column(name, kind, nullable=False)
