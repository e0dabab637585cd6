"""What can happen to a document. Each fetch ends in exactly one `FetchResult`."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from dci_scrapy.model.state import USUAL_PRIORITY, DocumentState, Yield


@dataclass(frozen=True, slots=True)
class Fetched:
    """The document's own body arrived."""

    body_hash: str
    fingerprint: str | None  # None if the body is the published one, and so was not read again
    gave: Yield | None
    seen_at: datetime  # now, or the date of a replayed capture
    validators: dict[str, str] | None = None
    level: int | None = None
    lastmod: str | None = None
    unreadable: bool = False


@dataclass(frozen=True, slots=True)
class NotModified:
    """The server says that the body is the one that it last sent."""

    lastmod: str | None = None


@dataclass(frozen=True, slots=True)
class Gone:
    """The source says that there is no such page, or sends its visitors somewhere unrelated."""

    code: str
    message: str
    lastmod: str | None = None


@dataclass(frozen=True, slots=True)
class Redirected:
    """The reply belongs to another document of the same source."""

    target: str
    temporary: bool = False


@dataclass(frozen=True, slots=True)
class Refused:
    """No reply came. `kind` is blocked, failed, disallowed, deferred or budget."""

    code: str
    message: str
    kind: str = "failed"


@dataclass(frozen=True, slots=True)
class NotThePage:
    """A body came, but it is a wall, a consent page or some other page."""

    code: str
    message: str


FetchResult = Fetched | NotModified | Gone | Redirected | Refused | NotThePage


@dataclass(frozen=True, slots=True)
class Listed:
    """Discovery found the URL."""

    found_by: str
    group: str = "seed"
    page_type: str | None = None
    priority: int = USUAL_PRIORITY
    min_level: int | None = None
    meta: dict[str, Any] | None = None  # None leaves what an earlier listing said


@dataclass(frozen=True, slots=True)
class Unlisted:
    """A whole listing lacks the URL."""

    check_now: bool


@dataclass(frozen=True, slots=True)
class Reached:
    """Another URL redirects to this one, which discovery has not found itself."""

    source: DocumentState


@dataclass(frozen=True, slots=True)
class Abandoned:
    """The URL that used to redirect here now leads to `home` instead."""

    home: str


@dataclass(frozen=True, slots=True)
class Dropped:
    """The URL is known to be no document, as a page number past the last is."""


@dataclass(frozen=True, slots=True)
class Vouched:
    """The sitemap says that a page which is costly to fetch has not changed."""

    lastmod: str | None


@dataclass(frozen=True, slots=True)
class Read:
    """A body was read with no request: from the archive, or a feed item in place of its page."""

    body_hash: str
    fingerprint: str | None
    gave: Yield | None


@dataclass(frozen=True, slots=True)
class BodyLost:
    """The body that the document is known by is no longer in the archive, or was not its own."""


@dataclass(frozen=True, slots=True)
class Confirmed:
    """The latest body says what is published. With no `interval`, it never goes stale."""

    interval: timedelta | None


@dataclass(frozen=True, slots=True)
class ClockCorrected:
    """The document was last fetched at a time that has not come yet."""


Event = (
    FetchResult
    | Listed
    | Unlisted
    | Reached
    | Abandoned
    | Dropped
    | Vouched
    | Read
    | BodyLost
    | Confirmed
    | ClockCorrected
)
