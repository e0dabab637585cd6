"""Assembles everything that the reader finds in one story."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from dci_scrapy.reading.scoring import STATED, Candidate
from dci_scrapy.reading.stories import details
from dci_scrapy.reading.stories.event import Event
from dci_scrapy.reading.stories.events import choose_event, find_events
from dci_scrapy.reading.stories.figures import Figures, read_figures
from dci_scrapy.reading.stories.location import Location, read_location
from dci_scrapy.reading.stories.parties import Parties, read_parties
from dci_scrapy.reading.stories.scope import weigh_scope
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.status import read_status
from dci_scrapy.reading.stories.story import TEXT_MAX, Finding, Story

FULL_RELEVANCE = 3  # sentences on the topic
_LEAST_RELEVANCE = 0.33  # of any story that reports on a site
_COMMENTARY = ("commentary", "research")  # events whose headline's subject is no developer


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
        return self.developer if self.parties.holds_the_site else None

    @property
    def status(self) -> Finding | None:
        return read_status(self.event, self.events, self.figures)

    @property
    def is_physical(self) -> bool:
        return self.event.is_physical

    @property
    def is_about_one_site(self) -> bool:
        return self.scope.score >= STATED

    @property
    def candidates(self) -> list[Candidate]:
        """Every reading of the project's fields that was weighed, the best of each field first."""
        return [self.scope, *self.parties.candidates, *self.location.candidates, *self.figures.candidates]


def read_announcement(story: Story, event: Event | None = None) -> Announcement:
    """Read a story. `event` is for a document whose form tells its class, such as a planning consent."""
    relevance = _relevance(story)
    events = []
    if event is None:
        events = find_events(story)
        event = choose_event(story, events)
    event = _if_on_topic(event, relevance)

    sentences = _sentences_to_read(event, relevance)
    parties = Parties()
    if event.rule.name not in _COMMENTARY:
        parties = read_parties(sentences, event)
    location = read_location(story, sentences, parties.names)
    own = details.own_sentences(story, sentences, location)
    name = details.read_name(story, own, parties, location.city.value if location.city else None)
    if event.is_physical:
        relevance = max(relevance, _LEAST_RELEVANCE)

    announcement = Announcement(
        story=story,
        event=event,
        relevance=relevance,
        lead_relevance=_share_on_topic(story, [sentence.text for sentence in story.lead]),
        parties=parties,
        location=location,
        figures=read_figures(sentences, event, parties, location),
        scope=weigh_scope(event, location, has_developer=parties.has_any, has_name=bool(name)),
        events=events,
    )
    if announcement.is_about_one_site:
        announcement.name = name
        _add_details(announcement, own)
    return announcement


def _if_on_topic(event: Event, relevance: float) -> Event:
    """Keep the event of a story on another subject only if it is the headline's, and builds nothing."""
    if _is_data_center(event.story, relevance):
        return event
    if event.in_title and not event.is_physical:
        return event
    return Event.none(event.story)


def _sentences_to_read(event: Event, relevance: float) -> list[Sentence]:
    """Read as far as a story of its kind keeps to its subject."""
    story = event.story
    if event.is_physical:
        return story.whole
    if not relevance:
        return [story.headline]  # a story on another subject gives no record
    if event.story_class == "ACQUISITION" or story.headline.is_about("site") or story.headline.has("codename"):
        return [story.headline, *story.first_sentences]
    return story.opening


def _add_details(announcement: Announcement, sentences: list[Sentence]) -> None:
    story = announcement.story
    announcement.code = details.read_code(story, sentences, announcement.parties)
    announcement.phases = details.read_phases(story, sentences)
    if announcement.event.story_class != "OPENING":
        announcement.opening = details.read_opening(story, sentences)


def _relevance(story: Story) -> float:
    if story.lexicon.mentions_site(story.text[:TEXT_MAX]):
        return _share_on_topic(story, story.texts())
    return _share_on_topic(story, [])  # without cutting the text into sentences


def _share_on_topic(story: Story, texts: Iterable[str]) -> float:
    """Count the sentences about data centers, up to the number that makes a story fully relevant."""
    on_topic = filter(story.lexicon.mentions_site, texts)
    count = len(list(islice(on_topic, FULL_RELEVANCE)))
    count += story.lexicon.mentions_site(story.title) or _implies_a_site(story.headline)
    return round(min(count / FULL_RELEVANCE, 1), 2)


def _implies_a_site(headline: Sentence) -> bool:
    """As in "40MW campus", and in "leases 250MW at a campus" if a listed developer does."""
    if headline.is_about("site"):
        return True
    is_sized_lease = headline.has("lease") and headline.has("power") and not headline.has("energy")
    return is_sized_lease and headline.has("campus", "plot") and headline.has("developer")


def _is_data_center(story: Story, relevance: float) -> bool:
    """A "campus" may as well belong to a chip maker or a college."""
    if story.opening_has("site", "sites"):
        return True
    if story.opening_has("other_industry"):
        return False
    return story.on_topic or relevance > 0 or story.opening_has("power", "developer")
