"""Records a job that could not start as a failed run, since nobody watches a node's terminal."""

import secrets
from typing import TYPE_CHECKING

from dci_scrapy import __version__, clock
from dci_scrapy.model.stats import Counts
from dci_scrapy.store import connectors, leases, runs
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

CODE = "start_failed"


def record_failed_start(settings: "BaseSettings", connector: str, cause: str) -> None:
    """Adds the run, and marks the connector as failing. It stays due, so a mended node gets it."""
    now = clock.now()
    run_id = f"run_{now:%Y%m%dT%H%M%S}_{secrets.token_hex(3)}"
    message = f"The job did not run. {cause}"
    report = {
        "counts": Counts().as_json(),
        "credits": 0,
        "dciVersion": __version__,
        "error": message,
        "health": "failing",
        "healthReason": message,
        "issues": [{"code": CODE, "level": "error", "message": message}],
        "issueCounts": {CODE: 1},
    }
    with open_database(settings).write() as conn:
        runs.start(conn, run_id, connector, now, report)
        runs.update(conn, run_id, status="failed", ended_at=now)
        if connector not in leases.running(conn):
            connectors.update(conn, connector, health="failing", health_reason=message)
