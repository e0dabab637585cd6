"""Tells whose each figure is, from the sites and the nouns that its sentence names."""

import re
from bisect import bisect_left
from typing import NamedTuple

from dci_scrapy.reading.sites.figures import Figure
from dci_scrapy.reading.sites.labels import CLAUSE_BREAK, REACH
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import Measurement, company_counts
from dci_scrapy.reading.sites.names import Named
from dci_scrapy.reading.sites.regions.named_sites import Sites
from dci_scrapy.reading.vocabulary import Term

_LISTED = re.compile(r"(?: \([^()]{1,30}\))?(?:,|,? (?:and|&|und|et|y|e)) ")
_NOUNS = ("company", "neighbour", "part", "first_part", "this_site", "campus", "buildings", "owns")
_MOST_NAMES = 120  # in one sentence
_MOST_EARLIER = 5  # mentions before a figure that are tried
_MOST_LISTED_FIGURES = 10
_MOST_FIGURES_IN_TITLE = 2  # with more, a title is a summary that may name other sites
# Characters:
_SENTENCE_OPENING = 12
_ATTACHED = 45  # from a figure to an owner named after it
_SETTING_BEFORE = 45  # from "set on" to the place
_RELATIVE_AFTER = 11  # ", which"
_NOUN_AFTER = 13  # " data center"


class Mention(NamedTuple):
    """Words that say whose a figure is."""

    key: str | None  # a site's, "" for the subject's, or None for that of the text around
    feature: str  # such as `of_company`; empty if the words only confirm the owner
    start: int
    end: int


def assign_owners(measurements: list[Measurement], sites: Sites) -> None:
    """Set each measurement's owner, and add the feature that says how the sentence tells it."""
    reader = None
    for measurement in measurements:
        if reader is None or reader.sentence is not measurement.sentence:
            reader = _Sentence(measurement, sites)
        measurement.owner = reader.topic
        mention = reader.owner_of(measurement)
        if mention is None:
            continue
        if mention.key is not None:
            measurement.owner = mention.key
        if mention.feature:
            measurement.features.append(mention.feature)


class _Sentence:
    """The owners that one sentence names."""

    def __init__(self, first: Measurement, sites: Sites) -> None:
        self.sentence = first.sentence
        self.line = first.line
        self.text = first.sentence.text
        self.terms = first.sentence.terms
        self.figures = first.siblings
        self.sites = sites
        self.subject = sites.subject
        self.topic = first.line.owner or self._topic_of(first.previous)
        self.mentions = sorted(self._mentions(), key=lambda mention: mention.start)
        self.last_attached: Mention | None = None

    def _topic_of(self, previous: Line | None) -> str:
        """Words such as "it" go on about the site that the last sentence opened with."""
        named = self.sites.named_in(previous) if previous else []
        if named and named[0].start < _SENTENCE_OPENING:
            return self.sites.key_of(named[0].text)
        return ""

    def _mentions(self) -> list[Mention]:
        named = []
        if not self.line.is_title or len(self.figures) > _MOST_FIGURES_IN_TITLE:
            named = self.sites.named_in(self.sentence)[:_MOST_NAMES]

        mentions = []
        for site in named:
            mentions.append(Mention(self.sites.key_of(site.text), "names_site", site.start, site.end))
        for count in company_counts(self.sentence):
            mentions.append(Mention(None, "of_company", count.start, count.end))
        for noun in self.terms.between(0, self.figures[-1].end + REACH).named(*_NOUNS):
            if self._is_an_owner(noun, named):
                mentions.append(self._mention_of(noun))
        return mentions

    def _is_an_owner(self, noun: Term, named: list[Named]) -> bool:
        if any(site.start <= noun.start < site.end for site in named):
            return False
        if any(figure.start < noun.end <= figure.end for figure in self.figures):
            return False  # a label, as in "Floor 2,500 m²"

        match noun.name:
            case "company":  # "we operate a 2MW data center" is how a small operator speaks of its site
                return bool(self.subject.code) or not self.sentence.has("owns_one")
            case "part":
                return not self.line.is_title
            case "first_part":  # "our first" is the company's, and not the site's
                return self.sentence.word_before(noun.start).lower() != "our"
            case "campus":
                return not self.terms.between(noun.end, noun.end + _NOUN_AFTER).has("site")
            case "buildings":
                return self._is_more_than_the_subject(noun)
            case "owns":
                return self._follows_operator(noun)
        return True

    def _is_more_than_the_subject(self, buildings: Term) -> bool:
        is_one_building = bool(self.subject.code) and not self.subject.is_campus
        may_be_singular = self.terms.between(buildings.start, buildings.end).has("structure")
        return is_one_building and not may_be_singular  # as "Gebäude" may

    def _follows_operator(self, verb: Term) -> bool:
        """As in "Acme has 178MW"."""
        word = self.sentence.word_before(verb.start)
        is_operator = word[:1].isupper() and word.lower() in self.sites.naming.operator_words
        return is_operator and not Line(word).has("not_a_town")

    def _mention_of(self, noun: Term) -> Mention:
        key = None
        match noun.name:
            case "campus":
                key, feature = self._owner_of_campus()
            case "this_site":
                feature = ""
            case "buildings":
                feature = "of_campus"
            case "owns":
                feature = "of_company"
            case _:
                feature = f"of_{noun.name}"
        return Mention(key, feature, noun.start, noun.end)

    def _owner_of_campus(self) -> tuple[str | None, str]:
        """Tell whether "the campus" is the section's site, the subject, or something around them."""
        site = self.sites.by_key.get(self.line.owner)
        if site and site.is_campus:
            return None, ""
        if site and not self.subject.names_one_site:
            return None, "of_campus" if site.code else ""
        if self.subject.is_campus:
            return "", ""
        return None, "of_campus"

    def owner_of(self, measurement: Measurement) -> Mention | None:
        """Find what is named just after the figure ("55MW in DC1"), or else last before it."""
        figure = measurement.figure
        split = bisect_left(self.mentions, figure.start, key=lambda mention: mention.start)
        before = self.mentions[max(0, split - _MOST_EARLIER) : split]
        earlier = [mention for mention in before if self._governs(mention, figure)]
        if earlier and self._heads(earlier[-1], figure):
            return earlier[-1]

        if split < len(self.mentions) and self._is_attached(self.mentions[split], measurement):
            self.last_attached = self.mentions[split]
            return self.last_attached

        if len(earlier) > 1 and self._is_shared(earlier[-2], earlier[-1], figure):
            return Mention("", "" if self.subject.is_campus else "of_several", 0, 0)
        return earlier[-1] if earlier else None

    def _heads(self, mention: Mention, figure: Figure) -> bool:
        """As in "DC1: 55MW", unless the figure before has taken that name."""
        gap = self.text[mention.end : figure.start]
        return mention is not self.last_attached and not gap.strip(" :(–-")

    def _is_attached(self, mention: Mention, measurement: Measurement) -> bool:
        figure = measurement.figure
        gap = self.text[figure.end : mention.start]
        if mention.start >= measurement.clause_end or len(gap) >= _ATTACHED:
            return False
        if CLAUSE_BREAK.search(gap.rstrip(" (")):
            return False
        is_aside = self.terms.between(figure.end, mention.start).has("member_of", "is")
        heads_the_next = self.text.startswith(":", mention.end)
        return not is_aside and not heads_the_next

    def _is_shared(self, one: Mention, other: Mention, figure: Figure) -> bool:
        """The 50MW is neither's in "A and B offer 50MW", and in "A (20MW) and B (30MW), 50MW in all"."""
        are_two_sites = one.feature == other.feature == "names_site" and one.key != other.key
        if not are_two_sites or not _LISTED.fullmatch(self.text, one.end, other.start):
            return False
        starts = [earlier.start for earlier in self.figures[:_MOST_LISTED_FIGURES]]
        first_has_its_own = any(one.end < start < other.start for start in starts)
        second_has_its_own = ")" in self.text[other.end : figure.start]
        return second_has_its_own or not first_has_its_own

    def _governs(self, mention: Mention, figure: Figure) -> bool:
        """In "Set on our Dallas campus, it offers 10MW", the campus is only where it stands."""
        if figure.start - mention.end >= 2 * REACH:
            return False
        if not self.terms.between(mention.start - _SETTING_BEFORE, mention.start).has("member_of"):
            return True
        goes_on = self.terms.between(mention.end, mention.end + _RELATIVE_AFTER).has("relative")
        return goes_on or not CLAUSE_BREAK.search(self.text, mention.end, figure.start)
