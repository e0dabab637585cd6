"""Finds the event that a story reports. Each cue word is a candidate, and the best score decides."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.stories.sentence import SITE_KINDS, Sentence, Target, is_embedded
from dci_scrapy.reading.stories.story import OPENING_SENTENCES, Finding, Story
from dci_scrapy.reading.stories.terms import THINGS
from dci_scrapy.reading.stories.words import NOTHING, Word
from dci_scrapy.text.place_names import is_well_known, look_up
from dci_scrapy.text.quantities import Quantity

CREATING = frozenset({"NEW_BUILD", "PLANNING", "CONSTRUCTION_START", "OPENING", "EXPANSION", "LAND_ACQUISITION"})
PHYSICAL = CREATING | {"CANCELLATION"}

_NO_TARGET = Target(frozenset(), "none")
_HINTS_AT_A_DEAL = ("deal", "sum", "power", "sign", "obtain", "grow", "enter", "authority", "invest")
_TENSE_REACH = 12  # words before a verb; German puts "soll" far ahead of it
_PARTNER_REACH = 8
_NEVER_OPENS_AT_ONCE_MW = 500


@dataclass(frozen=True)
class Rule:
    """One entry of `events.yaml`."""

    name: str
    story_class: str
    status: str | None = None
    about: frozenset[str] = frozenset()
    partners: tuple[str, ...] = ()
    if_future: str | None = None
    sharpened_by: tuple[str, ...] = ()


@dataclass
class Event:
    """A rule, and the place in the story that meets it."""

    rule: Rule
    sentence: Sentence
    cue: Word = NOTHING
    target: Target = _NO_TARGET
    candidate: Candidate | None = None

    @classmethod
    def none(cls, story: Story) -> "Event":
        return cls(Rule("no_event", "OTHER"), story.headline)

    @property
    def story_class(self) -> str:
        return self.rule.story_class

    @property
    def score(self) -> float:
        return self.candidate.score if self.candidate else 0.0

    @property
    def quote(self) -> str:
        if self.cue is NOTHING:
            return ""
        if self.target.phrase is None:
            return self.sentence.quote_around(self.cue)
        words = self.target.phrase.words
        return self.sentence.quote(self.cue, words[-1] if words[-1].index > self.cue.index else words[0])

    def finding(self, story: Story) -> Finding:
        return story.finding(self.sentence, self.story_class, self.rule.name, self.quote)


def find_events(story: Story) -> list[Event]:
    """List the events that the story's opening may report, the best first."""
    events = []
    for sentence in story.opening:
        events += _events_in(sentence, story)
    best = max(events, key=lambda event: event.score, default=Event.none(story))
    is_undecided = best.score < STATED or (best.story_class == "OTHER" and best.rule.sharpened_by)
    if is_undecided and _may_be_about_a_site(story.headline):  # a feature may open with an anecdote
        for sentence in story.sentences[len(story.lead) : OPENING_SENTENCES]:
            events += _events_in(sentence, story)
    return sorted(events, key=lambda event: -event.score)


def choose_event(story: Story, events: list[Event]) -> Event:
    """Take the best event. A vague headline gives way to a lead that says which step was taken."""
    stated = [event for event in events if event.score >= STATED]
    if not stated:
        return Event.none(story)
    best = stated[0]
    if best.story_class in PHYSICAL and best.sentence.part != "title":  # later steps are how the news came about
        physical = [event for event in stated if event.story_class in PHYSICAL and event.sentence.part != "title"]
        best = min(physical, key=lambda event: event.sentence.number)
    for event in sorted(stated, key=lambda event: event.sentence.number):
        is_sharper = event.story_class in best.rule.sharpened_by and event.sentence.part != "title"
        if is_sharper and (best.story_class == "OTHER" or _is_plain_news(event)):
            return event
    return best


@cache
def rules() -> dict[str, Rule]:
    return {rule.name: rule for listed in _rules_by_cue().values() for rule in listed}


def _is_plain_news(event: Event) -> bool:
    doubts = ("past", "side_clause", "inserted", "no_object", "later_cue", "third_sentence", "in_body")
    return event.candidate is not None and not any(feature in doubts for feature in event.candidate.features)


def _events_in(sentence: Sentence, story: Story) -> list[Event]:
    by_cue = _rules_by_cue()
    events: list[Event] = []
    for cue in sentence.words:
        matching = [rule for term in sorted(cue.terms) for rule in by_cue.get(term, ())]
        if not matching:
            continue
        target = sentence.target(cue) if any(rule.about for rule in matching) else _NO_TARGET
        for rule in matching:
            if _fits(rule, sentence, cue, target) and not any(each.rule is rule and each.cue is cue for each in events):
                event = Event(rule, sentence, cue, target if rule.about else _NO_TARGET)
                events.append(event)
    cues = [
        event.cue.index
        for event in events
        if not event.cue.is_inserted and not event.cue.has("new", "power", "sum", "area")
    ]
    for event in events:
        features = _features(event, story, min(cues, default=0))
        candidate = Candidate("eventType", event.story_class.lower(), event.quote, features)
        event.candidate = scorers("story")["event"].weigh(candidate)
    return events


def _fits(rule: Rule, sentence: Sentence, cue: Word, target: Target) -> bool:
    if rule.partners and _partner(rule, sentence, cue) is NOTHING:
        return False
    if not rule.about:
        return True
    if cue.has("new", "power", "sum", "area"):
        if cue.figure and (sentence.part != "title" or sentence.phrase_of(cue).preposition.has("at", "to", "in")):
            return False
        return target.phrase is sentence.phrase_of(cue) and "site" in target.kinds
    if cue.has("campus") and not cue.is_verb:  # "a third building"
        return False
    if rule.name == "something_else" and target.link != "direct":
        return False
    if cue.has("obtain") and not rule.partners and target.phrase and target.phrase.words[0].index < cue.index:
        return False
    if "sum" in rule.about and sentence.at(cue.index + 1).has("sum"):
        return sentence.phrase_of(sentence.at(cue.index + 1)).kinds == {"sum"}
    if target.phrase and rule.about & target.kinds == {"name"}:
        last = target.phrase.words[-1]
        is_place = is_well_known(last.text) or is_well_known(sentence.at(last.index + 2).text)
        return last.has("name") and not is_place
    if not rule.about.isdisjoint(target.kinds):
        return True
    return "none" in rule.about and target.kinds.isdisjoint(THINGS - {"authority", "company", "public"})


def _partner(rule: Rule, sentence: Sentence, cue: Word) -> Word:
    """Find the word that the rule wants beside its cue: "begins" for "construction"."""
    reach = 2 * _PARTNER_REACH if "authority" in rule.partners else _PARTNER_REACH
    if cue.has("build", "invest") and not cue.has("works"):
        reach = 2
    for word in sentence.before(cue, reach) + sentence.after(cue, reach):
        if word.has(*rule.partners):
            return word
    return NOTHING


def _features(event: Event, story: Story, first_cue: int) -> list[str]:
    sentence, cue = event.sentence, event.cue
    verb = _partner(event.rule, sentence, cue) if event.rule.partners else cue
    if not verb.is_verb:
        verb = cue
    features = [event.rule.name]
    if event.rule.if_future and (_is_future(sentence, verb) or _is_future(sentence, cue) or _launches_a_plan(event)):
        event.rule = rules()[event.rule.if_future]
        features = [event.rule.name, "expected"]

    features.append(_position(sentence))
    is_first = min(cue.index, verb.index) <= first_cue and not cue.figure
    features.append("first_cue" if is_first else "later_cue")
    if (event.rule.name == "something_else" and not is_first) or cue.clause in sentence.side_clauses:
        features.append("side_clause")
    if is_embedded(sentence.words, cue):
        features.append("embedded")
    if cue.is_inserted:
        features.append("inserted")
    if sentence.part != "title" and story.is_past(sentence):
        features.append("past")
    if event.rule.about:
        features += _object_features(event)
    if event.story_class in PHYSICAL:
        features += _project_features(event, story, verb)
    elif sentence.part != "title":
        features.append("background" if sentence.number == 1 else "later_background")
        if event.story_class != "OTHER" and not story.headline.has(*_HINTS_AT_A_DEAL):
            features.append("headline_hints_nothing")
        if "site" in story.headline.kinds:
            features.append("headline_has_site")
    return features


def _position(sentence: Sentence) -> str:
    if sentence.part != "lead":
        return f"in_{sentence.part}"
    return ("first_sentence", "second_sentence", "third_sentence")[min(sentence.number, 3) - 1]


def _object_features(event: Event) -> list[str]:
    target = event.target
    shared = event.rule.about & target.kinds
    if not shared and "sum" not in event.rule.about:
        return ["no_object"]
    if shared and shared <= {"project", "projects", "name", "other_site"}:
        return ["vague_object"]
    if target.link == "direct":
        return ["direct_object"]
    is_only_there = event.cue.is_verb and target.phrase and target.phrase.preposition.has("at", "with", "to", "for")
    return ["opens_something_else"] if event.rule.name == "opened" and is_only_there else []


def _project_features(event: Event, story: Story, verb: Word) -> list[str]:
    """Weigh the doubts that apply only to news of a site."""
    sentence, headline = event.sentence, story.headline
    features = []
    before = sentence.before(verb, 4)
    if any(word.has("not") for word in before):
        features.append("negated")
    if event.story_class == "CANCELLATION" and any(word.has("maybe") for word in before):
        features.append("negated")
    if _is_question(headline):
        features.append("question")
    if event.target.phrase and _only_modifies(sentence, event.cue, event.target.phrase.words):
        features.append("site_modifies_noun")
    if event.rule.name == "turned_down" and _has_company_as_subject(sentence, verb):
        features.append("denied_by_company")
    if event.rule.name == "extended" and event.target.phrase and event.target.phrase.preposition.has("with"):
        features.append("with_new_site")
    if event.rule.name == "town_entered" and sentence.part == "title" and any(map(_has_new_site, story.lead)):
        features.append("lead_has_new_site")
    if not event.cue.is_verb and not event.rule.partners and event.cue.has("planned", "plan"):
        is_adjective = event.cue.has("planned") and event.target.phrase is sentence.phrase_of(event.cue)
        if is_adjective and sentence.phrase_of(event.cue).words[-1] is not event.cue:
            is_subject = sentence.phrase_of(event.cue).preposition is NOTHING
            features.append("cue_is_adjective" if is_subject else "site_is_only_mentioned")
        elif event.cue.has("plan"):
            features.append("cue_is_noun")
    if not event.target.kinds & SITE_KINDS and not _opens_with_a_site(story, event):
        features.append("no_site_in_opening")
    if sentence.part != "title":
        if "sites" in event.target.kinds:
            features.append("sites_in_general")
        if not _may_be_about_a_site(headline):
            features.append("headline_is_general" if "sites" in headline.kinds else "headline_has_no_site")
    return features


def _may_be_about_a_site(headline: Sentence) -> bool:
    if {"site", "project"} & headline.kinds:
        return True
    if headline.kinds & {"sites", "equipment"} or ("market" in headline.kinds and not headline.has("developer")):
        return headline.has("enter")
    return headline.has("sum", "power", "invest", "grow", "enter", "developer", "build", "ground")


def _is_future(sentence: Sentence, verb: Word) -> bool:
    endings = sentence.lexicon.future_endings
    if endings and verb.is_verb and verb.text.split()[0].endswith(endings):
        return True
    if sentence.at(verb.index - 1).has("to") and verb.is_verb and not sentence.lexicon.head_first:
        return True
    earlier = [word for word in sentence.before(verb, _TENSE_REACH) if not word.is_inserted]
    for word in earlier:
        if word.has("future", "maybe", "recommend"):
            return True
        if word.has("comma") or (word.is_verb and not sentence.lexicon.capital_nouns and not word.has("begin")):
            break
    return not verb.is_verb and any(word.has("future", "planned") for word in sentence.after(verb, 2))


def _launches_a_plan(event: Event) -> bool:
    """Tell whether what is "launched" is a project, or is too large to open at once."""
    phrase = event.target.phrase
    if phrase is None or not event.cue.has("launch"):
        return False
    powers = [word.figure.value for word in phrase.words if word.has("power") and isinstance(word.figure, Quantity)]
    return phrase.has("plan", "sum", "planned") or max(powers, default=0) >= _NEVER_OPENS_AT_ONCE_MW


def _has_new_site(sentence: Sentence) -> bool:
    return any("site" in phrase.kinds and phrase.has("new", "ordinal") for phrase in sentence.phrases)


def _opens_with_a_site(story: Story, event: Event) -> bool:
    """Tell whether a bare "campus" or "project" can be taken for a data center."""
    if any(each.kinds & SITE_KINDS for each in story.opening):
        return True
    phrase = event.target.phrase
    if phrase and not phrase.has("campus", "plot", "land", "area"):
        return False
    is_known = story.headline.has("developer") and not event.cue.has("open")
    return story.on_topic or is_known or any(each.has("site", "sites") for each in story.whole)


def _is_question(headline: Sentence) -> bool:
    return headline.text.endswith("?") or headline.at(0).has("question")


def _only_modifies(sentence: Sentence, cue: Word, words: list[Word]) -> bool:
    """Tell whether an unlisted noun follows the site's, as in "data center simulator"."""
    if sentence.lexicon.head_first or sentence.lexicon.capital_nouns:
        return False
    sites = [word for word in words if word.has("site")]
    following = sentence.at(sites[-1].index + 1) if sites else NOTHING
    if following not in words or following.terms - {"name", "doubtful"} or following.index < cue.index:
        return False
    is_word = following.text.islower() or (following.has("doubtful") and following.text.istitle())
    return is_word and not following.text.endswith(sentence.lexicon.verb_endings)


def _has_company_as_subject(sentence: Sentence, verb: Word) -> bool:
    """A council that denies a plan refuses it. A company that does says that there is none."""
    earlier = sentence.before(verb, _TENSE_REACH)
    if any(word.has("authority", "ends in authority", "ends in county", "site", "plan") for word in earlier):
        return False
    if any(word.has("company") or (word.has("name") and not look_up(word.text)) for word in earlier):
        return True
    return any(word.has("developer") for word in earlier) or not sentence.has("consent", "plan")


@cache
def _rules_by_cue() -> dict[str, list[Rule]]:
    source = (files(__package__) / "events.yaml").read_bytes()
    by_cue = defaultdict(list)
    for name, entry in yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
        rule = Rule(
            name=name,
            story_class=entry["class"],
            status=entry.get("status"),
            about=frozenset(entry.get("about", ())),
            partners=tuple(entry.get("with", ())),
            if_future=entry.get("if_future"),
            sharpened_by=tuple(entry.get("sharpened_by", ())),
        )
        for cue in entry["cue"]:
            by_cue[cue].append(rule)
    return dict(by_cue)
