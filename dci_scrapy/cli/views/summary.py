"""Counts and megawatts, for people."""

from collections.abc import Iterator, Sequence

from rich.table import Table

from dci_scrapy.cli.views.terminal import console, table
from dci_scrapy.index.derived.power import KINDS_OF_POWER, STAGES
from dci_scrapy.query.index_view import Json
from dci_scrapy.text.wording import counted

_SHORT_KINDS = {
    "it": "IT",
    "total": "total",
    "unspecified": "of unstated kind",
    "announced": "announced",
}


def print_summary(rows: Sequence[Json], by: str | None, limit: int) -> None:
    out = console()
    shown = rows[:limit] if limit else rows
    if by and rows:
        out.print(_groups_table(shown, by))
    elif rows and rows[0]["power"]:
        out.print(_power_table(rows[0]))
    if len(shown) < len(rows):
        out.print(
            f"… and {counted(len(rows) - len(shown), 'more group')}; --limit 0 lists them all.",
        )
    for note in _notes(rows):
        out.print(note)


def _power_table(row: Json) -> Table:
    lines = []
    for total in row["power"]:
        kind, stage = KINDS_OF_POWER[total["kind"]], STAGES[total["stage"]]
        lines.append(
            (kind, stage, _megawatts(total), len(total["entities"]), len(total["leftOut"]) or ""),
        )
    return _with_numbers(
        table(("Kind of power", "Stage", "MW", "Figures", "Left out"), lines),
        2,
        3,
        4,
    )


def _groups_table(rows: Sequence[Json], by: str) -> Table:
    lines = []
    for row in rows:
        name = row["group"] or "(not known)"
        if row.get("subdivision"):
            name = f"{name}, {row['subdivision'][3:]}"
        power = [
            f"{_megawatts(total)} {_SHORT_KINDS[total['kind']]}, {STAGES[total['stage']].lower()}"
            for total in row["power"]
            if total["entities"]
        ]
        lines.append((name, row["sites"], row["withPower"], row["projects"], "\n".join(power)))
    return _with_numbers(
        table((by.capitalize(), "Sites", "With MW", "Projects", "MW"), lines),
        1,
        2,
        3,
    )


def _with_numbers(made: Table, *positions: int) -> Table:
    for position in positions:
        made.columns[position].justify = "right"
    return made


def _megawatts(total: Json) -> str:
    return f"{round(total['mw'], 1):,.12g}" + ("*" if total["inferred"] else "")


def _notes(rows: Sequence[Json]) -> Iterator[str]:
    def in_all(name: str) -> int:
        return sum(row[name] for row in rows)

    def ids(name: str) -> set[str]:
        return {each for row in rows for total in row["power"] for each in total[name]}

    sites, projects = counted(in_all("sites"), "site"), counted(in_all("projects"), "project")
    yield f"{sites}, of which {in_all('withoutPower'):,} state no power, and {projects}."
    if ids("inferred"):
        buildings = counted(len(ids("inferred")), "operational building")
        yield f"* Inferred to be live for {buildings} whose figure has no stated stage."
    if ids("bounds"):
        yield f"A bound, such as “at least 20 MW”, counts as its number: {counted(len(ids('bounds')), 'entity')}."
    twice = ids("leftOut").union(*(row["countedElsewhere"] for row in rows))
    if twice:
        yield f"Left out so as not to count twice: {counted(len(twice), 'entity')}. --json lists them."
    if in_all("ended"):
        yield f"Left out as closed or cancelled: {in_all('ended'):,}. --by status shows them."
