"""An announcement's facts, as `dci extract` and fixtures show them."""

from typing import Any

from dci_scrapy.parsers.news.exchange import in_dollars
from dci_scrapy.reading.stories.announcement import Announcement
from dci_scrapy.reading.stories.event import CREATING
from dci_scrapy.reading.stories.figures import SQM_PER_ACRE
from dci_scrapy.reading.stories.story import Finding


def facts_of(announcement: Announcement, *, require_size: bool = False) -> dict[str, Any]:
    story, event = announcement.story, announcement.event
    figures, place, parties = announcement.figures, announcement.location, announcement.parties
    in_title = event.in_title and bool(event.quote)
    is_project = announcement.is_physical and announcement.is_about_one_site
    return {
        "title": story.title,
        "published": story.published,
        "language": story.language,
        "class": event.story_class,
        "mayCreateProject": may_found_project(announcement, require_size=require_size),
        "physical": announcement.is_physical,
        "headlineMw": value_of(figures.power),
        "mwAll": figures.all_power,
        "status": value_of(announcement.status),
        "operator": value_of(announcement.developer),
        "operators": [developer.value for developer in parties.developers],
        "tenants": [tenant.value for tenant in parties.tenants],
        "country": value_of(place.country),
        "city": value_of(place.city),
        "county": value_of(place.county),
        "region": value_of(place.region or place.county),
        "money": value_of(figures.money),
        "investmentUsd": value_of(investment_usd(announcement)),
        "acreage": acres(announcement),
        "phaseCount": value_of(announcement.phases),
        "expectedOpening": value_of(announcement.opening),
        "projectName": project_name(announcement) if is_project else None,
        "explicitName": announcement.name is not None,
        "relevance": announcement.relevance,
        "leadRelevance": announcement.lead_relevance,
        "titleSignal": in_title and announcement.is_physical,
        "nonProjectTitle": in_title and not announcement.is_physical,
        "pageType": _page_type(announcement),
        "eventType": event.story_class.lower(),
    }


def may_found_project(announcement: Announcement, *, require_size: bool = False) -> bool:
    """Tell whether the story's class and scope allow a new project, whatever its size."""
    if not announcement.is_about_one_site:
        return False
    if require_size:
        return announcement.event.story_class in CREATING
    return announcement.is_physical


def investment_usd(announcement: Announcement) -> Finding | None:
    """Return the story's own figure in US dollars, or else convert its sum."""
    money = announcement.figures.investment
    if money is None:
        return None
    return announcement.figures.dollars or in_dollars(money)


def acres(announcement: Announcement) -> float | None:
    land = announcement.figures.land
    return round(land.value / SQM_PER_ACRE, 2) if land else None


def project_name(announcement: Announcement) -> str:
    """Return the story's name for the project, or a description such as "Acme data center in Turin"."""
    if announcement.name:
        return str(announcement.name.value)
    known = [finding.value for finding in (announcement.site_developer, announcement.code) if finding]
    what = " ".join([*known, "data center"]) if known else "Data center"
    where = announcement.location.label
    return f"{what} in {where}" if where else what


def value_of(finding: Finding | None) -> Any:
    return finding.value if finding else None


def _page_type(announcement: Announcement) -> str:
    by_medium = {"pdf": "planning_document", "filing": "filing"}
    if announcement.story.medium in by_medium:
        return by_medium[announcement.story.medium]
    return "project_announcement" if announcement.is_physical else "news_article"
