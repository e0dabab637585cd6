"""The rules that join two facilities, or two campuses. There is one function for each rule."""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree, differ
from dci_scrapy.index.matching.features.names import codes_differ, codes_overlap, marks_differ, same_codes, spell
from dci_scrapy.index.matching.links import CODE, OPERATOR, Finding, Findings, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules import alike
from dci_scrapy.index.matching.rules.operators import same_operator
from dci_scrapy.index.matching.rules.site_pair import SitePair, operator_name
from dci_scrapy.index.matching.rules.unnamed_operator import name_and_place, operator_unstated
from dci_scrapy.text.companies import plain_words, words_after

_SAME_DISTRICT = 2000  # metres within which a code such as DC1 means one site


def site_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    """Yields what each rule finds in two sites, the strongest first."""
    if differ(left.country, right.country):
        return
    pair = SitePair(left, right, policy)
    operators_agree = same_operator(left, right)  # None if one of them names no operator
    if operators_agree is False:
        yield from _other_operator(pair)
        return
    if marks_differ(left.name, right.name):
        return

    if codes_differ(left.name, right.name) and not alike.is_recoded(left, right):
        yield from _despite_codes(pair, bool(operators_agree))
    elif alike.are_of_one_page(left, right) and pair.is_duplicate():
        yield Finding("same_page", Strength.NAME, f"pages {left.member.url} and {right.member.url}")
    elif operators_agree:
        yield from _of_one_operator(pair)
    else:
        yield from name_and_place(pair)
    yield from _same_spot(pair, bool(operators_agree))


def _of_one_operator(pair: SitePair) -> Findings:
    """Yields the findings for two sites of one operator. Only a code is sure where there is a doubt."""
    yield from _operator_and_code(pair)
    doubt = pair.doubt()
    for rule in (_operator_and_name, _operator_and_address, _operator_and_distance, _operator_and_website):
        for finding in rule(pair):
            yield finding.doubted(doubt) if doubt else finding


def _despite_codes(pair: SitePair, operators_agree: bool) -> Findings:
    """Queues two records at one spot whose codes may be a list and its item, or of two schemes."""
    left, right = pair.left.name, pair.right.name
    if pair.one_source or not codes_overlap(left, right):
        return
    if not operators_agree:
        if pair.same_address:
            yield operator_unstated(pair)
    elif pair.same_address or pair.closer_than(alike.SAME_SPOT):
        for finding in (*_operator_and_address(pair), *_operator_and_distance(pair)):
            yield finding.doubted(f"codes {spell(left.codes)} and {spell(right.codes)}")


def _operator_and_code(pair: SitePair) -> Findings:
    name = pair.left.name
    if not same_codes(name, pair.right.name):
        return
    is_local_code = name.codes[0].names_a_place or pair.same_town
    is_sure = _code_means_one_site(pair, is_local_code)
    if is_sure or is_local_code:
        shared = (pair.their_operator(), f"code {spell(name.codes)}")
        yield pair.finding("operator_and_code", Strength.CODE, *shared, is_sure=is_sure)


def _code_means_one_site(pair: SitePair, is_local_code: bool) -> bool:
    """Tells whether two records with one code are near enough. Every town may have its DC1."""
    if pair.one_source and alike.are_two_places(pair.left, pair.right):
        return False
    if pair.metres is None:
        # Sources disagree on the town of FRA1, but one source would not.
        is_telling = pair.left.name.codes[0].names_a_place and not pair.one_source
        return is_telling or not pair.places_differ
    if pair.same_address:
        return True
    return pair.within("operator_and_code") and (is_local_code or pair.closer_than(_SAME_DISTRICT))


def _operator_and_name(pair: SitePair) -> Findings:
    left, right = pair.left, pair.right

    def finding(strength: Strength, *, is_sure: bool) -> Finding:
        shared = (pair.their_operator(), f"name {left.label}")
        return pair.finding("operator_and_name", strength, *shared, is_sure=is_sure)

    if pair.one_source:
        if not pair.same_address and pair.is_duplicate():
            yield finding(Strength.NAME, is_sure=True)
        return
    if not pair.names_agree():
        return

    # A telling name says more than the operator and the town.
    is_telling = alike.same_marks(left, right) and alike.has_telling_name(left, right)
    if pair.same_address or pair.within("operator_and_name"):
        is_sure = not pair.addresses_differ or pair.within("operator_and_distance")
        if is_telling:
            yield finding(Strength.NAME, is_sure=is_sure)
        elif not pair.same_address:
            yield finding(Strength.NEARBY, is_sure=is_sure)
    elif pair.is_roughly_there():
        if is_telling:
            yield finding(Strength.NAME, is_sure=True)
        else:
            is_only_one = pair.has_one_name() and alike.is_alone_in_town(left, right)
            yield finding(Strength.AROUND, is_sure=is_only_one)
    elif pair.places_agree and (is_telling or not pair.addresses_differ):
        yield finding(Strength.NAME, is_sure=False)


def _operator_and_address(pair: SitePair) -> Findings:
    shared = (pair.their_operator(), pair.their_address())
    if pair.same_address:
        # Of several records at one address, none is preferred for a nearer pin.
        yield pair.finding("operator_and_address", Strength.ADDRESS, *shared)._replace(metres=0)
    elif _is_namesake_on_street(pair):
        yield pair.finding("operator_and_address", Strength.AROUND, *shared, f"name {pair.left.label}")


def _is_namesake_on_street(pair: SitePair) -> bool:
    """Tells whether both give one name, town and street, where there is no house number or pin."""
    left, right = pair.left, pair.right
    if pair.one_source or pair.metres is not None:
        return False
    same_street = bool(left.street.name) and left.street == right.street
    if same_street and left.name == right.name:
        return pair.same_town
    # "Acme East" is "Acme (Docklands East)", if both have one postcode too.
    is_there = all((agree(left.street.name, right.street.name), pair.same_town, pair.same_postcode))
    if not is_there or pair.addresses_differ or pair.is_named_apart():
        return False
    return left.name.is_marked and alike.same_marks(left, right)


def _operator_and_distance(pair: SitePair) -> Findings:
    """Joins two sources' pins that are close, or a little further if one marks only the grounds."""
    if pair.one_source:
        return
    if pair.within("operator_and_distance"):
        finding = pair.finding("operator_and_distance", Strength.NEARBY, pair.their_operator())
        is_next_door = pair.addresses_differ and not pair.closer_than(alike.SAME_SPOT)
        yield finding.doubted("other addresses") if is_next_door else finding
    elif pair.within("operator_and_grounds") and _may_share_grounds(pair):
        yield pair.finding("operator_and_grounds", Strength.AROUND, pair.their_operator())


def _may_share_grounds(pair: SitePair) -> bool:
    if pair.addresses_differ or pair.is_named_apart():
        return False
    return pair.left.is_pin_loose or pair.right.is_pin_loose


def _operator_and_website(pair: SitePair) -> Findings:
    """Joins two records that give one page as their own. A campus's buildings may all give it."""
    if pair.one_source or not agree(pair.left.website, pair.right.website):
        return
    if pair.addresses_differ or pair.is_named_apart():
        return
    if pair.is_there("operator_and_website"):
        shared = (pair.their_operator(), f"website {pair.left.text('website')}")
        yield pair.finding("operator_and_website", Strength.AROUND, *shared)


def _same_spot(pair: SitePair, operators_agree: bool) -> Findings:
    """Joins two pins on one building, where one says too little to be matched otherwise."""
    left, right = pair.left, pair.right
    if pair.addresses_differ or not pair.within("same_spot"):
        return
    if pair.one_source:
        if alike.is_mapped_twice(left, right) and pair.is_duplicate():
            yield pair.finding("same_spot", Strength.AROUND, f"{left.source} maps it twice")
    elif codes_differ(left.name, right.name):
        if operators_agree and _are_two_schemes(left, right):
            finding = pair.finding("same_spot", Strength.AROUND, pair.their_operator())
            yield finding._replace(outweighs=CODE)
    elif not operators_agree:
        finding = pair.finding("same_spot", Strength.AROUND)
        is_anonymous = alike.is_anonymous(left) or alike.is_anonymous(right)
        yield finding if is_anonymous else finding.doubted("an operator is not stated")


def _are_two_schemes(left: Facts, right: Facts) -> bool:
    """Tells whether each has one code, of different letters. One building may be IAD75 and DC20."""
    if len(left.name.codes) > 1 or len(right.name.codes) > 1:
        return False
    return left.name.codes[0].prefix != right.name.codes[0].prefix


def _other_operator(pair: SitePair) -> Findings:
    """Finds two operators at one address or spot: a sale, or a tenant."""
    if not (pair.same_address or _are_on_one_spot(pair)):
        return
    operators = f"operators {operator_name(pair.left)} and {operator_name(pair.right)}"
    address = pair.their_address() if pair.same_address else ""
    finding = pair.finding("other_operator", Strength.NEARBY, operators, address)
    # A policy that lets this rule join means it to cross operators.
    yield finding._replace(metres=0, outweighs=OPERATOR | CODE)


def _are_on_one_spot(pair: SitePair) -> bool:
    if pair.one_source or pair.addresses_differ:
        return False
    if pair.within("other_operator"):
        return True
    names_other = _begins_with_operator_of(pair.left, pair.right) or _begins_with_operator_of(pair.right, pair.left)
    return names_other and pair.within("name_and_place")


def _begins_with_operator_of(facts: Facts, other: Facts) -> bool:
    """Tells whether a name begins with the other's operator: a seller, a tenant or a brand."""
    return words_after("".join(other.brand), plain_words(facts.label)) is not None
