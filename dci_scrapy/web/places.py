"""An entity reduced to what the report's table, map and totals need."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from dci_scrapy.index.derived.places import pin_of
from dci_scrapy.index.matching.grid import Pin
from dci_scrapy.query.index_view import Published
from dci_scrapy.text.places import country_name

_MEASURE_OF = {"itCapacityMw": "it", "totalPowerMw": "total", "statedMw": "unspecified"}
_STAGE_OF = {"liveCapacityMw": "live", "plannedPowerMw": "planned"}
_STAGE_OF_PROJECT = {"announced": "planned", "planning": "planned", "approved": "planned"}
_STAGE_OF_PROJECT |= {"under_construction": "under_construction"}


class Basis(NamedTuple):
    """What megawatts describe. Only figures on one basis are ever added up."""

    measure: str
    stage: str


class Figure(NamedTuple):
    mw: float
    qualifier: str | None


@dataclass(slots=True)
class Place:
    id: str
    kind: str
    name: str
    operator: str | None
    owner: str | None  # the same for every name of a company, and for those that it acquired
    city: str | None
    country: str | None
    market: str | None
    status: str | None
    pin: Pin | None
    figures: dict[Basis, Figure]  # the headline figure first
    related: list[tuple[str, str]]  # (relation type, entity id)


def place_of(entity: Published) -> Place:
    values, derived = entity.values, entity.derived
    code = derived.get("country")
    return Place(
        entity.id,
        entity.kind,
        entity.name,
        entity.operator,
        derived.get("parent") or derived.get("company"),
        values.get("city"),
        code and (country_name(code) or code),
        derived.get("market"),
        values.get("status"),
        pin_of(values),
        _figures(entity.kind, values, entity.qualifiers),
        [(each["type"], each["id"]) for each in entity.relations if "id" in each],
    )


def _figures(kind: str, values: dict[str, Any], qualifiers: dict[str, str]) -> dict[Basis, Figure]:
    if kind == "project":
        bases = {"plannedPowerMw": Basis("announced", _STAGE_OF_PROJECT.get(values.get("status", ""), "unstated"))}
    else:
        bases = {name: Basis(measure, values.get("capacityStage", "unstated")) for name, measure in _MEASURE_OF.items()}
        bases |= {name: Basis("unspecified", stage) for name, stage in _STAGE_OF.items()}
    figures: dict[Basis, Figure] = {}
    for name, basis in bases.items():
        if name in values:
            figures.setdefault(basis, Figure(values[name], qualifiers.get(name)))
    return figures
