import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from dci_scrapy import DCI, ConfigError
from tests.support.operator import Operator, facility_page
from tests.support.servers import PROJECT


@pytest.fixture
def acme(workspace, site, monkeypatch):
    """A connector, with this process set up as the workspace's commands are."""
    monkeypatch.chdir(workspace.folder)
    for name in os.environ.keys() - workspace.env.keys():
        monkeypatch.delenv(name)
    for name, value in workspace.env.items():
        monkeypatch.setenv(name, value)
    return Operator(workspace, site)


def test_it_runs_again_in_a_running_loop_and_answers_as_the_commands_do(acme, monkeypatch):
    dci, workspace = DCI(), acme.workspace
    monkeypatch.chdir(workspace.folder / "config")
    first = dci.run("acme")
    acme.put("/dc/1", facility_page(1, mw=40))

    async def notebook_cell():
        return dci.run("acme", full=True)

    second = asyncio.run(notebook_cell())
    assert (first["counts"]["created"], second["counts"]["updated"]) == (3, 1)
    assert [second, first] == dci.runs("acme") == workspace.rows("runs", "--json")
    assert dci.status() == workspace.rows("status", "--json")
    assert dci.run_many(due=True) == []

    assert list(dci.entities(provenance=True)) == workspace.rows("export", "--provenance")
    [large] = dci.entities(min_mw=30)
    assert [dci.explain(large["id"])] == workspace.rows("explain", large["id"], "--json")
    assert dci.summary(by="company") == workspace.rows("summary", "--by", "company", "--json")
    assert list(dci.changes(start=1, snapshot=2)) == workspace.rows("diff", 1, 2, "--json")
    assert dci.export(workspace.folder / "sites.csv", country="US") == 3


def test_the_manuals_example_works(acme, capsys):
    exec(re.search(r"```python\n(.*?)```", (PROJECT / "docs/library.md").read_text(), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("published 3\nAcme Hall")


def test_a_data_folder_is_the_whole_index_even_after_it_is_deleted(acme, monkeypatch, tmp_path):
    monkeypatch.setenv("DCI_DATABASE_URL", f"sqlite:///{tmp_path}/production.sqlite3")
    dci = DCI(data_dir=tmp_path / "scratch")
    dci.run("acme", limit=1)
    assert len(dci.runs()) == 1 and not (tmp_path / "production.sqlite3").exists()
    shutil.rmtree(tmp_path / "scratch")
    assert dci.run("acme", dry_run=True)["entities"][0]["name"].startswith("Acme Hall")
    assert dci.runs() == []


def test_a_wrong_call_raises_and_a_failed_run_is_reported(acme):
    dci = DCI()
    with pytest.raises(ConfigError, match=r"no connector 'acm'.*acme"):
        dci.run_many(["acme", "acm"])
    with pytest.raises(ConfigError, match="limit must be a whole number"):
        dci.run("acme", limit=0)
    with pytest.raises(ConfigError, match="colour"):
        dci.entities(colour="red")
    assert dci.runs() == []
    acme.workspace.connector("gone", "example.org", kind="dataset", implementation="files", params={"paths": ["no"]})
    report = dci.run("gone")
    assert report["status"] == "failed" and "matches no file" in report["error"]


@pytest.fixture
def interruptible():
    """A shell starts background jobs with SIGINT ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_an_interrupt_stops_the_run_and_publishes_nothing(acme, interruptible):
    ended = threading.Event()

    def interrupt(visit):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        ended.wait(120)
        return facility_page(1)

    acme.site["/dc/1"] = interrupt
    dci = DCI()
    with pytest.raises(KeyboardInterrupt):
        dci.run("acme")
    ended.set()
    assert "was stopped" in dci.runs()[0]["error"] and list(dci.entities()) == []


IMPORT_AND_USE = """
import gc, logging, os, signal, sys, warnings

def state():
    loggers = [logging.root, logging.getLogger("dci"), logging.getLogger("scrapy.core.scraper")]
    logs = [(each.level, each.handlers[:], each.filters[:]) for each in loggers]
    return gc.get_threshold(), logs, dict(os.environ), signal.getsignal(signal.SIGINT), sys.path[:]

before, filters = state(), warnings.filters[:]
from dci_scrapy import DCI
assert (state(), warnings.filters) == (before, filters)
assert not {"scrapy", "sqlalchemy", "pydantic"} & sys.modules.keys()
import dci_scrapy.kit
assert not {"scrapy", "sqlalchemy"} & sys.modules.keys()

from itemadapter import ItemAdapter
adapters = list(ItemAdapter.ADAPTER_CLASSES)
dci = DCI()
dci.run("acme"), dci.status(), list(dci.entities())
assert (state(), list(ItemAdapter.ADAPTER_CLASSES)) == (before, adapters)
assert "twisted.internet.reactor" not in sys.modules
"""


def test_importing_it_is_cheap_and_using_it_changes_nothing_global(acme):
    subprocess.run([sys.executable, "-c", IMPORT_AND_USE], check=True)
