import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dci_scrapy.index.matching import blocking, compare, neighbours, resolve, resolving
from dci_scrapy.index.matching.grid import Pin, cell_of, cells_around
from dci_scrapy.index.matching.names import read_name
from dci_scrapy.index.matching.streets import read_street
from tests.support.members import POLICY, Index, described, member, policy

KEYS = [f"{source}:{number}" for source in "abc" for number in range(5)]
CHOICES = {
    "name": ["Acme FRA1", "Acme FRA-1", "Acme FRA2", "Acme Frankfurt", "Acme Alder", "Alder", "Acme 2"],
    "operator": ["Acme", "Acme", "Acme", "Acme Networks", "Borealis", None],
    "address": ["1 Main St", "1 Main Street", "9 Oak Ave", None, None],
    "city": ["Frankfurt", "Frankfurt", "Hanau", None],
    "north": [0, 0, 20, 120, 260, 480, 900, 40_000, None],
    "externalIds": [{"wikidata": "Q1"}, *[None] * 7],
    "same_as": [*KEYS[:3], *[None] * 30],
}
seeds = st.randoms(use_true_random=True)


def any_member(rng):
    fields = {name: value for name, values in CHOICES.items() if (value := rng.choice(values)) is not None}
    kind = rng.choice(["facility"] * 6 + ["project"] * 3 + ["campus", "operator"])
    if kind == "project":
        fields |= {"mw": rng.choice([50, 50, 300]), "certainty": rng.choice([1.0, 1.0, 0.0])}
        if rng.random() < 0.6:
            fields = {name: fields[name] for name in fields.keys() & {"operator", "city", "mw", "certainty"}}
    if rng.random() < 0.05:
        return member(f"fix:{rng.randrange(2)}", same_as=rng.choice(KEYS), pue=1.2)
    return member(rng.choice(KEYS), kind=kind, page=rng.choice("xxxy"), **fields)


def any_members(rng, count):
    return list({each.ref: each for each in (any_member(rng) for _ in range(count))}.values())


def any_policy(rng):
    return policy(decisions=[{rng.choice(["same", "different"]): rng.sample(KEYS, 2)} for _ in range(rng.randrange(4))])


@settings(max_examples=150)
@given(seeds)
def test_neither_order_nor_refs_change_the_entities(rng):
    members, rules = any_members(rng, 14), any_policy(rng)
    expected = resolve(members, rules)
    assert described(resolve(rng.sample(members, len(members)), rules)) == described(expected)
    respelled = resolve([each._replace(ref=str(rng.random())) for each in members], rules)
    assert [(each.values, each.relations) for each in respelled] == [(each.values, each.relations) for each in expected]


@pytest.mark.parametrize("crowd", [3, 100])
@settings(max_examples=120)
@given(seeds)
def test_publishing_changes_equals_a_rebuild(crowd, rng):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocking, "CROWD", crowd)
        patch.setattr(resolving, "CROWD", crowd)
        index = Index(any_policy(rng))
        for _ in range(8):
            removed = [ref for ref in index.members if rng.random() < 0.15]
            index.publish(any_members(rng, rng.randrange(5)), removed, batch=rng.choice([1, 2, 100]))
            assert described(index.entities) == described(resolve(index.members.values(), index.policy))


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
        return compare.judge_values(*pair)

    monkeypatch.setattr(resolving, "judge_values", counting)
    monkeypatch.setattr(neighbours, "judge_values", counting)
    index = Index()
    index.publish([member(f"{'ab'[n % 2]}:{n}", operator="Acme", **CROWDS[shared](n)) for n in range(1000)])
    assert len(index.entities) == 1000
    assert len(compared) < 10_000


def test_a_few_changes_touch_a_few_records():
    def site(number, **more):
        return member(f"a:{number}", f"Acme {number}", operator="Acme", city="Reno", north=number * 60, **more)

    index = Index()
    index.publish(map(site, range(1000)))
    index.publish([site(number, pue=1.2) for number in random.Random(1).sample(range(1000), 10)])
    assert index.touched == 10
