"""Megawatts by market, operator and country. No total mixes stages or kinds of power, or counts a site twice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dci_scrapy.text.vocabulary import fold
from dci_scrapy.web.places import Basis, Place

MEASURES = {
    "it": "IT load",
    "total": "Total or utility power",
    "unspecified": "Kind of power not stated",
    "announced": "Announced by projects",
}
STAGES = {
    "live": "Live",
    "under_construction": "Under construction",
    "planned": "Planned",
    "full_build": "Full build",
    "unstated": "Stage not stated",
}
SITES = ("facility", "campus")
ENDED = ("cancelled", "closed")
CAMPUS_REACH_METRES = 1500


@dataclass(slots=True)
class Total:
    mw: dict[Basis, float] = field(default_factory=lambda: defaultdict(float))
    givers: Counter[Basis] = field(default_factory=Counter)
    members: Counter[str] = field(default_factory=Counter)  # sites, projects, and those of each with no figure

    def as_json(self) -> dict[str, Any]:
        cells = {"/".join(basis): [round(mw, 3), self.givers[basis]] for basis, mw in self.mw.items()}
        return {"cells": cells} | {
            name: self.members[name] for name in ("sites", "sitesSilent", "projects", "projectsSilent")
        }


class Capacity:
    def __init__(self, places: Sequence[Place]) -> None:
        self._places = {
            each.id: each for each in places if each.kind in (*SITES, "project") and each.status not in ENDED
        }
        self._campuses = self._campuses_of_sites()
        self._with_figures = {each.id for each in self._places.values() if each.kind in SITES and each.figures}
        self._with_figures |= {campus for site in self._with_figures for campus in self._campuses.get(site, ())}
        self.counted = {each.id: list(self._own_bases(each)) for each in self._places.values()}

    def is_counted_elsewhere(self, place: Place) -> bool:
        return len(self.counted.get(place.id, place.figures)) < len(place.figures)

    def by(self, group_of: Callable[[Place], str | None]) -> dict[str | None, Total]:
        totals: dict[str | None, Total] = defaultdict(Total)
        for place in self._places.values():
            total = totals[group_of(place)]
            family = "sites" if place.kind in SITES else "projects"
            total.members[family] += 1
            total.members[f"{family}Silent"] += not place.figures
            for basis in self.counted[place.id]:
                total.mw[basis] += place.figures[basis].mw
                total.givers[basis] += 1
        return totals

    def as_json(self, owner_names: Mapping[str, str]) -> dict[str, Any]:
        groupings: dict[str, Callable[[Place], str | None]] = {
            "market": lambda place: place.market,
            "operator": lambda place: owner_names.get(place.owner or ""),
            "country": lambda place: place.country,
        }
        places = self._places.values()
        left_out = Counter(place.kind in SITES for place in places if self.is_counted_elsewhere(place))
        return {
            "measures": MEASURES,
            "stages": STAGES,
            "all": self.by(lambda _: None)[None].as_json(),
            "groups": {
                grouping: [{"name": name, **total.as_json()} for name, total in self.by(group_of).items()]
                for grouping, group_of in groupings.items()
            },
            "buildingsLeftOut": left_out[True],
            "projectsLeftOut": left_out[False],
            "bounds": sum(bool(each.figures[basis].qualifier) for each in places for basis in self.counted[each.id]),
        }

    def _own_bases(self, place: Place) -> Iterable[Basis]:
        if place.kind == "project":
            built = [target for relation, target in place.related if relation in SITES]
            built += [
                campus for site in built for campus in self._campuses.get(site, ()) if self._places[campus].figures
            ]
            return () if self._with_figures.intersection(built) else place.figures
        covering = [basis for campus in self._campuses.get(place.id, ()) for basis in self._places[campus].figures]
        return (basis for basis in place.figures if not any(_may_overlap(basis, other) for other in covering))

    def _campuses_of_sites(self) -> dict[str, set[str]]:
        """Every campus that a site is part of, directly or through another."""
        parents: dict[str, set[str]] = defaultdict(set)
        for site, campus in self._memberships():
            if {site, campus} <= self._places.keys() and self._places[site].kind in SITES:
                parents[site].add(campus)
        ancestors = {site: _reachable(site, parents) for site in parents}
        # Of campuses that each claim to lie in the other, one must count.
        return {
            site: {campus for campus in above if site not in ancestors.get(campus, ()) or campus < site}
            for site, above in ancestors.items()
        }

    def _memberships(self) -> Iterator[tuple[str, str]]:
        campuses: dict[tuple[str, str | None], list[Place]] = defaultdict(list)
        for place in self._places.values():
            if place.kind == "campus":
                yield from ((target, place.id) for relation, target in place.related if relation == "facility")
                if place.owner and place.figures:
                    campuses[place.owner, place.country].append(place)
        for place in self._places.values():
            stated = [target for relation, target in place.related if relation == "campus"]
            yield from ((place.id, campus) for campus in stated)
            if place.kind == "facility" and place.owner and place.figures and not stated:
                near = campuses.get((place.owner, place.country), ())
                yield from ((place.id, campus.id) for campus in near if _may_lie_on(place, campus))


def _reachable(start: str, parents: Mapping[str, set[str]]) -> set[str]:
    found: set[str] = set()
    waiting = [start]
    while waiting:
        new = parents.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found - {start}


def _may_lie_on(building: Place, campus: Place) -> bool:
    """Sources often omit the link between an operator's campus and its buildings. A total errs on the low side."""
    if building.pin and campus.pin:
        return building.pin.metres_to(campus.pin) <= CAMPUS_REACH_METRES
    return bool(building.city and campus.city and fold(building.city) == fold(campus.city))


def _may_overlap(one: Basis, other: Basis) -> bool:
    """A figure whose kind or stage is not stated may be the same megawatts as any other."""
    same_measure = one.measure == other.measure or "unspecified" in (one.measure, other.measure)
    return same_measure and (one.stage == other.stage or "unstated" in (one.stage, other.stage))
