"""How long a server asks to be left alone."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from scrapy.http import Response

_LONGEST = 24 * 3600


def retry_after(response: Response) -> float | None:
    """Seconds. A date is read against the server's own clock, which may differ from ours."""
    if response.status not in (403, 408, 429) and response.status < 500:
        return None
    given = (response.headers.get("Retry-After") or b"").strip()
    if given.replace(b".", b"", 1).isdigit():
        return min(float(given), _LONGEST)
    until = _http_date(given)
    if until is None:
        return None
    now = _http_date(response.headers.get("Date") or b"") or datetime.now(UTC)
    return min(max((until - now).total_seconds(), 0), _LONGEST)


def _http_date(value: bytes) -> datetime | None:
    try:
        date = parsedate_to_datetime(value.decode("latin-1"))
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)
