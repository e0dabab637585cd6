"""Assembles everything that the reader finds in one story."""

from dataclasses import dataclass

from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.stories import details
from dci_scrapy.reading.stories.events import PHYSICAL, Event, choose_event, find_events
from dci_scrapy.reading.stories.figures import FigureReader, Figures, all_power
from dci_scrapy.reading.stories.location import Location, read_location
from dci_scrapy.reading.stories.parties import Parties, read_parties
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import OPENING_SENTENCES, Finding, Story
from dci_scrapy.text.places import country_code

FULL_RELEVANCE = 3  # sentences on the topic
_LEAST_RELEVANCE = 0.33  # of any story that reports on a site
_COMMENTARY = ("commentary", "research")  # events whose headline's subject is no developer
_NEVER_OF_ONE_SITE = (*_COMMENTARY, "people", "results", "not_on_land", "denial")


@dataclass
class Announcement:
    """A story's event, and the facts of the site that it is about."""

    story: Story
    event: Event
    relevance: float
    lead_relevance: float
    parties: Parties
    location: Location
    figures: Figures
    all_power: list[float]
    scope: Candidate  # whether the story is about one site
    events: list[Event]
    name: Finding | None = None
    code: Finding | None = None
    phases: Finding | None = None
    opening: Finding | None = None

    @property
    def developer(self) -> Finding | None:
        return self.parties.developers[0] if self.parties.developers else None

    @property
    def site_developer(self) -> Finding | None:
        """The developer, unless it is only the subject of other news: a supplier, say, or an objector."""
        is_sites = self.event.story_class not in ("OTHER", "POLICY", "POWER_DEAL") or self.parties.holds_the_site
        return self.developer if is_sites else None

    @property
    def is_physical(self) -> bool:
        return self.event.story_class in PHYSICAL

    @property
    def is_about_one_site(self) -> bool:
        return self.scope.score >= STATED

    @property
    def candidates(self) -> list[Candidate]:
        """Every reading of the project's fields that was weighed, the best of each field first."""
        return [self.scope, *self.parties.candidates, *self.location.candidates, *self.figures.candidates]


def read_announcement(story: Story, event: Event | None = None) -> Announcement:
    """Read a story. `event` is for a document whose form tells its class, such as a planning consent."""
    relevance = _share_on_topic(story, [story.headline, *story.sentences])
    events = [] if event else find_events(story)
    event = event or choose_event(story, events)
    if not _is_data_center(story, relevance) and (event.story_class in PHYSICAL or event.sentence.part != "title"):
        event = Event.none(story)
    is_physical = event.story_class in PHYSICAL

    sentences = story.whole if is_physical else story.opening
    parties = Parties() if event.rule.name in _COMMENTARY else read_parties(story, sentences, event)
    location = read_location(story, sentences, parties.names)
    announcement = Announcement(
        story=story,
        event=event,
        relevance=max(relevance, _LEAST_RELEVANCE) if is_physical else relevance,
        lead_relevance=_share_on_topic(story, story.opening),
        parties=parties,
        location=location,
        figures=FigureReader(story, sentences, event, parties, location).read(),
        all_power=all_power(story, sentences),
        scope=_weigh_scope(story, event, location, bool(parties.developers)),
        events=events,
    )
    if announcement.is_about_one_site:
        own = details.own_sentences(story, sentences, location)
        announcement.name = details.read_name(story, own, parties, location.city.value if location.city else None)
        announcement.code = details.read_code(story, own, parties)
        announcement.phases = details.read_phases(story, own)
        if event.story_class != "OPENING":
            announcement.opening = details.read_opening(story, own)
    return announcement


def _share_on_topic(story: Story, sentences: list[Sentence]) -> float:
    count = 0
    for sentence in sentences:
        count += story.lexicon.mentions_site(sentence.text) or (sentence.number <= 1 and "site" in sentence.kinds)
        if count == FULL_RELEVANCE:
            break
    return round(count / FULL_RELEVANCE, 2)


def _is_data_center(story: Story, relevance: float) -> bool:
    """A "campus" may as well belong to a chip maker or a college."""
    if any(sentence.has("site", "sites") for sentence in story.opening):
        return True
    if any(sentence.has("other_industry") for sentence in story.opening):
        return False
    return story.on_topic or relevance > 0 or any(sentence.has("power", "developer") for sentence in story.opening)


def _weigh_scope(story: Story, event: Event, location: Location, has_developer: bool) -> Candidate:
    """Weigh whether the story is about one site, and not several, a programme or a country's plan."""
    headline, target = story.headline, event.target
    features = ["site_event" if event.story_class in PHYSICAL else "other_event"]
    if event.rule.name in _NEVER_OF_ONE_SITE:
        features.append("not_news_of_a_site")
    kinds = target.kinds if target.kinds & {"site", "sites"} else headline.kinds | event.sentence.kinds
    if "site" in kinds:
        features.append("one_site")
    elif kinds & {"sites", "projects", "capacity", "power"}:
        features.append("several_sites")
    elif "project" in kinds or headline.has("codename"):
        features.append("one_project")
    if "site" not in kinds and any(
        _speaks_of_the_site(each) for each in story.sentences[:OPENING_SENTENCES] if each.part == "lead"
    ):
        features.append("one_site_in_lead")
    if event.story_class == "LAND_ACQUISITION":
        features.append("one_plot")

    local = location.city or location.county
    if local and not country_code(local.value):  # Singapore is a whole country
        features.append("local_in_title" if local.value in headline.text else "local")
    elif not location.region:
        features.append("only_a_country")
    if not location.label and not has_developer:
        features.append("no_place_or_company")
    if event.sentence.part != "title" and not local:
        features.append("told_vaguely")
    if location.towns_in_title > 1 or any(map(_lists_places, (headline, event.sentence))):
        features.append("several_places")
    telling = [headline, event.sentence] + (
        story.lead[:1] if "site" not in kinds and "local_in_title" not in features else []
    )
    is_counted = "local_in_title" not in features and any(map(_counts_campuses, telling))
    if is_counted or any(map(_is_spread, telling)):
        features.append("spread")
    if _is_general_investment(event):
        features.append("investment_in_general")
    return scorers("story")["one_site"].weigh(Candidate("project", True, event.quote, features))


def _speaks_of_the_site(sentence: Sentence) -> bool:
    return any("site" in phrase.kinds or phrase.has("campus") for phrase in sentence.phrases)


def _is_spread(sentence: Sentence) -> bool:
    """Tell whether a sentence has words such as "nationwide" in its main clause."""
    for word in sentence.having("spread"):
        if not word.is_inserted and word.clause not in sentence.side_clauses:
            return True
    return False


def _counts_campuses(sentence: Sentence) -> bool:
    return any(phrase.has("count") and phrase.has("campuses") for phrase in sentence.phrases)


def _lists_places(sentence: Sentence) -> bool:
    """Tell whether the sites are "in Ohio and Texas"."""
    for phrase in sentence.phrases:
        is_listed = phrase.article.has("and") and phrase.preposition.has("in", "to") and phrase.words[0].has("name")
        if is_listed and sentence.at(phrase.article.index - 1).has("name") and not phrase.words[0].is_inserted:
            if not phrase.words[0].has("developer") and not sentence.at(phrase.words[-1].index + 1).is_verb:
                return True
    return False


def _is_general_investment(event: Event) -> bool:
    """Tell "a data center investment in Italy" from an investment in a data center."""
    phrase = event.target.phrase
    if phrase is None or event.sentence.lexicon.head_first:
        return False
    return phrase.words[-1].has("invest") and not phrase.has("possessive", "name")
