"""Everything that a parser or an API's spider needs, under names that stay put. See docs/library.md."""

import pkgutil
from typing import TYPE_CHECKING, Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.registry import Implementation, Parser, Registry
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.facility.reader import parse as read_facility_page
from dci_scrapy.reading.sites.candidates.addresses import address_from_parts, replace_address
from dci_scrapy.reading.sites.candidates.pins import read_pin, set_pin
from dci_scrapy.text.addresses import Address, read_address
from dci_scrapy.text.dates import find_dates, read_date
from dci_scrapy.text.money import find_money
from dci_scrapy.text.numbers import read_number
from dci_scrapy.text.places import country_code, country_of_city
from dci_scrapy.text.quantities import Quantity, find_areas, find_power
from dci_scrapy.text.statuses import read_status

if TYPE_CHECKING:
    from dci_scrapy.fetch.errors import FetchFailed
    from dci_scrapy.parsers.datasets.params import ApiParams
    from dci_scrapy.parsers.datasets.rows import Row
    from dci_scrapy.spiders.api import ApiSpider, page_of

# Imported on first use. A spider brings in Scrapy and the database, which a parser's worker never needs.
_LAZY_MODULES = {
    "ApiParams": "dci_scrapy.parsers.datasets.params",
    "ApiSpider": "dci_scrapy.spiders.api",
    "FetchFailed": "dci_scrapy.fetch.errors",
    "Row": "dci_scrapy.parsers.datasets.rows",
    "page_of": "dci_scrapy.spiders.api",
}

__all__ = [
    "Address",
    "ApiParams",
    "ApiSpider",
    "ConfigError",
    "Context",
    "Document",
    "FetchFailed",
    "Implementation",
    "Page",
    "Parser",
    "Quantity",
    "Record",
    "Registry",
    "Row",
    "Unreadable",
    "address_from_parts",
    "country_code",
    "country_of_city",
    "find_areas",
    "find_dates",
    "find_money",
    "find_power",
    "page_of",
    "read_address",
    "read_date",
    "read_facility_page",
    "read_number",
    "read_pin",
    "read_status",
    "replace_address",
    "set_pin",
]


def __getattr__(name: str) -> Any:
    if name not in _LAZY_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return pkgutil.resolve_name(f"{_LAZY_MODULES[name]}:{name}")
