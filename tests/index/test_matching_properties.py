import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dci_scrapy.index.matching import resolving
from dci_scrapy.index.matching.features.names import read_name
from dci_scrapy.index.matching.features.streets import read_street
from dci_scrapy.index.matching.grid import Pin, cell_of, cells_around
from dci_scrapy.index.matching.rules import compare
from dci_scrapy.index.matching.search import blocking, finding
from dci_scrapy.model.record import Claim
from dci_scrapy.publish import filing, snapshot_writer
from tests.support.members import POLICY, member, policy, resolve
from tests.support.published import Published

KEYS = [f"{source}:{number}" for source in "abc" for number in range(5)]
CHOICES = {
    "name": ["Acme FRA1", "Acme FRA-1", "Acme FRA2", "Acme Frankfurt", "Acme Alder", "Alder", "Acme 2", None],
    "operator": ["Acme", "Acme", "Acme", "Acme Networks", "Borealis", "Cogent", None],
    "address": ["1 Main St", "1 Main Street", "9 Oak Ave", None, None],
    "city": ["Frankfurt", "Frankfurt", "Hanau", None],
    "north": [0, 0, 10, 20, 120, 260, 480, 900, 40_000, None],
    "siteAreaHa": [150, None, None],
    "citations": [["https://a.example/x"], None, None, None],
    "externalIds": [{"wikidata": "Q1"}, *[None] * 7],
    "same_as": [*KEYS[:3], *[None] * 30],
}
HEADLINES = ["Plans filed", "Hanau rejects data center", "Acme plans second site at former Alder mill"]
seeds = st.randoms(use_true_random=True)


def any_member(rng):
    fields = {name: value for name, values in CHOICES.items() if (value := rng.choice(values)) is not None}
    kind = rng.choice(["facility"] * 6 + ["project"] * 3 + ["campus", "campus", "operator"])
    if kind == "project":
        fields |= {"mw": rng.choice([50, 50, 300]), "certainty": rng.choice([1.0, 1.0, 0.0])}
        fields |= {"citations": [f"https://{rng.choice('abc')}.example/x"], "tenants": ["Borealis"]}
        if rng.random() < 0.6:
            fields = {name: fields[name] for name in fields.keys() & {"operator", "city", "mw", "certainty"}}
            fields["as_of"] = f"2026-0{rng.randrange(1, 9)}-01"
            fields["name"] = Claim("A data center", "test", rng.choice(HEADLINES), basis="inferred")
    if rng.random() < 0.05:
        return member(f"fix:{rng.randrange(2)}", same_as=rng.choice(KEYS), pue=1.2)
    return member(rng.choice(KEYS), kind=kind, page=rng.choice("xxxyz"), **fields)


def any_members(rng, count):
    return list({each.ref: each for each in (any_member(rng) for _ in range(count))}.values())


def any_decisions(rng):
    return [{rng.choice(["same", "different"]): rng.sample(KEYS, 2)} for _ in range(rng.randrange(4))]


def described(resolution):
    entities = [(each.values, each.relations, each.joins, each.withheld) for each in resolution.entities]
    return sorted(map(repr, entities)), sorted(resolution.waiting)


@settings(max_examples=100)
@given(seeds)
def test_neither_order_nor_refs_change_the_entities(rng):
    members, rules = any_members(rng, 14), policy(decisions=any_decisions(rng))
    expected = resolving.resolve(members, rules)
    assert described(resolving.resolve(rng.sample(members, len(members)), rules)) == described(expected)
    respelled = resolve([each._replace(ref=str(rng.random())) for each in members], rules)
    assert [(each.values, each.relations) for each in respelled] == [
        (each.values, each.relations) for each in expected.entities
    ]


@pytest.mark.parametrize("crowd", [3, 100])
@pytest.mark.parametrize("seed", range(int(os.environ.get("DCI_HISTORIES", 8))))
def test_publishing_changes_equals_resolving_afresh(crowd, seed, tmp_path, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(blocking, "CROWD", crowd)
    monkeypatch.setattr(blocking, "CROWD_OF_STORIES", crowd)
    index, decisions = Published(tmp_path), []
    for _ in range(10):
        monkeypatch.setattr(snapshot_writer, "RESOLVE_BATCH", rng.choice([1, 2, 100]))
        monkeypatch.setattr(filing, "SURVEY_BATCH", rng.choice([1, 2, 100]))
        removed = [ref for ref in index.members if rng.random() < 0.12]
        decided = any_decisions(rng) if rng.random() < 0.2 else []
        decisions += decided
        index.publish(any_members(rng, rng.randrange(7)), removed, decided)
        afresh = resolving.resolve(index.members.values(), policy(decisions=decisions))
        assert index.entities() == sorted(Published.described(each) for each in afresh.entities)
        assert index.waiting() == sorted(tuple(pair.join) for pair in afresh.waiting)


@settings(max_examples=150)
@given(seeds)
def test_no_chain_joins_siblings_or_a_pair_decided_different(rng):
    apart = rng.sample(KEYS, 2)
    # A shared key or a `same_as` outranks a code, so each record here has a key of its own and names no other.
    members = {each.record.key: each for each in any_members(rng, 25) if not each.record.relations}
    for entity in resolve(members.values(), policy(decisions=[{"different": apart}])):
        assert not set(apart) <= {each.record.key for each in entity.members}
        assert len({each.record.kind for each in entity.members}) == 1
        names = {each.record.get("name") for each in entity.members}
        assert entity.kind == "operator" or not ("Acme FRA2" in names and names & {"Acme FRA1", "Acme FRA-1"})


@given(st.floats(-89.9, 89.9), st.floats(-179, 179), st.floats(-0.003, 0.003), st.floats(-0.02, 0.02))
@settings(max_examples=300)
def test_a_neighbour_lies_in_one_of_the_cells_around(lat, lng, north, east):
    here, there = Pin(lat, lng), Pin(lat + north, lng + east)
    assert here.metres_to(there) > 250 or cell_of(there, 250) in cells_around(here, 250)


@given(st.text("aN1 0-/&.,#²٣é\n(", max_size=30) | st.text(max_size=30))
@settings(max_examples=300)
def test_any_text_can_be_a_name_or_an_address(text):
    assert read_name(text, text, (), "") == read_name(text, text, (), "")
    assert not read_street(text).conflicts(read_street(text))
    alike = [member(f"{source}:1", text, operator=text, address=text, city=text, north=0) for source in "ab"]
    assert sum(len(entity.members) for entity in resolve(alike, POLICY)) == 2


CROWDS = {
    "name": lambda number: {"name": "Acme Alder", "city": "Reno"},
    "code": lambda number: {"name": "Acme FRA1", "city": f"Town {number}"},
    "address": lambda number: {"name": f"Acme {number}", "address": "1 Main St", "city": "Reno"},
    "pin": lambda number: {"name": f"Acme {number}", "north": 0},
    "line": lambda number: {"name": f"Acme {number}", "north": number * 100},
}


@pytest.mark.parametrize("shared", CROWDS)
def test_comparisons_stay_linear_in_a_crowd(shared, monkeypatch):
    compared = []

    def counting(*pair):
        compared.append(1)
        return compare.link_by_values(*pair)

    monkeypatch.setattr(finding, "link_by_values", counting)
    members = [member(f"{'ab'[n % 2]}:{n}", operator="Acme", **CROWDS[shared](n)) for n in range(1000)]
    assert len(resolve(members)) == 1000
    assert len(compared) < 10_000


def dense_site(number, **more):
    """Neighbours of two sources and many operators, each of which waits for review with the next."""
    operator = f"Company{number % 7} Inc"
    return member(f"{'ab'[number % 2]}:{number}", f"Hall {number}", operator=operator, north=number * 25, **more)


def story(number, **more):
    """Their sizes and developers repeat, so that those blocks are crowded."""
    fields = {"operator": f"Company{number % 3}", "city": f"Town{number}", "regionName": "Texas", "mw": 300}
    return member(f"news:{number}", kind="project", page=str(number), **fields | more)


@pytest.mark.parametrize("make", [dense_site, story])
def test_a_change_reads_few_records_of_many(make, tmp_path):
    index = Published(tmp_path)
    index.publish(map(make, range(600)))
    assert index.publish([make(300, description="Changed")]) < 120


def test_a_key_on_a_thousand_different_pages_costs_a_link_each():
    pages = [member("a:1", f"Acme Hall {number}", page=str(number)) for number in range(1000)]
    resolution = resolving.resolve(pages, POLICY)
    assert (len(resolution.entities), len(resolution.waiting)) == (1000, 999)
