"""Finds what a verb, or a noun for an event, acts on."""

from typing import NamedTuple

from dci_scrapy.reading.stories.lexicon import NO_TERMS
from dci_scrapy.reading.stories.phrases import Phrase, describe
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.terms import LEADS_ON, SITE_KINDS, THINGS
from dci_scrapy.reading.stories.words import NOTHING, Word

OBJECTS = THINGS - {"company", "authority", "public"}  # the others act, and are seldom acted on
_AMOUNTS = frozenset({"capacity", "land", "name", "power", "plot", "project"})
_FARTHEST_OBJECT = 16  # words from its verb


class Target(NamedTuple):
    """What is acted on. It is direct unless a preposition leads to it."""

    kinds: frozenset[str] = NO_TERMS
    is_direct: bool = False
    phrase: Phrase = Phrase([NOTHING])

    def is_a(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)


NO_TARGET = Target()


def find_target(sentence: Sentence, cue: Word) -> Target:
    """Take the cue's own phrase, else its object, else the subject of a passive, else any site before it."""
    own = _own_phrase(sentence, cue)
    if own.kinds:
        return own

    earlier, later = _phrases_around(sentence, cue)
    following = _object(later, cue)
    if _is_sure_object(following, sentence):
        return following
    subject = _passive_subject(earlier)
    if subject.is_direct and subject.is_a("site", "sites", "energy", "law"):
        return subject
    if _is_likely_object(following, sentence):
        return following

    for phrase in reversed(earlier):
        if phrase.kinds & SITE_KINDS:
            return Target(phrase.kinds, False, phrase)
    if following.kinds:
        return following
    return subject


def _own_phrase(sentence: Sentence, cue: Word) -> Target:
    """Find the thing that shares a noun's phrase, as in "data center approval"."""
    if cue.is_verb:
        return NO_TARGET
    phrase = sentence.phrase_of(cue)
    others = [word for word in phrase.words if word is not cue or word.has("land", "power")]
    kinds = describe(Phrase(others), sentence.lexicon).kinds
    if kinds & OBJECTS:
        return Target(kinds, True, phrase)
    return NO_TARGET


def _phrases_around(sentence: Sentence, cue: Word) -> tuple[list[Phrase], list[Phrase]]:
    """List the phrases in the cue's reach: those before it, and those after it."""
    own = sentence.phrase_of(cue)
    earlier, later = [], []
    for phrase in sentence.phrases:
        if phrase is own or not _is_in_reach(phrase, cue):
            continue
        if phrase.words[0].index < cue.index:
            earlier.append(phrase)
        else:
            later.append(phrase)
    return earlier, later


def _is_sure_object(target: Target, sentence: Sentence) -> bool:
    if not target.is_direct:
        return False
    if sentence.lexicon.subject_may_follow:  # a company after the verb may be its subject
        return target.is_a(*OBJECTS)
    return target.is_a(*OBJECTS, "company")


def _is_likely_object(target: Target, sentence: Sentence) -> bool:
    if sentence.lexicon.capital_nouns:  # German puts the verb last, so its object seldom follows
        return target.is_a("site")
    return target.is_a(*OBJECTS)


def _passive_subject(earlier: list[Phrase]) -> Target:
    things = [phrase for phrase in earlier if not phrase.kinds & {"company", "authority"}]
    return _first_thing(things)


def _is_in_reach(phrase: Phrase, cue: Word) -> bool:
    first = phrase.words[0]
    if first.clause != cue.clause or (first.is_inserted and not cue.is_inserted):
        return False
    return first.index - cue.index <= _FARTHEST_OBJECT


def _object(phrases: list[Phrase], cue: Word) -> Target:
    if not cue.has("buy", "sell", "invest"):  # "teams up with a developer for a campus"
        phrases = [phrase for phrase in phrases if phrase.kinds != {"company"}]
    if cue.has("grow", "add", "intend", "build", "file"):
        skipped = _past_the_amount(phrases)
        if len(skipped) < len(phrases):
            return _first_thing(skipped, leads_on=True)
    return _first_thing(phrases, leads_on=not cue.is_verb)


def _past_the_amount(phrases: list[Phrase]) -> list[Phrase]:
    """Skip to the site in "adds capacity at its campus" and "plans 90 acres for a data center"."""
    links: tuple[str, ...] = ("at", "to", "for")
    for number, phrase in enumerate(phrases):
        if "site" in phrase.kinds and phrase.preposition.has(*links):
            return phrases[number:]
        if not phrase.kinds <= _AMOUNTS:
            break
        if "capacity" in phrase.kinds:
            links += ("of",)
    return phrases


def _first_thing(phrases: list[Phrase], *, leads_on: bool = False) -> Target:
    """Take the first phrase that names a thing, passing through "plans for" and the like.

    Failing that, take the first that has any kind: a project, a sum or a name.
    """
    vague = NO_TARGET
    for number, phrase in enumerate(phrases):
        is_direct = _is_direct(phrase, leads_on)
        target = Target(phrase.kinds, is_direct, phrase)
        if phrase.kinds & THINGS and not _is_aside(target, vague):
            chosen = _site_beside(phrase, phrases[number + 1 :]) or phrase
            return Target(chosen.kinds | (vague.kinds & {"plot"}), is_direct, chosen)
        if _receives_the_sum(phrase, vague) and phrase.words[-1].has("developer"):
            return target
        if _says_more(target, vague):
            vague = target
        if phrase.kinds - {"name"} or phrase.preposition is not NOTHING:
            leads_on = is_direct and phrase.has(*LEADS_ON)
    return vague


def _is_direct(phrase: Phrase, leads_on: bool) -> bool:
    if phrase.preposition is NOTHING:
        return True
    return leads_on and phrase.preposition.has("of", "for", "to", "at")


def _is_aside(target: Target, vague: Target) -> bool:
    """Tell whether a thing only describes the project before it: "a campus with solar panels"."""
    if target.is_direct or target.is_a(*SITE_KINDS):
        return False
    return vague.is_a("project")


def _receives_the_sum(phrase: Phrase, vague: Target) -> bool:
    return vague.kinds == {"sum"} and phrase.preposition.has("in")


def _says_more(target: Target, vague: Target) -> bool:
    """Tell whether a later vague phrase is a better target than the one so far."""
    if not target.kinds:
        return False
    if not vague.kinds or _receives_the_sum(target.phrase, vague):
        return True
    # "picks Turin for a campus"
    is_its_purpose = vague.kinds == {"name"} and target.phrase.preposition.has("for")
    return target.is_a("project") and (target.is_direct or is_its_purpose)


def _site_beside(phrase: Phrase, later: list[Phrase]) -> Phrase | None:
    """Return the site in "a battery and a data center"."""
    if later and later[0].article.has("and") and later[0].preposition is phrase.preposition:
        return later[0] if "site" in later[0].kinds else None
    return None
