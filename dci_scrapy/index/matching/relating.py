"""Gives each entity its relations, from the links that relate its members to others."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.clustering import Cluster, Clustering
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import Fit, Link
from dci_scrapy.index.matching.rules.large_sites import are_pinned_apart
from dci_scrapy.index.matching.rules.relations import are_siblings
from dci_scrapy.model.entity import Entity


def relate(relations: Iterable[Link], clustering: Clustering, entities: dict[Cluster, Entity]) -> None:
    """Relates each entity to the site that fits it best, unless a source states its own relation."""
    candidates: dict[tuple[Cluster, str], dict[Cluster, Link]] = defaultdict(dict)
    for link in sorted(relations, key=lambda link: (_rank(link), link.order())):
        pointing, site = clustering.cluster_of[link.left], clustering.cluster_of[link.right]
        if pointing not in entities or pointing is site or not site.is_published:
            continue
        if clustering.between(pointing, site) & links.DECIDED or _is_refuted(link, pointing, site):
            continue
        predicate = "building" if link.finding.rule == "carrier_tenant" else link.right.kind
        candidates[pointing, predicate].setdefault(site, link)

    for (pointing, predicate), sites in candidates.items():
        entity = entities[pointing]
        best, *others = sites.values()
        is_tied = others and _rank(others[0]) == _rank(best)
        if is_tied or any(stated == predicate for stated, _ in entity.relations):
            continue
        entity.relations.append((predicate, best.right.key))
        entity.relations.sort()
        entity.joins.append(best.as_join())


def _rank(link: Link) -> tuple[Fit, float]:
    return link.finding.fit, link.finding.metres


def _is_refuted(link: Link, pointing: Cluster, site: Cluster) -> bool:
    """Tells whether other records of the two entities show what the linked ones leave unsaid."""
    pairs: Iterable[tuple[Facts, Facts]] = product(pointing.leaders, site.leaders)
    if link.finding.rule == "project_site" and link.right.kind == "facility":
        return any(are_siblings(*pair) for pair in pairs)
    if link.finding.rule == "campus_building" and link.finding.fit == Fit.POINTS:
        mapped = [pair for pair in pairs if not (pair[0].is_tracked or pair[1].is_tracked)]
        return any(are_pinned_apart(*pair) for pair in mapped)
    return False
