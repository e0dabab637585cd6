"""The rules that relate an entity to a site, so that totals count it once. They join nothing."""

from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.links import Finding, Strength
from dci_scrapy.index.matching.names import GROWTH, codes_differ, marks_differ, same_codes, spell
from dci_scrapy.index.matching.operators import is_carrier, same_operator
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.sites import SitePair, own_words
from dci_scrapy.index.matching.streets import differ

# In metres. A pin for a whole campus or project may be anywhere on its grounds.
_ON_THE_GROUNDS = 400
_SAME_DISTRICT = 10_000


def project_site(project: Facts, site: Facts) -> Finding | None:
    """Finds whether a site is what a project builds or extends."""
    if differ(project.country, site.country):
        return None
    if codes_differ(project.name, site.name) or marks_differ(project.name, site.name):
        return None
    evidence = _site_in_common(project, site)
    return Finding("project_site", Strength.RELATION, evidence) if evidence else None


def _site_in_common(project: Facts, site: Facts) -> str:
    is_theirs = site.owner in project.project.parties or (project.company and same_operator(project, site))
    if not is_theirs:
        return ""
    metres = project.metres_to(site)
    is_local = not differ(project.town, site.town) or (metres is not None and metres <= _SAME_DISTRICT)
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
    if metres is not None and metres <= _ON_THE_GROUNDS:
        return f"{metres:,.0f} m apart"
    same_town = project.town and project.town == site.town
    if same_town and site.megawatts and site.megawatts == project.project.sizes.get("MW"):
        return f"{site.megawatts:g} MW in {site.text('city')}"
    if same_town and not project.citations.isdisjoint(site.citations):
        return f"a source in common, in {site.text('city')}"
    return ""


def campus_building(building: Facts, campus: Facts, policy: Policy) -> Finding | None:
    """Finds whether a facility lies on a campus of its operator that another source gives."""
    if building.source == campus.source or differ(building.country, campus.country):
        return None
    if not (building.company and same_operator(building, campus)):
        return None
    if marks_differ(building.name, campus.name):
        return None
    pair = SitePair(building, campus, policy)
    is_on_grounds = pair.metres is not None and pair.metres <= _ON_THE_GROUNDS
    has_its_name = building.name == campus.name._replace(says_campus=building.name.says_campus)
    is_namesake = has_its_name and (pair.same_town or own_words(building, campus)) and not pair.places_differ
    if same_codes(building.name, campus.name) and not pair.places_differ:
        evidence = f"code {spell(campus.name.codes)}"
    elif codes_differ(building.name, campus.name):
        return None
    elif pair.same_address:
        evidence = f"address {campus.text('address')}"
    elif is_on_grounds:
        evidence = f"{pair.metres:,.0f} m apart"
    elif is_namesake and pair.metres is None:
        evidence = f"name {campus.label}"
    else:
        return None
    return Finding("campus_building", Strength.RELATION, evidence)


def tenant_building(tenant: Facts, host: Facts, policy: Policy) -> Finding | None:
    """Finds whether a facility is a room in another company's building."""
    if not tenant.company or is_carrier(host, policy) or host.street.unit:
        return None
    if not is_carrier(tenant, policy) or same_operator(tenant, host):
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
