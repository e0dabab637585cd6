"""Which sites, projects and figures a total must leave out, as another already counts them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from dci_scrapy.index.derived.power import SITES, Figure
from dci_scrapy.index.matching.grid import Pin, cell_of, cells_around

CAMPUS_REACH_METRES = 1500


@dataclass(slots=True)
class Counted:
    """A site or a project, reduced to what totals need."""

    id: str
    kind: str
    owner: str | None  # the same for every name of a company, and for those that it acquired
    town: tuple[str | None, str] | None  # with its country
    pin: Pin | None
    figures: list[Figure]
    related: list[tuple[str, str]]  # (relation type, entity id)


class Overlaps:
    """Judges the `selected` entities. `outside` are those that they point at and the filters left out.

    A campus takes its buildings' place only if it is selected too. A tenant's room and a project
    that has been built are left out whatever the filters.
    """

    def __init__(self, selected: Mapping[str, Counted], outside: Mapping[str, Counted]) -> None:
        self._selected = selected
        self._all = {**outside, **selected}
        self._campuses = self._campuses_of_sites()
        self._holds_figures: set[str] = set()
        for site in self._all.values():
            if site.kind in SITES and site.figures:
                self._holds_figures.add(site.id)
                self._holds_figures.update(self._campuses.get(site.id, ()))

    def is_counted_elsewhere(self, entity: Counted) -> bool:
        """Says whether it is a room in another site, or a project that a site stands for."""
        if not entity.related:
            return False
        if entity.kind == "project":
            return bool(self._targets(entity, "facility")) or self._is_measured_as_site(entity)
        return bool(self._hosts(entity))

    def is_left_out(self, entity: Counted, figure: Figure) -> bool:
        """Says whether another entity's figure may include this one."""
        if entity.kind == "project":
            return self._is_measured_as_site(entity)
        if not entity.related and entity.id not in self._campuses:
            return False
        campuses = self._campuses.get(entity.id, set()) & self._selected.keys()
        covering = self._hosts(entity) + [self._all[campus] for campus in campuses]
        return any(_may_overlap(figure, other) for site in covering for other in site.figures)

    def _targets(self, entity: Counted, relation: str) -> list[Counted]:
        ids = [target for its_type, target in entity.related if its_type == relation and target != entity.id]
        return [self._all[target] for target in ids if target in self._all and self._all[target].kind in SITES]

    def _hosts(self, site: Counted) -> list[Counted]:
        """Lists the buildings that a site is a room in. Of two that each claim so, one must count."""
        hosts = self._targets(site, "building")
        return [host for host in hosts if ("building", site.id) not in host.related or host.id < site.id]

    def _is_measured_as_site(self, project: Counted) -> bool:
        for site in self._targets(project, "facility") + self._targets(project, "campus"):
            campuses = self._campuses.get(site.id, ())
            if site.id in self._holds_figures or any(self._all[campus].figures for campus in campuses):
                return True
        return False

    def _campuses_of_sites(self) -> dict[str, set[str]]:
        """Returns every campus that each site is part of, directly or through another."""
        parents: dict[str, set[str]] = defaultdict(set)
        for site, campus in (*self._stated_memberships(), *self._likely_memberships()):
            parents[site].add(campus)
        ancestors = {site: _reachable(site, parents) for site in parents}
        # Of campuses that each claim to lie in the other, one must count.
        return {
            site: {campus for campus in above if site not in ancestors.get(campus, ()) or campus < site}
            for site, above in ancestors.items()
        }

    def _stated_memberships(self) -> Iterator[tuple[str, str]]:
        for site in self._all.values():
            if site.related and site.kind in SITES:
                for campus in self._targets(site, "campus"):
                    yield site.id, campus.id
            if site.kind == "campus":
                for building in self._targets(site, "facility"):
                    yield building.id, site.id

    def _likely_memberships(self) -> Iterator[tuple[str, str]]:
        """Sources often omit the link between a campus and its buildings, so totals err on the low side."""
        measured = [site for site in self._all.values() if site.owner and site.figures]
        campuses: dict[tuple[str | None, Any], list[Counted]] = defaultdict(list)
        for campus in measured:
            if campus.kind == "campus":
                campuses[campus.owner, campus.town].append(campus)
                if campus.pin:
                    campuses[campus.owner, cell_of(campus.pin, CAMPUS_REACH_METRES)].append(campus)
        owners = {owner for owner, _ in campuses}
        for building in measured:
            if building.kind != "facility" or building.owner not in owners or self._targets(building, "campus"):
                continue
            cells = cells_around(building.pin, CAMPUS_REACH_METRES) if building.pin else []
            for place in (building.town, *cells):
                for campus in campuses.get((building.owner, place), ()):
                    if _may_lie_on(building, campus):
                        yield building.id, campus.id


def _reachable(start: str, parents: Mapping[str, set[str]]) -> set[str]:
    found: set[str] = set()
    waiting = [start]
    while waiting:
        new = parents.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found - {start}


def _may_lie_on(building: Counted, campus: Counted) -> bool:
    if building.pin and campus.pin:
        return building.pin.metres_to(campus.pin) <= CAMPUS_REACH_METRES
    return building.town is not None and building.town == campus.town


def _may_overlap(one: Figure, other: Figure) -> bool:
    """A figure whose kind or stage is not stated may be the same megawatts as any other."""
    same_kind = one.kind == other.kind or "unspecified" in (one.kind, other.kind)
    same_stage = one.stage == other.stage or "unstated" in (one.stage, other.stage)
    return same_kind and same_stage
