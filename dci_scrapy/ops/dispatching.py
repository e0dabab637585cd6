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


class Event(NamedTuple):
    event: str  # sent, would_send, queued, unsent, run_died or node_down
    connector: str | None = None
    node: str | None = None
    detail: str | None = None


def dispatch(
    candidates: Sequence[Connector], nodes: Sequence[Node], settings: "BaseSettings", *, dry_run: bool
) -> list[Event]:
    database = open_database(settings)
    with _alone(database):
        if dry_run:
            with database.read() as conn:
                dead = runs.dead(conn)
        else:
            dead = runs.bury_all_dead(database)
        # Nodes first: a job that ends between the two looks is then no longer due, and is not sent again.
        asyncio.run(survey(nodes))
        events = [Event("run_died", run.connector, detail=run.id) for run in dead]
        events += [_place(each.id, nodes, dry_run) for each in due.runnable(candidates, settings, only_due=True)]
    return events + [Event("node_down", node=str(node.url), detail=node.trouble) for node in nodes if node.trouble]


@contextmanager
def _alone(database: Database) -> Iterator[None]:
    """Every node may have the timer, as dispatchers take turns. On SQLite the lock would stop the runs as well."""
    if not database.is_shared:
        yield
        return
    with database.write() as conn:
        database.lock(conn, "dispatch")
        yield


def _place(connector: str, nodes: Sequence[Node], dry_run: bool) -> Event:
    if holder := next((node for node in nodes if connector in node.jobs), None):
        return Event("queued", connector, str(holder.url))
    for node in sorted((node for node in nodes if not node.trouble), key=lambda node: len(node.jobs)):
        if dry_run:
            node.jobs.append(connector)
            return Event("would_send", connector, str(node.url))
        if job := asyncio.run(node.schedule(connector)):
            return Event("sent", connector, str(node.url), job)
    return Event("unsent", connector)
