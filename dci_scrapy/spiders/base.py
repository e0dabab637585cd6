"""What every DCI spider does: belongs to one run of one connector."""

from collections.abc import AsyncIterator
from typing import Any, Self

from scrapy import Request, Spider
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.settings import BaseSettings

from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.documents import Intake
from dci_scrapy.crawl.options import Options, read_options
from dci_scrapy.crawl.preflight import admit, only_connector_of
from dci_scrapy.crawl.reprocess import reprocess
from dci_scrapy.crawl.run import Run
from dci_scrapy.extract.registry import registry
from dci_scrapy.fetch import outcome
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.issue import Issue


class ConnectorSpider(Spider):
    connector: Connector
    options: Options
    run: Run
    intake: Intake
    run_id: str
    replay: str | None

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **arguments: Any) -> Self:
        if crawler.settings.frozen:  # the shell borrows a spider, and must record no run
            return super().from_crawler(crawler)

        spider = cls.prepared(crawler.settings, arguments)
        spider._set_crawler(crawler)
        return spider

    @classmethod
    def prepared(cls, settings: BaseSettings, arguments: dict[str, Any]) -> Self:
        """The spider that runs this connector. Raises ConfigError for a wrong call, before anything is started."""
        given = {name: value for name, value in arguments.items() if not name.startswith("_")}  # scrapyd adds `_job`
        reference = given.pop("connector", None) or only_connector_of(cls.name, settings)
        options = read_options(given)
        connector = admit(reference, options, settings)
        if cls.name not in ("generic", connector.implementation):
            raise ConfigError(f"{connector.id} is not a {cls.name} connector. Run it with the spider `generic`.")
        spider = (registry().implementations[connector.implementation].load() if connector.implementation else cls)()
        spider.settings, spider.connector, spider.options = settings, connector, options
        spider.run = Run(connector, options, settings)
        spider.intake = Intake(spider.run)
        spider.run_id, spider.replay = spider.run.id, options.replay  # for the downloader middlewares
        if not options.reprocess:
            spider.check()
        return spider

    def check(self) -> None:
        """Raises ConfigError if the run cannot start."""

    def work(self) -> AsyncIterator[Any]:
        """The requests and records of a run that fetches."""
        raise NotImplementedError

    def settle(self) -> None:
        """Called once everything is read, before the verdict."""

    def report(self, issue: Issue) -> None:
        if hasattr(self, "run"):
            self.run.report(issue)
        else:
            self.logger.warning("%s: %s", issue.code, issue.message)

    async def start(self) -> AsyncIterator[Any]:
        if self.run.aborted:
            return
        try:
            async for output in reprocess(self.run, self.intake) if self.options.reprocess else self.work():
                yield output
                await self.run.journal.catch_up()
        except Exception as error:
            self.run.abort(error)


async def download(crawler: Crawler, url: str, meta: dict[str, Any], **how: Any) -> Response:
    """Through the downloader middlewares, past the scheduler. Raises FetchFailed."""
    try:
        return await crawler.engine.download_async(Request(url, meta=meta, dont_filter=True, **how))
    except Exception as error:
        raise outcome.explain(error) from None


def headers_of(response: Response) -> dict[str, str]:
    """A cookie is the site's secret with us, and no part of its page."""
    return {
        name: b", ".join(values).decode("latin-1").replace("\0", "")
        for raw, values in response.headers.items()
        if (name := raw.decode("latin-1").lower()) != "set-cookie"
    }
