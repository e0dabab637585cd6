from datetime import UTC, datetime, timedelta

import pytest

from dci_scrapy.index import scheduling
from dci_scrapy.index.health import judge
from dci_scrapy.index.life import advance
from dci_scrapy.model import events
from dci_scrapy.model.staged import Coverage
from dci_scrapy.model.state import ConnectorState, DocumentState
from dci_scrapy.model.stats import Counts, HealthStats

NOW = datetime(2030, 1, 1, tzinfo=UTC)
DAY = timedelta(days=1)


EVENTS = {
    "error": events.Refused("timeout", "No answer"),
    "gone": events.Gone("gone", "404"),
    "new": events.Fetched("body", "reading", "records", NOW),
    "same": events.NotModified(),
    "changed": events.Fetched("another body", "another reading", "records", NOW),
}


def waits(*names):
    doc, found = DocumentState("doc", "acme", "https://a.test/"), []
    for name in names:
        doc = advance(doc, EVENTS[name], NOW)
        check = scheduling.next_check(doc, DAY)
        found.append(check and (check - NOW) / DAY)
    return found


def test_the_interval_stretches_for_a_still_page_and_halves_for_a_busy_one():
    assert waits("new", "same", "same", "same", "changed", "same") == [1, 2, 4, 4, 0.5, 1]


def test_errors_back_off_and_a_listed_page_that_is_gone_is_seldom_checked():
    assert waits("error", "error", "error", "error", "error", "new") == [1, 2, 4, 8, 8, 1]
    assert waits("gone", "gone", "error", "gone", "gone", "gone") == [4, 4, 1, 4, 4, 12]


def test_after_two_failures_only_every_fourth_attempt_is_paid():
    allowed = [n for n in range(10) if scheduling.premium_allowed(DocumentState("doc", "acme", "", errors=n))]
    assert allowed == [0, 1, 4, 8]


@pytest.mark.parametrize(
    ("signs", "state"),
    [
        (HealthStats(answered=9, failed=1), "ok"),
        (HealthStats(answered=8, failed=2), "degraded"),
        (HealthStats(answered=5, failed=5), "failing"),
        (HealthStats(answered=5, blocked=5), "blocked"),
        (HealthStats(answered=5, read=5), "schema_change"),
        (HealthStats(answered=5, read=0), "ok"),
        (HealthStats(failed=1, repeats=1), "ok"),
        (HealthStats(missing=1), "ok"),
        (HealthStats(disallowed=3), "blocked"),
        (HealthStats(unaffordable=7), "ok"),
        (HealthStats(listings=1), "no_new_content"),
    ],
)
def test_health(signs, state):
    counts = Counts(discovered=0 if signs.listings else 10, fetched=signs.answered)
    coverage = Coverage(discovered=True, resting=40 if signs.repeats or signs.missing else 0)
    health = judge(counts, signs, coverage, ConnectorState("acme", "ok", discovered=10), None)
    assert health.state == state and health.reason


@pytest.mark.parametrize(
    ("level", "days", "lastmod", "trusted"),
    [(3, 7, "old", True), (3, 7, "new", False), (3, 28, None, False), (1, 28, "new", True)],
)
def test_a_shells_304_is_believed_only_so_far(level, days, lastmod, trusted):
    doc = DocumentState("doc", "acme", "", level=level, lastmod="old", attempted_at=NOW)
    assert scheduling.trusts_validators(doc, NOW + days * DAY, lastmod) == trusted
