"""Records and issues, for people."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from dci_scrapy.cli.views.terminal import plain, table
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.text.wording import spell

_LEVEL_STYLES = {"error": "red", "warning": "yellow", "info": "dim"}


def print_records(out: Console, records: Iterable[Record]) -> None:
    for record in records:
        if record.deleted:
            out.print(plain(f"{record.key} is reported as deleted"))
            continue
        rows = [
            (name, _value(claim), plain(claim.method, "dim"), _evidence(claim)) for name, claim in record.claims.items()
        ]
        rows += [
            (f"→ {link.predicate}", link.target, plain(link.method, "dim"), link.quote) for link in record.relations
        ]
        title = f"{'follow-up to a ' if record.is_follow_up else ''}{record.kind} {record.key}"
        out.print(table(("Field", "Value", "Method", "The source's words"), rows, title))


def print_announcement(out: Console, facts: dict[str, Any]) -> None:
    rows = [(name, spell(value)) for name, value in facts.items() if value not in (None, [], "")]
    out.print(table(("Fact", "Value"), rows, "announcement"))


def print_issues(out: Console, issues: Iterable[Issue]) -> None:
    for issue in issues:
        out.print(issue_line(issue), soft_wrap=True)


def issue_line(issue: Issue) -> Text:
    about = f" ({issue.key})" if issue.key else ""
    label = plain(f"{issue.level} {issue.code}", _LEVEL_STYLES[issue.level])
    return Text.assemble(label, plain(f": {issue.message}{about}"))


def _value(claim: Claim) -> str:
    words = "(blanked)" if claim.value is None else spell(claim.value, claim.qualifier)
    return words if len(words) <= 400 else words[:400] + "…"


def _evidence(claim: Claim) -> str:
    return f"(inferred) {claim.quote}" if claim.basis == "inferred" else claim.quote
