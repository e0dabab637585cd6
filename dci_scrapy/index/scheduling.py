"""When a document is next worth a request, and how it is asked for."""

from datetime import UTC, datetime, timedelta

from dci_scrapy.model.state import GONE_LIMIT, NO_BODY, ConnectorState, DocumentState

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
CLOCK_SLACK = HOUR  # by which the machines of one fleet may disagree

# Outcomes that scheduling tells apart.
DETOUR = "redirected_temporarily"
ABANDONED = "no_longer_redirected_to"

# Waits, in intervals of the document's group.
BUSIEST = 0.5
QUIETEST = 4.0
GONE_BACKOFF = 4
GIVEN_UP_BACKOFF = 12
ERROR_BACKOFF_MAX = 8
MISSED_CHECKS_TO_STALE = 3

GIVEN_UP_WAIT_MAX = 90 * DAY
DOUBT_WAIT_MAX = 7 * DAY
STORY_RETRIES = 8  # for a story that has left its feed unread
STAND_IN_RETRIES = 3  # the same, where its feed item is published

FALSE_LASTMODS_MAX = 2
CHEAPER_LEVEL_EVERY = 8
FAILURES_BEFORE_SAVING_CREDITS = 2
PAID_ATTEMPT_EVERY = 4
RENDERED_LEVEL = 3
SHELL_TRUST = 27 * DAY


def next_check(state: DocumentState, interval: timedelta | None, *, story: bool = False) -> datetime | None:
    """Returns when the document is due, or None for never. `interval` is that of its group."""
    if _is_finished(state, story):
        return None
    if state.attempted_at is None:
        return LONG_AGO
    if state.outcome == "ok" and state.body_hash is None and not (story or state.moved_to):
        return LONG_AGO  # its body was lost
    wait = _story_wait(state) if story and state.was_never_read else None
    wait = wait or _wait(state, state.attempted_at, interval)
    return None if wait is None else state.attempted_at + wait


def _is_finished(state: DocumentState, story: bool) -> bool:
    """Whether nothing more can be learnt from the URL, until discovery lists it anew."""
    if state.outcome == ABANDONED:
        return True
    if story and state.is_given_up:
        return True
    if state.listed:
        return False
    if story:
        return not _is_still_wanted(state)
    has_left = state.is_given_up or state.moved_to is not None
    return has_left and not state.published_body


def _is_still_wanted(story: DocumentState) -> bool:
    """Whether a story that has left its feed is still worth asking for."""
    if story.moved_to or not story.was_never_read:
        return False
    if story.attempts and not (story.errors or story.gone):
        return False  # robots.txt forbids it
    return story.errors < (STAND_IN_RETRIES if story.body_hash == NO_BODY else STORY_RETRIES)


def _story_wait(story: DocumentState) -> timedelta | None:
    """A story of which nothing is published is tried again within hours, as it is news."""
    failures = story.errors + story.gone
    if story.body_hash or story.moved_to or not 0 < failures < STORY_RETRIES:
        return None
    return HOUR * 2 ** (failures - 1)


def _wait(state: DocumentState, attempted_at: datetime, interval: timedelta | None) -> timedelta | None:
    usual = interval or DAY
    if is_leaving(state):
        # The waits grow once it is given up, since a person may keep the removal from happening.
        return min(usual, DAY) * _doubling(state.gone - GONE_LIMIT + 1)
    if state.outcome == DETOUR:
        return usual
    if state.is_given_up:
        return min(usual * GIVEN_UP_BACKOFF, GIVEN_UP_WAIT_MAX)
    if state.gone:
        return usual * GONE_BACKOFF
    if state.errors:
        return usual * _doubling(state.errors)
    if state.withheld_since and state.withheld_for == "loss":
        doubted_for = attempted_at - state.withheld_since
        return min(max(doubted_for, DAY), DOUBT_WAIT_MAX, interval or DOUBT_WAIT_MAX)
    if interval is None:
        return None
    return interval * (QUIETEST if state.moved_to else state.stretch)


def _doubling(times: int) -> int:
    """Returns 1, 2, 4 and so on, up to the most that a wait is stretched."""
    exponent = min(max(times - 1, 0), ERROR_BACKOFF_MAX)
    return int(min(2**exponent, ERROR_BACKOFF_MAX))


def is_leaving(state: DocumentState) -> bool:
    """Whether it is gone, and is either no longer listed or only waiting for its removal."""
    if state.outcome == ABANDONED:
        return False
    if state.is_given_up:
        return bool(state.published_body)
    return bool(state.gone) and not state.listed


def is_ahead(moment: datetime | None, now: datetime) -> bool:
    """Whether a stored time can only have come from a wrong clock."""
    return moment is not None and moment > now + CLOCK_SLACK


def ran_ahead(connector: ConnectorState, now: datetime) -> bool:
    """Whether a run with a wrong clock has set the connector's times, which then mean nothing."""
    return is_ahead(connector.ran_at, now) or is_ahead(connector.discovered_at, now)


def stale_at(state: DocumentState, interval: timedelta | None) -> datetime | None:
    """Returns when the latest body will have missed three checks."""
    checked_at = state.attempted_at if state.outcome == "ok" else None
    checked_at = checked_at or state.seen_at
    if interval is None or checked_at is None:
        return None
    return checked_at + interval * max(state.stretch, 1) * MISSED_CHECKS_TO_STALE


def is_vouched_for(state: DocumentState, lastmod: str | None) -> bool:
    """Whether the sitemap says that the page is as it was, and has not been caught lying."""
    return bool(lastmod) and lastmod == state.lastmod and not state.false_lastmods


def announces_change(state: DocumentState, lastmod: str | None) -> bool:
    """Whether the sitemap says that the page has changed. One that always says so is soon ignored."""
    if not (lastmod and state.lastmod):
        return False
    return lastmod != state.lastmod and state.false_lastmods < FALSE_LASTMODS_MAX


def premium_allowed(state: DocumentState) -> bool:
    """Whether this attempt may cost credits. A page that keeps failing gets few that do."""
    return state.errors < FAILURES_BEFORE_SAVING_CREDITS or state.errors % PAID_ATTEMPT_EVERY == 0


def starts_afresh(state: DocumentState) -> bool:
    """Whether a page that needed a higher fetch level should try the cheapest again."""
    return (state.level or 1) > 1 and state.attempts % CHEAPER_LEVEL_EVERY == 0


def is_rendered(state: DocumentState) -> bool:
    return (state.level or 1) >= RENDERED_LEVEL


def trusts_validators(state: DocumentState, now: datetime, lastmod: str | None) -> bool:
    """Whether a 304 can be believed. A JavaScript shell keeps its ETag while its data changes."""
    if not is_rendered(state):
        return True
    age = now - (state.attempted_at or now)
    return age < SHELL_TRUST and not announces_change(state, lastmod)
