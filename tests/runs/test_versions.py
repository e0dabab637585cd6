"""An extraction's version covers the code that reads for its connector, and nothing else."""

import subprocess
import sys

import pytest

from dci_scrapy.crawl.jobs import Job, NeedsWorker
from dci_scrapy.extract.registry import registry
from dci_scrapy.extract.versions import modules_used_by
from dci_scrapy.model.document import Document
from dci_scrapy.store.archive import body_hash, open_archive
from tests.runs.simulation import START
from tests.support.news import pdf


def used_by(parser):
    return modules_used_by(("dci_scrapy.extract.extraction", registry().parsers[parser].target.partition(":")[0]))


def test_an_operators_parser_covers_the_reader_that_it_calls():
    reader = used_by("facility_page_v1")
    assert any(name.startswith("dci_scrapy.reading.") for name in reader)
    assert reader <= used_by("equinix_facility_v1") & used_by("digitalrealty_facility_v1")


@pytest.mark.parametrize("parser", ["facility_page_v1", "news_article_v1", "files_v1"])
def test_no_version_covers_code_that_reads_nothing(parser):
    unrelated = {"model.stats", "model.state", "model.events", "extract.sitemaps", "extract.versions", "store.runs"}
    assert not used_by(parser) & {f"dci_scrapy.{name}" for name in unrelated}


def test_a_users_parser_is_covered_with_its_helpers_and_data_but_not_its_neighbours(tmp_path):
    files = {
        "team/__init__.py": "",
        "team/settings.py": "",
        "team/shared.py": "",
        "team/parsers/__init__.py": "",
        "team/parsers/words.txt": "",
        "team/parsers/halls.py": "from .. import shared\nfrom dci_scrapy.kit import Record\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    program = """
import pathlib
from dci_scrapy.extract import versions
def digest():
    for function in vars(versions).values():
        getattr(function, "cache_clear", lambda: None)()
    return versions._closure_digest(("team.parsers.halls",))
for name in ("shared.py", "parsers/words.txt", "settings.py"):
    before = digest()
    pathlib.Path("team", name).write_text("# edited")
    print(digest() != before)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True", "True", "False"]


def test_an_archived_pdf_with_no_telling_name_or_type_is_not_read_in_a_thread(tmp_path):
    body = pdf("A planning notice")
    open_archive(str(tmp_path)).put(body_hash(body), body)
    doc = Document("acme", "https://acme.example/get?id=7", "https://acme.example/get?id=7", b"", START)
    with pytest.raises(NeedsWorker):
        Job(doc, True, str(tmp_path), body_hash(body), from_archive=True).perform(None, None)
