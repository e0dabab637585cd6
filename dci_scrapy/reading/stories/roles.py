"""The part that a company's name plays in its sentence."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from dci_scrapy.reading.stories.phrases import Phrase
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.terms import DEEDS, SITE_KINDS
from dci_scrapy.reading.stories.words import NOTHING, Word, any_has

PROJECT_KINDS = SITE_KINDS | {"project"}
VERB_REACH = 40  # words, since a press release describes the company before its verb

_RENTED = SITE_KINDS | {"capacity", "equipment"}
_TITLE_REACH = 5  # words between a name and what it is called
_BEFORE_ITS_VERB = ("ordinary", "legal_form", "comma", "auxiliary", "future", "maybe", "to", "past", "not")
_AUXILIARIES = ("auxiliary", "future", "to", "maybe")


@dataclass(eq=False)
class Appearance:
    """One mention of a name.

    Its role is `subject`, `partner` (a later subject), `credited` ("developed by"), `owner`,
    `describes_site`, `tenant`, `other_side` (of a deal), `bystander` or nothing.
    """

    sentence: Sentence
    word: Word
    verb: Word = NOTHING  # of which it is the subject
    role: str = ""
    side: str | None = None  # in the story's deal; see `deals.side_of`

    @property
    def phrase(self) -> Phrase:
        return self.sentence.phrase_of(self.word)

    @property
    def is_subject(self) -> bool:
        return self.verb is not NOTHING

    def beside(self, steps: int) -> Word:
        return self.sentence.beside(self.word, steps)


@lru_cache(maxsize=32)  # the sides of a deal ask again for the names of their sentence
def appearance_of(sentence: Sentence, word: Word) -> Appearance:
    appearance = Appearance(sentence, word)
    appearance.verb = _verb_of(appearance)
    appearance.role = _role(appearance)
    return appearance


def _role(name: Appearance) -> str:
    """Name the company's part. A word for its part outranks its place in the grammar."""
    if _is_credited(name):
        return "credited"
    is_described_subject = name.is_subject and name.beside(-1).has("company", "based")
    if not is_described_subject:
        if _occupies(name):
            return "tenant"
        if _is_bystander(name):
            return "bystander"
        if _is_called_tenant(name):
            return "tenant"
    if not name.is_subject:
        return _role_in_phrase(name) or _role_by_preposition(name)
    if _is_later_in_list(name):
        return "partner"
    return "subject"


def _is_credited(name: Appearance) -> bool:
    if _is_behind(name):
        return not _is_called_tenant(name)  # "Acme is the customer behind a campus"
    heads_the_story = name.is_subject and name.sentence.part == "title"
    return _is_called_developer(name) and not heads_the_story


def _is_later_in_list(name: Appearance) -> bool:
    if name.beside(-1).has("comma") and name.beside(-2).has("name"):
        return True
    return name.phrase.article.has("and") or _follows_ampersand(name.sentence, name.word)


def _follows_ampersand(sentence: Sentence, word: Word) -> bool:
    return sentence.text.endswith(" & ", 0, word.start)


def _role_in_phrase(name: Appearance) -> str:
    """Read "Acme's campus", "Acme's plan for a campus" and "Acme campus"."""
    phrase = name.phrase
    is_possessive = name.beside(1).has("possessive")
    if phrase.words[-1] is not name.word and phrase.kinds & PROJECT_KINDS:
        return "owner" if is_possessive else "describes_site"
    if not is_possessive:
        return ""
    later = name.sentence.after(name.beside(1), VERB_REACH)
    noun = next((word for word in later if not word.has("name", "comma")), NOTHING)  # "Acme's Lima, Ohio, campus"
    is_owner = noun.has("site") or name.sentence.phrase_after(phrase, "of", "for").kinds & SITE_KINDS
    return "owner" if is_owner else ""


def _role_by_preposition(name: Appearance) -> str:
    preposition = name.phrase.preposition
    before = name.sentence.phrase_before(name.phrase)
    if preposition.has("by") and _gives_credit(name.sentence, preposition):
        return "credited"
    if preposition.has("to") and before.has("consent"):  # "grants permission to Acme"
        return "credited"
    if preposition.has("from"):
        return "owner" if before.has("plan") else ""
    if preposition.has("of", "by") and before.kinds & (PROJECT_KINDS | {"sum"}):
        return "owner"
    if preposition.has("for") and name.word.has("developer") and before.kinds & _RENTED:
        return "tenant"
    return "other_side" if preposition.has("with") else ""


def _is_behind(name: Appearance) -> bool:
    around = [name.sentence.words[0], *name.sentence.after(name.word, 6)]
    return name.phrase.preposition is NOTHING and any_has(around, "behind")


def _is_called_developer(name: Appearance) -> bool:
    """Tell whether the name follows "the developer," or "Applicant:" or "Bauherr ist die"."""
    for steps in range(1, 5):
        earlier = name.beside(-steps)
        if earlier.has("builder"):
            return not name.sentence.phrase_of(earlier).has("site", "further")
        if not earlier.has("comma", "colon", "auxiliary", "article"):
            break
    return False


def _is_bystander(name: Appearance) -> bool:
    """Tell whether the company is a backer, a neighbour or a former owner."""
    phrase = name.phrase
    if name.beside(1).has("based") or phrase.has("former") or phrase.preposition.has("near", "beside", "based_in"):
        return True
    if name.beside(1).has("ordinary") and name.beside(2).has("tenant"):  # "Acme possible customer of"
        return True
    if _owns_what_is_replaced(name):
        return True
    return phrase.preposition.has("of") and name.sentence.phrase_before(phrase).has("former")


def _owns_what_is_replaced(name: Appearance) -> bool:
    """As in "Acme's office campus could be redeveloped as a data center"."""
    if not name.beside(1).has("possessive") or name.phrase.has("site", "plan"):
        return False
    return name.sentence.has_after(name.phrase.words[-1], 3, "converted")


def _occupies(name: Appearance) -> bool:
    """As in "Acme-leased data center", "to host Microsoft" and "300MW of Microsoft capacity"."""
    is_hyphenated = name.sentence.text.startswith("-", name.word.end)
    takes_capacity = name.beside(-2).has("power") and name.beside(1).has("capacity")
    is_occupier = name.word.has("occupier") and not name.word.has("vendor")
    is_hosted = is_occupier and (takes_capacity or name.beside(-1).has("to_host"))
    return is_hosted or (is_hyphenated and name.beside(1).has("occupied"))


def _is_called_tenant(name: Appearance) -> bool:
    if name.phrase.preposition.has("leased_to"):
        return not name.phrase.kinds & SITE_KINDS and not name.sentence.has("dispute", "plan", "file")
    return is_called(name, "tenant")


def is_called(name: Appearance, term: str) -> bool:
    """Read "tenant Acme", "the tenant is Acme", "Acme will be the tenant" and "names Acme and Birch as tenants"."""
    sentence = name.sentence
    link = sentence.beside(name.phrase.words[0], -1)
    if name.beside(-1).has(term) or (link.has("auxiliary") and sentence.beside(link, -1).has(term)):
        return True
    if name.beside(1).has("and") and name.beside(2).has("name"):
        name = Appearance(sentence, name.beside(2))
    elif _follows_ampersand(sentence, name.beside(1)):
        name = Appearance(sentence, name.beside(1))
    is_linked = name.beside(1).has("auxiliary", "as", "future") or name.beside(2).has("as")
    before_next_name = takewhile(lambda word: not word.has("name"), sentence.after(name.word, _TITLE_REACH))
    return is_linked and any_has(before_next_name, term)


def _gives_credit(sentence: Sentence, by: Word) -> bool:
    """Tell "developed by" from "approved by" and "reported by"."""
    for word in sentence.before(by, 3):
        if word.has("approve", "refuse", "deny", "says", "dispute", "supplier", "supply"):
            return False
        if word.has(*DEEDS, "planned", "plan", "site", "campus"):
            return True
        if word.has("based", "ordinary"):  # "owned by" may as well be said of the old mill
            return sentence.is_about(*PROJECT_KINDS)
    return False


def _verb_of(name: Appearance) -> Word:
    """Return the verb whose subject this name is, alone or in a list of names."""
    if not _may_be_subject(name):
        return NOTHING
    sentence = name.sentence
    previous = sentence.beside(name.phrase.words[0], -1)
    if sentence.lexicon.subject_may_follow and _follows_its_verb(name):
        if previous.is_verb:
            return previous
        return _next_verb(sentence, name.word)
    if previous.is_verb and not previous.has("says", "announce"):  # it is that verb's object
        return NOTHING
    return _following_verb(name)


def _may_be_subject(name: Appearance) -> bool:
    """A name after a preposition is no subject, unless it closes one: "l'opérateur de data centers Acme"."""
    phrase = name.phrase
    if name.word.is_inserted:
        return False
    if phrase.preposition is NOTHING:
        return True
    if not name.sentence.lexicon.head_first or phrase.words[0] is name.word or not phrase.preposition.has("of"):
        return False
    return "company" in name.sentence.phrase_before(phrase).kinds


def _following_verb(name: Appearance) -> Word:
    for word in name.sentence.after(name.word, VERB_REACH):
        if word.is_inserted:
            continue
        if word.is_verb or word.has("intend", "planned", "funding", "people"):
            return _main_verb(name.sentence, word)
        if not _may_precede_verb(name, word):
            return _unlisted_verb(name, word)
    return NOTHING


def _may_precede_verb(name: Appearance, word: Word) -> bool:
    """Tell whether a word may stand between a subject and its verb, as a partner's name may."""
    if word.has(*_BEFORE_ITS_VERB) or _follows_ampersand(name.sentence, word):
        return True
    previous = name.sentence.beside(word, -1)
    if word.has("possessive"):
        return previous is not name.word
    if word.has("name") and (previous is name.word or previous.has("company")):  # that is the subject instead
        return False
    return word.has("and", "name", "company") and name.sentence.phrase_of(word).kinds <= {"name", "company"}


def _unlisted_verb(name: Appearance, word: Word) -> Word:
    """Take a word for the verb if it follows an auxiliary, or follows the name and is in no list."""
    sentence = name.sentence
    previous = sentence.beside(word, -1)
    if previous.has(*_AUXILIARIES):
        return _next_verb(sentence, word) if sentence.lexicon.capital_nouns else word
    if previous is name.word and not word.terms and word.text.endswith(sentence.lexicon.finite_endings):
        return word
    return NOTHING


def _follows_its_verb(name: Appearance) -> bool:
    """Tell whether the subject comes second, as in "In Hanau baut Acme"."""
    sentence, phrase = name.sentence, name.phrase
    verb = sentence.beside(phrase.article if phrase.article.has("article") else phrase.words[0], -1)
    is_a_subject = name.word.has("developer") or phrase.has("company") or phrase.words[0] is name.word
    if not is_a_subject or not verb.has(*DEEDS, "future", "auxiliary"):
        return False
    for earlier in sentence.before(verb, VERB_REACH):
        if earlier.has("relative"):
            break
        if earlier.has("name", "company", "authority") and sentence.phrase_of(earlier).preposition is NOTHING:
            return False
    return True


def _next_verb(sentence: Sentence, word: Word) -> Word:
    return next((later for later in sentence.after(word, VERB_REACH) if later.is_verb), word)


def _main_verb(sentence: Sentence, verb: Word) -> Word:
    """Pass over "says" and "is looking" to what the subject does."""
    if verb.has("verb", "says"):
        for later in sentence.after(verb, 5):
            if later.has(*DEEDS, "lease", "sell"):
                return later
            if later.has("name", "article"):
                break
    return verb


def deal_verb(name: Appearance) -> Word:
    """Pass over "agrees to" to the buying or selling. What "is bought by" another does neither."""
    if name.verb is NOTHING:
        return NOTHING
    words = [name.verb, *name.sentence.after(name.verb, 4)]
    verb = next((word for word in words if word.has("buy", "sell", "merge")), NOTHING)
    return NOTHING if name.sentence.beside(verb, 1).has("by") else verb
