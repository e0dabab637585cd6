"""Planning papers: applications, assessments, consents and refusals."""

import re
from functools import cache

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.language_of import shared_words
from dci_scrapy.reading.stories.announcement import Announcement, read_announcement
from dci_scrapy.reading.stories.event import Event, Rule
from dci_scrapy.reading.stories.page_text import publisher_country
from dci_scrapy.reading.stories.published import day_of
from dci_scrapy.reading.stories.story import TEXT_MAX, TITLE_MAX, Story
from dci_scrapy.reading.vocabulary import Vocabulary
from dci_scrapy.text.dates import find_dates

_TITLE_LINES = 12
_DATE_LABEL_CHARS = 4  # between a label and its date
_SPLIT_FIGURE = re.compile(r"(?<![\d,.])\d{1,3}(?: \d{1,2})+(?![\d,])")  # "29 1 million" is neither 29 nor 1
_NEW_PARAGRAPH = re.compile(r"[A-Z][\w ]{2,25}:|[^\w\s($-]|\d{1,2}\. |[A-Z]{5,}\b")  # a label, a bullet or a heading
# A decision outranks the mentions of the application that lead up to it.
_DECISIONS = {
    "paper_refuses": Rule("refused", "CANCELLATION", "cancelled"),
    "paper_approves": Rule("consented", "PLANNING", "approved"),
    "paper_applies": Rule("applied_for", "PLANNING", "planning"),
}


def read_paper(page: Page) -> Story:
    """Take a paper's heading and text. A PDF's title property is ignored, as it is often another paper's."""
    lines = [block.text for block in page.blocks]
    headings = [block.text for block in page.blocks if block.heading == 1]
    text = "\n".join(lines) if page.is_pdf else _paragraphs(lines)
    story = Story("", _SPLIT_FIGURE.sub("…", text), "pdf")
    story.title = (page.doc.meta.get("title") or _heading(story, headings, lines))[:TITLE_MAX]
    story.published = _date(story) or day_of(page.doc.meta.get("published"))
    letterheads = _letterheads().find(text[:TEXT_MAX])
    story.country = publisher_country(page) or (letterheads[0].name if letterheads else None)
    return story


def read_decision(story: Story) -> Announcement:
    """Read a paper by its formal words, or as a story if it has none. The applicant's advisers are no developers."""
    announcement = read_announcement(story, _decision(story))
    parties = announcement.parties
    vocabulary = story.lexicon.vocabulary
    advisers = [each for each in parties.developers if vocabulary.find(each.value).has("adviser")]
    if advisers:
        parties.replace_developers([each for each in parties.developers if each not in advisers])
    return announcement


def _heading(story: Story, headings: list[str], lines: list[str]) -> str:
    on_topic = [line for line in lines[:_TITLE_LINES] if ":" not in line and story.lexicon.mentions_site(line)]
    short = [line for line in on_topic if line[0].isupper() and len(line) < TITLE_MAX // 2]
    return next(iter(headings + short + lines), "")


def _decision(story: Story) -> Event | None:
    sentences = story.whole
    if not any(story.lexicon.mentions_site(sentence.text) for sentence in sentences):
        return Event.none(story)
    for term, rule in _DECISIONS.items():
        for sentence in sentences:
            cues = sentence.having(term)
            if cues and (rule.status == "planning" or not sentence.has("condition")):
                return Event(story, rule, sentence, cues[0])
    return None


def _paragraphs(lines: list[str]) -> str:
    """Rejoin the lines of plain text into paragraphs."""
    pieces = []
    for line in lines:
        pieces += ["\n" if _NEW_PARAGRAPH.match(line) else " ", line]
    return "".join(pieces).strip()


def _date(story: Story) -> str | None:
    """Take the first whole date that a label such as "Date of decision" introduces."""
    text = story.text[:TEXT_MAX]
    labels = story.lexicon.vocabulary.find(text).named("paper_date")
    for date in find_dates(text):
        is_labelled = any(0 <= date.start - label.end <= _DATE_LABEL_CHARS for label in labels)
        if is_labelled and len(date.value) == len("2028-03-14"):
            return date.value
    return None


@cache
def _letterheads() -> Vocabulary:
    return Vocabulary(shared_words()["letterheads"])
