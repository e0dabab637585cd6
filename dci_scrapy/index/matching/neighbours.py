"""The members that a change can reach, so that publishing costs in proportion to what changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from dci_scrapy.config.matching import MatchConfig
from dci_scrapy.index.matching import blocking, grid
from dci_scrapy.index.matching.blocking import Block
from dci_scrapy.index.matching.compare import judge_values
from dci_scrapy.index.matching.features import Facts, facts_of
from dci_scrapy.index.matching.sites import are_plainly_two
from dci_scrapy.model.entity import Member

Lookup = Callable[[set[str]], list[Member]]
_EMPTY = Block([])


def neighbourhood(
    live: list[Member], gone: list[Member], lookup: Lookup, policy: MatchConfig, known: dict[str, Facts] | None = None
) -> list[Member]:
    """`live`, and every other live member whose entity could differ now that they came and `gone` went.

    Resolving the result gives these members what resolving the whole index would. `lookup` gives the live members
    that are filed under any of some block keys. `known` is filled with what was read of them, for `resolve`.
    """
    search = _Search(lookup, policy, {} if known is None else known)
    arrived, departed = list(map(search.facts_of, live)), [Facts(member, policy) for member in gone]
    search.found |= dict.fromkeys(arrived)
    reached = [*search.related(arrived + departed), *search.vacated(arrived, departed)]
    while frontier := [facts for facts in dict.fromkeys(reached) if facts not in search.found]:
        search.found |= dict.fromkeys(frontier)
        reached = list(search.related(frontier))
    return [facts.member for facts in search.found]


class _Search:
    def __init__(self, lookup: Lookup, policy: MatchConfig, known: dict[str, Facts]) -> None:
        self.lookup = lookup
        self.policy = policy
        self.found: dict[Facts, None] = {}
        self.blocks: dict[str, Block] = {}  # those that were asked for and hold a member
        self._asked: set[str] = set()
        self._taken: set[str] = set()
        self.facts_of = partial(facts_of, policy=policy, known=known)
        self._filing = cache(partial(blocking.filing_of, reach=policy.reach))

    def related(self, frontier: list[Facts]) -> Iterator[Facts]:
        plans = [(facts, self._filing(facts), self._decided(facts), self._cells_around(facts)) for facts in frontier]
        self._load({key for _, filing, decided, around in plans for key in (*filing.blocks(), *decided, *around)})
        for facts, filing, decided, around in plans:
            for key in (*filing.keys, *decided):
                yield from self._whole(key)
            for key in filing.values:
                yield from self._by_value(facts, key)
            if filing.cell:
                yield from self._by_pin(facts, filing.cell, around)

    def vacated(self, arrived: list[Facts], departed: list[Facts]) -> Iterator[Facts]:
        """A block that shrank may have been crowded before, so that its members were never compared."""
        filed = {(key, facts.twin) for facts in departed for key in self._filing(facts).blocks()}
        if filed:
            filed -= {(key, facts.twin) for facts in arrived for key in self._filing(facts).blocks()}
        for key, _ in filed:
            yield from self._whole(key)

    def _by_value(self, facts: Facts, key: str) -> Iterable[Facts]:
        block = self.blocks.get(key, _EMPTY)
        if block.is_crowded:  # resolving must see the crowd to know that it is one
            return self._whole(key)
        return self._linked_among(facts, block.members)

    def _by_pin(self, facts: Facts, own_cell: str, around: list[str]) -> Iterator[Facts]:
        home = self.blocks.get(own_cell, _EMPTY)
        yield from self._whole(own_cell) if home.is_crowded else home.pin_sharers(facts)
        for cell in around:
            if (block := self.blocks.get(cell)) and not block.is_crowded:
                # They may have had links into a crowded cell before it grew.
                near = block.near(facts, self.policy.reach)
                yield from self._whole(cell) if home.is_crowded else self._linked_among(facts, near)

    def _linked_among(self, facts: Facts, others: Iterable[Facts]) -> list[Facts]:
        return [other for other in others if other not in self.found and self._linked(facts, other)]

    def _linked(self, one: Facts, other: Facts) -> bool:
        """Whether their pins are withheld or not, which only resolving will tell."""
        if are_plainly_two(one, other):
            return False
        metres = one.metres_to(other)
        if one.twin == other.twin or judge_values(one, other, metres, self.policy):
            return True
        return metres is not None and bool(judge_values(one, other, None, self.policy))

    def _whole(self, key: str) -> list[Facts]:
        if key in self._taken:
            return []
        self._taken.add(key)
        return self.blocks.get(key, _EMPTY).members

    def _load(self, keys: set[str]) -> None:
        if not (keys := keys - self._asked):
            return
        self._asked |= keys
        filed: dict[str, list[Facts]] = defaultdict(list)
        for facts in dict.fromkeys(map(self.facts_of, self.lookup(keys))):
            for key in self._filing(facts).blocks() & keys:
                filed[key].append(facts)
        self.blocks.update((key, Block(members)) for key, members in filed.items())

    def _decided(self, facts: Facts) -> list[str]:
        decisions = self.policy.decided.get(facts.key, {})
        return [blocking.key_block(key) for key, decision in decisions.items() if decision.same]

    def _cells_around(self, facts: Facts) -> list[str]:
        return grid.cells_around(facts.pin, self.policy.reach) if facts.pin and not facts.is_patch else []
