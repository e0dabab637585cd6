"""Finds the megawatts, money and areas that are the project's own."""

from dataclasses import dataclass, field

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.stories.event import Event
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
_NOT_THE_SITES = frozenset({"supply", "other_project", "company_wide"})


@dataclass
class Figures:
    """The project's sizes, and every reading that was weighed."""

    power: Finding | None = None
    site_power: Finding | None = None  # the same, unless that is only what a deal supplies or leases
    live_power: Finding | None = None
    is_partly_live: bool = False  # only a phase has opened
    all_power: list[float] = field(default_factory=list)
    money: Finding | None = None
    price: Finding | None = None  # the same, where it is paid for something
    dollars: Finding | None = None  # the same, where the story also gives it in US dollars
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
        powers, sums = self._weigh("power"), self._weigh("money")
        figures = Figures(power=self._best(powers, "power"), money=self._best(sums, "money"))
        figures.candidates = powers + sums
        figures.all_power = list(dict.fromkeys(each.value for each in self._figure_of if each in powers))
        if figures.power and (self.event.is_physical or "of_site" in powers[0].features):
            figures.site_power = figures.power
        if figures.money:
            figures.dollars = self._in_us_dollars(sums[0])
            if figures.dollars and figures.money.value["currency"] == "USD":
                # The first sum is in some other dollar, which nothing names.
                figures.money = figures.dollars._replace(value={"amount": figures.dollars.value, "currency": "USD"})
            figures.price = figures.money if self._is_price(sums[0]) else None
        if self.event.story_class != "POWER_DEAL":
            figures.land = self._best(self._weigh("land"), "land")
            figures.floor_area = self._best(self._weigh("floor_area"), "floor_area")
        if self.event.story_class == "OPENING":
            figures.is_partly_live = self.event.story.opening_has("first_phase", "phase")
            figures.live_power = self._live_part(figures, powers)
        return figures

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

    def _is_price(self, candidate: Candidate) -> bool:
        """Tell what is paid from what the buyer means to invest."""
        figure = self._figure_of[candidate]
        if figure.is_near("invest", before=NEAR, after=2):
            return False
        return self.event.story_class == "ACQUISITION" or "of_site" not in candidate.features

    def _live_part(self, figures: Figures, powers: list[Candidate]) -> Finding | None:
        """Keep what has opened apart from the whole: "energizes the first 200MW of a 2GW campus"."""
        best = figures.power
        if best is None:
            return None
        for candidate in powers:
            is_own_part = "part" in candidate.features and _NOT_THE_SITES.isdisjoint(candidate.features)
            if is_own_part and candidate.value <= best.value:
                return self._finding(candidate, "live_power")
        is_to_come = figures.is_partly_live or best.qualifier == "up_to" or "whole" in powers[0].features
        has_rival = any(each.score >= STATED and each.value > best.value for each in powers)
        return None if is_to_come or has_rival else best


def _whole(amount: float) -> float:
    return round(amount) if abs(amount - round(amount)) < 1e-3 else amount
