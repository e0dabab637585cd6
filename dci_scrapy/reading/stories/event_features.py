"""The evidence for and against an event. Each test's name is that of its weight."""

from dci_scrapy.reading.stories.clauses import is_embedded
from dci_scrapy.reading.stories.event import NEVER_OPENS_AT_ONCE_MW, Event
from dci_scrapy.reading.stories.features import passed
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.terms import PREPOSITIONS
from dci_scrapy.reading.stories.words import NOTHING, Word, any_has
from dci_scrapy.text.place_names import look_up
from dci_scrapy.text.quantities import Quantity

_TENSE_REACH = 12  # words before a verb; German puts "soll" far ahead of it
_NEGATION_REACH = 4
_VAGUE_KINDS = frozenset({"project", "projects", "name", "other_site"})
_AUTHORITIES = ("authority", "ends in authority", "ends in county", "ends in township")
_HINTS_AT_A_DEAL = ("deal", "sum", "power", "sign", "obtain", "grow", "enter", "authority", "invest")
_HINTS_AT_A_SITE = ("sum", "power", "invest", "grow", "enter", "developer", "build", "ground")


def features_of(event: Event) -> list[str]:
    features = [_position(event.sentence), "first_cue" if event.is_first else "later_cue"]
    features += passed(_OF_ANY_EVENT, event)
    if event.rule.about:
        features += _object(event)
    if event.is_physical:
        features += passed(_OF_A_SITE, event)
    if not event.in_title:
        features += passed(_OF_A_SITE_IN_THE_TEXT if event.is_physical else _OF_OTHER_NEWS_IN_THE_TEXT, event)
    return features


def may_be_about_a_site(headline: Sentence) -> bool:
    """Tell whether a headline leaves room for the text to report a project."""
    if headline.is_about("site", "project"):
        return True
    if headline.is_about("sites", "equipment") or (headline.is_about("market") and not headline.has("developer")):
        return headline.has("enter")
    return headline.has(*_HINTS_AT_A_SITE)


def is_only_expected(event: Event) -> bool:
    """Tell whether the step is still to come: "to open", "could approve", "launches $9bn project"."""
    if _is_future(event.sentence, event.verb) or _is_future(event.sentence, event.cue):
        return True
    if not event.cue.has("launch"):
        return False
    phrase = event.target.phrase
    powers = [word.figure.value for word in phrase.words if word.has("power") and isinstance(word.figure, Quantity)]
    return phrase.has("plan", "sum", "planned") or max(powers, default=0) >= NEVER_OPENS_AT_ONCE_MW


def _is_future(sentence: Sentence, verb: Word) -> bool:
    """Look for the future in the verb's form, in the words before it, or after a noun: "opening due"."""
    if _has_future_form(sentence, verb) or _follows_auxiliary(sentence, verb):
        return True
    return not verb.is_verb and sentence.has_after(verb, 2, "future", "planned")


def _has_future_form(sentence: Sentence, verb: Word) -> bool:
    if not verb.is_verb:
        return False
    lexicon = sentence.lexicon
    is_infinitive = sentence.beside(verb, -1).has("to") and not lexicon.head_first
    return is_infinitive or verb.text.split()[0].endswith(lexicon.future_endings)


def _follows_auxiliary(sentence: Sentence, verb: Word) -> bool:
    """Tell whether "will" or "could" governs this verb, and not one between them."""
    for word in sentence.before(verb, _TENSE_REACH):
        if word.is_inserted:
            continue
        if word.has("future", "maybe", "recommend"):
            return True
        is_other_verb = word.is_verb and not word.has("begin")
        if word.has("comma") or (is_other_verb and not sentence.lexicon.capital_nouns):
            return False
    return False


def _position(sentence: Sentence) -> str:
    if sentence.part != "lead":
        return f"in_{sentence.part}"
    return {1: "first_sentence", 2: "second_sentence"}.get(sentence.number, "third_sentence")


def _object(event: Event) -> list[str]:
    shared = event.rule.about & event.target.kinds
    if not shared and "sum" not in event.rule.about:
        return ["no_object"]
    if shared and shared <= _VAGUE_KINDS:
        return ["vague_object"]
    if event.target.is_direct:
        return ["direct_object"]
    is_only_there = event.cue.is_verb and event.target.phrase.preposition.has("at", "with", "to", "for")
    if event.rule.name != "opened" or not is_only_there:
        return []
    others = [phrase for phrase in event.sentence.phrases if phrase is not event.target.phrase]
    opens_a_part = any(phrase.has("part_of_site", "phase", "first_phase", "power") for phrase in others)
    return [] if opens_a_part else ["opens_something_else"]


# Where the cue stands


def side_clause(event: Event) -> bool:
    return event.cue.is_in_side_clause or (event.rule.name == "something_else" and not event.is_first)


def embedded(event: Event) -> bool:
    """The cue only says what the plan was, as in "drops bid to rezone" and "rezoning request is denied"."""
    sentence, cue = event.sentence, event.cue
    was_stopped = sentence.beside(cue, -1).has("plan") and sentence.has_before(cue, 4, "abandon", "refuse", "deny")
    is_decided = cue.has("request") and sentence.has("approve", "refuse", "deny", "abandon")
    return was_stopped or is_decided or is_embedded(sentence.words, cue)


def inserted(event: Event) -> bool:
    return event.cue.is_inserted


def past(event: Event) -> bool:
    return not event.in_title and event.story.is_past(event.sentence, event.cue)


# Doubts about news of a site


def negated(event: Event) -> bool:
    """As in "will not build", "could cancel" and "calls for the campus to be scrapped"."""
    sentence, verb = event.sentence, event.verb
    if verb.is_verb and sentence.beside(verb, 1).has("not"):  # "ne construira pas"
        return True
    is_unconfirmed = event.story_class == "CANCELLATION" and sentence.has_before(verb, _TENSE_REACH, "maybe", "denial")
    return is_unconfirmed or sentence.has_before(verb, _NEGATION_REACH, "not")


def question(event: Event) -> bool:
    headline = event.story.headline
    is_answered = event.sentence.number == 1 and headline.is_about("site") and "?" not in event.sentence.text
    if is_answered and not headline.words[0].has("question"):  # "A data center at the old works?"
        return False
    return headline.text.endswith("?") or any_has(headline.words[:1], "question")


def site_modifies_noun(event: Event) -> bool:
    """An unlisted noun follows the site's, as in "launches data center simulator"."""
    sentence, words = event.sentence, event.target.phrase.words
    sites = [word for word in words if word.has("site")]
    if not sites or sentence.lexicon.head_first or sentence.lexicon.capital_nouns:
        return False
    following = sentence.beside(sites[-1], 1)
    if following not in words or following.index < event.cue.index or following.terms - {"name", "doubtful"}:
        return False
    is_word = following.text.islower() or (following.has("doubtful") and following.text.istitle())
    return is_word and not following.text.endswith(sentence.lexicon.verb_endings)


def denied_by_company(event: Event) -> bool:
    """A council that denies a plan refuses it. A company that does so says that there is none."""
    if event.rule.name != "turned_down":
        return False
    earlier = event.sentence.before(event.verb, _TENSE_REACH)
    if any_has(earlier, *_AUTHORITIES, "site", "plan"):
        return False
    for word in earlier:
        if word.has("company", "developer") or (word.has("name") and not look_up(word.text)):
            return True
    return not event.sentence.has("consent", "plan")


def with_new_site(event: Event) -> bool:
    """A company that "expands with a data center" extends no site."""
    return event.rule.name == "extended" and event.target.phrase.preposition.has("with")


def deal_in_general(event: Event) -> bool:
    """A "data center deal" is more often a lease than a plan to build."""
    return event.rule.name in ("site_agreed", "site_described") and event.target.phrase.words[-1].has("deal")


def has_another_object(event: Event) -> bool:
    """The verb acts on something else of the site's: "approves a tariff for", "completes the sale of"."""
    sentence, cue = event.sentence, event.cue
    if not cue.is_verb or not cue.has("approve", "open", "refuse", "abandon"):
        return False
    if event.story_class == "OPENING" and sentence.has_after(cue, 3, "buy", "sell", "funding"):
        return True
    phrase = sentence.phrase_before(event.target.phrase)
    is_the_object = sentence.beside(phrase.words[0], -1) is cue or sentence.beside(phrase.article, -1) is cue
    is_unlisted = not any(word.terms for word in phrase.words)
    return is_the_object and is_unlisted and event.target.phrase.preposition.has("for")


def site_is_only_the_topic(event: Event) -> bool:
    """As in "plans suit over data center"."""
    is_plain_verb = event.cue.is_verb and not event.cue.has("appeal")  # "loses appeal over"
    return is_plain_verb and not event.target.is_direct and event.target.phrase.preposition.has("about")


def invests_no_sum(event: Event) -> bool:
    """A fund that "invests in a data center", with no size at all, buys into one that stands."""
    if event.rule.name != "site_funded" or not event.cue.is_verb or _is_future(event.sentence, event.cue):
        return False
    return not event.story.opening_has("sum", "power", "new", "build")


def rents_to_occupier(event: Event) -> bool:
    """A "$9bn deal with" a cloud firm is a lease, and so is a cloud firm's with a developer."""
    sentence = event.sentence
    if event.rule.name != "deal_with_occupier" or not sentence.has("sum", "power"):
        return False
    other_sides = [word for word in sentence.having("developer") if sentence.beside(word, -1).has("with")]
    is_of_a_site = not sentence.is_about("equipment", "energy", "electricity")
    return bool(other_sides) and is_of_a_site and len(sentence.having("occupier")) == 1


def uses_existing_site(event: Event) -> bool:
    """As in "Bank selects Acme's data center" and "deploys GPUs at a data center"."""
    phrase = event.target.phrase
    is_the_object = event.target.is_a("site", "sites") and phrase.preposition is NOTHING
    if event.cue.has("choose"):
        return is_the_object and phrase.words[0].index > event.cue.index
    if event.cue.has("deploy"):
        return not is_the_object
    return phrase.preposition.has("at") and event.sentence.phrase_before(phrase).has("deploy")


def is_a_product(event: Event) -> bool:
    """As in "Acme unveils prefab data center", which is in no place."""
    headline = event.story.headline
    if not event.cue.has("announce", "launch", "new", "power") or not headline.has("product"):
        return False
    return not any(look_up(word.text) for word in headline.having("name"))


def moves_elsewhere(event: Event) -> bool:
    """One application is withdrawn, and the project goes on under another."""
    if event.rule.name != "withdrawn" or event.in_title:
        return False
    files_again = any(word.is_verb and word.index > event.cue.index for word in event.sentence.having("file"))
    return files_again or event.story.headline.has("relocate")


def is_whole_headline(event: Event) -> bool:
    """The headline has no verb, as in "Go-ahead for Turin data center"."""
    if event.rule.name != "consent_headlined" or not event.in_title or event.cue.index > 0:
        return False
    rest = event.sentence.after(event.cue, _TENSE_REACH)
    return not any(word.is_verb or word.has("future", "auxiliary") for word in rest)


def lead_has_new_site(event: Event) -> bool:
    if event.rule.name != "town_entered" or not event.in_title:
        return False
    return any("site" in phrase.kinds and phrase.has("new", "ordinal") for phrase in event.story.lead_phrases)


def cue_is_adjective(event: Event) -> bool:
    """As in "Proposed data center would employ 50"."""
    phrase = event.sentence.phrase_of(event.cue)
    return event.cue.has("planned") and phrase is event.target.phrase and phrase.words[-1] is not event.cue


def earlier_step(event: Event) -> bool:
    """A participle tells what happened before the news: "revives canceled data center"."""
    sentence, cue = event.sentence, event.cue
    if not cue.is_verb or not cue.text.endswith("ed") or not sentence.phrase_of(sentence.beside(cue, 1)).kinds:
        return False
    previous = sentence.beside(cue, -1)
    return previous is NOTHING or previous.is_verb or previous.has("article", "possessive", "past", *PREPOSITIONS)


def stops_sites_in_general(event: Event) -> bool:
    """A council that "pauses data center projects" makes a rule, and stops no one site."""
    if event.story_class != "CANCELLATION" or not event.cue.has("stall"):
        return False
    phrase = event.target.phrase
    is_general = phrase.article is NOTHING and phrase.words[-1].has("building_in_general", "sites", "campuses")
    return is_general and any_has(event.sentence.before(event.cue, _TENSE_REACH), *_AUTHORITIES)


def opens_later(event: Event) -> bool:
    """As in "slated for completion"."""
    is_a_noun = event.story_class == "OPENING" and not event.cue.is_verb
    return is_a_noun and event.sentence.has_before(event.cue, 2, "planned")


def site_is_only_mentioned(event: Event) -> bool:
    """As in "Meeting on proposed data center"."""
    return cue_is_adjective(event) and event.target.phrase.preposition is not NOTHING


def cue_is_noun(event: Event) -> bool:
    return event.cue.has("plan") and not event.cue.is_verb and not event.rule.partners


def no_site_in_opening(event: Event) -> bool:
    """Nothing shows that a bare "campus" or "project" is a data center."""
    story, target = event.story, event.target
    if target.is_a("site", "sites") or story.opening_is_about("site", "sites"):
        return False
    if event.story_class in ("PLANNING", "CANCELLATION") and event.sentence.has("site") and target.is_a("project"):
        return False  # "Data center developer withdraws proposal"
    if target.kinds and not target.phrase.has("campus", "plot", "land", "area"):
        return True
    if story.on_topic or (story.headline.has("developer") and not event.cue.has("open")):
        return False
    return not any(each.has("site", "sites") for each in story.whole)


# An event that only the text reports


def sites_in_general(event: Event) -> bool:
    return event.target.is_a("sites")


def headline_has_no_site(event: Event) -> bool:
    return not may_be_about_a_site(event.story.headline)


def headline_is_general(event: Event) -> bool:
    """A headline about data centers in the plural heads a round-up or a feature."""
    return headline_has_no_site(event) and event.story.headline.is_about("sites")


def background(event: Event) -> bool:
    return True


def later_background(event: Event) -> bool:
    return event.sentence.number > 1


def headline_hints_nothing(event: Event) -> bool:
    return event.story_class != "OTHER" and not event.story.headline.has(*_HINTS_AT_A_DEAL)


def headline_has_site(event: Event) -> bool:
    return event.story.headline.is_about("site")


_OF_ANY_EVENT = (side_clause, embedded, inserted, past, rents_to_occupier)
_OF_A_SITE = (
    negated,
    question,
    site_modifies_noun,
    denied_by_company,
    with_new_site,
    deal_in_general,
    has_another_object,
    site_is_only_the_topic,
    invests_no_sum,
    uses_existing_site,
    is_a_product,
    moves_elsewhere,
    is_whole_headline,
    lead_has_new_site,
    cue_is_adjective,
    earlier_step,
    stops_sites_in_general,
    opens_later,
    site_is_only_mentioned,
    cue_is_noun,
    no_site_in_opening,
)
_OF_A_SITE_IN_THE_TEXT = (sites_in_general, headline_has_no_site, headline_is_general)
_OF_OTHER_NEWS_IN_THE_TEXT = (background, later_background, headline_hints_nothing, headline_has_site)
