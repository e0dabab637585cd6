"""Blocks: only members that are filed together, or in neighbouring map cells, are ever compared."""

from collections.abc import Iterator
from typing import NamedTuple

from dci_scrapy.index.matching import grid
from dci_scrapy.index.matching.features import SITES, Facts
from dci_scrapy.index.matching.names import GROWTH, spell
from dci_scrapy.index.matching.references import identity_of

# What more records than this have in common identifies none of them, and comparing them all would be quadratic.
CROWD = 100


class Filing(NamedTuple):
    """The blocks under which one member is filed."""

    keys: list[str]  # its own key, and those that it names with `same_as`
    values: list[str]
    cell: str | None

    def blocks(self) -> set[str]:
        return {*self.keys, *self.values, self.cell} if self.cell else {*self.keys, *self.values}


class Block:
    def __init__(self, members: list[Facts]) -> None:
        self.members = members
        self.is_crowded = len(members) > CROWD and len({facts.twin for facts in members}) > CROWD
        self._by_source: dict[str, list[Facts]] = {}

    def _of_sources(self) -> dict[str, list[Facts]]:
        if not self._by_source:
            for facts in self.members:
                self._by_source.setdefault(facts.source, []).append(facts)
        return self._by_source

    def pin_sharers(self, facts: Facts) -> list[Facts]:
        return [other for other in self._of_sources().get(facts.source, ()) if other.pin == facts.pin]

    def near(self, facts: Facts, reach: int) -> Iterator[Facts]:
        """Other sources' sites of its kind. One source's neighbours are distinct sites."""
        for source, others in self._of_sources().items():
            if source != facts.source and facts.pin and facts.kind in SITES:
                for other in others:
                    if other.pin and other.kind == facts.kind and facts.pin.metres_to(other.pin) <= reach:
                        yield other


def key_block(key: str) -> str:
    return f"key {key}"


def filing_of(facts: Facts, reach: int) -> Filing:
    return Filing(
        [key_block(key) for key in (facts.key, *facts.targets)], value_blocks(facts), cell_block(facts, reach)
    )


def cell_block(facts: Facts, reach: int) -> str | None:
    return grid.cell_of(facts.pin, reach) if facts.pin and not facts.is_patch else None


def value_blocks(facts: Facts) -> list[str]:
    """The blocks of a member's identifiers, codes, names and address."""
    if facts.is_patch and facts.targets:
        return []
    blocks = [f"id {facts.kind} {scheme} {value}" for scheme, value in facts.identifiers]
    if facts.kind in SITES or facts.kind == "project":
        blocks += _site_blocks(facts)
    elif identity := identity_of(facts):
        blocks.append(f"{facts.kind} {identity}")
    if facts.kind == "project" and facts.owner:
        traits = {"town": facts.town, "size": facts.size and float(facts.size), "money": facts.money}
        blocks += [f"project {facts.owner} {trait} {value}" for trait, value in traits.items() if value]
    return blocks


def _site_blocks(facts: Facts) -> Iterator[str]:
    name, street = facts.name, facts.street
    if name.codes and facts.owner:
        yield f"code {facts.owner} {spell(code.prefix[-3:] + code.number for code in name.codes)}"
    if (name.words or name.numbers) and not (name.codes and facts.owner and facts.kind in SITES):
        codes = () if facts.owner else name.codes
        yield f"name {facts.owner} {spell((*name.words, *name.numbers, *name.sides, *codes))}"
    if facts.kind == "project" and facts.owner and name.words and (name.numbers or name.words & GROWTH):
        yield f"name {facts.owner} {spell((*name.words - GROWTH, *name.sides))}"  # the site that a later phase extends
    if street.house:
        for locality in {facts.town, facts.postcode} - {""} or {""}:
            yield f"address {street.name} {street.house} {locality}"
