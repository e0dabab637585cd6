"""Records that filing takes for loners are so, however they are batched and wherever the work is done."""

import os
import random

import pytest

from dci_scrapy.index.matching import resolving
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.publish import filing
from dci_scrapy.publish.second_core import second_core
from tests.support.members import member, policy
from tests.support.published import Published


def any_site(rng, number):
    """Returns one of many sites that often lie near another, and are seldom the same."""
    fields = {
        "name": rng.choice([f"Acme FRA{rng.randrange(30)}", f"Hall {rng.randrange(30)}", "Alder"]),
        "operator": rng.choice(["Acme", "Acme", "Borealis", "Cogent", None]),
        "address": rng.choice([f"{rng.randrange(1, 25)} Main St", None]),
        "city": rng.choice(["Frankfurt", "Hanau", "Mainz", "Kassel", None]),
        "north": rng.choice([rng.randrange(200) * 70, rng.randrange(12) * 5000, None]),
    }
    stated = {name: value for name, value in fields.items() if value is not None}
    kind = rng.choice(["facility"] * 12 + ["campus", "project"])
    return member(f"{rng.choice('aaab')}:{number}", kind=kind, **stated)


@pytest.mark.parametrize("seed", range(int(os.environ.get("DCI_HISTORIES", 6))))
def test_large_changes_equal_resolving_afresh(seed, tmp_path, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(blocking, "CROWD", rng.choice([2, 5, 100]))
    monkeypatch.setattr(filing, "_MOST_DRAFT_BYTES", rng.choice([1000, 10**6]))
    index, decisions = Published(tmp_path), []
    for turn in range(3):
        monkeypatch.setattr(filing, "SURVEY_BATCH", rng.choice([1, 10, 100]))
        removed = [ref for ref in index.members if rng.random() < 0.1]
        added = [any_site(rng, number) for number in range(turn * 30, turn * 30 + 40)]  # some are new versions
        decided = [{"same": [each.record.key for each in rng.sample(added, 2)]}]
        decisions += decided
        index.publish(added, removed, decided)
        afresh = resolving.resolve(index.members.values(), policy(decisions=decisions))
        assert index.entities() == sorted(Published.described(each) for each in afresh.entities)
        assert index.waiting() == sorted(tuple(pair.join) for pair in afresh.waiting)


def process_of(number):
    return number, os.getpid()


def fail_elsewhere(batch):
    number, parent = batch
    if os.getpid() != parent:
        os._exit(1)
    return number


def test_a_second_process_shares_the_batches_and_keeps_their_order():
    with second_core() as map_batches:
        numbers, processes = zip(*map_batches(process_of, range(50)), strict=True)
    assert numbers == tuple(range(50))
    assert set(processes) - {os.getpid()}


def test_the_batches_of_a_second_process_that_dies_are_done_here():
    with second_core() as map_batches:
        assert list(map_batches(fail_elsewhere, [(number, os.getpid()) for number in range(20)])) == list(range(20))
