"""The rules that relate an entity to a site, so that totals count it once. They join nothing."""

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import differ
from dci_scrapy.index.matching.features.names import GROWTH, codes_differ, marks_differ, same_codes, spell
from dci_scrapy.index.matching.links import Finding, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules.alike import links_to_page_of
from dci_scrapy.index.matching.rules.large_sites import weigh_large_sites
from dci_scrapy.index.matching.rules.operators import is_carrier, same_operator
from dci_scrapy.index.matching.rules.site_pair import SitePair

# In metres. A pin for a whole campus or project may be anywhere on its grounds.
_ON_THE_GROUNDS = 400
_AMID_THE_GROUNDS = 150
_SAME_BUILDING = 60
_SAME_DISTRICT = 10_000


def project_site(project: Facts, site: Facts, policy: Policy) -> Finding | None:
    """Finds whether a site is what a project builds or extends."""
    if differ(project.country, site.country):
        return None
    if codes_differ(project.name, site.name) or marks_differ(project.name, site.name):
        return None
    evidence = _site_in_common(project, site) or _as_large_site(project, site, policy)
    return Finding("project_site", Strength.RELATION, evidence) if evidence else None


def _site_in_common(project: Facts, site: Facts) -> str:
    """Returns the code, name, address or spot that a project shares with a site of one of its parties."""
    if not _is_of_a_party(site, project):
        return ""
    metres = project.metres_to(site)
    is_local = _is_within(metres, _SAME_DISTRICT) or not differ(project.town, site.town)
    if same_codes(project.name, site.name) and (is_local or project.name.codes[0].names_a_place):
        return f"code {spell(site.name.codes)}"
    if not is_local:
        return ""
    if project.project.words and project.name.words - GROWTH == site.name.words:
        return f"name {site.label}"
    if project.street.is_same(site.street):
        return f"address {site.text('address')}"
    if project.source == site.source:
        return ""  # it lists the two apart
    # A new building often goes up beside an old one, which it does not become.
    reach = _ON_THE_GROUNDS if site.kind == "campus" else _SAME_BUILDING
    return f"{metres:,.0f} m apart" if _is_within(metres, reach) else ""


def _is_of_a_party(site: Facts, project: Facts) -> bool:
    if site.owner in project.project.parties:
        return True
    return bool(project.company and same_operator(project, site))


def _is_within(metres: float | None, reach: float) -> bool:
    return metres is not None and metres <= reach


def _as_large_site(one: Facts, other: Facts, policy: Policy) -> str:
    weighing = weigh_large_sites(one, other, policy)
    return weighing.evidence if weighing else ""


def campus_building(building: Facts, campus: Facts, policy: Policy) -> Finding | None:
    """Finds whether a facility lies on a campus of its operator."""
    if differ(building.country, campus.country) or marks_differ(building.name, campus.name):
        return None
    evidence = _campus_in_common(building, campus, policy) or _as_large_site(building, campus, policy)
    return Finding("campus_building", Strength.RELATION, evidence) if evidence else None


def _campus_in_common(building: Facts, campus: Facts, policy: Policy) -> str:
    """Returns the code, address, grounds or name that a building shares with its operator's campus."""
    if links_to_page_of(building, campus):
        return f"a link to {campus.member.url}"
    if not (building.company or building.label):  # an outline on a map, which names nothing
        metres = building.metres_to(campus)
        return f"{metres:,.0f} m apart" if _is_within(metres, _AMID_THE_GROUNDS) else ""
    if not (building.company and same_operator(building, campus)):
        return ""
    if codes_differ(building.name, campus.name):
        return ""
    pair = SitePair(building, campus, policy)
    if same_codes(building.name, campus.name) and not pair.places_differ:
        return f"code {spell(campus.name.codes)}"
    if pair.same_address:
        return f"address {campus.text('address')}"
    if pair.closer_than(_ON_THE_GROUNDS):
        return f"{pair.metres:,.0f} m apart"
    if pair.has_one_name() and pair.is_roughly_there() and not pair.one_source:
        return f"name {campus.label}"
    return ""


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
