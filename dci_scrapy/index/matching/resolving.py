"""Makes entities of the members that a change reaches, as resolving the whole index would."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from dci_scrapy.index.field_selection import choose
from dci_scrapy.index.matching.clustering import Cluster, Clustering
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import Finding, Link, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.relating import relate
from dci_scrapy.index.matching.reviews import WaitingPair, open_links, waiting_pair
from dci_scrapy.index.matching.search.finding import LinkSearch
from dci_scrapy.index.matching.search.stores import MemoryBlocks
from dci_scrapy.model.entity import Entity, Member


class Resolution(NamedTuple):
    """What becomes of some members."""

    entities: list[Entity]
    waiting: list[WaitingPair]
    # (ref, dependent ref): if the first changes or goes, the second must be resolved again. Members
    # of one entity are not listed, as the entity holds them together.
    dependencies: list[tuple[str, str]]


def resolve(members: Iterable[Member], policy: Policy) -> Resolution:
    """Resolves members that are all at hand. Their order does not matter."""
    members = list(members)
    resolver = Resolver(LinkSearch(MemoryBlocks(members, policy), policy))
    resolver.include(members)
    return resolver.resolution()


class Resolver:
    """Resolves some members, and all others whose entity depends on them.

    A link that only waits for review spreads no change, so the cost stays with what has changed.
    """

    def __init__(self, search: LinkSearch) -> None:
        self.search = search
        self.policy = search.policy
        self._included: dict[Facts, None] = {}

    def include(self, members: Iterable[Member]) -> list[Member]:
        """Adds these members and those that depend on them, and returns the ones that are new."""
        added = self._spread(self.search.loaded.read(members), self._included, with_dependents=True)
        return [facts.member for facts in added]

    def resolution(self) -> Resolution:
        """Returns the entities, waiting pairs and dependencies of the members that are included."""
        included = self._included
        touching: dict[Link, None] = {}
        for facts in included:
            touching |= dict.fromkeys(self.search.links[facts])
        # The other end of a waiting pair or a relation is clustered too, but its entity stays as it is.
        ends = []
        for link in touching:
            ends += [link.left, link.right]
        known = dict(included)
        self._spread(ends, known, with_dependents=False)
        clustering = self.cluster(known)

        entities = {}
        for facts in sorted(included, key=attrgetter("order")):
            cluster = clustering.cluster_of[facts]
            if cluster not in entities and cluster.is_published:
                entities[cluster] = _entity(cluster)
        relations = [link for link in touching if link.is_relation and link.left in included]
        relate(relations + clustering.parts, clustering, entities)

        waiting = []
        for link in open_links(clustering):
            if link.left in included or link.right in included:
                waiting.append(waiting_pair(link, clustering))
        dependencies = self._dependencies(clustering, entities)
        dependencies += [(link.right.member.ref, link.left.member.ref) for link in relations]
        return Resolution(list(entities.values()), waiting, dependencies)

    def bound_to(self, members: list[Facts]) -> dict[Facts, None]:
        """Returns these members and all whose links could put them in one cluster with them."""
        found: dict[Facts, None] = {}
        self._spread(members, found, with_dependents=False)
        return found

    def cluster(
        self, members: dict[Facts, None], outsider: Facts | None = None, its_links: Iterable[Link] = ()
    ) -> Clustering:
        """Clusters members whose binding links all stay among them, and perhaps one that is not filed."""
        clusters = [Cluster([outsider], [])] if outsider else []
        found = dict.fromkeys(its_links)
        for facts in members:
            twins = self.search.twins[facts]
            if twins[0] is facts:
                clusters.append(Cluster(twins, _twin_joins(twins)))
            for link in self.search.links[facts]:
                if link.left is facts and link.right in members and not link.is_relation:
                    found[link] = None
        clustering = Clustering(clusters, self.policy)
        clustering.follow(found)
        return clustering

    def _spread(self, start: list[Facts], found: dict[Facts, None], *, with_dependents: bool) -> list[Facts]:
        """Adds members to `found`, with their twins and all that links bind to them."""
        added = []
        reached = start
        while reached:
            frontier = [facts for facts in dict.fromkeys(reached) if facts not in found]
            found.update(dict.fromkeys(frontier))
            added += frontier
            self.search.search(frontier)
            reached = []
            for facts in frontier:
                reached += self._reached_from(facts, with_dependents)
        return added

    def _reached_from(self, facts: Facts, with_dependents: bool) -> list[Facts]:
        """Returns the members that are one step from a searched one."""
        twins = self.search.twins[facts]
        reached = list(twins) if twins[0] is facts else twins[:1]
        for link in self.search.links[facts]:
            if link.binds:
                reached.append(link.other_than(facts))
            elif with_dependents and link.is_relation:
                reached.append(link.left)
        return reached

    def _dependencies(self, clustering: Clustering, entities: dict[Cluster, Entity]) -> list[tuple[str, str]]:
        """Ties together the members that links bind, unless they are just one entity."""
        dependencies = []
        seen: set[Facts] = set()
        for first in self._included:
            if first in seen:
                continue
            group = self.bound_to([first])
            seen.update(group)
            cluster = clustering.cluster_of[first]
            if cluster in entities and len(group) == len(cluster.members):
                continue
            for other in group:
                if other is not first:
                    refs = first.member.ref, other.member.ref
                    dependencies += [refs, refs[::-1]]
        return dependencies


def _entity(cluster: Cluster) -> Entity:
    withheld = {facts.member.ref: facts.withheld for facts in cluster.members if facts.withheld}
    entity = choose([facts.member for facts in cluster.members], withheld)
    entity.joins = [link.as_join() for link in sorted(cluster.joins, key=Link.order)]
    return entity


def _twin_joins(twins: list[Facts]) -> list[Link]:
    """Returns the links that explain why twins are one thing."""
    first, *others = twins
    if not others:
        return []
    if first.kind == "project":
        evidence = "the same parties, place, name and sizes"
        finding = Finding("project_place", Strength.SUFFICIENT, evidence)
    else:
        finding = Finding("same_key", Strength.KEY, f"key {first.key}")
    return [Link(first, twin, finding) for twin in others]
