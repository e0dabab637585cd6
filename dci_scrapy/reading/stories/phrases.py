"""Groups a sentence's words into noun phrases, and says what each phrase is about."""

from dataclasses import dataclass

from dci_scrapy.reading.stories.lexicon import NO_TERMS, Lexicon
from dci_scrapy.reading.stories.terms import DIVIDERS, PREPOSITIONS, SITE_KINDS, THINGS
from dci_scrapy.reading.stories.words import NOTHING, Word

_CLOSE_A_PHRASE = DIVIDERS | PREPOSITIONS
_ON_TOPIC = ("site", "sites", "topic")
_PLAIN_KINDS = frozenset({"name", "sum", "power", "works", "operations", "consent", "deal"})


@dataclass(slots=True, eq=False)
class Phrase:
    """A run of nouns, names, adjectives and figures, with the words that lead to it."""

    words: list[Word]
    preposition: Word = NOTHING
    article: Word = NOTHING  # or the "and" that joins it to the phrase before
    terms: frozenset[str] = NO_TERMS  # of all its words
    kinds: frozenset[str] = NO_TERMS  # what it is about: `site`, `land`, `energy` and so on

    def has(self, *terms: str) -> bool:
        return not self.terms.isdisjoint(terms)


def noun_phrases(words: list[Word], lexicon: Lexicon) -> list[Phrase]:
    phrases: list[Phrase] = []
    preposition = article = NOTHING
    is_open = False
    for word in words:
        if not word.is_verb and word.terms.isdisjoint(_CLOSE_A_PHRASE):
            if not is_open:
                phrases.append(Phrase([], preposition, article))
            phrases[-1].words.append(word)
            is_open = True
            continue
        if word.has("and"):
            article = word
        elif word.has("article") and not word.has("of", "to", "in"):
            if is_open:
                preposition = NOTHING
            if is_open or not article.has("and"):
                article = word
        else:
            preposition = NOTHING if word.terms.isdisjoint(PREPOSITIONS) else word
            article = NOTHING
        is_open = False
    for phrase in phrases:
        describe(phrase, lexicon)
    return phrases


def describe(phrase: Phrase, lexicon: Lexicon) -> Phrase:
    """Set a phrase's terms and kinds. "Data center land" is land, but a "solar-powered campus" is no plant."""
    phrase.terms = NO_TERMS.union(*[word.terms for word in phrase.words])
    if phrase.terms:
        kinds = _site_kinds(phrase, _head_kinds(phrase, lexicon))
        phrase.kinds = kinds if not kinds.isdisjoint(THINGS) else _vague_kinds(phrase)
    return phrase


def _head_kinds(phrase: Phrase, lexicon: Lexicon) -> frozenset[str]:
    """Take the phrase's last thing, or its first where the language puts the head first."""
    things = [word.terms & THINGS for word in phrase.words if not word.terms.isdisjoint(THINGS)]
    if not things:
        return NO_TERMS
    if lexicon.head_first:
        return phrase.terms & SITE_KINDS or things[0]
    if things[-1] == {"other_site"} and phrase.has("energy"):  # "natural gas plant"
        return frozenset({"energy"})
    last = phrase.words[-1]
    is_sized_campus = last.has("campus") and phrase.has("power") and things[-1] & {"energy", "electricity", "authority"}
    if is_sized_campus or (things[-1] == {"capacity"} and last.has("campus", "codename")):
        return NO_TERMS
    return things[-1]


def _site_kinds(phrase: Phrase, head: frozenset[str]) -> frozenset[str]:
    """Tell one site from several, and both from the old works that a site may replace."""
    if _is_old_works(phrase):
        return frozenset({"land"})
    if head == {"sites"} and phrase.article.has("one_of"):
        return frozenset({"site"})
    if _is_several_sites(phrase, head):
        return frozenset({"sites"})
    if not _has_singular_site(phrase, head):
        return head
    if _is_counted(phrase):
        return frozenset({"sites"})
    return frozenset({"site"}) | (phrase.terms & {"plot"})


def _is_old_works(phrase: Phrase) -> bool:
    if phrase.has(*_ON_TOPIC):
        return False
    return phrase.has("former") and phrase.has("other_site", "energy", "campus", "plot")


def _is_several_sites(phrase: Phrase, head: frozenset[str]) -> bool:
    """As in "data center capacity" and "data center projects"."""
    if not phrase.has(*_ON_TOPIC):
        return False
    if head == {"capacity"}:
        return True
    return phrase.has("campuses") and head <= {"site"}


def _has_singular_site(phrase: Phrase, head: frozenset[str]) -> bool:
    """As in "data center", "40MW campus" and "data centers campus"."""
    if not head:
        return phrase.has("campus") and phrase.has(*_ON_TOPIC, "power")
    if "sites" in head:
        return phrase.words[-1].has("campus")
    return head == {"site"}


def _is_counted(phrase: Phrase) -> bool:
    """Tell "three data center campuses" from "a three-building data center"."""
    if phrase.article.has("article") and not phrase.article.has("this"):
        return False
    return len(phrase.words) > 1 and phrase.words[0].has("count") and phrase.words[1].has("site", "new")


def _vague_kinds(phrase: Phrase) -> frozenset[str]:
    """Name the kind of a phrase that has no thing: "the project", "300 acres" or "Acme"."""
    if phrase.has("campus", "plot", "plan", "codename"):
        return frozenset({"project"}) | (phrase.terms & {"plot"})
    if phrase.has("campuses"):
        return frozenset({"projects"})
    if phrase.has("area"):
        return frozenset({"land"})
    return phrase.terms & _PLAIN_KINDS
