"""The sites that a page names beside its subject, in titles and in sentences."""

import re
from dataclasses import dataclass, field

from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.names import Named, numbered_buildings, siblings_named
from dci_scrapy.reading.sites.places import Town, known_town_in, town_at
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.titles import Region
from dci_scrapy.text.codes import GENERIC_LETTERS, code_key, is_code, letters_of

MAX_SITES = 300

_OUR_TOWNS = re.compile(r"\b[Oo]ur (?:new )?([A-Z][\w-]+(?: [A-Z][\w-]+)?) $")
_LONGEST_OUR_TOWNS = 40  # characters
_MOST_NOUNS = 20  # in one line
_MOST_PLAIN_NAMES = 50  # that are sought in sentences
_CARD_OPENING = 4  # lines


@dataclass(eq=False)
class Site:
    """A building, an entry of a list, or a neighbour."""

    key: str
    name: str
    code: str
    regions: list[Region] = field(default_factory=list)  # none if it is only named in sentences

    @property
    def lines(self) -> list[Line]:
        return [line for region in self.regions for line in region.lines]

    @property
    def is_campus(self) -> bool:
        return Line(self.name).has("campus")

    @property
    def is_an_entry(self) -> bool:
        """Tell whether it is one of several like sections that lead to no page of their own."""
        return self.has("repeated") and not self.has("leads_on")

    def has(self, *features: str) -> bool:
        """Tell whether one of its titles has any of these features."""
        return any(not set(features).isdisjoint(region.features) for region in self.regions)


class Sites:
    """The sites that a page names, by key."""

    def __init__(self, subject: Subject, regions: list[Region]) -> None:
        self.subject = subject
        self.naming = subject.naming
        self.by_key: dict[str, Site] = {}
        self.own_town = known_town_in(subject.name)
        self.stems = self.naming.stems(subject.name)
        self.titled: dict[str, str] = {}  # the keys of sites whose names are plain words, by name
        for region in regions:
            self._add_region(region)

    def _add_region(self, region: Region) -> None:
        site = self.site_named(region.name)
        site.code = site.code or _labelled_code(region)
        if not site.regions:
            site.name = _name_in(region, site.code)
        site.regions.append(region)

        region.title.is_title = True
        for line in region.lines:
            line.owner = site.key

        is_plain = not site.code and not region.is_part
        if is_plain and len(self.titled) < _MOST_PLAIN_NAMES:
            self.titled[region.name] = site.key

    def site_named(self, name: str) -> Site:
        """Find or add a site."""
        key = self.naming.key(name)
        if key in self.by_key:
            return self.by_key[key]

        codes = self.naming.codes_in_name(name)
        code = codes[0].text if codes else ""
        if name == code and letters_of(code) in GENERIC_LETTERS:
            longer = self._ending_in(code)
            if len(longer) == 1:
                return longer[0]

        if len(self.by_key) >= MAX_SITES:
            return Site("?", name, code)
        self.by_key[key] = Site(key, name, code)
        return self.by_key[key]

    def _ending_in(self, code: str) -> list[Site]:
        """List the sites for which a code could be short, as "DC1" is for "ASH1 DC1"."""
        endings = (f" {code}", f"-{code}")
        return [site for site in self.by_key.values() if f" {site.code}".endswith(endings)]

    def key_of(self, name: str) -> str:
        """Return the key of a named site, or "" if it is the subject."""
        if name in self.titled:
            return self.titled[name]
        if self.subject.is_same_site(name):
            return ""
        return self.site_named(name).key

    def named_in(self, line: Line) -> list[Named]:
        """Find the sites that a line names, by the surest way that finds any."""
        found = self._named_by_code(line) + siblings_named(line.text, self.stems)
        if not found and not line.owner:
            found = self._named_by_town(line) or self._named_by_title(line)
        return sorted(found or numbered_buildings(line), key=lambda named: named.start)

    def _named_by_code(self, line: Line) -> list[Named]:
        """A code of one letter counts only where the page is known to use such."""
        uses_short_codes = len(letters_of(self.subject.code)) == 1
        found = []
        for code in self.naming.codes(line.text, with_short=True):
            is_short = len(letters_of(code.text)) <= 1
            if not is_short or uses_short_codes or code_key(code.text) in self.by_key:
                found.append(Named(code.text, code.start, code.end))
        return found

    def _named_by_title(self, line: Line) -> list[Named]:
        if line.is_pair:
            return []
        found = []
        for name in self.titled:
            start = line.text.find(name)
            end = start + len(name)
            if start < 0 or line.text[end : end + 1].isalnum():
                continue
            if not line.has("numbered_building"):
                found.append(Named(name, start, end))
        return found

    def _named_by_town(self, line: Line) -> list[Named]:
        """Find "our Boise data center", where that cannot be the page's own site."""
        if line.is_short:
            return []
        found = []
        for noun in line.terms.named("site", "campus").longest()[:_MOST_NOUNS]:
            words = _OUR_TOWNS.search(line.text, max(0, noun.start - _LONGEST_OUR_TOWNS), noun.start)
            if words is None:
                continue
            start = words.start(1)
            town = town_at(line.text, start)
            if town and town.name == words[1] and self._is_elsewhere(town):
                found.append(Named(line.text[start : noun.end], start, noun.end))
        return found

    def _is_elsewhere(self, town: Town) -> bool:
        if not self.subject.names_one_site:
            return True
        return self.own_town is not None and town.is_far_from(self.own_town)


def _labelled_code(region: Region) -> str:
    codes = [value for value, _ in worded_values(region.lines, "code_label") if is_code(value)]
    return codes[0] if len(codes) == 1 else ""


def _name_in(region: Region, code: str) -> str:
    """A card that opens with its code as a badge has its name in the heading below."""
    is_a_badge = region.name == code and not region.title.heading
    if not is_a_badge:
        return region.name
    for line in region.lines[:_CARD_OPENING]:
        if line.heading and line.is_short and not line.has_digit:
            return region.name if line.terms else line.text
    return region.name
