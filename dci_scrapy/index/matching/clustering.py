"""Following links into clusters, the strongest first, and never choosing between two that exclude each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby

from dci_scrapy.config.matching import MatchConfig
from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.differences import agreements, differences
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.links import STOPPED_BY, Link

MAX_CHAIN = 300  # records that links of one strength may join
# A neighbour beyond this many metres gives way to one that is at least this many times nearer.
_FAR, _CLEARLY_NEARER = 100, 3


class Cluster:
    __slots__ = ("faces", "joins", "members", "undecided")

    def __init__(self, twins: list[Facts], joins: list[Link]) -> None:
        self.members = list(twins)
        self.faces = twins[:1]  # one of each set of twins
        self.joins = joins
        self.undecided: set[Facts] = set()


Graph = dict[Cluster, dict[Cluster, Link]]


class Clustering:
    def __init__(self, clusters: Iterable[Cluster], policy: MatchConfig) -> None:
        self.policy = policy
        self.cluster_of = {facts: cluster for cluster in clusters for facts in cluster.members}
        self.waiting: list[Link] = []

    def follow(self, found: Iterable[Link]) -> None:
        sure: list[Link] = []
        for link in found:
            (sure if link.finding.is_sure else self.waiting).append(link)
        for strength, alike in groupby(sorted(sure, key=Link.order), lambda link: link.finding.strength):
            for turn in _nearest_first(list(alike)):
                self._follow_together(turn, STOPPED_BY[strength])

    def between(self, one: Cluster, other: Cluster) -> int:
        """The differences between any two of their members."""
        found = agreed = 0
        for left in one.faces:
            for right in other.faces:
                found |= differences(left, right, self.policy)
                agreed |= agreements(left, right)
        if self._is_rival(one, other) or self._is_rival(other, one):
            found |= links.UNDECIDED
        return found & ~agreed

    def _is_rival(self, torn: Cluster, other: Cluster) -> bool:
        """Whoever could not choose between two neighbours must not settle for a third that fits less well."""
        return any(
            candidate is face or differences(candidate, face, self.policy) & links.LISTED_APART
            for candidate in torn.undecided
            for face in other.faces
        )

    def _follow_together(self, alike: list[Link], stopped_by: int) -> None:
        """No link goes before another of its strength, so the order of arrival cannot matter."""
        graph: Graph = defaultdict(dict)
        for link in alike:
            one, other = self.cluster_of[link.left], self.cluster_of[link.right]
            if one is other or other in graph.get(one, ()):
                continue
            if self.between(one, other) & stopped_by & ~_waived(link):
                self.waiting.append(link.doubted("they, or records joined to them, differ in another way"))
            else:
                graph[one][other] = graph[other][one] = link
        undecided: list[Link] = []
        for group in list(_connected(graph, graph)):
            if self._can_be_one(group, graph, stopped_by):
                self._merge(group, graph)
                continue
            undecided += _cut(list(self._rival_links(group, graph, stopped_by)), graph)
            for part in list(_connected(group, graph)):
                if self._can_be_one(part, graph, stopped_by):
                    self._merge(part, graph)
                else:
                    undecided += _cut([(one, other) for one in part for other in graph[one]], graph)
        for link in undecided:
            self.waiting.append(link.doubted("another record fits as well"))
            one, other = self.cluster_of[link.left], self.cluster_of[link.right]
            one.undecided.update(other.faces)
            other.undecided.update(one.faces)

    def _exclusive(self, one: Cluster, other: Cluster, graph: Graph, stopped_by: int) -> bool:
        return other not in graph[one] and bool(self.between(one, other) & stopped_by)

    def _can_be_one(self, group: list[Cluster], graph: Graph, stopped_by: int) -> bool:
        if len(group) > 2 and sum(len(cluster.faces) for cluster in group) > MAX_CHAIN:
            return False
        return not any(self._exclusive(one, other, graph, stopped_by) for one, other in combinations(group, 2))

    def _rival_links(self, group: list[Cluster], graph: Graph, stopped_by: int) -> Iterator[tuple[Cluster, Cluster]]:
        for torn in group:
            for one in graph[torn]:
                if any(other is not one and self._exclusive(one, other, graph, stopped_by) for other in graph[torn]):
                    yield torn, one

    def _merge(self, group: list[Cluster], graph: Graph) -> None:
        for link in sorted({link for cluster in group for link in graph[cluster].values()}, key=Link.order):
            kept, taken = self.cluster_of[link.left], self.cluster_of[link.right]
            if kept is taken:
                continue
            if len(kept.members) < len(taken.members):
                kept, taken = taken, kept
            kept.members += taken.members
            kept.faces += taken.faces
            kept.joins += [*taken.joins, link]
            kept.undecided |= taken.undecided
            self.cluster_of.update(dict.fromkeys(taken.members, kept))


def _cut(pairs: list[tuple[Cluster, Cluster]], graph: Graph) -> Iterator[Link]:
    for one, other in pairs:
        if link := graph[one].pop(other, None):
            del graph[other][one]
            yield link


def _waived(link: Link) -> int:
    """A policy that lets this rule join means it to cross operators."""
    return links.OPERATOR | links.CODE if link.finding.rule == "other_operator" else 0


def _nearest_first(alike: list[Link]) -> tuple[list[Link], list[Link]]:
    nearest: dict[Facts, float] = {}
    for link in alike:
        for facts in (link.left, link.right):
            nearest[facts] = min(nearest.get(facts, link.finding.metres), link.finding.metres)
    first: list[Link] = []
    later: list[Link] = []
    for link in alike:
        bound = max(_FAR, _CLEARLY_NEARER * min(nearest[link.left], nearest[link.right]))
        (later if link.finding.metres > bound else first).append(link)
    return first, later


def _connected(clusters: Iterable[Cluster], graph: Graph) -> Iterator[list[Cluster]]:
    seen: set[Cluster] = set()
    for start in clusters:
        if start not in seen:
            seen.add(start)
            group = [start]
            for cluster in group:
                fresh = [other for other in graph[cluster] if other not in seen]
                seen.update(fresh)
                group += fresh
            yield group
