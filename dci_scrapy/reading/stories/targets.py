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
    own = sentence.phrase_of(cue)
    if not cue.is_verb:
        others = [word for word in own.words if word is not cue or word.has("land", "power")]
        kinds = describe(Phrase(others), sentence.lexicon).kinds
        if kinds & OBJECTS:
            return Target(kinds, True, own)

    near = [phrase for phrase in sentence.phrases if phrase is not own and _is_in_reach(phrase, cue)]
    earlier = [phrase for phrase in near if phrase.words[0].index < cue.index]
    following = _object(near[len(earlier) :], cue)
    may_be_company = following.is_a("company") and not sentence.lexicon.subject_may_follow
    if following.is_direct and (following.is_a(*OBJECTS) or may_be_company):
        return following
    subject = _first_thing([phrase for phrase in earlier if not phrase.kinds & {"company", "authority"}])
    if subject.is_direct and subject.is_a("site", "sites", "energy", "law"):
        return subject
    # German puts the verb last, so what follows it is seldom its object.
    if following.is_a("site") or (following.is_a(*OBJECTS) and not sentence.lexicon.capital_nouns):
        return following
    for phrase in reversed(earlier):
        if phrase.kinds & SITE_KINDS:
            return Target(phrase.kinds, False, phrase)
    return following if following.kinds else subject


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
    for number, phrase in enumerate(phrases):
        if "site" in phrase.kinds and phrase.preposition.has("at", "to", "for"):
            return phrases[number:]
        if not phrase.kinds <= _AMOUNTS:
            break
    return phrases


def _first_thing(phrases: list[Phrase], *, leads_on: bool = False) -> Target:
    """Take the first phrase that names a thing, passing through "plans for" and the like.

    Failing that, take the first that has any kind: a project, a sum or a name.
    """
    vague = NO_TARGET
    for number, phrase in enumerate(phrases):
        is_direct = phrase.preposition is NOTHING or (leads_on and phrase.preposition.has("of", "for", "to", "at"))
        is_aside = vague.is_a("project") and not is_direct and not phrase.kinds & SITE_KINDS
        if phrase.kinds & THINGS and not is_aside:
            chosen = _site_beside(phrase, phrases[number + 1 :]) or phrase
            return Target(chosen.kinds | (vague.kinds & {"plot"}), is_direct, chosen)
        receives_the_sum = vague.kinds == {"sum"} and phrase.preposition.has("in")
        if receives_the_sum and phrase.words[-1].has("developer"):
            return Target(phrase.kinds, is_direct, phrase)
        is_its_purpose = vague.kinds == {"name"} and phrase.preposition.has("for")  # "picks Turin for a campus"
        is_project = "project" in phrase.kinds and (is_direct or is_its_purpose)
        if phrase.kinds and (not vague.kinds or receives_the_sum or is_project):
            vague = Target(phrase.kinds, is_direct, phrase)
        if phrase.kinds - {"name"} or phrase.preposition is not NOTHING:
            leads_on = is_direct and phrase.has(*LEADS_ON)
    return vague


def _site_beside(phrase: Phrase, later: list[Phrase]) -> Phrase | None:
    """Return the site in "a battery and a data center"."""
    if later and later[0].article.has("and") and later[0].preposition is phrase.preposition:
        return later[0] if "site" in later[0].kinds else None
    return None
