"""What kind of power, at what stage, each of an entity's megawatt figures describes."""

from collections.abc import Mapping
from typing import NamedTuple

from dci_scrapy.index.derived.places import Values

SITES = ("facility", "campus")
ENDED = ("cancelled", "closed")

KINDS_OF_POWER = {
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
    "stalled": "Stalled",
    "cancelled": "Cancelled",
    "closed": "Closed",
}

_HEADLINE_FIELDS = {"itCapacityMw": "it", "totalPowerMw": "total", "statedMw": "unspecified"}
_STAGE_OF_PROJECT = {
    "announced": "planned",
    "planning": "planned",
    "approved": "planned",
    "under_construction": "under_construction",
}


class Figure(NamedTuple):
    """Megawatts. Only figures of one kind and stage are ever added up."""

    kind: str
    stage: str
    mw: float
    is_bound: bool  # the source says "at least", "up to" or the like
    is_inferred: bool  # the stage follows from the site's status, and is not stated


def figures_of(kind: str, values: Values, qualifiers: Mapping[str, str]) -> list[Figure]:
    """Lists an entity's figures, the headline first, and at most one of each kind and stage."""
    if kind == "project":
        meanings = _meanings_on_project(values)
    elif kind in SITES:
        meanings = _meanings_on_site(kind, values)
    else:
        return []
    status = values.get("status")
    figures: dict[tuple[str, str], Figure] = {}
    for field, (power, stage) in meanings.items():
        if field not in values:
            continue
        if status in ENDED or (status == "stalled" and stage != "live"):
            stage = status
        is_inferred = stage == "live" and field in _HEADLINE_FIELDS and "capacityStage" not in values
        figure = Figure(power, stage, values[field], field in qualifiers, is_inferred)
        figures.setdefault((power, stage), figure)
    return list(figures.values())


def _meanings_on_project(values: Values) -> dict[str, tuple[str, str]]:
    """Once a project operates, its size is still that of the whole, of which a part may be live."""
    stage = _STAGE_OF_PROJECT.get(values.get("status", ""), "unstated")
    if stage == "unstated" and "liveCapacityMw" in values:
        stage = "full_build"
    return {"plannedPowerMw": ("announced", stage), "liveCapacityMw": ("announced", "live")}


def _meanings_on_site(kind: str, values: Values) -> dict[str, tuple[str, str]]:
    stage = values.get("capacityStage", "unstated")
    # A campus is called operational once its first building is, and a live part implies a rest.
    is_working_building = kind == "facility" and values.get("status") == "operational"
    if stage == "unstated" and is_working_building and "liveCapacityMw" not in values:
        stage = "live"
    meanings = {field: (power, stage) for field, power in _HEADLINE_FIELDS.items()}
    meanings["liveCapacityMw"] = ("unspecified", "live")
    meanings["plannedPowerMw"] = ("unspecified", "planned")
    return meanings
