"""Fetches for an author's tool: through the real middlewares and handlers, with no run and nothing stored."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response
from scrapy.settings import SETTINGS_PRIORITIES, Settings

from dci_scrapy import clock
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.downloads import download, headers_of
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.text.urls import canonical_url

Result = TypeVar("Result")


class OneOffSpider(Spider):
    """Runs one task. The class has no name, so `scrapy list` and `scrapy crawl` do not offer it."""

    connector: Connector
    replay: str | None
    task: Callable[["OneOffSpider"], Awaitable[Any]]

    def __init__(self, **attributes: Any) -> None:
        super().__init__("one-off", **attributes)
        self.issues: list[Issue] = []
        self.result: Any = DciError("Stopped before the end")

    def report(self, issue: Issue) -> None:
        self.issues.append(issue)

    async def download(self, url: str, meta: dict[str, Any]) -> Response:
        """Fetch a URL, or raise FetchFailed."""
        return await download(self.crawler, url, meta)

    async def start(self) -> AsyncIterator[Any]:
        try:
            self.result = await self.task(self)
        except Exception as error:  # `run_one_off` raises it again; the engine would only log it
            self.result = error
        return
        yield


def run_one_off(
    settings: Settings,
    connector: Connector,
    replay: str | None,
    task: Callable[[OneOffSpider], Awaitable[Result]],
) -> Result:
    """Run a task and return its result. This starts the reactor, so it works once in a process."""
    keep_log_quiet(settings, "ERROR")
    settings.set("SPIDER_MODULES", [], "cmdline")
    process = AsyncCrawlerProcess(settings)
    crawler = process.create_crawler(OneOffSpider)
    process.crawl(crawler, connector=connector, replay=replay, task=task)
    process.start()
    if not isinstance(crawler.spider, OneOffSpider):
        raise DciError("The crawler did not start")
    result = crawler.spider.result
    if isinstance(result, Exception):
        raise result
    return result


def keep_log_quiet(settings: Settings, level: str) -> None:
    """Set the log's level, unless the command line asks for a log."""
    was_asked_for = settings.getpriority("LOG_LEVEL") == SETTINGS_PRIORITIES["cmdline"]
    if not was_asked_for and not settings.get("LOG_FILE"):
        settings.set("LOG_LEVEL", level, "cmdline")


def document_of(connector_id: str, response: Response) -> Document:
    """Return a reply as the document that a run would archive."""
    asked = response.meta.get("redirect_urls", [response.url])[0]
    return Document(
        connector_id,
        canonical_url(asked),
        canonical_url(response.url),
        response.body,
        clock.now(),
        response.status,
        headers_of(response),
    )
