from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import process
from dci_scrapy.model.document import Document


@pytest.fixture(scope="session")
def read():
    """Takes a page through extraction, normalizing and validation, with the reader and no other help."""

    def through_the_reader(html, url="https://norvale.example/locations/site", connector=None, operator="Norvale"):
        connector = connector or Connector.model_validate(
            {
                "id": "norvale",
                "name": operator,
                "domain": urlsplit(url).netloc,
                "kind": "operator",
                "license": "test",
                "attribution": operator,
                "defaults": {"operatorName": operator},
                "extractors": {"facility": {"parser": "facility_page_v1"}},
            }
        )
        headers = {"content-type": "text/html; charset=utf-8"}
        body = html.encode() if isinstance(html, str) else html
        fetched = datetime(2026, 8, 21, tzinfo=UTC)
        return process(connector, Document(connector.id, url, url, body, fetched, headers=headers))

    return through_the_reader
