"""For each field of a record, the candidates that a reader weighed, and why one of them won."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.model.record import Record, clip_quote
from dci_scrapy.reading.scoring import STATED, SUGGESTED, Candidate, ranked

Outcome = Literal["chosen", "agrees", "suggested", "outscored", "too_weak", "not_used"]

_REASONS_NAMED = 2
_VERDICTS = ("entityType", "project")  # not fields, but whether there is a record at all


@dataclass
class Contest:
    """The candidates for one field of one record, the best first."""

    key: str
    field: str
    candidates: list[Candidate]
    record: Record | None  # None if the reader made none
    suggested: list[Any]

    @property
    def winner(self) -> Candidate | None:
        """The best candidate whose value the record has."""
        return next(filter(self._has_record_s_value, self.candidates), None)

    def outcome_of(self, candidate: Candidate) -> Outcome:
        winner = self.winner
        if candidate is winner:
            return "chosen"
        if winner and candidate.value == winner.value:
            return "agrees"
        if candidate.value in self.suggested:
            return "suggested"
        if candidate.score < STATED:
            return "too_weak"
        if winner and candidate.score <= winner.score:
            return "outscored"
        return "not_used"

    def why(self) -> str:
        """Say in a sentence what decided the field."""
        winner = self.winner
        best = self.candidates[0]
        if winner:
            return self._why_it_won(winner)
        claim = self.record.claims.get(self.field) if self.record else None
        if claim:
            return f"the value comes from {claim.method} instead"
        if self.suggested:
            return f"the best scores between {SUGGESTED} and {STATED}, so it waits as a suggestion"
        if best.score < STATED:
            return f"none scores {STATED}, so nothing is stated"
        if self.record is None:
            return "there is no record to give it to"
        return "it scores enough, but a later check left it out"

    def as_json(self) -> dict[str, Any]:
        candidates = []
        for candidate in self.candidates:
            described = {
                "value": candidate.value,
                "quote": clip_quote(candidate.quote),
                "score": round(candidate.score, 3),
                "outcome": self.outcome_of(candidate),
                "features": dict(candidate.explanation()),
                "bias": candidate.weights.get("bias", 0),
            }
            candidates.append(described)
        return {"key": self.key, "field": self.field, "why": self.why(), "candidates": candidates}

    def _has_record_s_value(self, candidate: Candidate) -> bool:
        if self.record is None:
            return False
        if self.field in _VERDICTS:
            return True
        claim = self.record.claims.get(self.field)
        if claim is None or claim.basis == "default":
            return False
        return claim.value == candidate.value or self._is_restated(candidate, claim.quote)

    def _is_restated(self, candidate: Candidate, quote: str) -> bool:
        """Whether the record has the best candidate's words in another form, as a pin's or a rounded area's."""
        return candidate is self.candidates[0] and bool(quote) and clip_quote(candidate.quote) == quote

    def _why_it_won(self, winner: Candidate) -> str:
        rival = next((each for each in self.candidates if each.value != winner.value), None)
        if rival is None:
            return "no other value was found"
        if rival.score > winner.score:
            return "a higher score failed a later check"
        strengths = _only_its_own(winner, rival, sign=1)
        weaknesses = _only_its_own(rival, winner, sign=-1)
        reasons = []
        if strengths:
            reasons.append(f"wins by {strengths}")
        if weaknesses:
            reasons.append(f"the next loses by {weaknesses}")
        return "; ".join(reasons) or "it scores as the next does, and comes first"


def _only_its_own(candidate: Candidate, other: Candidate, sign: int) -> str:
    """Name the strongest features for a candidate, or with `sign` -1 against it, that the other lacks."""
    names = [name for name, weight in candidate.explanation() if weight * sign > 0 and name not in other.features]
    return ", ".join(names[:_REASONS_NAMED])


def contests_of(extraction: Extraction) -> list[Contest]:
    """Group a document's candidates by record and field, in the order in which they were weighed."""
    records = {record.key: record for record in extraction.records}
    grouped = defaultdict(list)
    for key, candidate in extraction.candidates:
        grouped[key, candidate.field].append(candidate)
    suggested = defaultdict(list)
    for suggestion in extraction.suggestions:
        suggested[suggestion.key, suggestion.field].append(suggestion.value)
    contests = []
    for (key, field), candidates in grouped.items():
        contests.append(Contest(key, field, ranked(candidates), records.get(key), suggested[key, field]))
    return contests
