"""Finds where a story's site is: not where the story was filed, and not where its company is from."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.stories.mentions import LOCATING, STATE_COUNTRIES, UNLISTED, Mention, find_mentions
from dci_scrapy.reading.stories.sentence import SITE_KINDS, Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text import places
from dci_scrapy.text.gazetteer import place_key
from dci_scrapy.text.money import Money
from dci_scrapy.text.places import City

_WELL_KNOWN = 100_000  # people
_DIGIT = re.compile(r"\d")
_VILLAGE = 5000
_METROPOLIS = 500_000
_MARKET_KM = 90  # a smaller town this near to a city is in its market
_DISTRICT_KM = 7  # and one this near is a part of it
_REPEATED = 3  # sentences
_CLEAR_LEAD = 0.02  # of score, by which the best country must beat the next


@dataclass
class Location:
    """The site's place, and every reading that was weighed."""

    city: Finding | None = None
    county: Finding | None = None
    region: Finding | None = None
    country: Finding | None = None
    names_country: bool = False  # or else the country follows from other evidence
    towns_in_title: int = 0
    other_towns: set[str] = field(default_factory=set)  # where the story places other sites
    candidates: list[Candidate] = field(default_factory=list)

    @property
    def is_local(self) -> bool:
        return bool(self.city or self.county)

    @property
    def label(self) -> str | None:
        parts = [place.value for place in (self.city or self.county, self.region) if place]
        if parts:
            return ", ".join(parts)
        return places.country_name(self.country.value) if self.country else None


def read_location(story: Story, sentences: list[Sentence], companies: set[str]) -> Location:
    """Choose the town, then the country that fits it, then the region and county in that country."""
    mentions = [mention for sentence in sentences for mention in find_mentions(sentence)]
    mentions = [mention for mention in mentions if mention.name not in companies]
    datelined = find_mentions(story.dateline)
    towns = _Towns(story, mentions, datelined)
    town = towns.best()
    countries = _Countries(story, mentions, datelined, town, towns)
    country, source = countries.best()

    location = Location(candidates=[*towns.candidates, *countries.candidates])
    if town:
        location.city = story.finding(town.sentence, town.name, "town", town.quote)
        if towns.is_only_near(town):
            quote = town.sentence.quote(town.sentence.phrase_of(town.word).preposition, town.outermost.word)
            location.city = Finding(town.name, f"{story.medium}:{town.sentence.part}:nearby_town", quote, "near")
    if source:
        location.country = story.finding(source.sentence, country, "country", source.quote)
        location.names_country = source.known.country == country and source.role != "home"
    areas = [each for each in mentions if each not in towns.mentions and each.role not in ("home", "beside")]
    location.county = _area(story, [each for each in areas if each.is_county], town, "county")
    regions = [each for each in areas if _is_region(each, country)]
    location.region = _area(story, regions, town, "region")
    sited = [each for each in towns.mentions if each.role in LOCATING]
    in_title = [each for each in towns.mentions if each.sentence.part == "title" and each.known.towns]
    location.towns_in_title = len([each for each in in_title if each.role == "inside" and not each.is_holder])
    location.other_towns = {each.name for each in sited if town and towns.is_elsewhere(each, town)}
    return location


def _is_region(mention: Mention, country: str | None) -> bool:
    if mention.is_county or mention.word.has("nationality"):
        return False
    return country in {region.country for region in mention.known.regions} | {mention.known.area_country} - {None}


def _area(story: Story, areas: list[Mention], town: Mention | None, rule: str) -> Finding | None:
    """Take the county or region that holds the town, or else the first that the site is placed in."""
    holders = []
    holder = town.holder if town else None
    while holder:
        holders.append(holder)
        holder = holder.holder
    for area in sorted(areas, key=lambda each: each not in holders):
        sentence = area.sentence
        is_sites = area.role in LOCATING and bool(sentence.kinds & (SITE_KINDS | {"project", "land"}))
        is_current = not sentence.has("aside") and not story.is_past(sentence)
        if area in holders or sentence.part == "title" or (is_current and (is_sites or sentence.part == "lead")):
            name = area.name
            if area.word.has("county name"):
                name = f"{sentence.at(area.word.index - 1).text} {name}"
            return story.finding(sentence, name, rule, area.quote)
    return None


class _Towns:
    """Weighs each mention of a town as the site's own."""

    def __init__(self, story: Story, mentions: list[Mention], datelined: list[Mention]) -> None:
        self.story = story
        self.hinted = _hinted_countries(story, mentions)
        self.counties = {each.name.rpartition(" ")[0] for each in mentions if each.is_county}
        local = datelined[:1] if story.lexicon.local_datelines and not _DIGIT.search(story.dateline.text) else []
        self.mentions = [each for each in mentions + local if self._is_town(each)]
        here = [each for each in self.mentions if each.role != "home"]
        self.counts = Counter(place_key(each.name) for each in here)
        self.in_title = {place_key(each.name) for each in here if each.sentence.part == "title"}
        self.datelined = {place_key(each.name) for each in datelined}
        self._of: dict[Candidate, Mention] = {}
        for mention in here:
            candidate = Candidate("city", mention.name, mention.quote, self._features(mention))
            self._of[scorers("story")["town"].weigh(candidate)] = mention
        stated = [each for candidate, each in self._of.items() if candidate.score >= STATED]
        sited = [each for each in stated if each.role != "near" and self._is_about_site(each)]
        for candidate, mention in self._of.items():
            if self._is_market(mention, sited):
                candidate.features.append("market_of_other_town")
                scorers("story")["town"].weigh(candidate)
        self.candidates = ranked(self._of)

    def best(self) -> Mention | None:
        if not self.candidates or self.candidates[0].score < STATED:
            return None
        best = self._of[self.candidates[0]]
        held = [each for each in self.mentions if each.name == best.name and each.holder]
        if held and not best.holder and held[0].role == best.role:
            return held[0]
        return best

    def is_only_near(self, town: Mention) -> bool:
        roles = {each.role for each in self.mentions if each.name == town.name}
        return town.role == "near" and "inside" not in roles

    def listed(self, mention: Mention) -> list[City]:
        """Return the towns of this name that agree with what holds it, or with the story's countries."""
        holders = [each.holder for each in self.mentions if each.name == mention.name and each.holder]
        towns = mention.known.towns
        states = {region.subdivision for holder in holders for region in holder.known.regions}
        in_state = [town for town in towns if town.subdivision in states]
        return in_state or [town for town in towns if town.country in self.hinted] or towns

    def is_elsewhere(self, mention: Mention, town: Mention) -> bool:
        if mention.name == town.name or not mention.known.towns:
            return False
        distance = _km_between(self.listed(mention), self.listed(town))
        return mention.role != "near" and (
            distance > _MARKET_KM or (distance > 2 * _DISTRICT_KM and self._is_smaller(mention, town))
        )

    def _is_smaller(self, mention: Mention, other: Mention) -> bool:
        own, others = self.listed(mention), self.listed(other)
        return bool(others) and (not own or own[0].population < others[0].population)

    def _is_town(self, mention: Mention) -> bool:
        known, word, sentence = mention.known, mention.word, mention.sentence
        if known.country in shared_words()["city_states"] and not word.has("nationality"):
            return True
        if mention.is_county or word.has("nationality") or _is_listed_county(sentence, word):
            return False
        if word.has("ends in township"):
            return True
        if mention.name in self.counties and mention.role not in ("inside", "near") and not mention.holder:
            return False  # "Coweta commissioners"
        if known is UNLISTED:
            return not word.has(
                "ends in street", "ends in authority", "ends in name_tail", "ends in estate", "ends in campus"
            ) and not (mention.role == "at" and mention.holder and sentence.at(word.index + 1).has("in"))
        if not mention.area_countries:
            return True
        if known.towns and set(place_key(mention.name).split()) < set(place_key(known.towns[0].name).split()):
            return False  # Johor is the state, though Johor Bahru is listed under that name too
        town_countries = {town.country for town in known.towns}
        if mention.holder and not mention.holder.is_county:
            around = mention.holder.area_countries
            if around & town_countries or not around & mention.area_countries:
                return not (
                    known.regions and known.regions[0].country in STATE_COUNTRIES and mention.holder.known.country
                )
        if known.country or known.area_country or not known.towns:
            return False
        if mention.is_holder or mention.area_countries & STATE_COUNTRIES:
            return False
        if sentence.phrase_of(word).preposition.has("region") or sentence.at(word.index - 1).has("region"):
            return False
        if sentence.phrase_before(sentence.phrase_of(word)).has("region"):
            return False
        if town_countries & mention.area_countries or known.towns[0].population > _METROPOLIS:
            return True
        return bool(town_countries & self.hinted) and not mention.area_countries & self.hinted

    def _is_about_site(self, mention: Mention) -> bool:
        sentence = mention.sentence
        if sentence.has("aside") or (sentence.part != "title" and self.story.is_past(sentence)):
            return False
        return sentence.part != "body" or bool(sentence.kinds & {"site", "project"})

    def _features(self, mention: Mention) -> list[str]:
        sentence, word, key = mention.sentence, mention.word, place_key(mention.name)
        if sentence.part == "dateline":
            return ["local_dateline"]
        features = [mention.role, f"in_{sentence.part}"]
        if sentence.kinds & {"site", "project", "land", "plot"}:
            features.append("sentence_has_site")
        placed = sentence.at(sentence.phrase_of(word).preposition.index - 1)
        if mention.role == "inside" and (
            placed.has("build", "planned") or sentence.phrase_of(placed).has("land", "site")
        ):
            features.append("follows_site")
        if sentence.part != "title" and not self._is_about_site(mention):
            features.append("background")
        if word.is_inserted and not mention.is_holder:
            features.append("inserted")
        if mention.holder:
            features.append("with_its_region")
        if key in self.in_title:
            features.append("named_in_title")
        if self.counts[key] >= _REPEATED:
            features.append("repeated")
        if key in self.datelined and sentence.part != "dateline":
            features.append("in_dateline")
        return features + sorted(set(self._doubts(mention)))

    def _doubts(self, mention: Mention) -> list[str]:
        sentence, word, towns = mention.sentence, mention.word, mention.known.towns
        doubts = []
        if mention.role == "bare" and sentence.phrase_of(word).has("former"):
            doubts.append("may_be_no_place")
        elif not towns and not mention.known.country:
            doubts.append("unlisted" if not word.has("ends in township") else "with_its_region")
            is_plain = mention.role == "inside" and not sentence.phrase_of(word).article.has("article")
            is_plain = is_plain and not sentence.phrase_of(word).preposition.has("with_article")
            is_doubtful = word.has("doubtful") and not sentence.lexicon.capital_nouns
            if (is_doubtful or not is_plain) and not mention.holder and not word.has("ends in township"):
                doubts.append("may_be_no_place")
        elif towns and mention.role not in ("inside", "near") and not mention.holder:
            is_vouched = self.hinted & {town.country for town in towns} or place_key(word.text) in self.datelined
            if towns[0].population < _WELL_KNOWN and not is_vouched:
                doubts.append("may_be_no_place")
        elif towns and self.hinted and not mention.holder and not self.hinted & {town.country for town in towns}:
            doubts.append("in_other_country")
        neighbours = (sentence.at(word.index - 1), sentence.at(word.index + 1), sentence.at(word.index - 2))
        if mention.role == "of_site" and not mention.holder and towns and towns[0].population < _VILLAGE:
            doubts.append("may_name_the_campus")
        if any(other.has("district") for other in neighbours):
            doubts.append("district")
        if neighbours[1].has("region", "street") or neighbours[0].has("street"):
            doubts.append("names_an_area")
        is_dateline = sentence.part != "title" and word.text.isupper()
        is_owner = neighbours[1].has("possessive") and not (towns and towns[0].population >= _WELL_KNOWN)
        if is_dateline or is_owner or neighbours[1].has("says", "legal_form"):
            doubts.append("may_be_no_place")
        return doubts

    def _is_market(self, mention: Mention, sited: list[Mention]) -> bool:
        """Tell whether this is only the market of a smaller town that the story goes on to name."""
        for other in sited:
            if other.name == mention.name or other.sentence.number > _last_number(mention, other):
                continue
            if not other.known.towns:
                if mention.role == "near" or (other.holder and mention.role == "of_site"):
                    return True
            elif self._is_smaller(other, mention) and (other.role == "inside" or mention.role == "near"):
                if mention.role != "near" and self.listed(mention)[0].population < _WELL_KNOWN:
                    continue
                least = 0 if mention.role == "near" else _DISTRICT_KM
                if least < _km_between(self.listed(other), self.listed(mention)) < _MARKET_KM:
                    return True
        return False


def _is_listed_county(sentence: Sentence, word: Word) -> bool:
    """Tell whether the name is one of "Gray and Roberts counties"."""
    for later in [word, *sentence.after(word, 6)]:
        if later.has("counties", "ends in counties"):
            return True
        if not later.has("name", "and", "comma"):
            break
    return False


def _last_number(mention: Mention, other: Mention) -> int:
    """Return how far down a smaller town may be named and still displace this one."""
    if mention.role != "inside":
        return 10
    return 6 if other.holder else 4


def _hinted_countries(story: Story, mentions: list[Mention]) -> set[str]:
    """List the countries that the story points to, whatever its town is."""
    hinted = set(story.lexicon.countries)
    for mention in mentions:
        if mention.role == "home":
            continue
        if not mention.known.towns or mention.known.country:
            hinted |= mention.area_countries
        hinted |= mention.area_countries & STATE_COUNTRIES
        if mention.known.towns and mention.known.towns[0].population > _METROPOLIS:
            hinted.add(mention.known.towns[0].country)
    return hinted | ({story.country} if story.country else set())


def _km_between(towns: list[City], others: list[City]) -> float:
    """Return the least distance between a town of one name and the largest of the other."""
    if not towns or not others:
        return math.inf
    other = others[0]
    east = math.cos(math.radians(other.lat))
    degrees = min(math.hypot(town.lat - other.lat, (town.lng - other.lng) * east) for town in towns)
    return degrees * places.KM_A_DEGREE


class _Countries:
    """Weighs each country that anything in the story points to."""

    def __init__(
        self, story: Story, mentions: list[Mention], datelined: list[Mention], town: Mention | None, towns: _Towns
    ) -> None:
        self.features: dict[str, set[str]] = defaultdict(set)
        self.sources: dict[str, Mention] = {}
        if town:
            self._note_holders(town, towns)
        self._note_mentions(mentions, towns)
        if town:
            self._note_town(town)
        self._note_setting(story, datelined, town)
        named = {country for country, features in self.features.items() if "named" in features}
        if len(named) == 1:
            self._note(named, "no_other_is_named")
        candidates = [
            Candidate("countryIso2", country, self.sources[country].quote, sorted(features))
            for country, features in self.features.items()
        ]
        self.candidates = ranked([scorers("story")["country"].weigh(each) for each in candidates])

    def best(self) -> tuple[str | None, Mention | None]:
        best, *others = self.candidates or [Candidate("countryIso2", None, "")]
        if best.score < STATED or (others and _odds(best) < _odds(others[0]) * (1 + _CLEAR_LEAD)):
            return None, None
        return best.value, self.sources[best.value]

    def _note(self, countries: set[str], feature: str, source: Mention | None = None) -> None:
        """Only a place that the story names can put a country forward."""
        for country in sorted(countries):
            if source:
                self.sources.setdefault(country, source)
            if country in self.sources:
                self.features[country].add(feature)

    def _note_holders(self, town: Mention, towns: _Towns) -> None:
        for mention in towns.mentions:
            if mention.name == town.name and mention.holder:
                self._note(mention.outermost.area_countries, "holds_the_town", mention.outermost)

    def _note_mentions(self, mentions: list[Mention], towns: _Towns) -> None:
        here = [each for each in mentions if each.role != "home" and each.known is not UNLISTED]
        for mention in sorted(mentions, key=lambda each: (each.role not in LOCATING, not each.known.country)):
            sentence = mention.sentence
            if mention in towns.mentions and not mention.known.country:
                country = places.country_of_city(mention.name)
                self._note({country} if country and mention.role != "home" else set(), "has_a_named_city", mention)
                continue
            if mention.holder and mention in towns.mentions:
                continue
            countries = mention.area_countries
            if mention.holder:
                countries = countries & mention.holder.area_countries or countries
            if mention.role == "home":
                is_only_clue = sentence.part == "title" and not here
                self._note(countries, "only_place_named" if is_only_clue else "home_of_a_company", mention)
                continue
            is_plain = bool(mention.known.country or countries & STATE_COUNTRIES or mention.is_holder)
            if not is_plain and mention.role not in LOCATING and not mention.known.area_country:
                continue
            self._note(countries, "named", mention)
            if sentence.part == "title":
                self._note(countries, "named_in_title")
            if mention.role in LOCATING and (sentence.part != "body" or sentence.kinds & {"site", "project"}):
                self._note(countries, "site_placed_there" if sentence.part != "body" else "placed_there_later")
            if mention.is_county:
                self._note(countries, "has_the_county")

    def _note_town(self, town: Mention) -> None:
        countries = {each.country for each in town.known.towns}
        if not countries:
            return
        self._note(countries, "has_such_a_town", town)
        self._note({town.known.towns[0].country}, "has_the_largest")
        if len(countries) == 1:
            self._note(countries, "has_the_only_one")
        if places.country_of_city(town.name):
            self._note({town.known.towns[0].country}, "town_is_well_known")
        self._note(set(self.features) - countries, "lacks_the_town")

    def _note_setting(self, story: Story, datelined: list[Mention], town: Mention | None) -> None:
        """A village that is in no list is most likely in the country of the story's publisher or currency."""
        village = town if town and not town.known.towns and not town.holder else None
        self._note({story.country} if story.country else set(), "publishers_country", village)
        for mention in datelined[:2]:
            country = places.country_of_city(mention.name)
            self._note(mention.area_countries or {country or ""}, "in_dateline")
        for sentence in story.opening:
            for word in sentence.having("sum", "area"):
                if isinstance(word.figure, Money):
                    currencies = shared_words()["currencies"] | {"EUR": story.lexicon.euro_country}
                    self._note({currencies.get(word.figure.currency, "")} - {""}, "its_currency", village)
                elif word.figure and word.figure.unit in ("acre", "sqft"):
                    self._note({"US"}, "its_units")
        self._note(set(story.lexicon.countries), "speaks_the_language")


def _odds(candidate: Candidate) -> float:
    return candidate.score / max(1 - candidate.score, 1e-12)
