"""Finds the megawatts, money and areas that are the project's own."""

from dataclasses import dataclass, field

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.stories.event import NEVER_OPENS_AT_ONCE_MW, PURCHASES, Event
from dci_scrapy.reading.stories.figure_features import NEAR, Figure, Project, features_of
from dci_scrapy.reading.stories.location import Location
from dci_scrapy.reading.stories.parties import Parties
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Finding
from dci_scrapy.text.money import SHARED_NAMES, Money

SQM_PER_ACRE = 4046.8564224
# Each question, with the term of its figures and the field that it fills.
_QUESTIONS = {
    "power": ("power", "plannedPowerMw"),
    "money": ("sum", "investment"),
    "land": ("area", "siteAreaHa"),
    "floor_area": ("area", "buildingSqm"),
}
_NOT_THE_SITES = ("supply", "other_project", "company_wide", "past", "of_each", "implausible")


@dataclass
class Figures:
    """The project's sizes, and every reading that was weighed."""

    power: Finding | None = None
    site_power: Finding | None = None  # the same, unless a plant supplies it; a phase's or a lease's is `at_least`
    live_power: Finding | None = None
    is_partly_live: bool = False  # the story says that only a part has opened
    all_power: list[float] = field(default_factory=list)
    money: Finding | None = None
    investment: Finding | None = None  # what the site costs to build
    dollars: Finding | None = None  # the investment, where the story also gives it in US dollars
    price: Finding | None = None  # what a buyer pays
    land: Finding | None = None  # m²
    floor_area: Finding | None = None
    candidates: list[Candidate] = field(default_factory=list)


def read_figures(sentences: list[Sentence], event: Event, parties: Parties, location: Location) -> Figures:
    words = [word for sentence in sentences for word in sentence.having("sum")]
    sums = [word.figure for word in words if isinstance(word.figure, Money)]
    return _Reader(sentences, Project(event, parties, location, sums)).read()


class _Reader:
    """Weighs each figure of a story, once its event, developer and place are known."""

    def __init__(self, sentences: list[Sentence], project: Project) -> None:
        self.sentences = sentences
        self.project = project
        self.event = project.event
        self._figure_of: dict[Candidate, Figure] = {}

    def read(self) -> Figures:
        powers, sums = _whole_first(self._weigh("power")), self._weigh("money")
        figures = Figures(power=self._best(powers, "power"), candidates=powers + sums)
        figures.all_power = list(dict.fromkeys(each.value for each in self._figure_of if each in powers))
        figures.site_power = self._site_power(powers)
        self._read_sums(figures, [each for each in sums if each.is_stated])
        if self.event.story_class != "POWER_DEAL":
            figures.floor_area = self._best(self._weigh("floor_area"), "floor_area")
        figures.land = self._best(self._weigh("land"), "land")
        if self.event.story_class == "OPENING" and figures.power:
            figures.is_partly_live = self._opens_a_part(powers[0])
            figures.live_power = self._live_part(powers, is_a_part=figures.is_partly_live)
        return figures

    def _site_power(self, powers: list[Candidate]) -> Finding | None:
        """Take the site's own size. A phase or a lease shows only how large the site is at least."""
        stated = [each for each in powers if each.is_stated]
        if not self.event.is_physical:
            leased = stated[:1] if self.event.story_class == "LEASE" else []
            stated = [each for each in stated if each.has("of_site")] or leased
        if not stated:
            return None
        best = stated[0]
        finding = self._finding(best, "power")
        is_leased = not self.event.is_physical and not best.has("of_site")
        is_added = self.event.is_within_site and not best.has("of_site", "whole")  # "adds 40MW at its campus"
        if (is_leased or is_added or best.has("part")) and not finding.qualifier:
            return finding._replace(qualifier="at_least")
        return finding

    def _read_sums(self, figures: Figures, stated: list[Candidate]) -> None:
        """Take the story's main sum, and tell what the site costs from what a buyer pays."""
        if not stated:
            return
        figures.money = self._sum(stated[0])
        investment = next(filter(self._is_investment, stated), None)
        if investment:
            figures.investment = self._sum(investment)
            figures.dollars = self._in_us_dollars(investment)
        if self.event.story_class in PURCHASES:
            price = next(filter(self._is_price, stated), None)
            figures.price = self._sum(price) if price else None

    def _sum(self, candidate: Candidate) -> Finding:
        dollars = self._in_us_dollars(candidate)
        if dollars and candidate.value["currency"] == "USD":  # it is in some other dollar, which nothing names
            return dollars._replace(value={"amount": dollars.value, "currency": "USD"})
        return self._finding(candidate, "money")

    def _weigh(self, question: str) -> list[Candidate]:
        term, name = _QUESTIONS[question]
        candidates = []
        for sentence in self.sentences:
            for word in sentence.having(term):
                figure = Figure(sentence, word, self.project)
                value = self._value(figure)
                if value is None:
                    continue
                candidate = Candidate(name, value, sentence.quote_around(word))
                candidate.features = features_of(figure, question)
                candidates.append(scorers("story")[question].weigh(candidate))
                self._figure_of[candidate] = figure
        return ranked(candidates)

    def _best(self, candidates: list[Candidate], rule: str) -> Finding | None:
        if not candidates or candidates[0].score < STATED:
            return None
        return self._finding(candidates[0], rule)

    def _finding(self, candidate: Candidate, rule: str) -> Finding:
        figure = self._figure_of[candidate]
        finding = self.event.story.finding(figure.sentence, candidate.value, rule, candidate.quote)
        return finding._replace(qualifier=figure.word.figure.qualifier if figure.word.figure else None)

    def _value(self, figure: Figure) -> object:
        read = figure.word.figure
        if not isinstance(read, Money):
            return read.value if read else None
        currency = self._currency(read)
        return {"amount": _whole(read.amount), "currency": currency} if currency else None

    @property
    def _country(self) -> str | None:
        """The site's country, or else the publisher's."""
        found = self.project.location.country
        return str(found.value) if found else self.event.story.country

    def _currency(self, money: Money) -> str | None:
        """Return the sum's currency, or None for pesos or francs in a country that has none."""
        if money.currency == "$":
            return self._dollar(money)
        if money.currency in SHARED_NAMES.values():
            by_country: dict[str | None, str] = shared_words()["shared_currencies"][money.currency]
            return by_country.get(self._country)
        return money.currency

    def _dollar(self, own: Money) -> str:
        """Say which dollar a bare `$` is: the local one, if the story or its publisher sets it apart."""
        local: str | None = shared_words()["dollars"].get(self._country)
        if local is None:
            return "USD"
        if "$" not in own.text and not local.endswith("D"):  # "dólares" are never pesos
            return "USD"
        marked = set()
        for each in self.project.sums:
            if each.currency not in ("USD", local):
                continue
            if each.amount == own.amount:
                return each.currency
            marked.add(each.currency)
        if local in marked:
            return "USD"
        if "USD" in marked or self._is_local_press():
            return local
        return "USD"

    def _is_local_press(self) -> bool:
        """Tell whether the publisher is in the site's country. A French story of Canada is taken to be."""
        story = self.event.story
        return story.country == self._country or (story.language, self._country) == ("fr", "CA")

    def _in_us_dollars(self, best: Candidate) -> Finding | None:
        """Read the sum in the brackets that follow this one, wherever the story gives it."""
        for candidate, figure in self._figure_of.items():
            if candidate.value != best.value:
                continue
            sentence, word = figure.sentence, figure.word
            converted = sentence.beside(word, 2)
            if sentence.beside(word, 1).has("bracket") and isinstance(converted.figure, Money):
                is_bare = converted.figure.currency == "$"
                if converted.figure.currency == "USD" or (is_bare and best.value["currency"] != "USD"):
                    amount = _whole(converted.figure.amount)
                    return self.event.story.finding(sentence, amount, "money", sentence.quote(word, converted))
        return None

    def _is_investment(self, candidate: Candidate) -> bool:
        """In news of a deal or a dispute, only a sum that describes the site is its cost."""
        if self.event.is_physical and self.event.story_class not in PURCHASES:
            return True
        figure = self._figure_of[candidate]
        if self.event.story_class in PURCHASES and figure.phrase is self.event.target.phrase:  # "buys $90m site"
            return False
        return figure.describes_site

    def _is_price(self, candidate: Candidate) -> bool:
        """Tell what is paid from what the buyer means to invest."""
        figure = self._figure_of[candidate]
        return not self._is_investment(candidate) and not figure.is_near("invest", before=NEAR, after=2)

    def _opens_a_part(self, whole: Candidate) -> bool:
        """Tell whether the story speaks of a phase, or of something that opens within the site."""
        if self.event.story.opening_has("first_phase", "phase", "partly"):
            return True
        figure = self._figure_of[whole]
        return figure.describes_site and figure.phrase.preposition.has("at", "in")  # "a hall at its 300MW campus"

    def _live_part(self, powers: list[Candidate], *, is_a_part: bool) -> Finding | None:
        """Keep what has opened apart from the whole: "energizes the first 200MW of a 2GW campus"."""
        whole = powers[0]
        own = [each for each in powers if not each.has(*_NOT_THE_SITES)]
        for candidate in own:
            if candidate.has("part") and candidate.value <= whole.value:
                return self._finding(candidate, "live_power")
            if is_a_part and candidate.value < whole.value and not candidate.has("in_body", "far_down"):
                return self._finding(candidate, "live_power")
        finding = self._finding(whole, "power")
        if is_a_part or finding.qualifier == "up_to" or not _may_all_be_live(whole, own):
            return None
        return finding


def _may_all_be_live(best: Candidate, own: list[Candidate]) -> bool:
    """Tell whether the figure is no final size, is small enough to open at once, and has no larger rival."""
    if best.has("whole") or best.value >= NEVER_OPENS_AT_ONCE_MW:
        return False
    rivals = [each.value for each in own if each.is_stated and not each.has("whole")]
    return max(rivals, default=0) <= best.value


def _whole_first(powers: list[Candidate]) -> list[Candidate]:
    """Put the whole site's figure first, where a phase's has the best score."""
    if not powers or not powers[0].has("part"):
        return powers
    for candidate in powers:
        is_larger = candidate.value > powers[0].value
        if is_larger and candidate.is_stated and candidate.has("whole") and not candidate.has(*_NOT_THE_SITES):
            return [candidate, *[other for other in powers if other is not candidate]]
    return powers


def _whole(amount: float) -> float:
    return round(amount) if abs(amount - round(amount)) < 1e-3 else amount
