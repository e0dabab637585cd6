from datetime import UTC, datetime

import pytest
from scrapy.settings import Settings

from dci_scrapy.authoring.connector_docs import NOT_VERIFIED, outdated_files, write_files
from dci_scrapy.authoring.verification import verification_line
from dci_scrapy.cli.views.verification import record_verifications
from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.options import Options
from dci_scrapy.crawl.run import Run
from dci_scrapy.model.errors import DciError
from dci_scrapy.model.record import Origin, Record
from tests.support.operator import Operator


def ended(domain="acme.example", read=None, *, day=3, replay=None, settings=None, valid=1, rejected=0, **result):
    """A dry run as it would stand at its end. Nothing is fetched."""
    connector = Connector(id="acme", name="Acme", domain=domain, kind="operator", license="Test", attribution="Acme")
    run = Run(connector, Options(dry_run=True, replay=replay), Settings(settings))
    run.started_at = datetime(2026, 9, day, tzinfo=UTC)
    run.previewed = [Record("facility", "acme:a", origin=Origin("doc_1", read or connector.base_url, run.started_at))]
    run.counts.accepted, run.counts.rejected = valid, rejected
    run.result = {"status": "published", "credits": 0, "issues": []} | result
    return run


def test_the_line_takes_the_place_of_the_last_and_outlives_the_catalog(tmp_path):
    (tmp_path / "acme.md").write_text("# Acme\n\nIts quirks.\n")
    assert record_verifications([ended(day=3), ended(day=4)], tmp_path)
    write_files(outdated_files([ended().connector], tmp_path, tmp_path))
    page = (tmp_path / "acme.md").read_text()
    assert "Its quirks." in page and page.count("Verification") == 1 and NOT_VERIFIED not in page
    assert "Verification (live, 2026-09-04)" in page and "| 2026-09-04 |" in (tmp_path / "README.md").read_text()


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ({"replay": "a.warc.gz"}, "replayed"),
        ({"settings": {"DCI_REPLAY": "a.warc.gz"}}, "replayed"),
        ({"domain": "localhost:8000"}, "this machine"),
        ({"read": "http://[::1]:8000/a"}, "this machine"),
        ({"read": "file:///sites.csv"}, "this machine"),
        ({"status": "failed"}, "failed"),
        ({"rejected": 2}, "rejected"),
        ({"valid": 0}, "no record"),
        ({"issues": [{"code": "parser_error", "level": "error"}]}, "parser_error"),
    ],
)
def test_only_a_passing_live_run_earns_it(how, reason):
    with pytest.raises(DciError, match=reason):
        verification_line(ended(**how))


def test_a_run_on_loopback_writes_none(workspace, site):
    Operator(workspace, site)
    assert "goes with --dry-run" in workspace.dci("run", "acme", "--record-verification", expect=2).stderr
    assert "this machine" in workspace.dci("run", "acme", "--dry-run", "--record-verification", expect=1).stderr
    assert not (workspace.folder / "docs").exists()
