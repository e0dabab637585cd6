"""Blocks: two members are compared only if they are filed together, or in neighbouring map cells.

A block is named by a string whose first word is its type, such as `code acme fra1`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Protocol

from dci_scrapy.index.matching import grid, pins
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.names import GROWTH, spell
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.project_features import party_of, size_tokens
from dci_scrapy.index.matching.references import identity_of
from dci_scrapy.model.entity import Member

# A block with more different members than this is crowded. What they share identifies none of them,
# and comparing them all would be quadratic.
CROWD = 100
# One party in one town may have many different stories about a single project.
CROWD_OF_STORIES = 400
PROJECT_REACH = 8000  # metres around a project's pin that are searched for other projects

_BY_REACH = {"cell": 0, "town": 1, "address": 2, "name": 3, "code": 4}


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
            for block in blocks_of(facts, policy):
                self._filed[block].append(member)
                likenesses[block].add(facts.likeness)
        self._crowded = {block for block, found in likenesses.items() if is_crowd(block, len(found))}

    def members_of(self, blocks: Collection[str]) -> Mapping[str, list[Member]]:
        wanted = (self._filed.keys() & blocks) - self._crowded
        return {block: self._filed[block] for block in wanted}

    def is_crowded(self, block: str) -> bool:
        return block in self._crowded


def is_crowd(block: str, different_members: int) -> bool:
    if different_members <= CROWD or block.startswith("key "):
        return False
    return different_members > CROWD_OF_STORIES or not block.startswith(("local ", "develops "))


def blocks_of(facts: Facts, policy: Policy) -> set[str]:
    """Returns every block under which a member is filed."""
    blocks = {key_block(facts.key), *map(key_block, facts.targets)}
    blocks.update(value_blocks(facts))
    blocks.update(citation_blocks(facts))
    blocks.update(own for own, _ in facing_blocks(facts))
    blocks.update(grid.cell_of(pin, reach) for pin, reach in reaches(facts, policy))
    pin_block = pins.pin_block(facts)
    if pin_block:
        blocks.add(pin_block)
    return blocks


def locality(blocks: set[str]) -> str:
    """Returns a sort key. Members that sort together share blocks, so a batch loads few others."""
    return min(blocks, key=lambda block: (_BY_REACH.get(block.partition(" ")[0], 9), block))


def key_block(key: str) -> str:
    return f"key {key}"


def citation_blocks(facts: Facts) -> list[str]:
    return [f"cited {citation}" for citation in facts.citations]


def facing_blocks(facts: Facts) -> list[tuple[str, str]]:
    """Returns pairs of a block that a member is filed under and the block that it looks in.

    So a company's facilities in a town meet its projects and campuses there, but not each other.
    """
    if facts.is_patch:
        return []
    if facts.kind == "facility" and facts.company and facts.town:
        where = f"{party_of(facts.company, facts.operator_words or facts.brand)} {facts.town}"
        return [(f"operates {where}", f"develops {where}")]
    if facts.kind in ("project", "campus"):
        project = facts.as_project()
        places = [f"{party} {project.place.town}" for party in project.parties if project.place.town]
        return [(f"develops {where}", f"operates {where}") for where in places]
    return []


def reaches(facts: Facts, policy: Policy) -> list[tuple[Pin, int]]:
    """Returns each point around which a member's neighbours are looked for, and within how many metres."""
    found = []
    if facts.pin and not facts.is_patch and facts.kind != "ixp":
        found.append((facts.pin, policy.reach))
    if facts.rough_pin and not facts.is_patch and facts.kind == "project":
        found.append((facts.rough_pin, PROJECT_REACH))
    return found


def is_place_block(block: str) -> bool:
    """Tells whether a block's members share nothing but a town or a county."""
    return block.startswith(("town ", "county "))


def value_blocks(facts: Facts) -> list[str]:
    """Returns the blocks of a member's identifiers, codes, names, address, parties and sizes."""
    if facts.is_patch and facts.targets:
        return []
    blocks = [f"id {facts.kind} {scheme} {value}" for scheme, value in facts.identifiers]
    if facts.kind == "facility":
        blocks += _site_blocks(facts)
    elif facts.kind in ("project", "campus"):
        blocks += _site_blocks(facts)
        blocks += _project_blocks(facts)
    elif identity := identity_of(facts):
        blocks.append(f"{facts.kind} {identity}")
    return blocks


def _site_blocks(facts: Facts) -> Iterator[str]:
    """Yields the blocks of a site. A project has them too, to find the site that it becomes."""
    name, street, owner = facts.name, facts.street, facts.owner
    has_own_code = bool(name.codes and owner)
    if has_own_code:
        yield f"code {owner} {spell(code.prefix[-3:] + code.number for code in name.codes)}"
    if (name.words or name.numbers) and not (has_own_code and facts.is_site):
        codes = () if owner else name.codes
        yield f"name {owner} {spell((*name.words, *name.numbers, *name.sides, *codes))}"
    if owner and facts.town and name.numbers and not name.codes:
        yield f"numbered {owner} {facts.town} {spell(name.numbers)}"  # Munich 2 is München 2
    if facts.page_in_any_language:
        yield f"page {facts.source} {facts.page_in_any_language}"
    if street.house:
        for place in {facts.town, facts.postcode} - {""} or {""}:
            yield f"address {street.name} {street.house} {place}"


def _project_blocks(facts: Facts) -> Iterator[str]:
    project, name = facts.as_project(), facts.name
    place = project.place
    if facts.owner and name.words and (name.numbers or name.words & GROWTH):
        # The name of the site that a later phase extends.
        yield f"name {facts.owner} {spell((*name.words - GROWTH, *name.sides))}"
    for word in project.words:
        yield f"word {word}"

    local = []
    if place.town:
        local.append(f"town {place.town}")
    if place.county:
        local.append(f"county {place.county}")
    yield from local
    sizes = size_tokens(project.sizes)
    for party in project.parties:
        yield from (f"local {party} {block}" for block in local)
        yield from (f"size {party} {size}" for size in sizes)
        if place.region:
            yield f"party {party} {place.region}"
        # A name such as "Acme Kuna" may be all that says where it is.
        yield from (f"local {party} town {word}" for word in project.words if not local)
    if place.region:
        yield from (f"size {place.region} {size}" for size in sizes)
