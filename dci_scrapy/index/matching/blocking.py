"""Blocks: two members are compared only if they are filed together, or in neighbouring map cells.

A block is named by a string whose first word is its type, such as `code acme fra1`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product
from typing import Protocol

from dci_scrapy.index.matching import grid, pins
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.names import GROWTH, spell
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.project_features import Project, county_key, party_of, size_tokens
from dci_scrapy.index.matching.references import identity_of
from dci_scrapy.model.entity import Member

# A block with more different members than this is crowded. What they share identifies none of them,
# and comparing them all would be quadratic.
CROWD = 100
# One party in one town may have many different stories about a single project.
CROWD_OF_STORIES = 400
PROJECT_REACH = 8000  # metres around a project's pin that are searched for other projects


class BlockStore(Protocol):
    """Where the live members are filed."""

    def members_of(self, blocks: Collection[str]) -> Mapping[str, list[Member]]:
        """Returns the members of each block that has any, unless it is crowded."""

    def is_crowded(self, block: str) -> bool: ...


class MemoryBlocks:
    """A `BlockStore` of members that are all at hand."""

    def __init__(self, members: Iterable[Member], policy: Policy) -> None:
        self._filed: dict[str, list[Member]] = defaultdict(list)
        likenesses: dict[str, set[int]] = defaultdict(set)
        for member in members:
            facts = Facts(member, policy)
            for block in Blocks(facts, policy).filed_under():
                self._filed[block].append(member)
                likenesses[block].add(facts.likeness)
        self._crowded = set()
        for block, found in likenesses.items():
            limit = crowd_limit(type_of(block))
            if limit is not None and len(found) > limit:
                self._crowded.add(block)

    def members_of(self, blocks: Collection[str]) -> Mapping[str, list[Member]]:
        wanted = (self._filed.keys() & blocks) - self._crowded
        return {block: self._filed[block] for block in wanted}

    def is_crowded(self, block: str) -> bool:
        return block in self._crowded


def type_of(block: str) -> str:
    return block[: block.index(" ")]


def crowd_limit(block_type: str) -> int | None:
    """Returns how many different members a block may have. That of a key or of doubts has no limit."""
    if block_type in ("key", "doubts"):
        return None
    return CROWD_OF_STORIES if block_type in ("local", "develops") else CROWD


class Blocks:
    """The blocks that one member is filed under, and those in which it looks for others."""

    __slots__ = ("citations", "facing", "keys", "pin", "reaches", "values")

    def __init__(self, facts: Facts, policy: Policy) -> None:
        self.keys = [key_block(facts.key), *map(key_block, facts.targets)]
        self.values = _value_blocks(facts)
        self.citations = [f"cited {citation}" for citation in facts.citations]
        self.pin = pins.pin_block(facts)
        # Pairs of the block that it is filed under and the one that it looks in. The members of the
        # first meet those of the second, but not each other.
        self.facing = _facing_blocks(facts)
        # Each point around which it looks for neighbours, and within how many metres.
        self.reaches = _reaches(facts, policy)

    def filed_under(self) -> set[str]:
        blocks = self._mutual()
        blocks.update([own for own, _ in self.facing])
        blocks.update([grid.cell_of(pin, reach) for pin, reach in self.reaches])
        return blocks

    def looked_in(self) -> set[str]:
        blocks = self._mutual()
        blocks.update([other for _, other in self.facing])
        for pin, reach in self.reaches:
            blocks.update(grid.cells_around(pin, reach))
        return blocks

    def _mutual(self) -> set[str]:
        blocks = {*self.keys, *self.values, *self.citations}
        if self.pin:
            blocks.add(self.pin)
        return blocks


def locality(facts: Facts) -> str:
    """Returns a sort key. Members that sort together share blocks, so a batch loads few others."""
    if facts.pin and facts.is_site:
        return f"{facts.pin.lat:.1f} {facts.pin.lng:.3f}"
    return f"{facts.project.place.region} {facts.town} {facts.owner}"


def key_block(key: str) -> str:
    return f"key {key}"


def _facing_blocks(facts: Facts) -> list[tuple[str, str]]:
    if facts.is_patch:
        return []
    # A company's facilities in a town or county meet its projects and campuses there.
    if facts.kind == "facility" and facts.company:
        party = _party(facts)
        local = _local_places(facts.town, county_key(facts.text("county")))
        return [(f"operates {party} {where}", f"develops {party} {where}") for where in local]
    if facts.kind not in ("project", "campus"):
        return []
    project = facts.as_project()
    place = project.place
    pairs = []
    for party, where in product(project.parties, _local_places(place.town, place.county)):
        pairs.append((f"develops {party} {where}", f"operates {party} {where}"))

    # Across a region or a country, two projects meet only if one may be outside the town it names.
    is_vague = not place.town or project.is_loosely_placed or facts.rough_pin
    for trait in _regional_traits(project):
        pairs.append((f"any {trait}", f"vague {trait}"))
        if is_vague:
            pairs.append((f"vague {trait}", f"any {trait}"))
    return pairs


def _party(facts: Facts) -> str:
    """Returns a key for a member's operator that `Acme` and `Acme Networks` share."""
    return party_of(facts.company, facts.operator_words or facts.brand) if facts.company else ""


def _local_places(town: str, county: str) -> list[str]:
    places = []
    if town:
        places.append(f"town {town}")
    if county:
        places.append(f"county {county}")
    return places


def _regional_traits(project: Project) -> list[str]:
    region = project.place.region
    sizes = size_tokens(project.sizes)
    traits = [f"{party} {size}" for party in project.parties for size in sizes]
    if region:
        traits += [f"{region} {each}" for each in (*project.parties, *sizes)]
    return traits


def _reaches(facts: Facts, policy: Policy) -> list[tuple[Pin, int]]:
    if facts.rough_pin is None or facts.is_patch or facts.kind == "ixp":
        return []
    if facts.kind == "project":
        return [(facts.rough_pin, policy.reach), (facts.rough_pin, PROJECT_REACH)]
    return [(facts.rough_pin, policy.reach)]


def is_place_block(block: str) -> bool:
    """Tells whether a block's members share nothing but a town or a county."""
    return block.startswith(("town ", "county "))


def _value_blocks(facts: Facts) -> list[str]:
    """Returns the blocks of a member's identifiers, codes, names, address, parties and sizes."""
    if facts.is_patch and facts.targets:
        return []
    blocks = [f"id {facts.kind} {scheme} {value}" for scheme, value in facts.identifiers]
    if facts.kind == "facility":
        blocks += _site_blocks(facts)
    elif facts.kind in ("project", "campus"):
        blocks += _site_blocks(facts)
        blocks += _project_blocks(facts)
    elif identity_of(facts):
        blocks.append(f"{facts.kind} {identity_of(facts)}")
    return blocks


def _site_blocks(facts: Facts) -> Iterator[str]:
    """Yields the blocks of a site. A project has them too, to find the site that it becomes."""
    name, street, owner = facts.name, facts.street, _party(facts)
    has_own_code = bool(name.codes and owner)
    if has_own_code:
        yield f"code {owner} {spell(code.prefix[-3:] + code.number for code in name.codes)}"
    if (name.words or name.numbers or (name.sides and owner)) and not (has_own_code and facts.kind == "facility"):
        codes = () if owner else name.codes
        yield f"name {owner} {spell((*name.words, *name.numbers, *name.sides, *codes))}"
    if owner and facts.town and name.numbers and not name.codes:
        yield f"numbered {owner} {facts.town} {spell(name.numbers)}"  # Munich 2 is München 2
    if facts.website:
        yield f"website {facts.website}"
    if facts.page_in_any_language:
        yield f"page {facts.source} {facts.page_in_any_language}"
    if street.name and owner and facts.town and not street.house:
        yield f"street {owner} {street.name} {facts.town}"
    if street.house:
        for place in {facts.town, facts.postcode} - {""} or {""}:
            yield f"address {street.name} {street.house} {place}"


def _project_blocks(facts: Facts) -> Iterator[str]:
    project, name = facts.as_project(), facts.name
    place = project.place
    if facts.owner and name.words and (name.numbers or name.words & GROWTH):
        # The name of the site that a later phase extends.
        yield f"name {_party(facts)} {spell((*name.words - GROWTH, *name.sides))}"
    for word in project.words:
        yield f"word {word}"

    local = _local_places(place.town, place.county)
    yield from local
    # With no place given, a name such as "Acme Kuna" may be all that says where it is.
    named = [block for word in project.words for block in _local_places(word, word)]
    for block in local or named:
        for party in project.parties:
            yield f"local {party} {block}"
