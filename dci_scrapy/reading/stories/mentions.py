"""The places that a story names, and the part that each plays in its sentence."""

import re
from dataclasses import dataclass

from dci_scrapy.reading.stories.sentence import SITE_KINDS, Sentence
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text import places
from dci_scrapy.text.place_names import Known, look_up

UNLISTED = Known(None, [], [], [], None)
LOCATING = ("inside", "near", "of_site", "host")

STATE_COUNTRIES = {"US", "CA", "AU"}  # whose states are better known than any namesake

_STATE_CODE = re.compile(r"[A-Z]{2,3}|[A-Z]\.[A-Z]\.")
_PROJECT_KINDS = SITE_KINDS | {"project", "land", "plot"}
_AREA_TERMS = ("compass", "region", "county", "district", "estate", "ordinary", "authority")


@dataclass(eq=False)
class Mention:
    """A name that may be a place."""

    name: str
    known: Known
    sentence: Sentence
    word: Word
    # `inside`, `near`, `of_site` ("Osaka campus"), `host` ("Hanau gets a data center"), `at`,
    # `home` (a company's), `beside` or `bare`
    role: str
    holder: "Mention | None" = None  # Ohio, in "Lima, Ohio"
    is_holder: bool = False

    @property
    def is_county(self) -> bool:
        return self.word.has("ends in county", "county name") or bool(self.known.counties and not self.known.towns)

    @property
    def outermost(self) -> "Mention":
        return self.holder.outermost if self.holder else self

    @property
    def quote(self) -> str:
        return self.sentence.quote(self.word, self.outermost.word)

    @property
    def area_countries(self) -> set[str]:
        """The countries that this could be, or be a region or county of."""
        found = {self.known.country, self.known.area_country, "US" if self.known.counties else None}
        regions = {region.country for region in self.known.regions}
        found.update(regions & STATE_COUNTRIES or (set() if self.known.country else regions))
        return {country for country in found if country}


def find_mentions(sentence: Sentence) -> list[Mention]:
    """List every name that is a known place, or that the sentence treats as one."""
    mentions: list[Mention] = []
    for word in sentence.having("name", "nationality"):
        known = _known(sentence, word)
        if known is None:
            continue
        mention = Mention(word.text, known, sentence, word, _role(sentence, word))
        if sentence.at(word.index - 1).has("county"):  # "Landkreis Offenbach"
            word.terms |= {"county name"}
        if mentions and _holds(mention, mentions[-1]):
            inner = mentions[-1]
            inner.holder, mention.is_holder = mention, True
            if inner.role == "bare" and mention.role in ("of_site", "home"):
                inner.role = mention.role
            mention.role = inner.role
        mentions.append(mention)
    return [each for each in mentions if each.known is not UNLISTED or each.holder or each.role != "bare"]


def _known(sentence: Sentence, word: Word) -> Known | None:
    if word.has("nationality"):
        return UNLISTED._replace(country=word.suffix_of("nationality"))
    if word.has("developer", "codename") or sentence.at(word.index - 1).has("company", "person"):
        return None
    follows_name = sentence.at(word.index - 2).has("name") and sentence.at(word.index - 1).has("comma", "bracket")
    known = look_up(word.text)
    if known is None and follows_name and (_STATE_CODE.fullmatch(word.text) or sentence.text[word.end :][:1] == "."):
        regions = places.regions_named(word.text)
        local = [region for region in regions if region.country in (sentence.lexicon.countries or ("US", "CA", "AU"))]
        return UNLISTED._replace(regions=local) if local else None
    if known is None and (word.text.isupper() or any(map(str.isdigit, word.text))):
        return None
    return known or UNLISTED


def _role(sentence: Sentence, word: Word) -> str:
    phrase = sentence.phrase_of(word)
    preposition = phrase.preposition
    earlier = [other for other in phrase.words if other.index < word.index]
    later = [other for other in phrase.words if other.index > word.index]
    if preposition.has("based_in") or sentence.at(word.index + 1).has("based"):
        return "home"
    if sentence.part == "dateline":
        return "bare"
    if _describes_company(sentence, word, earlier, later):
        return "home"
    if word.has("nationality"):
        return "of_site" if phrase.kinds & (_PROJECT_KINDS | {"market"}) else "bare"
    opens_phrase = all(other.has(*_AREA_TERMS, "nationality") or not other.terms for other in earlier)
    if phrase.has("former") and not preposition.has("in") and later:
        return "bare"
    if any(other.has("site", "sites", "campus", "plot", "plan", "land") for other in later):
        if not (sentence.lexicon.capital_nouns and preposition.has("in", "near") and opens_phrase):
            return "near" if preposition.has("near") and later[0].has("possessive") else "of_site"
    if earlier and earlier[-1].has("site", "campus", "plot"):
        return "of_site"
    if preposition.has("near", "beside") and opens_phrase:
        return "near" if preposition.has("near") or sentence.lexicon.head_first else "beside"
    if preposition.has("in") and opens_phrase:
        return "inside"
    before = sentence.phrase_before(phrase)
    if preposition.has("of") and before.has("town"):
        return "inside"
    if preposition.has("of") and (before.kinds & _PROJECT_KINDS or before.has("estate", "region", "district")):
        return "of_site"
    if sentence.at(word.index - 1).has("comma") and sentence.at(word.index - 2).has(
        "street", "ends in street", "ends in estate"
    ):
        return "inside"
    if preposition.has("at", "for", "to"):
        return "at"
    return "host" if _is_host(sentence, word) else "bare"


def _describes_company(sentence: Sentence, word: Word, earlier: list[Word], later: list[Word]) -> bool:
    """Tell "Spain's Ferrovial", "French operator" and "die Firma aus Hanau" from the site's place."""
    phrase = sentence.phrase_of(word)
    if phrase.preposition.has("in", "near") and not earlier and not word.has("nationality"):
        return False
    if later and later[0].has("possessive") and later[-1].has("name") and phrase.preposition is NOTHING:
        return True
    if word.has("nationality") and later and later[0].has("name"):
        return not phrase.kinds & SITE_KINDS
    if "company" in phrase.kinds and (later or word.has("nationality")):
        return True
    return phrase.preposition.has("from") and sentence.phrase_before(phrase).has("company", "name")


def _is_host(sentence: Sentence, word: Word) -> bool:
    """Tell whether the place receives or decides on the site, is chosen for it, or labels the headline."""
    following = sentence.after(word, 3)
    if sentence.at(word.index + 1).has("colon") or sentence.at(word.index - 1).has("intend", "enter"):
        return True
    if following and following[0].has("authority"):
        return True
    return any(other.has("become", "approve", "refuse", "deny", "planned") for other in following)


def _holds(outer: Mention, inner: Mention) -> bool:
    """Tell whether the second name of "Lima, Ohio" or "Dugny (Seine-Saint-Denis)" holds the first."""
    if outer.word.has("nationality") or inner.word.has("nationality"):
        return False
    between = outer.sentence.words[inner.word.index + 1 : outer.word.index]
    if not between or not all(word.has("comma", "bracket", "compass", "in", "article", "region") for word in between):
        return False
    if not (outer.area_countries or outer.is_county):
        return False
    if inner.known.country and not inner.known.regions:  # a list of countries, or Lebanon, Indiana
        return bool(outer.area_countries & {town.country for town in inner.known.towns}) and not outer.known.country
    if inner.known.regions and outer.known.regions and not outer.known.country:  # a list of states, or a namesake
        states = {region.subdivision for region in outer.known.regions}
        holders = {places.top_subdivision(region.subdivision) for region in inner.known.regions}
        return bool(states & (holders | {town.subdivision for town in inner.known.towns}))
    return True
