"""Follows links into clusters, strongest first, never choosing between two that exclude each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby, product

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import STOPPED_BY, Link, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.differences import agreements, differences
from dci_scrapy.index.matching.rules.projects.parts import separate_parts
from dci_scrapy.model.entity import HIDDEN

MAX_CHAIN = 400  # different records that links of one strength may join
# A neighbour beyond this many metres gives way to one that is this many times nearer.
_FAR = 100
_CLEARLY_NEARER = 3
_SELDOM_BUILT_MW = 100  # a deal for less is often for a site that already runs
_CHANGEABLE = links.SIZE | links.TOWN | links.OPERATOR  # sources often differ on these for one project


class Cluster:
    """Members that are one thing."""

    __slots__ = ("joins", "leaders", "members", "undecided")

    def __init__(self, twins: list[Facts], joins: list[Link]) -> None:
        self.members = list(twins)
        self.leaders = twins[:1]  # one of each set of twins
        self.joins = joins
        self.undecided: set[Facts] = set()  # members that it fitted as well as a rival did

    @property
    def is_published(self) -> bool:
        """Whether it is an entity: it is not hidden, nor made only of corrections or a follow-up."""
        for facts in self.leaders:
            if facts.is_patch and HIDDEN in facts.values:
                return False
        return any(facts.stands_alone for facts in self.leaders) or self._is_told_twice()

    def _is_told_twice(self) -> bool:
        """Tells whether good evidence joins two follow-ups, about a site too large to be built yet."""
        for link in self.joins:
            ends = (link.left, link.right)
            is_good = Strength.OVERWHELMING <= link.finding.strength < Strength.TWO_FOLLOW_UPS
            are_twins = link.left.twin == link.right.twin
            if is_good and not are_twins and max(facts.megawatts for facts in ends) >= _SELDOM_BUILT_MW:
                return True
        return False

    def take_in(self, other: "Cluster", link: Link) -> None:
        """Adds another cluster's members, and the link that joins them."""
        self.members += other.members
        self.leaders += other.leaders
        self.joins += [*other.joins, link]
        self.undecided |= other.undecided


Graph = dict[Cluster, dict[Cluster, Link]]


class Clustering:
    """The cluster of each member, and the links that were not followed."""

    def __init__(self, clusters: Iterable[Cluster], policy: Policy) -> None:
        self.policy = policy
        self.cluster_of = {facts: cluster for cluster in clusters for facts in cluster.members}
        self.waiting: list[Link] = []
        self.parts: list[Link] = []  # each relates a project to the whole that it is part of
        self._compared: dict[tuple[Facts, Facts], tuple[int, int]] = {}

    def follow(self, found: Iterable[Link]) -> None:
        """Merges clusters along the sure links, one strength at a time. The others wait."""
        found, self.parts = separate_parts(found, self.policy)
        sure = []
        for link in found:
            if link.finding.is_sure:
                sure.append(link)
            else:
                self.waiting.append(link)
        sure.sort(key=Link.order)
        for strength, alike in groupby(sure, lambda link: link.finding.strength):
            for turn in _nearest_first(list(alike)):
                self._follow_together(turn, STOPPED_BY[strength])

    def between(self, one: Cluster, other: Cluster) -> int:
        """Returns the differences between any two of their members that no other two settle."""
        found = agreed = 0
        for left in one.leaders:
            for right in other.leaders:
                differing, agreeing = self._compare(left, right)
                found |= differing
                agreed |= agreeing
        if self._is_rival(one, other) or self._is_rival(other, one):
            found |= links.UNDECIDED
        return found & ~agreed

    def _compare(self, one: Facts, other: Facts) -> tuple[int, int]:
        """Returns the differences between two members, and those that they settle, as bits."""
        pair = (one, other) if one.order < other.order else (other, one)
        if pair not in self._compared:
            self._compared[pair] = differences(*pair, self.policy), agreements(*pair)
        return self._compared[pair]

    def _is_rival(self, torn: Cluster, other: Cluster) -> bool:
        """Tells whether `torn` could not choose before, and so must not settle for `other` now."""
        for candidate in torn.undecided:
            for leader in other.leaders:
                if candidate is leader or self._compare(candidate, leader)[0] & links.LISTED_APART:
                    return True
        return False

    def _follow_together(self, alike: list[Link], stopped_by: int) -> None:
        """Follows links of one strength all at once, so that the order of arrival cannot matter."""
        graph = self._graph_of(alike, stopped_by)
        undecided: list[Link] = []
        for group in _connected(graph, graph):
            if self._can_be_one(group, graph, stopped_by):
                self._merge(group, graph)
                continue
            undecided += _cut(self._rival_links(group, graph, stopped_by), graph)
            for part in _connected(group, graph):
                if self._can_be_one(part, graph, stopped_by):
                    self._merge(part, graph)
                else:
                    undecided += _cut([(one, other) for one in part for other in graph[one]], graph)

        for link in undecided:
            self.waiting.append(link.doubted("another record fits as well"))
            one, other = self.cluster_of[link.left], self.cluster_of[link.right]
            one.undecided.update(other.leaders)
            other.undecided.update(one.leaders)

    def _graph_of(self, alike: list[Link], stopped_by: int) -> Graph:
        """Connects the clusters that these links may join. The other links wait."""
        graph: Graph = defaultdict(dict)
        found: dict[tuple[Cluster, Cluster], int] = {}
        for link in alike:
            one, other = self.cluster_of[link.left], self.cluster_of[link.right]
            if one is other or other in graph.get(one, ()):
                continue
            if (one, other) not in found:
                found[one, other] = self.between(one, other)
            if found[one, other] & stopped_by & ~link.finding.outweighs:
                why = "they, or records joined to them, differ in another way"
                self.waiting.append(link.doubted(why))
            else:
                graph[one][other] = graph[other][one] = link
        return graph

    def _exclude(self, one: Cluster, other: Cluster, graph: Graph, stopped_by: int) -> bool:
        """Tells whether two clusters must stay apart."""
        if other in graph[one]:
            return False
        found = self.between(one, other) & stopped_by
        if found and not found & ~_CHANGEABLE:
            # A third that fits both, and agrees with one on these, was weighed against the other.
            for third in graph[one].keys() & graph[other].keys():
                found &= ~(self._agreements(third, one) | self._agreements(third, other))
        return bool(found)

    def _agreements(self, one: Cluster, other: Cluster) -> int:
        """Returns the differences that any two of their members settle."""
        agreed = 0
        for left, right in product(one.leaders, other.leaders):
            agreed |= self._compare(left, right)[1]
        return agreed

    def _can_be_one(self, group: list[Cluster], graph: Graph, stopped_by: int) -> bool:
        """Tells whether a group is of a size to be merged, and no two of its clusters must stay apart."""
        if len(group) > 2 and sum(len(cluster.leaders) for cluster in group) > MAX_CHAIN:
            return False
        pairs = combinations(group, 2)
        return not any(self._exclude(one, other, graph, stopped_by) for one, other in pairs)

    def _rival_links(self, group: list[Cluster], graph: Graph, stopped_by: int) -> list[tuple[Cluster, Cluster]]:
        """Returns the links from any cluster to two others that must stay apart."""
        rivals = []
        for torn in group:
            for one in graph[torn]:
                others = (other for other in graph[torn] if other is not one)
                if any(self._exclude(one, other, graph, stopped_by) for other in others):
                    rivals.append((torn, one))
        return rivals

    def _merge(self, group: list[Cluster], graph: Graph) -> None:
        """Makes one cluster of a group. The larger of two is kept, so that few members move."""
        found = {link for cluster in group for link in graph[cluster].values()}
        for link in sorted(found, key=Link.order):
            kept, taken = self.cluster_of[link.left], self.cluster_of[link.right]
            if kept is taken:
                continue
            if len(kept.members) < len(taken.members):
                kept, taken = taken, kept
            kept.take_in(taken, link)
            self.cluster_of.update(dict.fromkeys(taken.members, kept))


def _cut(pairs: list[tuple[Cluster, Cluster]], graph: Graph) -> Iterator[Link]:
    """Removes these links from the graph, and yields them."""
    for one, other in pairs:
        if other in graph[one]:
            del graph[other][one]
            yield graph[one].pop(other)


def _nearest_first(alike: list[Link]) -> tuple[list[Link], list[Link]]:
    """Splits off the links to a neighbour that is clearly further than another, to follow later."""
    nearest: dict[Facts, float] = {}
    for link in alike:
        for facts in (link.left, link.right):
            nearest[facts] = min(nearest.get(facts, link.finding.metres), link.finding.metres)
    first, later = [], []
    for link in alike:
        bound = max(_FAR, _CLEARLY_NEARER * min(nearest[link.left], nearest[link.right]))
        if link.finding.metres > bound:
            later.append(link)
        else:
            first.append(link)
    return first, later


def _connected(clusters: Iterable[Cluster], graph: Graph) -> list[list[Cluster]]:
    """Returns the groups of clusters that links connect."""
    groups = []
    seen: set[Cluster] = set()
    for start in clusters:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for cluster in group:
            fresh = [other for other in graph[cluster] if other not in seen]
            seen.update(fresh)
            group += fresh
        groups.append(group)
    return groups
