"""People's decisions on pairs of records. One that is replaced or forgotten stays, as history."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from dci_scrapy import clock
from dci_scrapy.config.matching import Decision
from dci_scrapy.store.sql import batches, insert, next_number
from dci_scrapy.store.tables.index import match_decisions


class DecisionRow(NamedTuple):
    """A decision, with its keys as they were when it was made."""

    id: int
    verdict: str
    left_key: str
    right_key: str
    note: str
    author: str
    decided_at: datetime
    is_from_file: bool
    ended_by: str | None
    ended_at: datetime | None

    @property
    def keys(self) -> tuple[str, str]:
        return self.left_key, self.right_key

    def decision(self) -> Decision:
        told = {self.verdict: self.keys, "note": self.note, "author": self.author, "at": self.decided_at}
        return Decision.model_validate(told)


def history(conn: Connection) -> list[DecisionRow]:
    """Returns every decision ever made, the oldest first."""
    return [DecisionRow(*row) for row in conn.execute(select(match_decisions).order_by(match_decisions.c.id))]


def in_force(conn: Connection) -> list[DecisionRow]:
    """Returns the decisions in force. Should two come to name one pair, the later in this list holds."""
    columns = match_decisions.c
    query = select(match_decisions).where(columns.ended_at.is_(None))
    return [DecisionRow(*row) for row in conn.execute(query.order_by(columns.is_from_file.desc(), columns.id))]


def add(conn: Connection, decisions: Sequence[Decision], *, is_from_file: bool) -> None:
    """Stores decisions. The caller holds the publishing lock."""
    rows = []
    for number, decision in enumerate(decisions, next_number(conn, match_decisions.c.id)):
        left_key, right_key = decision.keys
        rows.append(
            {
                "id": number,
                "verdict": decision.verdict,
                "left_key": left_key,
                "right_key": right_key,
                "note": decision.note,
                "author": decision.author,
                "decided_at": decision.at or clock.now(),
                "is_from_file": is_from_file,
            }
        )
    insert(conn, match_decisions, rows)


def end(conn: Connection, ids: Iterable[int], author: str) -> None:
    for batch in batches(ids):
        ending = match_decisions.update().where(match_decisions.c.id.in_(batch))
        conn.execute(ending.values(ended_by=author, ended_at=clock.now()))
