"""Scores a model's reply against what a page is known to state."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from dci_scrapy.assist.believing import Believed, Believing
from dci_scrapy.assist.figures import is_same_figure
from dci_scrapy.assist.page_text import PageText, tokens_of
from dci_scrapy.assist.proposing import Proposing
from dci_scrapy.assist.question import Brief
from dci_scrapy.assist.reply import PointedRecord
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.model.proposals import Proposal
from dci_scrapy.model.record import Record

Values = dict[str, Any]
_IDENTITY = ("name", "code")  # they tell which record a value is about, and are not scored
_PIN_TOLERANCE = 0.001  # degrees


@dataclass(slots=True)
class Score:
    """How a model did on some pages."""

    pages: int = 0
    answered: int = 0
    tokens: int = 0
    expected: int = 0  # values that the answered pages state
    found: int = 0  # of those
    wrong: list[str] = field(default_factory=list)  # believed values that a fixture contradicts
    unjudged: int = 0  # believed values on which the fixtures are silent
    refused: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)  # by message

    @property
    def precision(self) -> float | None:
        judged = self.found + len(self.wrong)
        return self.found / judged if judged else None

    @property
    def recall(self) -> float | None:
        return self.found / self.expected if self.expected else None

    def add(self, other: "Score") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


def believe_unaided(
    connector: Connector, brief: Brief, text: PageText, extraction: Extraction, reply: list[PointedRecord]
) -> Believed:
    """Check a reply as if DCI's readers had found the page's sites, but none of their values."""
    records = []
    for record in extraction.records:
        if record.kind in brief.kinds:
            claims = {name: claim for name, claim in record.claims.items() if name in _IDENTITY}
            records.append(replace(record, claims=claims))
    proposing = Proposing(connector, text.page, brief)
    return Believing(proposing, brief, text, extraction).check(reply, records)


def score_reply(
    connector: Connector, brief: Brief, text: PageText, believed: Believed, truths: list[Values], *, is_whole: bool
) -> Score:
    """`truths` are the page's records. With `is_whole` it has no others, so any other record is wrong."""
    proposing = Proposing(connector, text.page, brief)
    blank = Record(brief.kinds[-1], "")
    scored = [name for name in brief.fields if name not in _IDENTITY and proposing.is_open(blank, name)]
    score = Score(refused=Counter(issue.code for issue in believed.refusals))
    score.expected = sum(truth.get(name) is not None for truth in truths for name in scored)

    found = set()
    for proposal in believed.proposals:
        position = _position_among(truths, proposal)
        for name in proposal.claims.keys() & scored:
            value = proposal.claims[name].value
            said = f"{proposal.name}: {name} = {value!r}"
            if position is None and is_whole:
                score.wrong.append(f"{said}, but there is no such record")
            elif position is None or name not in truths[position]:
                score.unjudged += 1
            elif _agrees(name, truths[position][name], value):
                found.add((position, name))
            else:
                score.wrong.append(f"{said}, expected {truths[position][name]!r}")
    score.found = len(found)
    return score


def _position_among(truths: list[Values], proposal: Proposal) -> int | None:
    for position, truth in enumerate(truths):
        if proposal.key == str(truth.get("key")).lower() or proposal.name == truth.get("name"):
            return position
    return 0 if len(truths) == 1 else None


def _agrees(name: str, expected: Any, value: Any) -> bool:
    """Allow for an area given in another unit, and for an address with or without its town."""
    if isinstance(expected, str) and isinstance(value, str):
        ours, theirs = set(tokens_of(value)), set(tokens_of(expected))
        return ours == theirs or (name in ("address", "operatorName") and (ours <= theirs or theirs <= ours))
    if isinstance(expected, int | float) and name.endswith(("Sqm", "Ha")):
        return is_same_figure(expected, value)
    if isinstance(expected, int | float) and name in ("lat", "lng"):
        return bool(abs(expected - value) <= _PIN_TOLERANCE)
    return bool(expected == value)
