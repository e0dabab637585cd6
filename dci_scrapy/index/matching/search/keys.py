"""Finds the links that rest on keys: one key for two records, a `same_as`, or a decision."""

from collections.abc import Container

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import KEY_COLLISION, Finding, Link, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.compare import link_by_keys
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.index.matching.search.blocking import key_block
from dci_scrapy.index.matching.search.loading import Block, LoadedBlocks


def key_blocks(facts: Facts, policy: Policy) -> list[str]:
    """Returns the blocks of its key, of those that it names, and of those decided to be the same."""
    keys = policy.references_to(facts.key)
    for target in facts.targets:
        keys += [target, policy.current_key(target)]
    keys += [key for key, decision in policy.decisions_on(facts.key).items() if decision.same]
    return [key_block(key) for key in keys]


def key_links(facts: Facts, loaded: LoadedBlocks, compared: Container[Facts]) -> list[Link]:
    """Returns a member's links by keys, but for those with members that are `compared` already."""
    others: set[Facts] = set()
    for block in loaded.each(key_blocks(facts, loaded.policy)):
        if block.members != [facts]:
            others.update(_candidates(block, facts))
    if not others or not _leads(facts, loaded):
        return []
    if _has_crowded_key(facts, loaded):
        return _collisions(facts, _own_block(facts, loaded), compared)

    links = []
    for other in others:
        if other is facts or other in compared:
            continue
        if _leads(other, loaded) and not _has_crowded_key(other, loaded):
            links.append(link_by_keys(facts, other, loaded.policy))
    return list(filter(None, links))


def _candidates(block: Block, facts: Facts) -> list[Facts]:
    """Returns the members of a key's block to compare with. Of a crowd with its own key, one will do."""
    holders = block.holders(facts.key)
    return holders[:1] if len(holders) > blocking.CROWD else block.leaders


def _own_block(facts: Facts, loaded: LoadedBlocks) -> Block:
    name = key_block(facts.key)
    loaded.load([name])
    block = loaded.get(name)
    assert block, "every member is filed under its key"
    return block


def _leads(facts: Facts, loaded: LoadedBlocks) -> bool:
    """Tells whether a member is the first of the twins that have its key."""
    return _own_block(facts, loaded).twins_of(facts)[0] is facts


def _has_crowded_key(facts: Facts, loaded: LoadedBlocks) -> bool:
    return len(_own_block(facts, loaded).holders(facts.key)) > blocking.CROWD


def _collisions(facts: Facts, block: Block, compared: Container[Facts]) -> list[Link]:
    """Links each of a crowd of records with one key to the first, in place of each to each."""
    holders = block.holders(facts.key)
    first = holders[0]
    evidence = f"More than {blocking.CROWD} different records have it."
    finding = Finding(KEY_COLLISION, Strength.KEY, evidence, is_sure=False)
    if facts is first:
        return [Link(first, other, finding) for other in holders[1:] if other not in compared]
    return [] if first in compared else [Link(first, facts, finding)]
