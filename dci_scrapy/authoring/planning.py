"""From a surveyed website to the plan of its connector."""

from dci_scrapy.authoring.further_sources import FurtherSources
from dci_scrapy.authoring.plan import ConnectorPlan, fits
from dci_scrapy.authoring.routes import Routes
from dci_scrapy.authoring.shapes import escape
from dci_scrapy.authoring.site import Site
from dci_scrapy.authoring.site_pages import SitePages
from dci_scrapy.text.folders import SITE_FOLDER


def make_plan(site: Site) -> ConnectorPlan:
    """Choose the sites' own pages first, then whatever adds to them, and then the ways to them all."""
    plan = ConnectorPlan(site)
    SitePages(plan).choose()
    FurtherSources(plan).add()
    if not plan.has_sites:
        _guess_by_name(plan)
    _keep_paged_api_alone(plan)
    Routes(plan).find()
    _exclude_other_groups(plan)
    return plan


def _guess_by_name(plan: ConnectorPlan) -> None:
    """Take a folder or a page that is named after sites, though no sample gave one."""
    folders = [choice for choice in plan.choices if choice.group.shape.is_of_sites and choice.group.samples]
    lists = [entry for entry in plan.site.visited if entry.was_read and SITE_FOLDER.fullmatch(entry.slug)]
    if folders:
        choice = max(folders, key=lambda each: len(each.group.entries))
        choice.take("facilities")
    elif lists:
        choice = plan.choice_of(lists[0])
        choice.take("facilities", escape(lists[0].slug))
    else:
        return
    choice.note = "by its name alone"
    plan.is_guess = True


def _keep_paged_api_alone(plan: ConnectorPlan) -> None:
    """Read an API that has several pages as a dataset, which can have no other source beside it."""
    paged = [found for found in plan.data_lists if found.pagination]
    if not paged:
        return
    if plan.having("facilities"):
        for found in paged:
            plan.site.notes.append(f"Only the first page of {found.url} is read. Give it to `dci new` for all.")
            found.pagination = None
        return
    plan.data_lists = paged[:1]
    plan.records = paged[0].records
    plan.sheet_folders.clear()
    plan.seeds.clear()
    plan.seed(paged[0].url)
    plan.site.feeds.clear()
    for choice in plan.having("news"):
        choice.role = None
        choice.note = "stories need a connector of their own"


def _exclude_other_groups(plan: ConnectorPlan) -> None:
    """Exclude the groups that were left out, but fit the pattern of site pages."""
    taken = [choice.regex for choice in plan.having("facilities")]
    for choice in plan.choices:
        group = choice.group
        has_own_pattern = group.shape.is_news or not group.shape.is_flat
        if not choice.role and has_own_pattern and fits(taken, group.entries[0]):
            plan.excluded.append(group.regex())
