"""Weighs each country that anything in a story points to."""

from collections import defaultdict
from collections.abc import Iterable

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.scoring import Candidate, ranked, scorers
from dci_scrapy.reading.stories.mentions import LOCATING, STATE_COUNTRIES, UNLISTED, Mention
from dci_scrapy.reading.stories.story import TEXT_MAX, Story
from dci_scrapy.reading.stories.towns import METROPOLIS, Towns
from dci_scrapy.text.money import Money
from dci_scrapy.text.place_names import look_up
from dci_scrapy.text.places import country_of_city

_CLEAR_LEAD = 0.3  # in the sum of the weights


class Countries:
    """The countries of one story. Only a place that it names can put a country forward."""

    def __init__(self, story: Story, mentions: list[Mention], datelined: list[Mention], towns: Towns) -> None:
        self._features: dict[str, set[str]] = defaultdict(set)
        self._sources: dict[str, Mention] = {}
        town = towns.best()
        for mention in towns.named(town) if town else []:
            if mention.holder:
                self._note(mention.outermost.area_countries, "holds_the_town", mention.outermost)
        self._note_mentions(mentions, towns)
        if town and town.known.towns:
            self._note_town(town, story)
        for mention in towns.cities_near(town) if town else []:
            self._note([country_of_city(mention.name)], "has_the_nearby_city", mention)
        self._note_setting(story, datelined, town)
        named = [country for country, features in self._features.items() if "named" in features]
        if len(named) == 1:
            self._note(named, "no_other_is_named")
        self.candidates = ranked(map(self._weigh, self._features))

    def best(self) -> tuple[str, Mention] | None:
        """Return the country and the mention that shows it. A close rival leaves none, as for "Georgia"."""
        if not self.candidates or not self.candidates[0].is_stated:
            return None
        best, *others = self.candidates
        if others and best.total - others[0].total < _CLEAR_LEAD:
            return None
        return best.value, self._sources[best.value]

    def _weigh(self, country: str) -> Candidate:
        candidate = Candidate("countryIso2", country, self._sources[country].quote, sorted(self._features[country]))
        return scorers("story")["country"].weigh(candidate)

    def _note(self, countries: Iterable[str | None], feature: str, source: Mention | None = None) -> None:
        for country in sorted(filter(None, countries)):
            if source:
                self._sources.setdefault(country, source)
            if country in self._sources:
                self._features[country].add(feature)

    def _note_mentions(self, mentions: list[Mention], towns: Towns) -> None:
        only_homes = all(each.role == "home" or each.known is UNLISTED for each in mentions)
        for mention in sorted(mentions, key=_plainest_first):
            if mention in towns.mentions and (mention.holder or not mention.known.country):
                self._note_city(mention)
            elif mention.role != "home":
                self._note_area(mention)
            elif only_homes and mention.sentence.part == "title":  # a site abroad would be named
                self._note(mention.area_countries, "only_place_named", mention)
            else:
                self._note(mention.area_countries, "home_of_a_company", mention)

    def _note_city(self, mention: Mention) -> None:
        if mention.role != "home" and not mention.known.country:
            self._note([country_of_city(mention.name)], "has_a_named_city", mention)

    def _note_area(self, mention: Mention) -> None:
        """Note a country, or a region or county of one."""
        countries = _countries_of_area(mention)
        is_locating = mention.role in LOCATING
        is_rather_a_town = mention.role == "host" and bool(mention.known.towns)  # "Hanover supervisors"
        if (is_rather_a_town or not is_locating) and not _is_plainly_a_place(mention, countries):
            return
        sentence = mention.sentence
        self._note(countries, "named", mention)
        if sentence.part == "title":
            self._note(countries, "named_in_title")
        if mention.is_county:
            self._note(countries, "has_the_county")
        if not is_locating:
            return
        if sentence.part != "body":
            self._note(countries, "site_placed_there")
        elif sentence.is_about("site", "project"):
            self._note(countries, "placed_there_later")

    def _note_town(self, town: Mention, story: Story) -> None:
        countries = town.town_countries
        self._note(countries, "has_such_a_town", town)
        self._note([town.known.towns[0].country], "has_the_largest")
        self._note([country_of_city(town.name)], "town_is_well_known")
        self._note(self._features.keys() - countries, "lacks_the_town")
        if _may_be_a_namesake(town, story):
            self._note([town.known.towns[0].country], "has_a_namesake_at_home")
        elif len(countries) == 1:
            self._note(countries, "has_the_only_one")

    def _note_setting(self, story: Story, datelined: list[Mention], town: Mention | None) -> None:
        """Note the publisher, the dateline, the currency and the language, which also place a village in no list."""
        village = town if town and not town.known.towns and not town.holder else None
        currencies = shared_words()["currencies"] | {"EUR": story.lexicon.euro_country}
        self._note([story.country], "publishers_country", village)
        for mention in datelined[:2]:
            self._note(mention.area_countries or [country_of_city(mention.name)], "in_dateline")
        for sentence in story.opening:
            for word in sentence.having("sum", "area"):
                if isinstance(word.figure, Money):
                    self._note([currencies.get(word.figure.currency)], "its_currency", village)
                elif word.figure and word.figure.unit in ("acre", "sqft"):
                    self._note(["US"], "its_units")
        usage = story.lexicon.usage.find(story.text[:TEXT_MAX])
        self._note({term.name for term in usage}, "uses_its_words", village)
        self._note(story.lexicon.countries, "speaks_the_language")


def _may_be_a_namesake(town: Mention, story: Story) -> bool:
    """Tell whether a town abroad has a namesake where the story's language is spoken, which may be meant.

    Any Palo may be the one in Iowa. Warsaw may be the one in Indiana if the news is local.
    """
    at_home = story.lexicon.countries or shared_words()["english_speaking"]
    largest = town.known.towns[0]
    namesakes = town.town_countries
    if look_up(f"{town.name} County"):  # "Caroline supervisors"
        namesakes.add("US")
    if largest.country in at_home or namesakes.isdisjoint(at_home):
        return False
    return largest.population < METROPOLIS or story.opening_has("authority", "public", "dispute")


def _plainest_first(mention: Mention) -> tuple[bool, bool]:
    """Order mentions, since the first of each country is the one quoted."""
    return mention.role not in LOCATING, not mention.known.country


def _countries_of_area(mention: Mention) -> frozenset[str]:
    """Return the countries that have such an area, narrowed by its holder where they agree."""
    if mention.holder is None:
        return mention.area_countries
    agreed = mention.area_countries & mention.holder.area_countries
    return agreed or mention.area_countries


def _is_plainly_a_place(mention: Mention, countries: frozenset[str]) -> bool:
    if mention.known.country or mention.known.area_country:
        return True
    return mention.is_holder or bool(countries & STATE_COUNTRIES)
