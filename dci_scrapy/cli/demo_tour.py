"""Two visits to the fictional sites, and what to look at afterwards."""

import os
import shlex
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.table import Table

from dci_scrapy import project
from dci_scrapy.api import DCI
from dci_scrapy.cli.views.runs import runs_table
from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.demo.sites import SITES, DemoSite
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.web import write_report

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

Report = dict[str, Any]

MARKER = ".dci-demo"
_SETTING_PREFIXES = ("DCI_", "FIRECRAWL_", "SCRAPFLY_")
_USERS_SERVICES = ("DCI_DATABASE_URL", "DCI_ARCHIVE_URL", "DCI_WEBHOOK_URL")


def run_demo(user_settings: "BaseSettings") -> None:
    """Builds an index of its own in DCI_DATA_DIR/demo, and tells the user about it."""
    folder = Path(user_settings["DCI_DATA_DIR"], "demo")
    _make_afresh(folder)
    prefix = _command_prefix(user_settings, folder)
    _forget_users_settings()
    local = {"DCI_PACE_LOOPBACK": "0", "DCI_CONTACT": "demo@example.org"}
    dci = DCI(data_dir=folder, config_dir=folder / "config", settings=local)

    out = console()
    reports = _visit_twice(out, dci, folder)
    held = [report for report in reports if report["status"] == "quarantined"]
    for report in held:
        out.print(plain(f"The run of {report['connector']} was held, and the index is unharmed.", "yellow"))
        out.print(plain(f"{report['holds'][-1]}.\n"))

    out.print(_facilities_table(dci))
    first_page = write_report(dci.settings, folder / "report")
    out.print(plain("Report: ", "bold") + plain(f"{first_page.absolute()}\n"), soft_wrap=True)
    _suggest_commands(out, prefix, held)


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


def _forget_users_settings() -> None:
    """Takes the user's services, keys and project out of this process's environment."""
    for name in list(os.environ):
        if name.startswith(_SETTING_PREFIXES):
            del os.environ[name]
    os.environ[project.SETTINGS_VARIABLE] = project.DEFAULT_SETTINGS
    os.environ["no_proxy"] = "127.0.0.1"


def _visit_twice(out: Console, dci: DCI, folder: Path) -> list[Report]:
    """Crawls the sites before and after they change, and returns the second visit's reports."""
    with ExitStack() as stack:
        sites = [stack.enter_context(DemoSite(name)) for name in SITES]
        for site in sites:
            (folder / f"config/connectors/{site.name}.yaml").write_text(site.connector_yaml(), "utf-8")
        heading = "Crawling four fictional sites on loopback: two operators, a registry and a news feed."
        _visit(out, dci, heading, full=False)
        for site in sites:
            site.show(later=True)
        heading = "Crawling again. A facility has grown, a project has broken ground, and a site has been redesigned."
        return _visit(out, dci, heading, full=True)


def _visit(out: Console, dci: DCI, heading: str, *, full: bool) -> list[Report]:
    out.print(plain(heading, "bold"))
    with out.status("Crawling"):
        reports = dci.run_many(SITES, full=full)
    for report in reports:
        if report["status"] == "failed":
            raise DciError(f"The demo's crawl of {report['connector']} failed: {report['error']}")
    out.print(runs_table(reports, out.width))
    return reports


def _facilities_table(dci: DCI) -> Table:
    rows = []
    for site in dci.entities(type="facility", sort="name"):
        sources = " + ".join(source["connector"] for source in site["sources"])
        rows.append((site["name"], site.get("city"), site.get("countryIso2"), site.get("itCapacityMw"), sources))
    title = f"{len(rows)} facilities, all fictional"
    facilities = table(("Facility", "City", "Country", "IT MW", "Sources"), rows, title)
    facilities.columns[3].justify = "right"
    return facilities


def _suggest_commands(out: Console, prefix: str, held: list[Report]) -> None:
    commands = {
        "Two sources merged, and the figure that lost": "explain fablegrid:lon1",
        "What the second crawl changed, and why": f"diff {len(SITES)}",
    }
    for report in held:
        commands[f"What {report['connector']}'s held run would have done"] = f"review {report['runId']}"
    commands["A spreadsheet of one market"] = "export --type facility --market London --format csv"
    out.print(plain("Try next:", "bold"))
    for purpose, command in commands.items():
        out.print(plain(f"  # {purpose}\n", "dim") + plain(f"  {prefix} {command}"), soft_wrap=True)


def _command_prefix(user_settings: "BaseSettings", folder: Path) -> str:
    """Returns what the user must type for a command to read the demo's index and not their own."""
    words = [
        f"DCI_DATA_DIR={shlex.quote(str(folder))}",
        f"DCI_CONFIG_DIR={shlex.quote(str(folder / 'config'))}",
    ]
    for name in _USERS_SERVICES:
        if user_settings.get(name) or os.environ.get(name):
            words.append(f"{name}=")
    if user_settings["SETTINGS_MODULE"] != project.DEFAULT_SETTINGS:
        words.append(f"{project.SETTINGS_VARIABLE}={project.DEFAULT_SETTINGS}")
    return " ".join([*words, _program()])


def _program() -> str:
    """Returns how to call this installation from the user's shell, whose PATH may lack it."""
    script = Path(sys.executable).with_name("dci")
    if not script.exists():
        return shlex.join([sys.executable, "-m", "dci_scrapy"])
    if shutil.which("dci") == str(script):
        return "dci"
    environment = script.parent.parent
    if environment.parent == Path.cwd():
        script = script.relative_to(Path.cwd())
    return shlex.quote(str(script))
