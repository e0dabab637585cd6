"""The evidence that a town is the site's. Each test's name is that of its weight."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from dci_scrapy.reading.stories.mentions import Mention
from dci_scrapy.text.gazetteer import place_key
from dci_scrapy.text.place_names import look_up

if TYPE_CHECKING:
    from dci_scrapy.reading.stories.towns import Towns

VILLAGE = 5000  # people
SMALL_TOWN = 25_000
WELL_KNOWN = 100_000
_REPEATED = 3  # mentions


@dataclass
class Town:
    """A mention of a town, among the story's others."""

    mention: Mention
    towns: "Towns"

    @property
    def population(self) -> int:
        listed = self.mention.known.towns
        return listed[0].population if listed else 0

    @property
    def is_in_hinted_country(self) -> bool:
        return bool(self.mention.town_countries & self.towns.hinted)

    def has_beside(self, steps: int, *terms: str) -> bool:
        return self.mention.sentence.beside(self.mention.word, steps).has(*terms)


def sentence_has_site(town: Town) -> bool:
    sentence = town.mention.sentence
    return sentence.is_about("site", "project", "land") or (sentence.number == 1 and sentence.has("build"))


def follows_site(town: Town) -> bool:
    """As in "data center in Hanau" and "to build in Hanau"."""
    before = town.mention.sentence.phrase_before(town.mention.phrase)
    is_building = before.words[-1].has("build", "planned")
    return town.mention.role == "inside" and (is_building or before.has("land", "site"))


def background(town: Town) -> bool:
    return town.mention.sentence.part != "title" and not town.towns.is_about_site(town.mention)


def inserted(town: Town) -> bool:
    word = town.mention.word
    return (word.is_inserted or word.is_in_side_clause) and not town.mention.is_holder


def with_its_region(town: Town) -> bool:
    is_landmark = unlisted(town) and town.mention.role == "near" and town.has_beside(1, "in")  # "near the Zoo in Ohio"
    return (town.mention.holder is not None and not is_landmark) or town.mention.word.has("ends in township")


def named_in_title(town: Town) -> bool:
    return place_key(town.mention.name) in town.towns.in_title


def repeated(town: Town) -> bool:
    return town.towns.counts[place_key(town.mention.name)] >= _REPEATED


def unlisted(town: Town) -> bool:
    return not town.population and not town.mention.known.country and not town.mention.word.has("ends in township")


def may_be_no_place(town: Town) -> bool:
    """Nothing but its spelling says that the name is a place's."""
    mention, phrase = town.mention, town.mention.phrase
    if with_its_region(town):
        return unlisted(town) and mention.role != "inside" and mention.word.has("ends in landscape")
    has_article = phrase.article.has("article") or phrase.preposition.has("with_article")
    if has_article and in_other_country(town):  # "no Rio" is not the town in Greece
        return True
    if unlisted(town):
        if _receives_a_sum(town):
            return True
        is_doubtful = mention.word.has("doubtful") and not mention.sentence.lexicon.capital_nouns
        return mention.role != "inside" or has_article or is_doubtful
    if _acts_as_a_town(town):
        return False
    return mention.role not in ("inside", "near") and not _is_vouched_for(town)


def _is_vouched_for(town: Town) -> bool:
    """Tell whether a listed town is large, is the dateline's, or lies where the story points."""
    if town.population >= WELL_KNOWN or place_key(town.mention.name) in town.towns.datelined:
        return True
    may_be_any_word = town.mention.role == "bare" and town.population < VILLAGE  # "Banks launch"
    return town.is_in_hinted_country and not may_be_any_word


def _acts_as_a_town(town: Town) -> bool:
    """As in "Hanau council", "Hanau residents", "Hanau approves" and "picks Hanau for"."""
    if town.has_beside(1, "town"):
        return town.has_beside(2, "authority")
    may_be_county = town.population < SMALL_TOWN and look_up(f"{town.mention.name} County")  # "Bartow planners"
    if may_be_county or town.has_beside(-1, "compass"):
        return False
    is_chosen = town.has_beside(-1, "choose") and town.has_beside(1, "for", "as")
    return is_chosen or town.has_beside(1, "authority", "public", "approve", "refuse", "deny")


def only_in_headline(town: Town) -> bool:
    """A name that is in no list, and that the text does not repeat, is as often a nickname as a village."""
    mention = town.mention
    if not unlisted(town) or mention.holder or mention.sentence.part != "title":
        return False
    is_english = mention.sentence.lexicon.title_case  # other languages' papers name villages freely
    return is_english and town.towns.counts[place_key(mention.name)] == 1


def _receives_a_sum(town: Town) -> bool:
    """As in "invests $2bn in Acme to build plants"."""
    mention = town.mention
    follows_sum = mention.sentence.phrase_before(mention.phrase).has("sum")
    return follows_sum and town.has_beside(1, "for", "to", "comma")


def used_otherwise(town: Town) -> bool:
    """Tell whether the name is a dateline's, a former owner's, a speaker's or a company's."""
    mention = town.mention
    if mention.sentence.part != "title" and mention.name.isupper():
        return True
    if mention.word.index == 0 and town.has_beside(1, "of"):  # "Change of mayor"
        return True
    if mention.role == "bare" and (mention.phrase.has("former") or mention.phrase.preposition.has("with", "by")):
        return True
    return _is_part_of_a_name(mention) or _owns_or_speaks(town)


def _is_part_of_a_name(mention: Mention) -> bool:
    """As in "Smith & Lincoln", and in "Eagle Rock Partners" where Title Case hides the name's extent."""
    sentence, word = mention.sentence, mention.word
    if mention.holder:
        return False
    if sentence.text.endswith((" & ", "/"), 0, word.start):
        return True
    adjoins_a_name = sentence.beside(word, -1).has("name") or sentence.beside(word, 1).has("name")
    return mention.role == "bare" and adjoins_a_name


def _owns_or_speaks(town: Town) -> bool:
    if town.has_beside(1, "says", "legal_form"):
        return True
    is_placed = town.mention.phrase.preposition.has("in", "near") and not unlisted(town)
    return town.has_beside(1, "possessive") and town.population < WELL_KNOWN and not is_placed


def in_other_country(town: Town) -> bool:
    is_unvouched = bool(town.population and town.towns.hinted) and not town.is_in_hinted_country
    return is_unvouched and town.mention.role in ("inside", "near") and not town.mention.holder


def may_name_the_campus(town: Town) -> bool:
    return town.mention.role == "of_site" and not town.mention.holder and 0 < town.population < VILLAGE


def names_the_campus(town: Town) -> bool:
    """As in "its Prairie Creek campus"."""
    return may_name_the_campus(town) and town.mention.word.has("ends in landscape") and town.has_beside(-1, "its")


def is_the_lesser_namesake(town: Town) -> bool:
    """As in "the lesser-known Frankfurt". The bare name would be taken for the famous one."""
    return town.has_beside(-1, "namesake") and not town.mention.holder


def district(town: Town) -> bool:
    return any(town.has_beside(steps, "district") for steps in (-2, -1, 1))


def names_an_area(town: Town) -> bool:
    """As in "the Dallas market" and "rue Voltaire"."""
    return town.has_beside(1, "region", "street", "estate") or town.has_beside(-1, "street")


TESTS = (
    sentence_has_site,
    follows_site,
    background,
    inserted,
    with_its_region,
    named_in_title,
    repeated,
    unlisted,
    only_in_headline,
    may_be_no_place,
    used_otherwise,
    in_other_country,
    may_name_the_campus,
    names_the_campus,
    is_the_lesser_namesake,
    district,
    names_an_area,
)
