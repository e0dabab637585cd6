"""Finds the event that a story reports. Each cue word is a candidate, and the best score decides."""

from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.stories.event import Event, Rule, rules, rules_cued_by
from dci_scrapy.reading.stories.event_features import features_of, is_only_expected, may_be_about_a_site
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Story
from dci_scrapy.reading.stories.targets import NO_TARGET, OBJECTS, Target, find_target
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text.place_names import is_well_known

_PARTNER_REACH = 8  # words
_DESCRIBE_A_SITE = ("new", "power", "sum", "area")  # cues that are no verbs, and report no step
# A lead with one of these features is too unsure to overrule the headline.
_IN_PASSING = frozenset({"past", "side_clause", "inserted", "no_object", "later_cue", "third_sentence", "in_body"})


def find_events(story: Story) -> list[Event]:
    """List the events that the story's opening may report, the best first."""
    events = []
    for sentence in story.opening:
        events += _events_in(sentence, story)
    best = max(events, key=_score, default=Event.none(story))
    is_undecided = _score(best) < STATED or (best.story_class == "OTHER" and best.rule.sharpened_by)
    if is_undecided and may_be_about_a_site(story.headline):  # a feature may open with an anecdote
        for sentence in story.first_sentences[len(story.lead) :]:
            events += _events_in(sentence, story)
    return sorted(events, key=_score, reverse=True)


def choose_event(story: Story, events: list[Event]) -> Event:
    """Take the best event. A vague headline gives way to a lead that says which step was taken."""
    stated = [event for event in events if _score(event) >= STATED]
    if not stated:
        return Event.none(story)
    best = stated[0]
    in_text = [event for event in stated if not event.in_title]
    in_text.sort(key=lambda event: event.sentence.number)
    if best.is_physical and not best.in_title:  # the news comes first, and how it came about later
        best = next(filter(_is_news_of_a_step, in_text), best)
    for event in in_text:
        is_sure = best.story_class == "OTHER" or _IN_PASSING.isdisjoint(event.candidate.features)
        if is_sure and event.story_class in best.rule.sharpened_by:
            return event
    return best


def _is_news_of_a_step(event: Event) -> bool:
    return event.is_physical and not event.candidate.has("past")


def _score(event: Event) -> float:
    return event.candidate.score


def _events_in(sentence: Sentence, story: Story) -> list[Event]:
    events: list[Event] = []
    for word in sentence.words:
        if rules_cued_by(word.terms):
            events += _events_at(word, sentence, story)
    steps = [event.cue for event in events if not event.cue.has(*_DESCRIBE_A_SITE, "future")]
    first = min([cue.index for cue in steps if not cue.is_inserted], default=0)
    for event in events:
        event.is_first = min(event.cue.index, event.verb.index) <= first and not event.cue.figure
        expected = []
        if event.rule.if_future and is_only_expected(event):
            event.rule, expected = rules()[event.rule.if_future], ["expected"]
        features = [event.rule.name, *expected, *features_of(event)]
        candidate = Candidate("eventType", event.story_class.lower(), event.quote, features)
        event.candidate = scorers("story")["event"].weigh(candidate)
    return events


def _events_at(cue: Word, sentence: Sentence, story: Story) -> list[Event]:
    """List the rules that this word meets as their cue."""
    events = []
    target = None
    for rule in rules_cued_by(cue.terms):
        partner = _partner(rule, sentence, cue)
        if rule.partners and partner is NOTHING:
            continue
        verb = partner if partner.is_verb else cue
        if not rule.about:
            events.append(Event(story, rule, sentence, cue, verb, NO_TARGET))
            continue
        target = target or find_target(sentence, cue)
        if _is_about(rule, sentence, cue, target):
            events.append(Event(story, rule, sentence, cue, verb, target))
    return events


def _partner(rule: Rule, sentence: Sentence, cue: Word) -> Word:
    """Find the word that the rule wants in the cue's clause."""
    if not sentence.has(*rule.partners):
        return NOTHING
    reach = _PARTNER_REACH
    if "authority" in rule.partners:
        reach *= 2
    elif cue.has("build", "invest", "grow") and not sentence.lexicon.capital_nouns:  # "starts building"
        reach = 3 if cue.has("grow") else 2
    for word in sentence.before(cue, reach) + sentence.after(cue, reach):
        if word.has(*rule.partners):
            return word
    return NOTHING


def _is_about(rule: Rule, sentence: Sentence, cue: Word, target: Target) -> bool:
    """Tell whether the cue acts on one of the things that the rule lists."""
    if cue.has(*_DESCRIBE_A_SITE):
        return _describes_a_site(sentence, cue, target)
    if _does_not_act(rule, cue, target):
        return False
    following = sentence.beside(cue, 1)
    if "sum" in rule.about and following.has("sum"):
        return sentence.phrase_of(following).kinds == {"sum"} and not sentence.beside(cue, 2).has("lease")
    shared = rule.about & target.kinds
    if shared == {"sum"} and sentence.beside(target.phrase.words[-1], 1).has("lease"):  # "a 15-year, $5bn lease"
        return False
    if shared == {"name"}:
        return _is_company(sentence, target.phrase.words[-1])
    if shared:
        return True
    return "none" in rule.about and not target.is_a(*OBJECTS)


def _does_not_act(rule: Rule, cue: Word, target: Target) -> bool:
    """Tell whether the cue only stands near its target."""
    if cue.has("campus") and not cue.is_verb:  # "a third building"
        return True
    if rule.name == "something_else" and not target.is_direct:
        return True
    precedes_cue = bool(target.kinds) and target.phrase.words[-1].index < cue.index
    return precedes_cue and cue.has("obtain") and not rule.partners  # "the plot gets a fence"


def _is_company(sentence: Sentence, word: Word) -> bool:
    """Tell a company from "Ohio" and from "New Florence, Missouri"."""
    if not word.has("name") or is_well_known(word.text):
        return False
    return not is_well_known(sentence.beside(word, 2).text)


def _describes_a_site(sentence: Sentence, cue: Word, target: Target) -> bool:
    phrase = sentence.phrase_of(cue)
    if cue.figure and (sentence.part != "title" or phrase.preposition.has("at", "to", "in")):
        return False
    return target.phrase is phrase and target.is_a("site")
