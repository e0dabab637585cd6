"""The outcome of replaying fixtures, for people."""

from dci_scrapy.authoring.fixtures import Verdict
from dci_scrapy.cli.views.terminal import console, plain


def print_verdicts(verdicts: list[Verdict]) -> None:
    out = console()
    for fixture, failures, todo in verdicts:
        label = plain("FAIL", "bold red") if failures else plain("todo", "yellow") if todo else plain("ok  ", "green")
        out.print(label, plain(str(fixture)), soft_wrap=True)
        for message in failures:
            out.print(plain(f"     {message}"), soft_wrap=True)
        for message in todo:
            out.print(plain(f"     to do: {message}", "dim"), soft_wrap=True)
    failed = sum(bool(verdict.failures) for verdict in verdicts)
    open_fields = sum(len(verdict.todo) for verdict in verdicts)
    out.print(f"\n{len(verdicts) - failed} passed, {failed} failed" + (f", {open_fields} to do" if open_fields else ""))
