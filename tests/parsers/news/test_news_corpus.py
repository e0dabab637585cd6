"""Real headlines, articles, feeds and planning papers, against their model-made labels."""

import json
import re

import pytest

from dci_scrapy.extract.feeds import read_feed
from tests.support.news import article, parse

FACTS = ("headlineMw", "operator", "country", "city", "money")
PARSERS = {"planning": "news_planning_pdf_v1", "filings": "news_edgar_fts_v1"}


def unambiguous(path):
    labels = map(json.loads, filter(None, path.read_text().split("\n")))
    return [label for label in labels if not label["ambiguous"]]


def read(corpus, label):
    if "file" not in label:
        return parse(article(label["title"], label["lead"] or "", published=label["published"]))[0]
    file = corpus / "news" / label["file"]
    media_type = {".pdf": "application/pdf", ".txt": "text/plain"}.get(file.suffix, "text/html")
    return parse(file.read_bytes(), PARSERS.get(file.parent.name, "news_article_v1"), media_type=media_type)[0]


def plain(value):
    return re.sub(r"\W", "", value).casefold() if isinstance(value, str) else value


def precision_and_recall(pairs):
    """Each pair is a label and a reading. A different value is both wrong and missed."""
    right = sum(want is not None and plain(want) == plain(got) for want, got in pairs)
    return right / sum(got is not None for _, got in pairs), right / sum(want is not None for want, _ in pairs)


@pytest.mark.parametrize(
    ("file", "project_floors", "fact_floors", "class_floor"),
    [
        ("announcements.jsonl", (0.97, 0.97), (0.97, 0.95), 0.85),
        ("story-labels.jsonl", (0.95, 0.9), (0.95, 0.9), 0.8),
        ("article-labels.jsonl", (0.95, 0.85), (0.9, 0.85), 0.75),
    ],
)
def test_accuracy_stays_above_its_floors(corpus, file, project_floors, fact_floors, class_floor):
    labels = unambiguous(corpus / "news" / file)
    stories = [(label, read(corpus, label) or {}) for label in labels]
    projects = [
        (label["mayCreateProject"] or None, got.get("mayCreateProject") or None)
        for label, got in stories
        if label["class"] != "CANCELLATION"  # the labels predate the rule that a refusal founds a project
    ]
    facts = [(label[name], got.get(name)) for label, got in stories if label["mayCreateProject"] for name in FACTS]
    for pairs, (least_precision, least_recall) in ((projects, project_floors), (facts, fact_floors)):
        precision, recall = precision_and_recall(pairs)
        assert precision >= least_precision and recall >= least_recall
    assert sum(label["class"] == got.get("class") for label, got in stories) >= class_floor * len(stories)


@pytest.mark.parametrize("name", ["spectrum-austin-news.xml", "nmelc-wordpress.xml"])
def test_general_feeds_found_no_project(corpus, name):
    items = read_feed((corpus / "news/feeds" / name).read_bytes(), "https://paper.test/feed", "application/rss+xml")
    read = [parse("", meta=item.hints | {"fromFeed": True})[1] for item in items]
    assert read
    assert not [records for records in read if "project" in records and records["project"].certainty]
