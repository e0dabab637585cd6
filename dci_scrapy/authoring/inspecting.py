"""What is stored of one document."""

from typing import Any

from pydantic.alias_generators import to_camel
from scrapy.settings import Settings

from dci_scrapy.authoring.resolve_target import StoredDocument, find_stored, permitted_connector
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.record import Record
from dci_scrapy.store import records
from dci_scrapy.store.database import open_database


def stored_document(settings: Settings, reference: str, connector_name: str | None) -> StoredDocument:
    connector = permitted_connector(settings, connector_name) if connector_name else None
    stored = find_stored(settings, reference, connector)
    if stored is None:
        raise ConfigError(f"No run has met {reference}. `dci trace --live` fetches a page without storing it.")
    return stored


def published_records(settings: Settings, stored: StoredDocument) -> list[Record]:
    with open_database(settings).read() as conn:
        return [row.record() for row in records.live_by_document(conn, stored.state.id)]


def as_json(stored: StoredDocument, published: list[Record]) -> dict[str, Any]:
    told = {to_camel(name): value for name, value in stored.state._asdict().items()}
    told["withheld"] = stored.state.withheld
    capture = stored.capture
    if capture:
        told |= {"status": capture.status, "fetchedAt": capture.fetched_at, "headers": capture.headers}
    told["records"] = [record.as_json() for record in published]
    return {name: value for name, value in told.items() if value is not None}
