"""Tells the stage of a project, where the story asserts one of it."""

from dci_scrapy.reading.stories.event import NEVER_OPENS_AT_ONCE_MW, Event
from dci_scrapy.reading.stories.figures import Figures
from dci_scrapy.reading.stories.story import Finding
from dci_scrapy.reading.stories.words import NOTHING, any_has

_DECISIONS = ("approved", "cancelled", "stalled")
# A decision on anything else is not one on the site: "denies appeal against", "drops two buildings from".
_STANDS_FOR_THE_SITE = (
    "plan",
    "consent",
    "file",
    "action",
    "land",
    "area",
    "power",
    "plot",
    "works",
    "phase",
    "first_phase",
)
_OTHER_MATTERS = ("dispute", "challenge", "lease", "funding", "tax", "vendor")
_PUTS_IN_DOUBT = ("interim", "incident")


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
    """Tell whether a final decision was taken, and on the project itself."""
    sentence, cue = event.sentence, event.cue
    if event.verb is NOTHING:  # the form of a planning paper told it
        return True
    if not event.target.kinds or event.candidate.has("question") or sentence.has(*_PUTS_IN_DOUBT):
        return False
    if cue.has("tax") or sentence.beside(cue, -1).has("first_phase"):  # "initial approval"
        return False
    if event.target.phrase.words[0].index < cue.index:
        return _is_main_verb(event)
    return _leads_to_the_site(event)


def _is_main_verb(event: Event) -> bool:
    """Tell "Plan to build data center is refused" from "Opponents want data center plan withdrawn"."""
    if event.is_first or not event.in_title:
        return True
    for word in event.sentence.words:
        if word.clause == event.cue.clause and word.has("site", "plan", "file"):
            return True
        if word.clause == event.cue.clause and word.is_verb and not word.text.endswith("ed"):
            return False
    return False


def _leads_to_the_site(event: Event) -> bool:
    """Tell whether only words such as "the rezoning request for" stand between the verb and the site."""
    sentence, site = event.sentence, event.target.phrase
    between = sentence.words[event.cue.index + 1 : site.words[-1].index + 1]
    if any_has(between, *_OTHER_MATTERS):
        return False
    has_two_parts = sentence.lexicon.terms_of(event.cue.text).isdisjoint(event.rule.cues)  # "votes 4-1 to approve"
    if has_two_parts or not event.in_title:  # dates and counts stand there too
        return not any_has(between, "stall", "abandon", "to_power")
    for word in between:
        if word in site.words or word.has("build", "become", "converts"):
            break
        if word.is_verb and not word.has("file", "intend", "grow", "obtain", "auxiliary"):
            return False
        phrase = sentence.phrase_of(word)
        if phrase in sentence.phrases and not phrase.has("name", "authority", *_STANDS_FOR_THE_SITE):
            return False
    return True
