"""What the report's pipeline, changes and health pages show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice, pairwise
from typing import TYPE_CHECKING

from dci_scrapy import clock
from dci_scrapy.cli.views.provenance import snapshot_json
from dci_scrapy.model.kinds.field import STATUSES
from dci_scrapy.ops.status import standings
from dci_scrapy.query.changes import Comparison, Json
from dci_scrapy.query.index_view import IndexView, Published
from dci_scrapy.store import history, runs, snapshots
from dci_scrapy.web.capacity import Capacity
from dci_scrapy.web.places import Place

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

PROJECTS_A_STAGE = 12
SNAPSHOTS_SHOWN = 25
CHANGES_READ = 500  # of one snapshot
CHANGES_A_SNAPSHOT = 10
RUNS_A_CONNECTOR = 20
RECENT_RUNS = 30
CREDIT_DAYS = 30
_INTEREST = ("changed", "merged", "removed", "added")
_ALWAYS_SHOWN = ("announced", "planning", "approved", "under_construction")


def pipeline(projects: Sequence[tuple[Place, Published]], capacity: Capacity) -> Iterator[Json]:
    """A column for each status, with its largest projects."""
    largest_first = sorted(projects, key=lambda each: (-each[1].values.get("plannedPowerMw", 0), each[0].name))
    for status in (*STATUSES, None):
        members = [(place, entity) for place, entity in largest_first if place.status == status]
        sizes = [figure.mw for place, _ in members for figure in place.figures.values()]
        cards = [
            {"place": place, "entity": entity, "built": capacity.is_counted_elsewhere(place)}
            for place, entity in members[:PROJECTS_A_STAGE]
        ]
        if members or status in _ALWAYS_SHOWN:
            totals = {"count": len(members), "mw": sum(sizes), "silent": len(members) - len(sizes)}
            yield {"status": status, "cards": cards, **totals}


def recent_changes(index: IndexView, settings: "BaseSettings") -> Iterator[Json]:
    """The latest snapshots that changed something visible, newest first."""
    known = [*snapshots.history(index.conn, SNAPSHOTS_SHOWN + 1), snapshots.Snapshot()]
    for later, earlier in islice(pairwise(known), SNAPSHOTS_SHOWN):
        if later.pruned or earlier.pruned:
            continue
        before, after = (IndexView(index.conn, settings, each.id) for each in (earlier, later))
        changes = list(islice(Comparison(before, after).changes(), CHANGES_READ))
        changes.sort(key=lambda change: (_INTEREST.index(change["change"]), change["name"]))
        if changes:
            totals = later.changes if len(changes) == CHANGES_READ else Counter(each["change"] for each in changes)
            listed = changes[:CHANGES_A_SNAPSHOT]
            yield snapshot_json(later) | {"changes": totals, "listed": listed, "more": len(changes) > len(listed)}


def health(index: IndexView, settings: "BaseSettings") -> Json:
    """Of a run, only counts and issue codes are shown: an issue's message may quote a restricted source."""
    found, errors = standings(settings)
    started = [each for each in found if each.last_run or each.state.quarantine]
    started.sort(key=lambda each: not each.problems)
    today = clock.now().date()
    days = [str(today - timedelta(days=ago)) for ago in reversed(range(CREDIT_DAYS))]
    credits: dict[str, dict[str, int]] = {}
    for day, provider, amount in history.credits_by_day(index.conn, days[0]):
        credits.setdefault(provider, {})[day] = amount
    return {
        "connectors": [
            {"standing": each, "runs": list(runs.history(index.conn, each.state.id, RUNS_A_CONNECTOR))[::-1]}
            for each in started
        ],
        "troubled": sum(bool(each.problems) for each in started),
        "idle": [each.state.id for each in found if not (each.last_run or each.state.quarantine)],
        "misconfigured": len(errors),
        "runs": list(runs.history(index.conn, limit=RECENT_RUNS)),
        "credits": {
            "days": days,
            "spent": {provider: [spent.get(day, 0) for day in days] for provider, spent in credits.items()},
            "total": sum(sum(spent.values()) for spent in credits.values()),
        },
    }
