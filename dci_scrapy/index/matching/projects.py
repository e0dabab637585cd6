"""The rules that make one project of several stories, and that relate it to the site that it builds."""

from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.links import NAME, PLACE, SIZE, Finding, Findings, Strength
from dci_scrapy.index.matching.names import GROWTH, codes_differ, marks_differ, neither_within, same_codes, spell
from dci_scrapy.index.matching.sites import own_words
from dci_scrapy.index.matching.streets import differ

# Stories round their figures, and count phases or equipment in or out.
_SIZE_TOLERANCE = 1.25
_MONEY_TOLERANCE = 1.5


def project_findings(left: Facts, right: Facts) -> Findings:
    if (left.is_follow_up and right.is_follow_up) or not _could_be_one(left, right):
        return
    for finding in _story_findings(left, right):
        # A follow-up comes last, so that it can neither bridge two projects nor put one in doubt.
        is_weak = (left.is_follow_up or right.is_follow_up) and finding.strength > Strength.NAME
        yield finding._replace(strength=Strength.FOLLOW_UP) if is_weak else finding


def _story_findings(left: Facts, right: Facts) -> Findings:
    differences = project_differences(left, right)
    same_town = bool(left.town) and left.town == right.town
    same_region = bool(left.region) and left.region == right.region
    told = ", ".join(filter(None, (f"developer {left.text('operatorName')}" if left.owner else "", _place(left))))
    if shared := _shared_name(left, right, same_town):
        if (left.owner and not differences & PLACE) or same_town:
            yield Finding("project_name", shared[0], f"{told}, {shared[1]}")
        elif same_region:
            yield Finding("project_name", shared[0], f"{told}, {shared[1]}; other towns", False)
    if not left.owner or differences & (NAME | PLACE):
        return
    if (size := _shared_size(left, right)) and not differences & SIZE:
        if same_town or same_region:
            yield Finding("project_size", Strength.SIZE, f"{told}, {size}")
        elif left.country and left.country == right.country:
            yield Finding("project_size", Strength.SIZE, f"{told}, {size}; no town in common", False)
    if same_town:
        finding = Finding("project_place", Strength.NEARBY, told)
        yield finding.doubted("other sizes") if differences & SIZE else finding


def site_findings(project: Facts, site: Facts) -> Findings:
    if not project.owner or not _could_be_one(project, site):
        return
    in_reach = not differ(project.town, site.town)
    if same_codes(project.name, site.name) and (in_reach or project.name.codes[0].names_a_place):
        yield Finding("project_site", Strength.BUILDS, f"code {spell(site.name.codes)}")
    elif in_reach and own_words(project, site) and project.name.words - GROWTH == site.name.words:
        yield Finding("project_site", Strength.BUILDS, f"name {site.label}")
    elif in_reach and project.street.is_same(site.street):
        yield Finding("project_site", Strength.BUILDS, f"address {site.text('address')}")


def project_differences(left: Facts, right: Facts) -> int:
    differences = 0
    if not same_codes(left.name, right.name):
        if differ(left.town, right.town) or left.street.conflicts(right.street):
            differences |= PLACE
        if neither_within(own_words(left, right), own_words(right, left)):
            differences |= NAME
    if differ(left.region, right.region):
        differences |= PLACE
    if left.size and right.size:
        differences |= SIZE * _far_apart(left.size, right.size, _SIZE_TOLERANCE)
    elif left.money and right.money and left.money[0] == right.money[0]:
        differences |= SIZE * _far_apart(left.money[1], right.money[1], _MONEY_TOLERANCE)
    return differences


def _could_be_one(left: Facts, right: Facts) -> bool:
    if left.owner != right.owner or differ(left.country, right.country) or differ(left.region, right.region):
        return False
    return not (codes_differ(left.name, right.name) or marks_differ(left.name, right.name))


def _shared_name(left: Facts, right: Facts, same_town: bool) -> tuple[Strength, str] | None:
    if same_codes(left.name, right.name) and (left.name.codes[0].names_a_place or same_town):
        return Strength.CODE, f"code {spell(left.name.codes)}"
    words = own_words(left, right)
    if words and words == own_words(right, left):
        return Strength.NAME, f"name {left.label}"
    return None


def _shared_size(left: Facts, right: Facts) -> str:
    if left.size and left.size == right.size:
        return f"{left.size:g} MW"
    return f"{left.money[0]} {left.money[1]:,.0f}" if left.money and left.money == right.money else ""


def _far_apart(left: float, right: float, tolerance: float) -> bool:
    return max(left, right) > min(left, right) * tolerance


def _place(facts: Facts) -> str:
    place = facts.text("city") or facts.text("regionName")
    return place and f"in {place}"
