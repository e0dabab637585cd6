"""Finds a member's links, loading only the blocks that it is filed under."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dci_scrapy.index.matching import blocking, grid, pins
from dci_scrapy.index.matching.blocking import Blocks, BlockStore, key_block
from dci_scrapy.index.matching.compare import link_by_keys, link_by_values
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.links import KEY_COLLISION, Finding, Link, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.projects import may_be_one
from dci_scrapy.model.entity import Member


class Block:
    """The members of one block, with twins put together."""

    def __init__(self, members: list[Facts], policy: Policy) -> None:
        self.members = members
        self.leaders = members  # each stands for its twins
        self.twins: dict[str, list[Facts]] = {}
        self._holders: dict[str, list[Facts]] = {}
        if len(members) > 1:
            members.sort(key=_earliest_first)
            for facts in members:
                self.twins.setdefault(_twin_name(facts, policy), []).append(facts)
            self.leaders = [twins[0] for twins in self.twins.values()]

    def holders(self, key: str) -> list[Facts]:
        """Returns the leaders that have this key, without the corrections that only name it."""
        if key not in self._holders:
            self._holders[key] = [facts for facts in self.leaders if facts.key == key]
        return self._holders[key]


class LinkSearch:
    """The links of the members that have been searched so far."""

    def __init__(self, store: BlockStore, policy: Policy) -> None:
        self.store = store
        self.policy = policy
        self.links: dict[Facts, list[Link]] = defaultdict(list)  # complete once it is searched
        self.twins: dict[Facts, list[Facts]] = {}  # of each searched member, with their leader first
        self._facts: dict[str, Facts] = {}  # by ref
        self._facts_with_pins: dict[str, Facts] = {}
        self._blocks_of: dict[Facts, Blocks] = {}
        self._blocks: dict[str, Block | None] = {}
        self._is_false_pin: dict[str, bool] = {}  # by pin block

    def read(self, members: Iterable[Member]) -> list[Facts]:
        """Returns the facts of these members, without the pins that a template repeats."""
        members = list(members)
        unread = [self._with_pin(member) for member in members if member.ref not in self._facts]
        pin_blocks = {facts: pins.pin_block(facts) for facts in unread}
        self._judge_pins({block for block in pin_blocks.values() if block})
        for facts, block in pin_blocks.items():
            if block and self._is_false_pin[block]:
                facts = Facts(facts.member, self.policy, pins.why_withheld(facts))
            self._facts[facts.member.ref] = facts
        return [self._facts[member.ref] for member in members]

    def search(self, members: Iterable[Facts]) -> None:
        """Completes the `links` and `twins` of these members."""
        unsearched = [facts for facts in dict.fromkeys(members) if facts not in self.twins]
        if not unsearched:
            return
        cells = self._load_blocks_of(unsearched)
        for facts in unsearched:
            twins = self._twins_of(facts)
            for link in self._new_links(facts, cells[facts], is_leader=facts is twins[0]):
                self.links[link.left].append(link)
                self.links[link.right].append(link)
            self.twins[facts] = twins

    def links_of_outsider(self, facts: Facts) -> list[Link]:
        """Returns the links that a member would have if it were filed, and keeps none of them."""
        cells = self._load_blocks_of([facts])
        others = {*self._citing_alike(facts), *self._filed_alike(facts), *self._neighbours(facts, cells[facts])}
        found = [link_by_values(facts, other, self.policy) for other in others]
        for block in self._loaded(self._key_blocks(facts)):
            found += [link_by_keys(facts, other, self.policy) for other in block.leaders[: blocking.CROWD]]
        return list(filter(None, found))

    def _load_blocks_of(self, members: list[Facts]) -> dict[Facts, list[tuple[str, int]]]:
        """Loads every block in which these members look for others, and returns the cells of each."""
        cells = {}
        wanted: set[str] = set()
        for facts in members:
            blocks = self._blocks_of[facts] = Blocks(facts, self.policy)
            cells[facts] = self._cells_around(facts)
            wanted.update(blocks.values, blocks.citations, self._key_blocks(facts), self._facing_blocks(facts))
            wanted.update([cell for cell, _ in cells[facts]])
        self._load(wanted)
        return cells

    def _new_links(self, facts: Facts, cells: list[tuple[str, int]], *, is_leader: bool) -> list[Link]:
        """Compares a member with all that were not searched before it."""
        others = self._citing_alike(facts)
        if is_leader:
            others.update(self._filed_alike(facts))
            others.update(self._neighbours(facts, cells))
        others.discard(facts)
        found = [link_by_values(facts, other, self.policy) for other in others if other not in self.twins]
        found += self._key_links(facts)
        return list(filter(None, found))

    def _with_pin(self, member: Member) -> Facts:
        if member.ref not in self._facts_with_pins:
            self._facts_with_pins[member.ref] = Facts(member, self.policy)
        return self._facts_with_pins[member.ref]

    def _judge_pins(self, blocks: set[str]) -> None:
        blocks = {block for block in blocks if block not in self._is_false_pin}
        filed = self.store.members_of(blocks)
        for block in blocks:
            sharers = [self._with_pin(member) for member in filed.get(block, ())]
            is_shared = len(sharers) > 1 and pins.are_in_different_places(sharers)
            self._is_false_pin[block] = is_shared or self.store.is_crowded(block)

    def _load(self, blocks: set[str]) -> None:
        blocks = {block for block in blocks if block not in self._blocks}
        self._blocks.update(dict.fromkeys(blocks))
        filed = self.store.members_of(blocks)
        self.read({member.ref: member for members in filed.values() for member in members}.values())
        for block, members in filed.items():
            self._blocks[block] = Block([self._facts[member.ref] for member in members], self.policy)

    def _loaded(self, blocks: Iterable[str]) -> Iterator[Block]:
        return filter(None, map(self._blocks.get, blocks))

    def _twins_of(self, facts: Facts) -> list[Facts]:
        """Returns a member and its twins, who share its blocks. Stories do not share a key."""
        blocks = self._blocks_of[facts].values if facts.is_repeated_story else [key_block(facts.key)]
        for block in self._loaded(blocks):
            twins = block.twins.get(_twin_name(facts, self.policy), [])
            if facts in twins:
                return twins
        return [facts]

    def _filed_alike(self, facts: Facts) -> Iterator[Facts]:
        for name in self._blocks_of[facts].values:
            block = self._blocks[name]
            if block is None:
                continue
            if blocking.is_place_block(name):
                yield from (other for other in block.leaders if may_be_one(facts, other))
            else:
                yield from block.leaders
        for block in self._loaded(self._facing_blocks(facts)):
            yield from block.leaders

    def _facing_blocks(self, facts: Facts) -> list[str]:
        pairs = self._blocks_of[facts].facing
        return [other for own, other in pairs if not self.store.is_crowded(own)]

    def _citing_alike(self, facts: Facts) -> set[Facts]:
        blocks = self._loaded(self._blocks_of[facts].citations)
        return {other for block in blocks for other in block.members}

    def _cells_around(self, facts: Facts) -> list[tuple[str, int]]:
        """Returns each cell to look in, with the reach of its grid. In a crowd there are none."""
        cells = []
        for pin, reach in self._blocks_of[facts].reaches:
            if not self.store.is_crowded(grid.cell_of(pin, reach)):
                cells += [(cell, reach) for cell in grid.cells_around(pin, reach)]
        return cells

    def _neighbours(self, facts: Facts, cells: list[tuple[str, int]]) -> Iterator[Facts]:
        """Yields the members within reach. Those of one source and kind are distinct things."""
        for cell, reach in cells:
            block = self._blocks[cell]
            for other in block.leaders if block else ():
                is_listed_apart = other.source == facts.source and other.kind == facts.kind
                metres = None if is_listed_apart else facts.rough_metres_to(other)
                if metres is not None and metres <= reach:
                    yield other

    def _key_blocks(self, facts: Facts) -> list[str]:
        """Returns the blocks of its key, of those that it names, and of those decided to be the same."""
        keys = self.policy.references_to(facts.key)
        keys += [*facts.targets, *map(self.policy.current_key, facts.targets)]
        keys += [key for key, decision in self.policy.decisions_on(facts.key).items() if decision.same]
        return [key_block(key) for key in keys]

    def _key_links(self, facts: Facts) -> Iterator[Link | None]:
        blocks = list(self._loaded(self._key_blocks(facts)))
        if all(block.members == [facts] for block in blocks):
            return
        if self._has_crowded_key(facts):
            yield from self._crowd_collisions(facts)
            return
        if not self._leads_its_key(facts):
            return
        others = {other for block in blocks for other in block.members if other is not facts}
        for other in others:
            if other in self.twins or self._has_crowded_key(other):
                continue
            if self._leads_its_key(other):
                yield link_by_keys(facts, other, self.policy)

    def _key_block(self, facts: Facts) -> Block | None:
        name = key_block(facts.key)
        if name not in self._blocks:
            self._load({name})
        return self._blocks[name]

    def _leads_its_key(self, facts: Facts) -> bool:
        """Tells whether a member is the first of the twins that have its key."""
        return not facts.is_site or self._twins_of(facts)[0] is facts

    def _has_crowded_key(self, facts: Facts) -> bool:
        block = self._key_block(facts)
        if block is None or len(block.leaders) <= blocking.CROWD:
            return False
        return len(block.holders(facts.key)) > blocking.CROWD

    def _crowd_collisions(self, facts: Facts) -> Iterator[Link]:
        """Links each of a crowd of records with one key to the first, in place of each to each."""
        block = self._key_block(facts)
        assert block
        first, *rest = block.holders(facts.key)
        evidence = f"More than {blocking.CROWD} different records have it."
        finding = Finding(KEY_COLLISION, Strength.KEY, evidence, is_sure=False)
        if facts is first:
            yield from (Link(first, other, finding) for other in rest if other not in self.twins)
        elif first not in self.twins and self._leads_its_key(facts):
            yield Link(first, facts, finding)


def _twin_name(facts: Facts, policy: Policy) -> str:
    """Returns what twins share. A story that a decision names is nobody's twin."""
    if facts.is_repeated_story and policy.decisions_on(facts.key):
        return facts.member.ref
    return facts.twin


def _earliest_first(facts: Facts) -> tuple[object, ...]:
    return facts.project.day or 0, facts.order
