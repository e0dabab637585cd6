"""Chooses a site's address, town, country and position among all that the page gives."""

from collections.abc import Iterator
from dataclasses import replace

from dci_scrapy.model.record import Basis, Record
from dci_scrapy.reading.scoring import Candidate, ranked, scorers
from dci_scrapy.reading.sites.assembly.site_address import CLOSE, AddressChooser, leading
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.candidates.addresses import address_under_labels, set_address, towns_differ
from dci_scrapy.reading.sites.candidates.countries import STATING, PageSigns, find_countries
from dci_scrapy.reading.sites.candidates.pins import Pin, pin_in_meta, pin_in_scripts, pins_in, read_pin, set_pin
from dci_scrapy.reading.sites.candidates.setting import Setting
from dci_scrapy.reading.sites.candidates.structured import Place
from dci_scrapy.reading.sites.candidates.towns import find_towns
from dci_scrapy.reading.sites.lines import Zone
from dci_scrapy.reading.sites.places import MARKET_KM, Town, km_apart, town_named
from dci_scrapy.text import places

_COUNTRIES_SHOWN = 5


class Locator:
    """Places one site. Its `candidates` are all that were weighed, each with a plain value."""

    def __init__(self, survey: Survey, setting: Setting, owner: str, place: Place | None, signs: PageSigns) -> None:
        self.survey = survey
        self.setting = setting
        self.owner = owner
        self.place = place
        self.signs = signs
        self.candidates: list[Candidate] = []

        self.towns = find_towns(setting, signs.countries)
        self.stated = [town for town in self.towns if town.is_stated]
        self.named = [town.value for town in self.towns if town.is_stated or town.has("only_the_market")]
        self.addresses = AddressChooser(survey, owner, setting.lead, self.named)

    def locate(self, record: Record) -> None:
        """Claim the address first. The town and the country are sought only where it lacks them."""
        address_pins = self.addresses.choose(record, self.place)
        self.candidates += [replace(one, value=one.quote) for one in self.addresses.weighed]

        labelled = address_under_labels(self.setting.lines)
        if labelled:
            address, quote = labelled
            set_address(record, address, "reader:label", quote)

        town = self._best_town(record.get("countryIso2"))
        if not record.get("countryIso2"):
            self._set_country(record, town)
        if town and "city" not in record.claims:
            _set_town(record, town)

        self._set_pin(record, address_pins)
        self.candidates += [replace(one, value=one.value.name) for one in self.towns]

    def set_named_town(self, record: Record) -> None:
        """Claim the town that the page names apart from in any address, and its country if plain."""
        if not self.stated:
            return
        best = self.stated[0]
        town = best.value
        record.set("city", town.name, _town_method(best), best.quote)
        country = town.country or places.country_of_city(town.name)
        record.set("countryIso2", country, "reader:place", best.quote, basis="inferred")

    def _best_town(self, country: str | None) -> Candidate | None:
        possible = self.stated
        if country:
            possible = [town for town in possible if town.value.could_be_in(country)]
        if not possible:
            return None
        is_a_tie = len(possible) > 1 and set(possible[0].features) == set(possible[1].features)
        return None if is_a_tie else possible[0]  # "Leeds and York"

    def _set_country(self, record: Record, named: Candidate | None) -> None:
        town, quote = _town_to_place(record, named)
        others = [other for other in self.named if other is not town]
        countries = find_countries(self.setting, town, others, self.signs, quote)
        self.candidates += countries[:_COUNTRIES_SHOWN]
        if not countries or not countries[0].is_stated:
            return

        best = countries[0]
        if len(countries) > 1 and best.total - countries[1].total < CLOSE:
            return
        basis: Basis = "stated" if best.has(*STATING) else "inferred"
        record.set("countryIso2", best.value, "reader:place", best.quote, basis=basis)

    def _set_pin(self, record: Record, address_pins: list[Pin | None]) -> None:
        city = record.get("city")
        town = town_named(city, record.get("countryIso2")) if city else Town("")
        found = []
        for pin, features in self._pins_found(address_pins):
            if pin:
                found.append(Candidate("lat", pin, pin.quote, features + _nearness(pin, town)))

        weighed = ranked(map(scorers("site")["pin"].weigh, found))
        self.candidates += [replace(one, value=one.value.lat) for one in weighed]
        rivals = [candidate.value for candidate in leading(weighed)]
        if rivals and all(map(rivals[0].is_near, rivals)):
            set_pin(record, rivals[0])

    def _pins_found(self, address_pins: list[Pin | None]) -> Iterator[tuple[Pin | None, list[str]]]:
        """Yield each position that could be the site's, with the features of where it stands."""
        if self.place and self.place.position:
            yield read_pin(*self.place.position, self.place.method), ["data_names_site"]
        else:
            for address_pin in address_pins:
                yield address_pin, ["beside_its_address"]

        for pin, line in pins_in(self.setting.lines):
            is_aside = line.zone is Zone.ASIDE and not line.owner
            zone = Zone.ASIDE if is_aside else Zone.CONTENT
            yield pin, [zone.value, "a_view" if pin.precision == "street" else "a_marker"]

        if not self.owner:
            yield pin_in_meta(self.survey.page), ["in_meta_tags"]
            yield pin_in_scripts(self.survey.page), ["in_script"]


def _town_to_place(record: Record, named: Candidate | None) -> tuple[Town | None, str]:
    """Return the town whose country is sought, with its quote. An address's town comes first."""
    city = record.claims.get("city")
    if city is None:
        return (named.value, named.quote) if named else (None, "")
    if named and not towns_differ(city.value, named.value.name):
        return named.value, city.quote  # the page may have said which of its namesakes it is
    return town_named(city.value), city.quote


def _set_town(record: Record, candidate: Candidate) -> None:
    town = candidate.value
    country = record.get("countryIso2")
    is_known = town.population > 0 and not candidate.has("little_known")
    if is_known and country and not town.could_be_in(country):
        return
    method = _town_method(candidate)
    record.set("city", town.name, method, candidate.quote, confidence="moderate")
    if "regionName" not in record.claims:
        record.set("regionName", town.region, method, candidate.quote)


def _town_method(town: Candidate) -> str:
    if town.has("under_label"):
        return "reader:label"
    if town.features[0] in ("said_to_be_in", "in_first_sentence"):
        return "reader:prose"
    return "reader:heading"


def _nearness(pin: Pin, town: Town) -> list[str]:
    if not town.cities:
        return []
    is_near = any(km_apart(pin.lat, pin.lng, city) <= MARKET_KM for city in town.cities)
    return ["near_its_town" if is_near else "far_from_its_town"]
