"""The places that a story names, and the part that each plays in its sentence."""

import re
from dataclasses import dataclass
from functools import cached_property

from dci_scrapy.reading.stories.phrases import Phrase
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.terms import SITE_KINDS
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text import places
from dci_scrapy.text.place_names import Known, look_up

UNLISTED = Known(None, [], [], [], None)
LOCATING = ("inside", "near", "of_site", "host")
STATE_COUNTRIES = frozenset({"US", "CA", "AU"})  # whose states are better known than any namesake

_STATE_CODE = re.compile(r"[A-Z]{2,3}|[A-Z]\.[A-Z]\.")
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
        return _town_of_adjective(self.sentence, self.word) or self.word.text

    @property
    def whole_name(self) -> str:
        """The name with the word for a county that stands before it: "Landkreis Offenbach"."""
        previous = self.sentence.beside(self.word, -1)
        return f"{previous.text} {self.name}" if previous.has("county") else self.name

    @property
    def phrase(self) -> Phrase:
        return self.sentence.phrase_of(self.word)

    @cached_property
    def is_county(self) -> bool:
        is_listed = bool(self.known.counties) and not self.known.towns
        return is_listed or self.word.has("ends in county") or self.whole_name != self.name

    @property
    def holders(self) -> "list[Mention]":
        return [self.holder, *self.holder.holders] if self.holder else []

    @property
    def outermost(self) -> "Mention":
        return self.holder.outermost if self.holder else self

    @property
    def quote(self) -> str:
        return self.sentence.quote(self.word, self.outermost.word)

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
    previous = sentence.beside(word, -1)
    if word.has("developer", "vendor", "codename") or previous.has("company", "person"):
        return None
    if "compass" in sentence.lexicon.terms_of(word.text) and not sentence.lexicon.head_first:
        return None  # "East" is also a region of Cameroon
    known = look_up(_town_of_adjective(sentence, word) or word.text)
    if known:
        return known
    is_abbreviated = _STATE_CODE.fullmatch(word.text) or sentence.text.startswith(".", word.end)
    if is_abbreviated and previous.has("comma", "bracket") and sentence.beside(word, -2).has("name"):
        countries = sentence.lexicon.countries or STATE_COUNTRIES
        states = [region for region in places.regions_named(word.text) if region.country in countries]
        if states:
            return UNLISTED._replace(regions=states)
    return None if word.text.isupper() or any(map(str.isdigit, word.text)) else UNLISTED


def _town_of_adjective(sentence: Sentence, word: Word) -> str | None:
    """Return Frankfurt for the German "Frankfurter Rechenzentrum"."""
    ending = sentence.lexicon.town_adjective_ending
    if not ending or not word.text.endswith(ending) or look_up(word.text):
        return None
    stem = word.text.removesuffix(ending)
    known = look_up(stem)
    return stem if known and known.towns else None


def _role(mention: Mention) -> str:
    sentence, word, phrase = mention.sentence, mention.word, mention.phrase
    position = phrase.words.index(word)
    earlier, later = phrase.words[:position], phrase.words[position + 1 :]
    if _is_home(mention, earlier, later):
        return "home"
    if word.has("nationality") or mention.name != word.text:
        return "of_site" if phrase.kinds & (_PROJECT_KINDS | {"market"}) else "bare"
    if phrase.has("former") and later and not phrase.preposition.has("in"):
        return "bare"

    follows_preposition = all(other.has(*_BEFORE_A_PLACE) or not other.terms for other in earlier)
    # In German, "in Hanau Rechenzentrum" is two phrases.
    ends_phrase = sentence.lexicon.capital_nouns and follows_preposition and phrase.preposition.has("in", "near")
    if any(other.has(*_SITE_NOUNS) for other in later) and not ends_phrase:
        return "near" if phrase.preposition.has("near") and later[0].has("possessive") else "of_site"
    if earlier and earlier[-1].has("site", "campus", "plot"):
        return "of_site"
    if follows_preposition and phrase.preposition.has("in", "near", "beside"):
        return _role_by_preposition(mention)
    return _role_by_neighbours(mention)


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


def _is_home(mention: Mention, earlier: list[Word], later: list[Word]) -> bool:
    """Tell "Spain's Acme", "French operator" and "die Firma aus Hanau" from the site's place."""
    sentence, phrase = mention.sentence, mention.phrase
    if phrase.preposition.has("based_in") or sentence.beside(mention.word, 1).has("based"):
        return True
    if mention.word.has("nationality") or mention.name != mention.word.text:
        before_name = bool(later) and later[0].has("name") and not phrase.kinds & SITE_KINDS
        return before_name or "company" in phrase.kinds
    if phrase.preposition.has("in", "near") and not earlier:
        return False
    if later and later[0].has("possessive") and later[-1].has("name") and phrase.preposition is NOTHING:
        return True
    if later and "company" in phrase.kinds:
        return True
    return phrase.preposition.has("from") and sentence.phrase_before(phrase).has("company", "name")


def _is_host(sentence: Sentence, word: Word) -> bool:
    """Tell whether the place labels the headline, is chosen, or receives or decides on the site."""
    if sentence.beside(word, 1).has("colon", "authority") or sentence.beside(word, -1).has("intend", "enter"):
        return True
    return any(other.has("become", "approve", "refuse", "deny", "planned") for other in sentence.after(word, 3))


def _holds(outer: Mention, inner: Mention) -> bool:
    """Tell whether the second name of "Lima, Ohio" or "Dugny (Seine-Saint-Denis)" holds the first."""
    if outer.word.has("nationality") or inner.word.has("nationality"):
        return False
    between = outer.sentence.words[inner.word.index + 1 : outer.word.index]
    if not between or not all(word.has(*_BEFORE_ITS_HOLDER) for word in between):
        return False
    if outer.known.country:
        return not inner.known.country or bool(inner.known.regions)  # or else it is a list of countries
    if inner.known.country and not inner.known.regions:  # Lebanon, Indiana
        return any(town.country in outer.area_countries for town in inner.known.towns)
    if inner.known.regions and outer.known.regions:  # a list of states, unless the first lies in the second
        around = {places.top_subdivision(region.subdivision) for region in inner.known.regions}
        around.update(town.subdivision for town in inner.known.towns if town.subdivision)
        return any(region.subdivision in around for region in outer.known.regions)
    return bool(outer.area_countries) or outer.is_county


def _link(inner: Mention, outer: Mention) -> None:
    """Give both names of "Lima, Ohio" the role that either has."""
    inner.holder, outer.is_holder = outer, True
    if inner.role in ("bare", "at") and outer.role in ("of_site", "home"):
        inner.role = outer.role
    outer.role = inner.role
