"""Reads each figure with its sentence: which field it could fill, at what stage, and what speaks against it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.reading.scoring import features_where
from dci_scrapy.reading.sites.figures import VAGUE_LABELS, Figure, find_figures
from dci_scrapy.reading.sites.labels import CLAUSE_BREAK, REACH, Labels
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.vocabulary import Term, Terms

MAX_FIGURES_A_SENTENCE = 60
SIZE_FIELDS = (*HEADLINE_POWER, "buildingSqm", "technicalSpaceSqm")
# A figure with one of these features is not the size of a whole site, wherever it stands.
OBJECTIONS = frozenset(
    {"for_plant", "for_other_space", "for_each", "one_of_several", "on_offer", "benchmark", "addition", "one_customers"}
)

_FIELDS = {
    "it_power": "itCapacityMw",
    "utility_power": "totalPowerMw",
    "hall_area": "technicalSpaceSqm",
    "building_area": "buildingSqm",
    "land_area": "siteAreaHa",
}
_COUNTED_FIELDS = {"pue": "pue", "racks": "rackCount", "buildings": "buildingCount"}
# Characters from a figure within which a word bears on it:
_NEAR = 40
_DEAL_BEFORE = 24
_GROWTH_BEFORE = 45
_ADDITION_BEFORE = 25
_ADDITION_AFTER = 16
_LONGEST_MULTIPLIER = 8
_LONGEST_COUNT = 20
_SEVERAL = r"\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|zwei|drei|vier|deux|trois|dos|tres|dois|três)"
_MULTIPLIED = re.compile(rf"(?:\d ?[x×]|{_SEVERAL}|\(\d\d?\)) ?$", re.IGNORECASE)
_COUNTED = re.compile(rf"(?:\b\d\d?x?|{_SEVERAL}) $", re.IGNORECASE)
_OF_A_SIZE = ("of", "from", "ranging from", "of between", "de", "à", "(")
_PER_SOMETHING = re.compile(r"\+?/[^\W\d]|\+? / (?i:rack|cab|hall|floor|suite|m²|sq)| ?[x×] ?\d")
_CODE_NUMBER = re.compile(r"-?\d")  # PAR3 is in Paris and PER1 in Perth
_COUNT = re.compile(r"(?:\b\d+ ?\+?|across|in (?:three|four|five|six|seven|eight|nine|ten)) (?:\w+ )?$")
_DOZENS = re.compile(r"(?<![\w.,-])(?:[1-9]\d|\d{3})\+? $")
_RANGE_LINKS = (" to ", " bis ", " à ", " a ", " up to ")


@dataclass(slots=True, eq=False)
class Measurement:
    """A figure, with what its sentence and its place on the page say of it."""

    figure: Figure
    field: str  # the one that it could fill
    label: str  # a term of the vocabulary, or "" if the figure has none
    stage: str | None
    features: list[str]
    sentence: Line
    line: Line  # of the page
    quote: str
    clause_end: int
    siblings: list[Figure]  # all the figures of its sentence
    previous: Line | None = None  # the sentence before, in the same paragraph
    owner: str = ""

    def has(self, *features: str) -> bool:
        """Tell whether it has any of these features."""
        return not set(features).isdisjoint(self.features)

    @property
    def is_objected_to(self) -> bool:
        return not OBJECTIONS.isdisjoint(self.features)


def measure_line(line: Line, decimal: str | None, unlabelled_area: str | None = None) -> Iterator[Measurement]:
    """Yield a measurement for each figure of a line."""
    passage = line.pair or line
    if not passage.is_short and not passage.wording.may_hold_quantity and not passage.has(*_COUNTED_FIELDS):
        return
    previous = None
    for sentence in passage.sentences():
        figures = find_figures(sentence, decimal)[:MAX_FIGURES_A_SENTENCE]
        if figures:
            reader = _Sentence(sentence, figures, unlabelled_area)
            for number in range(len(figures)):
                measurement = reader.measure(number, line)
                measurement.previous = previous
                yield measurement
        previous = sentence


def company_counts(line: Line) -> Terms:
    """Find counts such as "12 countries" and "95 data centres", which no single site has."""
    counted = Terms()
    if line.has("company_count", "buildings"):
        for term in line.terms.named("company_count", "buildings"):
            count = _COUNT if term.name == "company_count" else _DOZENS
            if count.search(line.text, max(0, term.start - _LONGEST_COUNT), term.start):
                counted.append(term)
    return counted


def is_about_company(line: Line) -> bool:
    return line.has("company") or bool(company_counts(line))


class _Sentence:
    """Measures the figures of one sentence, from left to right."""

    def __init__(self, line: Line, figures: list[Figure], unlabelled_area: str | None) -> None:
        self.line = line
        self.text = line.text
        self.terms = line.terms
        self.figures = figures
        self.unlabelled_area = unlabelled_area
        self.labels = Labels(line, figures)

    def measure(self, number: int, page_line: Line) -> Measurement:
        figure = self.figures[number]
        start, end = self._clause(number)
        term = self.labels.take(number)
        label = self.labels.meaning(number, term)
        is_total = self.terms.between(start, end).has("total")
        stage = self._stage(figure, start, end)
        name, label_feature = self._field(figure, label, is_total)

        features = [label_feature, *self._shares(number, term, start, end)]
        if stage:
            features += [stage, *features_where(only_its_stage=label_feature == "no_label")]
        features += features_where(
            set_out=self.labels.is_set_out(figure, term),
            called_total=is_total,
            exact=figure.qualifier is None,
            a_range=figure.qualifier == "range_low",
            vague_kilowatts=figure.unit == "kW" and name == "statedMw",
        )

        quote = self.line.quote(figure.start, figure.end)
        return Measurement(
            figure, name, label, stage, features, self.line, page_line, quote, end, siblings=self.figures
        )

    def _field(self, figure: Figure, label: str, is_total: bool) -> tuple[str, str]:
        """The field that a figure could fill, and the feature that says how its label tells so."""
        if figure.measure in _COUNTED_FIELDS:
            return _COUNTED_FIELDS[figure.measure], "telling_label"
        if label == "other_power":
            return "statedMw", "for_plant"
        if label == "other_area":
            return "buildingSqm", "for_other_space"
        if figure.unit in ("ha", "acre"):
            return "siteAreaHa", "telling_label"
        if label in _FIELDS:
            return _FIELDS[label], "telling_label"
        if figure.measure == "power":
            return "statedMw", self._vague_power_feature(label)
        return self._vague_area_field(label, is_total)

    def _vague_power_feature(self, label: str) -> str:
        names_plant = self.labels.is_one_fact and self.line.has("other_power", "cooling")
        if names_plant and label not in ("premises", "grounds"):
            return "for_plant"
        return "vague_label" if label else "no_label"

    def _vague_area_field(self, label: str, is_total: bool) -> tuple[str, str]:
        is_total_area = is_total and label in ("some_area", "") and not self.line.has("campus")
        if label == "premises" or is_total_area:
            return "buildingSqm", "vague_label"
        if self.unlabelled_area and label in ("", *VAGUE_LABELS):
            return self.unlabelled_area, "vague_label"
        return "buildingSqm", "area_of_unknown_kind"

    def _clause(self, number: int) -> tuple[int, int]:
        """The words that belong to this figure and not to its neighbours."""
        figure = self.figures[number]
        start = self._border(number - 1) if number else 0
        if start == figure.start and number and self.figures[number - 1].measure != figure.measure:
            start = self.figures[number - 1].end  # with no break between them, an area and a load share words
        end = self._border(number) if number + 1 < len(self.figures) else len(self.text)
        return max(start, figure.start - REACH), min(end, figure.end + REACH)

    def _border(self, number: int) -> int:
        """Where the words of one figure end and those of the next begin."""
        start, end = self.figures[number].end, self.figures[number + 1].start
        breaks = list(CLAUSE_BREAK.finditer(self.text, start, end))
        if breaks:
            return breaks[-1].start()
        leading = self.terms.between(start, end).named("growth", "addition")
        if leading:
            return leading[0].start
        return start if self.text[start:end].rstrip().endswith(":") else end

    def _shares(self, number: int, label: Term | None, start: int, end: int) -> list[str]:
        """Name the signs that a figure is a rack's, one of several, what is left to let, or an average."""
        figure = self.figures[number]
        clause_break = CLAUSE_BREAK.search(self.text, figure.end, end)
        own_end = clause_break.start() if clause_break else end
        near = self.terms.between(max(start, figure.start - _NEAR), min(own_end, figure.end + _NEAR))
        just_before = self.terms.between(max(start, figure.start - _DEAL_BEFORE), figure.start)
        return features_where(
            one_customers=just_before.has("deal"),
            benchmark=near.has("benchmark"),
            still_available=self._is_still_available(label, near),
            for_each=self._is_for_each(figure, near),
            one_of_several=self._is_one_of_several(figure, label),
            on_offer=self._is_a_size_on_offer(number),
        )

    def _is_still_available(self, label: Term | None, near: Terms) -> bool:
        """Not so where the word belongs to a label that names the whole supply."""
        if not near.has("available") or near.has("total"):
            return False
        return label is None or not self.terms.between(label.start, label.end).has("available")

    def _is_for_each(self, figure: Figure, near: Terms) -> bool:
        words = [term for term in near.named("each") if not _CODE_NUMBER.match(self.text, term.end)]
        if words or _PER_SOMETHING.match(self.text, figure.end):
            return True
        if figure.measure == "pue" or near.has("total"):
            return False
        return self._follows_each(figure)

    def _follows_each(self, figure: Figure) -> bool:
        """In "Each hall has 900 m² and 2MW", both are one hall's."""
        words = self.terms.between(figure.start - 2 * REACH, figure.start).named("every")
        if not words:
            return False
        each = words[-1]
        opens_clause = each.start == 0 or self.text.endswith(", ", 0, each.start)
        return opens_clause and not self.terms.between(each.end, figure.start).has("this_site", "campus", "total")

    def _is_a_size_on_offer(self, number: int) -> bool:
        """Either end of the range in "suites from 100 m² to 900 m²"."""
        ends = pairwise(self.figures[max(0, number - 1) : number + 2])
        links = [self.text[low.end : high.start] for low, high in ends]
        if not any(link in _RANGE_LINKS for link in links):
            return False
        before = self.terms.between(0, self.figures[number].start)
        return before.has("offering") and not before.has("site", "campus")

    def _is_one_of_several(self, figure: Figure, label: Term | None) -> bool:
        """As in "4 x 2MW" and "six data halls of 1,000 m²"."""
        if _MULTIPLIED.search(self.text, max(0, figure.start - _LONGEST_MULTIPLIER), figure.start):
            return True
        if label is None:
            return False
        is_counted = _COUNTED.search(self.text, max(0, label.start - _LONGEST_MULTIPLIER - 1), label.start) is not None
        return is_counted and self.text[label.end : figure.start].strip() in _OF_A_SIZE

    def _stage(self, figure: Figure, start: int, end: int) -> str | None:
        clause = self.terms.between(start, end)
        opening = self.terms.between(max(0, figure.start - 2 * REACH), self.figures[0].start)
        if clause.between(figure.start - _ADDITION_BEFORE, figure.end + _ADDITION_AFTER).has("addition"):
            return "addition"
        if clause.has("potential") or clause.between(figure.start - _GROWTH_BEFORE, figure.start).has("growth"):
            return "potential"
        if clause.has("full_build"):
            return "full_build"
        if clause.has("under_construction"):
            return "under_construction"
        if clause.has("future"):
            return "full_build" if opening.has("full_build") else "planned"
        if clause.between(figure.start - _NEAR, figure.end + _NEAR).has("live"):
            return "live"
        if opening.has("full_build", "potential"):
            return "full_build"
        return "planned" if opening.has("future") else None
