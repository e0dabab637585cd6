"""An event, and the rules of `events.yaml` that say which words report one."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

import yaml

from dci_scrapy.reading.scoring import Candidate
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.targets import NO_TARGET, Target
from dci_scrapy.reading.stories.words import NOTHING, Word

CREATING = frozenset({"NEW_BUILD", "PLANNING", "CONSTRUCTION_START", "OPENING", "EXPANSION", "LAND_ACQUISITION"})
PHYSICAL = CREATING | {"CANCELLATION"}
PURCHASES = frozenset({"ACQUISITION", "LAND_ACQUISITION"})
NEVER_OPENS_AT_ONCE_MW = 500


@dataclass(frozen=True)
class Rule:
    """One entry of `events.yaml`."""

    name: str
    story_class: str
    status: str | None = None
    cues: tuple[str, ...] = ()
    about: frozenset[str] = frozenset()
    partners: tuple[str, ...] = ()
    if_future: str | None = None
    sharpened_by: tuple[str, ...] = ()


@dataclass
class Event:
    """A rule, and the place in the story that meets it."""

    story: Story
    rule: Rule
    sentence: Sentence
    cue: Word = NOTHING
    verb: Word = NOTHING  # the cue, or the verb that goes with it: "begins" for "construction"
    target: Target = NO_TARGET
    is_first: bool = False  # no other cue comes before it in its sentence
    candidate: Candidate = field(default_factory=lambda: Candidate("eventType", "other", ""))

    @classmethod
    def none(cls, story: Story) -> "Event":
        return cls(story, Rule("no_event", "OTHER"), story.headline)

    @property
    def story_class(self) -> str:
        return self.rule.story_class

    @property
    def is_physical(self) -> bool:
        return self.rule.story_class in PHYSICAL

    @property
    def in_title(self) -> bool:
        return self.sentence.part == "title"

    @property
    def is_within_site(self) -> bool:
        """Whether it happens at a site, as in "opens a hall at its campus", and so not to all of it."""
        if self.cue.has("operations") or self.sentence.has_after(self.cue, 1, "operations"):
            return False
        return any(phrase.preposition.has("at") and phrase.has("site", "campus") for phrase in self.sentence.phrases)

    @property
    def quote(self) -> str:
        if self.cue is NOTHING:
            return ""
        if not self.target.kinds:
            return self.sentence.quote_around(self.cue)
        words = self.target.phrase.words
        return self.sentence.quote(self.cue, words[-1] if words[-1].index > self.cue.index else words[0])

    def finding(self) -> Finding:
        return self.story.finding(self.sentence, self.story_class, self.rule.name, self.quote)


@cache
def rules() -> dict[str, Rule]:
    source = (files(__package__) / "events.yaml").read_bytes()
    found = {}
    for name, entry in yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
        found[name] = Rule(
            name=name,
            story_class=entry["class"],
            status=entry.get("status"),
            cues=tuple(entry["cue"]),
            about=frozenset(entry.get("about", ())),
            partners=tuple(entry.get("with", ())),
            if_future=entry.get("if_future"),
            sharpened_by=tuple(entry.get("sharpened_by", ())),
        )
    return found


@cache
def rules_cued_by(terms: frozenset[str]) -> list[Rule]:
    """List the rules for which a word with these terms is a cue."""
    return [rule for rule in rules().values() if not terms.isdisjoint(rule.cues)]
