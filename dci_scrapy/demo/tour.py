"""Two visits to the fictional sites, and what to look at afterwards."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.table import Table

from dci_scrapy.cli.views.runs import runs_table
from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.demo.sites import SITES, Site
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.query.index_view import open_index
from dci_scrapy.web import write_report

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

MARKER = ".dci-demo"
_OWN_PREFIXES = ("DCI_", "FIRECRAWL_", "SCRAPFLY_")
_OUTSIDE = ("DCI_DATABASE_URL", "DCI_ARCHIVE_URL", "DCI_WEBHOOK_URL")  # each would lead to the user's real services


def run_demo(user_settings: "BaseSettings") -> None:
    folder = Path(user_settings["DCI_DATA_DIR"], "demo")
    _make_afresh(folder)
    own = {"DCI_DATA_DIR": str(folder), "DCI_CONFIG_DIR": str(folder / "config")}
    own |= {name: "" for name in _OUTSIDE if user_settings.get(name) or os.environ.get(name)}
    out = console()
    with ExitStack() as stack:
        sites = [stack.enter_context(Site(name)) for name in SITES]
        for site in sites:
            (folder / f"config/connectors/{site.name}.yaml").write_text(site.connector_yaml(), "utf-8")
        _visit(out, "Crawling four fictional sites on loopback: two operators, a registry and a news feed.", own)
        for site in sites:
            site.show(later=True)
        later = "Crawling again. A facility has grown, a project has broken ground, and a site has been redesigned."
        held = [run for run in _visit(out, later, own, "--full") if run["status"] == "quarantined"]
    for run in held:
        out.print(plain(f"The run of {run['connector']} was held, and the index is unharmed.", "yellow"))
        out.print(plain(f"{run['holds'][-1]}.\n"))

    settings = user_settings.copy()
    settings.setdict(own, "cmdline")
    out.print(_facilities(settings))
    report = write_report(settings, folder / "report")
    out.print(plain("Report: ", "bold") + plain(f"{report.absolute()}\n"), soft_wrap=True)
    _suggest(out, own, held)


def _make_afresh(folder: Path) -> None:
    try:
        if (folder / MARKER).exists():
            shutil.rmtree(folder)
        elif folder.exists() and any(folder.iterdir()):
            raise ConfigError(f"{folder} holds files that are not the demo's. Move it, or set another DCI_DATA_DIR.")
        (folder / "config/connectors").mkdir(parents=True)
        (folder / MARKER).write_text("`dci demo` deletes this folder and makes it again.\n")
    except OSError as error:
        raise DciError(f"Cannot make the demo's folder {folder}: {error.strerror or error}") from error


def _visit(out: Console, heading: str, own: dict[str, str], *options: str) -> list[dict[str, Any]]:
    """In a process of its own, since a reactor starts only once."""
    out.print(plain(heading, "bold"))
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_OWN_PREFIXES)}
    local = {"DCI_PACE_LOOPBACK": "0", "DCI_CONTACT": "demo@example.org", "no_proxy": "127.0.0.1"}
    local["SCRAPY_SETTINGS_MODULE"] = "dci_scrapy.settings"  # the user's own module may name their database
    command = [sys.executable, "-m", "dci_scrapy", "run", *SITES, "--json", *options]
    with out.status("Crawling"):
        done = subprocess.run(command, env=inherited | local | own, capture_output=True, check=False)
    if done.returncode:
        raise DciError(f"The demo's crawl failed:\n{done.stderr.decode(errors='replace')}")
    runs = list(map(json.loads, done.stdout.splitlines()))
    out.print(runs_table(runs, out.width))
    return runs


def _facilities(settings: "BaseSettings") -> Table:
    with open_index(settings) as index:
        found = sorted(index.entities(["facility"]), key=lambda entity: entity.name)
    rows = [
        (
            entity.name,
            *map(entity.values.get, ("city", "countryIso2", "itCapacityMw")),
            " + ".join(citation.connector for citation in entity.citations),
        )
        for entity in found
    ]
    made = table(("Facility", "City", "Country", "IT MW", "Sources"), rows, f"{len(rows)} facilities, all fictional")
    made.columns[3].justify = "right"
    return made


def _suggest(out: Console, own: dict[str, str], held: list[dict[str, Any]]) -> None:
    prefix = " ".join([*(f"{name}={value and shlex.quote(value)}" for name, value in own.items()), _program()])
    commands = {
        "Two sources merged, and the figure that lost": "explain fablegrid:lon1",
        "What the second crawl changed, and why": f"diff {len(SITES)}",
        **{f"What {run['connector']}'s held run would have done": f"review {run['runId']}" for run in held},
        "A spreadsheet of one market": "export --type facility --market London --format csv",
    }
    out.print(plain("Try next:", "bold"))
    for purpose, command in commands.items():
        out.print(plain(f"  # {purpose}\n", "dim") + plain(f"  {prefix} {command}"), soft_wrap=True)


def _program() -> str:
    """How to call this installation from the user's shell, whose PATH may lack it."""
    script = Path(sys.executable).with_name("dci")
    if not script.exists():
        return shlex.join([sys.executable, "-m", "dci_scrapy"])
    if shutil.which("dci") == str(script):
        return "dci"
    return shlex.quote(str(script.relative_to(Path.cwd()) if script.parent.parent.parent == Path.cwd() else script))
