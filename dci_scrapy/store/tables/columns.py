"""The column types and helpers that all tables share."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    Column,
    DateTime,
    Dialect,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
)


class Moment(TypeDecorator[datetime]):
    """A UTC time. SQLite keeps no zone, so none is stored."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and datetime.combine(value, value.time(), UTC)  # several times quicker than `replace`


class Words(TypeDecorator[str]):
    """Text that may come straight from a source. PostgreSQL refuses a NUL, so neither back end stores one."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd")


def key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def required(name: str, kind: Any = Text, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def validity() -> tuple[Column[Any], Column[Any]]:
    return required("valid_from", Integer), Column("valid_to", Integer)


metadata = MetaData()
