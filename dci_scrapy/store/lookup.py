"""Queries by key that every page of entities makes, built once and not for each page."""

from collections.abc import Iterable
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Select, any_, bindparam, func, select

from dci_scrapy.store.sql import AnyRow


class Lookup:
    """A query for the rows that have any of some integers in one column.

    Use it for `sql.where_in` where building the statement would take longer than running it.
    """

    def __init__(self, query: Select[*tuple[Any, ...]], column: ColumnElement[Any]) -> None:
        listed = select(func.json_each(bindparam("numbers")).table_valued("value"))
        self._in_json = query.where(column.in_(listed))
        self._in_array = query.where(column == any_(bindparam("numbers")))

    def rows(self, conn: Connection, numbers: Iterable[int]) -> list[AnyRow]:
        wanted = list(numbers)
        if not wanted:
            return []
        if conn.dialect.name == "sqlite":
            return list(conn.execute(self._in_json, {"numbers": orjson.dumps(wanted).decode()}).all())
        return list(conn.execute(self._in_array, {"numbers": wanted}).all())
