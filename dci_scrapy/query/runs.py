"""The history of runs, without the words of sources that the reader may not see."""

from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from dci_scrapy.config.rights import accepted_licenses
from dci_scrapy.publish.upkeep import bring_up_to_date
from dci_scrapy.store import restrictions, runs, snapshots

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

Json = dict[str, Any]

WITHHELD = "Left out for rights"
_PARTS_OF_ISSUE = ("code", "level", "field", "count")
# The parts of a report that DCI or the user wrote. Any other text may be the source's.
_OWN_TEXTS = frozenset([
    "runId", "connector", "status", "review", "health", "options", "capabilities", "dciVersion",
    "version", "mappingVersion", "sourceNamespace", "licensePolicy", "refreshMode", "inputDigest",
    "snapshotDigest",
])  # fmt: skip


def barred_connectors(conn: Connection, settings: "BaseSettings") -> set[str]:
    """Returns the connectors that are restricted, and whose terms the reader has not accepted."""
    restricted = set(restrictions.origins(conn))
    for source in snapshots.sources_at(conn).values():
        if source.license_policy == "restricted":
            restricted.add(source.id)
    return restricted - accepted_licenses(settings)


def run_reports(
    settings: "BaseSettings",
    connector: str | None = None,
    limit: int | None = None,
    run_id: str | None = None,
) -> list[Json]:
    """Returns one run's report, or those of a connector or of all, newest first."""
    with bring_up_to_date(settings, needs_markets=False).read() as conn:
        barred = barred_connectors(conn, settings)
        found = [runs.get(conn, run_id)] if run_id else runs.history(conn, connector, limit)
        reports = [run.as_json() for run in found]
    return [without_words(each) if each["connector"] in barred else each for each in reports]


def without_words(report: Json) -> Json:
    """Returns a run's counts, times and issue codes. Any other text may quote its source."""
    shown: Json = {}
    for name, value in report.items():
        if name == "issues":
            shown[name] = [_issue_without_words(issue) for issue in value]
        elif name in _OWN_TEXTS or not _holds_text(value):
            shown[name] = value
        elif isinstance(value, str):
            shown[name] = WITHHELD
    return shown


def _issue_without_words(issue: Json) -> Json:
    return {part: issue[part] for part in _PARTS_OF_ISSUE if part in issue} | {"message": WITHHELD}


def _holds_text(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_text, value.values()))
    if isinstance(value, list):
        return any(map(_holds_text, value))
    return isinstance(value, str)
