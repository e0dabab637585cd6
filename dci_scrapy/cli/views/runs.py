"""Runs and connectors, for people."""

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
_LEVEL_STYLES = {"error": "red", "warning": "yellow"}
_NEEDS_NO_NOTE = ("ok", "never_run", "schema_change")  # the last is explained by its hold
_ALWAYS_SHOWN = ("Fetched", "New")
_FIRST_TO_HIDE = ("Same", "Fetched", "Rejected", "Credits", "Blocked", "Failed", "Changed", "Removed", "New")
_COLUMN_GAP = 3
ISSUE_CODES_SHOWN = 6


def styled(word: str) -> Text:
    return plain(word, _STYLES.get(word, "yellow"))


def when(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else ""


def print_runs(runs: Sequence["Run"], *, as_json: bool, verbose: bool) -> None:
    """Prints the runs that have just ended."""
    if as_json:
        for run in runs:
            _print_json(run)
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
    if not reports:
        out.print("No run yet. Try `dci demo`, or `dci run <connector>`.")
        return
    out.print(runs_table(reports, out.width, history=True))
    if verbose:
        print_notes(out, reports[0], verbose=True)


def print_status(statuses: Sequence["ConnectorStatus"]) -> None:
    started = []
    never_run = []
    for status in statuses:
        if status.last_run or status.state.quarantine:
            started.append(status)
        elif status.parked:
            never_run.append(f"{status.state.id} ({status.parked})")
        else:
            never_run.append(status.state.id)
    out = console()
    if started:
        out.print(status_table(started))
    if never_run:
        out.print(plain("Never run: ", "bold") + plain(", ".join(never_run)))


def runs_table(reports: Sequence[Report], width: int, *, history: bool = False) -> Table:
    """Returns a row for each run. Columns of zeros are left out, and then the least telling, until it fits."""
    columns: dict[str, list[Text]] = {}
    if history:
        columns["Run"] = [plain(report["runId"]) for report in reports]
    columns["Connector"] = [plain(report["connector"]) for report in reports]
    columns["Status"] = [_status_cell(report, history) for report in reports]
    columns["Health"] = [styled(report.get("health", "")) for report in reports]
    for heading, name in _FIGURES.items():
        figures = [_figure(report, name) for report in reports]
        if heading in _ALWAYS_SHOWN or any(figures):
            columns[heading] = [plain(figure) for figure in figures]

    hidden = []
    for heading in _FIRST_TO_HIDE:
        if heading in columns and _width_of(columns) > width:
            hidden.append(heading)
            del columns[heading]
    made = table(list(columns), zip(*columns.values(), strict=True))
    for column in made.columns:
        column.justify = "right" if column.header in _FIGURES else "left"
    made.columns[0].no_wrap = True
    if hidden:
        made.caption = plain(f"No room for {', '.join(hidden)}; see `dci runs --json`", "dim")
    return made


def print_notes(out: Console, report: Report, *, verbose: bool = False) -> None:
    """Prints why a run is not simply fine, and what to do next."""
    notes = []
    error = report.get("error")
    if error:
        notes.append(plain(error, "red"))
    elif report.get("health", "ok") not in _NEEDS_NO_NOTE:
        notes.append(plain(report["healthReason"], "red"))
    notes += [plain(reason, "yellow") for reason in report.get("holds", ())]
    if report["status"] == "quarantined":
        notes.append(plain(f"Nothing was published. See what would change: dci review {report['runId']}"))
    issues = [issue for issue in report["issues"] if issue["message"] != error]
    notes += _issue_lines(issues, report["issueCounts"], verbose)

    if notes:
        out.print(plain(report["connector"], "bold"))
    for note in notes:
        out.print(Text("  ") + note, soft_wrap=True)


def status_table(statuses: Iterable["ConnectorStatus"]) -> Table:
    rows = []
    for status in statuses:
        state = status.state
        last_run = when(status.last_run.started_at) if status.last_run else ""
        next_due = "" if status.parked else when(state.due_at)
        rows.append((state.id, styled(state.health), state.records, last_run, next_due, _status_notes(status)))
    made = table(["Connector", "Health", "Records", "Last run (UTC)", "Next due", "Notes"], rows)
    made.columns[0].no_wrap = True
    made.columns[1].no_wrap = True
    made.columns[2].justify = "right"
    return made


def _print_json(run: "Run") -> None:
    report = dict(run.result)
    if run.options.dry_run:
        report["entities"] = [record.as_json() for record in run.previewed]
    print_json_lines([report])
    if report.get("error"):
        console(stderr=True).print(plain(f"error: {run.connector.id}: {report['error']}"), soft_wrap=True)


def _print_preview(out: Console, run: "Run") -> None:
    print_records(out, run.previewed)
    out.print(f"{run.connector.id}: {run.counts.accepted} valid, {run.counts.rejected} rejected. Nothing was stored.")


def _status_cell(report: Report, history: bool) -> Text:
    if history and "review" in report:
        return styled(report["status"]) + plain(f" ({report['review']})")
    return styled(report["status"])


def _figure(report: Report, name: str) -> int:
    return int(report[name] if name == "credits" else report["counts"][name])


def _width_of(columns: dict[str, list[Text]]) -> int:
    widths = [max(len(heading), *map(len, cells)) for heading, cells in columns.items()]
    return sum(widths) + _COLUMN_GAP * len(widths) - 1  # the edges take less than a gap


def _issue_lines(issues: list[dict[str, str]], totals: dict[str, int], verbose: bool) -> list[Text]:
    """Returns a line for each issue, or unless `verbose` for the first of each of a few codes. Errors come first."""
    shown: set[str] = set()
    lines = []
    for issue in sorted(issues, key=lambda each: each["level"] != "error"):
        code = issue["code"]
        if not verbose and (code in shown or len(shown) >= ISSUE_CODES_SHOWN):
            continue
        shown.add(code)
        label = code
        if not verbose and totals.get(code, 1) > 1:
            label += f" ×{totals[code]}"
        line = plain(f"{label}: ", _LEVEL_STYLES.get(issue["level"], "dim")) + plain(issue["message"])
        if "url" in issue:
            line += plain(f" {issue['url']}", "dim")
        lines.append(line)
    return lines


def _status_notes(status: "ConnectorStatus") -> str:
    state = status.state
    notes = []
    if status.parked:
        notes.append(status.parked)
    if state.renamed_to:
        notes.append(f"renamed to {state.renamed_to}")
    if status.running:
        notes.append("running")
    if status.overdue:
        notes.append("overdue")
    if status.held_run:
        notes.append(f"held: dci review {status.held_run}")
    if state.quarantine:
        notes.append(f"quarantined: {state.quarantine}")
    if state.health not in ("ok", "never_run") and state.health_reason:
        notes.append(state.health_reason)
    return "; ".join(notes)
