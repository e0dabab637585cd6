"""A document's life: one pure function from its state and an event to its next state."""

from datetime import datetime
from typing import assert_never

from dci_scrapy.index import scheduling
from dci_scrapy.index.scheduling import ABANDONED, BUSIEST, DETOUR, QUIETEST
from dci_scrapy.model import events
from dci_scrapy.model.state import GONE_LIMIT, NO_BODY, DocumentState


def advance(state: DocumentState, event: events.Event, now: datetime) -> DocumentState:
    """Returns the state that follows. It never touches what is published."""
    match event:
        case events.Listed():
            return _listed(state, event)
        case events.Fetched():
            return _fetched(state, event, now)
        case events.NotModified():
            state = _answered(state, now, event.lastmod, changed=False, same_bytes=True)
            return state._replace(seen_at=now)
        case events.Confirmed():
            return _confirmed(state, event)
        case events.Gone():
            state = _gone(state, now, event.code)
            return state._replace(moved_to=None, lastmod=event.lastmod or state.lastmod)
        case events.Redirected():
            return _redirected(state, event, now)
        case events.Refused():
            return _refused(state, event, now)
        case events.NotThePage():
            return _failed(state, now, event.code)
        case events.Unlisted():
            return _unlisted(state, event, now)
        case events.Reached():
            return _reached(state, event.source)
        case events.Abandoned():
            return _gone(state, now, ABANDONED)._replace(listed=False, moved_to=event.home)
        case events.Dropped():
            return _gone(state, now, "gone")._replace(listed=False, moved_to=None, gone=GONE_LIMIT)
        case events.Vouched():
            return _answered(state, now, event.lastmod, changed=False, same_bytes=False)
        case events.Read():
            return _read(state, event, now)
        case events.BodyLost():
            return state._replace(body_hash=None, fingerprint=None, validators=None)
        case events.ClockCorrected():
            return _clock_corrected(state, now)
        case _:
            assert_never(event)


def _listed(state: DocumentState, listed: events.Listed) -> DocumentState:
    meta = state.meta if listed.meta is None else listed.meta or None
    # What a feed once announced stays a story, although a sitemap lists it for longer.
    found_by = state.found_by if state.found_by and state.found_by.startswith("feed") else listed.found_by
    if not state.listed and (state.gone or not state.body_hash):
        state = state._replace(gone=0, attempted_at=None, outcome=None)  # it has come back
    if state.meta and meta and meta.get("title") != state.meta.get("title"):
        state = state._replace(attempted_at=None)  # a new headline announces a corrected story
    return state._replace(
        found_by=found_by,
        group=listed.group,
        page_type=listed.page_type,
        priority=listed.priority,
        min_level=listed.min_level,
        meta=meta,
        listed=True,
        unlisted_at=None,
        via=None,
    )


def _unlisted(state: DocumentState, unlisted: events.Unlisted, now: datetime) -> DocumentState:
    if state.listed and unlisted.check_now:
        state = state._replace(attempted_at=None)
    return state._replace(listed=False, unlisted_at=min(state.unlisted_at or now, now))


def _reached(state: DocumentState, source: DocumentState) -> DocumentState:
    """The page at the end of a redirect is treated as discovery treated the URL at its start."""
    return state._replace(
        via=source.via or source.url,
        found_by=source.found_by,
        group=source.group,
        page_type=source.page_type,
        priority=source.priority,
        min_level=source.min_level,
        meta=source.meta,
        listed=source.listed,
        unlisted_at=source.unlisted_at,
    )


def _fetched(state: DocumentState, fetched: events.Fetched, now: datetime) -> DocumentState:
    fingerprint = fetched.fingerprint or state.published_fingerprint
    same_bytes = fetched.body_hash == state.body_hash
    changed = None
    if state.body_hash:
        changed = not same_bytes and fingerprint != state.fingerprint
    state = _answered(state, now, fetched.lastmod, changed=changed, same_bytes=same_bytes)
    return state._replace(
        body_hash=fetched.body_hash,
        fingerprint=fingerprint,
        gave=fetched.gave or ("records" if state.published_shape else state.gave),
        seen_at=fetched.seen_at,
        validators=fetched.validators,
        level=fetched.level,
        moved_to=None,
    )


def _read(state: DocumentState, read: events.Read, now: datetime) -> DocumentState:
    if read.body_hash == NO_BODY and state.body_hash != NO_BODY:
        state = state._replace(seen_at=now, validators=None)  # the feed item takes the page's place
    return state._replace(
        body_hash=read.body_hash,
        fingerprint=read.fingerprint or state.published_fingerprint,
        gave=read.gave or state.gave,
    )


def _confirmed(state: DocumentState, confirmed: events.Confirmed) -> DocumentState:
    if state.seen_at is None:
        return state
    stale_at = scheduling.stale_at(state, confirmed.interval)
    return state._replace(confirmed_at=state.seen_at, stale_at=stale_at)


def _redirected(state: DocumentState, redirected: events.Redirected, now: datetime) -> DocumentState:
    outcome = DETOUR if redirected.temporary else "redirected"
    if state.published_body:
        # Unless the target carries its records on, this counts towards their removal.
        state = _gone(state, now, outcome)
    else:
        state = _attempted(state, now, outcome)._replace(errors=0, gone=0, validators=None)
    return state._replace(moved_to=redirected.target)


def _refused(state: DocumentState, refused: events.Refused, now: datetime) -> DocumentState:
    if refused.kind in ("blocked", "failed"):
        return _failed(state, now, refused.code)
    if refused.kind == "disallowed":
        return _attempted(state, now, refused.code)
    return state  # it was never asked for, so it stays due


def _clock_corrected(state: DocumentState, now: datetime) -> DocumentState:
    """Makes it due, and forgets when it was seen, since the true time is not known."""
    stale_at = state.stale_at
    if stale_at and state.attempted_at and scheduling.is_ahead(state.confirmed_at, now):
        stale_at -= state.attempted_at - now

    def unless_ahead(moment: datetime | None) -> datetime | None:
        return None if scheduling.is_ahead(moment, now) else moment

    return state._replace(
        attempted_at=None,
        seen_at=unless_ahead(state.seen_at),
        confirmed_at=unless_ahead(state.confirmed_at),
        stale_at=stale_at,
    )


def _answered(
    state: DocumentState, now: datetime, lastmod: str | None, *, changed: bool | None, same_bytes: bool
) -> DocumentState:
    """Notes a good answer. `changed` is None where there is nothing to compare with."""
    if lastmod and state.lastmod and lastmod != state.lastmod:
        state = state._replace(false_lastmods=state.false_lastmods + 1 if same_bytes else 0)

    if changed is None:
        stretch = state.stretch
    elif changed:
        stretch = BUSIEST
    elif scheduling.is_vouched_for(state, lastmod):
        stretch = QUIETEST
    else:
        stretch = min(state.stretch * 2, QUIETEST)
    return state._replace(
        stretch=stretch,
        lastmod=lastmod or state.lastmod,
        errors=0,
        gone=0,
        attempts=state.attempts + 1,
        attempted_at=now,
        outcome="ok",
    )


def _gone(state: DocumentState, now: datetime, outcome: str) -> DocumentState:
    return _attempted(state, now, outcome)._replace(gone=state.gone + 1, errors=0, validators=None)


def _failed(state: DocumentState, now: datetime, outcome: str) -> DocumentState:
    return _attempted(state, now, outcome)._replace(errors=state.errors + 1, gone=0)


def _attempted(state: DocumentState, now: datetime, outcome: str) -> DocumentState:
    return state._replace(attempts=state.attempts + 1, attempted_at=now, outcome=outcome)
