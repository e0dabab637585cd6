"""Reads a body through the real path, in this process."""

from datetime import UTC, datetime

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import process
from dci_scrapy.model.document import Document

URL = "https://acme.test/data-centers/fra1"
FETCHED = datetime(2026, 9, 11, tzinfo=UTC)
REQUIRED = {"id": "acme", "name": "Acme", "domain": "acme.test", "kind": "operator", "license": "x", "attribution": "x"}


def connector(**keys):
    return Connector.model_validate(REQUIRED | keys)


def document(body, url=URL, content_type="text/html", **more):
    body = body.encode() if isinstance(body, str) else body
    return Document("acme", url, url, body, FETCHED, **{"headers": {"content-type": content_type}} | more)


def read(body, fields, content_type="text/html", decimal=None, **extractor):
    rules = connector(extractors={"main": {"fields": fields, **extractor}}, decimal=decimal)
    return process(rules, document(body, content_type=content_type))


def codes(issues):
    return [issue.code for issue in issues if issue.code != "no_location"]
