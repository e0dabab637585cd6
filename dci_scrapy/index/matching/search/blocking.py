"""Blocks: two members are compared only if they are filed together, or in neighbouring map cells.

A block is named by a string whose first word is its type, such as `code acme fra1`.
"""

from collections.abc import Iterator
from itertools import product

from dci_scrapy.index.matching import grid
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.names import GROWTH, spell
from dci_scrapy.index.matching.features.place import county_key
from dci_scrapy.index.matching.features.project import Project, size_tokens
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.alike import UNDER_ONE_ROOF
from dci_scrapy.index.matching.rules.references import identity_of
from dci_scrapy.index.matching.search import pins

# A block with more different members than this is crowded. What they share identifies none of them,
# and comparing them all would be quadratic.
CROWD = 100
# One party in one town may have many different stories about a single project.
CROWD_OF_STORIES = 400
PROJECT_REACH = 8000  # metres around a project's pin that are searched for other projects


def type_of(block: str) -> str:
    return block[: block.index(" ")]


def crowd_limit(block_type: str) -> int | None:
    """Returns how many different members a block may have. That of a key or of doubts has no limit."""
    if block_type in ("key", "doubts"):
        return None
    return CROWD_OF_STORIES if block_type in ("local", "develops") else CROWD


class Blocks:
    """The blocks that one member is filed under, and those in which it looks for others."""

    __slots__ = ("citations", "facing", "grounds", "keys", "pin", "reaches", "values")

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
        # A large campus is in every cell that its land covers, to meet the buildings at its edge.
        self.grounds: list[str] = []
        if facts.pin and facts.grounds > policy.reach and not facts.is_patch:
            self.grounds = grid.cells_around(facts.pin, policy.reach, facts.grounds)
            self.reaches = []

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
        blocks = {*self.keys, *self.values, *self.citations, *self.grounds}
        if self.pin:
            blocks.add(self.pin)
        return blocks


def locality(facts: Facts) -> str:
    """Returns a sort key. Members that sort together share blocks, so a batch loads few others."""
    if facts.pin and facts.is_site:
        return f"{facts.town} {facts.pin.lat:.1f} {facts.pin.lng:.3f}"  # most blocks name the town
    return f"{facts.project.place.region} {facts.town} {facts.owner}"


def key_block(key: str) -> str:
    return f"key {key}"


def _facing_blocks(facts: Facts) -> list[tuple[str, str]]:
    """Returns pairs of a block that a member is filed under and the one that it looks in."""
    if facts.is_patch:
        return []
    if facts.kind == "facility":
        return _facing_developments(facts) + _facing_on_its_map(facts)
    if facts.kind in ("project", "campus"):
        return _facing_facilities(facts) + _facing_region(facts) + _facing_headlines(facts)
    return []


def _facing_developments(facility: Facts) -> list[tuple[str, str]]:
    """Lets a facility meet its company's projects and campuses in its town or county.

    A tracker's facility also meets those of other trackers there, whatever company they name.
    """
    party = facility.party
    if not (party or facility.is_tracked):
        return []
    pairs = []
    for place in _local_places(facility.town, county_key(facility.text("county"))):
        if party:
            pairs.append((f"operates {party} {place}", f"develops {party} {place}"))
        if facility.is_tracked:
            pairs.append((f"tracked building {place}", f"tracked building {place}"))
            pairs.append((f"tracked building {place}", f"tracked whole {place}"))
    return pairs


def _facing_on_its_map(facility: Facts) -> list[tuple[str, str]]:
    """Lets a building on a map meet the same map's point or outline for it. A list has no such pairs."""
    is_on_a_map = not facility.town or any(scheme == "osm" for scheme, _ in facility.identifiers)
    if facility.pin is None or not is_on_a_map:
        return []
    prefix = f"mapped {facility.source}"
    own = grid.cell_of(facility.pin, UNDER_ONE_ROOF)
    return [(f"{prefix} {own}", f"{prefix} {cell}") for cell in grid.cells_around(facility.pin, UNDER_ONE_ROOF)]


def _facing_facilities(facts: Facts) -> list[tuple[str, str]]:
    """Lets a project or a campus meet the facilities that look for it."""
    project = facts.as_project()
    places = _local_places(project.place.town, project.place.county)
    pairs = []
    for party, place in product(project.parties, places):
        pairs.append((f"develops {party} {place}", f"operates {party} {place}"))
    if facts.is_tracked:
        pairs += [(f"tracked whole {place}", f"tracked building {place}") for place in places]
    return pairs


def _facing_region(facts: Facts) -> list[tuple[str, str]]:
    """Lets two projects meet across a region or a country, if one may be outside the town it names."""
    project = facts.as_project()
    is_vague = any((not project.place.town, project.is_loosely_placed, facts.rough_pin))
    pairs = []
    for trait in _regional_traits(project):
        pairs.append((f"any {trait}", f"vague {trait}"))
        if is_vague:
            pairs.append((f"vague {trait}", f"any {trait}"))
    return pairs


def _facing_headlines(facts: Facts) -> list[tuple[str, str]]:
    """Lets a story with no place meet the projects in a town or a county that its headline names."""
    if facts.kind != "project":
        return []
    project = facts.project
    if project.headline.place:
        return [(f"headline {project.headline.place}", f"placed {project.headline.place}")]
    names = filter(None, (project.place.town, project.place.county))
    return [(f"placed {name}", f"headline {name}") for name in names]


def _local_places(town: str, county: str) -> list[str]:
    places = []
    if town:
        places.append(f"town {town}")
    if county:
        places.append(f"county {county}")
    return places


def _regional_traits(project: Project) -> list[str]:
    """Returns each party with each size, and the region with each party and each size."""
    region = project.place.likely_region
    sizes = size_tokens(project.sizes)
    traits = [f"{party} {size}" for party, size in product(project.parties, sizes)]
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
    return block.startswith(("town ", "county ", "tracked "))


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
    party = facts.party
    yield from _name_blocks(facts, party)
    yield from _address_blocks(facts, party)
    for page in {facts.website, facts.own_page} - {""}:
        yield f"website {page}"
    if facts.page_in_any_language:
        yield f"page {facts.source} {facts.page_in_any_language}"


def _name_blocks(facts: Facts, party: str) -> Iterator[str]:
    name = facts.name
    parts = (*name.words, *name.numbers, *name.sides)
    if not party:
        if name.words or name.numbers:
            yield f"name  {spell((*parts, *name.codes))}"
        return

    if name.codes:
        # Operators drop letters from the front of a code, so only the last three are filed.
        yield f"code {party} {spell(code.prefix[-3:] + code.number for code in name.codes)}"
        if facts.kind == "facility":  # its code finds it
            return
    elif name.numbers and facts.town:
        yield f"numbered {party} {facts.town} {spell(name.numbers)}"  # Munich 2 is München 2
    if parts:
        yield f"name {party} {spell(parts)}"


def _address_blocks(facts: Facts, party: str) -> Iterator[str]:
    street = facts.street
    if street.house:
        # One source may give only the town, and another only the postcode.
        places = set(filter(None, (facts.town, facts.postcode)))
        for place in places or [""]:
            yield f"address {street.name} {street.house} {place}"
    may_lack_number = not street.house or facts.name.sides or (facts.name.numbers and not facts.pin)
    if all((may_lack_number, street.name, party, facts.town)):
        yield f"street {party} {street.name} {facts.town}"


def _project_blocks(facts: Facts) -> Iterator[str]:
    """Yields the blocks of a project's words and place, and of each party in that place."""
    project, name = facts.as_project(), facts.name
    is_later_phase = name.numbers or name.words & GROWTH
    if all((facts.owner, name.words, is_later_phase)):
        # The name of the site that it extends.
        yield f"name {facts.party} {spell((*name.words - GROWTH, *name.sides))}"
    for word in project.words:
        yield f"word {word}"

    places = _local_places(project.place.town, project.place.county)
    yield from places
    if not places:  # a name such as "Acme Kuna" may be all that says where it is
        for word in project.words:
            places += _local_places(word, word)
    for party, place in product(project.parties, places):
        yield f"local {party} {place}"
