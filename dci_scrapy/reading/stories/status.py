"""Tells the stage of a project, where the story asserts one of it."""

from dci_scrapy.reading.stories.event import NEVER_OPENS_AT_ONCE_MW, Event
from dci_scrapy.reading.stories.figures import Figures
from dci_scrapy.reading.stories.story import Finding
from dci_scrapy.reading.stories.words import NOTHING, Word, any_has

_DECISIONS = ("approved", "cancelled", "stalled")
# What a verb may act on in place of the site: "denies appeal against", "rejects bid to halt".
_OTHER_MATTERS = (
    "dispute",
    "challenge",
    "lease",
    "funding",
    "tax",
    "research",
    "stall",
    "abandon",
    "refuse",
    "vendor",
    "to_power",
)
_WISHES = ("intend", "seek", "dispute")
_WISH_REACH = 12  # words


def read_status(event: Event, events: list[Event], figures: Figures) -> Finding | None:
    """Return the status of the story's event, or None where the words leave room for another."""
    if event.rule.status == "announced":  # unless "the project broke ground last year"
        event = next(filter(_is_earlier_groundbreaking, events), event)
    status = event.rule.status
    if status == "operational":
        status = _after_opening(event, figures)
    if status in _DECISIONS and not _is_asserted(event):
        return None
    if status == "announced" and _is_only_due_to_open(event):
        return None
    return event.finding()._replace(value=status) if status else None


def _is_earlier_groundbreaking(event: Event) -> bool:
    """Tell whether the lead says that this very project, and not its company, has broken ground."""
    if event.rule.name != "ground_broken" or event.in_title or event.candidate.has("negated"):
        return False
    subject = event.target.phrase
    is_this_project = event.target.is_a("site", "project") and not subject.has("name", "ordinal", "existing")
    return is_this_project and subject.words[-1] is event.sentence.beside(event.cue, -1)


def _is_only_due_to_open(event: Event) -> bool:
    """A data center that "nears opening" or "is set to open in May" may be at any stage."""
    site_is_subject = event.target.phrase.words[-1].index < event.cue.index
    return event.cue.has("open", "operations") and site_is_subject


def _after_opening(event: Event, figures: Figures) -> str | None:
    """A site of which only a part has opened is still being built."""
    whole, live = figures.power, figures.live_power
    if whole and live:
        return "operational" if live.value == whole.value and not event.is_within_site else "under_construction"
    if event.is_within_site and not whole:
        return None
    if figures.is_partly_live:
        return "under_construction" if _names_what_opened(event) else None
    if whole and whole.value >= NEVER_OPENS_AT_ONCE_MW:
        return None
    return "operational"


def _names_what_opened(event: Event) -> bool:
    """Tell "first phase goes live" from "first phase is due in 2028", below "Acme launches campus"."""
    phased = [each for each in event.story.opening if each.has("first_phase", "phase", "partly")]
    return event.is_within_site or any(each is event.sentence or not each.has("future") for each in phased)


def _is_asserted(event: Event) -> bool:
    """Tell whether a decision was taken, and on the project itself."""
    if event.verb is NOTHING:  # the form of a planning paper told it
        return True
    if not event.target.kinds or event.cue.has("tax") or event.sentence.has("interim", "incident"):
        return False
    if event.sentence.beside(event.cue, -1).has("first_phase"):  # "initial approval"
        return False
    return not _is_only_wished(event) and not any_has(_words_up_to_site(event), *_OTHER_MATTERS)


def _is_only_wished(event: Event) -> bool:
    """As in "Opponents want data center plan withdrawn"."""
    earlier = event.sentence.before(event.verb, _WISH_REACH)
    return any(word.is_verb and word.has(*_WISHES) and not word.has("plan", "planned") for word in earlier)


def _words_up_to_site(event: Event) -> list[Word]:
    """List the words from the verb to the end of the site that it was taken to act on."""
    return event.sentence.words[event.cue.index + 1 : event.target.phrase.words[-1].index + 1]
