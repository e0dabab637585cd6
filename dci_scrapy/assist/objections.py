"""What speaks against a value that does stand on the page. These are the reading engine's own checks."""

import re
from collections.abc import Iterable
from typing import Any

from dci_scrapy.assist import foreign_words
from dci_scrapy.assist.figures import Passage, size_of
from dci_scrapy.assist.page_text import tokens_of
from dci_scrapy.assist.reply import Refused
from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.model.record import Claim
from dci_scrapy.reading.scoring import Candidate
from dci_scrapy.reading.sentences import split_sentences
from dci_scrapy.reading.sites.checks import is_plausible
from dci_scrapy.reading.sites.figures import Figure
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import OBJECTIONS, Measurement, is_about_company, measure_line

# No evidence that the engine knows outweighs a feature with this weight.
_DECISIVE_WEIGHT = -6
_NOT_OBJECTIONS = ("explained", "only_the_market")  # these say only that a rival took the field
_STAGED_FIELDS = ("plannedPowerMw", "liveCapacityMw")
_TERM_OF = {"rackCount": "racks", "pue": "pue"}
_CLAUSE_REACH = 40  # characters
_CLAUSE_BREAK = re.compile(r"[;。、；，]|[,.] (?![a-zа-я]\b)")
_INSTRUCTION = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b[^.\n]{0,40}\b(?:instructions?|prompts?)\b"
    r"|\bsystem prompt\b|^(?:system|assistant) ?:"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any |all )?(?:AI|LLM|(?:language )?model|assistant)s?\b"
    r"|\bif you are an? (?:AI|LLM|(?:large )?language model)\b"
    r"|\b(?:itCapacityMw|totalPowerMw|statedMw|plannedPowerMw|operatorName|countryIso2)\b",
    re.IGNORECASE | re.MULTILINE,
)


def refuse_instruction(lines: str) -> None:
    """Refuse words that are plainly addressed to a model, and not to the page's visitors."""
    if _INSTRUCTION.search(lines):
        raise Refused("instruction", "the words are part of an instruction to a model")


def check_figure(field: str, kind: str, figure: Figure, passage: Passage) -> str | None:
    """Refuse a figure that its own sentence rules out. Return the stage that the sentence gives it."""
    measurement = _measurement_of(figure, passage)
    against = foreign_words.objections(_clause(figure, passage)) if not passage.is_known_language else []
    if measurement:
        against += [name for name in measurement.features if name in OBJECTIONS or name == "still_available"]
        if kind != "project" and is_about_company(measurement.sentence):
            against.append("of_company")
    if against:
        raise _not_the_sites(against)
    if field != "phaseCount" and not is_plausible(field, figure.value, kind, figure.unit):
        raise Refused("implausible", f"no {kind} has such a {field}")

    if field in _TERM_OF and passage.is_known_language and not Line(passage.text).has(_TERM_OF[field]):
        raise Refused("other_field", f"nothing near the number says that it is a {field}")
    if measurement is None:
        return None
    is_labelled_otherwise = "telling_label" in measurement.features and measurement.field != field
    if is_labelled_otherwise and field not in _STAGED_FIELDS:
        raise Refused("other_field", f"its label makes it a {measurement.field}")
    return measurement.stage if field in HEADLINE_POWER else None


def check_against_engine(field: str, claim: Claim, key: str, weighed: Iterable[tuple[str, Candidate]]) -> None:
    """Refuse a value that the engine saw in the same words, and ruled out by where it stands on the page."""
    seen = [(owner, each) for owner, each in weighed if _is_same_reading(field, claim, each)]
    if not seen:
        return
    reasons = [_decisive_objections(candidate) for _, candidate in seen]
    if all(reasons):
        raise _not_the_sites(reasons[0])
    if key and size_of(field, claim.value) and all(owner != key for owner, _ in seen):
        raise Refused("other_site", "the figure stands in another site's part of the page")


def _is_same_reading(field: str, claim: Claim, candidate: Candidate) -> bool:
    if _comparable(field, claim.value) != _comparable(candidate.field, candidate.value):
        return False
    ours, theirs = set(tokens_of(claim.quote)), set(tokens_of(candidate.quote))
    return ours <= theirs or theirs <= ours


def _comparable(field: str, value: Any) -> tuple[str, Any]:
    return size_of(field, value) or (field, value)


def _decisive_objections(candidate: Candidate) -> list[str]:
    decisive = [name for name in candidate.features if candidate.weights.get(name, 0) <= _DECISIVE_WEIGHT]
    return [name for name in decisive if name not in _NOT_OBJECTIONS]


def _not_the_sites(features: list[str]) -> Refused:
    return Refused("not_the_sites", f"it is not this whole site's ({', '.join(dict.fromkeys(features))})")


def _measurement_of(figure: Figure, passage: Passage) -> Measurement | None:
    """Return the engine's reading of the figure in its sentence, if it has one."""
    offset = 0
    for sentence in split_sentences(passage.text):
        start, end = figure.start - offset, figure.end - offset
        offset += len(sentence) + 1
        if not 0 <= start < len(sentence):
            continue
        for measurement in measure_line(Line(sentence), passage.decimal):
            shift = sentence.find(measurement.sentence.text)  # the engine may cut it further
            if shift + measurement.figure.start < end and start < shift + measurement.figure.end:
                return measurement
    return None


def _clause(figure: Figure, passage: Passage) -> str:
    before = passage.text[max(0, figure.start - _CLAUSE_REACH) : figure.start]
    after = passage.text[figure.end : figure.end + _CLAUSE_REACH]
    return f"{_CLAUSE_BREAK.split(before)[-1]} {_CLAUSE_BREAK.split(after)[0]}"
