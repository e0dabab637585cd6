"""Decisions and corrections last until a person undoes them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dci_scrapy.config.matching_file import decisions_as_yaml
from dci_scrapy.model.entity import HIDDEN
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.record import Claim, Doubts
from dci_scrapy.ops import corrections, match_review
from dci_scrapy.ops.match_lookup import find_matches
from dci_scrapy.publish.rematch import apply_policy
from dci_scrapy.query.index_view import open_index
from tests.support.members import member
from tests.support.published import Published

MAIN = {"address": "1 Main St", "city": "Reno"}
SELLER = member("a:old", "Alder House", operator="Acme", itCapacityMw=9, pue=1.4, **MAIN)
BUYER = member("b:1", "Borealis Reno", operator="Borealis", **MAIN)
MOVED = member("a:new", "Alder House", operator="Acme", itCapacityMw=9, pue=1.4, page="moved", **MAIN)


@pytest.fixture
def index(tmp_path):
    published = Published(tmp_path)
    published.publish([SELLER, BUYER])
    return published


def with_file(index, tmp_path, text):
    """Applies a colleague's own copy of the configuration, and returns what their run would say."""
    folder = tmp_path / f"colleague{len(list(tmp_path.iterdir()))}"
    folder.mkdir()
    (folder / "matching.yaml").write_text(text)
    settings = index.settings.copy()
    settings["DCI_CONFIG_DIR"] = str(folder)
    return [issue.message for issue in apply_policy(settings).issues]


def in_force(index):
    with index.database.read() as conn:
        return match_review.decisions_in_force(conn)


def test_a_decision_has_its_author_and_can_be_forgotten(index):
    ids = {each["id"] for each in index.by_keys().values()}
    match_review.decide(index.settings, "same", "A:old ", "b:1", "Sold", author="kim")
    assert (list(index.by_keys()), index.waiting()) == (["a:old b:1"], [])
    assert [(each.same, each.author, each.note) for each in in_force(index)] == [(("a:old", "b:1"), "kim", "Sold")]

    match_review.forget(index.settings, "b:1", "a:old")
    assert ({each["id"] for each in index.by_keys().values()}, len(index.waiting()), in_force(index)) == (ids, 1, [])
    with pytest.raises(ConfigError, match="no decision"):
        match_review.forget(index.settings, "b:1", "a:old")


def test_a_colleagues_file_adds_decisions_and_erases_none(index, tmp_path):
    assert with_file(index, tmp_path, "decisions: [{same: [a:old, b:1]}]") == []
    assert with_file(index, tmp_path, "decisions: []") == []
    (said,) = with_file(index, tmp_path, "decisions: [{different: [b:1, a:old]}]")
    assert "the database has `same`" in said
    assert list(index.by_keys()) == ["a:old b:1"]


def test_a_file_does_not_bring_back_what_was_forgotten(index, tmp_path):
    match_review.decide(index.settings, "same", "a:old", "b:1")
    written_out = decisions_as_yaml(in_force(index))
    match_review.forget(index.settings, "a:old", "b:1", author="kim")
    (said,) = with_file(index, tmp_path, written_out)
    assert "kim took that back" in said
    assert len(index.by_keys()) == 2


def test_simultaneous_decisions_are_all_kept(index):
    index.publish(member(f"{source}:{n}", f"Hall {source}{n}") for source in "cd" for n in range(6))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: match_review.decide(index.settings, "same", f"c:{n}", f"d:{n}"), range(6)))
    assert {f"c:{n} d:{n}" for n in range(6)} <= index.by_keys().keys()


def test_decisions_and_corrections_follow_a_record_to_its_new_key(index):
    match_review.decide(index.settings, "same", "a:old", "b:1")
    corrections.correct(index.settings, "a:old", {"pue": "1.2"})
    index.publish([member("fix:1", same_as="a:old", itCapacityMw=2)])
    index.publish([MOVED], moved={MOVED.ref: SELLER.ref})
    (keys, entity), *others = index.by_keys().items()
    assert (keys, entity["pue"], entity["itCapacityMw"], others, index.issues) == ("a:new b:1", 1.2, 2, [], [])
    assert in_force(index)[0].same == ("a:new", "b:1")
    match_review.forget(index.settings, "a:new", "b:1")
    assert len(index.by_keys()) == 2


def test_a_decision_follows_a_record_through_its_connectors_new_name(index):
    match_review.decide(index.settings, "same", "a:old", "b:1")
    index.publish(removed=[SELLER.ref])
    index.publish([member("z:old", "Alder House", operator="Acme", **MAIN)._replace(url=SELLER.url)])
    assert list(index.by_keys()) == ["b:1 z:old"]


def test_a_correction_that_matches_nothing_is_reported_with_the_nearest_key(index):
    index.publish([member("fix:1", same_as="a:odl", pue=1.1), member("fix:old", pue=1.1)], connector="fix")
    assert [issue.message for issue in index.issues] == [
        f"The correction of {key} matches no record, so it has no effect. The nearest key is a:old"
        for key in ("a:odl", "old")
    ]


def test_a_correction_is_reported_when_its_record_goes(index):
    index.publish([member("fix:1", same_as="a:old", pue=1.1)])
    index.publish(removed=[SELLER.ref], connector="a")
    assert [(issue.code, issue.key) for issue in index.issues] == [("correction_unmatched", "fix:1")]


def test_a_correction_may_be_keyed_by_an_entitys_id(index):
    index.publish([member(f"fix:{index.by_keys()['a:old']['id']}", pue=1.1)], connector="fix")
    assert (index.by_keys()["a:old"]["pue"], index.issues) == (1.1, [])


def test_correcting_and_taking_it_back_field_by_field(index):
    before = index.by_keys()
    corrections.correct(index.settings, "a:old", {"itCapacityMw": "5 MW", "pue": ""})
    corrections.correct(index.settings, before["a:old"]["id"], {"itCapacityMw": "1,200 kW"}, note="Sheet")
    assert (index.by_keys()["a:old"]["itCapacityMw"], "pue" in index.by_keys()["a:old"]) == (1.2, False)
    corrections.undo(index.settings, "a:old", ["pue"])
    assert (index.by_keys()["a:old"]["itCapacityMw"], index.by_keys()["a:old"]["pue"]) == (1.2, 1.4)
    corrections.undo(index.settings, "a:old")
    assert index.by_keys() == before


@pytest.mark.parametrize(
    ("values", "error"),
    [
        ({"itCapacityMW": "5"}, "itCapacityMw"),
        ({"pue": "lots"}, "cannot be read"),
        ({"pue": "14"}, "from 1 to 3"),
        ({"status": "purple"}, "operational"),
        ({"lat": "5"}, "together"),
        ({"name": ""}, "--hide"),
    ],
)
def test_a_wrong_correction_is_refused(index, values, error):
    with pytest.raises(ConfigError, match=error):
        corrections.correct(index.settings, "a:old", values)


def test_a_hidden_entity_stays_hidden_and_returns_with_its_id(index):
    later = member("c:1", "Alder House", operator="Acme", **MAIN)
    index.publish([later])
    entity_id = index.by_keys()["a:old c:1"]["id"]
    corrections.correct(index.settings, "c:1", {}, hide=True)
    index.publish([MOVED, member("d:1", "Acme Reno", operator="Acme", **MAIN)], moved={MOVED.ref: SELLER.ref})
    assert (list(index.by_keys()), index.waiting()) == (["b:1"], [])
    corrections.undo(index.settings, "c:1", [HIDDEN])
    assert index.by_keys()["a:new c:1 d:1"]["id"] == entity_id


def test_pairs_come_by_building_with_the_most_megawatts_first(index):
    oak = {"address": "9 Oak Ave", "city": "Reno"}
    index.publish(
        [
            member("c:large", "Cedar", operator="Cedar", itCapacityMw=40, **oak),
            member("d:1", "Dogwood", operator="Dogwood", **oak),
            member("e:1", "Elm", operator="Elm", **oak),
        ]
    )
    with open_index(index.settings) as view:
        found = [(pair.left.record.key, pair.right.record.key) for pair in match_review.waiting_pairs(view)]
        assert found == [("c:large", "d:1"), ("c:large", "e:1"), ("d:1", "e:1"), ("a:old", "b:1")]
        assert (len(list(match_review.waiting_pairs(view, limit=2))), match_review.count_waiting(view)) == (2, 4)


def test_looking_rows_up_changes_nothing_and_compares_no_two_of_them(index):
    index.publish([member("c:1", "Project Fir", kind="project", operator="Cedar", city="Tulsa")])
    ids = {keys: each["id"] for keys, each in index.by_keys().items()}
    rows = [
        member("sheet:1", "Acme", operator="Acme Inc", **MAIN),
        member("sheet:2", "Acme again", operator="Acme", **MAIN),
        member("sheet:3", "Elm", operator="Elm", **MAIN),
        member("sheet:4", "Fir campus", operator="Cedar", city="Tulsa"),
        member("sheet:5", "Elm", operator="Elm", city="Boise"),
    ]
    with open_index(index.settings) as view:
        found = [sorted(match[:2] for match in matches) for matches in find_matches(view, rows)]
    assert found == [
        [("same", ids["a:old"])],
        [("same", ids["a:old"])],
        sorted([("possible", ids["a:old"]), ("possible", ids["b:1"])]),
        [("same", ids["c:1"])],
        [],
    ]


def test_a_figure_that_a_template_repeats_is_withdrawn_until_it_no_longer_does(index):
    def page(town, mw):
        claim = Claim(mw, "reader:prose", f"We run {mw} MW")
        found = member(f"c:{town}", f"Cedar {town}", page=town, city=town, statedMw=claim)
        found.record.doubts = Doubts({"statedMw": mw}, {}, {})
        return found

    def figures():
        return [index.by_keys()[f"c:{town}"].get("statedMw") for town in ("tulsa", "boise")]

    index.publish([page("tulsa", 80)])
    index.publish([page("boise", 80)])
    assert (figures(), [issue.code for issue in index.issues]) == ([None, None], ["template_value"] * 2)
    index.publish([page("boise", 5)])
    assert figures() == [80, 5]
