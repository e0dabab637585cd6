"""How long a server asks to be left alone."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from scrapy.http import Response

_LONGEST_SECONDS = 24 * 3600


def retry_after(response: Response) -> float | None:
    """Returns the seconds that a refusal's or an error's `Retry-After` asks for."""
    if response.status not in (403, 408, 429) and response.status < 500:
        return None
    given = (response.headers.get("Retry-After") or b"").strip()
    is_number = given.replace(b".", b"", 1).isdigit()
    if is_number:
        return min(float(given), _LONGEST_SECONDS)
    until = _http_date(given)
    if until is None:
        return None
    # The server's clock may differ from ours.
    now = _http_date(response.headers.get("Date") or b"") or datetime.now(UTC)
    seconds = (until - now).total_seconds()
    return min(max(seconds, 0), _LONGEST_SECONDS)


def _http_date(value: bytes) -> datetime | None:
    try:
        date = parsedate_to_datetime(value.decode("latin-1"))
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)
