"""Tells the two sides of a deal: buyer and seller, landlord and tenant, or customer and supplier."""

from functools import lru_cache

from dci_scrapy.reading.stories.event import PURCHASES, Event
from dci_scrapy.reading.stories.roles import VERB_REACH, Appearance, appearance_of, deal_verb, is_called
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text.place_names import is_well_known, look_up

_SITES = frozenset({"site", "project"})
_BUILDING = ("build", "ground", "file", "intend", "open", "grow", "add", "announce")


def side_of(name: Appearance, event: Event) -> str | None:
    """Return `buyer`, `seller`, `landlord`, `tenant`, `customer`, `supplier`, `backer` or None."""
    if name.sentence.part == "body":
        return None
    if event.story_class in PURCHASES:
        is_history = name.sentence is not event.sentence and event.story.is_past(name.sentence, name.word)
        return None if is_history else _side_of_purchase(name)
    if event.story_class == "LEASE":
        return _side_of_lease(name) if name.sentence.part == "title" or name.sentence.has("lease") else None
    if name.sentence not in (event.sentence, event.story.headline):
        return None
    if event.story_class == "POWER_DEAL":
        return _side_of_supply(name)
    return _side_in_other_news(name, event)


def _side_of_purchase(name: Appearance) -> str | None:
    """Go by a word for the side, by the name's own verb, or by the preposition that ties it to one."""
    for side in ("buyer", "seller"):
        if is_called(name, side):
            return side
    if name.role in ("subject", "partner"):
        verb = deal_verb(name)
        if verb is NOTHING:
            return None
        return "seller" if verb.has("sell") else "buyer"
    for word in name.sentence.before(name.word, VERB_REACH):
        if word.has("buy", "sell", "merge"):
            return _side_after(word, name)
    return None


def _side_after(verb: Word, name: Appearance) -> str | None:
    """Read "sold to Acme", "sold by Acme", "bought from Acme", "buys Acme's site" and "bought by Acme"."""
    preposition = name.phrase.preposition
    is_agent = preposition.has("by") and not preposition.has("of")
    if verb.has("sell"):
        if preposition.has("to"):
            return "buyer"
        return "seller" if is_agent else None
    owns_the_object = name.beside(1).has("possessive") and name.beside(-1) is verb
    if preposition.has("from") or owns_the_object:
        return "seller"
    return "buyer" if is_agent else None


def _side_of_lease(name: Appearance) -> str | None:
    """Find which of the subject and the other company is the landlord. The other is the tenant."""
    companies = _companies_in(name.sentence)
    subject = next((each for each in companies if each.is_subject), None)
    others = [each for each in companies if not each.is_subject and _is_in_lease(each)]
    other = min(others, key=lambda each: each.role == "describes_site", default=None)
    if subject is None or other is None or name.word not in (subject.word, other.word):
        return None
    landlord = _landlord(subject, other)
    if landlord is None:
        return None
    return "landlord" if name.word is landlord.word else "tenant"


def _is_in_lease(name: Appearance) -> bool:
    if name.role == "describes_site":  # more often the site's name or town
        return name.word.has("developer") or (name.beside(1).has("site") and not look_up(name.word.text))
    return name.role in ("owner", "other_side", "tenant") or name.phrase.preposition.has("from", "to")


def _landlord(subject: Appearance, other: Appearance) -> Appearance | None:
    preposition = other.phrase.preposition
    if other.role == "owner" or preposition.has("from") or (preposition.has("at") and other.role == "describes_site"):
        return other
    if other.role == "tenant" or preposition.has("to"):
        return subject
    if subject.word.has("occupier") != other.word.has("occupier"):
        return other if subject.word.has("occupier") else subject
    is_its_own = any(phrase.article.has("its") and phrase.kinds & _SITES for phrase in subject.sentence.phrases)
    return subject if is_its_own else None


def _side_of_supply(name: Appearance) -> str | None:
    """The company that signs for a site's power is its developer, unless it is in the power business."""
    if _sells_power(name):
        return "supplier"
    if name.role == "other_side":
        return "customer" if name.word.has("developer") else None
    others = _others_than(name)
    has_rival = any(each.role in ("owner", "describes_site") or each.word.has("developer") for each in others)
    is_for_a_site = any(phrase.kinds & _SITES for phrase in name.sentence.phrases)
    signs = name.role == "subject" and name.verb.has("sign", "obtain", "buy")
    return "customer" if signs and is_for_a_site and not has_rival else None


def _sells_power(name: Appearance) -> bool:
    if name.word.has("developer"):
        return False
    if name.verb.has("supply", "build"):
        return True
    words = name.sentence.lexicon.vocabulary.find(name.word.text)
    is_in_name = any(term.name in ("energy", "electricity") for term in words)
    return is_in_name or name.word.has("vendor") or name.phrase.has("energy", "electricity", "supplier")


def _side_in_other_news(name: Appearance, event: Event) -> str | None:
    """Tell the developer from a company that pays for, serves or will fill another's site."""
    if name.phrase.preposition.has("to") and event.cue.has("lend"):
        return "customer"
    if name.word.has("occupier") and _fills_anothers_site(name):
        return "tenant"
    if not name.is_subject or name.word.has("developer"):
        return None
    wins_a_contract = name.sentence.has_after(name.word, 3, "contract")
    if wins_a_contract or event.target.is_a("energy") or name.verb.has("supply", "to_power"):
        return "supplier"
    if event.story_class == "FINANCING" and _provides_the_money(name):
        return "backer"
    return "backer" if _backs_anothers_site(name) else None


def _provides_the_money(name: Appearance) -> bool:
    is_for_another = any(each.role == "owner" for each in _others_than(name))
    return is_for_another or name.sentence.has_after(name.word, 2, "provides")


def _fills_anothers_site(name: Appearance) -> bool:
    """As in "Vantage builds Oracle's campus" and "Oracle plans deployment with Acme"."""
    if name.role in ("owner", "describes_site"):
        return any(map(_is_landlord, _others_than(name)))
    if name.is_subject and name.sentence.has("deploy"):
        return any(each.word.has("developer") or not look_up(each.word.text) for each in _others_than(name))
    return False


def _backs_anothers_site(name: Appearance) -> bool:
    """As in "Birch lends", "Birch invests in Acme data center" and "Birch backs Acme's data center"."""
    if name.verb.has("lend") or name.beside(1).has("funding"):
        return True
    others = _others_than(name)
    if name.sentence.has_after(name.word, 2, "invest"):
        return any(each.role in ("owner", "describes_site") and not look_up(each.word.text) for each in others)
    return any(each.role == "owner" for each in others) and not name.verb.has(*_BUILDING)


def _is_landlord(name: Appearance) -> bool:
    """Tell whether a known developer, which rents no capacity itself, builds the site or borrows for it."""
    is_developer = name.word.has("developer") and not name.word.has("occupier")
    return is_developer and name.verb.has("build", "ground", "raise", "obtain")


def _others_than(name: Appearance) -> list[Appearance]:
    return [each for each in _companies_in(name.sentence) if each.word is not name.word]


@lru_cache(maxsize=2)  # each name of a sentence asks in turn
def _companies_in(sentence: Sentence) -> list[Appearance]:
    names = [appearance_of(sentence, word) for word in sentence.having("name") if not word.has("codename")]
    return [name for name in names if not _is_place(name)]


def _is_place(name: Appearance) -> bool:
    if name.word.has("developer", "vendor"):
        return False
    return name.word.has("ends in county", "ends in township") or is_well_known(name.word.text)
