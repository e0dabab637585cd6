"""The rules that relate an entity to a site, so that totals count it once. They join nothing."""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import differ
from dci_scrapy.index.matching.features.names import (
    GROWTH,
    codes_differ,
    codes_hold,
    marks_differ,
    same_codes,
    spell,
)
from dci_scrapy.index.matching.links import Finding, Fit, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.alike import links_to_page_of
from dci_scrapy.index.matching.rules.large_sites import weigh_large_sites
from dci_scrapy.index.matching.rules.operators import is_carrier, same_operator
from dci_scrapy.index.matching.rules.projects.weighing import weigh
from dci_scrapy.index.matching.rules.site_pair import SitePair

# In metres. A pin for a whole campus or project may be anywhere on its grounds.
_ON_THE_GROUNDS = 400
_NEAR_A_ROUGH_PIN = 1200
_AMID_THE_GROUNDS = 150
_SAME_BUILDING = 60
_SAME_DISTRICT = 10_000


def project_site(project: Facts, site: Facts, policy: Policy) -> Finding | None:
    """Finds whether a site is what a project builds or extends."""
    if differ(project.country, site.country) or are_siblings(project, site):
        return None
    return _site_in_common(project, site) or _as_large_site("project_site", project, site, policy)


def are_siblings(one: Facts, other: Facts) -> bool:
    """Tells whether codes, numbers or compass points show two records to be of different buildings."""
    return codes_differ(one.name, other.name) or marks_differ(one.name, other.name)


def _site_in_common(project: Facts, site: Facts) -> Finding | None:
    """Finds the code, name, address or spot that a project shares with a site of one of its parties."""
    if not _is_of_a_party(site, project):
        return None
    metres = project.metres_to(site)
    is_local = _is_within(metres, _SAME_DISTRICT) or not differ(project.town, site.town)
    if same_codes(project.name, site.name) and (is_local or project.name.codes[0].names_a_place):
        return _relation("project_site", Fit.NAMED, f"code {spell(site.name.codes)}")
    if not is_local:
        return None
    if project.project.words and project.name.words - GROWTH == site.name.words:
        return _relation("project_site", Fit.NAMED, f"name {site.label}")
    if project.street.is_same(site.street):
        return _relation("project_site", Fit.ADDRESS, f"address {site.text('address')}")
    if project.source == site.source:
        return None  # it lists the two apart
    # A new building often goes up beside an old one, which it does not become.
    if site.kind == "campus":
        return _by_distance("project_site", metres, max(_ON_THE_GROUNDS, site.grounds))
    if project.name.is_numbered and site.name.codes:
        return None
    return _by_distance("project_site", metres, _SAME_BUILDING)


def _is_of_a_party(site: Facts, project: Facts) -> bool:
    if site.owner in project.project.parties:
        return True
    return bool(project.company and same_operator(project, site))


def _is_within(metres: float | None, reach: float) -> bool:
    return metres is not None and metres <= reach


def _relation(rule: str, fit: Fit, evidence: str, metres: float = 0) -> Finding:
    return Finding(rule, Strength.RELATION, evidence, metres=metres, fit=fit)


def _by_distance(rule: str, metres: float | None, reach: float) -> Finding | None:
    if metres is None or metres > reach:
        return None
    return _relation(rule, Fit.GROUNDS, f"{metres:,.0f} m apart", metres)


def _near_rough_pin(rule: str, mapped: Facts, campus: Facts) -> Finding | None:
    found = _by_distance(rule, mapped.rough_metres_to(campus), _NEAR_A_ROUGH_PIN)
    return found._replace(fit=Fit.ROUGH_PIN) if found else None


def _as_large_site(rule: str, one: Facts, other: Facts, policy: Policy) -> Finding | None:
    weighing = weigh_large_sites(one, other, policy)
    return _relation(rule, Fit.POINTS, weighing.evidence) if weighing else None


def campus_building(building: Facts, campus: Facts, policy: Policy) -> Finding | None:
    """Finds whether a facility lies on a campus."""
    if differ(building.country, campus.country):
        return None
    if links_to_page_of(building, campus) and not marks_differ(building.name, campus.name):
        return _relation("campus_building", Fit.NAMED, f"a link to {campus.member.url}")
    if building.company and same_operator(building, campus):
        found = _campus_of_its_operator(building, campus, policy)
    else:
        found = _campus_around(building, campus)
    return found or _as_large_site("campus_building", building, campus, policy)


def _campus_around(building: Facts, campus: Facts) -> Finding | None:
    """Goes by the map alone, where the building or the campus is an outline that names no company."""
    metres = building.metres_to(campus)
    if not (building.company or building.label):
        return _by_distance("campus_building", metres, max(_AMID_THE_GROUNDS, campus.grounds))
    if not campus.company and campus.grounds:
        return _by_distance("campus_building", metres, campus.grounds)
    return None


def _campus_of_its_operator(building: Facts, campus: Facts, policy: Policy) -> Finding | None:
    """Finds the code, address, grounds or name that a building shares with its operator's campus."""
    pair = SitePair(building, campus, policy)
    if codes_hold(campus.name, building.name) and _may_be_in_one_place(pair):
        return _relation("campus_building", Fit.NAMED, f"code {spell(campus.name.codes)}")
    if are_siblings(building, campus):
        # The third campus of a town may hold building 81, but not if each has a code of its own.
        is_only_numbered = not (campus.name.codes or building.name.numbers or building.name.sides)
        return _by_distance("campus_building", pair.metres, campus.grounds) if is_only_numbered else None
    if pair.same_address:
        return _relation("campus_building", Fit.ADDRESS, f"address {campus.text('address')}")
    if pair.has_one_name() and pair.is_roughly_there() and not pair.one_source:
        return _relation("campus_building", Fit.NAMED, f"name {campus.label}")
    if building.pin and not campus.pin:
        return _near_rough_pin("campus_building", building, campus)
    return _by_distance("campus_building", pair.metres, max(_ON_THE_GROUNDS, campus.grounds))


def _may_be_in_one_place(pair: SitePair) -> bool:
    metres = pair.left.rough_metres_to(pair.right)
    if metres is not None and metres > _SAME_DISTRICT:
        return pair.places_agree
    return not pair.places_differ


def campus_part(part: Facts, whole: Facts, policy: Policy) -> Finding | None:
    """Finds whether a campus is covered by a tracker's row, which may be for all its company has in a town."""
    if part.source == whole.source or not whole.is_tracked or not same_operator(part, whole):
        return None
    is_mapped = part.pin and not part.is_tracked
    if is_mapped and not (whole.pin or are_siblings(part, whole)):
        found = _near_rough_pin("campus_part", part, whole)
        if found:
            return found
    if not (is_mapped or part.name.is_marked) or whole.name.is_marked or whole.as_project().words:
        return None
    weighing = weigh(part, whole, policy)
    if weighing is None or not weighing.is_sure:
        return None
    return _relation("campus_part", Fit.POINTS, weighing.evidence)


def tenant_building(tenant: Facts, host: Facts, policy: Policy) -> Finding | None:
    """Finds whether a facility is a room in another company's building."""
    if not (tenant.company and is_carrier(tenant, policy)):
        return None
    is_a_room_itself = is_carrier(host, policy) or host.street.unit
    if is_a_room_itself or same_operator(tenant, host):
        return None
    pair = SitePair(tenant, host, policy)
    if pair.same_address:
        place = f"at {host.text('address') or tenant.text('address') or host.label}"
    elif pair.within("carrier_tenant") and not pair.addresses_differ:
        place = f"{pair.metres:,.0f} m from it"
    else:
        return None
    carrier = tenant.text("operatorName") or tenant.label
    return Finding("carrier_tenant", Strength.RELATION, f"the carrier {carrier} is {place}")
