"""Progress bars for the runs in this process."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from scrapy.crawler import Crawler

from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.crawl.run import Run


@contextmanager
def progress_bars(crawlers: Sequence[Crawler]) -> Iterator[None]:
    """Shows a bar for each unfinished run, if standard error is a terminal."""
    terminal = console(stderr=True)
    if not terminal.is_terminal:
        yield
        return

    def draw() -> RenderableType:
        runs = [getattr(crawler.spider, "run", None) for crawler in crawlers]
        return _bars(run for run in runs if run and not run.result)

    with Live(console=terminal, get_renderable=draw, transient=True, refresh_per_second=4):
        yield


def _bars(runs: Iterable[Run]) -> Table:
    grid = Table.grid(padding=(0, 2))
    for run in runs:
        known = run.planned > run.done
        doing = f"{run.done}/{run.planned}" if run.planned else "discovering"
        bar = ProgressBar(total=run.planned if known else None, completed=run.done, width=30)
        grid.add_row(plain(run.connector.id, "bold"), bar, plain(doing), plain(f"{run.counts.accepted} records", "dim"))
    return grid
