"""The names of `meta` and `errors`, for the modules that have yet to import them from there."""

from dci_scrapy.fetch.errors import *  # noqa: F403
from dci_scrapy.fetch.meta import *  # noqa: F403
