"""Who on a page has a size or an address, on which the page's kind turns."""

from collections import defaultdict

from dci_scrapy.reading.sites.assembly.quantities import is_stated
from dci_scrapy.reading.sites.assembly.survey import SUBJECT, Survey
from dci_scrapy.reading.sites.candidates.addresses import FoundAddress
from dci_scrapy.reading.sites.measurements import SIZE_FIELDS, Measurement
from dci_scrapy.reading.sites.places import SIZEABLE, Town, known_town_in, town_named, towns_in
from dci_scrapy.reading.sites.regions.named_sites import Site
from dci_scrapy.reading.sites.regions.subject import Subject

_CARD_OPENING = 4  # lines


class SiteFacts:
    """The sizes and addresses that would be published, by their owners' keys."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.subject = survey.subject
        self.town = _market_of(survey.subject)

        sizes = defaultdict(list)
        for measurement in survey.measurements:
            if measurement.field in (*SIZE_FIELDS, "rackCount") and is_stated(measurement):
                sizes[measurement.owner].append(measurement)
        self.sizes: dict[str, list[Measurement]] = dict(sizes)

        self.addresses: dict[str, FoundAddress] = {}
        for found in survey.addresses:
            if "an_office" not in found.features:
                self.addresses[found.owner] = found

    def describes(self, key: str) -> bool:
        return key in self.sizes or key in self.addresses

    def has_power_or_area(self, site: Site) -> bool:
        return any(size.field in SIZE_FIELDS for size in self.sizes.get(site.key, []))

    def both_have_addresses(self, site: Site) -> bool:
        """Tell whether the page gives one address for this site and another for its subject."""
        return SUBJECT in self.addresses and site.key in self.addresses

    def have_own_streets(self, sites: list[Site]) -> bool:
        addresses = [self.addresses[site.key] for site in sites if site.key in self.addresses]
        return len({found.address.postcode for found in addresses}) > 1

    def total(self, sites: list[Site], measure: str) -> float:
        """Add up each site's largest power, or its largest area."""
        total = 0.0
        for site in sites:
            sizes = self.sizes.get(site.key, [])
            values = [size.figure.value for size in sizes if size.figure.measure == measure]
            total += max(values, default=0)
        return total

    def town_of(self, site: Site) -> Town | None:
        """Return the town of a site's address, or else of its name or its first lines."""
        found = self.addresses.get(site.key)
        if found and found.address.city:
            return town_named(found.address.city)
        captions = [line.text for line in site.lines[:_CARD_OPENING] if line.is_few_words]
        return next(filter(None, map(known_town_in, [site.name, *captions])), None)


def _market_of(subject: Subject) -> Town | None:
    """Return the city that the page's name surely means."""
    town = None if subject.is_generic else known_town_in(subject.name)
    if town is None:
        return None
    sizeable = [other for other in towns_in(subject.name) if other.population >= SIZEABLE]
    if any(map(town.is_far_from, sizeable)):  # "Leeds, Bristol and Glasgow"
        return None
    is_sure = bool(town.country) or town.population >= SIZEABLE  # a smaller one may be only a name
    return town if is_sure else None
