"""Choosing the two snapshots to compare, and their differences for people."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from rich.text import Text
from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.cli.views.format import CAUSES, spell
from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.changes import KINDS_OF_CHANGE, Comparison, Json
from dci_scrapy.store import snapshots

VALUE_SHOWN = 120
_AGO = re.compile(r"(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)", re.IGNORECASE)
_HOURS = {"h": 1, "d": 24, "w": 24 * 7}
_MARKS = {"added": ("+", "green"), "changed": ("~", "yellow"), "merged": (">", "cyan"), "removed": ("-", "red")}


def read_moment(text: str) -> datetime:
    """A date or time, in UTC unless it says otherwise, or a time ago such as `7d`."""
    from dci_scrapy.text.dates import read_date, read_timestamp

    if ago := _AGO.fullmatch(text.strip()):
        return clock.now() - timedelta(hours=int(ago[1]) * _HOURS[ago[2][0].lower()])
    if moment := read_timestamp(text):
        return moment
    day = re.fullmatch(r"(\d{4})(?:-(\d\d))?(?:-(\d\d))?", read_date(text) or "")
    if day and len(re.findall(r"\d+", text)) <= (day.lastindex or 0):  # of 03/04/2026, only the year is certain
        year, month, day_of_month = map(int, day.groups("1"))
        return datetime(year, month, day_of_month, tzinfo=UTC)
    raise ConfigError(f"--since {text!r} is not a date, or could mean two. Write it like 2027-01-31, or like 7d.")


def bounds(conn: Connection, numbers: Sequence[int], since: str | None) -> tuple[int, int]:
    """By default, the latest snapshot and the one before it."""
    if since is not None and numbers:
        raise ConfigError("Give snapshots or --since, not both")
    latest = snapshots.latest(conn).id
    if since is not None:
        return snapshots.latest(conn, before=read_moment(since)).id, latest
    start, end = [*numbers, latest][:2] if numbers else (max(latest - 1, 0), latest)
    snapshots.get(conn, start)
    if start > end >= 0:
        raise ConfigError(f"Name the earlier snapshot first: dci diff {end} {start}")
    return start, end


def print_changes(comparison: Comparison, limit: int) -> None:
    """At most `limit` of each kind are listed, and all are counted."""
    totals: Counter[str] = Counter()
    listed: dict[str, list[Json]] = {kind: [] for kind in KINDS_OF_CHANGE}
    for change in comparison.changes():
        totals[change["change"]] += 1
        if not limit or totals[change["change"]] <= limit:
            listed[change["change"]].append(change)
    out = console()
    for kind, changes in listed.items():
        for change in sorted(changes, key=lambda each: (each["entityType"], each["name"])):
            out.print(Text("\n").join(_lines(change)), soft_wrap=True)
        if more := totals[kind] - len(changes):
            out.print(plain(f"  … and {more:,} more {kind}; --limit 0 lists them all", "dim"))
    summary = ", ".join(f"{totals[kind]:,} {kind}" for kind in KINDS_OF_CHANGE if totals[kind]) or "no change"
    out.print(plain("\n" * bool(totals) + f"Snapshot {comparison.start} → {comparison.end}: {summary}.", "bold"))


def _lines(change: Json) -> Iterator[Text]:
    mark, style = _MARKS[change["change"]]
    into = f" into {change['intoName']} ({change['into']})" if "into" in change else ""
    about = f"  {change['entityType']} {change['id']} · {change['change']}{into}: {_why(change)}"
    yield plain(f"{mark} {change['name']}", style) + plain(about, "dim")
    if change["change"] == "changed":
        for name, field in change["fields"].items():
            before, after = (spell(field.get(side))[:VALUE_SHOWN] for side in ("before", "after"))
            why = f"  {_why(field)}" if _why(field) != _why(change) else ""
            yield plain(f"    {name}: {before} → {after}") + plain(why, "dim")
        yield from (plain(f"    joined by {key}") for key in change["keysAdded"])
        yield from (plain(f"    no longer has {key}") for key in change["keysRemoved"])


def _why(told: Json) -> str:
    return CAUSES[told["cause"]] + (f" ({told['connector']})" if "connector" in told else "")
