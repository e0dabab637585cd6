"""Derived values, what filters and search read, and the sources that are restricted.

All but `restrictions` can be made again from the entities.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Float,
    Index,
    Integer,
    Table,
    Text,
    event,
)

from dci_scrapy.store.tables.columns import Moment, Words, key, metadata, required, validity

# Text that both databases sort alike.
_SORTED = Text().with_variant(Text(collation="C"), "postgresql")

# One row for each version of an entity and each of its `source_sets`.
profiles = Table(
    "profiles",
    metadata,
    key("number", BigInteger().with_variant(Integer, "sqlite")),
    required("entity_row", BigInteger, index=True),
    required("id", _SORTED),
    required("source_set", Integer),
    *validity(),
    required("kind"),
    Column("status", Text),
    Column("countries", Words),
    Column("mw", Float),
    required("sort_name", _SORTED),
    Column("lat", Float, index=True),
    Column("lng", Float),
    Column("country", Words),
    Column("subdivision", Text, index=True),
    Column("county", Text),
    Column("town", Words),
    Column("market", Words),
    Column("company_key", Text),
    Column("company", Words().with_variant(Words(collation="C"), "postgresql")),
    Column("company_rank", Integer),
    Column("listed_parent", Words),
    Column("stated_parent", Words, index=True),
    Column("wikidata", Words, index=True),
    required("label", Words),
    required("methods"),
    Column("figures", Text),
    Column("links", Text),
    required("words"),
    Index("profiles_by_company", "company_key", "company_rank", "company"),
    # A market's pages are found and counted from this alone.
    Index(
        "profiles_by_market",
        *("market", "id", "source_set", "valid_from", "valid_to", "entity_row"),
        *("kind", "status", "mw"),
    ),
    # A filter that fits much of the index is answered from this alone.
    Index(
        "profiles_in_order",
        *("id", "source_set", "valid_from", "valid_to", "entity_row"),
        *("kind", "status", "countries", "mw", "sort_name"),
    ),
)

# The connectors that an entity has records of, and those of them that a profile was made from.
# Every entity with these connectors has a profile for each of their sets.
source_sets = Table(
    "source_sets",
    metadata,
    key("id", Integer),
    required("connectors"),
    required("shown"),
    required("is_whole", Boolean),
)

# Each company's one name in the latest snapshot, for the SQL views.
company_names = Table(
    "company_names",
    metadata,
    key("key"),
    Column("company", Words),
    Column("parent", Words),
)

# One row: how far the profiles have got, and what they were made with.
derivation = Table(
    "derivation",
    metadata,
    key("id", Integer),
    required("snapshot", Integer),
    required("inputs"),  # a digest of the method, the companies and the markets
    required("own_markets"),  # JSON: the user's markets.yaml
    required("markets_origin"),  # the machine and file that it came from, hashed
)

restrictions = Table(
    "restrictions",
    metadata,
    key("connector"),
    required("origin"),  # the machine and folder whose file said so, hashed
    required("marked_at", Moment),
)

_WORD_INDEX = {
    "postgresql": [
        "CREATE INDEX profile_words ON profiles USING gin (array_to_tsvector(string_to_array(words, ' ')))",
    ],
    "sqlite": [
        """CREATE VIRTUAL TABLE profile_words USING fts5(
            words, content=profiles, content_rowid=number, tokenize=ascii, detail=none, columnsize=0)""",
        """CREATE TRIGGER profile_added AFTER INSERT ON profiles BEGIN
            INSERT INTO profile_words (rowid, words) VALUES (new.number, new.words); END""",
        """CREATE TRIGGER profile_deleted AFTER DELETE ON profiles BEGIN
            INSERT INTO profile_words (profile_words, rowid, words) VALUES ('delete', old.number, old.words); END""",
    ],
}


@event.listens_for(profiles, "after_create")
def _create_word_index(_table: Table, conn: Connection, **_options: Any) -> None:
    for statement in _WORD_INDEX[conn.dialect.name]:
        conn.exec_driver_sql(statement)
