"""Finds the companies in a story and their parts: developer, tenant, buyer and seller."""

from dataclasses import dataclass, field

from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.stories.events import PHYSICAL, Event
from dci_scrapy.reading.stories.mentions import STATE_COUNTRIES
from dci_scrapy.reading.stories.sentence import SITE_KINDS, Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.terms import DEEDS
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text.codes import is_code
from dci_scrapy.text.companies import company_words, same_words
from dci_scrapy.text.place_names import is_well_known, look_up

_PROJECT_KINDS = SITE_KINDS | {"project", "plot"}
_REPEATED = 3  # sentences
_VERB_REACH = 40  # words, since a press release describes the company before its verb
_BETWEEN_SUBJECT_AND_VERB = ("ordinary", "legal_form", "comma", "auxiliary", "future", "maybe", "to", "past", "not")
_OWN_ROLES = ("subject", "partner", "credited", "owner", "describes_site")
_NOT_COMPANIES = ("codename", "ends in county", "ends in township", "ends in authority", "ends in estate")


@dataclass(eq=False)
class Appearance:
    """One mention of a party."""

    sentence: Sentence
    word: Word
    role: str = ""
    verb: Word = NOTHING  # of which it is the subject


@dataclass(eq=False)
class Party:
    """A name that may be a company's, under all its spellings."""

    appearances: list[Appearance] = field(default_factory=list)
    candidate: Candidate = field(default_factory=lambda: Candidate("operatorName", None, ""))

    @property
    def main(self) -> Appearance:
        """The first mention that gives it a part in the project."""
        with_role = [each for each in self.appearances if each.role in _OWN_ROLES]
        return (with_role or self.appearances)[0]

    def has(self, *features: str) -> bool:
        return any(feature in features for feature in self.candidate.features)

    def finding(self, story: Story, appearance: Appearance | None = None) -> Finding:
        shown = appearance or self.main
        rule = shown.role or "named"
        return story.finding(shown.sentence, self.candidate.value, rule, shown.sentence.quote_around(shown.word))


@dataclass
class Parties:
    """The companies by their parts. The lead developer comes first, then its partners."""

    developers: list[Finding] = field(default_factory=list)
    tenants: list[Finding] = field(default_factory=list)
    buyer: Finding | None = None
    seller: Finding | None = None
    holds_the_site: bool = False  # the story ties the first developer to the site, or it is a known one
    names: set[str] = field(default_factory=set)  # every spelling of those companies
    candidates: list[Candidate] = field(default_factory=list)


def read_parties(story: Story, sentences: list[Sentence], event: Event) -> Parties:
    parties = _gather(sentences)
    known = [party for party in parties if any(each.word.has("developer") for each in party.appearances)]
    for party in parties:
        main = party.main
        features = _features(party, story, event)
        if known == [party] and event.story_class in PHYSICAL and party.appearances[0].sentence.part != "body":
            features.append("no_other_is_known")
        party.candidate = Candidate(
            "operatorName", _spelling(party, story), main.sentence.quote_around(main.word), features
        )
        scorers("story")["developer"].weigh(party.candidate)
    parties.sort(key=lambda party: -party.candidate.score)

    found = Parties(candidates=[party.candidate for party in parties])
    stated = [party for party in parties if party.candidate.score >= STATED]
    developers = stated[:1] + [party for party in stated[1:] if _is_partner(party, stated[0])]
    companies = [party for party in parties if _is_company(party)]
    tenants = [party for party in companies if party.has("tenant") and party not in developers]
    found.developers = [party.finding(story) for party in developers]
    found.holds_the_site = bool(stated) and stated[0].has("known_company", "owner", "credited", "describes_site")
    found.tenants = [party.finding(story, _first(party, "tenant")) for party in tenants]
    if event.story_class in ("ACQUISITION", "LAND_ACQUISITION"):
        found.buyer = _side_of_deal(story, event, companies, "buy", "sell", "to")
        found.seller = _side_of_deal(story, event, companies, "sell", "buy", "from")
    for party in developers + tenants:
        found.names |= {each.word.text for each in party.appearances if each.role}
    return found


def _gather(sentences: list[Sentence]) -> list[Party]:
    """Group the names that are spellings of one another, such as "Acme" and "Acme Platforms"."""
    by_first_word: dict[str, list[Party]] = {}
    for sentence in sentences:
        for word in sentence.having("name"):
            words = company_words(word.text)
            if not words or word.has(*_NOT_COMPANIES):
                continue
            if (is_code(word.text) or word.has("ends in street")) and not _acts(sentence, word):
                continue
            similar = by_first_word.setdefault(words[0], [])
            same = [each for each in similar if same_words(company_words(each.appearances[0].word.text), words)]
            party = same[0] if same else Party()
            if not same:
                similar.append(party)
            party.appearances.append(_appearance(sentence, word))
    return [party for similar in by_first_word.values() for party in similar]


def _acts(sentence: Sentence, word: Word) -> bool:
    return word.has("developer") or _verb_of(sentence, word).has(*DEEDS, "sign")


def _appearance(sentence: Sentence, word: Word) -> Appearance:
    verb = _verb_of(sentence, word)
    return Appearance(sentence, word, _role(sentence, word, verb), verb)


def _role(sentence: Sentence, word: Word, verb: Word) -> str:
    phrase = sentence.phrase_of(word)
    preposition, before = phrase.preposition, sentence.phrase_before(phrase)
    previous, following = sentence.at(word.index - 1), sentence.at(word.index + 1)
    if preposition is NOTHING and any(other.has("behind") for other in [sentence.words[0], *sentence.after(word, 6)]):
        return "credited"
    if _is_called_developer(sentence, word) and (verb is NOTHING or sentence.part != "title"):
        return "credited"
    if previous.has("company", "based") and verb is not NOTHING:
        return "partner" if phrase.article.has("and") else "subject"
    if following.has("based") or previous.has("former") or preposition.has("near", "beside", "based_in"):
        return "bystander"
    if phrase.has("former") or (preposition.has("of") and before.has("former")):
        return "bystander"
    if (
        (preposition.has("leased_to") and not phrase.kinds & SITE_KINDS)
        or previous.has("tenant")
        or _is_called_tenant(sentence, word)
    ):
        return "tenant"
    if verb is not NOTHING:
        is_later = phrase.article.has("and") or (previous.has("comma") and sentence.at(word.index - 2).has("name"))
        return "partner" if is_later else "subject"
    if phrase.words[-1] is not word and phrase.kinds & _PROJECT_KINDS:
        return "owner" if following.has("possessive") else "describes_site"
    if following.has("possessive") and sentence.phrase_after(phrase, "of", "for").kinds & SITE_KINDS:
        return "owner"
    if preposition.has("by") and _is_credited(sentence, preposition):
        return "credited"
    if preposition.has("from") and not before.has("plan"):
        return ""
    if preposition.has("of", "from", "by") and before.kinds & (_PROJECT_KINDS | {"sum"}):
        return "owner"
    if preposition.has("for") and before.kinds & (SITE_KINDS | {"capacity"}) and word.has("developer"):
        return "tenant"
    if preposition.has("with"):
        return "other_side"
    return ""


def _is_called_developer(sentence: Sentence, word: Word) -> bool:
    """Tell whether the name follows "the developer," or "Applicant:" or "Bauherr ist die"."""
    for earlier in reversed(sentence.words[max(0, word.index - 4) : word.index]):
        if earlier.has("builder"):
            return not sentence.phrase_of(earlier).has("site", "further")
        if not earlier.has("comma", "colon", "auxiliary", "article"):
            break
    return False


def _is_called_tenant(sentence: Sentence, word: Word) -> bool:
    following = sentence.after(word, 5)
    is_linked = bool(following) and following[0].has("auxiliary", "as", "future")
    return is_linked and any(other.has("tenant") for other in following)


def _is_credited(sentence: Sentence, by: Word) -> bool:
    """Tell "developed by" from "approved by" and "reported by"."""
    for word in sentence.before(by, 3):
        if word.has("approve", "refuse", "deny", "says", "dispute", "supplier", "supply"):
            return False
        if word.has(*DEEDS, "planned", "plan", "site", "campus", "based", "ordinary"):
            return True
    return False


def _verb_of(sentence: Sentence, word: Word) -> Word:
    """Return the verb whose subject this name is, alone or in a list of names."""
    phrase = sentence.phrase_of(word)
    if word.is_inserted:
        return NOTHING
    previous = sentence.at(phrase.words[0].index - 1)
    if sentence.lexicon.subject_may_follow and phrase.preposition is NOTHING and _follows_verb(sentence, word):
        return previous if previous.is_verb else _next_verb(sentence, word)
    if phrase.preposition is not NOTHING and not _is_in_description(sentence, word):
        return NOTHING
    if previous.is_verb and not previous.has("says", "announce"):
        return NOTHING
    for later in sentence.after(word, _VERB_REACH):
        if later.is_inserted or (later.has("possessive") and later.index > word.index + 1):
            continue
        if later.is_verb or later.has("intend", "planned", "funding", "people"):
            return _main_verb(sentence, later)
        is_listed = later.has("and", "name", "company") and sentence.phrase_of(later).kinds <= {"name", "company"}
        if not is_listed and not later.has(*_BETWEEN_SUBJECT_AND_VERB):
            if sentence.at(later.index - 1).has("auxiliary", "future", "to", "maybe"):
                return _next_verb(sentence, later) if sentence.lexicon.capital_nouns else later
            if later.terms or later.index > word.index + 1 or not later.text.endswith(("s", "ed", "a", "e", "t")):
                return NOTHING
            return later  # an unlisted verb
        if later.has("name") and (later.index == word.index + 1 or sentence.at(later.index - 1).has("company")):
            return NOTHING
    return NOTHING


def _is_in_description(sentence: Sentence, word: Word) -> bool:
    """Tell whether the name closes a subject such as "l'opérateur de data centers Acme"."""
    phrase = sentence.phrase_of(word)
    if not sentence.lexicon.head_first or phrase.words[0] is word or not phrase.preposition.has("of"):
        return False
    return "company" in sentence.phrase_before(phrase).kinds


def _follows_verb(sentence: Sentence, word: Word) -> bool:
    """Tell whether the subject comes second, as in "In Hanau baut Acme"."""
    phrase = sentence.phrase_of(word)
    opening = phrase.article if phrase.article.has("article") else phrase.words[0]
    verb = sentence.at(opening.index - 1)
    if not (
        verb.has(*DEEDS, "future", "auxiliary")
        and (word.has("developer") or phrase.has("company") or phrase.words[0] is word)
    ):
        return False
    for earlier in sentence.before(verb, _VERB_REACH):
        if earlier.has("relative"):
            return True
        if earlier.has("name", "company", "authority") and sentence.phrase_of(earlier).preposition is NOTHING:
            return False
    return True


def _next_verb(sentence: Sentence, word: Word) -> Word:
    verbs = [later for later in sentence.after(word, _VERB_REACH) if later.is_verb]
    return verbs[0] if verbs else word


def _main_verb(sentence: Sentence, verb: Word) -> Word:
    """Pass over "says" and "is looking" to what the subject does."""
    if verb.has("verb", "says"):
        for later in sentence.after(verb, 5):
            if later.has(*DEEDS, "lease", "sell"):
                return later
            if later.has("name", "article"):
                break
    return verb


def _features(party: Party, story: Story, event: Event) -> list[str]:
    features = set()
    for each in party.appearances:
        features.update(_evidence(each, story, event))
    first = party.appearances[0]
    if first.role != "bystander":
        features.discard("bystander")
    features.add(f"first_in_{first.sentence.part}")
    if len({each.sentence.number for each in party.appearances}) >= _REPEATED:
        features.add("repeated")
    if any(each.word.has("developer") for each in party.appearances):
        features.add("known_company")
    elif all(each.word.has("doubtful") for each in party.appearances) and "called_company" not in features:
        features.add("may_be_common_word" if _may_be_common_word(party, story) else "capital_proves_nothing")
    is_described = any(each.sentence.at(each.word.index - 1).has("company") for each in party.appearances)
    if "known_company" not in features and not is_described:
        features.update(_place_features(party))
    return sorted(features)


def _may_be_common_word(party: Party, story: Story) -> bool:
    """Tell whether a capitalised word may be a noun. In German prose, most nouns have an article."""
    first = party.appearances[0].word
    if not story.lexicon.capital_nouns:
        return first.index > 0
    if not first.text.istitle() or " " in first.text:
        return False
    in_prose = [each for each in party.appearances if each.sentence.part != "title"]
    return not in_prose or any(each.sentence.phrase_of(each.word).article.has("article") for each in in_prose)


def _evidence(each: Appearance, story: Story, event: Event) -> list[str]:
    sentence, word, role = each.sentence, each.word, each.role
    previous, following = sentence.at(word.index - 1), sentence.at(word.index + 1)
    found = []
    if previous.has("company", "based") or following.has("legal_form") or word.has("ends in name_tail"):
        found.append("called_company")
    elif following.has("comma") and any(other.has("company", "legal_form") for other in sentence.after(word, 7)[:7]):
        found += ["called_company"] if following.is_inserted or sentence.at(word.index + 2).has("legal_form") else []
    elif sentence.lexicon.head_first and any(other.has("company") for other in sentence.before(word, 3)):
        found += ["called_company"] if not previous.has("in", "near", "for") else []
    if (
        previous.has("person")
        or previous.has("says")
        or (following.has("comma") and sentence.at(word.index + 2).has("person"))
    ):
        found += ["person"] if " " in word.text and not word.has("developer") else []
    if previous.has("supplier") or following.has("supplier"):
        found.append("supplier")
    if role in ("bystander", "tenant"):
        return [*found, role] if sentence.part != "body" or role == "tenant" else found
    if sentence.part == "body" and (sentence.has("aside") or story.is_past(sentence)):
        return found
    if role in ("subject", "partner"):
        return found + _subject_evidence(each, event)
    if role == "other_side":
        return found
    if role:
        found.append(role if sentence.part != "body" or role == "credited" else "owner_later")
    if (
        event.story_class == "LEASE"
        and sentence is event.sentence
        and sentence.phrase_of(word).preposition.has("from", "at")
    ):
        found.append("landlord")
    if event.cue.has("sell") and sentence is event.sentence and sentence.phrase_of(word).preposition.has("to"):
        found.append("credited")
    return found


def _subject_evidence(each: Appearance, event: Event) -> list[str]:
    sentence, verb = each.sentence, each.verb
    if verb.has("approve", "refuse", "deny", "become", "weigh", "postpone") and not verb.has(
        "intend", "obtain", "build"
    ):
        return ["decides"] if not each.word.has("developer") else []
    if _deal_verb(each).has("sell") and event.story_class == "LAND_ACQUISITION":
        return ["seller"]
    if sentence is event.sentence and _takes_lease(sentence, verb, event):
        return ["tenant"]
    does_deed = verb.has(*DEEDS, "planned")
    if sentence.part == "title":
        if any(word.has("relative") for word in sentence.words[: each.word.index]):
            return []
        acts_on_site = does_deed or (event.story_class in PHYSICAL and (event.sentence is sentence or verb.terms))
        role = "title_subject" if acts_on_site else "title_subject_of_other_news"
        return [role, "partner"] if each.role == "partner" else [role]
    if does_deed and sentence.kinds & (_PROJECT_KINDS | {"land", "sum", "power", "capacity", "works"}):
        role = "builds_in_lead" if sentence.part == "lead" else "builds_later"
        return [role, "partner"] if each.role == "partner" and sentence.part == "lead" else [role]
    if verb.has("says") and sentence.kinds & _PROJECT_KINDS:
        return ["speaks_of_site"]
    return ["lead_subject"] if sentence.part == "lead" else []


def _takes_lease(sentence: Sentence, verb: Word, event: Event) -> bool:
    """Tell a tenant, who leases from or at another company, from a landlord, who signs a lease."""
    if event.story_class != "LEASE":
        return False
    for word in sentence.having("name"):
        phrase = sentence.phrase_of(word)
        is_others = (
            word.has("developer") or sentence.at(word.index + 1).has("possessive") or phrase.preposition.has("from")
        )
        if word.index > verb.index and phrase.preposition.has("from", "at") and is_others:
            return True
    return False


def _place_features(party: Party) -> list[str]:
    features = []
    main = party.main
    if look_up(main.word.text):
        is_place = is_well_known(main.word.text) and not _builds_elsewhere(main)
        features.append("well_known_place" if is_place else "small_place")
    for each in party.appearances:
        phrase = each.sentence.phrase_of(each.word)
        if phrase.preposition.has("in") and phrase.words[-1] is each.word and each.word.text == main.word.text:
            features.append("used_as_place")
        if each.word.has("ends in campus", "ends in other_site") or each.sentence.at(each.word.index - 1).has("called"):
            features.append("names_a_site")
    return features


def _builds_elsewhere(each: Appearance) -> bool:
    """Tell whether a town's namesake acts in another town, as in "Orange opens data center in Rouen"."""
    known = look_up(each.word.text)
    if not known or known.country or not known.towns or not each.verb.has("build", "open", "ground", "buy", "invest"):
        return False
    sentence = each.sentence
    names = [word.text for word in sentence.having("name") if sentence.phrase_of(word).preposition.has("in")]
    return any(name != each.word.text for name in names) and not any(
        region.country in STATE_COUNTRIES for region in known.regions
    )


def _spelling(party: Party, story: Story) -> str:
    """Spell the name as the headline does, where it has a part there."""
    main = party.main
    name = main.word.text
    if main.role == "describes_site" and main.sentence.part == "title":
        subjects = [each.word.text for each in party.appearances if each.role == "subject"]
        name = subjects[0] if subjects else name
    elif party.appearances[0].sentence.part == "title":
        name = party.appearances[0].word.text
        title = story.headline.text.casefold()
        for each in party.appearances[1:]:
            if each.word.text.casefold() in title and len(each.word.text) >= len(name) and not each.word.text.isupper():
                name = each.word.text
    if story.lexicon.capital_nouns and "developer" in story.lexicon.terms_of(name.removesuffix("s")):
        return name.removesuffix("s")  # the genitive
    return name


def _is_partner(party: Party, lead: Party) -> bool:
    sentences = [each.sentence for each in lead.appearances if each.role in ("subject", "partner")]
    return any(each.role in ("partner", "other_side") and each.sentence in sentences for each in party.appearances)


def _is_company(party: Party) -> bool:
    if party.has("known_company", "called_company"):
        return True
    return not party.has(
        "well_known_place", "small_place", "used_as_place", "may_be_common_word", "person", "names_a_site"
    )


def _first(party: Party, role: str) -> Appearance:
    return next((each for each in party.appearances if each.role == role), party.appearances[0])


def _side_of_deal(story: Story, event: Event, parties: list[Party], does: str, other: str, link: str) -> Finding | None:
    """Find who buys or sells: the subject of that verb, or the name after the other verb's preposition."""
    found = []
    for party in parties:
        for each in party.appearances:
            sentence, word = each.sentence, each.word
            if sentence.part == "body" or sentence.has("past"):
                continue
            verbs = [earlier for earlier in sentence.before(word, _VERB_REACH) if earlier.has("buy", "sell")]
            preposition = sentence.phrase_of(word).preposition
            is_subject = each.role == "subject" and _deal_verb(each).has(does)
            is_object = bool(verbs) and verbs[0].has(other) and preposition.has(link)
            is_agent = bool(verbs) and verbs[0].has(does) and preposition.has("by") and not preposition.has("of")
            owned = (
                does == "sell" and bool(verbs) and verbs[0].has("buy") and sentence.at(word.index + 1).has("possessive")
            )
            if is_subject or is_object or is_agent or (owned and word.index == verbs[0].index + 1):
                found.append((sentence.number, word.index, party.finding(story, each)))
    return min(found, key=lambda entry: entry[:2])[2] if found else None


def _deal_verb(each: Appearance) -> Word:
    """Pass over "agrees to" and "completes" to the buying or selling."""
    for word in [each.verb, *each.sentence.after(each.verb, 4)]:
        if word.has("buy", "sell"):
            return word
    return NOTHING
