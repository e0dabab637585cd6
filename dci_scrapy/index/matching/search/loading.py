"""Loads blocks from a store as they are needed, and reads each member's facts once."""

from collections.abc import Iterable

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.search import pins
from dci_scrapy.index.matching.search.stores import BlockStore
from dci_scrapy.model.entity import Member


class Block:
    """The members of one block. Of each set of twins, the earliest leads, and stands for the rest."""

    def __init__(self, members: list[Facts], policy: Policy) -> None:
        self.members = members
        self.leaders = members
        self._twins: dict[Facts, list[Facts]] = {}
        self._holders: dict[str, list[Facts]] = {}
        if len(members) > 1:
            self._group_twins(policy)

    def twins_of(self, facts: Facts) -> list[Facts]:
        """Returns one of the members with its twins, the leader first."""
        return self._twins.get(facts) or [facts]

    def holders(self, key: str) -> list[Facts]:
        """Returns the leaders that have this key, without the corrections that only name it."""
        if key not in self._holders:
            self._holders[key] = [facts for facts in self.leaders if facts.key == key]
        return self._holders[key]

    def _group_twins(self, policy: Policy) -> None:
        groups: dict[str, list[Facts]] = {}
        for facts in sorted(self.members, key=_earliest_first):
            # A story that a decision names is nobody's twin.
            is_decided = facts.is_repeated_story and policy.decisions_on(facts.key)
            twins = groups.setdefault(facts.member.ref if is_decided else facts.twin, [])
            twins.append(facts)
            self._twins[facts] = twins
        self.leaders = [twins[0] for twins in groups.values()]


class LoadedBlocks:
    """The blocks that have been loaded so far, and the facts of their members."""

    def __init__(self, store: BlockStore, policy: Policy) -> None:
        self.store = store
        self.policy = policy
        self._blocks: dict[str, Block | None] = {}  # None if it is empty or crowded
        self._facts: dict[str, Facts] = {}  # by ref
        self._facts_with_pins: dict[str, Facts] = {}
        self._is_false_pin: dict[str, bool] = {}  # by pin block

    def read(self, members: Iterable[Member]) -> list[Facts]:
        """Returns the facts of these members, without the pins that a template repeats."""
        members = list(members)
        unread = [self._with_pin(member) for member in members if member.ref not in self._facts]
        pin_blocks = {facts: pins.pin_block(facts) for facts in unread}
        self._judge_pins(filter(None, pin_blocks.values()))
        for facts, block in pin_blocks.items():
            if block and self._is_false_pin[block]:
                facts = Facts(facts.member, self.policy, pins.why_withheld(facts))
            self._facts[facts.member.ref] = facts
        return [self._facts[member.ref] for member in members]

    def load(self, names: Iterable[str]) -> None:
        """Loads those of these blocks that are not loaded yet, all at once."""
        new = {name for name in names if name not in self._blocks}
        if not new:
            return
        self._blocks.update(dict.fromkeys(new))
        filed = self.store.members_of(new)
        by_ref: dict[str, Member] = {}
        for members in filed.values():
            by_ref.update((member.ref, member) for member in members)
        self.read(by_ref.values())
        for name, members in filed.items():
            self._blocks[name] = Block([self._facts[member.ref] for member in members], self.policy)

    def get(self, name: str) -> Block | None:
        """Returns a loaded block, unless it is empty or crowded."""
        return self._blocks[name]

    def each(self, names: Iterable[str]) -> list[Block]:
        return list(filter(None, map(self._blocks.get, names)))

    def _with_pin(self, member: Member) -> Facts:
        if member.ref not in self._facts_with_pins:
            self._facts_with_pins[member.ref] = Facts(member, self.policy)
        return self._facts_with_pins[member.ref]

    def _judge_pins(self, names: Iterable[str]) -> None:
        new = {name for name in names if name not in self._is_false_pin}
        filed = self.store.members_of(new)
        for name in new:
            sharers = [self._with_pin(member) for member in filed.get(name, ())]
            is_scattered = len(sharers) > 1 and pins.are_in_different_places(sharers)
            self._is_false_pin[name] = is_scattered or self.store.is_crowded(name)


def _earliest_first(facts: Facts) -> tuple[object, ...]:
    return facts.project.day or 0, facts.order
