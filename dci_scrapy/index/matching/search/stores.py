"""What holds the blocks, and when a block is too crowded to be of use."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.search import blocking
from dci_scrapy.model.entity import Member


class BlockStore(Protocol):
    """Where the live members are filed."""

    def members_of(self, blocks: Collection[str]) -> Mapping[str, list[Member]]:
        """Returns the members of each block that has any, unless it is crowded."""

    def is_crowded(self, block: str) -> bool:
        """Tells whether a block has more different members than its `crowd_limit`."""


class MemoryBlocks:
    """A `BlockStore` of members that are all at hand."""

    def __init__(self, members: Iterable[Member], policy: Policy) -> None:
        self._filed: dict[str, list[Member]] = defaultdict(list)
        likenesses: dict[str, set[int]] = defaultdict(set)
        for member in members:
            facts = Facts(member, policy)
            for block in blocking.Blocks(facts, policy).filed_under():
                self._filed[block].append(member)
                likenesses[block].add(facts.likeness)

        self._crowded = set()
        for block, found in likenesses.items():
            limit = blocking.crowd_limit(blocking.type_of(block))
            if limit is not None and len(found) > limit:
                self._crowded.add(block)

    def members_of(self, blocks: Collection[str]) -> Mapping[str, list[Member]]:
        wanted = (self._filed.keys() & blocks) - self._crowded
        return {block: self._filed[block] for block in wanted}

    def is_crowded(self, block: str) -> bool:
        return block in self._crowded
