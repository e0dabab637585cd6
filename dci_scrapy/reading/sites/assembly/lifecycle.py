"""A site's stage of life and its opening date."""

from collections import defaultdict
from collections.abc import Iterator

from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.model.plausibility import EARLIEST_OPENING, MAX_YEARS_AHEAD
from dci_scrapy.model.record import Record
from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import is_about_company
from dci_scrapy.reading.sites.regions.named_sites import Sites
from dci_scrapy.reading.vocabulary import Term
from dci_scrapy.text.dates import find_dates
from dci_scrapy.text.statuses import read_status

_STATUSES = ("operational", "under_construction", "planning", "approved", "announced", "closed")
_STAGE_OF_STATUS = {
    "under_construction": "under_construction",
    "approved": "planned",
    "planning": "planned",
    "announced": "planned",
}
_NO_STAGE = (None, "")
_BADGE_LINES = 4  # under the main heading
_BADGE_WORDS = 5
_MOST_STATUSES = 10  # in one sentence
_INTRODUCTION = 2  # sentences
# Characters:
_VERB_BEFORE = 16  # from "is" to a status
_PROMISE_BEFORE = 30  # from "will be" to a status
_SINCE_AFTER = 6
_DATE_GAP = 16  # from "opened" to where its date begins
_DATE_REACH = 45  # and to where it ends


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
        if not record.claims.keys().isdisjoint(HEADLINE_POWER):
            self._settle_stage(record)

    def _set_status(self, record: Record) -> None:
        """Take a labelled status, or else a badge, or else the only one that the prose gives."""
        parts_have_their_own = False
        for value, quote in worded_values(self.lines, "status"):
            if Line(quote).has("part"):
                parts_have_their_own = True
            else:
                record.set("status", read_status(value), "reader:label", quote)
        if "status" in record.claims or parts_have_their_own:
            return

        near_heading = self.opening if self.owner else self.opening[:_BADGE_LINES]
        badge = next(filter(_is_badge, near_heading), None)
        if badge:
            record.set("status", read_status(badge.text), "reader:label", badge.text)
            return

        said = dict(self._said_in_prose())
        if len(said) == 1:
            status, quote = said.popitem()
            record.set("status", status, "reader:prose", quote, confidence="moderate")

    def _said_in_prose(self) -> Iterator[tuple[str, str]]:
        for sentence in self._about_the_whole(self.opening, _STATUSES):
            for term in sentence.terms.named(*_STATUSES)[:_MOST_STATUSES]:
                if _is_said_of_today(term, sentence):
                    yield term.name, sentence.quote(term.start, term.end)

    def _about_the_whole(self, lines: list[Line], terms: tuple[str, ...]) -> Iterator[Line]:
        """Yield the sentences about the site itself, from the lines that have such terms."""
        for line in lines:
            if line.has(*terms):
                yield from filter(self._is_about_the_whole, line.sentences())

    def _is_about_the_whole(self, sentence: Line) -> bool:
        """Not about a part, a neighbour, the campus around it or the company."""
        if is_about_company(sentence) or sentence.has("part", "first_part", "neighbour", "some_of"):
            return False
        if self._others_in(sentence):
            return False
        is_about_campus = sentence.has("campus") and not sentence.has("member_of")
        return self.sites.subject.is_campus or not is_about_campus

    def _others_in(self, sentence: Line) -> set[str]:
        keys = {self.sites.key_of(site.text) for site in self.sites.named_in(sentence)}
        return keys - {"", self.owner}

    def _set_dates(self, record: Record, year: int) -> None:
        """Claim each date that the page gives only one value for."""
        passages = [line.pair or line for line in self.lines if line.has_digit]
        found: dict[str, dict[str, str]] = defaultdict(dict)  # by field, the quote of each date
        for sentence in self._about_the_whole(passages, ("opened", "opening")):
            for term in sentence.terms.named("opened", "opening").longest():
                date = _date_of(term, sentence)
                name = _date_field(term, date, year)
                if name:
                    found[name].setdefault(date, sentence.quote(term.start, term.end))

        for name, quotes in found.items():
            if len(quotes) == 1:
                date, quote = quotes.popitem()
                record.set(name, date, "reader:date", quote)

    def _settle_stage(self, record: Record) -> None:
        """An unbuilt site's capacity is not live, though its tile reads like a running site's."""
        stage = _STAGE_OF_STATUS.get(record.get("status"))
        if stage and record.get("capacityStage") in (None, "planned"):
            quote = record.claims["status"].quote
            record.set("capacityStage", stage, "reader:stage", quote, basis="inferred")
        elif "capacityStage" not in record.claims:
            stage, quote = self._implied_stage(record)
            record.set("capacityStage", stage, "reader:stage", quote, confidence="moderate", basis="inferred")

    def _implied_stage(self, record: Record) -> tuple[str | None, str]:
        claims = record.claims
        if "liveCapacityMw" in claims:
            return "full_build", claims["liveCapacityMw"].quote
        if record.get("status") == "operational" or "openedOn" in claims:
            return _NO_STAGE
        if "expectedOpening" in claims:
            return "planned", claims["expectedOpening"].quote
        if "plannedPowerMw" in claims:
            return _NO_STAGE
        return self._promised_stage()

    def _promised_stage(self) -> tuple[str | None, str]:
        """A site that is introduced in the future tense is not built yet."""
        paragraph = next((line for line in self.opening if not line.is_short), Line(""))
        for sentence in paragraph.sentences()[:_INTRODUCTION]:
            promises = sentence.terms.named("unbuilt", "full_build")
            if not promises or is_about_company(sentence) or len(self._others_in(sentence)) > 1:
                continue
            first = promises[0]
            if not sentence.terms.between(0, first.start).has("part"):
                stage = "full_build" if promises.has("full_build") else "planned"
                return stage, sentence.quote(first.start, first.end)
        return _NO_STAGE


def _is_badge(line: Line) -> bool:
    """Tell whether a line is little more than a status, such as "Under construction"."""
    if not line.is_short or line.word_count > _BADGE_WORDS:
        return False
    if not line.has(*_STATUSES) or line.has("part", "opening"):
        return False
    if line.is_label and not line.is_only(*_STATUSES):
        return False
    return read_status(line.text) is not None


def _is_said_of_today(status: Term, sentence: Line) -> bool:
    """A status counts only as a predicate or with a date, since "operational excellence" is none."""
    before = sentence.terms.between(status.start - _PROMISE_BEFORE, status.start)
    if before.has("unbuilt", "opening", "not_yet"):
        return False
    if sentence.terms.between(status.start, status.end + _SINCE_AFTER).has("opened"):
        return True
    if sentence.text.endswith("est ", 0, status.start):  # "is the largest planned campus"
        return False
    follows_is = before.between(status.start - _VERB_BEFORE, status.start).has("is")
    closes_in_brackets = sentence.text[status.end :] == ")"
    return follows_is or closes_in_brackets


def _date_of(term: Term, sentence: Line) -> str:
    """Return the date that goes with a word such as "opened"; empty if there is none."""
    if sentence.is_pair:
        dates = find_dates(sentence.text)
    else:
        following = find_dates(sentence.text[term.end : term.end + _DATE_REACH])
        dates = [date for date in following if date.start <= _DATE_GAP]
    return dates[0].value if dates else ""


def _date_field(term: Term, date: str, this_year: int) -> str | None:
    """A promise for a year that has passed says nothing of today."""
    if not date:
        return None
    year = int(date[:4])
    if term.name == "opened" and EARLIEST_OPENING <= year <= this_year:
        return "openedOn"
    if this_year <= year < this_year + MAX_YEARS_AHEAD:
        return "expectedOpening"
    return None
