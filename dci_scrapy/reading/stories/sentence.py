"""A sentence as clauses and noun phrases, which is as much grammar as the reader has."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from dci_scrapy.reading.stories.lexicon import Lexicon
from dci_scrapy.reading.stories.proper_names import join_names
from dci_scrapy.reading.stories.terms import DIVIDERS, LEADS_ON, NOUNS, PREPOSITIONS, THINGS, VERBS
from dci_scrapy.reading.stories.words import NOTHING, Word, cut_into_words

Part = Literal["title", "lead", "body", "dateline"]

QUOTE_WORDS = 10
SITE_KINDS = frozenset({"site", "sites"})
_NO_KINDS: frozenset[str] = frozenset()
_FARTHEST_OBJECT = 16  # words from its verb
_CLOSE_A_PHRASE = DIVIDERS | PREPOSITIONS


@dataclass(slots=True, eq=False)
class Phrase:
    """A run of nouns, names, adjectives and figures, with the preposition that leads to it."""

    words: list[Word]
    preposition: Word = NOTHING
    article: Word = NOTHING
    kinds: frozenset[str] = _NO_KINDS  # what its head noun is: `site`, `land`, `energy` and so on
    terms: set[str] = field(default_factory=set)  # of all its words

    def has(self, *terms: str) -> bool:
        return not self.terms.isdisjoint(terms)


class Target(NamedTuple):
    """What a verb acts on. `link` is `direct`, `indirect` (after a preposition) or `none`."""

    kinds: frozenset[str]
    link: str
    phrase: Phrase | None = None


class Sentence:
    """One sentence of a story. Its words are cut and parsed only when first asked for."""

    def __init__(self, text: str, part: Part, number: int, lexicon: Lexicon, witness: str | None) -> None:
        self.text = text
        self.part = part
        self.number = number  # the headline is 0
        self.lexicon = lexicon
        self.witness = witness
        self.side_clauses: set[int] = set()
        self._phrase_of: dict[int, Phrase] = {}

    @cached_property
    def words(self) -> list[Word]:
        words = join_names(self.text, cut_into_words(self.text, self.lexicon), self.lexicon, self.witness)
        _mark_verbs(words)
        _mark_insertions(words)
        self.side_clauses = _number_clauses(words)
        return words

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset().union(*[word.terms for word in self.words])

    @cached_property
    def phrases(self) -> list[Phrase]:
        phrases = _noun_phrases(self.words)
        for phrase in phrases:
            for word in phrase.words:
                phrase.terms |= word.terms
                self._phrase_of[word.index] = phrase
            phrase.kinds = _kinds(phrase, self.lexicon)
        return phrases

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset().union(*[phrase.kinds for phrase in self.phrases])

    def has(self, *terms: str) -> bool:
        return not self.terms.isdisjoint(terms)

    def having(self, *terms: str) -> list[Word]:
        if self.terms.isdisjoint(terms):
            return []
        return [word for word in self.words if not word.terms.isdisjoint(terms)]

    def at(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NOTHING

    def before(self, word: Word, reach: int) -> list[Word]:
        """Return up to `reach` words before this one in its clause, the nearest first."""
        earlier = self.words[max(0, word.index - reach) : word.index]
        return [other for other in reversed(earlier) if other.clause == word.clause]

    def after(self, word: Word, reach: int) -> list[Word]:
        later = self.words[word.index + 1 : word.index + 1 + reach]
        return [other for other in later if other.clause == word.clause]

    def phrase_of(self, word: Word) -> Phrase:
        """Return the phrase that holds a word. A word outside any is a phrase by itself."""
        if self.phrases and word.index in self._phrase_of:
            return self._phrase_of[word.index]
        return Phrase([word])

    def phrase_before(self, phrase: Phrase) -> Phrase:
        """Return the phrase that this one's preposition hangs on."""
        if phrase.preposition is NOTHING:
            return Phrase([NOTHING])
        return self.phrase_of(self.at(phrase.preposition.index - 1))

    def phrase_after(self, phrase: Phrase, *prepositions: str) -> Phrase:
        """Return the phrase that hangs on this one by one of these prepositions."""
        link = self.at(phrase.words[-1].index + 1)
        if link.has("bracket"):  # "10 gigawatts (GW) of solar"
            closing = [word for word in self.after(link, 4) if word.has("bracket_end")]
            link = self.at(closing[0].index + 1) if closing else link
        if link.has(*prepositions):
            for later in self.phrases:
                if later.preposition is link:
                    return later
        return Phrase([NOTHING])

    def target(self, cue: Word) -> Target:
        """Find what a verb or an event's noun acts on: its object, or else the subject of a passive."""
        own = self.phrase_of(cue)
        others = [word for word in own.words if word is not cue or word.has("land", "power")]
        own_kinds = _kinds(Phrase(others), self.lexicon)
        if cue.is_verb:
            own_kinds = _NO_KINDS
        if not own_kinds.isdisjoint(THINGS - {"company", "authority", "public"}):
            return Target(own_kinds, "direct", own)
        near = [phrase for phrase in self.phrases if _is_in_reach(phrase, cue) and phrase is not own]
        later = [phrase for phrase in near if phrase.words[0].index > cue.index]
        if not cue.has("buy", "sell", "invest"):  # "teams up with a developer for a campus"
            later = [phrase for phrase in later if phrase.kinds != {"company"}]
        if not cue.has("buy", "sell", "obtain", "lease", "sign", "supply") and len(later) > 1:
            later = _past_the_amount(later)
        following = _first_thing(later, leads_on=not cue.is_verb)
        if following.link == "direct" and not following.kinds.isdisjoint(THINGS - {"authority", "public"}):
            if not (self.lexicon.subject_may_follow and "company" in following.kinds):
                return following
        earlier = [phrase for phrase in near if phrase.words[0].index < cue.index]
        subject = _first_thing([phrase for phrase in earlier if phrase.kinds.isdisjoint(("company", "authority"))])
        if subject.link == "direct" and not subject.kinds.isdisjoint(SITE_KINDS | {"energy", "law"}):
            return subject
        if not following.kinds.isdisjoint(THINGS - {"authority", "public", "company"}):
            if following.link == "direct" or not self.lexicon.capital_nouns or "site" in following.kinds:
                return following
        for phrase in reversed(earlier):  # German puts the verb last
            if not phrase.kinds.isdisjoint(SITE_KINDS):
                return Target(phrase.kinds, "indirect", phrase)
        return following if following.kinds else subject

    def quote(self, first: Word, last: Word) -> str:
        """Return the text from one word to another, cut to the words that a quote may have."""
        start, end = min(first.start, last.start), max(first.end, last.end)
        words = self.text[start:end].split()
        if len(words) <= QUOTE_WORDS or first.start <= last.start:
            return " ".join(words[:QUOTE_WORDS])
        return " ".join(words[-QUOTE_WORDS:])

    def quote_around(self, word: Word) -> str:
        """Return a word with two neighbours on each side."""
        room = max(0, QUOTE_WORDS - len(word.text.split())) // 2
        before = self.text[: word.start].split(" ")[-min(room, 2) - 1 :]
        after = self.text[word.end :].split(" ")[: min(room, 2) + 1]
        quote = " ".join(before) + self.text[word.start : word.end] + " ".join(after)
        return " ".join(quote.split()[:QUOTE_WORDS])


def _is_in_reach(phrase: Phrase, cue: Word) -> bool:
    first = phrase.words[0]
    if first.clause != cue.clause or (first.is_inserted and not cue.is_inserted):
        return False
    return first.index < cue.index or first.index - cue.index <= _FARTHEST_OBJECT


def _past_the_amount(phrases: list[Phrase]) -> list[Phrase]:
    """Skip to the site in "adds capacity at its campus" and "plans 90 acres for a data center"."""
    for number, phrase in enumerate(phrases):
        if "site" in phrase.kinds and phrase.preposition.has("at", "to", "for"):
            return phrases[number:]
        if not phrase.kinds <= {"capacity", "land", "name", "power", "plot", "project"}:
            break
    return phrases


def _first_thing(phrases: list[Phrase], *, leads_on: bool = False) -> Target:
    """Take the first phrase that names a thing, passing through "plans for" and the like."""
    fallback = Target(_NO_KINDS, "none")
    for number, phrase in enumerate(phrases):
        is_direct = phrase.preposition is NOTHING or (leads_on and phrase.preposition.has("of", "for", "to", "at"))
        link = "direct" if is_direct else "indirect"
        if not phrase.kinds.isdisjoint(THINGS):
            for other in phrases[number + 1 : number + 2]:  # "a battery and a data center"
                is_coordinated = other.article.has("and") and other.preposition is phrase.preposition
                if is_coordinated and "site" in other.kinds:
                    return Target(other.kinds, link, other)
            if is_direct or "project" not in fallback.kinds or not phrase.kinds.isdisjoint(SITE_KINDS):
                kept = fallback.kinds & {"plot"}
                return Target(phrase.kinds | kept, link, phrase)
        is_recipient = fallback.kinds == {"sum"} and phrase.preposition.has("in")
        if is_recipient and phrase.words[-1].has("developer"):
            return Target(phrase.kinds, link, phrase)
        if phrase.kinds and (not fallback.kinds or is_recipient or (is_direct and "project" in phrase.kinds)):
            fallback = Target(phrase.kinds, link, phrase)
        if phrase.kinds - {"name"} or phrase.preposition is not NOTHING:
            leads_on = is_direct and phrase.has(*LEADS_ON)
    return fallback


def _kinds(phrase: Phrase, lexicon: Lexicon) -> frozenset[str]:
    """Say what a phrase is about: "data center land" is land, but "solar-powered campus" is no plant."""
    terms = frozenset().union(*[word.terms for word in phrase.words])
    things = [word for word in phrase.words if not word.terms.isdisjoint(THINGS)]
    kinds = set(things[-1].terms & THINGS) if things else set()
    if lexicon.head_first and things:
        kinds = set(terms & SITE_KINDS or things[0].terms & THINGS)
    names_site = not terms.isdisjoint(("site", "sites", "topic"))
    last = phrase.words[-1] if phrase.words else NOTHING
    if "campus" in last.terms and kinds & {"energy", "electricity", "authority"} and "power" in terms:
        kinds = set()
    if kinds == {"other_site"} and "energy" in terms:
        kinds = {"energy"}
    if "former" in terms and not names_site and not terms.isdisjoint(("other_site", "energy", "campus", "plot")):
        return frozenset({"land"})
    if kinds == {"capacity"} and "codename" in last.terms:
        kinds = set()
    if names_site and (kinds == {"capacity"} or ("campuses" in terms and kinds <= {"site"})):
        return frozenset({"sites"})
    if kinds == {"capacity"} and "campus" in last.terms:
        kinds = set()
    if not kinds and "campus" in terms and (names_site or "power" in terms):
        kinds = {"site"}
    if "sites" in kinds and "campus" in last.terms:
        kinds = {"site"}
    if kinds == {"site"} and _is_counted(phrase):
        return frozenset({"sites"})
    if "plot" in terms and kinds <= {"site"}:
        kinds.add("plot")
    if kinds.isdisjoint(THINGS):
        if not terms.isdisjoint(("campus", "plot", "plan", "codename")):
            kinds.add("project")
        elif "campuses" in terms:
            kinds.add("projects")
        elif "area" in terms:
            kinds.add("land")
        else:
            kinds = set(terms & {"name", "sum", "power", "works", "operations", "consent", "deal"})
    return frozenset(kinds)


def _is_counted(phrase: Phrase) -> bool:
    """Tell "three data center campuses" from "a three-building data center"."""
    first = phrase.words[0]
    if not first.has("count") or (phrase.article.has("article") and not phrase.article.has("this")):
        return False
    return len(phrase.words) > 1 and phrase.words[1].has("site", "new")


def _mark_verbs(words: list[Word]) -> None:
    """A word such as "plans" is a noun after an article or another noun, and before "for" or "of"."""
    for index, word in enumerate(words):
        word.index = index
        if word.terms.isdisjoint(VERBS) or word.has("action"):
            continue
        word.is_verb = True
        if not word.terms.isdisjoint(NOUNS):
            before = words[index - 1] if index else NOTHING
            after = words[index + 1] if index + 1 < len(words) else NOTHING
            follows_noun = before.is_verb or before.has("article", "site", "possessive", "ordinal", "new", "power")
            word.is_verb = not (follows_noun or after.has("of", "for") or after is NOTHING or not index)


def _mark_insertions(words: list[Word]) -> None:
    """Mark brackets, and descriptions such as "Acme, a maker of chillers, said"."""
    for index, word in enumerate(words[:-1]):
        if word.has("bracket"):
            closes = "bracket_end"
        elif word.has("comma") and words[index + 1].has("article", "relative", "count") and index:
            closes = "comma"
        else:
            continue
        for end in range(index + 1, len(words)):
            following = words[end + 1] if end + 1 < len(words) else NOTHING
            resumes = following.is_verb or following.has("auxiliary", "future", "planned") or closes != "comma"
            resumes = resumes or (following.has("ordinary") and end + 2 < len(words) and words[end + 2].is_verb)
            if words[end].has(closes) and resumes:
                for inserted in words[index : end + 1]:
                    inserted.is_inserted = True
                break


def _number_clauses(words: list[Word]) -> set[int]:
    """Number each word's clause. Return the clauses that give circumstances or a second piece of news."""
    side_clauses = set()
    clause = 0
    has_verb = False
    for word in words:
        following = words[word.index + 1] if word.index + 1 < len(words) else NOTHING
        second_verb = word.has("comma") and (following.is_verb or following.has("future"))
        is_aside = word.has("clause", "break") or (has_verb and (second_verb or word.has("as")))
        if word.has("as") and not words[word.index - 1].has("comma") and not _has_verb(words[word.index :]):
            is_aside = False
        resumes = word.has("comma") and clause in side_clauses and words[0].has("clause") and clause == 1
        if not word.is_inserted and (is_aside or resumes or word.has("colon")):
            clause += 1
            if is_aside and (has_verb or word.has("clause")):
                side_clauses.add(clause)
            has_verb = False
        word.clause = clause
        if not word.is_inserted and (word.is_verb or word.has("planned", "dispute", "law")):
            has_verb = has_verb or not is_embedded(words, word)
    return side_clauses


def is_embedded(words: list[Word], verb: Word) -> bool:
    """Tell whether a verb only describes a plan, as in "Proposal to build a campus is refused"."""
    if verb.index < 2 or not words[verb.index - 1].has("to") or not words[verb.index - 2].has("plan"):
        return False
    is_subject = not any(word.is_verb or word.has("name") for word in words[: verb.index - 2])
    return is_subject and any(word.is_verb for word in words[verb.index + 1 :])


def _has_verb(words: list[Word]) -> bool:
    return any(word.is_verb or word.has("auxiliary") for word in words)


def _noun_phrases(words: list[Word]) -> list[Phrase]:
    phrases: list[Phrase] = []
    preposition = article = NOTHING
    is_open = False
    for word in words:
        if word.is_verb or not word.terms.isdisjoint(_CLOSE_A_PHRASE):
            if word.has("article", "and") and not (word.has("of", "to", "in")):
                if is_open and not word.has("and"):
                    preposition = NOTHING
                article = word if word.has("and") or not article.has("and") or is_open else article
            else:
                preposition = word if not word.terms.isdisjoint(PREPOSITIONS) else NOTHING
                article = NOTHING
            is_open = False
        elif is_open:
            phrases[-1].words.append(word)
        else:
            phrases.append(Phrase([word], preposition, article))
            is_open = True
    return phrases
