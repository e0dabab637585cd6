"""Keeps decisions and corrections with their records, and reports the corrections that have none."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from sqlalchemy import Connection

from dci_scrapy.index.matching.search.blocking import key_block
from dci_scrapy.model.entity import Member, Source
from dci_scrapy.model.issue import Issue
from dci_scrapy.store import blocks, entities, records, references
from dci_scrapy.store.records import StoredRecord

MAX_REPORTED = 100
_KEYS_COMPARED = 2000  # closely, for each unmatched correction


def follow(
    conn: Connection, sources: Mapping[str, Source], decided_keys: set[str], doubtful: set[str]
) -> tuple[dict[str, str | None], dict[str, str | None]]:
    """Finds what each loose reference means now, and returns those meanings before and after.

    `doubtful` has the references that are new, and the keys that a record has given up.
    """
    before = references.loose(conn)
    candidates = doubtful | before.keys()
    candidates -= references.live_keys(conn, candidates)
    wanted = (candidates & decided_keys) | corrections_by_target(conn, sources, candidates).keys()

    # If an entity was hidden and its history pruned, its id still leads to the key that it last meant.
    last_meant = {before[reference] for reference in wanted if before.get(reference)}
    still_live = references.live_keys(conn, filter(None, last_meant))
    found = references.current_keys(conn, wanted, prefixes=sources.keys())
    after: dict[str, str | None] = {}
    for reference in wanted:
        last = before.get(reference)
        after[reference] = found.get(reference) or (last if last in still_live else None)
    references.save_loose(conn, before, after)
    return before, after


def corrections_by_target(
    conn: Connection, sources: Mapping[str, Source], targets: Iterable[str]
) -> dict[str, list[StoredRecord]]:
    """Returns the live corrections that name each of these keys or ids, where any does."""
    names = {key_block(target): target for target in targets}
    filed = blocks.filed_under(conn, names)
    ids = {record_id for found in filed.values() for record_id in found}
    corrections = {each.id: each for each in records.by_ids(conn, ids) if sources[each.connector].corrections}
    by_target = {}
    for name, found in filed.items():
        naming = [corrections[record_id] for record_id in found if record_id in corrections]
        if naming:
            by_target[names[name]] = naming
    return by_target


def unmatched_corrections(
    conn: Connection, source: Source, meanings: Mapping[str, str | None]
) -> Iterator[tuple[Member, str]]:
    """Yields each of a source's corrections that corrects nothing, with the key that it gives."""
    stored = records.by_ids(conn, records.live_ids(conn, source.id))
    published = entities.published_among(conn, [record.id for record in stored])
    for record in stored:
        member = record.member(source)
        targets = member.targets()
        for target in sorted(targets):
            if target in meanings and meanings[target] is None:
                yield member, target
        if not targets and record.id not in published and not record.name:
            yield member, record.key.partition(":")[2]


def unmatched_issues(
    conn: Connection, sources: Mapping[str, Source], unmatched: list[tuple[Member, str]]
) -> Iterator[Issue]:
    """Yields a warning for each correction that matches nothing, with the nearest key of `sources`."""
    if not unmatched:
        return
    keys = references.keys_of_sources(conn, [each.id for each in sources.values() if not each.corrections])
    for member, target in unmatched[:MAX_REPORTED]:
        message = f"The correction of {target} matches no record, so it has no effect"
        nearest = nearest_key(target, keys)
        if nearest:
            message += f". The nearest key is {nearest}"
        yield Issue("correction_unmatched", "warning", message, member.url, member.record.key)


def nearest_key(written: str, keys: list[str]) -> str | None:
    """Returns the key that is spelled most like this one, which may lack its prefix."""
    if len(keys) > _KEYS_COMPARED:
        # One slip leaves the start or the end as it was, so the right key sorts nearby, one way or the other.
        forwards = _neighbours(written, sorted(keys))
        backwards = _neighbours(written[::-1], sorted(key[::-1] for key in keys))
        keys = forwards + [key[::-1] for key in backwards]
    close = get_close_matches(written, keys, n=1, cutoff=0.4)
    return close[0] if close else None


def _neighbours(written: str, in_order: list[str]) -> list[str]:
    place = bisect(in_order, written)
    return in_order[max(place - _KEYS_COMPARED // 4, 0) : place + _KEYS_COMPARED // 4]
