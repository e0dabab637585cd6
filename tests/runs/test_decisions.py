"""A revert, a retirement or a restriction lasts, whatever follows it."""

import json

import pytest

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.publish import decisions
from dci_scrapy.publish.upkeep import bring_up_to_date
from tests.runs.simulation import ACME, PAPER, Reply, hall, headline, moved, story
from tests.runs.test_pages_life import as_built, serve


@pytest.fixture
def reverted(index):
    """AC2 was published with 222 MW, and that was reverted."""
    serve(index, 3)
    index.web[f"{ACME}/dc/2"] = hall(2, 222)
    decisions.revert(index.database, index.run(days=8)["runId"])
    return index


def held_run(index, **options):
    decisions.set_quarantine(index.database, "acme", on=True)
    run_id = index.run(**options)["runId"]
    decisions.set_quarantine(index.database, "acme", on=False)
    return run_id


@pytest.mark.parametrize("options", [{"task": "reprocess"}, {"accept_losses": True}, {"full": True}])
def test_a_revert_outlasts_later_runs_and_is_not_confirmed_by_them(reverted, options):
    reverted.web[f"{ACME}/dc/2"] += "<!-- a nonce -->"
    assert reverted.run(days=8, **options)["health"] == "ok"
    assert reverted.power() == as_built(3)
    assert reverted.record("AC2")["confirmed"] < reverted.now


def test_a_revert_outlasts_an_approval(reverted):
    decisions.approve(reverted.database, held_run(reverted, task="reprocess"))
    assert reverted.power() == as_built(3)


def test_a_revert_outlasts_a_retirement(reverted):
    decisions.retire(reverted.database, "acme")
    reverted.run()
    assert reverted.power() == as_built(3)


def test_a_revert_outlasts_a_release_that_reads_the_page_as_before(reverted, monkeypatch):
    monkeypatch.setattr("dci_scrapy.extract.versions._closure_digest", lambda modules: "other code")
    assert reverted.run()["counts"]["extracted"] == 3
    assert reverted.power() == as_built(3)


@pytest.mark.parametrize("old_address", [moved("/dc/two"), Reply(status=404)])
def test_a_revert_follows_its_record_through_a_move(reverted, old_address):
    before = reverted.site("AC2")["id"]
    reverted.web.update({f"{ACME}/dc/2": old_address, f"{ACME}/dc/two": hall(2, 222)})
    reverted.web.list_pages(["/dc/1", "/dc/two", "/dc/3"])
    for _ in range(5):
        reverted.run(days=8)
        assert reverted.power() == as_built(3)
    reverted.web[f"{ACME}/dc/two"] = hall(2, 22)
    reverted.run(full=True)
    assert (reverted.power()["AC2"], reverted.site("AC2")["id"]) == (22, before)


def test_a_revert_ends_with_force_or_new_rules(reverted):
    reverted.operator(parserVersion="v2")
    bad = reverted.run()
    assert reverted.power()["AC2"] == 222
    decisions.revert(reverted.database, bad["runId"])
    reverted.run(force=True)
    assert reverted.power()["AC2"] == 222


def test_a_revert_ends_when_its_page_is_mended(reverted):
    for mw in (2, 222):
        reverted.web[f"{ACME}/dc/2"] = hall(2, mw)
        reverted.run(full=True)
        assert (reverted.power()["AC2"], reverted.record("AC2")["confirmed"]) == (mw, reverted.now)


def test_a_reverted_removal_stays_undone(index):
    serve(index, 6)
    del index.web[f"{ACME}/dc/2"]
    removal = [index.run(full=True) for _ in range(3)][-1]
    decisions.revert(index.database, removal["runId"])
    for _ in range(4):
        index.run(days=30, full=True)
    assert index.power() == as_built(6)


def rename(index, old="acme", new="acme-sites"):
    index.forget(old)
    index.operator(new)
    index.run(new)


def test_a_revert_outlasts_renames(reverted):
    before = reverted.site("AC2")["id"]
    rename(reverted)
    assert reverted.power() == as_built(3)
    rename(reverted, "acme-sites", "halls")
    for options in ({"task": "reprocess"}, {"full": True}):
        assert reverted.run("halls", days=8, **options)["health"] == "ok"
        assert reverted.power() == as_built(3)
    assert {record["connector"] for record in reverted.records()} == {"halls"}

    reverted.web[f"{ACME}/dc/2"] = hall(2, 22)
    reverted.run("halls", full=True)
    assert (reverted.power()["AC2"], reverted.site("AC2")["id"]) == (22, before)


def test_a_reverted_addition_and_removal_outlast_a_rename(index):
    serve(index, 6)
    del index.web[f"{ACME}/dc/2"]
    decisions.revert(index.database, [index.run(full=True) for _ in range(3)][-1]["runId"])
    index.web[f"{ACME}/dc/7"] = hall(7)
    index.web.list_pages(f"/dc/{number}" for number in (1, 3, 4, 5, 6, 7))
    decisions.revert(index.database, index.run(full=True)["runId"])
    rename(index)
    index.run("acme-sites", full=True)
    assert index.power() == as_built(6)


def test_a_reverted_first_run_outlasts_a_rename_until_it_is_forced(index):
    index.operator()
    index.web.update({f"{ACME}/dc/{number}": hall(number) for number in (1, 2, 3)})
    index.web.list_pages(f"/dc/{number}" for number in (1, 2, 3))
    decisions.revert(index.database, index.run()["runId"])
    rename(index)
    assert index.power() == {}
    index.run("acme-sites", force=True)
    assert index.power() == as_built(3)


def test_a_reverted_record_stays_out_where_a_renamed_connector_finds_it_on_two_pages(index):
    index.operator(extractor={"key": None})
    index.web.update({f"{ACME}/dc/{number}": hall(number) for number in (1, 2, 3)})
    index.web.list_pages(f"/dc/{number}" for number in (1, 2, 3))
    decisions.revert(index.database, index.run()["runId"])
    index.web[f"{ACME}/dc/2"] = hall(3)
    index.forget("acme")
    index.operator("acme-sites", extractor={"key": None})
    index.run("acme-sites")
    assert index.power() == {}


def test_a_revert_outlasts_a_rename_whose_first_run_is_limited(reverted):
    reverted.forget("acme")
    reverted.operator("acme-sites")
    reverted.run("acme-sites", limit=2)
    assert reverted.power() == as_built(3)


def test_a_reverted_story_outlasts_a_rename(index):
    index.paper()
    for count in (1, 2):
        index.web[f"{PAPER}/{count}"] = story(headline(count))
        index.web.list_stories({f"/{number}": headline(number) for number in range(1, count + 1)})
        latest = index.run("paper", days=1)
    decisions.revert(index.database, latest["runId"])
    index.forget("paper")
    index.paper("daily")
    for options in ({}, {"task": "reprocess"}):
        index.run("daily", **options)
        assert [(each["connector"], each["url"]) for each in index.records()] == [("daily", f"{PAPER}/1")] * 2


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2), (0, 2, 1)])
def test_runs_may_be_reverted_in_any_order(index, order):
    serve(index, 3)
    index.web.list_pages(f"/dc/{number}" for number in range(1, 5))
    run_ids = []
    for mw in (20, 21, 22):
        index.web.update({f"{ACME}/dc/2": hall(2, mw), f"{ACME}/dc/4": hall(4, mw)})
        run_ids.append(index.run(days=8, full=True)["runId"])
    for position in order:
        decisions.revert(index.database, run_ids[position])
    assert index.power() == as_built(3)
    index.run(task="reprocess")
    assert index.power() == as_built(3)


@pytest.mark.parametrize("options", [{"force": True}, {"full": True}, {"task": "reprocess"}])
def test_approving_a_run_that_is_older_than_a_revert_does_not_end_it(index, options):
    serve(index, 3)
    index.web[f"{ACME}/dc/2"] = hall(2, 222)
    bad = index.run(days=8)["runId"]
    held = held_run(index, **options)
    decisions.revert(index.database, bad)
    decisions.approve(index.database, held)
    assert index.power() == as_built(3)
    index.run(days=8, full=True)
    assert index.power() == as_built(3)


def test_nothing_but_a_run_by_name_brings_a_retired_connector_back(index):
    serve(index, 6)
    del index.web[f"{ACME}/dc/6"]
    removal = [index.run(full=True) for _ in range(3)][-1]
    index.web[f"{ACME}/dc/1"] = hall(1, 10)
    held = held_run(index, full=True)
    decisions.retire(index.database, "acme")

    for decide, run_id in ((decisions.revert, removal["runId"]), (decisions.approve, held)):
        with pytest.raises(ConfigError):
            decide(index.database, run_id)
    for options in ({"task": "reprocess"}, {"due": True}):
        assert "retired" in index.run(**options)["error"]
    assert index.power() == {}
    index.run()
    assert index.power() == as_built(5) | {"AC1": 10}


def test_approving_an_older_run_lifts_no_restriction(index):
    serve(index, 3)
    index.web[f"{ACME}/dc/2"] = hall(2, 22)
    held = held_run(index, full=True)
    index.operator(licensePolicy="restricted")
    bring_up_to_date(index.settings)
    decisions.approve(index.database, held)
    assert index.power() == {}


def test_a_date_alone_is_published_and_can_be_reverted(index):
    def write(name, mw, as_of):
        row = {"key": "fra1", "name": "Acme FRA1", "code": "FRA1", "operatorName": "Acme", "city": "Frankfurt"}
        row |= {"country": "DE", "itCapacityMw": mw, "asOf": as_of}
        (index.folder / f"config/{name}.ndjson").write_text(json.dumps(row))
        files = {"kind": "dataset", "implementation": "files", "params": {"paths": [f"../{name}.ndjson"]}}
        index.connector(name, domain="localhost", **files)
        return index.run(name)

    write("one", 10, "2026-06-01")
    write("two", 20, "2025-01-01")
    assert index.power() == {"FRA1": 10}
    edit = write("two", 20, "2026-12-01")
    assert index.power() == {"FRA1": 20}
    decisions.revert(index.database, edit["runId"])
    index.run("two", task="reprocess")
    assert index.power() == {"FRA1": 10}
    write("two", 20, "2026-12-02")
    assert index.power() == {"FRA1": 20}


def test_a_renamed_dataset_takes_over_with_the_same_ids(index):
    def run(name):
        row = {"key": "fra1", "name": "Acme FRA1", "code": "FRA1", "country": "DE"}
        (index.folder / "config/sites.ndjson").write_text(json.dumps(row))
        index.connector(name, domain="localhost", implementation="files", params={"paths": ["../sites.ndjson"]})
        return index.run(name)

    run("old")
    before = index.site("FRA1")["id"]
    index.forget("old")
    run("new")
    assert ([record["key"] for record in index.records()], index.site("FRA1")["id"]) == (["new:fra1"], before)
