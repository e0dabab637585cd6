"""What is remembered of a document, and of a connector, between runs."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

USUAL_PRIORITY = 3  # 1 is fetched first


@dataclass(slots=True)
class DocumentState:
    id: str
    connector: str
    url: str
    via: str | None = None  # the URL that redirected here
    moved_to: str | None = None  # the document that this URL redirects to

    # From discovery.
    group: str = "seed"
    page_type: str | None = None
    priority: int = USUAL_PRIORITY
    min_level: int | None = None
    found_by: str | None = None
    meta: dict[str, Any] | None = None
    listed: bool = True
    lastmod: str | None = None  # the sitemap's, when the page was last fetched
    false_lastmods: int = 0  # times running that it announced a change, and the bytes were the same

    # From fetching.
    outcome: str | None = None  # `ok`, or the code of what went wrong
    attempts: int = 0
    errors: int = 0  # in a row
    gone: int = 0  # in a row
    stretch: float = 1.0  # of its group's interval
    level: int | None = None
    validators: dict[str, str] | None = None
    attempted_at: datetime | None = None
    confirmed_at: datetime | None = None  # when the source last showed the published claims
    stale_at: datetime | None = None
    body_hash: str | None = None
    fingerprint: str | None = None

    # From publishing, which may lag behind fetching.
    published_body: str | None = None
    published_fingerprint: str | None = None
    published_version: str | None = None
    published_shape: str | None = None  # the fields that its records state
    withheld: bool = False  # its claims come from an earlier body, as the latest looked broken

    def is_published(self, version: str) -> bool:
        return self.body_hash == self.published_body and self.published_version == version


@dataclass(slots=True)
class ConnectorState:
    id: str
    health: str = "never_run"
    health_reason: str | None = None
    consecutive_failures: int = 0
    quarantine: str | None = None  # why it is on
    retired: bool = False
    established: bool = False
    discovered: int = 0
    records: int = 0
    checkpoint: dict[str, Any] | None = None
    config_digest: str | None = None
    discovered_at: datetime | None = None
    due_at: datetime | None = None
