"""Weighs whether a story is about one site, and not several, a programme or a country's plan."""

from dataclasses import dataclass

from dci_scrapy.reading.scoring import Candidate, scorers
from dci_scrapy.reading.stories.event import Event
from dci_scrapy.reading.stories.features import passed
from dci_scrapy.reading.stories.location import Location
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.words import NOTHING
from dci_scrapy.text.places import country_code

_NEVER_OF_ONE_SITE = ("commentary", "research", "people", "results")


@dataclass
class _Scope:
    event: Event
    location: Location
    has_developer: bool
    has_name: bool

    @property
    def kinds(self) -> frozenset[str]:
        """What the event acts on, or else what its sentence and the headline speak of."""
        if self.event.target.is_a("site", "sites"):
            return self.event.target.kinds
        return self.event.story.headline.kinds | self.event.sentence.kinds

    @property
    def telling(self) -> list[Sentence]:
        """The sentences that say how far the news reaches."""
        story = self.event.story
        is_settled = one_site(self) or local_in_title(self)
        return [story.headline, self.event.sentence, *([] if is_settled else story.lead[:1])]


def weigh_scope(event: Event, location: Location, *, has_developer: bool, has_name: bool) -> Candidate:
    features = passed(_TESTS, _Scope(event, location, has_developer, has_name))
    return scorers("story")["one_site"].weigh(Candidate("project", True, event.quote, features))


def other_event(scope: _Scope) -> bool:
    return not scope.event.is_physical


def not_news_of_a_site(scope: _Scope) -> bool:
    event = scope.event
    if event.rule.name == "denial":  # a company's, and not a regulator's of the site's power plant
        return not event.sentence.is_about("authority", "energy")
    if event.story.headline.text.endswith("?") and event.cue is NOTHING and not scope.has_name:
        return True
    return event.rule.name in _NEVER_OF_ONE_SITE or event.story.headline.has("unearthly")


def has_name(scope: _Scope) -> bool:
    return scope.has_name and other_event(scope)


def has_developer(scope: _Scope) -> bool:
    """Other news of "Acme's campus in Ohio" is more surely of one site than news of "a data center"."""
    event = scope.event
    if not scope.has_developer or not other_event(scope):
        return False
    if one_site(scope) or one_project(scope):
        return scope.location.is_local or bool(scope.location.region) or event.story.headline.has("power")
    return local(scope) and (event.story_class != "OTHER" or event.story.headline.has("sum"))


def one_site(scope: _Scope) -> bool:
    return "site" in scope.kinds


def several_sites(scope: _Scope) -> bool:
    if one_site(scope):
        return False
    is_of_a_site = scope.has_name or _is_at_campus(scope) or (other_event(scope) and one_site_in_lead(scope))
    is_only_a_size = bool(scope.kinds & {"capacity", "power"}) and not is_of_a_site
    return is_only_a_size or bool(scope.kinds & {"sites", "projects"})


def _is_at_campus(scope: _Scope) -> bool:
    """As in "leases 200MW at Acme's campus"."""
    phrases = scope.event.sentence.phrases
    return any(phrase.has("campus", "plot") and phrase.preposition.has("at") for phrase in phrases)


def one_project(scope: _Scope) -> bool:
    return "project" in scope.kinds and not one_site(scope) and not several_sites(scope)


def one_site_in_lead(scope: _Scope) -> bool:
    phrases = scope.event.story.lead_phrases
    return not one_site(scope) and any("site" in phrase.kinds or phrase.has("campus") for phrase in phrases)


def local(scope: _Scope) -> bool:
    """The story names a town or a county. Singapore is a whole country."""
    place = scope.location.city or scope.location.county
    return place is not None and not country_code(place.value)


def local_in_title(scope: _Scope) -> bool:
    place = scope.location.city or scope.location.county
    return place is not None and local(scope) and place.value in scope.event.story.headline.text


def only_a_country(scope: _Scope) -> bool:
    return not local(scope) and not scope.location.region


def no_place_or_company(scope: _Scope) -> bool:
    return not scope.location.label and not scope.has_developer


def told_vaguely(scope: _Scope) -> bool:
    return not scope.event.in_title and not scope.location.is_local


def several_places(scope: _Scope) -> bool:
    """The sites are "in Ohio and Texas"."""
    sentences = (scope.event.story.headline, scope.event.sentence)
    return scope.location.towns_in_title > 1 or any(map(_lists_places, sentences))


def _lists_places(sentence: Sentence) -> bool:
    for phrase in sentence.phrases:
        first = phrase.words[0]
        if not phrase.article.has("and") or not phrase.preposition.has("in", "to") or first.is_inserted:
            continue
        is_second_name = first.has("name") and sentence.beside(phrase.article, -1).has("name")
        is_subject = first.has("developer") or sentence.beside(phrase.words[-1], 1).is_verb
        if is_second_name and not is_subject:
            return True
    return False


def spread(scope: _Scope) -> bool:
    """The news reaches "nationwide", or is of "three campuses"."""
    for sentence in scope.telling:
        if any(not word.is_inserted and not word.is_in_side_clause for word in sentence.having("spread")):
            return True
        is_counted = any(phrase.has("count") and phrase.has("campuses") for phrase in sentence.phrases)
        if is_counted and not local_in_title(scope):
            return True
    return False


def investment_in_general(scope: _Scope) -> bool:
    """A "data center investment in Italy" is not an investment in one data center."""
    phrase = scope.event.target.phrase
    if scope.event.sentence.lexicon.head_first:
        return False
    return phrase.words[-1].has("invest") and not phrase.has("possessive", "name")


_TESTS = (
    other_event,
    not_news_of_a_site,
    one_site,
    several_sites,
    one_project,
    one_site_in_lead,
    has_name,
    has_developer,
    local,
    local_in_title,
    only_a_country,
    no_place_or_company,
    told_vaguely,
    several_places,
    spread,
    investment_in_general,
)
