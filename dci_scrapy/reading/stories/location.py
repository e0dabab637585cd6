"""Finds where a story's site is: not where the story was filed, and not where its company is from."""

from dataclasses import dataclass, field

from dci_scrapy.reading.scoring import Candidate
from dci_scrapy.reading.stories.countries import Countries
from dci_scrapy.reading.stories.mentions import LOCATING, STATE_COUNTRIES, Mention, find_mentions
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.towns import Towns
from dci_scrapy.reading.stories.words import any_has
from dci_scrapy.text.place_names import look_up
from dci_scrapy.text.places import country_name

_COUNTRIES_OF_COUNTIES = ("GB", "IE")
_LARGER_THAN_COUNTIES = ("England", "Scotland", "Wales", "Ireland", "Midlands", "Leinster", "Munster", "Connacht")
_MOST_MENTIONS = 150  # a text with more is a list of places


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
        return bool(self.city or self.county) or self._region_is_a_county

    @property
    def _region_is_a_county(self) -> bool:
        """Below their nations and provinces, the regions of Britain and Ireland are counties."""
        if not self.region or not self.country or self.country.value not in _COUNTRIES_OF_COUNTIES:
            return False
        return not self.region.value.endswith(_LARGER_THAN_COUNTIES)

    @property
    def own_names(self) -> set[str]:
        """The names of its town and its county."""
        return {place.value for place in (self.city, self.county) if place}

    @property
    def label(self) -> str | None:
        parts = [place.value for place in (self.city or self.county, self.region) if place]
        if parts:
            return ", ".join(parts)
        return country_name(self.country.value) if self.country else None


def read_location(story: Story, sentences: list[Sentence], companies: set[str]) -> Location:
    """Find the town, then the country, then the region and county in that country."""
    mentions = _mentions(sentences, companies)
    datelined = find_mentions(story.dateline)
    towns = Towns(story, mentions, datelined)
    countries = Countries(story, mentions, datelined, towns)
    location = Location(candidates=[*towns.candidates, *countries.candidates])
    location.towns_in_title = len(list(filter(_is_town_in_title, towns.mentions)))

    town = towns.best()
    if town:
        location.city = _city(story, town, towns)
        location.other_towns = _other_towns(town, towns)

    areas = _areas(mentions, towns)
    counties = [each for each in areas if each.is_county and not _is_county_of_a_state(each)]
    location.county = _area(story, counties, town, "county")

    best = countries.best()
    if best:
        country, source = best
        regions = [each for each in areas if _is_region_of(each, country) and _may_hold(each, town)]
        location.country = story.finding(source.sentence, country, "country", source.quote)
        location.names_country = source.known.country == country and source.role != "home"
        location.region = _area(story, _unless_contested(regions, town), town, "region")
    return location


def _mentions(sentences: list[Sentence], companies: set[str]) -> list[Mention]:
    mentions = []
    for sentence in sentences:
        mentions += find_mentions(sentence)
    places = [each for each in mentions if each.name not in companies]
    return places[:_MOST_MENTIONS]


def _is_town_in_title(mention: Mention) -> bool:
    if mention.is_holder or not mention.known.towns:
        return False
    return mention.sentence.part == "title" and mention.role == "inside"


def _other_towns(town: Mention, towns: Towns) -> set[str]:
    sited = [each for each in towns.mentions if each.role in LOCATING]
    return {each.name for each in sited if towns.is_elsewhere(each, town)}


def _areas(mentions: list[Mention], towns: Towns) -> list[Mention]:
    """List the counties, regions and countries that the site may be in."""
    larger = [each for each in mentions if each not in towns.mentions]
    return [each for each in larger if each.role != "home" and not _is_the_neighbour(each)]


def _is_the_neighbour(area: Mention) -> bool:
    """A site "next to Ohio" or "on Ohio Avenue" is not in it, but one "next to an Ohio power plant" is."""
    if any_has(area.words_after[:1], "street", "border"):
        return True
    return area.role == "beside" and not area.words_after


def _city(story: Story, town: Mention, towns: Towns) -> Finding:
    if not towns.is_only_near(town):
        return story.finding(town.sentence, town.name, "town", town.quote)
    quote = town.sentence.quote(town.phrase.preposition, town.outermost.word)
    return story.finding(town.sentence, town.name, "nearby_town", quote)._replace(qualifier="near")


def _is_region_of(mention: Mention, country: str) -> bool:
    if mention.is_county or mention.word.has("nationality"):
        return False
    known = mention.known
    if mention.name == country_name(country):  # "in Mexico" is not the State of Mexico
        return False
    if known.area_country == country and not known.regions:
        names_a_park = any_has(mention.words_after[:1], "campus", "estate") and mention.words_after[0].text.istitle()
        return country not in STATE_COUNTRIES and not names_a_park  # "Midwest" would hide the state
    return any(region.country == country for region in known.regions)


def _is_county_of_a_state(county: Mention) -> bool:
    """Tell "a North Carolina County" from Washington County."""
    rest = look_up(county.name.rpartition(" ")[0])
    return not county.known.counties and rest is not None and any(each.country == "US" for each in rest.regions)


def _may_hold(region: Mention, town: Mention | None) -> bool:
    """A state that the text names in passing is not the site's, if it has no town of that name."""
    if town is None or region.sentence.part == "title" or region in town.holders or town.role == "near":
        return True
    states = _states(region)
    listed = {each.subdivision for each in town.known.towns}
    return not states or not listed or bool(states & listed)


def _unless_contested(regions: list[Mention], town: Mention | None) -> list[Mention]:
    """Where the headline and first sentence name two states, keep only one that has the town."""
    holders = town.holders if town else []
    first = [region for region in regions if region.sentence.number <= 1 and _states(region)]
    if _count_states(first) < 2 or not set(holders).isdisjoint(regions):
        return regions
    if town is None:
        return []
    listed = {each.subdivision for each in town.known.towns}
    agreeing = [region for region in first if _states(region) & listed]
    return agreeing if _count_states(agreeing) == 1 else []


def _count_states(regions: list[Mention]) -> int:
    return len(set(map(_states, regions)))


def _states(region: Mention) -> frozenset[str]:
    return frozenset(each.subdivision for each in region.known.regions if each.country in STATE_COUNTRIES)


def _area(story: Story, areas: list[Mention], town: Mention | None, rule: str) -> Finding | None:
    """Take the county or region that holds the town, or else the first that the site is placed in."""
    holders = town.holders if town else []
    chosen = [area for area in areas if area in holders] or [area for area in areas if _places_site(story, area)]
    if not chosen:
        return None
    area = chosen[0]
    return story.finding(area.sentence, area.whole_name, rule, area.quote)


def _places_site(story: Story, area: Mention) -> bool:
    sentence = area.sentence
    if sentence.part == "title":
        return True
    if sentence.has("aside") or story.is_past(sentence, area.word):
        return False
    return sentence.part == "lead" or (area.role in LOCATING and sentence.is_about("site", "sites", "project", "land"))
