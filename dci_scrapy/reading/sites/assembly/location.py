"""Chooses a site's address, town, country and position among all that the page gives."""

from collections.abc import Iterator

from dci_scrapy.model.record import Claim, Record
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.candidates.addresses import (
    FoundAddress,
    address_from_parts,
    address_under_labels,
    find_addresses,
    set_address,
    shared_parts,
    towns_differ,
)
from dci_scrapy.reading.sites.candidates.countries import STATING, PageSigns, find_countries
from dci_scrapy.reading.sites.candidates.pins import Pin, pin_in_meta, pin_in_scripts, pins_in, read_pin, set_pin
from dci_scrapy.reading.sites.candidates.structured import Place
from dci_scrapy.reading.sites.candidates.towns import Setting, find_towns
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.places import MARKET_KM, Town, km_apart, town_named
from dci_scrapy.text import places
from dci_scrapy.text.addresses import Address
from dci_scrapy.text.postcodes import has_postcode

_METROPOLIS = 1_000_000  # people; an office may well be in the same one as the site
_UNDER_HEADING = 5  # lines
_LINE_OPENING = 60  # characters
_CLOSE = 0.6  # different values whose weights differ by less than this are in dispute
_TIED = ("labelled_as_site", "under_heading", "names_site", "in_region", "data_names_site")
_AGAINST = ("an_office", "in_another_country", "far_from_named_town")


class Locator:
    """Places one site. Its `candidates` are all that were weighed."""

    def __init__(self, survey: Survey, setting: Setting, owner: str, place: Place | None, signs: PageSigns) -> None:
        self.survey = survey
        self.setting = setting
        self.owner = owner
        self.place = place
        self.signs = signs
        self.towns = find_towns(setting, signs.countries)
        self.named = [candidate.value for candidate in self.towns if _is_named(candidate)]
        self.candidates: list[Candidate] = []
        self.is_address_tied = True
        self.passed_over: list[Address] = []
        self.unconfirmed: dict[str, Claim] = {}
        self._methods: dict[Candidate, str] = {}
        self._pins: dict[Candidate, Pin | None] = {}  # of the addresses that come from structured data

    def locate(self, record: Record) -> None:
        addresses = self._set_address(record)
        labelled = address_under_labels(self.setting.lines)
        if labelled:
            set_address(record, labelled[0], "reader:label", labelled[1])
        self._set_town_and_country(record)
        self._set_pin(record, addresses)
        self.candidates += [_shown(town, town.value.name) for town in self.towns]

    def _set_address(self, record: Record) -> list[Candidate]:
        """Claim the best address, and fill its gaps from others that agree. Return those that were used."""
        scorer = scorers("site")["address"]
        found = [self._in_text(found) for found in self.survey.addresses if found.owner == self.owner]
        found += self._in_data()
        if not self.owner and not any(scorer.score(candidate.features) >= STATED for candidate in found):
            found += map(self._in_text, find_addresses(self.survey.lines, (Zone.FOOTER,), self.survey.country_hint))
        weighed = ranked(map(scorer.weigh, found))
        self.candidates += [_shown(candidate, candidate.quote) for candidate in weighed]
        standing = [candidate for candidate in weighed if candidate.score >= STATED]
        self.passed_over = [other.value for other in weighed if other not in standing]
        if not standing:
            self._keep_unconfirmed(weighed)
            return []
        best = standing[0]
        least = scorer.total(best.features) - _CLOSE
        rivals = [other for other in standing if scorer.total(other.features) > least]
        set_address(record, shared_parts([other.value for other in rivals]), self._methods[best], best.quote)
        if record.get("address") or record.get("postalCode") or len(rivals) == 1:
            for other in standing[len(rivals) :]:
                set_address(record, other.value, self._methods[other], other.quote)
        self.is_address_tied = any(name in best.features for name in _TIED)
        return [other for other in standing if not towns_differ(record.get("city"), other.value.city)]

    def _keep_unconfirmed(self, weighed: list[Candidate]) -> None:
        """An address that nothing speaks against is the site's if the website's other pages give other ones."""
        possible = [other for other in weighed if other.value.street and not set(other.features) & set(_AGAINST)]
        if not possible or shared_parts([other.value for other in possible]).street is None:
            return
        held = Record("facility", "")
        set_address(held, possible[0].value, self._methods[possible[0]], possible[0].quote)
        pin = self._pins.get(possible[0])
        set_pin(held, pin and pin._replace(precision="exact"))
        self.unconfirmed = {name: claim._replace(confidence="moderate") for name, claim in held.claims.items()}

    def _in_text(self, found: FoundAddress) -> Candidate:
        features = list(found.features)
        first, lines = found.lines[0], self.survey.lines
        lead = self.setting.lead
        if self.owner:
            features = [name for name in features if name not in (Zone.SITES, Zone.ASIDE)]
            features += ["in_region"] if first.owner == self.owner else []
        elif lead and first.zone in (Zone.CONTENT, Zone.JUST_ABOVE):
            opens_line = first.text.find(found.preface.text) < _LINE_OPENING
            if abs(first.number - lead[0].number) < _UNDER_HEADING and opens_line:
                features.append("under_heading")
        above = lines[max(0, first.number - 2) : first.number]
        if first.zone is not Zone.CONTENT and not self.owner:
            if any(line.is_short and self.survey.subject.is_named_by(line.text) for line in above):
                features.append("under_sites_name")
            if above and above[-1].zone is Zone.CONTENT and "under_contact" not in features:
                features.append("closes_content")
        candidate = Candidate("address", found.address, found.quote, features + self._agreement(found.address))
        self._methods[candidate] = "reader:address"
        return candidate

    def _in_data(self) -> Iterator[Candidate]:
        general = [] if self.owner else [place for place in self.survey.places if _is_the_companys(place, self.survey)]
        for place in [self.place] if self.place else general[:3]:
            address = address_from_parts(place.address)
            if address is None:
                continue
            source = "data_names_site" if place is self.place else f"data_of_{place.kind}"
            quote = ", ".join(filter(None, place.address))
            candidate = Candidate("address", address, quote, [source, *self._agreement(address)])
            if address.postcode:
                candidate.features.append("has_postcode")
            self._methods[candidate] = place.method
            self._pins[candidate] = read_pin(*place.position, place.method) if place.position else None
            yield candidate

    def _agreement(self, address: Address) -> list[str]:
        """Name how an address agrees with the towns that the page names for the site."""
        town = town_named(address.city, address.country) if address.city else None
        if town and self._is_named_in_lead(town.name):
            is_finer = any(other.population < town.population / 2 and other.cities for other in self.named[:1])
            is_finer = is_finer and towns_differ(self.named[0].name, town.name)
            return ["in_named_metropolis" if town.population >= _METROPOLIS or is_finer else "in_named_town"]
        if not self.named:
            return []
        if address.country and not any(other.could_be_in(address.country) for other in self.named):
            return ["in_another_country"]
        if town and all(town.is_far_from(other) for other in self.named):
            return ["far_from_named_town"]
        return ["near_named_town"] if town and any(town.countries_near(other) for other in self.named) else []

    def _is_named_in_lead(self, name: str) -> bool:
        if any(name.startswith(other.name) or not towns_differ(name, other.name) for other in self.named):
            return True
        short = name.partition(" am ")[0]
        return any(short in line.text and line.is_prose and not has_postcode(line.text) for line in self.setting.lead)

    def _set_town_and_country(self, record: Record) -> None:
        """Claim those that the address, if any, did not give."""
        country = record.get("countryIso2")
        standing = [other for other in self.towns if other.score >= STATED]
        possible = [other for other in standing if not country or other.value.could_be_in(country)]
        best = possible[0] if possible else None
        if best and len(possible) > 1 and set(best.features) == set(possible[1].features):
            best = None  # "Leeds and York"
        city = record.claims.get("city")
        town: Town | None = best.value if best else None
        if city and (town is None or towns_differ(city.value, town.name)):
            town = town_named(city.value)
        if not country:
            source = city or best
            self._set_country(record, town, source.quote if source else "")
            country = record.get("countryIso2")
        if city or not best:
            return
        is_known = best.value.population and "little_known" not in best.features
        if country and is_known and not best.value.could_be_in(country):
            return
        method = _town_method(best)
        record.set("city", best.value.name, method, best.quote, confidence="moderate")
        if "regionName" not in record.claims:
            record.set("regionName", best.value.region, method, best.quote)

    def set_named_town(self, record: Record) -> None:
        """Claim the town that the page names apart from in any address, and its country if that is plain."""
        for best in [other for other in self.towns if other.score >= STATED][:1]:
            town = best.value
            record.set("city", town.name, _town_method(best), best.quote)
            country = town.country or places.country_of_city(town.name)
            record.set("countryIso2", country, "reader:place", best.quote, basis="inferred")

    def _set_country(self, record: Record, town: Town | None, quote: str) -> None:
        others = [other for other in self.named if other is not town]
        countries = find_countries(self.setting, town, others, self.signs, quote)
        self.candidates += countries[:5]
        if not countries or countries[0].score < STATED:
            return
        totals = [scorers("site")["country"].total(other.features) for other in countries[:2]]
        if len(totals) == 1 or totals[0] - totals[1] >= _CLOSE:
            best = countries[0]
            is_stated = any(name in best.features for name in STATING)
            record.set(
                "countryIso2", best.value, "reader:place", best.quote, basis="stated" if is_stated else "inferred"
            )

    def _set_pin(self, record: Record, addresses: list[Candidate]) -> None:
        city = record.get("city")
        town = town_named(city, record.get("countryIso2")) if city else Town("")
        scorer = scorers("site")["pin"]
        found = [(pin, features) for pin, features in self._pins_found(addresses) if pin]
        weighed = ranked(
            scorer.weigh(Candidate("lat", pin, pin.quote, features + _nearness(pin, town))) for pin, features in found
        )
        self.candidates += [_shown(candidate, candidate.value.lat) for candidate in weighed]
        if not weighed or weighed[0].score < STATED:
            return
        least = scorer.total(weighed[0].features) - _CLOSE
        rivals = [other.value for other in weighed if scorer.total(other.features) > least]
        if all(map(rivals[0].is_near, rivals)):
            set_pin(record, rivals[0])

    def _pins_found(self, addresses: list[Candidate]) -> Iterator[tuple[Pin | None, list[str]]]:
        """Yield each position that could be the site's, with the features that say where it stands."""
        if self.place and self.place.position:
            yield read_pin(*self.place.position, self.place.method), ["data_names_site"]
        else:
            yield from ((self._pins.get(address), ["beside_its_address"]) for address in addresses)
        for pin, line in pins_in(self.setting.lines):
            yield pin, [_pin_zone(line), "a_view" if pin.precision == "street" else "a_marker"]
        if not self.owner:
            yield pin_in_meta(self.survey.page), ["in_meta_tags"]
            yield pin_in_scripts(self.survey.page), ["in_script"]


def _nearness(pin: Pin, town: Town) -> list[str]:
    if not town.cities:
        return []
    is_near = any(km_apart(pin.lat, pin.lng, city) <= MARKET_KM for city in town.cities)
    return ["near_its_town" if is_near else "far_from_its_town"]


def _pin_zone(line: Line) -> str:
    return "after_main" if line.zone is Zone.ASIDE and not line.owner else "in_content"


def _is_named(town: Candidate) -> bool:
    return town.score >= STATED or "only_the_market" in town.features


def _town_method(town: Candidate) -> str:
    if "under_label" in town.features:
        return "reader:label"
    return "reader:prose" if town.features[0] in ("said_to_be_in", "in_first_sentence") else "reader:heading"


def _is_the_companys(place: Place, survey: Survey) -> bool:
    """Tell whether structured data has only the company's name, so that it may be an office or this site."""
    if place.kind == "data" or any(Line(name).has("office") for name in place.names):
        return False
    if place.kind == "company" or not place.names:
        return True
    name = Line(place.names[0])
    forms = {name.text[term.start : term.end].lower() for term in name.terms.named("company_form", "trade")}
    return forms.issuperset(survey.options.naming.distinctive_words(name.text))


def _shown(candidate: Candidate, value: object) -> Candidate:
    """The same candidate with a plain value, for a trace or a suggestion."""
    return Candidate(candidate.field, value, candidate.quote, candidate.features, candidate.score, candidate.weights)
