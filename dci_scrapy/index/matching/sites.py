"""The rules that join facilities, and that join campuses."""

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching import alike
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.links import CODE, OPERATOR, Finding, Findings, Strength
from dci_scrapy.index.matching.names import (
    codes_differ,
    codes_overlap,
    marks_differ,
    neither_within,
    same_codes,
    spell,
)
from dci_scrapy.index.matching.operators import same_operator
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.streets import differ
from dci_scrapy.text.companies import plain_words, words_after

# In metres.
_SAME_DISTRICT = 2000  # a code such as DC1 means one site
_SAME_TOWN = 10_000


class SitePair:
    """Two sites' records, and what the rules find in them."""

    def __init__(self, left: Facts, right: Facts, policy: Policy) -> None:
        self.left, self.right, self.policy = left, right, policy
        self.metres = alike.metres_between(left, right)
        self.one_source = left.source == right.source
        self.same_town = bool(left.town) and left.town == right.town
        self.same_postcode = bool(left.postcode) and left.postcode == right.postcode
        places_agree = self.same_town or self.same_postcode
        something_differs = differ(left.town, right.town) or differ(left.postcode, right.postcode)
        self.places_differ = something_differs and not places_agree
        self.same_address = left.street.is_same(right.street) and self._is_one_locality()
        self.addresses_differ = left.street.conflicts(right.street) and not self._is_renamed_street()

    def within(self, rule: RuleName) -> bool:
        return self._closer_than(self.policy.rule(rule).within_metres)

    def findings(self) -> Findings:
        """Yields what each rule finds, the strongest first."""
        left, right = self.left, self.right
        if differ(left.country, right.country):
            return
        operators_agree = same_operator(left, right)
        if operators_agree is False:
            yield from self._other_operator()
            return
        if marks_differ(left.name, right.name):
            return
        if codes_differ(left.name, right.name) and not alike.is_recoded(left, right):
            yield from self._despite_codes(bool(operators_agree))
        elif alike.are_translations(left, right) and alike.is_duplicate(left, right):
            yield Finding("same_page", Strength.NAME, f"{left.member.url} in another language")
        elif operators_agree:
            yield from self._by_code()
            doubt = self._doubt()
            for finding in (*self._by_name(), *self._by_place(), *self._by_website()):
                yield finding.doubted(doubt) if doubt else finding
        else:
            yield from self._without_operator()
        yield from self._by_spot(bool(operators_agree))

    def has_one_name(self) -> bool:
        return self._names_agree() and alike.same_marks(self.left, self.right)

    def is_roughly_there(self) -> bool:
        """Tells whether two records without two exact pins are put in one town."""
        left, right = self.left, self.right
        if self.metres is not None or self.addresses_differ:
            return False
        rough_metres = left.rough_metres_to(right)
        if rough_metres is not None:
            return rough_metres <= _SAME_TOWN
        if left.town and right.town:
            return self.same_town or self.same_postcode
        # One gives its town only in its name.
        town = left.town or right.town
        named = right if left.town else left
        return bool(town) and town in "".join(plain_words(named.label))

    def _by_spot(self, operators_agree: bool) -> Findings:
        """Joins two sources' pins on one building, where one says too little to be matched otherwise."""
        left, right = self.left, self.right
        if self.one_source or not self.within("same_spot") or self.addresses_differ:
            return
        finding = Finding("same_spot", Strength.AROUND, self._evidence(), True, self.metres or 0)
        if codes_differ(left.name, right.name):
            # An operator may number one building in two schemes, as IAD75 and DC20.
            has_two_schemes = left.name.codes[0].prefix != right.name.codes[0].prefix
            if operators_agree and has_two_schemes and len(left.name.codes + right.name.codes) == 2:
                yield finding._replace(evidence=self._evidence(self._operator()), outweighs=CODE)
        elif not operators_agree:
            is_anonymous = any(map(alike.is_anonymous, (left, right)))
            yield finding if is_anonymous else finding.doubted("an operator is not stated")

    def _closer_than(self, metres: float) -> bool:
        return self.metres is not None and self.metres <= metres

    def _is_one_locality(self) -> bool:
        if self.same_postcode:
            return True
        return not self.places_differ if self.metres is None else self.within("operator_and_address")

    def _is_renamed_street(self) -> bool:
        shares_number = self.left.street.shares_number(self.right.street)
        return shares_number and self.within("operator_and_distance")

    def _despite_codes(self, operators_agree: bool) -> Findings:
        """Queues two records at one spot whose codes may be a list and its item, or of two schemes."""
        left, right = self.left.name, self.right.name
        if self.one_source or not codes_overlap(left, right):
            return
        if operators_agree and (self.same_address or self._closer_than(alike.SAME_SPOT)):
            for finding in self._by_place():
                yield finding.doubted(f"codes {spell(left.codes)} and {spell(right.codes)}")
        elif not operators_agree and self.same_address:
            yield self._operator_unstated()

    def _by_code(self) -> Findings:
        if not same_codes(self.left.name, self.right.name):
            return
        names_a_place = self.left.name.codes[0].names_a_place
        if self.one_source and alike.are_two_places(self.left, self.right):
            is_sure = False
        elif self.metres is None:
            is_sure = not self.places_differ or (names_a_place and not self.one_source)
        else:
            is_local = names_a_place or self.same_town or self._closer_than(_SAME_DISTRICT)
            is_sure = self.same_address or (is_local and self.within("operator_and_code"))
        if is_sure or names_a_place or self.same_town:
            evidence = self._evidence(self._operator(), f"code {spell(self.left.name.codes)}")
            yield Finding("operator_and_code", Strength.CODE, evidence, is_sure, self.metres or 0)

    def _by_name(self) -> Findings:
        left, right = self.left, self.right
        evidence = self._evidence(self._operator(), f"name {left.label}")
        if self.one_source:
            if not self.same_address and alike.is_duplicate(left, right):
                yield Finding("operator_and_name", Strength.NAME, evidence)
            return
        if not self._names_agree():
            return
        is_telling = alike.same_marks(left, right) and alike.has_telling_name(left, right)
        if self.within("operator_and_name") or self.same_address:
            is_sure = not self.addresses_differ or self.within("operator_and_distance")
            strength = Strength.NAME if is_telling else Strength.NEARBY
            if is_telling or not self.same_address:
                yield Finding("operator_and_name", strength, evidence, is_sure, self.metres or 0)
        elif self.is_roughly_there():
            is_sure = is_telling or (self.has_one_name() and alike.is_alone_in_town(left, right))
            yield Finding("operator_and_name", Strength.NAME if is_telling else Strength.AROUND, evidence, is_sure)
        elif (self.same_town or self.same_postcode) and (is_telling or not self.addresses_differ):
            yield Finding("operator_and_name", Strength.NAME, evidence, is_sure=False)

    def _by_place(self) -> Findings:
        if self.same_address:
            evidence = self._evidence(self._operator(), self._address())
            yield Finding("operator_and_address", Strength.ADDRESS, evidence)
        elif self._is_namesake_on_street():
            evidence = self._evidence(self._operator(), f"name {self.left.label}", self._address())
            yield Finding("operator_and_address", Strength.AROUND, evidence)
        if self.metres is None or self.one_source:
            return
        evidence = self._evidence(self._operator())
        if self.within("operator_and_distance"):
            finding = Finding("operator_and_distance", Strength.NEARBY, evidence, True, self.metres)
            is_next_door = self.addresses_differ and not self._closer_than(alike.SAME_SPOT)
            yield finding.doubted("other addresses") if is_next_door else finding
        elif self.within("operator_and_grounds") and self._may_share_grounds():
            yield Finding("operator_and_grounds", Strength.AROUND, evidence, True, self.metres)

    def _is_namesake_on_street(self) -> bool:
        """Tells whether both give one name, town and street, where there is no house number or pin."""
        left, right = self.left, self.right
        if self.one_source or self.metres is not None or not self.same_town:
            return False
        return bool(left.street.name) and left.street == right.street and left.name == right.name

    def _by_website(self) -> Findings:
        """Joins two records that give one page as their own. A campus's buildings may all give it."""
        left, right = self.left, self.right
        if self.one_source or not left.website or left.website != right.website or self.addresses_differ:
            return
        is_there = not self.places_differ if self.metres is None else self.within("operator_and_website")
        is_named_apart = neither_within(alike.own_words(left, right), alike.own_words(right, left))
        if is_there and not is_named_apart:
            evidence = self._evidence(self._operator(), f"website {left.text('website')}")
            yield Finding("operator_and_website", Strength.AROUND, evidence, True, self.metres or 0)

    def _may_share_grounds(self) -> bool:
        left, right = self.left, self.right
        if self.addresses_differ or not (left.is_pin_loose or right.is_pin_loose):
            return False
        return not neither_within(alike.own_words(left, right), alike.own_words(right, left))

    def _without_operator(self) -> Findings:
        """Joins a building that one record knows only by its own name, code or address."""
        if self.one_source and not self.same_address:
            return
        left, right = self.left, self.right
        unstated = [(one, other) for one, other in ((left, right), (right, left)) if not one.company]
        has_code = same_codes(left.name, right.name)
        is_named = any(alike.name_is_within(one, other) for one, other in unstated)
        evidence = self._evidence(f"names {left.label} and {right.label}")

        if (is_named or has_code) and (self.same_address or self.within("name_and_place")):
            # Many operators call their first site in Dallas DAL1, and a word before the code may be
            # another operator's name.
            is_explained = is_named or not all(alike.own_words(one, other) for one, other in unstated)
            is_sure = is_explained and not self._doubt() and (has_code or not self.addresses_differ)
            strength = Strength.CODE if has_code and is_named else Strength.NEARBY
            yield Finding("name_and_place", strength, evidence, is_sure, self.metres or 0)
        elif is_named and self.same_town and not self.addresses_differ:
            is_sure = has_code and self.metres is None
            yield Finding("name_and_place", Strength.NEARBY, evidence, is_sure)
        elif self.same_address and not self.one_source:
            yield self._by_address_alone(unstated)

    def _by_address_alone(self, unstated: list[tuple[Facts, Facts]]) -> Finding:
        is_named_by_address = any(alike.is_named_by_address(one, other) for one, other in unstated)
        if not is_named_by_address or self._doubt():
            return self._operator_unstated()
        # Among a building's tenants, the one that is named after it too comes first.
        both_are = self.left.name.house and self.right.name.house
        strength = Strength.NEARBY if both_are else Strength.AROUND
        return Finding("name_and_place", strength, self._evidence(self._address()))

    def _operator_unstated(self) -> Finding:
        evidence = f"{self._address()}; an operator is not stated"
        return Finding("name_and_place", Strength.NEARBY, evidence, is_sure=False)

    def _other_operator(self) -> Findings:
        is_near = self.within("other_operator")
        is_near = is_near or (self.within("name_and_place") and self._names_other_operator())
        if self.same_address or (is_near and not (self.addresses_differ or self.one_source)):
            operators = f"operators {_operator_name(self.left)} and {_operator_name(self.right)}"
            evidence = self._evidence(operators, self._address() if self.same_address else "")
            # A policy that lets this rule join means it to cross operators.
            yield Finding("other_operator", Strength.NEARBY, evidence, outweighs=OPERATOR | CODE)

    def _names_other_operator(self) -> bool:
        """Tells whether a name begins with the other's operator: a seller, a tenant or a brand."""
        for one, other in ((self.left, self.right), (self.right, self.left)):
            if words_after("".join(one.brand), plain_words(other.label)) is not None:
                return True
        return False

    def _names_agree(self) -> bool:
        left, right = self.left, self.right
        words = left.name.words.difference(right.brand)
        other_words = right.name.words.difference(left.brand)
        if words == other_words:
            return bool(words or (left.name.numbers and right.name.numbers))
        # "Acme Munich 2" and "Acme München 2" differ only in how they spell their town.
        both_name_town = words and other_words and self.same_town
        return bool(both_name_town) and alike.own_words(left, right) == alike.own_words(right, left)

    def _doubt(self) -> str:
        """Returns why a likeness of name or place may mislead here, if it may."""
        left, right = self.left, self.right
        if self.one_source and not alike.is_duplicate(left, right):
            return f"{left.source} lists both"
        if differ(left.street.unit, right.street.unit):
            return "other suites or buildings"
        for whole, part in ((left.name, right.name), (right.name, left.name)):
            is_unnumbered_campus = whole.says_campus and not (whole.codes or whole.numbers)
            if is_unnumbered_campus and not part.says_campus and (part.codes or part.numbers):
                return "perhaps a campus and one of its buildings"
        return ""

    def _operator(self) -> str:
        return f"operator {_operator_name(self.left if self.left.company else self.right)}"

    def _address(self) -> str:
        return f"address {self.left.text('address') or self.right.text('address') or self.left.label}"

    def _evidence(self, *shared: str) -> str:
        distance = "" if self.metres is None else f"{self.metres:,.0f} m apart"
        return ", ".join(filter(None, (*shared, distance)))


def _operator_name(facts: Facts) -> str:
    return facts.text("operatorName") or f"named in {facts.label}"
