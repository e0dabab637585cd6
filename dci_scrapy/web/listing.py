"""The table's rows, and the evidence that a page loads when a row is opened."""

from typing import Any

from dci_scrapy.cli.views.format import QUALIFIERS, label, spell
from dci_scrapy.index.field_selection import COORDINATES
from dci_scrapy.query.evidence import Json
from dci_scrapy.web.places import Place

CHUNK = 100  # entities a file of evidence
COLUMNS = (
    *("id", "kind", "name", "operator", "city", "country", "market", "status", "lat", "lng"),
    *("mw", "qualifier", "measure", "stage", "sources", "conflicts", "terms"),
)


def table_row(place: Place, dossier: Json) -> list[Any]:
    """In the order of COLUMNS. `terms` are further words that a search finds."""
    basis, figure = next(iter(place.figures.items()), (None, None))
    fields = dossier["fields"]
    terms = [fields.get(name, {}).get("value") for name in ("code", "regionName")]
    terms += [source["key"] for source in dossier["sources"]]
    return [
        *(place.id, place.kind, place.name, place.operator, place.city, place.country, place.market, place.status),
        *(place.pin or (None, None)),
        *((figure.mw, QUALIFIERS.get(figure.qualifier or ""), *basis) if basis and figure else (None,) * 4),
        len({source["connector"] for source in dossier["sources"]}),
        sum(_is_disputed(name, field) for name, field in fields.items()),
        " ".join(filter(None, terms)),
    ]


def evidence(dossier: Json) -> Json:
    """Values are put in words here, and a claim points at its source by position."""
    position = {(source["key"], source["url"]): number for number, source in enumerate(dossier["sources"])}

    def claim(told: Json, name: str) -> Json:
        shown: Json = {"value": spell(told["value"], told.get("qualifier"), name)}
        if "connector" in told:
            how = ", ".join(dict.fromkeys(told[part] for part in ("method", "basis") if part in told))
            shown |= {"source": position[told["key"], told["url"]], "how": how}
        return shown | {part: told[part] for part in ("quote", "reason") if part in told}

    fields = [
        {"label": label(name)}
        | ({"disputed": True} if _is_disputed(name, field) else {})
        | (claim(field, name) if "value" in field else {})
        | {part: [claim(each, name) for each in field[part]] for part in ("agreeing", "lost") if part in field}
        for name, field in dossier["fields"].items()
    ]
    kept = ("lastConfirmedAt", "stale", "relations", "merges", "reviews", "sources")
    return {"fields": fields} | {name: dossier[name] for name in kept if dossier.get(name)}


def _is_disputed(name: str, field: Json) -> bool:
    """Sources spell a name and drop a pin in many ways, so only a stated figure counts as a conflict."""
    is_figure = type(field.get("value")) in (int, float) and name not in COORDINATES
    return is_figure and any("basis" not in claim for claim in field.get("lost", ()))
