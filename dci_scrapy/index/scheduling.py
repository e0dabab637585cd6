"""When a document is next worth a request."""

from datetime import UTC, datetime, timedelta

from dci_scrapy.model.state import DocumentState

GONE_LIMIT = 3
BUSIEST, QUIETEST = 0.5, 4.0
GONE_BACKOFF = 4
ERROR_BACKOFF_MAX = 8
MISSED_CHECKS_TO_STALE = 3
FALSE_LASTMODS_MAX = 2
CHEAPER_LEVEL_EVERY = 8
RENDERED_LEVEL = 3
DAY = timedelta(days=1)
SHELL_TRUST = 27 * DAY
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def is_quarantined(doc: DocumentState) -> bool:
    return doc.gone >= GONE_LIMIT


def is_doubted(doc: DocumentState) -> bool:
    """It is gone, and either no longer listed or only waiting for its removal to be published."""
    return bool(doc.published_body) if is_quarantined(doc) else bool(doc.gone and not doc.listed)


def next_check(doc: DocumentState, interval: timedelta | None, *, story: bool = False) -> datetime | None:
    """None means never. `interval` is the group's. A `story` is left alone once it drops off its feed."""
    if (doc.gone >= GONE_LIMIT and (story or not doc.published_body)) or (story and not doc.listed and doc.attempts):
        return None
    if doc.moved_to and not doc.listed and not doc.published_body:
        return None
    if doc.attempted_at is None:
        return LONG_AGO
    if is_doubted(doc):
        wait = min(interval or DAY, DAY)
    elif doc.gone:
        wait = (interval or DAY) * GONE_BACKOFF
    elif doc.errors:
        wait = (interval or DAY) * min(2 ** (doc.errors - 1), ERROR_BACKOFF_MAX)
    elif interval is None:
        return None
    else:
        wait = interval * (QUIETEST if doc.moved_to else doc.stretch)
    return doc.attempted_at + wait


def is_vouched_for(doc: DocumentState, lastmod: str | None) -> bool:
    """The sitemap says that the page is as it was, and has not been caught lying."""
    return bool(lastmod) and lastmod == doc.lastmod and not doc.false_lastmods


def announces_change(doc: DocumentState, lastmod: str | None) -> bool:
    """Some sitemaps stamp every page with today's date; those are soon ignored."""
    return bool(lastmod and doc.lastmod and lastmod != doc.lastmod and doc.false_lastmods < FALSE_LASTMODS_MAX)


def note_answer(
    doc: DocumentState, now: datetime, *, changed: bool | None, lastmod: str | None = None, same_bytes: bool = False
) -> None:
    """`changed` is None where there is nothing to compare with."""
    if lastmod and doc.lastmod and lastmod != doc.lastmod:
        doc.false_lastmods = doc.false_lastmods + 1 if same_bytes else 0
    if changed:
        doc.stretch = BUSIEST
    elif changed is not None:
        doc.stretch = QUIETEST if is_vouched_for(doc, lastmod) else min(doc.stretch * 2, QUIETEST)
    doc.lastmod = lastmod or doc.lastmod
    doc.errors = doc.gone = 0
    note_attempt(doc, now, "ok")


def note_gone(doc: DocumentState, now: datetime, code: str, lastmod: str | None = None) -> None:
    doc.gone += 1
    doc.errors = 0
    doc.validators = None
    doc.lastmod = lastmod or doc.lastmod
    note_attempt(doc, now, code)


def note_error(doc: DocumentState, now: datetime, code: str) -> None:
    doc.errors += 1
    doc.gone = 0
    note_attempt(doc, now, code)


def note_attempt(doc: DocumentState, now: datetime, outcome: str) -> None:
    doc.attempts += 1
    doc.attempted_at = now
    doc.outcome = outcome


def stale_at(doc: DocumentState, interval: timedelta | None) -> datetime | None:
    if interval is None or doc.attempted_at is None:
        return None
    return doc.attempted_at + interval * max(doc.stretch, 1) * MISSED_CHECKS_TO_STALE


def premium_allowed(doc: DocumentState) -> bool:
    """After two failures, only every fourth attempt may cost credits."""
    return doc.errors < 2 or doc.errors % 4 == 0


def starts_afresh(doc: DocumentState) -> bool:
    """Now and then a page that needed a higher level climbs again from the bottom, trusting nothing remembered."""
    return (doc.level or 1) > 1 and doc.attempts % CHEAPER_LEVEL_EVERY == 0


def trusts_validators(doc: DocumentState, now: datetime, lastmod: str | None) -> bool:
    """A JavaScript shell keeps its ETag while its data changes, so its 304 is believed only so far."""
    if (doc.level or 1) < RENDERED_LEVEL:
        return True
    return not announces_change(doc, lastmod) and now - (doc.attempted_at or now) < SHELL_TRUST
