"""Members become entities."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, product
from operator import attrgetter

from dci_scrapy.config.matching import MatchConfig
from dci_scrapy.index.field_selection import choose
from dci_scrapy.index.matching import blocking, grid, links
from dci_scrapy.index.matching.blocking import CROWD, Block
from dci_scrapy.index.matching.clustering import Cluster, Clustering
from dci_scrapy.index.matching.compare import KEY_COLLISION, judge_keys, judge_values
from dci_scrapy.index.matching.differences import differences
from dci_scrapy.index.matching.features import SITES, Facts, facts_of
from dci_scrapy.index.matching.links import Finding, Link, Strength
from dci_scrapy.index.matching.pins import withheld_pins
from dci_scrapy.index.matching.sites import are_plainly_two
from dci_scrapy.model.entity import Entity, Member

_SETTLED = links.DECIDED | links.KIND | links.SITE_KIND
_SIBLINGS = links.CODE | links.MARKS


def resolve(members: Iterable[Member], policy: MatchConfig, known: dict[str, Facts] | None = None) -> list[Entity]:
    """The same entities in any order. A correction or a follow-up story that joins nothing is left out."""
    known = {} if known is None else known
    everyone = sorted((facts_of(member, policy, known) for member in members), key=attrgetter("order"))
    withheld = withheld_pins(everyone)
    twins: dict[object, list[Facts]] = defaultdict(list)
    for facts in everyone:
        twins[facts.twin].append(facts)
    clustering = Clustering((Cluster(group, _twin_joins(group)) for group in twins.values()), policy)
    faces = [group[0] for group in twins.values()]
    found = [*_key_links(everyone, policy), *_value_links(faces, withheld, policy)]
    clustering.follow(link for link in found if link.finding.strength != Strength.BUILDS)

    clusters = dict.fromkeys(clustering.cluster_of[facts] for facts in faces)
    entities = {cluster: _entity(cluster, withheld) for cluster in clusters if any(map(_stands_alone, cluster.faces))}
    for link in _reviews(clustering, entities):
        entities[clustering.cluster_of[link.left]].reviews.append(link.as_join())
    _relate_projects((link for link in found if link.finding.strength == Strength.BUILDS), clustering, entities)
    return list(entities.values())


def _stands_alone(facts: Facts) -> bool:
    return not (facts.is_follow_up or (facts.is_patch and not facts.is_named))


def _entity(cluster: Cluster, withheld: Mapping[Facts, str]) -> Entity:
    reasons = {facts.member.ref: withheld[facts] for facts in cluster.members if facts in withheld}
    entity = choose([facts.member for facts in cluster.members], reasons)
    entity.joins = [link.as_join() for link in sorted(cluster.joins, key=Link.order)]
    entity.withheld = reasons
    return entity


def _twin_joins(twins: list[Facts]) -> list[Link]:
    first = twins[0]
    if len(twins) == 1:
        return []
    if first.kind == "project":
        finding = Finding("project_place", Strength.NEARBY, "the same developer, town, name and size")
    else:
        finding = Finding("same_key", Strength.KEY, f"key {first.key}")
    return [Link(first, twin, finding) for twin in twins[1:]]


def _key_links(everyone: list[Facts], policy: MatchConfig) -> Iterator[Link]:
    by_key: dict[str, list[Facts]] = defaultdict(list)
    for facts in {(facts.key, facts.twin): facts for facts in reversed(everyone)}.values():
        by_key[facts.key].append(facts)
    for key, group in by_key.items():
        if len(group) > CROWD:
            finding = Finding(KEY_COLLISION, Strength.KEY, f"More than {CROWD} different records have it.", False)
            yield from (Link(group[-1], facts, finding) for facts in group[:-1])
            continue
        if len(group) == 1 and not group[0].targets and key not in policy.decided:
            continue
        pairs = list(combinations(group, 2))
        for named in {target for facts in group for target in facts.targets}.union(policy.decided.get(key, ())):
            if named != key and len(others := by_key.get(named, [])) <= CROWD:
                pairs += product(group, others)
        yield from filter(None, (judge_keys(one, other, policy) for one, other in pairs))


def _value_links(faces: list[Facts], withheld: Mapping[Facts, str], policy: MatchConfig) -> Iterator[Link]:
    filed: dict[str, list[Facts]] = defaultdict(list)
    for facts in faces:
        for key in blocking.value_blocks(facts):
            filed[key].append(facts)
    blocks = (group for group in filed.values() if 1 < len(group) <= CROWD)
    pairs = {pair for group in blocks for pair in combinations(group, 2) if not are_plainly_two(*pair)}
    pairs.update(_neighbours(faces, withheld, policy.reach))
    for one, other in pairs:
        metres = None if one in withheld or other in withheld else one.metres_to(other)
        if link := judge_values(one, other, metres, policy):
            yield link


def _neighbours(faces: list[Facts], withheld: Mapping[Facts, str], reach: int) -> Iterator[tuple[Facts, Facts]]:
    filed: dict[str, list[Facts]] = defaultdict(list)
    for facts in faces:
        if cell := blocking.cell_block(facts, reach):
            filed[cell].append(facts)
    if len({facts.source for group in filed.values() for facts in group}) < 2:
        return
    cells = {cell: Block(group) for cell, group in filed.items() if len(group) <= CROWD}
    for facts in (facts for block in cells.values() for facts in block.members if facts not in withheld):
        assert facts.pin
        for cell in cells.keys() & grid.cells_around(facts.pin, reach):
            near = cells[cell].near(facts, reach)
            yield from ((facts, other) for other in near if facts.order < other.order and other not in withheld)


def _reviews(clustering: Clustering, entities: Mapping[Cluster, Entity]) -> Iterator[Link]:
    """One pair for each two entities that may be one, and one for each record whose key collides."""
    pairs: dict[frozenset[Cluster], Link] = {}
    colliding: dict[Facts, Link] = {}
    for link in sorted(_without_tenants(clustering.waiting), key=lambda link: (link.order(), link.finding.evidence)):
        one, other = clustering.cluster_of[link.left], clustering.cluster_of[link.right]
        if one is other or one not in entities or other not in entities:
            continue
        if link.finding.rule == KEY_COLLISION:
            colliding.setdefault(link.left, link)
            colliding.setdefault(link.right, Link(link.right, link.left, link.finding))
        elif frozenset((one, other)) not in pairs and _is_open(link, clustering.between(one, other), clustering.policy):
            pairs[frozenset((one, other))] = link
    yield from colliding.values()
    yield from pairs.values()


def _without_tenants(waiting: list[Link]) -> Iterator[Link]:
    """A source that lists three or more operators at one address knows of tenants, not of a sale."""

    def is_listed(link: Link) -> bool:
        return link.finding.rule == "other_operator" and link.left.source == link.right.source

    listings = Counter(facts for link in filter(is_listed, waiting) for facts in (link.left, link.right))
    return (link for link in waiting if not is_listed(link) or listings[link.left] == listings[link.right] == 1)


def _is_open(link: Link, between: int, policy: MatchConfig) -> bool:
    if between & _SETTLED:
        return False
    if link.finding.rule == "other_operator":
        return link.left.source == link.right.source or not between & links.TENANTS
    # A record that has joined FRA1 is no longer a candidate for FRA2.
    return not (between & _SIBLINGS & ~differences(link.left, link.right, policy))


def _relate_projects(builds: Iterable[Link], clustering: Clustering, entities: Mapping[Cluster, Entity]) -> None:
    """To the one facility, and the one campus, that fits."""
    candidates: dict[tuple[Cluster, str], set[Cluster]] = defaultdict(set)
    for link in builds:
        project, site = (link.left, link.right) if link.left.kind == "project" else (link.right, link.left)
        story, place = clustering.cluster_of[project], clustering.cluster_of[site]
        if link.finding.is_sure and story in entities and place in entities and story is not place:
            candidates[story, entities[place].kind].add(place)
    for (story, kind), places in candidates.items():
        relations = entities[story].relations
        if len(places) == 1 and kind in SITES and all(predicate != kind for predicate, _ in relations):
            target = min(places.pop().faces, key=lambda facts: (facts.is_patch, facts.order))
            relations.append((kind, target.key))
            relations.sort()
