"""Derived values, the columns that filters and search use, and restrictions.

The tables start empty. The next command fills them, for earlier snapshots too.
"""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Float, Integer, Text

revision = "0005"
down_revision = "0004"

SORTED = Text().with_variant(Text(collation="C"), "postgresql")
WORD_INDEX = {
    "postgresql": ["CREATE INDEX profile_words ON profiles USING gin (array_to_tsvector(string_to_array(words, ' ')))"],
    "sqlite": [
        """CREATE VIRTUAL TABLE profile_words USING fts5(
            words, content=profiles, content_rowid=number, tokenize=ascii, detail=none, columnsize=0)""",
        """CREATE TRIGGER profile_added AFTER INSERT ON profiles BEGIN
            INSERT INTO profile_words (rowid, words) VALUES (new.number, new.words); END""",
        """CREATE TRIGGER profile_deleted AFTER DELETE ON profiles BEGIN
            INSERT INTO profile_words (profile_words, rowid, words) VALUES ('delete', old.number, old.words); END""",
    ],
}


def key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def required(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


def upgrade() -> None:
    _create_profiles()
    op.create_table(
        "source_sets", key("id", Integer), required("connectors"), required("shown"), required("is_whole", Boolean)
    )
    op.create_table("company_names", key("key"), Column("company", Text), Column("parent", Text))
    op.create_table(
        "derivation",
        key("id", Integer),
        required("snapshot", Integer),
        required("inputs"),
        required("own_markets"),
        required("markets_origin"),
    )
    op.create_table("restrictions", key("connector"), required("origin"), required("marked_at", DateTime))


def _create_profiles() -> None:
    op.create_table(
        "profiles",
        key("number", BigInteger().with_variant(Integer, "sqlite")),
        required("entity_row", BigInteger),
        required("id", SORTED),
        required("source_set", Integer),
        required("valid_from", Integer),
        Column("valid_to", Integer),
        required("kind"),
        Column("status", Text),
        Column("countries", Text),
        Column("mw", Float),
        required("sort_name", SORTED),
        Column("lat", Float),
        Column("lng", Float),
        *(Column(name, Text) for name in ("country", "subdivision", "county", "town", "market", "company_key")),
        Column("company", SORTED),
        Column("company_rank", Integer),
        *(Column(name, Text) for name in ("listed_parent", "stated_parent", "wikidata")),
        required("label"),
        required("methods"),
        Column("figures", Text),
        Column("links", Text),
        required("words"),
    )
    for column in ("entity_row", "lat", "subdivision", "stated_parent", "wikidata"):
        op.create_index(f"ix_profiles_{column}", "profiles", [column])
    op.create_index("profiles_by_company", "profiles", ["company_key", "company_rank", "company"])
    version = ["id", "source_set", "valid_from", "valid_to", "entity_row"]
    op.create_index("profiles_by_market", "profiles", ["market", *version, "kind", "status", "mw"])
    op.create_index("profiles_in_order", "profiles", [*version, "kind", "status", "countries", "mw", "sort_name"])
    for statement in WORD_INDEX[op.get_bind().dialect.name]:
        op.execute(statement)
