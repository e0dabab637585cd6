"""Sends each due connector to the least busy node."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl import due
from dci_scrapy.ops.nodes import Node, survey
from dci_scrapy.store import runs
from dci_scrapy.store.database import Database, open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


class DispatchEvent(NamedTuple):
    """One thing that a dispatch did or found."""

    event: str  # sent, would_send, queued, unsent, run_died or node_down
    connector: str | None = None
    node: str | None = None
    detail: str | None = None

    def as_json(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}


def dispatch(
    candidates: Sequence[Connector], nodes: Sequence[Node], settings: "BaseSettings", *, dry_run: bool
) -> list[DispatchEvent]:
    """Marks dead runs as failed, and sends each candidate that is still due."""
    database = open_database(settings)
    with _one_dispatcher_at_a_time(database):
        if dry_run:
            with database.read() as conn:
                dead = runs.dead(conn)
        else:
            dead = runs.bury_all_dead(database)
        # Nodes are asked first, so that a job that ends meanwhile is no longer due.
        asyncio.run(survey(nodes))
        events = [DispatchEvent("run_died", run.connector, detail=run.id) for run in dead]
        for connector in due.runnable(candidates, settings, only_due=True):
            events.append(_send(connector.id, nodes, dry_run))
    for node in nodes:
        if node.trouble:
            events.append(DispatchEvent("node_down", node=str(node.url), detail=node.trouble))
    return events


@contextmanager
def _one_dispatcher_at_a_time(database: Database) -> Iterator[None]:
    """Lets every node have the timer. Not on SQLite, where the lock would stop the runs too."""
    if not database.is_shared:
        yield
        return
    with database.write() as conn:
        database.lock(conn, "dispatch")
        yield


def _send(connector: str, nodes: Sequence[Node], dry_run: bool) -> DispatchEvent:
    """Offers the connector to each node in turn, the least busy first."""
    for node in nodes:
        if connector in node.jobs:
            return DispatchEvent("queued", connector, str(node.url))
    working = [node for node in nodes if not node.trouble]
    for node in sorted(working, key=lambda node: len(node.jobs)):
        if dry_run:
            node.jobs.append(connector)
            return DispatchEvent("would_send", connector, str(node.url))
        job = asyncio.run(node.schedule(connector))
        if job:
            return DispatchEvent("sent", connector, str(node.url), job)
    return DispatchEvent("unsent", connector)
