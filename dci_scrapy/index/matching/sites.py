"""The rules for facilities and campuses."""

from dci_scrapy.config.matching import MatchConfig, RuleName
from dci_scrapy.index.matching.features import SITES, Facts
from dci_scrapy.index.matching.links import Finding, Findings, Strength
from dci_scrapy.index.matching.names import codes_differ, codes_overlap, marks_differ, neither_within, same_codes, spell
from dci_scrapy.index.matching.operators import same_operator, words_after
from dci_scrapy.index.matching.streets import differ, read_street
from dci_scrapy.text.operators import plain_words

# In metres.
_SAME_BUILDING = 30
_SAME_SPOT = 50  # two addresses may be two doors of one building
_SAME_GROUNDS = 500
_SAME_DISTRICT = 2000  # a code such as DC1 means one site


def own_words(facts: Facts, other: Facts) -> frozenset[str]:
    """The words of a name that say neither who runs the site nor in which town it is."""
    return facts.name.words.difference(other.brand, facts.place_words, other.place_words)


def is_duplicate(left: Facts, right: Facts) -> bool:
    """One source's two records of one site."""
    if left.name != right.name or not left.name.words or differ(left.town, right.town):
        return False
    if left.street.conflicts(right.street) or differ(left.street.unit, right.street.unit):
        return False
    metres = left.metres_to(right)
    return left.street.is_same(right.street) if metres is None else metres <= _SAME_BUILDING


def are_two_places(left: Facts, right: Facts) -> bool:
    """Of one source's records, whatever their codes: it would not place one site twice."""
    metres = left.metres_to(right)
    return left.street.conflicts(right.street) if metres is None else metres > _SAME_GROUNDS


def are_plainly_two(left: Facts, right: Facts) -> bool:
    """One source's sites that no rule would link. Most pairs in a block are such, so this is asked first."""
    if left.source != right.source or left.kind not in SITES or right.kind not in SITES:
        return False
    if left.name.codes and right.name.codes and same_codes(left.name, right.name):
        return False
    are_siblings = left.company == right.company and left.name.codes and right.name.codes
    is_apart = are_siblings or not left.street.house or not left.street.is_same(right.street)
    return bool(is_apart) and left.identifiers.isdisjoint(right.identifiers)


def is_recoded(left: Facts, right: Facts) -> bool:
    """A buyer gives the sites that it takes over codes of its own."""
    if not (left.company and right.company) or left.company.key == right.company.key:
        return False
    is_same_scheme = left.name.codes[0].prefix == right.name.codes[0].prefix
    metres = left.metres_to(right)
    is_there = metres is not None and metres <= _SAME_SPOT and not left.street.conflicts(right.street)
    return left.owner == right.owner and not is_same_scheme and (is_there or left.street.is_same(right.street))


class SitePair:
    def __init__(self, left: Facts, right: Facts, metres: float | None, policy: MatchConfig) -> None:
        self.left, self.right, self.metres, self.policy = left, right, metres, policy
        self.same_town = bool(left.town) and left.town == right.town
        self.same_postcode = bool(left.postcode) and left.postcode == right.postcode
        self.places_differ = not (self.same_town or self.same_postcode) and (
            differ(left.town, right.town) or differ(left.postcode, right.postcode)
        )
        self.same_address = left.street.is_same(right.street) and (
            self.same_postcode or (not self.places_differ if metres is None else self.within("operator_and_address"))
        )
        self.addresses_differ = left.street.conflicts(right.street) and not (
            left.street.shares_number(right.street) and self.within("operator_and_distance")
        )
        self.one_source = left.source == right.source

    def within(self, rule: RuleName) -> bool:
        return self.metres is not None and self.metres <= self.policy.rule(rule).within_metres

    def findings(self) -> Findings:
        """The strongest first."""
        left, right = self.left.name, self.right.name
        if differ(self.left.country, self.right.country):
            return
        operators_agree = same_operator(self.left, self.right)
        if operators_agree is False:
            yield from self._other_operator()
        elif marks_differ(left, right):
            return
        elif codes_differ(left, right) and not is_recoded(self.left, self.right):
            is_there = self.same_address or (self.metres is not None and self.metres <= _SAME_SPOT)
            if operators_agree and is_there and not self.one_source and codes_overlap(left, right):
                for finding in self._by_place():
                    yield finding.doubted(f"codes {spell(left.codes)} and {spell(right.codes)}")
            elif not operators_agree and self.same_address and not self.one_source and codes_overlap(left, right):
                yield self._operator_unstated()
        elif operators_agree:
            yield from self._by_code()
            for finding in (*self._by_name(), *self._by_place()):
                yield finding.doubted(doubt) if (doubt := self._doubt()) else finding
        else:
            yield from self._without_operator()

    def _by_code(self) -> Findings:
        if not same_codes(self.left.name, self.right.name):
            return
        names_a_place = self.left.name.codes[0].names_a_place
        if self.metres is not None:
            is_close = self.within("operator_and_code") and (names_a_place or self.metres <= _SAME_DISTRICT)
            is_sure = is_close or self.same_address or (self.same_town and self.within("operator_and_code"))
        else:
            is_sure = not self.places_differ or (names_a_place and not self.one_source)
        if self.one_source and are_two_places(self.left, self.right):
            is_sure = False
        if is_sure or names_a_place or self.same_town:
            evidence = self._told(f"code {spell(self.left.name.codes)}")
            yield Finding("operator_and_code", Strength.CODE, evidence, is_sure, self.metres or 0)

    def _by_name(self) -> Findings:
        left, right = self.left.name, self.right.name
        if not self._names_agree() or self.one_source:
            return
        is_exact = (left.codes, left.numbers, left.sides) == (right.codes, right.numbers, right.sides)
        is_telling = is_exact and bool(left.numbers or left.sides or own_words(self.left, self.right))
        evidence = self._told(f"name {self.left.label}")
        if self.within("operator_and_name") or self.same_address:
            is_sure = not self.addresses_differ or self.within("operator_and_distance")
            strength = Strength.NAME if is_telling else Strength.NEARBY
            if is_telling or not self.same_address:
                yield Finding("operator_and_name", strength, evidence, is_sure, self.metres or 0)
        elif self.same_town or self.same_postcode:
            is_sure = is_telling and self.metres is None and not self.addresses_differ
            if is_telling or not self.addresses_differ:
                yield Finding("operator_and_name", Strength.NAME, evidence, is_sure)

    def _by_place(self) -> Findings:
        if self.same_address:
            yield Finding("operator_and_address", Strength.ADDRESS, self._told(self._address()))
        if self.metres is None or self.one_source:
            return
        if self.within("operator_and_distance"):
            finding = Finding("operator_and_distance", Strength.NEARBY, self._told(), True, self.metres)
            yield finding.doubted("other addresses") if self.addresses_differ and self.metres > _SAME_SPOT else finding
        elif self.within("operator_and_grounds") and self._may_share_grounds():
            yield Finding("operator_and_grounds", Strength.AROUND, self._told(), True, self.metres)

    def _may_share_grounds(self) -> bool:
        left, right = self.left, self.right
        is_named_apart = neither_within(own_words(left, right), own_words(right, left))
        return (left.is_pin_loose or right.is_pin_loose) and not (self.addresses_differ or is_named_apart)

    def _without_operator(self) -> Findings:
        """A building known only by its own name or code."""
        if self.one_source and not self.same_address:
            return
        left, right = self.left, self.right
        has_code = same_codes(left.name, right.name)
        unstated = [(one, other) for one, other in ((left, right), (right, left)) if not one.company]
        is_named = any(_name_is_within(one, other) for one, other in unstated)
        evidence = self._told(f"names {left.label} and {right.label}", operator=False)
        if (is_named or has_code) and (self.same_address or self.within("name_and_place")):
            # Many operators call their first site in Dallas DAL1, and a word before the code may be another's name.
            is_explained = is_named or not all(own_words(one, other) for one, other in unstated)
            is_sure = is_explained and not self._doubt() and (has_code or not self.addresses_differ)
            strength = Strength.CODE if has_code and is_named else Strength.NEARBY
            yield Finding("name_and_place", strength, evidence, is_sure, self.metres or 0)
        elif is_named and self.same_town and not self.addresses_differ:
            yield Finding("name_and_place", Strength.NEARBY, evidence, has_code and self.metres is None)
        elif self.same_address and not self.one_source:
            if any(_is_named_by_address(one, other) for one, other in unstated) and not self._doubt():
                # Among a building's tenants, the one that is named after it too comes first.
                strength = Strength.NEARBY if left.name.house and right.name.house else Strength.AROUND
                yield Finding("name_and_place", strength, self._told(self._address(), operator=False))
            else:
                yield self._operator_unstated()

    def _operator_unstated(self) -> Finding:
        return Finding("name_and_place", Strength.NEARBY, f"{self._address()}; an operator is not stated", False)

    def _other_operator(self) -> Findings:
        is_near = self.within("other_operator") or (self.within("name_and_place") and self._names_one_operator())
        if self.same_address or (is_near and not (self.addresses_differ or self.one_source)):
            operators = f"operators {_operator(self.left)} and {_operator(self.right)}"
            evidence = self._told(operators, self._address() if self.same_address else "", operator=False)
            yield Finding("other_operator", Strength.NEARBY, evidence)

    def _names_one_operator(self) -> bool:
        """A name begins with the other's operator: a seller, a landlord's tenant, or the brand of a holding company."""
        pairs = (self.left, self.right), (self.right, self.left)
        return any(words_after("".join(one.brand), plain_words(other.label)) is not None for one, other in pairs)

    def _names_agree(self) -> bool:
        left, right = self.left.name, self.right.name
        words = left.words.difference(self.right.brand)
        is_named = bool(words or (left.numbers and right.numbers))
        return is_named and words == right.words.difference(self.left.brand)

    def _doubt(self) -> str:
        left, right = self.left, self.right
        if self.one_source and not is_duplicate(left, right):
            return f"{left.source} lists both"
        if differ(left.street.unit, right.street.unit):
            return "other suites or buildings"
        if left.name.says_campus != right.name.says_campus:
            whole, part = (left.name, right.name) if left.name.says_campus else (right.name, left.name)
            if (part.codes or part.numbers) and not (whole.codes or whole.numbers):
                return "perhaps a campus and one of its buildings"
        return ""

    def _address(self) -> str:
        return f"address {self.left.text('address') or self.right.text('address') or self.left.label}"

    def _told(self, *shared: str, operator: bool = True) -> str:
        runner = f"operator {_operator(self.left if self.left.company else self.right)}" if operator else ""
        distance = "" if self.metres is None else f"{self.metres:,.0f} m apart"
        return ", ".join(filter(None, (runner, *shared, distance)))


def _name_is_within(facts: Facts, other: Facts) -> bool:
    words = own_words(facts, other)
    return bool(words) and words <= other.name.words


def _is_named_by_address(facts: Facts, other: Facts) -> bool:
    """Its name says nothing but where it is."""
    return bool(facts.name.house) and read_street(facts.label).is_same(other.street)


def _operator(facts: Facts) -> str:
    return facts.text("operatorName") or f"named in {facts.label}"
