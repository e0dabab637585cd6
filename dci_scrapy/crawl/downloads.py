"""Single requests that a spider waits for."""

from typing import Any

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from dci_scrapy.fetch.errors import FetchFailed, explain
from dci_scrapy.model.events import Refused

GONE_STATUSES = (404, 410)


async def download(crawler: Crawler, url: str, meta: dict[str, Any], **how: Any) -> Response:
    """Fetches through the downloader middlewares, past the scheduler. Raises FetchFailed."""
    try:
        return await crawler.engine.download_async(Request(url, meta=meta, dont_filter=True, **how))
    except Exception as error:
        raise explain(error) from None


def refusal_of(failure: FetchFailed) -> Refused:
    return Refused(failure.code, failure.message, failure.kind)


def headers_of(response: Response) -> dict[str, str]:
    """Returns the headers that are archived. A cookie is the site's secret with us, and no part of its page."""
    headers = {}
    for raw_name, values in response.headers.items():
        name = raw_name.decode("latin-1").lower()
        if name != "set-cookie":
            headers[name] = b", ".join(values).decode("latin-1").replace("\0", "")
    return headers
