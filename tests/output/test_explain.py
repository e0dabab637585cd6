import pytest

from tests.support.analyst import site


def test_each_value_has_its_source_and_the_claims_that_lost(desk):
    [dossier] = desk.lines("explain", "acme:lon1", "--json")
    power = dossier["fields"]["itCapacityMw"]
    assert (power["value"], power["key"], power["method"], power["quote"]) == (24, "acme:lon1", "file", "24")
    assert [(each["value"], each["reason"]) for each in power["lost"]] == [(20, "its source has priority 4, against 3")]
    assert [each["connector"] for each in dossier["fields"]["city"]["agreeing"]] == ["registry"]


def test_a_merge_names_its_rule(desk):
    [dossier] = desk.lines("explain", "acme:lon1", "--json", "--snapshot", 2)
    assert [(each["rule"], {each["left"], each["right"]}) for each in dossier["merges"]] == [
        ("operator_and_code", {"acme:lon1", "registry:1"})
    ]
    text = desk.call("explain", "acme:lon1", "--snapshot", 2).stdout
    assert all(
        words in text for words in ("✗ 20", "lost: its source has priority 4", "operator_and_code", "By registry")
    )


@pytest.mark.parametrize("reference", ["REGISTRY:1", "lon1 acme", "acme slough", " Acme LON1 "])
def test_an_entity_is_found_by_key_or_name(desk, reference):
    [dossier] = desk.lines("explain", *reference.split(" "), "--json")
    assert dossier["name"] == "Acme LON1"
    assert desk.lines("explain", dossier["id"], "--json") == [dossier]


def test_letter_case_is_ignored_beyond_ascii(desk):
    assert [each["name"] for each in desk.lines("explain", "ZÜRICH", "--json")] == ["Interxion ZUR1"]


def test_several_matches_are_listed(desk):
    text = desk.call("explain", "acme").stdout
    assert "Acme IAD1" in text
    assert "2 entities fit" in text


@pytest.mark.parametrize("reference", ["nothing", "%", " ", "secret:1", "secret:2", "Covert"])
def test_what_is_absent_or_restricted_is_not_found(desk, reference):
    assert "No entity" in desk.call("explain", reference, expect=2).stderr


def test_a_restricted_source_is_quoted_by_no_claim_merge_or_review(desk):
    for key in ("acme:lon1", "acme:iad1"):
        assert "secret" in desk.call("explain", key, "--json", DCI_ACCEPT_LICENSES="secret").stdout
        text = desk.call("explain", key, "--json").stdout + desk.call("explain", key).stdout
        assert "secret" not in text
        assert "Covert" not in text


def test_both_sides_of_a_waiting_pair_show_it(desk):
    ours, theirs = (
        desk.lines("explain", key, "--json", DCI_ACCEPT_LICENSES="secret")[0] for key in ("acme:iad1", "secret:3")
    )
    assert [(each["rule"], each["id"]) for each in ours["reviews"]] == [("other_operator", theirs["id"])]
    assert [(each["right"], each["id"]) for each in theirs["reviews"]] == [("acme:iad1", ours["id"])]


def test_the_report_of_a_snapshot_gives_rights_and_unresolved_references(desk):
    [report] = desk.lines("snapshots", 3, "--json")
    sources = {each["connector"]: each for each in report["sources"]}
    assert sources.keys() == {"acme", "registry"}
    assert [sources["registry"][name] for name in ("records", "valuesWon", "license")] == [1, 1, "registry licence"]
    assert [(each["connector"], each["records"]) for each in report["rightsBlocks"]] == [("secret", 3)]
    assert [each["target"] for each in report["unresolved"]] == ["acme:nowhere"]
    text = desk.call("snapshots", 3).stdout
    assert all(words in text for words in ("By acme", "3 records from secret", "campus → acme:nowhere"))


def test_a_snapshot_can_be_pinned(desk):
    desk.call("snapshots", "--pin", 2)
    assert [each["pinned"] for each in desk.lines("snapshots", "--json")] == [False, True, False]
    assert "pinned" in desk.call("snapshots").stdout
    desk.call("snapshots", "--unpin", 2)
    assert not any(each["pinned"] for each in desk.lines("snapshots", "--json"))
    assert "no snapshot 7" in desk.call("snapshots", "--pin", 7, expect=2).stderr


def test_a_relation_shows_its_evidence_to_those_who_may_see_its_target(empty):
    campus = site("park", "Acme", "ALD1", "Reno", "US", entityType="campus")
    empty.publish("acme", [site("hall", "Acme", "ALD1B", "Reno", "US")])
    empty.publish("secret", [campus], licensePolicy="restricted")
    assert "ALD1 " not in empty.call("explain", "acme:hall").stdout

    [dossier] = empty.lines("explain", "acme:hall", "--json", DCI_ACCEPT_LICENSES="secret")
    [relation] = [each for each in dossier["relations"] if each["type"] == "campus"]
    assert (relation["method"], relation["evidence"]) == ("match policy: campus_building", "code ALD1")
    assert dossier["merges"] == []
    text = empty.call("explain", "acme:hall", DCI_ACCEPT_LICENSES="secret").stdout
    assert "code ALD1 (match policy: campus_building)" in text
