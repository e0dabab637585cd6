"""What a run counts."""

from dataclasses import asdict, dataclass


@dataclass(slots=True)
class Counts:
    """The figures of a run's report: pages up to `failed`, then records."""

    discovered: int = 0
    fetched: int = 0
    unchanged: int = 0
    extracted: int = 0
    blocked: int = 0
    failed: int = 0
    candidates: int = 0
    accepted: int = 0
    rejected: int = 0
    created: int = 0
    updated: int = 0
    tombstoned: int = 0
    quarantined: int = 0
    rights_blocked: int = 0

    def as_json(self) -> dict[str, int]:
        counts = asdict(self)
        counts["rightsBlocked"] = counts.pop("rights_blocked")
        return counts


@dataclass(slots=True)
class HealthStats:
    """The evidence from which a run's health is judged."""

    listings: int = 0  # sitemaps and feeds that answered, if only with a 404
    answered: int = 0  # pages that came back well
    missing: int = 0  # listed pages that are gone
    failed: int = 0
    blocked: int = 0
    disallowed: int = 0
    repeats: int = 0  # missing, failed or blocked pages whose last attempt had gone badly too
    unaffordable: int = 0  # left for later as a budget was spent
    deferred: int = 0  # left for later at the site's wish
    read: int = 0  # pages that an extractor should have got something from
    emptied: int = 0  # of those, pages with published records that gave none
    confirmed: int = 0  # unchanged pages with published records
    interrupted: int = 0  # documents on which a pipeline or a callback raised an exception
