"""The keys of `Request.meta` that steer a fetch, and those that describe its response.

All are optional. Scrapy's own `download_timeout`, `download_maxsize`, `dont_redirect`,
`dont_retry`, `max_retry_times` and `proxy` apply too.

A response has the target's URL and status, never a provider's, and its body is unpacked. 304, 404,
410 and 5xx (after retries) are responses. Anything else that fails raises `errors.FetchFailed`.
"""

from scrapy import Request

# Set by the spider.
PURPOSE = "dci_purpose"  # one of the purposes below
MIN_LEVEL = "dci_min_level"  # the lowest level to use
KNOWN_LEVEL = "dci_known_level"  # the level that worked last time, and so the first to try
PREMIUM = "dci_premium"  # False forbids paid fetchers

# `{"etag": …, "last_modified": …}`. On a request they make it conditional, up to a redirect. On a
# response they are to be stored for next time; after local rendering there are none.
VALIDATORS = "dci_validators"

# Set on the response.
LEVEL = "dci_level"  # the level that worked
FETCHER = "dci_fetcher"  # the name of the fetcher that worked
CAPTURED_AT = "dci_captured_at"  # in a replay, when the reply was recorded (a datetime in UTC)

# Purposes.
PAGE = "page"  # the default: every level is open to it
INDEX = "index"  # a page that is read for its links: free fetchers only
DISCOVERY = "discovery"  # a sitemap or a feed: free fetchers only, and the browser just for a wall
API = "api"  # level 1 only; any status comes back once `Retry-After` has been honoured
ROBOTS = "robots"  # robots.txt: free fetchers only

CREDITS_STAT = "dci/credits"


def purpose_of(request: Request) -> str:
    return request.meta.get(PURPOSE, PAGE)
