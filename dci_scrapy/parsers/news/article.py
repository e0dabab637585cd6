"""Parsers for a story's web page, or for the feed item that stands in for it."""

from collections.abc import Iterable

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.news import facts, papers
from dci_scrapy.parsers.news.params import StoryParams
from dci_scrapy.parsers.news.records import event_record, is_readable, project_record, story_records, with_project
from dci_scrapy.reading.stories.announcement import Announcement, read_announcement
from dci_scrapy.reading.stories.page_text import read_story


def parse(page: Page, ctx: Context) -> Iterable[Record]:
    """Read an article. A PDF is read as a planning paper."""
    return _records(page, ctx, is_paper=page.is_pdf)


def parse_paper(page: Page, ctx: Context) -> Iterable[Record]:
    """Read a planning paper, as PDF or plain text. A web page is read as an article."""
    return _records(page, ctx, is_paper=not page.is_html and not page.doc.meta.get("fromFeed"))


def parse_unmatched(page: Page, ctx: Context) -> Iterable[Record]:
    """Read an announcement that no extractor claims. Only a first-hand source's own headline makes a project."""
    announcement = _read(page, ctx, is_paper=page.is_pdf, on_topic=False)
    if announcement is None:
        return []
    ctx.announcement = found = facts.facts_of(announcement, require_size=True)
    if not announcement.relevance:
        return []
    event = event_record(announcement, ctx)
    power = announcement.figures.power
    is_sized_in_headline = power is not None and ":title:" in power.method
    if ctx.connector.kind != "news" and found["mayCreateProject"] and found["titleSignal"] and is_sized_in_headline:
        return with_project(event, project_record(announcement, ctx), announcement)
    return [event]


def _records(page: Page, ctx: Context, *, is_paper: bool) -> list[Record]:
    params = StoryParams.model_validate(ctx.params)
    announcement = _read(page, ctx, is_paper=is_paper, on_topic=params.lenient)
    return story_records(announcement, ctx, params) if announcement else []


def _read(page: Page, ctx: Context, *, is_paper: bool, on_topic: bool) -> Announcement | None:
    story = papers.read_paper(page) if is_paper else read_story(page, on_topic=on_topic)
    if not is_readable(story, ctx):
        return None
    return papers.read_decision(story) if is_paper else read_announcement(story)
