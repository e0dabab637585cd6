"""The evidence that a figure is the project's own. Each test's name is that of its weight."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

from dci_scrapy.reading.stories.event import PURCHASES, Event
from dci_scrapy.reading.stories.features import passed
from dci_scrapy.reading.stories.location import Location
from dci_scrapy.reading.stories.parties import Parties
from dci_scrapy.reading.stories.phrases import Phrase
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text.companies import same_company
from dci_scrapy.text.money import Money
from dci_scrapy.text.places import country_code
from dci_scrapy.text.quantities import Quantity

NEAR = 6  # words
FAR = 12
_NOWHERE = 1000  # the distance to a word that is not there
_INTRODUCTION = 6  # sentences
_FAR_DOWN = 14
_SITE_MW = (0.2, 20_000)
_SMALLEST_INVESTMENT = 500_000
_LARGEST_SUM = 1e12  # in dollars or euros; beyond it, "billones" was meant as billions
_SAME_SUM = 0.15  # a rounded sum lies within this share of the exact one


@dataclass
class Project:
    """What is known of the project when its figures are read."""

    event: Event
    parties: Parties
    location: Location
    sums: list[Money]  # all that the story has


@dataclass
class Figure:
    """A power, a sum or an area, in its sentence."""

    sentence: Sentence
    word: Word
    project: Project

    @property
    def phrase(self) -> Phrase:
        return self.sentence.phrase_of(self.word)

    @cached_property
    def measures(self) -> frozenset[str]:
        """The kinds of what it measures: "40MW campus", "40MW of solar" or "un campus de 40 MW"."""
        sentence, phrase = self.sentence, self.phrase
        own = phrase.kinds - {"name", "sum", "power", "land"}
        if own and phrase.words[-1] is not self.word:
            return own
        links = ("of", "for", "in", "at") if self.word.has("sum") else ("of",)
        following = sentence.phrase_after(phrase, *links)
        if following.kinds == {"electricity"}:  # "300 MW de energía solar"
            return sentence.phrase_after(following, "of", "from").kinds & {"energy"} or following.kinds
        if following.kinds - {"name"}:
            return following.kinds
        if not phrase.preposition.has("of", "with"):
            return own
        before = sentence.phrase_before(phrase)
        if before.kinds <= {"capacity", "name"} and before.preposition.has("of", "with", "in"):
            return sentence.phrase_before(before).kinds & {"energy", "site"} or before.kinds
        return before.kinds

    @property
    def describes_site(self) -> bool:
        """As in "a $6bn data center", but not "a $6bn data center deal" or "$6bn for a data center"."""
        phrase = self.phrase
        is_site = bool(phrase.kinds & {"site", "project"}) and not phrase.has("deal")
        return is_site and phrase.words[-1] is not self.word

    def distance(self, *terms: str, before: int = FAR, after: int = 0) -> int:
        """Count the words to the nearest in the clause that has one of these terms."""
        if not self.sentence.has(*terms):
            return _NOWHERE
        earlier = self.sentence.before(self.word, before)
        if self.sentence.beside(self.word, -1).has("colon"):  # "Cost: $2bn"
            earlier = [self.sentence.beside(self.word, -2)]
        steps = [_NOWHERE]
        for words in (earlier, self.sentence.after(self.word, after)):
            steps += [number for number, word in enumerate(words, 1) if word.has(*terms)]
        return min(steps)

    def is_near(self, *terms: str, before: int = FAR, after: int = 0) -> bool:
        return self.distance(*terms, before=before, after=after) < _NOWHERE


def features_of(figure: Figure, question: str) -> list[str]:
    """List a figure's features for `power`, `money`, `land` or `floor_area`."""
    sentence = figure.sentence
    features = ["far_down" if sentence.number > _FAR_DOWN else f"in_{sentence.part}"]
    features += passed([side_clause, other_project] if sentence.part == "title" else _OF_ITS_SENTENCE, figure)
    return features + passed(_BY_QUESTION[question], figure)


# Is the sentence about this project at all?


def side_clause(figure: Figure) -> bool:
    return figure.word.is_in_side_clause


def in_quotation(figure: Figure) -> bool:
    """Speakers give aims and round numbers."""
    return figure.sentence.text.count('"', 0, figure.word.start) % 2 == 1


def sentence_has_site(figure: Figure) -> bool:
    sentence = figure.sentence
    is_first_part = sentence.beside(figure.word, -1).has("ordinal")  # "first 20MW due in May"
    return is_first_part or sentence.is_about("site", "project") or sentence.has("first_phase", "phase")


def past(figure: Figure) -> bool:
    """The sentence looks back. A story of an opening does that for the site's own cost."""
    event = figure.project.event
    return event.story_class != "OPENING" and event.story.is_past(figure.sentence)


def other_project(figure: Figure) -> bool:
    """The sentence turns aside, or names another town or another developer and not this one."""
    sentence, location = figure.sentence, figure.project.location
    if sentence.part != "title" and sentence.has("aside"):
        return True
    names = sentence.names
    if sentence.part == "title":  # its second clause may be of a second site
        names = {word.text for word in sentence.having("name") if word.clause == figure.word.clause}
    if names & location.own_names:
        return False
    if names & location.other_towns:
        return True
    return sentence.part == "body" and _names_only_other_developers(figure)


def unattached(figure: Figure) -> bool:
    """Nothing ties it to a project that is still to come: no word for the site, and none for the future."""
    event = figure.project.event
    if figure.sentence.part == "title" or not event.is_physical or event.story_class in ("OPENING", *PURCHASES):
        return False
    if of_site(figure) or sentence_has_site(figure) or figure.sentence.names & figure.project.location.own_names:
        return False
    return not figure.sentence.has("future", "maybe", "to", "planned", "intend", "invest", "spending", "whole")


def _names_only_other_developers(figure: Figure) -> bool:
    parties = figure.project.parties
    named = figure.sentence.having("name")
    others = [word for word in named if word.has("developer", "ends in name_tail")]
    own = [*parties.developers, *parties.tenants, *filter(None, [parties.seller])]
    if not others or not own:
        return False
    return not any(same_company(word.text, party.value) for word, party in product(named, own))


def introduces_site(figure: Figure) -> bool:
    """The sentence speaks of "a data center", when the story's own has become "the data center"."""
    if figure.sentence.number <= _INTRODUCTION:
        return False
    articles = [phrase.article for phrase in figure.sentence.phrases if phrase.kinds & {"site", "project"}]
    return bool(articles) and articles[0].has("article") and not articles[0].has("this")


def company_wide(figure: Figure) -> bool:
    """The figure is of several sites, of a whole country, or of all that the company has."""
    sentence, phrase = figure.sentence, figure.phrase
    if "site" in figure.measures or (phrase.has("campus") and sentence.part == "lead"):
        return False
    if figure.is_near("spread", after=FAR) or figure.is_near("market", before=NEAR):
        return True
    following = map(sentence.phrase_of, sentence.after(figure.word, 3))
    if any(each.has("count") and "projects" in each.kinds for each in following):
        return True
    if sentence_has_site(figure):
        return False
    return sentence.is_about("sites", "projects") or _is_national(figure)


def _is_national(figure: Figure) -> bool:
    sentence, city = figure.sentence, figure.project.location.city
    if not city or city.value in sentence.text:
        return False
    return any(map(country_code, sentence.names))


# Is it the whole, or a part?


def part(figure: Figure) -> bool:
    """As in "a first phase of 40MW" and "the first 40MW", but not "the first phase of a 2GW campus"."""
    if figure.sentence.beside(figure.word, -1).has("ordinal"):
        return True
    if figure.phrase.preposition.has("of", "at") and figure.phrase.has("site", "campus"):
        return False
    return _own_distance(figure, "first_phase", FAR) < _own_distance(figure, "whole", NEAR)


def of_each(figure: Figure) -> bool:
    """As in "buildings of 36MW each", which is the size of no one project."""
    return figure.is_near("each", before=NEAR + 2, after=1)


def whole(figure: Figure) -> bool:
    return not part(figure) and _own_distance(figure, "whole", NEAR) < _NOWHERE


def _own_distance(figure: Figure, term: str, before: int) -> int:
    """Measure the distance to a term that no other such figure stands nearer to."""
    other_figure = figure.distance(*figure.word.terms)
    return figure.distance(term, before=min(before, other_figure), after=4)


def earlier_size(figure: Figure) -> bool:
    return figure.sentence.beside(figure.word, -1).has("from") or figure.is_near("existing", before=3, after=1)


# What does it measure?


def of_site(figure: Figure) -> bool:
    if supply(figure):
        return False
    is_phase = figure.word.has("power") and figure.phrase.has("phase", "first_phase")
    return is_phase or bool(figure.measures & {"site", "project"})


def supply(figure: Figure) -> bool:
    """The figure is of a power plant or of equipment, in a story that is not of a power deal."""
    if figure.project.event.story_class == "POWER_DEAL":
        return False
    return _is_of_plant(figure) or (figure.word.has("power") and "equipment" in figure.measures)


def _is_of_plant(figure: Figure) -> bool:
    if figure.measures & {"energy", "site", "sites"}:
        return "energy" in figure.measures
    for earlier in figure.sentence.before(figure.word, FAR):
        if earlier.has("site", "sites", "campus", "it_load"):
            break
        if earlier.has("energy"):
            return "energy" in figure.sentence.phrase_of(earlier).kinds
    return False


def of_capacity(figure: Figure) -> bool:
    if of_site(figure):
        return False
    is_named = figure.is_near("capacity", before=NEAR, after=3)
    return is_named or bool(figure.measures & {"capacity", "electricity", "sites", "energy"})


def it_load(figure: Figure) -> bool:
    is_marked = figure.sentence.beside(figure.word, 1).has("it_mark")
    return is_marked or "it_load" in figure.measures or figure.is_near("it_load", before=3)


def implausible(figure: Figure) -> bool:
    value = figure.word.figure
    if isinstance(value, Money):
        is_too_large = value.currency in ("$", "USD", "EUR") and value.amount > _LARGEST_SUM
        return is_too_large or value.amount < _SMALLEST_INVESTMENT
    is_a_rate = figure.sentence.beside(figure.word, 1).has("per")
    return is_a_rate or (value is not None and not _SITE_MW[0] <= value.value <= _SITE_MW[1])


# What is the sum for?


def not_spent(figure: Figure) -> bool:
    """A word for revenue, tax or a gift stands nearer than any for spending."""
    distance = figure.distance("not_spending", before=NEAR, after=4)
    return distance <= 2 or distance < _to_spending(figure)


def spent(figure: Figure) -> bool:
    event = figure.project.event
    if not_spent(figure):
        return False
    if event.story_class in PURCHASES and figure.is_near("buy", "sell"):
        return True
    is_of_building = figure.sentence.is_about("site", "project") or figure.sentence.has("build")
    if figure.phrase.preposition.has("for") and is_of_building:  # "build it for $2bn"
        return True
    return _to_spending(figure) < _NOWHERE or (not event.is_physical and figure.sentence.part != "body")


def _to_spending(figure: Figure) -> int:
    return figure.distance("invest", "spending", after=NEAR)


def other_works(figure: Figure) -> bool:
    """The sum is for a power plant, for equipment or for the land, and not for building the site."""
    event = figure.project.event
    if not event.is_physical:
        return False
    if event.story_class != "LAND_ACQUISITION" and figure.distance("buy", "sell") < _to_spending(figure):
        return True
    is_of_other = figure.measures & {"electricity", "equipment", "funding", "other_site"}
    if figure.phrase.has("deal") and event.story_class != "LAND_ACQUISITION":  # "signs $9bn deal"
        return True
    return not figure.measures & {"site", "project"} and (bool(is_of_other) or _is_of_plant(figure))


def part_of_programme(figure: Figure) -> bool:
    return figure.project.event.is_physical and figure.is_near("part_of")


def conversion(figure: Figure) -> bool:
    return figure.word.is_inserted and figure.sentence.beside(figure.word, -2).has("sum")


def rounded(figure: Figure) -> bool:
    """The story also gives this sum exactly: "close to $1bn", and then "$880m"."""
    own = figure.word.figure
    if not isinstance(own, Money) or not own.qualifier:
        return False
    exact = [each for each in figure.project.sums if each.currency == own.currency and not each.qualifier]
    return any(0 < abs(each.amount - own.amount) <= _SAME_SUM * own.amount for each in exact)


# What kind of area is it?


def is_land(figure: Figure) -> bool:
    """Square feet and metres are land only where the story calls them so."""
    area = figure.word.figure
    if isinstance(area, Quantity) and area.unit in ("acre", "ha"):
        return True
    return figure.phrase.has("land", "plot") or figure.sentence.phrase_before(figure.phrase).has("land")


def is_building(figure: Figure) -> bool:
    return bool(figure.measures & {"site", "project"}) and not is_land(figure)


_OF_ITS_SENTENCE = [side_clause, in_quotation, sentence_has_site, past, other_project, introduces_site, company_wide]
_EXTENT = (part, of_each, whole, earlier_size)
_OF_A_SIZE = (unattached, part_of_programme, implausible, *_EXTENT)
_BY_QUESTION = {
    "power": (of_site, supply, of_capacity, it_load, *_OF_A_SIZE),
    "money": (of_site, spent, not_spent, other_works, conversion, rounded, *_OF_A_SIZE),
    "land": (is_land, supply),
    "floor_area": (is_building, *_EXTENT),
}
