"""Reads a batch of records for filing: their blocks, and which of them match no other of the batch.

It needs no database, so another process can do it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from dci_scrapy.config.matching_file import MatchConfig, bundled_rules
from dci_scrapy.extract.packed_list import pack
from dci_scrapy.index.field_selection import choose
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.compare import link_by_values
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.model.entity import Source
from dci_scrapy.publish.drafts import draft_of
from dci_scrapy.store.blocks import number_of
from dci_scrapy.store.records import StoredRecord

# A record with more others around it is left to the resolver, which compares twins only once.
_MOST_COMPARED = 50


class Unmatched(NamedTuple):
    """A record that matches no other of its batch."""

    looks_in: list[int]  # block numbers
    compared_with: list[int]  # record ids


@dataclass(slots=True)
class Survey:
    """What filing needs to know of a batch of records. Blocks go by their numbers."""

    filings: list[tuple[int, int, int]] = field(default_factory=list)  # block, record id, likeness
    types: dict[int, str] = field(default_factory=dict)  # of each block that they are filed or look in
    looked_in: set[int] = field(default_factory=set)
    uncompared: set[int] = field(default_factory=set)  # blocks that several share, and that only the resolver can judge
    unmatched: dict[int, Unmatched] = field(default_factory=dict)  # by record id
    drafts: bytes = b""  # packed: the entity that each of those would be alone
    localities: dict[int, str] = field(default_factory=dict)  # of the other records
    kinds: set[tuple[str, str]] = field(default_factory=set)  # the records' sources and kinds
    doubting_sources: set[str] = field(default_factory=set)  # those with a record that has doubts


@lru_cache(maxsize=4)
def stored_config(body: str) -> MatchConfig:
    """Reads a stored policy. Rules that are newer than it are as bundled."""
    return bundled_rules().overlaid(MatchConfig.model_validate_json(body))


def doubts_block(source: str) -> str:
    """Names the block of a connector's records that have doubts. Matching never looks in it."""
    return f"doubts {source}"


@dataclass(slots=True, eq=False)
class _Filed:
    """A record of the batch, with its blocks by name."""

    id: int
    record: StoredRecord
    facts: Facts
    filed_under: set[str]
    looks_in: set[str]


def survey(
    policy_body: str, sources: Mapping[str, Source], stored: list[StoredRecord], *, compares: bool = True
) -> Survey:
    """Surveys records. Without `compares`, it finds none unmatched."""
    policy = Policy(stored_config(policy_body))
    batch = [_read(record, sources[record.connector], policy) for record in stored]
    members: dict[str, list[_Filed]] = defaultdict(list)
    looked_in: set[str] = set()
    for filed in batch:
        looked_in |= filed.looks_in
        for name in filed.filed_under:
            members[name].append(filed)
    numbers = {name: number_of(name) for name in looked_in.union(members)}

    found = Survey()
    found.types = {number: intern(blocking.type_of(name)) for name, number in numbers.items()}
    found.looked_in = {numbers[name] for name in looked_in}
    comparable = {}
    for name, sharers in members.items():
        if len(sharers) > 1 and _is_for_resolver(name, sharers):
            found.uncompared.add(numbers[name])
        else:
            comparable[name] = sharers

    drafts = []
    for filed, others in _unmatched(batch if compares else [], comparable, policy):
        found.unmatched[filed.id] = Unmatched([numbers[name] for name in filed.looks_in], others)
        member = filed.facts.member
        drafts.append(draft_of(choose([member], {}), {member.ref: filed.record}))
    found.drafts = pack(drafts)

    for filed in batch:
        _add_filings(found, filed, numbers)
    found.filings.sort()
    return found


def _read(record: StoredRecord, source: Source, policy: Policy) -> _Filed:
    facts = Facts(record.member(source), policy)
    blocks = blocking.Blocks(facts, policy)
    filed_under = blocks.filed_under()
    if facts.member.record.doubts is not None:
        filed_under.add(doubts_block(facts.source))
    return _Filed(record.id, record, facts, filed_under, blocks.looked_in())


def _add_filings(found: Survey, filed: _Filed, numbers: Mapping[str, int]) -> None:
    facts = filed.facts
    likeness = facts.likeness
    found.filings += [(numbers[name], filed.id, likeness) for name in filed.filed_under]
    found.kinds.add((facts.source, facts.kind))
    if facts.member.record.doubts is not None:
        found.doubting_sources.add(facts.source)
    if filed.id not in found.unmatched:
        found.localities[filed.id] = blocking.locality(facts)


def _is_for_resolver(block: str, sharers: list[_Filed]) -> bool:
    """Tells whether comparing two by two cannot settle what a block's members are to each other."""
    return len(sharers) > blocking.CROWD or blocking.type_of(block) in ("key", "pin")


def _unmatched(
    batch: list[_Filed], members: Mapping[str, list[_Filed]], policy: Policy
) -> Iterator[tuple[_Filed, list[int]]]:
    """Yields each record that no rule links to another, with the ids of those that it was compared with."""
    cleared: set[int] = set()
    for filed in batch:
        facts = filed.facts
        if facts.targets or not facts.stands_alone:
            continue
        others = _others_near(filed, members)
        if len(others) > _MOST_COMPARED:
            continue
        unchecked = [other for record_id, other in others.items() if record_id not in cleared]
        if not any(other.twin == facts.twin or link_by_values(facts, other, policy) for other in unchecked):
            cleared.add(filed.id)
            yield filed, list(others)


def _others_near(filed: _Filed, members: Mapping[str, list[_Filed]]) -> dict[int, Facts]:
    """Returns the other records in the blocks that one looks in, by their ids."""
    others = {}
    for name in filed.looks_in & members.keys():
        if members[name] == [filed]:
            continue
        is_cell = blocking.type_of(name) == "cell"
        for other in members[name]:
            if other is not filed and not (is_cell and _are_of_one_list(filed.facts, other.facts)):
                others[other.id] = other.facts
    return others


def _are_of_one_list(one: Facts, other: Facts) -> bool:
    """Tells whether two records have one source and kind. Being near each other does not make them one."""
    return one.source == other.source and one.kind == other.kind
