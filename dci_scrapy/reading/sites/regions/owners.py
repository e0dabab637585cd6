"""Tells whose each figure is, from the sites and the nouns that its sentence names."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple

from dci_scrapy.reading.sites.figures import Figure
from dci_scrapy.reading.sites.labels import CLAUSE_BREAK, REACH
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import Measurement, company_counts
from dci_scrapy.reading.sites.names import Named, numbered_buildings, siblings_named
from dci_scrapy.reading.sites.places import known_town_in, town_at
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.titles import Region
from dci_scrapy.text.codes import GENERIC_LETTERS, code_key, is_code, letters_of

MAX_SITES = 300

_LISTED = re.compile(r"(?: \([^()]{1,30}\))?(?:,|,? (?:and|&|und|et|y|e)) ")
_OUR_TOWNS = re.compile(r"\b[Oo]ur (?:new )?([A-Z][\w-]+(?: [A-Z][\w-]+)?) $")
_ATTACHED = 45  # characters from a figure to an owner named after it
_OWNER_TERMS = {"company": "of_company", "neighbour": "of_neighbour", "part": "of_part", "first_part": "of_first_part"}
_NOUNS = (*_OWNER_TERMS, "this_site", "campus", "buildings", "owns")
_MOST_NAMES = 120  # in one sentence


@dataclass(eq=False)
class Site:
    """A site that a page names beside its subject: a building, an entry of a list, or a neighbour."""

    key: str
    name: str
    code: str
    regions: list[Region] = field(default_factory=list)  # none if it is only named in sentences

    @property
    def lines(self) -> list[Line]:
        return [line for region in self.regions for line in region.lines]

    def has(self, feature: str) -> bool:
        """Tell whether one of its titles has this feature."""
        return any(feature in region.features for region in self.regions)


class Mention(NamedTuple):
    """Words that say whose a figure is: a site's key, or a feature such as `of_company`."""

    key: str | None
    feature: str
    start: int
    end: int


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
        labelled = [code for code, _ in worded_values(region.lines, "code_label") if is_code(code)]
        if not site.code and len(labelled) == 1:
            site.code = labelled[0]
        headings = [line for line in region.lines[:4] if line.heading and line.is_short and not line.has_digit]
        if not site.regions:
            is_a_badge = region.name == site.code and not region.title.heading and headings and not headings[0].terms
            site.name = f"{headings[0].text}" if is_a_badge else region.name
        site.regions.append(region)
        region.title.is_title = True
        for line in region.lines:
            line.owner = site.key
        if not site.code and not region.is_part and len(self.titled) < 50:
            self.titled[region.name] = site.key

    def site_named(self, name: str) -> Site:
        """Find or add a site. "DC1" is short for "ASH1 DC1"."""
        key = self.naming.key(name)
        if key not in self.by_key:
            codes = self.naming.codes_in_name(name)
            code = codes[0].text if codes else ""
            longer = self._ending_in(code) if name == code and letters_of(code) in GENERIC_LETTERS else []
            if len(longer) == 1:
                return longer[0]
            if len(self.by_key) >= MAX_SITES:
                return Site("?", name, code)
            self.by_key[key] = Site(key, name, code)
        return self.by_key[key]

    def _ending_in(self, code: str) -> list[Site]:
        endings = (f" {code}", f"-{code}")
        return [site for site in self.by_key.values() if site.code == code or site.code.endswith(endings)]

    def named_in(self, line: Line) -> list[Named]:
        """Find the sites that a line names: by a code, by a name like the subject's, or by a region's title."""
        has_short_codes = len(letters_of(self.subject.code)) == 1
        codes = self.naming.codes(line.text, with_short=True)
        found = [
            Named(code.text, code.start, code.end)
            for code in codes
            if has_short_codes or len(letters_of(code.text)) > 1 or code_key(code.text) in self.by_key
        ]
        found += siblings_named(line.text, self.stems)
        if not found and not line.is_short and not line.owner:
            found += self._named_by_town(line)
        if not found and not line.is_pair and not line.owner:
            for name in self.titled:
                at = line.text.find(name)
                if at >= 0 and not line.text[at + len(name) :][:1].isalnum() and not line.has("numbered_building"):
                    found.append(Named(name, at, at + len(name)))
        return sorted(found or numbered_buildings(line), key=lambda named: named.start)

    def _named_by_town(self, line: Line) -> list[Named]:
        """Find "our Boise data center", where that cannot be the page's own site."""
        if self.subject.names_one_site and self.own_town is None:
            return []
        found = []
        for term in line.terms.named("site", "campus").longest()[:20]:
            words = _OUR_TOWNS.search(line.text, max(0, term.start - 40), term.start)
            town = town_at(line.text, words.start(1)) if words else None
            if words is None or town is None or town.name != words[1]:
                continue
            if not self.subject.names_one_site or (self.own_town and town.is_far_from(self.own_town)):
                found.append(Named(line.text[words.start(1) : term.end], words.start(1), term.end))
        return found

    def key_of(self, name: str) -> str:
        """The key of a named site, or "" if it is the subject."""
        if name in self.titled:
            return self.titled[name]
        return "" if self.subject.is_same_site(name) else self.site_named(name).key


def assign_owners(measurements: list[Measurement], sites: Sites) -> None:
    """Set each measurement's owner, and add the feature that says how the sentence tells it."""
    reader = None
    for measurement in measurements:
        if reader is None or reader.sentence is not measurement.sentence:
            reader = _Sentence(measurement, sites)
        mention = reader.owner_of(measurement)
        measurement.owner = reader.topic if mention is None or mention.key is None else mention.key
        if mention and mention.feature:
            measurement.features.append(mention.feature)


class _Sentence:
    """The owners that one sentence names."""

    def __init__(self, first: Measurement, sites: Sites) -> None:
        self.sentence = first.sentence
        self.text = first.sentence.text
        self.terms = first.sentence.terms
        self.figures = first.siblings
        self.sites = sites
        self.topic = first.line.owner
        if first.previous:  # "it" and "the building" go on about the site that the last sentence opened with
            opening = [named for named in sites.named_in(first.previous) if named.start < 12]
            if opening and not self.topic:
                self.topic = sites.key_of(opening[0].text)
        self.mentions = sorted(self._mentions(first.line), key=lambda mention: mention.start)
        self.last_attached: Mention | None = None

    def _mentions(self, line: Line) -> list[Mention]:
        subject = self.sites.subject
        named = [] if line.is_title and len(self.figures) < 3 else self.sites.named_in(self.sentence)[:_MOST_NAMES]
        mentions = [Mention(self.sites.key_of(site.text), "names_site", site.start, site.end) for site in named]
        mentions += [Mention(None, "of_company", term.start, term.end) for term in company_counts(self.sentence)]
        for term in self.terms.between(0, self.figures[-1].end + REACH).named(*_NOUNS):
            is_a_name = any(site.start <= term.start < site.end for site in named)
            is_a_label = any(figure.start < term.end <= figure.end for figure in self.figures)  # "Floor 2,500 m²"
            if is_a_name or is_a_label:
                continue
            if term.name == "part" and line.is_title:
                continue
            if term.name == "first_part" and self.text[max(0, term.start - 4) : term.start].lower() == "our ":
                continue  # the company's first, and not the site's
            if term.name in _OWNER_TERMS:
                mentions.append(Mention(None, _OWNER_TERMS[term.name], term.start, term.end))
            elif term.name == "this_site":
                mentions.append(Mention(None, "", term.start, term.end))
            elif term.name == "campus" and not self.terms.between(term.end, term.end + 13).has("site"):
                mentions.append(self._campus(line, term.start, term.end))
            elif term.name == "buildings" and subject.code and not subject.is_campus:
                if not self.terms.between(term.start, term.end).has("structure"):  # "Gebäude" is singular too
                    mentions.append(Mention(None, "of_campus", term.start, term.end))
            elif term.name == "owns" and self._follows_operator(term.start):
                mentions.append(Mention(None, "of_company", term.start, term.end))
        return mentions

    def _campus(self, line: Line, start: int, end: int) -> Mention:
        site = self.sites.by_key.get(line.owner)
        if site and (Line(site.name).has("campus") or not self.sites.subject.names_one_site):
            return Mention(None, "" if not site.code or Line(site.name).has("campus") else "of_campus", start, end)
        return Mention("", "", start, end) if self.sites.subject.is_campus else Mention(None, "of_campus", start, end)

    def _follows_operator(self, start: int) -> bool:
        """As in "Acme now has 178MW"."""
        word = self.text[max(0, start - 30) : start].rstrip().rpartition(" ")[2]
        is_operator = word[:1].isupper() and word.lower() in self.sites.naming.operator_words
        return is_operator and not Line(word).has("not_a_town")

    def owner_of(self, measurement: Measurement) -> Mention | None:
        """Find what is named just after the figure ("55MW in DC1"), or else last before it."""
        figure = measurement.figure
        split = bisect_left(self.mentions, figure.start, key=lambda mention: mention.start)
        earlier = [mention for mention in self.mentions[max(0, split - 5) : split] if self._governs(mention, figure)]
        is_free = bool(earlier) and earlier[-1] is not self.last_attached
        is_headed = is_free and not self.text[earlier[-1].end : figure.start].strip(" :(–-")
        if split < len(self.mentions) and not is_headed and self._is_attached(self.mentions[split], measurement):
            self.last_attached = self.mentions[split]
            return self.last_attached
        if len(earlier) > 1 and not is_headed and self._is_shared(earlier[-2], earlier[-1], figure):
            return Mention("", "" if self.sites.subject.is_campus else "of_several", 0, 0)
        return earlier[-1] if earlier else None

    def _is_attached(self, mention: Mention, measurement: Measurement) -> bool:
        figure = measurement.figure
        gap = self.text[figure.end : mention.start]
        if mention.start >= measurement.clause_end or len(gap) >= _ATTACHED or CLAUSE_BREAK.search(gap.rstrip(" (")):
            return False
        is_aside = self.terms.between(figure.end, mention.start).has("member_of", "is")
        return not is_aside and self.text[mention.end : mention.end + 1] != ":"

    def _is_shared(self, one: Mention, other: Mention, figure: Figure) -> bool:
        """In "LON1 and LON2 offer 50MW", and in "LON1 (20MW) and LON2 (30MW), a total of 50MW", it is neither's."""
        are_two_sites = one.feature == other.feature == "names_site" and one.key != other.key
        if not are_two_sites or not _LISTED.fullmatch(self.text, one.end, other.start):
            return False
        has_its_own = any(one.end < earlier.start < other.start for earlier in self.figures[:10])
        return not has_its_own or ")" in self.text[other.end : figure.start]

    def _governs(self, mention: Mention, figure: Figure) -> bool:
        """In "Set on our Dallas campus, it offers 10MW", the campus is only where it stands."""
        if figure.start - mention.end >= 2 * REACH:
            return False
        is_setting = self.terms.between(mention.start - 45, mention.start).has("member_of")
        goes_on = self.terms.between(mention.end, mention.end + 11).has("relative")
        is_closed = CLAUSE_BREAK.search(self.text, mention.end, figure.start) and not goes_on
        return not (is_setting and is_closed)
