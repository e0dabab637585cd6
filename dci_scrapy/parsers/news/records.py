"""Turns an announcement into a `news_event` and, where it is about one site, a `project`."""

from textwrap import shorten

from dci_scrapy.extract.context import Context
from dci_scrapy.model.plausibility import MAX_MW
from dci_scrapy.model.record import FOLLOW_UP, Basis, Record, Suggestion
from dci_scrapy.model.rights import SUMMARY_MAX
from dci_scrapy.parsers.news import facts
from dci_scrapy.parsers.news.params import StoryParams
from dci_scrapy.reading.scoring import STATED, SUGGESTED, Candidate
from dci_scrapy.reading.stories.announcement import Announcement
from dci_scrapy.reading.stories.event import PURCHASES
from dci_scrapy.reading.stories.story import Finding, Story, without_footer
from dci_scrapy.text.urls import url_fingerprint

_SUMMARY_QUOTE = 40  # characters
_OF_NO_ONE_SITE = ("not_news_of_a_site", "several_places", "spread")
_SQM_PER_HECTARE = 10_000
_SUGGESTED_FIELDS = ("operatorName", "city", "plannedPowerMw", "investment")
_OF_A_TOWN = ("inside", "near", "with_its_region")
_OF_A_COMPANY = ("known_company", "called_company", "builds_in_lead", "builds_later", "title_subject", "credited")


def is_readable(story: Story, ctx: Context) -> bool:
    """Report a story in a language that has no vocabulary, since any fact read from it would be a guess."""
    if story.language is None:
        ctx.report("unknown_language", "The story is not in a language that DCI reads, so it gives no facts")
    return story.language is not None


def story_records(announcement: Announcement, ctx: Context, params: StoryParams) -> list[Record]:
    ctx.announcement = facts.facts_of(announcement, require_size=params.require_size)
    if not announcement.relevance:
        return []
    event = event_record(announcement, ctx, keep_text=params.keep_text)
    if not _may_be_of_one_site(announcement):
        return [event]
    project = project_record(announcement, ctx)
    if founds_project(announcement, params):
        _suggest_near_misses(project, announcement, ctx)
    else:
        project.certainty = FOLLOW_UP
    return with_project(event, project, announcement)


def _may_be_of_one_site(announcement: Announcement) -> bool:
    """Tell whether a story could join a project. A deal or a dispute may hardly say which it is over."""
    if announcement.is_physical or announcement.name:
        return announcement.is_about_one_site
    if announcement.event.story_class == "POLICY" and not announcement.location.is_local:
        return False
    if announcement.is_about_one_site:
        return True
    event, scope = announcement.event, announcement.scope
    if event.story_class == "POLICY" or event.rule.name == "no_event":
        return False
    return scope.has("one_site") and not scope.has(*_OF_NO_ONE_SITE)


def with_project(event: Record, project: Record, announcement: Announcement) -> list[Record]:
    told = announcement.event.finding()
    return [event.relate("project", project.key, told.method, told.quote), project]


def founds_project(announcement: Announcement, params: StoryParams) -> bool:
    """Tell whether the story is enough for a new project: it is large, or it is placed and not known to be small."""
    if not facts.may_found_project(announcement, require_size=params.require_size):
        return False
    sizes = [
        (facts.value_of(announcement.figures.power), params.min_project_mw),
        (facts.value_of(facts.investment_usd(announcement)), params.min_investment_usd),
        (facts.acres(announcement), params.min_acres),
    ]
    reaches = [size >= least for size, least in sizes if size is not None]
    if params.lenient or any(reaches):
        return True
    return not params.require_size and not reaches and announcement.location.is_local


def event_record(announcement: Announcement, ctx: Context, *, keep_text: bool = False) -> Record:
    story, parties = announcement.story, announcement.parties
    record = Record("news_event", ctx.key("news", url_fingerprint(ctx.url)), as_of=story.published)
    record.set("title", story.title, f"{story.medium}:title")
    record.set("url", ctx.url, f"{story.medium}:url")
    record.set("publishedAt", story.published, f"{story.medium}:date")
    summary = _summary(story)
    record.set("summary", summary, f"{story.medium}:summary", shorten(summary, _SUMMARY_QUOTE, placeholder="…"))
    if keep_text and ctx.connector.kind != "news":
        record.set("text", story.text, f"{story.medium}:text")
    told = announcement.event.finding()
    _claim(record, "eventType", told._replace(value=told.value.lower()), "inferred")
    if announcement.event.story_class in PURCHASES:
        _claim(record, "buyer", parties.buyer)
        _claim(record, "seller", parties.seller)
        _claim(record, "price", announcement.figures.price)
    _set_mentions(record, announcement)
    ctx.candidates += [(record.key, event.candidate) for event in announcement.events]
    return record


def _set_mentions(record: Record, announcement: Announcement) -> None:
    place = announcement.location
    named = {
        "operators": announcement.parties.named,
        "countriesIso2": [place.country] if place.country else [],
        "cities": [place.city] if place.city else [],
    }
    mentions = {}
    quotes = []
    for name, findings in named.items():
        if findings:
            mentions[name] = list(dict.fromkeys(finding.value for finding in findings))
            quotes.append(findings[0].quote)
    record.set("mentions", mentions, f"{announcement.story.medium}:mentions", "; ".join(dict.fromkeys(quotes)))


def project_record(announcement: Announcement, ctx: Context) -> Record:
    story, place, figures = announcement.story, announcement.location, announcement.figures
    record = Record("project", ctx.key("project", url_fingerprint(ctx.url)), as_of=story.published)
    if announcement.name:
        _claim(record, "name", announcement.name)
    else:
        # Matching reads the headline from this quote, for hints that are not sure enough to publish.
        description = facts.project_name(announcement)
        record.set("name", description, f"{story.medium}:description", story.title, basis="inferred")
    stated = {
        "code": announcement.code,
        "operatorName": announcement.site_developer,
        "city": place.city,
        "county": place.county,
        "regionName": place.region,
        "status": announcement.status,
        "plannedPowerMw": _if_publishable(figures.site_power),
        "liveCapacityMw": figures.live_power,
        "investment": figures.investment,
        "phaseCount": announcement.phases,
        "expectedOpening": announcement.opening,
    }
    for name, finding in stated.items():
        _claim(record, name, finding)
    _claim(record, "countryIso2", place.country, "stated" if place.names_country else "inferred")
    _claim_all(record, "tenants", announcement.parties.tenants)
    if announcement.parties.seller:
        _claim_all(record, "sellers", [announcement.parties.seller])
    partners = announcement.parties.developers[1:] if announcement.site_developer else []
    _claim_all(record, "partners", partners + announcement.parties.participants)
    if figures.land:
        _claim(record, "siteAreaHa", figures.land._replace(value=round(figures.land.value / _SQM_PER_HECTARE, 2)))
    if figures.floor_area:
        _claim(record, "buildingSqm", figures.floor_area._replace(value=round(figures.floor_area.value)))
    _set_dollars(record, announcement)
    ctx.candidates += [(record.key, candidate) for candidate in announcement.candidates]
    return record


def _if_publishable(power: Finding | None) -> Finding | None:
    """Leave out a size above the index's limit, for which the whole project would be rejected."""
    return power if power and power.value <= MAX_MW else None


def _set_dollars(record: Record, announcement: Announcement) -> None:
    dollars = facts.investment_usd(announcement)
    if dollars is None:
        return
    if ":rates_" in dollars.method:
        _claim(record, "investmentUsd", dollars, "inferred")
        _claim(record, "isEstimate", dollars._replace(value=True, qualifier=None), "inferred")
    else:
        _claim(record, "investmentUsd", dollars)


def _suggest_near_misses(project: Record, announcement: Announcement, ctx: Context) -> None:
    """Offer a person the best reading of each empty field, if it fell just short."""
    for name in _SUGGESTED_FIELDS:
        candidates = [each for each in announcement.candidates if each.field == name]
        if name in project.claims or not candidates:
            continue
        best = candidates[0]
        if SUGGESTED <= best.score < STATED and _is_of_its_kind(best):
            ctx.suggestions.append(Suggestion(project.key, name, best.value, best.quote, round(best.score, 2)))


def _is_of_its_kind(candidate: Candidate) -> bool:
    """Tell whether the name is surely a town's or a company's, so that only its part in the story is in doubt."""
    features = set(candidate.features)
    if candidate.field == "city":
        return features.isdisjoint(("may_be_no_place", "used_otherwise")) and not features.isdisjoint(_OF_A_TOWN)
    if candidate.field == "operatorName":
        return "vendor" not in features and not features.isdisjoint(_OF_A_COMPANY)
    return True


def _claim(record: Record, name: str, finding: Finding | None, basis: Basis = "stated") -> None:
    if finding:
        record.set(name, finding.value, finding.method, finding.quote, qualifier=finding.qualifier, basis=basis)


def _claim_all(record: Record, name: str, findings: list[Finding]) -> None:
    if findings:
        _claim(record, name, findings[0]._replace(value=[finding.value for finding in findings]))


def _summary(story: Story) -> str:
    first = without_footer(story.description)
    if not first and story.lead:
        first = story.lead[0].text
    return shorten(first, SUMMARY_MAX, placeholder="…")
