"""Runs and connectors, for people."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from dci_scrapy.cli.views.records import print_records
from dci_scrapy.cli.views.terminal import console, plain, print_json_lines, table

if TYPE_CHECKING:
    from dci_scrapy.crawl.run import Run
    from dci_scrapy.ops.status import ConnectorStatus

Report = dict[str, Any]

_STYLES = {"published": "green", "ok": "green", "failed": "red", "failing": "red", "blocked": "red", "never_run": "dim"}
_FIGURES = {
    "Fetched": "fetched",
    "Same": "unchanged",
    "Blocked": "blocked",
    "Failed": "failed",
    "New": "created",
    "Changed": "updated",
    "Removed": "tombstoned",
    "Rejected": "rejected",
    "Credits": "credits",
}
_FIRST_TO_HIDE = ("Same", "Fetched", "Rejected", "Credits", "Blocked", "Failed", "Changed", "Removed", "New")
_COLUMN_GAP = 3
ISSUE_CODES_SHOWN = 6


def styled(word: str) -> Text:
    return plain(word, _STYLES.get(word, "yellow"))


def when(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else ""


def print_runs(runs: Sequence["Run"], *, as_json: bool, verbose: bool) -> None:
    """The runs that have just ended."""
    if as_json:
        for run in runs:
            preview = {"entities": [record.as_json() for record in run.previewed]} if run.options.dry_run else {}
            print_json_lines([run.result | preview])
            if error := run.result.get("error"):
                console(stderr=True).print(plain(f"error: {run.connector.id}: {error}"), soft_wrap=True)
        return
    out = console()
    for run in runs:
        if run.options.dry_run:
            _print_preview(out, run)
    if runs:
        out.print(runs_table([run.result for run in runs], out.width))
    for run in runs:
        failed = run.result["status"] == "failed"
        print_notes(console(stderr=failed), run.result, verbose=verbose or run.options.dry_run)


def print_history(reports: Sequence[Report], *, verbose: bool) -> None:
    out = console()
    advice = "No run yet. Try `dci demo`, or `dci run <connector>`."
    out.print(runs_table(reports, out.width, history=True) if reports else advice)
    if verbose:
        print_notes(out, reports[0], verbose=True)


def print_status(standings: Sequence["ConnectorStatus"]) -> None:
    out = console()
    started = [each for each in standings if each.last_run or each.state.quarantine]
    if started:
        out.print(status_table(started))
    if others := [
        each.state.id + (f" ({each.parked})" if each.parked else "") for each in standings if each not in started
    ]:
        out.print(plain("Never run: ", "bold") + plain(", ".join(others)))


def _print_preview(out: Console, run: "Run") -> None:
    print_records(out, run.previewed)
    out.print(f"{run.connector.id}: {run.counts.accepted} valid, {run.counts.rejected} rejected. Nothing was stored.")


def runs_table(reports: Sequence[Report], width: int, *, history: bool = False) -> Table:
    """Columns that hold nothing but zeros are left out, and then the least telling, until it fits the width."""
    columns: dict[str, list[Text]] = {"Run": [plain(report["runId"]) for report in reports]} if history else {}
    columns["Connector"] = [plain(report["connector"]) for report in reports]
    columns["Status"] = [
        styled(report["status"]) + plain(f" ({report['review']})" if history and "review" in report else "")
        for report in reports
    ]
    columns["Health"] = [styled(report.get("health", "")) for report in reports]
    for heading, name in _FIGURES.items():
        figures = [report[name] if name == "credits" else report["counts"][name] for report in reports]
        if heading in ("Fetched", "New") or any(figures):
            columns[heading] = list(map(plain, figures))

    widths = {heading: max(len(heading), *map(len, cells)) + _COLUMN_GAP for heading, cells in columns.items()}
    hidden = []
    for heading in _FIRST_TO_HIDE:
        if heading in columns and sum(map(widths.__getitem__, columns)) > width + 1:  # the edges take less than a gap
            hidden.append(heading)
            del columns[heading]
    made = table(list(columns), zip(*columns.values(), strict=True))
    for column in made.columns:
        column.justify = "right" if column.header in _FIGURES else "left"
    made.columns[0].no_wrap = True
    if hidden:
        made.caption = plain(f"No room for {', '.join(hidden)}; see `dci runs --json`", "dim")
    return made


def print_notes(console: Console, report: Report, *, verbose: bool = False) -> None:
    """Why a run is not simply fine, and what to do next."""
    notes = [plain(reason, "yellow") for reason in report.get("holds", ())]
    if report.get("error") or report.get("health", "ok") not in ("ok", "schema_change", "never_run"):
        notes.insert(0, plain(report.get("error") or report["healthReason"], "red"))
    if report["status"] == "quarantined":
        notes.append(plain(f"Nothing was published. See what would change: dci review {report['runId']}"))
    issues = [each for each in report["issues"] if each["message"] != report.get("error")]
    notes += _issue_lines(issues, report["issueCounts"], verbose)
    if notes:
        console.print(plain(report["connector"], "bold"))
        for note in notes:
            console.print(Text("  ") + note, soft_wrap=True)


def _issue_lines(issues: list[dict[str, str]], totals: dict[str, int], verbose: bool) -> list[Text]:
    shown: Counter[str] = Counter()
    lines = []
    for issue in sorted(issues, key=lambda each: each["level"] != "error"):
        code = issue["code"]
        if verbose or not (shown[code] or len(shown) >= ISSUE_CODES_SHOWN):
            shown[code] += 1
            times = f" ×{totals[code]}" if totals[code] > 1 and not verbose else ""
            style = {"error": "red", "warning": "yellow"}.get(issue["level"], "dim")
            where = plain(f" {issue['url']}" if "url" in issue else "", "dim")
            lines.append(plain(f"{code}{times}: ", style) + plain(issue["message"]) + where)
    return lines


def status_table(standings: Iterable["ConnectorStatus"]) -> Table:
    def notes(standing: "ConnectorStatus") -> str:
        state = standing.state
        said = [
            standing.parked,
            standing.running and "running",
            standing.overdue and "overdue",
            standing.held_run and f"held: dci review {standing.held_run}",
            state.quarantine and f"quarantined: {state.quarantine}",
            state.health not in ("ok", "never_run") and state.health_reason,
        ]
        return "; ".join(part for part in said if isinstance(part, str))

    rows = [
        (
            each.state.id,
            styled(each.state.health),
            each.state.records,
            when(each.last_run.started_at if each.last_run else None),
            "" if each.parked else when(each.state.due_at),
            notes(each),
        )
        for each in standings
    ]
    made = table(["Connector", "Health", "Records", "Last run (UTC)", "Next due", "Notes"], rows)
    made.columns[0].no_wrap = made.columns[1].no_wrap = True
    made.columns[2].justify = "right"
    return made
