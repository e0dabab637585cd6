"""Finds the published entities that records from outside the index would match. It writes nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from dci_scrapy.index.matching.features.facts import SITES, Facts
from dci_scrapy.index.matching.links import Finding, Link
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.resolving import Resolver
from dci_scrapy.index.matching.reviews import open_links
from dci_scrapy.index.matching.search.finding import LinkSearch
from dci_scrapy.model.entity import Member
from dci_scrapy.publish.stored_blocks import StoredBlocks
from dci_scrapy.publish.surveys import stored_config
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.store import blocks, entities, match_decisions, references, snapshots
from dci_scrapy.store.sql import batches

_KINDS_OF_PLACE = (*SITES, "project")
_BY_PLACE_ALONE = ("project_place", "project_town")


class Match(NamedTuple):
    """An entity that a record would join, or would wait for review against."""

    verdict: Literal["same", "possible"]
    entity_id: str
    rule: str
    evidence: str


def find_matches(index: IndexView, members: Iterable[Member]) -> Iterator[list[Match]]:
    """Yields the matches of each member in turn, the best first. At most one is `same`.

    Members are not compared with each other. A sheet seldom says whether a row is a facility, a
    campus or a project, so a member that joins none of its own kind is tried as the others.
    """
    policy = _policy(index)
    for batch in batches(members):
        if policy is None:
            yield from ([] for _ in batch)
            continue
        store = StoredBlocks(index.conn, index.sources, blocks.crowded(index.conn))
        search = LinkSearch(store, policy)
        for member in batch:
            yield _matches_of_any_kind(member, search, store)


def _policy(index: IndexView) -> Policy | None:
    stored = snapshots.policy_in_force(index.conn)
    if stored is None:
        return None
    decisions = [row.decision() for row in match_decisions.in_force(index.conn)]
    current_keys = {reference: key for reference, key in references.loose(index.conn).items() if key}
    return Policy(stored_config(stored.body), decisions, current_keys)


def _matches_of_any_kind(member: Member, search: LinkSearch, store: StoredBlocks) -> list[Match]:
    own_kind = member.record.kind
    other_kinds = [kind for kind in _KINDS_OF_PLACE if kind != own_kind and own_kind in _KINDS_OF_PLACE]
    possible: dict[str, Match] = {}
    for kind in (own_kind, *other_kinds):
        facts = Facts(member._replace(record=replace(member.record, kind=kind)), search.policy)
        for match in _matches(facts, search, store):
            # Another kind's entity must share more than a place, with none of its own kind in question.
            is_telling = kind == own_kind or match.rule not in _BY_PLACE_ALONE
            if match.verdict == "same" and is_telling and not possible:
                return [match]
            possible.setdefault(match.entity_id, match._replace(verdict="possible"))
    return list(possible.values())


def _matches(facts: Facts, search: LinkSearch, store: StoredBlocks) -> list[Match]:
    links = [link for link in search.links_of_outsider(facts) if not link.is_relation]
    if not links:
        return []
    resolver = Resolver(search)
    around = resolver.bound_to([link.other_than(facts) for link in links])
    clustering = resolver.cluster(around, outsider=facts, its_links=links)

    cluster = clustering.cluster_of[facts]
    joins = [link for link in sorted(cluster.joins, key=Link.order) if facts in (link.left, link.right)]
    waiting = [link for link in open_links(clustering) if facts in (link.left, link.right)]
    found: dict[str, Finding] = {}
    for link in joins or waiting:
        record = store.by_ref[link.other_than(facts).member.ref]
        for row in entities.with_records(store.conn, [record.id]):
            found.setdefault(row.id, link.finding)
    # A record that would join two entities into one is the same as neither of them.
    is_same = bool(joins) and len(found) == 1
    return [
        Match("same" if is_same else "possible", entity_id, finding.rule, finding.evidence)
        for entity_id, finding in found.items()
    ]
