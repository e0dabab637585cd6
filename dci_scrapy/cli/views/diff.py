"""The differences between two snapshots, for people."""

from collections import Counter
from collections.abc import Iterator

from rich.text import Text

from dci_scrapy.cli.views.terminal import console, plain
from dci_scrapy.query.changes import KINDS_OF_CHANGE, Comparison, Json
from dci_scrapy.text.wording import CAUSES, spell

VALUE_SHOWN = 120
_MARKS = {
    "added": ("+", "green"),
    "changed": ("~", "yellow"),
    "merged": (">", "cyan"),
    "removed": ("-", "red"),
}


def print_changes(comparison: Comparison, limit: int) -> None:
    """Lists at most `limit` changes of each kind, and counts all."""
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
        more = totals[kind] - len(changes)
        if more:
            out.print(plain(f"  … and {more:,} more {kind}; --limit 0 lists them all", "dim"))
    summary = ", ".join(f"{totals[kind]:,} {kind}" for kind in KINDS_OF_CHANGE if totals[kind]) or "no change"
    if totals:
        out.print()
    out.print(plain(f"Snapshot {comparison.start} → {comparison.end}: {summary}.", "bold"))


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
