"""A site's stage of life and its opening date."""

from collections import defaultdict
from collections.abc import Iterator

from dci_scrapy.model.plausibility import EARLIEST_OPENING, MAX_YEARS_AHEAD
from dci_scrapy.model.record import Record
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import POWER_FIELDS, is_about_company
from dci_scrapy.reading.sites.regions.owners import Sites
from dci_scrapy.reading.vocabulary import Term
from dci_scrapy.text.dates import FoundDate, find_dates
from dci_scrapy.text.statuses import read_status

_STATUSES = ("operational", "under_construction", "planning", "approved", "announced", "closed")
_STAGE_OF_STATUS = {
    "under_construction": "under_construction",
    "approved": "planned",
    "planning": "planned",
    "announced": "planned",
}
_BADGE_LINES = 4  # under a heading
_BADGE_WORDS = 5
_DATE_REACH = 45  # characters after a word such as "opened"


class Lifecycle:
    """Reads the status and the dates of one site, from its opening lines and all its own."""

    def __init__(self, opening: list[Line], lines: list[Line], sites: Sites, owner: str) -> None:
        self.opening = opening
        self.lines = lines
        self.sites = sites
        self.owner = owner

    def describe(self, record: Record, year: int) -> None:
        """`year` is that of the fetch: nothing has opened later."""
        self._set_status(record)
        self._set_dates(record, year)
        self._settle_stage(record)

    def _set_status(self, record: Record) -> None:
        labelled = list(worded_values(self.lines, "status"))
        of_whole = [(value, quote) for value, quote in labelled if not Line(quote).has("part")]
        for value, quote in of_whole:
            record.set("status", read_status(value), "reader:label", quote)
        if "status" in record.claims or len(of_whole) < len(labelled):
            return
        for line in self.opening if self.owner else self.opening[:_BADGE_LINES]:
            if line.is_short and _is_badge(line) and read_status(line.text):
                record.set("status", read_status(line.text), "reader:label", line.text)
                return
        said = dict(self._said_in_prose())
        if len(said) == 1:
            status, quote = said.popitem()
            record.set("status", status, "reader:prose", quote, confidence="moderate")

    def _said_in_prose(self) -> Iterator[tuple[str, str]]:
        """Only as a predicate, since "operational excellence" is no status."""
        for sentence in self._about_the_whole([line for line in self.opening if line.has(*_STATUSES)]):
            for term in sentence.terms.named(*_STATUSES)[:10]:
                before = sentence.terms.between(term.start - 30, term.start)
                follows_is = before.between(term.start - 16, term.start).has("is")
                is_predicate = follows_is or sentence.text[term.end :] == ")"
                if sentence.text.endswith("est ", 0, term.start):  # "is the largest planned campus"
                    is_predicate = False
                is_dated = sentence.terms.between(term.start, term.end + 6).has("opened")
                if (is_predicate or is_dated) and not before.has("unbuilt", "opening", "not_yet"):
                    yield term.name, sentence.quote(term.start, term.end)

    def _about_the_whole(self, lines: list[Line]) -> Iterator[Line]:
        """Yield the sentences that are not about a part, a neighbour, the campus around it or the company."""
        for line in lines:
            for sentence in line.sentences():
                if is_about_company(sentence) or sentence.has("part", "first_part", "neighbour", "some_of"):
                    continue
                is_about_campus = sentence.has("campus") and not sentence.has("member_of")
                if not self._others_in(sentence) and (self.sites.subject.is_campus or not is_about_campus):
                    yield sentence

    def _others_in(self, sentence: Line) -> set[str]:
        return {self.sites.key_of(site.text) for site in self.sites.named_in(sentence)} - {"", self.owner}

    def _set_dates(self, record: Record, year: int) -> None:
        passages = [line.pair or line for line in self.lines if line.has_digit]
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for sentence in self._about_the_whole([line for line in passages if line.has("opened", "opening")]):
            for term in sentence.terms.named("opened", "opening").longest():
                date = _date_of(term, sentence)
                name = _date_field(term, int(date.value[:4]), year) if date else None
                if date and name:
                    found[name].setdefault(date.value, sentence.quote(term.start, term.end))
        for name, quotes in found.items():
            if len(quotes) == 1:
                value, quote = quotes.popitem()
                record.set(name, value, "reader:date", quote)

    def _settle_stage(self, record: Record) -> None:
        """An unbuilt site's capacity is not live, though its tile reads just like a running site's."""
        if record.claims.keys().isdisjoint(POWER_FIELDS):
            return
        status = record.claims.get("status")
        if status and status.value in _STAGE_OF_STATUS and record.get("capacityStage") in (None, "planned"):
            record.set("capacityStage", _STAGE_OF_STATUS[status.value], "reader:stage", status.quote, basis="inferred")
        elif "capacityStage" not in record.claims:
            stage, quote = self._implied_stage(record)
            record.set("capacityStage", stage, "reader:stage", quote, confidence="moderate", basis="inferred")

    def _implied_stage(self, record: Record) -> tuple[str | None, str]:
        claims = record.claims
        if "liveCapacityMw" in claims:
            return "full_build", claims["liveCapacityMw"].quote
        if record.get("status") == "operational" or "openedOn" in claims:
            return None, ""
        if "expectedOpening" in claims:
            return "planned", claims["expectedOpening"].quote
        paragraph = next((line for line in self.opening if not line.is_short), None)
        if "plannedPowerMw" in claims or paragraph is None:
            return None, ""
        for sentence in paragraph.sentences()[:2]:  # a site that is introduced in the future tense is not built yet
            promises = sentence.terms.named("unbuilt", "full_build")
            if not promises or is_about_company(sentence) or len(self._others_in(sentence)) > 1:
                continue
            if not sentence.terms.between(0, promises[0].start).has("part"):
                stage = "full_build" if promises.has("full_build") else "planned"
                return stage, sentence.quote(promises[0].start, promises[0].end)
        return None, ""


def _is_badge(line: Line) -> bool:
    if line.is_label and not line.is_only(*_STATUSES):
        return False
    return line.has(*_STATUSES) and len(line.text.split()) <= _BADGE_WORDS and not line.has("part", "opening")


def _date_of(term: Term, sentence: Line) -> FoundDate | None:
    dates = find_dates(sentence.text if sentence.is_pair else sentence.text[term.end : term.end + _DATE_REACH])
    return dates[0] if dates and (sentence.is_pair or dates[0].start <= 16) else None


def _date_field(term: Term, year: int, this_year: int) -> str | None:
    """A promise for a year that has passed says nothing of today."""
    if term.name == "opened" and EARLIEST_OPENING <= year <= this_year:
        return "openedOn"
    return "expectedOpening" if this_year <= year < this_year + MAX_YEARS_AHEAD else None
