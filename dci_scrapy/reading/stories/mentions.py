"""The places that a story names, and the part that each plays in its sentence."""

import re
from dataclasses import dataclass
from functools import cached_property

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.stories.phrases import Phrase
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.terms import SITE_KINDS
from dci_scrapy.reading.stories.words import NOTHING, Word, any_has
from dci_scrapy.text import places
from dci_scrapy.text.place_names import Known, look_up

UNLISTED = Known(None, [], [], [], None)
LOCATING = ("inside", "near", "of_site", "host")
STATE_COUNTRIES = frozenset({"US", "CA", "AU"})  # whose states are better known than any namesake

_STATE_CODE = re.compile(r"[A-Z]{2,3}|[A-Z]\.[A-Z]\.")
_LONGEST_STATE_CODE = 3
_THE_CAPITAL = re.compile(r"Washington,? D\.?C\b")
_PROJECT_KINDS = SITE_KINDS | {"project", "land"}
_SITE_NOUNS = ("site", "sites", "campus", "plot", "plan", "land")
_BEFORE_A_PLACE = ("compass", "region", "county", "district", "estate", "ordinary", "authority", "nationality")
_BEFORE_ITS_HOLDER = ("comma", "bracket", "compass", "in", "article", "region")


@dataclass(eq=False)
class Mention:
    """A name that may be a place's.

    Its role is `inside`, `near`, `of_site` ("Osaka campus"), `host` ("Hanau gets a data center"),
    `at`, `beside`, `home` (a company's) or `bare`.
    """

    known: Known
    sentence: Sentence
    word: Word
    role: str = "bare"
    holder: "Mention | None" = None  # Ohio, in "Lima, Ohio"
    is_holder: bool = False

    @cached_property
    def name(self) -> str:
        if self.known.regions and self.word.text in shared_words()["state_abbreviations"]:
            return self.known.regions[0].name
        return _town_of_adjective(self.sentence, self.word) or self.word.text

    @property
    def whole_name(self) -> str:
        """The name with the word for a county that stands before it: "Landkreis Offenbach"."""
        previous = self.sentence.beside(self.word, -1)
        return f"{previous.text} {self.name}" if previous.has("county") else self.name

    @property
    def phrase(self) -> Phrase:
        return self.sentence.phrase_of(self.word)

    @property
    def words_before(self) -> list[Word]:
        """The words of its phrase that come before it."""
        words = self.phrase.words
        return words[: words.index(self.word)]

    @property
    def words_after(self) -> list[Word]:
        words = self.phrase.words
        return words[words.index(self.word) + 1 :]

    @property
    def is_adjective(self) -> bool:
        """As in "French" and "Frankfurter"."""
        return self.word.has("nationality") or _town_of_adjective(self.sentence, self.word) is not None

    @property
    def is_possessive(self) -> bool:
        return any_has(self.words_after[:1], "possessive")

    @cached_property
    def is_county(self) -> bool:
        is_listed = bool(self.known.counties) and not self.known.towns
        return is_listed or self.word.has("ends in county", "begins with county") or self.whole_name != self.name

    @property
    def holders(self) -> "list[Mention]":
        return [self.holder, *self.holder.holders] if self.holder else []

    @property
    def outermost(self) -> "Mention":
        return self.holder.outermost if self.holder else self

    @property
    def quote(self) -> str:
        return self.sentence.quote(self.word, self.outermost.word)

    @property
    def town_countries(self) -> set[str]:
        """The countries that have a town of this name."""
        return {town.country for town in self.known.towns}

    @cached_property
    def area_countries(self) -> frozenset[str]:
        """The countries that this could be, or be a region or county of."""
        known = self.known
        with_region = {region.country for region in known.regions}
        if known.country or with_region & STATE_COUNTRIES:
            with_region &= STATE_COUNTRIES
        others = (known.country, known.area_country, "US" if known.counties else None)
        return frozenset(with_region.union(filter(None, others)))


def find_mentions(sentence: Sentence) -> list[Mention]:
    """List every name that is a known place, or that the sentence treats as one."""
    mentions: list[Mention] = []
    for word in sentence.having("name", "nationality"):
        known = _known(sentence, word)
        if known is None:
            continue
        mention = Mention(known, sentence, word)
        if sentence.part != "dateline":
            mention.role = _role(mention)
        if mentions and _holds(mention, mentions[-1]):
            _link(mentions[-1], mention)
        mentions.append(mention)
    return [each for each in mentions if each.known is not UNLISTED or each.holder or each.role != "bare"]


def _known(sentence: Sentence, word: Word) -> Known | None:
    """Look a name up. Return None if it is no place, and UNLISTED if it could be one."""
    if word.has("nationality"):
        return UNLISTED._replace(country=word.suffix_of("nationality"))
    if _is_no_place(sentence, word):
        return None
    known = look_up(_town_of_adjective(sentence, word) or word.text)
    states = states_abbreviated(sentence, word)
    if states and not (known and known.country):
        return UNLISTED._replace(regions=states)
    if known and known.towns and _is_the_town_and_not_the_state(sentence, word):
        return known._replace(regions=[])
    if known and _is_a_district_named_after_it(sentence, word, known):
        return None
    if known:
        return known
    if word.text.isupper() or any(map(str.isdigit, word.text)):
        return None
    return UNLISTED


def _is_the_town_and_not_the_state(sentence: Sentence, word: Word) -> bool:
    """As in "Washington, D.C.", "Washington, Ind." and "Washington city council"."""
    if _THE_CAPITAL.match(sentence.text, word.start) or states_abbreviated(sentence, sentence.beside(word, 2)):
        return True
    return sentence.beside(word, 1).has("town") and sentence.beside(word, 2).has("authority")


def _is_a_district_named_after_it(sentence: Sentence, word: Word, known: Known) -> bool:
    """Tell "Bermuda District" from Bermuda."""
    following = sentence.beside(word, 1)
    return bool(known.country) and following.has("district") and following.text.istitle()


def _is_no_place(sentence: Sentence, word: Word) -> bool:
    if word.has("developer", "vendor", "codename"):
        return True
    if sentence.beside(word, -1).has("company", "person") or sentence.is_quoted(word):
        return True
    if _is_named_for_its_trade(sentence, word) or _is_one_of_several_counties(sentence, word):
        return True
    # "East" is also a region of Cameroon, but "Nord" is a département.
    terms = sentence.lexicon.terms_of(word.text)
    return not sentence.lexicon.head_first and not terms.isdisjoint(("compass", "landscape"))


def _is_one_of_several_counties(sentence: Sentence, word: Word) -> bool:
    """As in "Gray and Roberts counties"."""
    for later in [word, *sentence.after(word, 6)]:
        if later.has("counties", "ends in counties"):
            return True
        if not later.has("name", "and", "comma"):
            break
    return False


def _is_named_for_its_trade(sentence: Sentence, word: Word) -> bool:
    """Tell "Quetta Data Centers said" from "the Quetta data center"."""
    following = sentence.beside(word, 1)
    is_a_name = following.has("site", "sites") and following.text.istitle() and sentence.witness is None
    is_company = following.has("sites") or sentence.beside(word, 2).has("to")
    return is_a_name and is_company


def states_abbreviated(sentence: Sentence, word: Word) -> list[places.Region]:
    """List the states that the last word of "Lima, OH" or "Marana, Ariz." may stand for."""
    mark, town = sentence.beside(word, -1), sentence.beside(word, -2)
    if not mark.has("comma", "bracket") or not town.has("name"):
        return []
    has_full_stop = sentence.text[word.end : word.end + 1] in (".", "")  # a headline or a dateline has lost it
    if not has_full_stop and not _STATE_CODE.fullmatch(word.text):
        return []
    code = shared_words()["state_abbreviations"].get(word.text, word.text)
    if len(code) > _LONGEST_STATE_CODE and not _STATE_CODE.fullmatch(code):
        return []
    countries = sentence.lexicon.countries or STATE_COUNTRIES
    return [region for region in places.regions_named(code) if region.country in countries]


def _town_of_adjective(sentence: Sentence, word: Word) -> str | None:
    """Return Frankfurt for the German "Frankfurter Rechenzentrum"."""
    ending = sentence.lexicon.town_adjective_ending
    if not ending or not word.text.endswith(ending) or look_up(word.text):
        return None
    stem = word.text.removesuffix(ending)
    known = look_up(stem)
    return stem if known and known.towns else None


def _role(mention: Mention) -> str:
    """Name the part that a place plays, by its phrase, then its preposition, then its neighbours."""
    phrase = mention.phrase
    if _is_home(mention):
        return "home"
    if mention.is_adjective:
        if phrase.kinds & (_PROJECT_KINDS | {"market"}):
            return "of_site"
        return "bare"
    if _names_former_use(mention):
        return "bare"
    if any_has(mention.words_after[:1], "surroundings") or any_has(mention.words_before[-1:], "metro"):
        return "near"
    if _stands_before_site(mention):
        if phrase.preposition.has("near") and mention.is_possessive:
            return "near"
        return "of_site"
    is_title_case_word = mention.sentence.lexicon.title_case and mention.word.has("doubtful")
    if any_has(mention.words_before[-1:], "site", "campus", "plot") and not is_title_case_word:
        return "of_site"
    if _follows_preposition(mention, "in", "near", "beside"):
        return _role_by_preposition(mention)
    return _role_by_neighbours(mention)


def _names_former_use(mention: Mention) -> bool:
    """As in "the former Lincoln works"."""
    if mention.phrase.preposition.has("in"):
        return False
    return mention.phrase.has("former") and bool(mention.words_after)


def _stands_before_site(mention: Mention) -> bool:
    """As in "Osaka campus". In German, "in Hanau Rechenzentrum" is two phrases."""
    if mention.sentence.lexicon.capital_nouns and _follows_preposition(mention, "in", "near"):
        return False
    return any_has(mention.words_after, *_SITE_NOUNS)


def _follows_preposition(mention: Mention, *prepositions: str) -> bool:
    """Tell whether at most words such as "northern" stand between the preposition and the name."""
    for word in mention.words_before:
        if word.terms and not word.has(*_BEFORE_A_PLACE):
            return False
    return mention.phrase.preposition.has(*prepositions)


def _role_by_preposition(mention: Mention) -> str:
    preposition = mention.phrase.preposition
    if preposition.has("near") or (preposition.has("beside") and mention.sentence.lexicon.head_first):
        return "near"
    return "beside" if preposition.has("beside") else "inside"


def _role_by_neighbours(mention: Mention) -> str:
    sentence, word, preposition = mention.sentence, mention.word, mention.phrase.preposition
    if preposition.has("of"):
        before = sentence.phrase_before(mention.phrase)
        if before.has("former"):
            return "bare"
        if before.has("town", "town_hall"):
            return "inside"
        if before.kinds & _PROJECT_KINDS or before.has("estate", "region", "district"):
            return "of_site"
    is_address = sentence.beside(word, -2).has("street", "ends in street", "ends in estate")
    if is_address and sentence.beside(word, -1).has("comma"):
        return "inside"
    if preposition.has("at", "for", "to"):
        return "at"
    return "host" if _is_host(sentence, word) else "bare"


def _is_home(mention: Mention) -> bool:
    """Tell "Spain's Acme", "French operator" and "die Firma aus Hanau" from the site's place."""
    sentence, phrase = mention.sentence, mention.phrase
    if phrase.preposition.has("based_in") or sentence.beside(mention.word, 1).has("based"):
        return True
    if mention.is_adjective:
        return _describes_company(mention)
    if phrase.preposition.has("in", "near") and not mention.words_before:
        return False
    if _owns_a_name(mention):
        return True
    if mention.words_after and ("company" in phrase.kinds or _describes_owner(mention)):
        return True
    return phrase.preposition.has("from") and sentence.phrase_before(phrase).has("company", "name")


def _describes_owner(mention: Mention) -> bool:
    """As in "a Tokyo tech giant's data center"."""
    nouns = [word for word in mention.words_after if not word.has("ordinary")]
    return any_has(nouns[:1], "company") and any_has(nouns[1:2], "possessive")


def _describes_company(adjective: Mention) -> bool:
    kinds = adjective.phrase.kinds
    if "company" in kinds:
        return True
    return any_has(adjective.words_after[:1], "name") and not kinds & SITE_KINDS


def _owns_a_name(mention: Mention) -> bool:
    if mention.phrase.preposition is not NOTHING:
        return False
    return mention.is_possessive and mention.words_after[-1].has("name")


def _is_host(sentence: Sentence, word: Word) -> bool:
    """Tell whether the place labels the headline, is chosen, or receives or decides on the site."""
    if sentence.beside(word, 1).has("colon", "authority", "public") or sentence.beside(word, -1).has("intend", "enter"):
        return True
    return sentence.has_after(word, 3, "become", "approve", "refuse", "deny", "planned")


def _holds(outer: Mention, inner: Mention) -> bool:
    """Tell whether the second name of "Lima, Ohio" or "Dugny (Seine-Saint-Denis)" holds the first."""
    if not _stand_together(inner, outer):
        return False
    is_only_a_country = bool(inner.known.country) and not inner.known.regions
    if outer.known.country:
        return not is_only_a_country  # or else it is a list of countries
    if is_only_a_country:  # Lebanon, Indiana
        return bool(inner.town_countries & outer.area_countries)
    if inner.known.regions and outer.known.regions:  # or else it is a list of states
        is_namesake = outer.area_countries & STATE_COUNTRIES and not inner.area_countries & STATE_COUNTRIES
        return bool(is_namesake) or _lies_in_region(inner.known, outer.known)  # Malaga, Washington
    return bool(outer.area_countries) or outer.is_county


def _stand_together(first: Mention, second: Mention) -> bool:
    if any_has([first.word, second.word], "nationality"):
        return False
    between = first.sentence.words[first.word.index + 1 : second.word.index]
    return bool(between) and all(word.has(*_BEFORE_ITS_HOLDER) for word in between)


def _lies_in_region(inner: Known, outer: Known) -> bool:
    around = {places.top_subdivision(region.subdivision) for region in inner.regions}
    around.update(town.subdivision for town in inner.towns if town.subdivision)
    return any(region.subdivision in around for region in outer.regions)


def _link(inner: Mention, outer: Mention) -> None:
    """Give both names of "Lima, Ohio" the role that either has."""
    inner.holder, outer.is_holder = outer, True
    if inner.role in ("bare", "at") and outer.role in ("of_site", "home"):
        inner.role = outer.role
    outer.role = inner.role
