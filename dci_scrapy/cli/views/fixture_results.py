"""The outcome of replaying fixtures, for people."""

from rich.text import Text

from dci_scrapy.authoring.fixtures import FixtureResult
from dci_scrapy.cli.views.terminal import console, plain


def print_results(results: list[FixtureResult]) -> None:
    out = console()
    for result in results:
        out.print(_label(result), plain(str(result.fixture)), soft_wrap=True)
        for message in result.failures:
            out.print(plain(f"     {message}"), soft_wrap=True)
        for message in result.todo:
            out.print(plain(f"     to do: {message}", "dim"), soft_wrap=True)

    failed = sum(bool(result.failures) for result in results)
    open_fields = sum(len(result.todo) for result in results)
    total = f"{len(results) - failed} passed, {failed} failed"
    if open_fields:
        total += f", {open_fields} to do"
    out.print(f"\n{total}")


def _label(result: FixtureResult) -> Text:
    if result.failures:
        return plain("FAIL", "bold red")
    if result.todo:
        return plain("todo", "yellow")
    return plain("ok  ", "green")
