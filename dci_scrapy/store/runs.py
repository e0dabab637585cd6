"""The history of runs."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store import leases, staging
from dci_scrapy.store.database import Database
from dci_scrapy.store.sql import AnyRow
from dci_scrapy.store.tables import runs

DIED = "The run died before it finished"


class RunRow(NamedTuple):
    """A row of the table `runs`."""

    number: int
    id: str
    connector: str
    status: str
    started_at: datetime
    ended_at: datetime | None
    review: str | None
    snapshot: int | None
    removed: int
    report: dict[str, Any]
    terms: dict[str, Any] | None

    def as_json(self) -> dict[str, Any]:
        told = {
            "runId": self.id,
            "connector": self.connector,
            "status": self.status,
            "review": self.review,
            "startedAt": self.started_at,
            "endedAt": self.ended_at,
            **self.report,
        }
        return {name: value for name, value in told.items() if value is not None}

    def as_dead(self) -> "RunRow":
        issue = {"code": "run_died", "level": "error", "message": DIED}
        report = self.report | {"health": "failing", "healthReason": DIED, "error": DIED, "issues": [issue]}
        return self._replace(status="failed", report=report)


def start(conn: Connection, run_id: str, connector: str, at: datetime, report: dict[str, Any]) -> None:
    conn.execute(runs.insert().values(id=run_id, connector=connector, status="running", started_at=at, report=report))


def update(conn: Connection, run_id: str, **values: Any) -> None:
    conn.execute(runs.update().where(runs.c.id == run_id).values(**values))


def get(conn: Connection, run_id: str) -> RunRow:
    row = conn.execute(select(runs).where(runs.c.id == run_id)).first()
    if row is None:
        raise ConfigError(f"There is no run {run_id}. `dci runs` lists them.")
    return RunRow(*row)


def history(conn: Connection, connector: str | None = None, limit: int | None = None) -> Iterator[RunRow]:
    """Yields runs, the newest first."""
    query = select(runs).order_by(runs.c.number.desc()).limit(limit)
    alive = set(leases.running(conn).values())
    for row in conn.execute(query.where(runs.c.connector == connector) if connector else query):
        yield _seen(row, alive)


def latest_of_each(conn: Connection, connectors: Iterable[str]) -> dict[str, RunRow]:
    newest = select(runs).where(runs.c.connector == bindparam("wanted")).order_by(runs.c.number.desc()).limit(1)
    alive = set(leases.running(conn).values())
    latest = {}
    for name in connectors:
        row = conn.execute(newest, {"wanted": name}).first()
        if row:
            latest[name] = _seen(row, alive)
    return latest


def _seen(row: AnyRow, alive: set[str]) -> RunRow:
    """A run whose process is gone shows as failed at once."""
    run = RunRow(*row)
    return run.as_dead() if run.status == "running" and run.id not in alive else run


def bury_dead(conn: Connection, connector: str) -> list[RunRow]:
    """Marks its unfinished runs as failed. The caller has just taken or revoked its lease."""
    unfinished = conn.execute(select(runs).where(runs.c.status == "running", runs.c.connector == connector))
    buried = [RunRow(*row).as_dead() for row in unfinished]
    for run in buried:
        update(conn, run.id, status=run.status, report=run.report)
    return buried


def dead(conn: Connection) -> list[RunRow]:
    """Returns the runs that are recorded as running, and that no living process holds."""
    unfinished = conn.execute(select(runs).where(runs.c.status == "running")).all()
    alive = set(leases.running(conn).values())
    return [RunRow(*row) for row in unfinished if row.id not in alive]


def bury_all_dead(database: Database) -> list[RunRow]:
    """Marks every dead run as failed and drops what it staged, one connector to a transaction."""
    with database.read() as conn:
        suspects = sorted({run.connector for run in dead(conn)})
    buried = []
    for connector in suspects:
        with database.write() as conn:
            if leases.revoke_if_dead(conn, connector):
                buried += bury_dead(conn, connector)
                staging.clear_failed(conn, connector)
    return buried


def awaiting_review(conn: Connection) -> dict[str, str]:
    """Returns connector → its held run."""
    held = select(runs.c.connector, runs.c.id).where(runs.c.status == "quarantined", runs.c.review == "pending")
    return dict(conn.execute(held).all())


def supersede_held(conn: Connection, connector: str) -> None:
    held = awaiting_review(conn).get(connector)
    if held:
        update(conn, held, review="superseded")
        staging.clear(conn, held)


def removed_between(conn: Connection, connector: str, since: datetime, until: datetime) -> int:
    """Counts the records that its runs removed, afresh after each approval."""
    query = select(runs.c.removed, runs.c.review, runs.c.started_at).where(runs.c.connector == connector)
    total = 0
    with conn.execute(query.order_by(runs.c.number.desc())) as newest_first:
        for removed, review, started_at in newest_first:
            if started_at < since or (review == "approved" and removed):
                break
            if started_at <= until:  # or the run's clock was wrong
                total += removed
    return total
