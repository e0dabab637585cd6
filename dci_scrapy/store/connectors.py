"""Each connector's state between runs."""

from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, select

from dci_scrapy.model.state import ConnectorState
from dci_scrapy.store.sql import upsert
from dci_scrapy.store.tables import connectors

_SELECT = select(*(connectors.c[field.name] for field in fields(ConnectorState)))


def get(conn: Connection, connector: str) -> ConnectorState:
    row = conn.execute(_SELECT.where(connectors.c.id == connector)).first()
    return ConnectorState(*row) if row else ConnectorState(connector)


def every(conn: Connection) -> dict[str, ConnectorState]:
    return {row.id: ConnectorState(*row) for row in conn.execute(_SELECT)}


def update(conn: Connection, connector: str, **values: Any) -> None:
    upsert(conn, connectors, [{"id": connector, **values}], values)
