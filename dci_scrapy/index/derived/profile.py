"""An entity's profile: its derived values, and all that filters, search and totals read of it."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson

from dci_scrapy.index.derived import companies, words
from dci_scrapy.index.derived.markets import Markets
from dci_scrapy.index.derived.places import Place, Values, locate
from dci_scrapy.index.derived.power import SITES, figures_of
from dci_scrapy.index.published import Published
from dci_scrapy.text import places
from dci_scrapy.text.companies import Directory

_SORTED_LETTERS = 40
_LONGEST_TEXT = 1000
_MOST_COUNTRIES = 250
_SEARCHED_FIELDS = (
    "name", "title", "code", "operatorName", "providerName", "buyer", "seller",
    "address", "postalCode", "city", "county", "regionName",
)  # fmt: skip
_COUNTING_RELATIONS = ("campus", "facility", "building", "project")
_NOUNS = {"facility": "site", "ixp": "exchange", "cloud_region": "region", "news_event": "story"}


class Profile(NamedTuple):
    """The columns of `store.tables.profiles` that depend on the entity alone."""

    kind: str
    status: str | None
    countries: str | None  # one code, or all that a story mentions, with spaces between
    mw: float | None  # its largest figure
    sort_name: str
    lat: float | None
    lng: float | None
    country: str | None
    subdivision: str | None
    county: str | None
    town: str | None
    market: str | None
    company_key: str | None
    company: str | None
    company_rank: int | None
    listed_parent: str | None
    stated_parent: str | None
    wikidata: str | None  # the item of a company that is not listed, or of an organisation
    label: str
    methods: str  # JSON: how each derived value was found
    figures: str | None  # JSON
    links: str | None  # JSON: the relations that decide whether it is counted
    words: str


class Profiler:
    """Makes profiles, with one list of companies and one of markets."""

    def __init__(self, directory: Directory, markets: Markets) -> None:
        self.directory = directory
        self.markets = markets

    def profile(self, entity: Published) -> Profile:
        kind, values = entity.kind, entity.values
        located = _with_story_place(values)
        place = locate(located, is_only_near=entity.qualifiers.get("city") == "near")
        market = self.markets.of(located, place)
        field = companies.naming_field(kind, values)
        connector = entity.citation_of(field or "").connector
        company = companies.company_of(kind, values, connector, place.country, self.directory)

        methods = dict(place.methods)
        if market:
            methods["market"] = "markets.yaml"
        if company and company.name:
            methods["company"] = company.method
        stated_parent = companies.stated_parent(values, company, self.directory)
        if stated_parent:
            methods["parent"] = f"stated by {entity.citation_of('parentName').connector}"

        label = _label(entity, company.name if company else None, place)
        figures = figures_of(kind, values, entity.qualifiers)
        countries = sorted(_countries(values, place))
        found_by = self._words(entity, place, market, company)
        found_by.update(map(words.area_tag, countries))
        return Profile(
            kind=kind,
            status=values.get("status"),
            countries=" ".join(countries[:_MOST_COUNTRIES]) or None,
            mw=max((figure.mw for figure in figures), default=None),
            sort_name=sort_name(label),
            lat=values.get("lat"),
            lng=values.get("lng"),
            country=place.country,
            subdivision=place.subdivision,
            county=place.county,
            town=place.town,
            market=market,
            company_key=company.key if company else None,
            company=company.name if company else None,
            company_rank=int(company.rank) if company else None,
            listed_parent=company.parent if company else None,
            stated_parent=stated_parent,
            wikidata=_wikidata_item(entity, company),
            label=label,
            methods=_json(methods),
            figures=_json(figures) if figures else None,
            links=_links(entity),
            words=" ".join(sorted(found_by)),
        )

    def _words(
        self,
        entity: Published,
        place: Place,
        market: str | None,
        company: companies.Spelling | None,
    ) -> set[str]:
        values = entity.values
        named_companies = companies.companies_named(values)
        towns = [values.get("city"), place.town, *values.get("mentions", {}).get("cities", ())]
        texts = [values.get(field) for field in _SEARCHED_FIELDS]
        texts += [place.county, market, *towns, *named_companies, *values.get("tenants", ())]
        texts.append(values.get("postalCode", "").replace(" ", ""))
        texts.append(values.get("code", "").replace(" ", "").replace("-", ""))
        if company:
            texts += [company.name, company.parent]
        found = set(words.words_of(" | ".join(text[:_LONGEST_TEXT] for text in texts if text)))

        found.update(words.town_tag(town, place.country) for town in towns if town)
        found.update(words.county_tag(name) for name in (values.get("county"), place.county) if name)
        if place.subdivision:
            found.add(words.area_tag(place.subdivision))
        if company:
            found.add(words.company_tag(company.key))
        for name in named_companies:
            found.add(words.company_tag(self.directory.identify(name, place.country).key))
        return found


def sort_name(label: str) -> str:
    return " ".join(words.words_of(label[:_LONGEST_TEXT]))[:_SORTED_LETTERS]


def _with_story_place(values: Values) -> Values:
    """Gives a story the country and the town that it mentions, where it mentions only one."""
    mentions = values.get("mentions", {})
    countries = mentions.get("countriesIso2", ())
    if len(countries) != 1:
        return values
    located = {"countryIso2": countries[0]}
    if len(mentions.get("cities", ())) == 1:
        located["city"] = mentions["cities"][0]
    return located


def _countries(values: Values, place: Place) -> set[str]:
    mentioned = set(values.get("mentions", {}).get("countriesIso2", ()))
    return mentioned | {place.country} if place.country else mentioned


def _label(entity: Published, company: str | None, place: Place) -> str:
    """Returns the stated name, or else words such as `Equinix site in Slough`."""
    values = entity.values
    name = values.get("name") or values.get("title")
    if name:
        return str(name)
    if "code" in values:
        return f"{company} {values['code']}" if company else values["code"]
    noun = _NOUNS.get(entity.kind, entity.kind)
    if company:
        what = f"{company} {noun}"
    else:
        what = "Data center" if entity.kind == "facility" else noun.capitalize()
    where = next(filter(None, _place_names(place)), None)
    return f"{what} in {where}" if where else what


def _place_names(place: Place) -> Iterator[str | None]:
    yield place.town
    yield place.county
    yield places.subdivision_name(place.subdivision or "")
    yield places.country_name(place.country or "")


def _wikidata_item(entity: Published, company: companies.Spelling | None) -> str | None:
    if entity.kind == "operator":
        return companies.wikidata_item(entity.values, "externalIds")
    if company and company.rank != companies.Rank.LISTED:
        return companies.wikidata_item(entity.values, "operatorIds")
    return None


def _links(entity: Published) -> str | None:
    if entity.kind not in (*SITES, "project"):
        return None
    links = [(each["type"], each["key"]) for each in entity.relations if each["type"] in _COUNTING_RELATIONS]
    return _json(links) if links else None


def _json(value: object) -> str:
    return orjson.dumps(value, default=tuple, option=orjson.OPT_SORT_KEYS).decode()
