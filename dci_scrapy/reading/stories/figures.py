"""Finds the megawatts, money and areas that are the project's own."""

from dataclasses import dataclass, field

from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.scoring import STATED, Candidate, ranked, scorers
from dci_scrapy.reading.stories.events import PHYSICAL, Event
from dci_scrapy.reading.stories.location import Location
from dci_scrapy.reading.stories.parties import Parties
from dci_scrapy.reading.stories.sentence import SITE_KINDS, Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text.companies import same_company
from dci_scrapy.text.money import Money
from dci_scrapy.text.places import country_code
from dci_scrapy.text.quantities import Quantity

SQM_PER_ACRE = 4046.8564224
_FAR_DOWN = 14  # sentences
_INTRODUCTION = 6  # sentences
_NEAR = 6  # words
_LARGEST_SITE_MW = 20_000
_LARGEST_SUM = {"USD": 1e12, "EUR": 1e12, "$": 1e12}  # beyond this, "billones" was meant as billions
_SMALLEST_INVESTMENT = 500_000
_SAME_SUM = 0.15  # a rounded sum lies within this share of the exact one


@dataclass
class Figures:
    """The project's sizes, and every reading that was weighed."""

    power: Finding | None = None
    site_power: Finding | None = None  # the same, unless that is only what a deal supplies or leases
    live_power: Finding | None = None
    money: Finding | None = None
    price: Finding | None = None  # the same, where it is paid for something
    dollars: Finding | None = None  # the same sum, where the story also gives it in US dollars
    land: Finding | None = None  # m²
    floor_area: Finding | None = None
    is_partly_live: bool = False  # only a part of `power` has opened
    candidates: list[Candidate] = field(default_factory=list)


class FigureReader:
    """Weighs each figure of a story, once its event, developer and place are known."""

    def __init__(
        self, story: Story, sentences: list[Sentence], event: Event, parties: Parties, place: Location
    ) -> None:
        self.story = story
        self.sentences = sentences
        self.event = event
        self.parties = parties
        self.place = place
        self._source: dict[Candidate, tuple[Sentence, Word]] = {}

    def read(self) -> Figures:
        powers = self._weigh("power", "plannedPowerMw", "power")
        sums = self._weigh("sum", "investment", "money")
        figures = Figures(power=self._best(powers, "power"), money=self._best(sums, "money"), candidates=powers + sums)
        if figures.power and (self.event.story_class in PHYSICAL or "of_site" in powers[0].features):
            figures.site_power = figures.power
        if figures.money:
            sentence, word = self._source[sums[0]]
            if not any(other.has("invest") for other in sentence.before(word, _NEAR) + sentence.after(word, 2)):
                if (
                    self.event.story_class == "ACQUISITION"
                    or "of_site" not in sums[0].features
                    or sentence.has("buy", "sell")
                ):
                    figures.price = figures.money
            figures.dollars = self._in_us_dollars(*self._source[sums[0]])
        if self.event.story_class != "POWER_DEAL":
            land = self._weigh("area", "siteAreaHa", "land")
            floors = self._weigh("area", "buildingSqm", "floor_area")
            figures.land, figures.floor_area = self._best(land, "land"), self._best(floors, "floor_area")
        if self.event.story_class == "OPENING":
            self._set_live_part(figures, powers)
        return figures

    def _weigh(self, term: str, name: str, question: str) -> list[Candidate]:
        specific = {"power": self._power, "money": self._money, "land": self._land, "floor_area": self._floor}[question]
        candidates = []
        for sentence in self.sentences:
            for word in sentence.having(term):
                context = self._context(sentence, word)
                candidate = Candidate(name, self._value(sentence, word), sentence.quote_around(word))
                candidate.features = context + specific(sentence, word)
                candidates.append(scorers("story")[question].weigh(candidate))
                self._source[candidate] = (sentence, word)
        return ranked(candidates)

    def _best(self, candidates: list[Candidate], rule: str) -> Finding | None:
        if not candidates or candidates[0].score < STATED:
            return None
        return self._finding(candidates[0], rule)

    def _finding(self, candidate: Candidate, rule: str) -> Finding:
        sentence, word = self._source[candidate]
        finding = self.story.finding(sentence, candidate.value, rule, candidate.quote)
        return finding._replace(qualifier=word.figure.qualifier if word.figure else None)

    def _value(self, sentence: Sentence, word: Word) -> object:
        figure = word.figure
        if isinstance(figure, Money):
            currency = self._dollar(sentence, word) if figure.currency == "$" else figure.currency
            return {"amount": _whole(figure.amount), "currency": currency}
        return figure.value if figure else None

    def _context(self, sentence: Sentence, word: Word) -> list[str]:
        """Weigh whether the sentence is about this project at all."""
        features = ["far_down" if sentence.number > _FAR_DOWN else f"in_{sentence.part}"]
        if sentence.part == "title":
            return features + (["side_clause"] if word.clause in sentence.side_clauses else [])
        if sentence.kinds & {"site", "project", "plot"} or sentence.has("first_phase", "phase"):
            features.append("sentence_has_site")
        if self.story.is_past(sentence) and self.event.story_class != "OPENING":
            features.append("past")
        if sentence.has("aside") or self._is_of_another_site(sentence):
            features.append("other_project")
        elif sentence.number > _INTRODUCTION and _introduces_site(sentence):
            features.append("introduces_site")
        if _is_company_wide(sentence, word) or self._is_national(sentence):
            features.append("company_wide")
        return features

    def _is_national(self, sentence: Sentence) -> bool:
        """Tell whether a sentence speaks of a whole country, in a story that has a town."""
        if not self.place.city or sentence.kinds & {"site", "project", "plot"}:
            return False
        names = [word for word in sentence.having("name") if sentence.phrase_of(word).preposition.has("in")]
        return any(country_code(word.text) for word in names) and self.place.city.value not in sentence.text

    def _is_of_another_site(self, sentence: Sentence) -> bool:
        names = sentence.having("name")
        own_places = {place.value for place in (self.place.city, self.place.county) if place}
        if any(name.text in own_places for name in names) or sentence.number == 1:
            return False
        if any(name.text in self.place.other_towns for name in names):
            return True
        companies = [name.text for name in names if name.has("developer")]
        own = [party.value for party in self.parties.developers + self.parties.tenants]
        is_own = any(same_company(company, party) for company in companies for party in own)
        return sentence.part == "body" and bool(companies and own) and not is_own

    def _power(self, sentence: Sentence, word: Word) -> list[str]:
        kinds = _measured(sentence, word)
        near = sentence.before(word, _NEAR) + sentence.after(word, 3)
        features = []
        if "energy" in kinds or (not kinds & SITE_KINDS and _follows_plant(sentence, word)):
            features.append("supply" if self.event.story_class != "POWER_DEAL" else "of_capacity")
        elif kinds & {"site", "project"} or sentence.phrase_of(word).has("phase", "first_phase"):
            features.append("of_site")
        elif kinds & {"capacity", "electricity", "sites"} or any(other.has("capacity") for other in near):
            features.append("of_capacity")
        if "it_load" in kinds or any(other.has("it_load") for other in sentence.before(word, 3)):
            features.append("it_load")
        if sentence.at(word.index + 1).text in ("IT", "TI"):
            features.append("it_load")
        features += _extent(sentence, word)
        if isinstance(word.figure, Quantity) and not 0.2 <= word.figure.value <= _LARGEST_SITE_MW:
            features.append("implausible")
        if "equipment" in kinds or sentence.at(word.index + 1).text == "per":
            features.append("supply")
        return features

    def _money(self, sentence: Sentence, word: Word) -> list[str]:
        money = word.figure
        assert isinstance(money, Money)
        kinds = _measured(sentence, word, "of", "for", "in", "at")
        before, after = sentence.before(word, 2 * _NEAR), sentence.after(word, _NEAR)
        if sentence.at(word.index - 1).has("colon"):  # "Cost: $2bn"
            before = [sentence.at(word.index - 2)]
        is_physical = self.event.story_class in PHYSICAL
        features = []
        spent = _nearest(before, after, "invest", "spending")
        not_spent = _nearest(before[:_NEAR], after[:4], "not_spending")
        if not_spent < spent or not_spent <= 2:
            features.append("not_spent")
        elif spent < 2 * _NEAR or (not is_physical and sentence.part != "body"):
            features.append("spent")
        if kinds & {"site", "project"}:
            features.append("of_site")
        elif is_physical and (
            kinds & {"energy", "electricity", "equipment", "funding", "other_site"} or _follows_plant(sentence, word)
        ):
            features.append("other_works")
        if is_physical and _nearest(before, [], "part_of") < 2 * _NEAR:
            features.append("company_wide")
        if is_physical and _nearest(before, [], "buy", "sell") < spent:
            features.append("spent" if self.event.story_class == "LAND_ACQUISITION" else "other_works")
        if word.is_inserted and sentence.at(word.index - 2).has("sum"):
            features.append("conversion")
        if money.amount > _LARGEST_SUM.get(money.currency, 1e18) or money.amount < _SMALLEST_INVESTMENT:
            features.append("implausible")
        if money.qualifier and self._is_given_exactly(money):
            features.append("rounded")
        return features + _extent(sentence, word)

    def _is_given_exactly(self, rounded: Money) -> bool:
        exact = [each for each in self._sums() if each.currency == rounded.currency and not each.qualifier]
        return any(0 < abs(each.amount - rounded.amount) <= _SAME_SUM * rounded.amount for each in exact)

    def _land(self, sentence: Sentence, word: Word) -> list[str]:
        kinds = _measured(sentence, word)
        features = ["supply"] if "energy" in kinds else []
        is_land_unit = isinstance(word.figure, Quantity) and word.figure.unit in ("acre", "ha")
        before = sentence.phrase_before(sentence.phrase_of(word))
        if is_land_unit or sentence.phrase_of(word).has("land", "plot") or before.has("land"):
            features.append("right_kind")
        return features

    def _floor(self, sentence: Sentence, word: Word) -> list[str]:
        is_building = bool(_measured(sentence, word) & {"site", "project"})
        is_land = "right_kind" in self._land(sentence, word)
        return ["right_kind", *_extent(sentence, word)] if is_building and not is_land else []

    def _set_live_part(self, figures: Figures, powers: list[Candidate]) -> None:
        """Keep what has opened apart from the whole: "energizes the first 200MW of a 2GW campus"."""
        opening = self.story.opening
        figures.is_partly_live = any(sentence.has("first_phase", "phase") for sentence in opening)
        whole = figures.power
        for candidate in powers:
            is_own = not {"supply", "other_project", "company_wide"} & set(candidate.features)
            if whole and is_own and "part" in candidate.features and candidate.value <= whole.value:
                figures.live_power = self._finding(candidate, "live_power")
                return
        larger = [each for each in powers if whole and each.value > whole.value and each.score >= STATED]
        if whole and not figures.is_partly_live and not larger and whole.qualifier != "up_to":
            best = powers[0]
            if "whole" not in best.features:
                figures.live_power = whole

    def _dollar(self, sentence: Sentence, word: Word) -> str:
        """Say which dollar a bare `$` is: the local one, if the story or its publisher sets it apart."""
        country = self.place.country.value if self.place.country else self.story.country
        local = shared_words()["dollars"].get(country)
        own = word.figure
        assert isinstance(own, Money)
        if local is None or ("$" not in own.text and not local.endswith("D")):  # "dólares" are never pesos
            return "USD"
        marked = [each for each in self._sums() if each.currency in ("USD", local)]
        for each in marked:
            if each.amount == own.amount:
                return each.currency
        if any(each.currency == local for each in marked):
            return "USD"
        return str(local) if marked or self.story.country == country else "USD"

    def _sums(self) -> list[Money]:
        words = [word for sentence in self.sentences for word in sentence.having("sum")]
        return [word.figure for word in words if isinstance(word.figure, Money)]

    def _in_us_dollars(self, sentence: Sentence, word: Word) -> Finding | None:
        """Read the sum in brackets that follows this one, in this sentence or where it is repeated."""
        value = self._value(sentence, word)
        for each in self.sentences:
            for other in each.having("sum"):
                bracket, converted = each.at(other.index + 1), each.at(other.index + 2)
                if not (bracket.has("bracket") and isinstance(converted.figure, Money)):
                    continue
                is_usd = converted.figure.currency in ("USD", "$")
                if is_usd and self._value(each, other) == value:
                    return self.story.finding(
                        each, _whole(converted.figure.amount), "money", each.quote(other, converted)
                    )
        return None


def all_power(story: Story, sentences: list[Sentence]) -> list[float]:
    words = [word for sentence in sentences for word in sentence.having("power")]
    return list(dict.fromkeys(word.figure.value for word in words if isinstance(word.figure, Quantity)))


def _measured(sentence: Sentence, word: Word, *links: str) -> frozenset[str]:
    """Say what a figure measures: "40MW campus", "40MW of solar" or "un campus de 40 MW"."""
    phrase = sentence.phrase_of(word)
    own = phrase.kinds - {"name", "sum", "power", "land"}
    if own and phrase.words[-1] is not word:
        return own
    following = sentence.phrase_after(phrase, *(links or ("of",)))
    if following.kinds - {"name"}:
        if following.kinds == {"electricity"}:  # "300 MW de energía solar"
            return sentence.phrase_after(following, "of", "from").kinds & {"energy"} or following.kinds
        return following.kinds
    if phrase.preposition.has("of", "with"):
        before = sentence.phrase_before(phrase)
        if before.kinds <= {"capacity", "name"} and before.preposition.has("of", "with", "in"):
            return sentence.phrase_before(before).kinds & {"energy", "site"} or before.kinds
        return before.kinds
    return own


def _follows_plant(sentence: Sentence, word: Word) -> bool:
    """Tell whether the last thing named before the figure is a power plant and not the site."""
    for earlier in sentence.before(word, 2 * _NEAR):
        if earlier.has("site", "sites", "campus", "it_load"):
            return False
        if earlier.has("energy"):
            return "energy" in sentence.phrase_of(earlier).kinds
    return False


def _is_company_wide(sentence: Sentence, word: Word) -> bool:
    """Tell whether the figure is of several sites, or is what the company has in all."""
    kinds, phrase = sentence.kinds, sentence.phrase_of(word)
    if "site" in phrase.kinds or (phrase.has("campus") and sentence.part == "lead"):
        return False
    before, after = sentence.before(word, 2 * _NEAR), sentence.after(word, 2 * _NEAR)
    if _nearest(before, after, "spread") <= 2 * _NEAR or _nearest(before, [], "market") <= _NEAR:
        return True
    if any(each.has("count") and each.kinds & {"projects"} for each in map(sentence.phrase_of, after[:3])):
        return True
    if kinds & {"site", "project", "plot"}:
        return False
    return bool(kinds & {"sites", "projects"}) and not sentence.has("first_phase", "phase")


def _introduces_site(sentence: Sentence) -> bool:
    """Tell whether a sentence speaks of "a data center". The story's own is by now "the data center"."""
    sites = [phrase for phrase in sentence.phrases if phrase.kinds & {"site", "project"}]
    return bool(sites) and sites[0].article.has("article") and not sites[0].article.has("this")


def _extent(sentence: Sentence, word: Word) -> list[str]:
    """Tell a figure for a first phase, or for what was there before, from one for the whole."""
    before, after = sentence.before(word, 2 * _NEAR), sentence.after(word, 4)
    for number, earlier in enumerate(before):
        if earlier.figure and earlier.terms == word.terms:
            before = before[:number]
            break
    features = []
    part = _nearest(before, after, "first_phase")
    whole = _nearest(before[:_NEAR], after, "whole")
    is_of_whole = sentence.phrase_of(word).preposition.has("of") and sentence.phrase_of(word).has("site", "campus")
    if (part < whole and not is_of_whole) or sentence.at(word.index - 1).has("ordinal"):
        features.append("part")
    elif whole < 2 * _NEAR:
        features.append("whole")
    if sentence.at(word.index - 1).has("from") or _nearest(before[:3], after[:1], "existing") < _NEAR:
        features.append("earlier_size")
    return features


def _nearest(before: list[Word], after: list[Word], *terms: str) -> int:
    """Count the words to the nearest one that has any of these terms."""
    distances = [number for words in (before, after) for number, word in enumerate(words, 1) if word.has(*terms)]
    return min(distances, default=1000)


def _whole(amount: float) -> float:
    return round(amount) if abs(amount - round(amount)) < 1e-3 else amount
