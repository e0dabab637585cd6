"""Two sites' records side by side: what they share, and the words in which evidence tells it."""

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import Name, neither_within
from dci_scrapy.index.matching.links import Finding, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules import alike
from dci_scrapy.text.companies import plain_words

_SAME_TOWN = 10_000  # metres between two pins, of which one may mark only the town


class SitePair:
    """The comparisons of two sites that several rules need."""

    def __init__(self, left: Facts, right: Facts, policy: Policy) -> None:
        self.left = left
        self.right = right
        self.policy = policy
        self._is_duplicate: bool | None = None
        self.metres = alike.metres_between(left, right)
        self.one_source = left.source == right.source
        self.same_town = agree(left.town, right.town)
        self.same_postcode = agree(left.postcode, right.postcode)
        self.places_agree = self.same_town or self.same_postcode
        self.places_differ = self._places_differ()
        self.same_address = left.street.is_same(right.street) and self._is_one_locality()
        self.addresses_differ = left.street.conflicts(right.street) and not self._is_renamed_street()

    def is_duplicate(self) -> bool:
        """Tells whether one source's two records are of one site. Several rules ask."""
        if self._is_duplicate is None:
            self._is_duplicate = alike.is_duplicate(self.left, self.right)
        return self._is_duplicate

    def within(self, rule: RuleName) -> bool:
        """Tells whether their pins are within the distance that the policy gives a rule."""
        return self.closer_than(self.policy.rule(rule).within_metres)

    def closer_than(self, metres: float) -> bool:
        return self.metres is not None and self.metres <= metres

    def is_there(self, rule: RuleName) -> bool:
        """Tells whether they are within a rule's distance or, without two pins, not placed apart."""
        if self.metres is None:
            return not self.places_differ
        return self.within(rule)

    def is_roughly_there(self) -> bool:
        """Tells whether two records without two exact pins are put in one town."""
        left, right = self.left, self.right
        if self.metres is not None or self.addresses_differ:
            return False
        rough_metres = left.rough_metres_to(right)
        if rough_metres is not None:
            return rough_metres <= _SAME_TOWN
        if not left.town:
            return _has_town_in_name(left, right.town)
        if not right.town:
            return _has_town_in_name(right, left.town)
        return self.places_agree

    def names_agree(self) -> bool:
        """Tells whether their names have the same words, apart from operators and numbers."""
        left, right = self.left, self.right
        words = left.name.words.difference(right.brand)
        other_words = right.name.words.difference(left.brand)
        if words == other_words:
            return bool(words) or all((left.name.numbers, right.name.numbers))
        # "Acme Munich 2" and "Acme München 2" differ only in how they spell their town.
        if all((words, other_words, self.same_town)):
            return alike.own_words(left, right) == alike.own_words(right, left)
        return False

    def has_one_name(self) -> bool:
        return self.names_agree() and alike.same_marks(self.left, self.right)

    def is_named_apart(self) -> bool:
        """Tells whether each name has a word of its own that the other lacks."""
        return neither_within(alike.own_words(self.left, self.right), alike.own_words(self.right, self.left))

    def doubt(self) -> str:
        """Returns why a likeness of name or place may mislead here, if it may."""
        left, right = self.left, self.right
        if self.one_source and not self.is_duplicate():
            return f"{left.source} lists both"
        if differ(left.street.unit, right.street.unit):
            return "other suites or buildings"
        if _may_hold(left.name, right.name) or _may_hold(right.name, left.name):
            return "perhaps a campus and one of its buildings"
        return ""

    def finding(self, rule: RuleName, strength: Strength, *shared: str, is_sure: bool = True) -> Finding:
        """Returns a finding whose evidence lists what the two share, and how far apart they are."""
        parts = list(filter(None, shared))
        if self.metres is None:
            return Finding(rule, strength, ", ".join(parts), is_sure)
        parts.append(f"{self.metres:,.0f} m apart")
        return Finding(rule, strength, ", ".join(parts), is_sure, self.metres)

    def their_operator(self) -> str:
        known = self.left if self.left.company else self.right
        return f"operator {operator_name(known)}"

    def their_address(self) -> str:
        written = self.left.text("address") or self.right.text("address") or self.left.label
        return f"address {written}"

    def _places_differ(self) -> bool:
        if self.places_agree:
            return False
        return differ(self.left.town, self.right.town) or differ(self.left.postcode, self.right.postcode)

    def _is_one_locality(self) -> bool:
        return self.same_postcode or self.is_there("operator_and_address")

    def _is_renamed_street(self) -> bool:
        shares_number = self.left.street.shares_number(self.right.street)
        return shares_number and self.within("operator_and_distance")


def operator_name(facts: Facts) -> str:
    return facts.text("operatorName") or f"named in {facts.label}"


def _has_town_in_name(facts: Facts, town: str) -> bool:
    return bool(town) and town in "".join(plain_words(facts.label))


def _may_hold(whole: Name, part: Name) -> bool:
    """Tells whether one name is a campus's, and the other a numbered building's."""
    if not whole.says_campus or part.says_campus:
        return False
    return part.is_numbered and not whole.is_numbered
