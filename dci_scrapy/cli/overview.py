"""What `dci` prints when it is given no command."""

import pkgutil
import textwrap
from importlib import import_module

from dci_scrapy.settings import COMMANDS_MODULE

WIDTH = 80
GROUPS = {
    "Start": ("demo", "init", "doctor"),
    "Crawl": ("run", "reprocess", "status", "runs"),
    "Use the index": ("summary", "export", "report", "serve", "mcp", "explain", "diff", "reconcile", "snapshots"),
    "Decide": ("review", "revert", "quarantine", "retire", "matches", "correct", "suggestions", "policy"),
    "Add a source": ("new", "validate", "extract", "shell", "trace", "inspect", "fixture", "check", "catalog"),
    "Production": ("dispatch", "transfer", "prune"),
}
_LEFT_TO_SCRAPY = {"crawl"}


def overview() -> str:
    """Lists the commands by group. One that no group names comes last."""
    commands = import_module(COMMANDS_MODULE)
    unlisted = {module.name for module in pkgutil.iter_modules(commands.__path__)} - _LEFT_TO_SCRAPY
    lines = ["DCI builds an index of the world's data centers.", "", "Usage: dci <command> [options]"]
    for heading, names in GROUPS.items():
        lines += ["", heading]
        lines += [_describe(name) for name in names if name in unlisted]
        unlisted -= set(names)
    if unlisted:
        lines += ["", "More"]
        lines += [_describe(name) for name in sorted(unlisted)]
    lines += ["", "`dci <command> --help` shows options and an example.", "Scrapy's own commands work too."]
    return "\n".join(lines)


def _describe(name: str) -> str:
    summary = import_module(f"{COMMANDS_MODULE}.{name}").Command().short_desc()
    lead = f"  {name:<12}"
    return textwrap.fill(summary, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
