"""How a field of an entity is declared."""

from typing import Literal, NamedTuple

# A date is `2028`, `2028-Q3`, `2028-H2`, `2028-03` or `2028-03-14`: only the parts that the source gave.
# Money is `{"amount": 7500000000, "currency": "USD"}`. A map is a JSON object.
FieldType = Literal["text", "number", "integer", "bool", "date", "country", "url", "list", "map", "money"]


class Field(NamedTuple):
    """A field's type, its meaning, and its closed vocabulary if it has one."""

    type: FieldType
    about: str
    choices: tuple[str, ...] = ()


STATUSES = (
    "announced",
    "planning",
    "approved",
    "under_construction",
    "operational",
    "stalled",
    "cancelled",
    "closed",
)
OPERATOR_KINDS = (
    "colocation",
    "wholesale",
    "hyperscaler",
    "carrier",
    "enterprise",
    "developer",
    "government",
    "other",
)

IDENTITY = {
    "name": Field("text", "The name that the source uses"),
    "description": Field("text", "A short description"),
    "website": Field("url", "Its own web page"),
    "externalIds": Field("map", "Identifiers in other datasets, such as `peeringdb`, `osm` or `wikidata`"),
}

LOCATION = {
    "address": Field("text", "Street address"),
    "city": Field("text", "Town or city"),
    "regionName": Field("text", "State, province or county, as written"),
    "postalCode": Field("text", "Postcode"),
    "countryIso2": Field("country", "ISO 3166-1 alpha-2 code"),
    "lat": Field("number", "Latitude, never geocoded"),
    "lng": Field("number", "Longitude, never geocoded"),
    "geoPrecision": Field("text", "What the coordinates mark", ("exact", "parcel", "street", "city", "region")),
}

# What sites and projects have beyond the fields of every located thing.
SITE_DETAILS = {
    "county": Field("text", "County or district, as written"),
    "citations": Field("list", "The URLs that a dataset gives as its sources for the row"),
}
