"""Finds the companies in a story and their parts: developer, tenant, buyer and seller."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.stories.deals import side_of
from dci_scrapy.reading.stories.event import Event
from dci_scrapy.reading.stories.mentions import states_abbreviated
from dci_scrapy.reading.stories.party_features import DOUBTS, features_of
from dci_scrapy.reading.stories.roles import Appearance, appearance_of
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.terms import DEEDS
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text.codes import is_code
from dci_scrapy.text.companies import company_words, same_words
from dci_scrapy.text.place_names import look_up

_OWN_ROLES = ("subject", "partner", "credited", "owner", "describes_site")
_NOT_COMPANIES = ("codename", "ends in county", "ends in township", "ends in authority", "ends in estate")
_HOLDS_THE_SITE = ("known_company", "owner", "credited", "describes_site", "side_of_deal")
_TAKES_PART = ("title_subject", "builds_in_lead", "credited", "owner", "describes_site")
_OF_ANY_COMPANY = ("OTHER", "POLICY", "POWER_DEAL")  # whose subject may be a supplier or an objector
_DEALINGS = ("sign", "sell", "merge", "raise", "lend", "lease", "supply", "to_power")


@dataclass
class Parties:
    """The companies by their parts. The lead developer comes first, then its partners."""

    developers: list[Finding] = field(default_factory=list)
    tenants: list[Finding] = field(default_factory=list)
    participants: list[Finding] = field(default_factory=list)  # take part in the project, but seldom own a site
    buyer: Finding | None = None
    seller: Finding | None = None
    named: list[Finding] = field(default_factory=list)  # the companies that the story is about, in any part
    holds_the_site: bool = False  # the first developer is more than the subject of other news
    names: set[str] = field(default_factory=set)  # every spelling of those companies and of people, which are no towns
    candidates: list[Candidate] = field(default_factory=list)

    @property
    def has_any(self) -> bool:
        """Whether some company develops the site, takes part in it or sells it."""
        return bool(self.developers or self.participants or self.seller)

    def replace_developers(self, developers: list[Finding]) -> None:
        """Take the developers that a document's form shows, as a filing's cover does."""
        self.developers = developers
        self.named = [*developers, *self.tenants]
        self.holds_the_site = bool(developers)


class _Party:
    """A name that may be a company's, under all its spellings, weighed as the developer."""

    def __init__(self, appearances: list[Appearance], event: Event) -> None:
        self.appearances = appearances
        self.story = event.story
        self.main = self.first(*_OWN_ROLES)
        features = features_of(appearances, self.main, event)
        quote = self.main.sentence.quote_around(self.main.word)
        candidate = Candidate("operatorName", _spelling(appearances, self.main, self.story), quote, features)
        self.candidate = scorers("story")["developer"].weigh(candidate)

    @property
    def is_stated(self) -> bool:
        return self.candidate.score >= STATED

    @property
    def may_be_company(self) -> bool:
        return self.is_stated or self.has("known_company", "called_company") or not self.has(*DOUBTS)

    @property
    def is_only_a_villages_name(self) -> bool:
        """Tell whether the one doubt is a small town of the same name."""
        return set(self.candidate.features) & set(DOUBTS) == {"small_place"}

    @property
    def is_in_the_news(self) -> bool:
        """Tell whether the story is about this company. "Storage wars" and "Ann Lee joins" name none."""
        first = self.appearances[0]
        if first.sentence.part != "title" or self.has("bystander", "person") or not self.may_be_company:
            return False
        if first.word.has("developer", "vendor"):
            return True
        acts = first.verb.has(*DEEDS, *_DEALINGS)
        return first.role == "subject" and (self.has("called_company") or acts) and not first.word.is_in_side_clause

    @property
    def is_tenant(self) -> bool:
        """Far down a story, a "client" may as well be a law firm's."""
        is_plain = self.has("known_company", "called_company") or not self.has("first_in_body")
        return is_plain and self.has("tenant") and self.may_be_company

    @property
    def only_takes_part(self) -> bool:
        """Tell whether it is named as a developer is, but is known to rent its sites or to supply them."""
        if self.has("first_in_body", "tenant", "supplier", "backer"):
            return False
        if self.has("vendor"):
            return self.has("title_subject") and self.has("partner", "vendor_with_partner")
        return self.has("usually_rents") and self.has(*_TAKES_PART)

    @property
    def spellings(self) -> set[str]:
        """The name as it is written wherever it plays a part."""
        return {each.word.text for each in self.appearances if each.role}

    def first(self, *roles: str) -> Appearance:
        """Return the first mention in one of these roles, or else the first of all."""
        return next((each for each in self.appearances if each.role in roles), self.appearances[0])

    def first_on_side(self, side: str) -> Appearance | None:
        return next((each for each in self.appearances if each.side == side), None)

    def has(self, *features: str) -> bool:
        return not set(features).isdisjoint(self.candidate.features)

    def finding_as(self, side: str) -> Finding:
        return self.finding(self.first_on_side(side) or self.first(side))

    def finding(self, shown: Appearance) -> Finding:
        quote = shown.sentence.quote_around(shown.word)
        return self.story.finding(shown.sentence, self.candidate.value, shown.role or "named", quote)


def read_parties(sentences: list[Sentence], event: Event) -> Parties:
    """Weigh every name in the sentences, and give the companies their parts."""
    parties = _ranked_parties(sentences, event)
    buyer = _first_on_side(parties, "buyer")
    seller = _first_on_side(parties, "seller")
    may_own = [party for party in parties if party is not seller and not party.has("usually_rents")]
    developers = _developers(may_own, event)
    others = [party for party in parties if party not in developers]
    tenants = [party for party in others if party.is_tenant]

    found = Parties(
        developers=[party.finding(party.main) for party in developers],
        tenants=[party.finding_as("tenant") for party in tenants],
        participants=[party.finding(party.main) for party in others if party.only_takes_part],
        buyer=buyer.finding_as("buyer") if buyer else None,
        seller=seller.finding_as("seller") if seller else None,
        holds_the_site=_holds_the_site(developers, event),
        candidates=[party.candidate for party in parties],
    )
    of_the_site = developers + tenants if found.holds_the_site else tenants
    in_the_news = [party for party in parties if party.is_in_the_news]
    found.named = [party.finding(party.appearances[0]) for party in of_the_site + in_the_news]
    for party in parties:
        if party in (*developers, *tenants, buyer, seller) or party.has("surname"):
            found.names |= party.spellings
    return found


def _holds_the_site(developers: list[_Party], event: Event) -> bool:
    if not developers:
        return False
    return event.story_class not in _OF_ANY_COMPANY or developers[0].has(*_HOLDS_THE_SITE)


def _ranked_parties(sentences: list[Sentence], event: Event) -> list[_Party]:
    groups = _group_by_name(_company_names(sentences, event))
    parties = [_Party(group, event) for group in groups]
    _mark_surnames(parties)
    return sorted(parties, key=lambda party: -party.candidate.score)


def _developers(ranked: list[_Party], event: Event) -> list[_Party]:
    """Return the lead developer and then its partners, or nothing if no name is stated."""
    if not ranked or not ranked[0].is_stated:
        return []
    lead, *others = ranked
    return [lead, *[party for party in others if _is_partner(party, lead, event)]]


def _group_by_name(names: Iterable[Appearance]) -> list[list[Appearance]]:
    """Group the names that are spellings of one another, such as "Acme" and "Acme Platforms"."""
    by_first_word: dict[str, list[list[Appearance]]] = defaultdict(list)
    for name in names:
        words = company_words(name.word.text)
        groups = by_first_word[words[0]]
        for group in groups:
            if same_words(company_words(group[0].word.text), words):
                group.append(name)
                break
        else:
            groups.append([name])
    return list(chain.from_iterable(by_first_word.values()))


def _mark_surnames(parties: list[_Party]) -> None:
    """Take the Lee of a headline for a person, where the text has "Governor Ann Lee"."""
    surnames = {party.candidate.value.split()[-1] for party in parties if party.has("person")}
    for party in parties:
        if party.candidate.value in surnames and not party.has("known_company"):
            party.candidate.features.append("surname")
            scorers("story")["developer"].weigh(party.candidate)


def _company_names(sentences: list[Sentence], event: Event) -> Iterator[Appearance]:
    """Yield each name that could be a company's."""
    for sentence in sentences:
        for word in sentence.having("name"):
            if word.has(*_NOT_COMPANIES) or not company_words(word.text) or _is_only_landscape(sentence, word):
                continue
            if states_abbreviated(sentence, word) and look_up(sentence.beside(word, -2).text):  # "Miami, FL"
                continue
            name = appearance_of(sentence, word)
            if not _is_code_or_street(name):
                name.side = side_of(name, event)
                yield name


def _is_only_landscape(sentence: Sentence, word: Word) -> bool:
    """As in "Data Center Valley"."""
    return sentence.beside(word, -1).has("site") and "landscape" in sentence.lexicon.terms_of(word.text)


def _is_code_or_street(name: Appearance) -> bool:
    """Tell "FRA5" and "Mill Street" from "G42" and "Jane Street", which act."""
    if name.word.has("developer") or name.verb.has(*DEEDS, "sign"):
        return False
    return is_code(name.word.text) or name.word.has("ends in street")


def _spelling(appearances: list[Appearance], main: Appearance, story: Story) -> str:
    """Spell the name as the headline does, unless there it only describes the site."""
    first = appearances[0]
    name = main.word.text
    if main.role == "describes_site" and main.sentence.part == "title":
        name = next((each.word.text for each in appearances if each.role == "subject"), name)
    elif first.sentence.part == "title":
        # The text shows the name's case, and which of the headline's words belong to it.
        title = story.headline.text.casefold()
        spellings = [each.word.text for each in appearances if each.word.text.casefold() in title]
        name = max(spellings, key=lambda text: (len(text), not text.isupper()))
    if story.lexicon.capital_nouns and "developer" in story.lexicon.terms_of(name.removesuffix("s")):
        return name.removesuffix("s")  # the genitive
    return name


def _is_partner(party: _Party, lead: _Party, event: Event) -> bool:
    """Find the second company of "Acme and Birch plan", and of "Acme partners with Birch" in a headline."""
    shared = {each.sentence for each in lead.appearances if each.role in ("subject", "partner")}
    beside_lead = [each for each in party.appearances if each.sentence in shared]
    if party.has("tenant", "supplier", "vendor"):
        return False
    if party.is_stated:
        return any(each.role in ("partner", "other_side") for each in beside_lead)
    is_in_headline = any(
        each.role in ("partner", "other_side") and each.sentence.part == "title" for each in beside_lead
    )
    return is_in_headline and event.is_physical and party.may_be_company


def _first_on_side(parties: list[_Party], side: str) -> _Party | None:
    """Take the company that the opening first names as the buyer, or as the seller."""
    positions = {}
    for party in parties:
        shown = party.first_on_side(side)
        if shown and (party.may_be_company or party.is_only_a_villages_name):
            positions[party] = (shown.sentence.number, shown.word.index)
    return min(positions, key=positions.__getitem__, default=None)
