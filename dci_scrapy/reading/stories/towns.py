"""Weighs each town that a story names as the town of its site."""

import math
from collections import Counter, defaultdict

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.stories.features import passed
from dci_scrapy.reading.stories.mentions import STATE_COUNTRIES, UNLISTED, Mention
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Story
from dci_scrapy.reading.stories.town_features import TESTS, VILLAGE, WELL_KNOWN, Town
from dci_scrapy.text.gazetteer import place_key
from dci_scrapy.text.places import KM_A_DEGREE, City

METROPOLIS = 500_000  # people
_MARKET_KM = 90  # a smaller town this near to a city is in its market
_DISTRICT_KM = 7  # and one this near is a part of it
# How many sentences down a smaller town may be named and still displace the city of the headline.
_DISPLACES_WITHIN = {"inside": 5}
_DISPLACES_OTHERS_WITHIN = 10
_MOST_RIVALS = 8
_NOT_TOWNS = ("ends in street", "ends in authority", "ends in name_tail", "ends in estate", "ends in campus")


class Towns:
    """The towns of one story. `candidates` has each mention of one, the best first."""

    def __init__(self, story: Story, mentions: list[Mention], datelined: list[Mention]) -> None:
        self.story = story
        self.hinted = _hinted_countries(story, mentions)
        self.datelined = {place_key(each.name) for each in datelined}
        counties = {each.name.rpartition(" ")[0] for each in mentions if each.is_county}
        if datelined and _is_scene(story, datelined[0], mentions):
            mentions = mentions + datelined[:1]
        self.mentions = [each for each in mentions if _is_town(each, counties, self.hinted)]

        here = [each for each in self.mentions if each.role != "home"]
        self._by_name: dict[str, list[Mention]] = defaultdict(list)
        for each in self.mentions:
            self._by_name[each.name].append(each)
        self.counts = Counter(place_key(each.name) for each in here)
        self.in_title = {place_key(each.name) for each in here if _is_in_main_headline(each)}
        self._mention_of = {self._weigh(each): each for each in here}
        self._demote_markets()
        self.candidates = ranked(self._mention_of)

    def best(self) -> Mention | None:
        """Return the site's town, by a mention that gives its region if there is one."""
        if not self.candidates or self.candidates[0].score < STATED:
            return None
        best = self._mention_of[self.candidates[0]]
        held = [each for each in self.named(best) if each.holder and each.role == best.role]
        return held[0] if held and not best.holder else best

    def named(self, town: Mention) -> list[Mention]:
        return self._by_name[town.name]

    def cities_near(self, town: Mention) -> list[Mention]:
        """List the cities that the town's own sentence says it is near."""
        in_sentence = [each for each in self.mentions if each.sentence is town.sentence]
        return [each for each in in_sentence if each.role == "near" and each.name != town.name and not each.holder]

    def is_only_near(self, town: Mention) -> bool:
        roles = {each.role for each in self.named(town)}
        return "near" in roles and "inside" not in roles and (town.role == "near" or town.sentence.part == "title")

    def is_elsewhere(self, mention: Mention, town: Mention) -> bool:
        """Tell whether a mention is of another town, and not of this one's district or market."""
        if mention.name == town.name or not mention.known.towns or mention.role == "near":
            return False
        km = self._km_between(mention, town)
        return km > _MARKET_KM or (km > 2 * _DISTRICT_KM and self._population(mention) < self._population(town))

    def is_about_site(self, mention: Mention) -> bool:
        sentence = mention.sentence
        if sentence.has("aside") or (sentence.part != "title" and self.story.is_past(sentence, mention.word)):
            return False
        return sentence.part != "body" or sentence.is_about("site", "project")

    def _weigh(self, mention: Mention) -> Candidate:
        features = ["local_dateline"]
        if mention.sentence.part != "dateline":
            features = [mention.role, f"in_{mention.sentence.part}", *passed(TESTS, Town(mention, self))]
        quote = mention.sentence.quote_around(mention.word)
        return scorers("story")["town"].weigh(Candidate("city", mention.name, quote, features))

    def _demote_markets(self) -> None:
        """A headline names the market, and the text goes on to name the town within it."""
        stated = [each for candidate, each in self._mention_of.items() if candidate.score >= STATED]
        early = [each for each in stated if each.sentence.number <= _DISPLACES_OTHERS_WITHIN and each.role != "near"]
        sited = [each for each in early if self.is_about_site(each)][:_MOST_RIVALS]
        for candidate, city in self._mention_of.items():
            if any(self._is_market_of(city, town) for town in sited):
                candidate.features.append("market_of_other_town")
                scorers("story")["town"].weigh(candidate)

    def _is_market_of(self, city: Mention, town: Mention) -> bool:
        reach = _DISPLACES_WITHIN.get(city.role, _DISPLACES_OTHERS_WITHIN)
        if town.name == city.name or town.sentence.number > reach:
            return False
        if not town.known.towns:
            return city.role == "near" or (city.role == "of_site" and town.holder is not None)
        km = self._km_between(town, city)
        if km > _MARKET_KM or self._population(town) >= self._population(city):
            return False
        if city.role == "near":
            return True
        return town.role == "inside" and km > _DISTRICT_KM and self._population(city) >= WELL_KNOWN

    def _listed(self, mention: Mention) -> list[City]:
        """Return the towns of this name that agree with its region, or with the story's countries."""
        regions = [region for each in self.named(mention) if each.holder for region in each.holder.known.regions]
        states = {region.subdivision for region in regions}
        towns = mention.known.towns
        in_state = [town for town in towns if town.subdivision in states]
        return in_state or [town for town in towns if town.country in self.hinted] or towns

    def _population(self, mention: Mention) -> int:
        return max((town.population for town in self._listed(mention)), default=0)

    def _km_between(self, mention: Mention, other: Mention) -> float:
        """Return the least distance between a town of one name and the largest of the other."""
        distances = [math.inf]
        for city in self._listed(other)[:1]:
            east = math.cos(math.radians(city.lat))
            for town in self._listed(mention):
                distances.append(KM_A_DEGREE * math.hypot(town.lat - city.lat, (town.lng - city.lng) * east))
        return min(distances)


def _is_in_main_headline(mention: Mention) -> bool:
    return mention.sentence.part == "title" and not mention.word.is_in_side_clause


def _is_scene(story: Story, dateline: Mention, mentions: list[Mention]) -> bool:
    """Tell whether a dateline names the scene, and not a newsroom or a head office."""
    if any(map(str.isdigit, story.dateline.text)):  # a press release
        return False
    if story.lexicon.local_datelines:
        return True
    # "MARANA, Ariz. - The Town Council voted" names no other place that the council could be of.
    in_opening = [each for each in mentions if each.sentence.part != "body" and each.role != "home"]
    names_a_place = any(each.known is not UNLISTED for each in in_opening)
    return any(map(_has_town_council, story.lead)) and not names_a_place and dateline.known is not UNLISTED


def _has_town_council(sentence: Sentence) -> bool:
    return any(sentence.beside(word, 1).has("authority") for word in sentence.having("town"))


def _hinted_countries(story: Story, mentions: list[Mention]) -> set[str]:
    """List the countries that the story points to, whatever its town is."""
    hinted = set(story.lexicon.countries)
    if story.country:
        hinted.add(story.country)
    for mention in mentions:
        if mention.role == "home":
            continue
        towns = mention.known.towns
        is_no_town = not towns or mention.known.country
        hinted |= mention.area_countries if is_no_town else mention.area_countries & STATE_COUNTRIES
        if towns and towns[0].population > METROPOLIS:
            hinted.add(towns[0].country)
    return hinted


def _is_town(mention: Mention, counties: set[str], hinted: set[str]) -> bool:
    """Tell whether a name stands for a town, and not for a county, a region or a country."""
    word = mention.word
    if word.has("nationality") or mention.is_county:
        return False
    if word.has("ends in township") or mention.known.country in shared_words()["city_states"]:
        return True
    if mention.name in counties and mention.role not in ("inside", "near") and not mention.holder:
        return False  # "Coweta commissioners"
    if word.has("doubtful") and mention.role == "bare" and _is_short_for_a_town(mention):  # "Earns Gold"
        return False
    if mention.known is UNLISTED:
        is_venue = mention.role == "at" and mention.sentence.beside(word, 1).has("in")
        return not is_venue and not word.has(*_NOT_TOWNS)
    return not mention.area_countries or _is_town_of_that_name(mention, hinted)


def _is_town_of_that_name(mention: Mention, hinted: set[str]) -> bool:
    """Settle a name that is also a region's or a country's: Madrid, Lebanon, Ontario."""
    areas, holder = mention.area_countries, mention.holder
    if _is_short_for_a_town(mention):
        return False
    if holder and _may_hold_the_town(holder, mention):
        is_state_in_country = areas & STATE_COUNTRIES and holder.known.country  # "Ontario, Canada"
        return not is_state_in_country
    if _is_plainly_an_area(mention):
        return False
    population = mention.known.towns[0].population
    if mention.role == "host" and population < VILLAGE:  # "Indre :" is the département
        return False
    if mention.town_countries & areas or population > METROPOLIS:
        return True
    return bool(mention.town_countries & hinted) and not areas & hinted


def _is_short_for_a_town(mention: Mention) -> bool:
    """Johor is the state, though Johor Bahru is listed under that name too."""
    if not mention.known.towns:
        return False
    own_words = set(place_key(mention.name).split())
    town_words = set(place_key(mention.known.towns[0].name).split())
    return own_words < town_words


def _may_hold_the_town(holder: Mention, mention: Mention) -> bool:
    """Tell whether the holder fits a town of this name, or at least fits no area of it."""
    if holder.is_county:
        return False
    if holder.area_countries & mention.town_countries:
        return True
    return not holder.area_countries & mention.area_countries


def _is_plainly_an_area(mention: Mention) -> bool:
    known, sentence = mention.known, mention.sentence
    if known.country or known.area_country or not known.towns:
        return True
    if mention.is_holder or mention.area_countries & STATE_COUNTRIES:
        return True
    previous_word = sentence.beside(mention.word, -1)
    return previous_word.has("region") or sentence.phrase_before(mention.phrase).has("region")
