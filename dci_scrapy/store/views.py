"""The latest snapshot as SQL views, for analysts. docs/sql.md describes them.

All are built on live entities. A restricted source is part of those only while the stored policy
accepts its terms.
"""

import re

from sqlalchemy import Connection

from dci_scrapy.model.kinds import KINDS, PLURALS

NAMES = (*PLURALS.values(), "all_entities", "entity_sources", "claims", "relations")

_MEMBERS = "entities e JOIN memberships m ON m.entity_row = e.row JOIN records r ON r.id = m.record_id"
_WITH_PROFILE = """entities e
    LEFT JOIN profiles p ON p.entity_row = e.row AND coalesce(p.valid_to, 0) <= 0
        AND (SELECT is_whole FROM source_sets WHERE id = p.source_set)
    LEFT JOIN company_names n ON n.key = p.company_key"""
_DERIVED = """p.label AS derived_label, n.company AS derived_company, n.parent AS derived_parent,
    p.country AS derived_country, p.subdivision AS derived_subdivision, p.county AS derived_county,
    p.town AS derived_town, p.market AS derived_market"""


class _SQLite:
    """Writes the SQL that reads JSON columns."""

    entities = _WITH_PROFILE  # a FROM clause, in which `fields` is an entity's values
    fields = "e.fields"

    def parsed(self, column: str) -> str:
        return column

    def each_member(self, json: str, name: str) -> str:
        return f"json_each({json}, '$.{name}')"

    def each_element(self, json: str, name: str) -> str:
        return self.each_member(json, name)

    def part(self, json: str, *path: str | int, kind: str = "text") -> str:
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        return f"json_extract({json}, '${steps}')"

    def is_chosen(self) -> str:
        """Returns the test that the claim `c` of the record `r` gave the entity `e` its value."""
        member = "coalesce(json_extract(e.evidence, '$.chosen.' || c.key), 0)"
        giver = f"json_extract(e.evidence, '$.members[' || {member} || '][0]')"
        return f"(json_type(e.fields, '$.' || c.key) IS NOT NULL AND {giver} = r.id)"


class _PostgreSQL(_SQLite):
    """The same, for PostgreSQL."""

    _TYPES = {"number": "double precision", "integer": "numeric", "bool": "boolean"}

    def __init__(self) -> None:
        # OFFSET 0 makes PostgreSQL parse a row's JSON once, not once a column.
        self.entities = f"{_WITH_PROFILE}, LATERAL (SELECT {self.parsed('e.fields')} AS json OFFSET 0) f"
        self.fields = "f.json"

    def parsed(self, column: str) -> str:
        return rf"replace({column}, '\u0000', '\ufffd')::jsonb"  # one NUL would fail every query

    def each_member(self, json: str, name: str) -> str:
        return f"jsonb_each({json} -> '{name}')"

    def each_element(self, json: str, name: str) -> str:
        return f"jsonb_array_elements({json} -> '{name}')"

    def part(self, json: str, *path: str | int, kind: str = "text") -> str:
        steps = "'{" + ",".join(map(str, path)) + "}'"
        if kind in ("list", "map", "money"):
            return f"{json} #> {steps}"
        return f"({json} #>> {steps})::{self._TYPES.get(kind, 'text')}"

    def is_chosen(self) -> str:
        evidence = self.parsed("e.evidence")
        giver = f"{evidence} -> 'members' -> coalesce(({evidence} -> 'chosen' ->> c.key)::int, 0) ->> 0"
        return f"({self.parsed('e.fields')} ? c.key AND ({giver})::bigint = r.id)"


def create(conn: Connection) -> None:
    sql = _PostgreSQL() if conn.dialect.name == "postgresql" else _SQLite()
    queries = {name: _of_kind(sql, kind) for kind, name in PLURALS.items()}
    queries["all_entities"] = _all_entities(sql)
    queries["entity_sources"] = _entity_sources(sql)
    queries["claims"] = _claims(sql)
    queries["relations"] = _relations(sql)
    for name, query in queries.items():
        conn.exec_driver_sql(f"CREATE VIEW {name} AS {query}")


def drop(conn: Connection) -> None:
    for name in reversed(NAMES):
        conn.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")


def column_name(field: str) -> str:
    """Returns `it_capacity_mw` for `itCapacityMw`."""
    return re.sub("[A-Z]", r"_\g<0>", field).lower()


def _of_kind(sql: _SQLite, kind: str) -> str:
    columns = []
    for name, field in KINDS[kind].items():
        columns.append(f'{sql.part(sql.fields, name, kind=field.type)} AS "{column_name(name)}"')
    return f"""
        SELECT e.id, {", ".join(columns)}, {_DERIVED}
        FROM {sql.entities} WHERE e.kind = '{kind}' AND e.valid_to IS NULL"""


def _all_entities(sql: _SQLite) -> str:
    return f"""
        SELECT e.id, e.kind AS entity_type, e.name, {sql.parsed("e.fields")} AS fields, {_DERIVED}
        FROM {_WITH_PROFILE} WHERE e.valid_to IS NULL"""


def _entity_sources(sql: _SQLite) -> str:
    terms = [f"{sql.part('s.description', name)} AS {name}" for name in ("license", "attribution", "license_policy")]
    return f"""
        SELECT e.id AS entity_id, r.connector, r.key, r.url, {", ".join(terms)}, r.fetched_at,
            coalesce(r.last_seen_at, d.confirmed_at) AS confirmed_at
        FROM {_MEMBERS}
        JOIN sources s ON s.connector = r.connector AND s.valid_to IS NULL
        LEFT JOIN documents d ON d.id = r.document_id
        WHERE e.valid_to IS NULL"""


def _claims(sql: _SQLite) -> str:
    parts = _elements(
        sql,
        "c.value",
        "value",
        "method",
        "quote",
        "confidence",
        "qualifier",
        "basis",
    )
    return f"""
        SELECT e.id AS entity_id, c.key AS field, {parts},
            {sql.is_chosen()} AS chosen, r.connector, r.key, r.url, r.fetched_at
        FROM {_MEMBERS}, {sql.each_member(sql.parsed("r.statement"), "claims")} c
        WHERE e.valid_to IS NULL"""


def _relations(sql: _SQLite) -> str:
    return f"""
        SELECT e.id AS entity_id, {_elements(sql, "c.value", "type", "target_key")},
            (SELECT min(target.id) FROM records r JOIN memberships m ON m.record_id = r.id
             JOIN entities target ON target.row = m.entity_row
             WHERE r.key = {sql.part("c.value", 1)} AND target.valid_to + 0 IS NULL) AS target_id
        FROM entities e, {sql.each_element(sql.parsed("e.evidence"), "relations")} c
        WHERE e.valid_to IS NULL"""


def _elements(sql: _SQLite, json: str, *names: str) -> str:
    """Returns the elements of a JSON array as columns with these names."""
    return ", ".join(f"{sql.part(json, position)} AS {name}" for position, name in enumerate(names))
