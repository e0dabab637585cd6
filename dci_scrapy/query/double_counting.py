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
    figures: tuple[Figure, ...]
    related: list[tuple[str, str]]  # (relation type, entity id)
    has_ended: bool = False  # closed or cancelled, so that it stands for no other
    is_built: bool = False


class Overlaps:
    """Judges the `selected` entities. `outside` are those that they point at and the filters left out.

    A campus's figure takes the place of its buildings', and they take its place as sites, only if both
    are selected. A tenant's room, a part of a project and a project that has been built are left out
    whatever the filters.
    """

    def __init__(self, selected: Mapping[str, Counted], outside: Mapping[str, Counted]) -> None:
        self._selected = selected
        self._all = {**outside, **selected}
        self._campuses = self._campuses_of_sites()
        self._holds_figures: set[str] = set()
        for site in self._all.values():
            if site.kind in SITES and site.figures and not site.has_ended:
                self._holds_figures.add(site.id)
                self._holds_figures.update(self._campuses.get(site.id, ()))

        self._with_buildings: set[str] = set()
        for site in selected.values():
            self._with_buildings.update(self.campuses_holding(site))

    def is_counted_elsewhere(self, entity: Counted) -> bool:
        """Says whether other entities stand for it, as its buildings do for a campus."""
        return entity.id in self._with_buildings or self.is_always_counted_elsewhere(entity)

    def is_always_counted_elsewhere(self, entity: Counted) -> bool:
        """Says whether it is a room in another site, or a project that a site or its whole stands for."""
        if not entity.related:
            return False
        if entity.kind != "project":
            return bool(self._hosts(entity))
        if self._targets(entity, "facility") or self._wholes(entity):
            return True
        if entity.is_built and self._targets(entity, "campus"):
            return True
        return self._is_measured_as_site(entity)

    def campuses_holding(self, site: Counted) -> list[str]:
        """Lists the ids of the campuses that an open building is counted for."""
        if site.id not in self._campuses or site.has_ended or self._hosts(site):
            return []
        return sorted(self._campuses[site.id])

    def has_power(self, entity: Counted) -> bool:
        """Says whether it states megawatts, or a selected campus that holds it does."""
        if entity.figures:
            return True
        campuses = self._selected.keys() & self.campuses_holding(entity)
        return any(self._all[campus].figures for campus in campuses)

    def is_left_out(self, entity: Counted, figure: Figure) -> bool:
        """Says whether another entity's figure may include this one."""
        if not entity.related and entity.id not in self._campuses:
            return False
        if self.is_always_left_out(entity, figure):
            return True
        return any(campus in self._selected for campus in self.covering_campuses(entity, figure))

    def is_always_left_out(self, entity: Counted, figure: Figure) -> bool:
        """Says whether the figure is left out whatever the filters."""
        if entity.kind == "project":
            has_measured_whole = any(whole.figures for whole in self._wholes(entity))
            return has_measured_whole or self._is_measured_as_site(entity)
        return any(_may_include(host, figure) for host in self._hosts(entity))

    def covering_campuses(self, entity: Counted, figure: Figure) -> list[str]:
        """Lists the ids of the campuses that take this figure's place where they are selected."""
        campuses = sorted(self._campuses.get(entity.id, ()))
        return [campus for campus in campuses if _may_include(self._all[campus], figure)]

    def _targets(self, entity: Counted, relation: str) -> list[Counted]:
        """Lists the other open sites that an entity has this relation to."""
        targets = []
        for its_type, target_id in entity.related:
            target = self._all.get(target_id)
            if its_type != relation or target is None or target is entity:
                continue
            if target.kind in SITES and not target.has_ended:
                targets.append(target)
        return targets

    def _wholes(self, project: Counted) -> list[Counted]:
        """Lists the open projects that a project is part of. Of two that each claim so, one must count."""
        wholes = []
        for relation, target_id in project.related:
            whole = self._all.get(target_id)
            if relation != "project" or whole is None or whole.kind != "project" or whole.has_ended:
                continue
            if ("project", project.id) not in whole.related or whole.id < project.id:
                wholes.append(whole)
        return wholes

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
            if site.kind == "campus" and not site.has_ended:
                for building in self._targets(site, "facility"):
                    yield building.id, site.id

    def _likely_memberships(self) -> Iterator[tuple[str, str]]:
        """Pairs buildings with their operator's campus beside them, as sources often omit the link."""
        measured = [site for site in self._all.values() if site.owner and site.figures]
        campuses: dict[tuple[str | None, Any], list[Counted]] = defaultdict(list)
        for campus in measured:
            if campus.kind == "campus" and not campus.has_ended:
                campuses[campus.owner, campus.town].append(campus)
                if campus.pin:
                    campuses[campus.owner, cell_of(campus.pin, CAMPUS_REACH_METRES)].append(campus)
        owners = {owner for owner, _ in campuses}
        for building in measured:
            if building.owner not in owners or building.kind != "facility":
                continue
            if self._targets(building, "campus"):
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


def _may_include(site: Counted, figure: Figure) -> bool:
    """Says whether a site's figures may hold this one. A kind or stage not stated may be any."""
    for other in site.figures:
        same_kind = figure.kind == other.kind or "unspecified" in (figure.kind, other.kind)
        same_stage = figure.stage == other.stage or "unstated" in (figure.stage, other.stage)
        if same_kind and same_stage:
            return True
    return False
