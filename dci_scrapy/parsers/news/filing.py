"""A document found by EDGAR's full-text search. Its headline says nothing, so the passage on data centers leads."""

from collections.abc import Iterable

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.news.params import EdgarParams
from dci_scrapy.parsers.news.records import story_records
from dci_scrapy.reading.stories.announcement import read_announcement
from dci_scrapy.reading.stories.lexicon import lexicon
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.text.companies import same_company

PARAGRAPHS = 8
_COVER_CHARS = 2000
_SHORTEST_PARAGRAPH = 7  # words; the filer's name may hold "Data Centers"


def parse(page: Page, ctx: Context) -> Iterable[Record]:
    hit = page.doc.meta
    try:
        text = page.text
    except Unreadable as error:  # a filed document never changes, so failing the run would stall it for good
        ctx.report(error.code, error.message)
        return []
    story = Story(hit.get("title") or page.title or "SEC filing", _on_topic(text), "filing", hit.get("published"))
    announcement = read_announcement(story)
    speaks_of_itself = announcement.event.sentence.having("filer")
    developer = announcement.developer
    names_another = developer is not None and not same_company(developer.value, hit.get("filer") or "")
    if hit.get("filer") and speaks_of_itself and announcement.is_physical and not names_another:
        announcement.parties.replace_developers([Finding(hit["filer"], "filing:filer", speaks_of_itself[0].text)])
    return story_records(announcement, ctx, EdgarParams.model_validate(ctx.params))


def _on_topic(text: str) -> str:
    """Start at the first paragraph on data centers, which skips the cover page and the filer's address."""
    english = lexicon("en")
    paragraphs = text.splitlines()
    for number, paragraph in enumerate(paragraphs):
        if not english.mentions_site(paragraph) or len(paragraph.split()) < _SHORTEST_PARAGRAPH:
            continue
        if not english.vocabulary.find(paragraph[:_COVER_CHARS]).has("cover_page"):
            return "\n".join(paragraphs[number : number + PARAGRAPHS])
    return ""
