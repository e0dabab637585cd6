"""Notes passing live dry runs in their connectors' pages."""

from collections.abc import Iterable
from pathlib import Path

from dci_scrapy.authoring.connector_docs import record_verification
from dci_scrapy.authoring.verification import verification_line
from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.crawl.run import Run
from dci_scrapy.model.errors import DciError

PAGES = Path("docs/connectors")


def record_verifications(runs: Iterable[Run], docs: Path = PAGES) -> bool:
    """Write each run's line, and return whether all of them earned one."""
    out = console(stderr=True)
    all_earned = True
    for run in runs:
        try:
            path = record_verification(run.connector, docs, verification_line(run))
            out.print(plain(f"Wrote the verification line in {path}. `dci catalog` updates the list."), soft_wrap=True)
        except (DciError, OSError) as error:
            out.print(plain(f"error: no verification line for {run.connector.id}: {error}"), soft_wrap=True)
            all_earned = False
    return all_earned
