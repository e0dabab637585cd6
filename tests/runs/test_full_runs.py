"""What `--full` and `--force` fetch, and what they must keep."""

from tests.runs.simulation import ACME, PAPER, headline, story
from tests.runs.test_pages_life import as_built, serve


def test_a_forced_run_finds_at_once_a_listed_page_that_was_removed_as_gone(index):
    serve(index, 6)
    page = index.web.pop(f"{ACME}/dc/2")
    for _ in range(3):
        index.run(full=True)
    assert "AC2" not in index.power()
    index.web[f"{ACME}/dc/2"] = page
    index.run(force=True)
    assert index.power() == as_built(6)


def test_a_story_that_comes_back_empty_keeps_its_facts(index):
    index.paper()
    index.web[f"{PAPER}/1"] = story(headline(1))
    index.web.list_stories({"/1": headline(1)})
    index.run("paper")
    index.web[f"{PAPER}/1"] = ""
    for options in ({"full": True}, {"force": True}, {"task": "reprocess"}):
        index.run("paper", **options)
        assert [project["investmentUsd"] for project in index.entities("project")] == [900_000_000]
