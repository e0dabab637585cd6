"""Finds a member's links, by comparing it with the members of the blocks that it looks in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dci_scrapy.index.matching import grid
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import Link
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.compare import link_by_keys, link_by_values
from dci_scrapy.index.matching.rules.projects.weighing import may_be_one
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.index.matching.search.blocking import Blocks, key_block
from dci_scrapy.index.matching.search.keys import key_blocks, key_links
from dci_scrapy.index.matching.search.loading import LoadedBlocks
from dci_scrapy.index.matching.search.stores import BlockStore


class _Route(NamedTuple):
    """The blocks in which one member looks for others."""

    values: list[str]
    citations: list[str]
    facing: list[str]
    cells: dict[str, int]  # each with the metres within which a neighbour counts


class LinkSearch:
    """The links of the members that have been searched so far."""

    def __init__(self, store: BlockStore, policy: Policy) -> None:
        self.policy = policy
        self.loaded = LoadedBlocks(store, policy)
        self.links: dict[Facts, list[Link]] = defaultdict(list)  # complete once it is searched
        self.twins: dict[Facts, list[Facts]] = {}  # of each searched member, the leader first

    def search(self, members: Iterable[Facts]) -> None:
        """Completes the `links` and `twins` of these members."""
        unsearched = [facts for facts in members if facts not in self.twins]
        for facts, route in self._load_routes(unsearched).items():
            twins = self._twins_of(facts, route)
            others = self._citing_alike(route)
            if facts is twins[0]:
                others.update(self._filed_alike(facts, route), self._neighbours(facts, route))
            # A member that was searched before has been compared with this one already.
            new = [other for other in others if other is not facts and other not in self.twins]
            for link in self._value_links(facts, new) + key_links(facts, self.loaded, self.twins):
                self.links[link.left].append(link)
                self.links[link.right].append(link)
            self.twins[facts] = twins

    def links_of_outsider(self, facts: Facts) -> list[Link]:
        """Returns the links that a member would have if it were filed, and keeps none of them."""
        route = self._load_routes([facts])[facts]
        others = self._citing_alike(route)
        others.update(self._filed_alike(facts, route), self._neighbours(facts, route))
        by_keys = []
        for block in self.loaded.each(key_blocks(facts, self.policy)):
            for other in block.leaders[: blocking.CROWD]:
                by_keys.append(link_by_keys(facts, other, self.policy))
        return self._value_links(facts, others) + list(filter(None, by_keys))

    def _value_links(self, facts: Facts, others: Iterable[Facts]) -> list[Link]:
        return list(filter(None, [link_by_values(facts, other, self.policy) for other in others]))

    def _load_routes(self, members: list[Facts]) -> dict[Facts, _Route]:
        """Returns the route of each of these members, and loads every block on them."""
        routes = {facts: self._route(facts) for facts in members}
        wanted: set[str] = set()
        for facts, route in routes.items():
            wanted.update(key_blocks(facts, self.policy), *route)
        self.loaded.load(wanted)
        return routes

    def _route(self, facts: Facts) -> _Route:
        """Returns where a member looks. From a crowded block, where nobody finds it, it looks nowhere."""
        blocks = Blocks(facts, self.policy)
        is_crowded = self.loaded.store.is_crowded
        facing = [other for own, other in blocks.facing if not is_crowded(own)]
        cells = dict.fromkeys(blocks.grounds, self.policy.reach)
        for pin, reach in blocks.reaches:
            if not is_crowded(grid.cell_of(pin, reach)):
                cells |= dict.fromkeys(grid.cells_around(pin, reach), reach)
        return _Route(blocks.values, blocks.citations, facing, cells)

    def _twins_of(self, facts: Facts, route: _Route) -> list[Facts]:
        """Returns a member and its twins. Those of a story share its blocks, and others its key."""
        blocks = self.loaded.each(route.values if facts.is_repeated_story else [key_block(facts.key)])
        return blocks[0].twins_of(facts) if blocks else [facts]

    def _citing_alike(self, route: _Route) -> set[Facts]:
        """Returns the members that share a citation. Twins may differ in that, so none is left out."""
        found: set[Facts] = set()
        for block in self.loaded.each(route.citations):
            found.update(block.members)
        return found

    def _filed_alike(self, facts: Facts, route: _Route) -> Iterator[Facts]:
        for name in (*route.values, *route.facing):
            block = self.loaded.get(name)
            if block is None:
                continue
            others = block.leaders
            if name.startswith("tracked "):
                others = [other for other in others if other.source != facts.source]
            if blocking.is_place_block(name):
                others = [other for other in others if may_be_one(facts, other)]
            yield from others

    def _neighbours(self, facts: Facts, route: _Route) -> Iterator[Facts]:
        """Yields the members within reach. Those of one source and kind are distinct things."""
        for cell, reach in route.cells.items():
            block = self.loaded.get(cell)
            if block is None:
                continue
            for other in block.leaders:
                if other.source == facts.source and other.kind == facts.kind:
                    continue
                metres = facts.rough_metres_to(other)
                if metres is not None and metres <= max(reach, facts.grounds, other.grounds):
                    yield other
