"""Picks, of the links that were not followed, the pairs that are worth a person's time."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.clustering import Cluster, Clustering
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import KEY_COLLISION, Link
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.differences import differences
from dci_scrapy.model.entity import Join

_NEVER_ONE = links.DECIDED | links.KIND | links.SITE_KIND
_SIBLINGS = links.CODE | links.MARKS


class WaitingPair(NamedTuple):
    """Two records that may be one thing, for a person to decide."""

    join: Join
    building: str  # equal for the pairs about one address, spot or town
    megawatts: float  # the most that is at stake


def open_links(clustering: Clustering) -> Iterator[Link]:
    """Yields a link for each two entities that may be one, and for each record whose key collides."""
    pairs: dict[frozenset[Cluster], Link] = {}
    colliding: set[Facts] = set()
    waiting = _without_parts(_without_tenants(clustering.waiting), clustering)
    waiting.sort(key=lambda link: (link.order(), link.finding.evidence))
    for link in waiting:
        one, other = clustering.cluster_of[link.left], clustering.cluster_of[link.right]
        pair = frozenset((one, other))
        if one is other or pair in pairs:
            continue
        if not (one.is_published and other.is_published):
            continue
        if link.finding.rule == KEY_COLLISION:
            if not (link.left in colliding and link.right in colliding):
                colliding.update((link.left, link.right))
                pairs[pair] = link
        elif _is_open(link, clustering.between(one, other), clustering.policy):
            pairs[pair] = link
    yield from pairs.values()


def _without_parts(waiting: list[Link], clustering: Clustering) -> list[Link]:
    """Drops the pairs of a project's part with its whole, or with any other row of the whole's source."""
    settled = {(link.left, link.right.source) for link in clustering.parts}

    def is_settled(part: Facts, other: Facts) -> bool:
        return any((part, each.source) in settled for each in clustering.cluster_of[other].leaders)

    if not settled:
        return waiting
    return [link for link in waiting if not (is_settled(link.left, link.right) or is_settled(link.right, link.left))]


def _without_tenants(waiting: list[Link]) -> list[Link]:
    """Drops the pairs at an address where one source lists three or more operators: they are tenants."""
    listings: Counter[Facts] = Counter()
    for link in waiting:
        if link.is_listed_neighbour:
            listings.update((link.left, link.right))
    return [
        link for link in waiting if not link.is_listed_neighbour or listings[link.left] == listings[link.right] == 1
    ]


def _is_open(link: Link, between: int, policy: Policy) -> bool:
    """Tells whether a pair is still worth a review, given the differences between its clusters."""
    if between & _NEVER_ONE:
        return False
    if link.finding.rule == "other_operator":
        return link.is_listed_neighbour or not between & links.TENANTS
    # A record that has joined FRA1 is no longer a candidate for FRA2.
    return not between & _SIBLINGS & ~differences(link.left, link.right, policy)


def waiting_pair(link: Link, clustering: Clustering) -> WaitingPair:
    """Describes an open link for the review queue."""
    ends = (link.left, link.right)
    leaders = [leader for facts in ends for leader in clustering.cluster_of[facts].leaders]
    megawatts = max(facts.megawatts for facts in leaders)
    return WaitingPair(link.as_join(), min(map(_building, ends)), megawatts)


def _building(facts: Facts) -> str:
    """Names where a member is. An address sorts before a pin, and a pin before a town."""
    if facts.street.house:
        return f"address {facts.street.house} {facts.street.name} {facts.text('countryIso2')}"
    if facts.pin and facts.is_site:
        return f"pin {facts.pin.lat:.3f} {facts.pin.lng:.3f}"
    return f"town {facts.town or facts.project.place.county or facts.key} {facts.text('countryIso2')}"
