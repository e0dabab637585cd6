"""Chooses a site's address among those in the page's text, its structured data and its footer."""

from dci_scrapy.model.record import Claim, Record
from dci_scrapy.reading.scoring import Candidate, features_where, ranked, scorers
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.candidates.addresses import (
    FoundAddress,
    address_from_parts,
    find_addresses,
    set_address,
    shared_parts,
    towns_differ,
)
from dci_scrapy.reading.sites.candidates.pins import Pin, read_pin, set_pin
from dci_scrapy.reading.sites.candidates.structured import Place
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.places import Town, town_named
from dci_scrapy.text.addresses import Address
from dci_scrapy.text.postcodes import has_postcode

CLOSE = 0.6  # different values whose weights differ by less than this are in dispute

_METROPOLIS = 1_000_000  # people; an office may well be in the same one as the site
_UNDER_HEADING = 5  # lines
_NAME_ABOVE = 2  # lines
_LINE_OPENING = 60  # characters
_DISTANCE_BEFORE = 24  # characters, as in "20 km south of Dublin"
_MOST_COMPANY_PLACES = 3
_TIED = ("labelled_as_site", "under_heading", "names_site", "in_region", "data_names_site")
_AGAINST = ("an_office", "in_another_country", "far_from_named_town")


def leading(weighed: list[Candidate]) -> list[Candidate]:
    """Return the best of ranked candidates and those in dispute with it, if they would be stated."""
    stated = [candidate for candidate in weighed if candidate.is_stated]
    return [candidate for candidate in stated if candidate.total > stated[0].total - CLOSE]


class AddressChooser:
    """Weighs the addresses that could be one site's."""

    def __init__(self, survey: Survey, owner: str, lead: list[Line], named: list[Town]) -> None:
        self.survey = survey
        self.owner = owner
        self.lead = lead
        self.named = named  # the towns that the page names for the site, apart from in addresses
        self.weighed: list[Candidate] = []
        self.is_tied = True  # whether the page gives the chosen one as this site's
        self.unconfirmed: dict[str, Claim] = {}
        self._places: dict[Candidate, Place] = {}  # of those from structured data

    @property
    def passed_over(self) -> list[Address]:
        return [candidate.value for candidate in self.weighed if not candidate.is_stated]

    def choose(self, record: Record, place: Place | None) -> list[Pin | None]:
        """Claim the best address, and fill its gaps from others. Return the positions given with them."""
        self.weighed = ranked(self._candidates(place))
        rivals = leading(self.weighed)
        if not rivals:
            self._keep_unconfirmed()
            return []

        best = rivals[0]
        self.is_tied = best.has(*_TIED)
        self._claim(record, shared_parts([rival.value for rival in rivals]), best)

        stated = [candidate for candidate in self.weighed if candidate.is_stated]
        is_settled = len(rivals) == 1 or record.get("address") or record.get("postalCode")
        if is_settled:
            for other in stated[len(rivals) :]:
                self._claim(record, other.value, other)

        city = record.get("city")
        return [self._pin_of(other) for other in stated if not towns_differ(city, other.value.city)]

    def _claim(self, record: Record, address: Address, source: Candidate) -> None:
        place = self._places.get(source)
        set_address(record, address, place.method if place else "reader:address", source.quote)

    def _pin_of(self, candidate: Candidate) -> Pin | None:
        place = self._places.get(candidate)
        if place is None or not place.position:
            return None
        return read_pin(*place.position, place.method)

    def _keep_unconfirmed(self) -> None:
        """An address that nothing speaks against is the site's, if other pages give other ones."""
        possible = [other for other in self.weighed if other.value.street and not other.has(*_AGAINST)]
        if not possible or not shared_parts([other.value for other in possible]).street:
            return
        held = Record("facility", "")
        self._claim(held, possible[0].value, possible[0])
        pin = self._pin_of(possible[0])
        if pin:
            set_pin(held, pin._replace(precision="exact"))
        self.unconfirmed = held.claims

    def _candidates(self, place: Place | None) -> list[Candidate]:
        """The footer is read only for the page's subject, and only if nothing else will do."""
        survey = self.survey
        found = [self._in_text(found) for found in survey.addresses if found.owner == self.owner]
        found += self._in_data(place)
        if not self.owner and not any(candidate.is_stated for candidate in found):
            in_footer = find_addresses(survey.lines, (Zone.FOOTER,), survey.country_hint)
            found += map(self._in_text, in_footer)
        return found

    def _weigh(self, address: Address, quote: str, features: list[str]) -> Candidate:
        candidate = Candidate("address", address, quote, features + self._agreement(address))
        return scorers("site")["address"].weigh(candidate)

    def _in_text(self, found: FoundAddress) -> Candidate:
        if self.owner:  # the heading above a site's region says nothing against it
            features = [name for name in found.features if name not in (Zone.SITES, Zone.ASIDE)]
            features += features_where(in_region=found.lines[0].owner == self.owner)
        else:
            features = found.features + self._position(found)
        return self._weigh(found.address, found.quote, features)

    def _position(self, found: FoundAddress) -> list[str]:
        """Name how an address stands to the subject's heading and content."""
        first = found.lines[0]
        features = features_where(under_heading=self._is_under_heading(found))
        above = self.survey.lines[max(0, first.number - _NAME_ABOVE) : first.number]
        if first.zone is Zone.CONTENT or not above:
            return features

        captions = [line.text for line in above if line.is_short]
        follows_content = above[-1].zone is Zone.CONTENT and first.landmark != "footer"
        return features + features_where(
            under_sites_name=any(map(self.survey.subject.is_named_by, captions)),
            closes_content=follows_content and "under_contact" not in found.features,
        )

    def _is_under_heading(self, found: FoundAddress) -> bool:
        first = found.lines[0]
        if not self.lead or first.zone not in (Zone.CONTENT, Zone.JUST_ABOVE):
            return False
        opens_line = first.text.find(found.preface.text) < _LINE_OPENING
        return opens_line and abs(first.number - self.lead[0].number) < _UNDER_HEADING

    def _in_data(self, own: Place | None) -> list[Candidate]:
        found = []
        for place in [own] if own else self._company_places():
            address = address_from_parts(place.address)
            if address is None:
                continue
            source = "data_names_site" if own else f"data_of_{place.kind}"
            quote = ", ".join(filter(None, place.address))
            features = [source, *features_where(has_postcode=address.postcode)]
            found.append(self._weigh(address, quote, features))
            self._places[found[-1]] = place
        return found

    def _company_places(self) -> list[Place]:
        if self.owner:
            return []
        return list(filter(self._is_the_companys, self.survey.places))[:_MOST_COMPANY_PLACES]

    def _is_the_companys(self, place: Place) -> bool:
        """Data with only the company's name may be an office's or this site's."""
        if place.kind == "data" or place.is_an_office:
            return False
        if place.kind == "company" or not place.names:
            return True
        name = place.names[0]
        terms = Line(name).terms.named("company_form", "trade")
        forms = {name[term.start : term.end].lower() for term in terms}
        return forms.issuperset(self.survey.options.naming.distinctive_words(name))

    def _agreement(self, address: Address) -> list[str]:
        """Name how an address agrees with the towns that the page names for the site."""
        town = town_named(address.city, address.country) if address.city else None
        if town and self._is_named(town.name):
            return ["in_named_metropolis" if self._is_too_wide(town) else "in_named_town"]
        if not self.named:
            return []

        country = address.country
        if country and not any(other.could_be_in(country) for other in self.named):
            return ["in_another_country"]
        if town is None:
            return []
        if all(map(town.is_far_from, self.named)):
            return ["far_from_named_town"]
        return features_where(near_named_town=any(map(town.countries_near, self.named)))

    def _is_too_wide(self, town: Town) -> bool:
        """Tell whether a town is too large to tie an address to the site, or a smaller one is named."""
        if town.population >= _METROPOLIS:
            return True
        if not self.named or not self.named[0].cities:
            return False
        first = self.named[0]
        return first.population < town.population / 2 and towns_differ(first.name, town.name)

    def _is_named(self, name: str) -> bool:
        """Tell whether the page names a town for the site, or mentions it in the opening text."""
        for other in self.named:
            if name.startswith(other.name) or not towns_differ(name, other.name):
                return True
        short_name = name.partition(" am ")[0]  # Frankfurt am Main
        for line in self.lead:
            at = line.text.find(short_name)
            if at < 0 or not line.is_prose or has_postcode(line.text):
                continue
            if not line.terms.between(at - _DISTANCE_BEFORE, at).has("distance"):
                return True
        return False
