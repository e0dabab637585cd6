"""The archived reply that every reader starts from."""

from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Any


@dataclass(frozen=True, slots=True)
class Document:
    """One body, with what is known of how it was found and fetched."""

    connector: str
    url: str  # as asked for
    final_url: str  # after redirects, without tracking parameters: the document's identity
    body: bytes
    fetched_at: datetime  # UTC, and the only clock that a parser has
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)  # names in lower case
    group: str = "seed"
    page_type: str | None = None  # a hint from `discovery`
    # What discovery or an implementation knew: a feed item's `title`, `published` and `summary`, or a query's shard.
    # `fromFeed` is true, and the body empty, when the page could not be fetched and the feed item stands in for it.
    meta: dict[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return document_id(self.connector, self.final_url)

    @property
    def content_type(self) -> str:
        return self.headers.get("content-type", "")


def document_id(connector: str, url: str) -> str:
    return "doc_" + sha256(f"{connector} {url}".encode()).hexdigest()[:16]
