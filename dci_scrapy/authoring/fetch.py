"""Fetches for an author's tool: through the real middlewares and handlers, but with no run and nothing stored."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response
from scrapy.settings import Settings

from dci_scrapy import clock
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.downloads import download, headers_of
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.issue import Issue
from dci_scrapy.text.urls import canonical_url

Result = TypeVar("Result")


class OneOffSpider(Spider):
    """It has no name of its own, so `scrapy list` and `scrapy crawl` do not offer it."""

    connector: Connector
    replay: str | None
    task: Callable[["OneOffSpider"], Awaitable[Any]]

    def __init__(self, **attributes: Any) -> None:
        super().__init__("errand", **attributes)
        self.issues: list[Issue] = []
        self.result: Any = DciError("Stopped before the end")

    def report(self, issue: Issue) -> None:
        self.issues.append(issue)

    async def download(self, url: str, meta: dict[str, Any]) -> Response:
        """Raises FetchFailed."""
        return await download(self.crawler, url, meta)

    async def start(self) -> AsyncIterator[Any]:
        try:
            self.result = await self.task(self)
        except Exception as error:  # raised again by `run_errand`, outside the engine that would only log it
            self.result = error
        return
        yield


def run_errand(
    settings: Settings, connector: Connector, replay: str | None, task: Callable[[OneOffSpider], Awaitable[Result]]
) -> Result:
    """Once a process, as it starts the reactor."""
    keep_log_quiet(settings, "ERROR")
    settings.set("SPIDER_MODULES", [], "cmdline")
    process = AsyncCrawlerProcess(settings)
    crawler = process.create_crawler(OneOffSpider)
    process.crawl(crawler, connector=connector, replay=replay, task=task)
    process.start()
    result = (
        crawler.spider.result if isinstance(crawler.spider, OneOffSpider) else DciError("The crawler did not start")
    )
    if isinstance(result, Exception):
        raise result
    return result


def keep_log_quiet(settings: Settings, level: str) -> None:
    """Unless the command line asks for a log."""
    if (settings.getpriority("LOG_LEVEL") or 0) < 40 and not settings.get("LOG_FILE"):
        settings.set("LOG_LEVEL", level, "cmdline")


def document_of(connector_id: str, response: Response) -> Document:
    asked = (response.meta.get("redirect_urls") or [response.url])[0]
    url, final_url = canonical_url(asked), canonical_url(response.url)
    return Document(connector_id, url, final_url, response.body, clock.now(), response.status, headers_of(response))
