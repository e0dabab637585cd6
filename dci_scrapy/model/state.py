"""What is remembered of a document, and of a connector, between runs."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b, sha256
from typing import Any, Literal, NamedTuple

import orjson

USUAL_PRIORITY = 3  # 1 is fetched first
GONE_LIMIT = 3  # times in a row that a page must be gone before its records are removed
NO_BODY = sha256(b"").hexdigest()  # the body hash of a story that stands on its feed item

# What a body gave. `nothing_to_say` is a proper answer with no record, such as a story about
# something else or an empty list. `nothing` is a body from which the rules read nothing.
Yield = Literal["records", "nothing_to_say", "nothing"]

# Why a document keeps records that its latest body does not state.
#   loss        the body says less, which is not believed yet
#   story       the body of a published story says less, which is never believed
#   unreadable  the body could not be read, or only in part
#   rejected    its new record cannot be right
#   revert      a person took the change back
WithheldFor = Literal["loss", "story", "unreadable", "rejected", "revert"]


class DocumentState(NamedTuple):
    """One page or reply of a connector. Within a run, only `index.life.advance` makes a new one."""

    id: str
    connector: str
    url: str
    via: str | None = None  # the listed URL that redirects here, if this one is not listed itself
    moved_to: str | None = None  # the document that has taken this one's place

    # From discovery.
    group: str = "seed"
    page_type: str | None = None
    priority: int = USUAL_PRIORITY
    min_level: int | None = None
    found_by: str | None = None
    meta: dict[str, Any] | None = None
    listed: bool = True
    unlisted_at: datetime | None = None  # when a whole listing first lacked it
    lastmod: str | None = None  # the sitemap's, when the page was last fetched
    false_lastmods: int = 0  # times in a row that it announced a change, and the bytes were the same

    # From fetching.
    outcome: str | None = None  # `ok`, or the code of what happened instead
    attempts: int = 0
    errors: int = 0  # in a row
    gone: int = 0  # in a row
    stretch: float = 1.0  # of its group's interval
    level: int | None = None
    validators: dict[str, str] | None = None
    attempted_at: datetime | None = None
    seen_at: datetime | None = None  # when the source last showed the latest body
    confirmed_at: datetime | None = None  # when it last showed the published one
    stale_at: datetime | None = None
    body_hash: str | None = None
    fingerprint: str | None = None
    gave: Yield | None = None

    # From publishing, which may lag behind fetching.
    published_body: str | None = None
    published_fingerprint: str | None = None
    published_version: str | None = None  # None makes the next run read the body again
    published_hints: str | None = None
    published_shape: str | None = None  # the fields that its records state
    withheld_for: WithheldFor | None = None
    withheld_since: datetime | None = None  # when a loss was first seen

    @property
    def withheld(self) -> bool:
        """Whether some of its records come from an earlier body."""
        return self.withheld_for is not None

    @property
    def hints(self) -> str | None:
        """Sums up what a parser is told about the document besides its body."""
        if not (self.meta or self.via):
            return self.page_type
        told = orjson.dumps([self.page_type, self.via, self.meta], option=orjson.OPT_SORT_KEYS)
        return blake2b(told, digest_size=8).hexdigest()

    @property
    def is_given_up(self) -> bool:
        """Whether it was gone often enough to be believed."""
        return self.gone >= GONE_LIMIT

    @property
    def was_never_read(self) -> bool:
        return self.body_hash in (None, NO_BODY) and self.published_body in (None, NO_BODY)

    def settled_body(self, version: str) -> str | None:
        """Returns the hash of the body whose reading is published, if that reading still holds."""
        if self.published_version == version and self.published_hints == self.hints:
            return self.published_body
        return None

    def is_published(self, version: str) -> bool:
        """Whether its latest body is published, as these rules read it."""
        return self.body_hash is not None and self.body_hash == self.settled_body(version)


@dataclass(slots=True)
class ConnectorState:
    """A connector as its last run left it."""

    id: str
    health: str = "never_run"
    health_reason: str | None = None
    consecutive_failures: int = 0
    quarantine: str | None = None  # why it is on
    retired: bool = False
    established: bool = False  # its first whole pass is published
    discovered: int = 0
    records: int = 0
    checkpoint: dict[str, Any] | None = None
    config_digest: str | None = None
    discovered_at: datetime | None = None
    due_at: datetime | None = None
    ran_at: datetime | None = None  # when the run that set `due_at` began, by that machine's clock
    folder: str | None = None  # where its YAML lay
    renamed_to: str | None = None  # the connector that has taken over its pages
