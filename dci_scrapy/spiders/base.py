"""What every DCI spider does: belongs to one run of one connector."""

from collections.abc import AsyncIterator
from pkgutil import resolve_name
from typing import Any, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.settings import BaseSettings

from dci_scrapy.config.schema import Connector
from dci_scrapy.config.secrets import require_secrets, with_typed_url
from dci_scrapy.crawl.documents import DocumentReader, DocumentResult
from dci_scrapy.crawl.item_flow import pass_through_pipelines
from dci_scrapy.crawl.options import Options, read_options
from dci_scrapy.crawl.preflight import admit, only_connector_of
from dci_scrapy.crawl.reprocess import reprocess
from dci_scrapy.crawl.run import Run
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.staged import Coverage


class ConnectorSpider(Spider):
    """The base of the generic spider and of the spiders for datasets."""

    connector: Connector
    options: Options
    run: Run
    document_reader: DocumentReader
    run_id: str  # this and `replay` are for the downloader middlewares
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
        """Returns the spider that runs this connector. Raises ConfigError for a wrong call."""
        given = {name: value for name, value in arguments.items() if not name.startswith("_")}  # scrapyd adds `_job`
        reference = given.pop("connector", None) or only_connector_of(cls.name, settings)
        options = read_options(given)
        connector = admit(reference, options, settings)
        if options.url:
            connector, public_url = with_typed_url(connector, options.url)
            options = options.model_copy(update={"url": public_url})
        if not (options.reprocess or options.replay):
            require_secrets(connector)

        run = Run(connector, options, settings)
        spider_class = resolve_name(run.source.spider) if run.source.spider else cls
        if cls.name != "generic" and (run.source.has_pages or spider_class.name != cls.name):
            raise ConfigError(f"{connector.id} is not a {cls.name} connector. Run it with the spider `generic`.")
        spider: Self = spider_class()
        spider._join(run)
        return spider

    def check(self) -> None:
        """Raises ConfigError if the run cannot start."""

    def work(self) -> AsyncIterator[Any]:
        """Yields the requests and records of a run that fetches. A `DocumentResult` stands for all of its records."""
        raise NotImplementedError

    def settle(self, *, finished: bool) -> Coverage:
        """Stages what the source no longer has, and says how much of it the run saw.

        `finished` is False if Scrapy closed the spider early, as a CLOSESPIDER setting makes it do.
        """
        raise NotImplementedError

    def report(self, issue: Issue) -> None:
        if hasattr(self, "run"):
            self.run.report(issue)
        else:
            self.logger.warning("%s: %s", issue.code, issue.message)

    async def start(self) -> AsyncIterator[Any]:
        if self.run.aborted:
            return
        outputs = reprocess(self.run, self.document_reader) if self.options.reprocess else self.work()
        try:
            async for output in outputs:
                if isinstance(output, DocumentResult):
                    await pass_through_pipelines(self.crawler, self.run, output)
                else:
                    yield output
                await self.run.writer.catch_up()
        except Exception as error:
            self.run.abort(error)

    def _join(self, run: Run) -> None:
        self.run = run
        self.settings = run.settings
        self.connector = run.connector
        self.options = run.options
        self.document_reader = DocumentReader(run)
        self.run_id = run.id
        self.replay = run.options.replay
        if not run.options.reprocess:
            self.check()
