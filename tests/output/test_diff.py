from itertools import combinations

import pytest

from tests.support.analyst import Desk, site
from tests.support.servers import Postgres, shared


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def story(request, tmp_path_factory):
    """Eight snapshots, one a day from 1 March."""
    desk = Desk(tmp_path_factory.mktemp("story"))
    if request.param == "postgresql":
        desk.env["DCI_DATABASE_URL"] = shared(Postgres).new_database()
    days = iter(range(1, 10))

    def next_day():
        desk.env["DCI_NOW"] = f"2026-03-0{next(days)}T12:00:00+00:00"
        return desk

    one, two, three = (site(code, "Acme", code, "Leeds", "GB", itCapacityMw=5) for code in ("a1", "a2", "a3"))
    grown = [one | {"itCapacityMw": 8}, two]
    registry = [site("1", "Acme", "a1", "Leeds", "GB", pue=1.3), site("2", "Zenith", "z1", "York", "GB")]
    next_day().publish("acme", [one, two, three], priority=2)
    next_day().publish("acme", grown, priority=2)
    next_day().publish("acme", grown, priority=2, defaults={"facilityType": "edge"})
    next_day().publish("registry", registry)
    (desk.folder / "config/matching.yaml").write_text('decisions: [{same: ["acme:a2", "registry:2"]}]')
    next_day().dci("policy")
    run = next_day().publish("registry", [registry[0] | {"pue": 1.9}, registry[1]])
    next_day().dci("revert", run["runId"])
    next_day().dci("retire", "registry")
    return desk


def told(desk, *args):
    return sorted((each["change"], each["name"], each["cause"]) for each in desk.lines("diff", *args, "--json"))


@pytest.mark.parametrize(
    ("snapshot", "expected"),
    [
        (1, [("added", f"Acme a{n}", "new_source") for n in (1, 2, 3)]),
        (2, [("changed", "Acme a1", "source"), ("removed", "Acme a3", "source")]),
        (3, [("changed", "Acme a1", "parser"), ("changed", "Acme a2", "parser")]),
        (4, [("added", "Zenith z1", "new_source"), ("changed", "Acme a1", "new_source")]),
        (5, [("changed", "Acme a2", "policy"), ("merged", "Zenith z1", "policy")]),
        (7, [("changed", "Acme a1", "revert")]),
        (8, [("changed", "Acme a1", "retire"), ("changed", "Acme a2", "retire")]),
    ],
)
def test_each_change_has_its_cause(story, snapshot, expected):
    assert told(story, snapshot - 1, snapshot) == expected


def test_over_many_snapshots_each_field_keeps_its_own_cause(story):
    [change] = [each for each in story.lines("diff", 1, 6, "--json") if each["name"] == "Acme a1"]
    fields = {name: (each.get("before"), each["after"], each["cause"]) for name, each in change["fields"].items()}
    assert fields == {
        "itCapacityMw": (5, 8, "source"),
        "facilityType": (None, "edge", "parser"),
        "pue": (None, 1.9, "source"),
    }
    assert change["keysAdded"] == ["registry:1"]
    text = story.call("diff", 1, 6).stdout
    assert "itCapacityMw: 5 → 8  the source changed (acme)" in text
    assert "Snapshot 1 → 6: 2 changed, 1 removed." in text


def test_what_was_undone_is_no_change(story):
    assert told(story, 5, 7) == told(story, 3, 8) == []


def test_any_diff_turns_one_export_into_the_other(story):
    def exported(snapshot):
        extras = ("id", "entityType", "sources", "lastConfirmedAt", "stale", "derived")
        rows = story.lines("export", "--snapshot", snapshot)
        return {row["id"]: {name: value for name, value in row.items() if name not in extras} for row in rows}

    states = list(map(exported, range(9)))
    for start, end in combinations(range(9), 2):
        state = dict(states[start])
        for change in story.lines("diff", start, end, "--json"):
            kept = {name: value for name, value in state.pop(change["id"], {}).items() if name not in change["fields"]}
            if change["change"] in ("added", "changed"):
                state[change["id"]] = kept | {name: f["after"] for name, f in change["fields"].items() if "after" in f}
        assert state == states[end], (start, end)


def test_a_former_id_leads_to_the_merged_entity(story):
    [merge] = [each for each in story.lines("diff", 4, 5, "--json") if each["change"] == "merged"]
    [dossier] = story.lines("explain", merge["id"], "--snapshot", 5, "--json")
    assert (dossier["id"], dossier["name"]) == (merge["into"], "Acme a2")
    assert [each["id"] for each in story.lines("explain", "acme leeds a2", "--json")] == [merge["into"]]


def test_the_report_shows_the_same_history(story, tmp_path):
    story.call("report", "-o", tmp_path)
    changes = (tmp_path / "dci_files/data/changes.js").read_text().replace("\\", "")
    for words in ("our parser changed", "the policy changed", '"intoName":"Acme a2"'):
        assert words in changes


@pytest.mark.parametrize("since", ["2026-03-04", "4 March 2026", "2026-03-03T13:00", "2026-03-04T13:00+02:00", "5d"])
def test_since_takes_a_date_a_time_or_a_span(story, since, monkeypatch):
    monkeypatch.setenv("DCI_NOW", "2026-03-09T00:00:00+00:00")
    assert story.call("diff", "--since", since).stdout == "Snapshot 3 → 8: no change.\n"


def test_defaults_and_wrong_calls(story):
    assert told(story) == told(story, 7) == told(story, 7, 8)
    assert told(story, "--since", "2020") == told(story, 0)
    assert "2 more added" in story.call("diff", 0, 1, "--limit", 1).stdout
    assert "dci diff 2 5" in story.call("diff", 5, 2, expect=2).stderr
    assert "no snapshot 9" in story.call("diff", 9, expect=2).stderr
    assert "could mean two" in story.call("diff", "--since", "03/04/2026", expect=2).stderr
    assert "not both" in story.call("diff", 1, "--since", "7d", expect=2).stderr


def test_a_restricted_source_changes_nothing_until_it_is_accepted(desk):
    assert told(desk, 2, 3) == []
    assert len(desk.lines("diff", 2, 3, "--json", DCI_ACCEPT_LICENSES="secret")) == 3


def test_across_pruned_snapshots_the_values_are_right_and_no_cause_is_guessed(empty):
    for month, (power, racks) in enumerate([(5, 10), (8, 10), (8, 20)], 1):
        empty.env["DCI_NOW"] = f"2026-0{month}-01T12:00:00+00:00"
        empty.publish("acme", [site("a1", "Acme", "a1", "Leeds", "GB", itCapacityMw=power, rackCount=racks)])
    empty.call("snapshots", "--pin", 1)
    empty.dci("prune", "--days", 1, DCI_NOW="2026-06-01T12:00:00+00:00")
    [change] = empty.lines("diff", 1, "--json")
    assert [change["fields"]["itCapacityMw"][part] for part in ("before", "after", "cause")] == [5, 8, "pruned"]
    assert "pruned" in empty.call("diff", 2, expect=2).stderr
    empty.call("report")


def test_an_empty_index_has_no_changes(empty):
    assert empty.call("diff").stdout == "Snapshot 0 → 0: no change.\n"
