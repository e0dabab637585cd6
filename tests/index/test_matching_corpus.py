"""Floors for matching on real stories and datasets, whose labels are model-labelled."""

import json
from html import escape
from itertools import combinations

from dci_scrapy.extract.loader import get_connector
from dci_scrapy.model.entity import Member
from tests.support.datasets import read
from tests.support.members import resolve
from tests.support.reading import connector


def lines_of(path):
    return [json.loads(line) for line in path.read_text().split("\n") if line]


def members_of(source, body, url):
    return [Member(record.key, source.source, url, record) for record in read(source, body, url).accepted]


def rates(labelled):
    """Precision and recall of (is the same, was joined) pairs."""
    right = labelled.count((True, True))
    return right / (right + labelled.count((False, True))), right / (right + labelled.count((True, False)))


def test_stories_about_one_project_are_joined(corpus):
    press = connector(kind="news", extractors={"article": {"kind": "news_event", "parser": "news_article_v1"}})
    stories, members = lines_of(corpus / "news/threads.jsonl"), []
    for number, story in enumerate(stories):
        head = f'<meta property="article:published_time" content="{story["published"]}">'
        text = f"<h1>{escape(story['title'])}</h1><p>{escape(story['lead'] or '')}</p>"
        page = f"<html><head>{head}</head><body><article>{text}</article></body></html>"
        story["url"] = f"https://acme.test/story/{number}"
        members += members_of(press, page, story["url"])

    projects = [entity for entity in resolve(members) if entity.kind == "project"]
    joined = {frozenset(pair) for entity in projects for pair in combinations([m.url for m in entity.members], 2)}
    precision, recall = rates(
        [(a["thread"] == b["thread"], {a["url"], b["url"]} in joined) for a, b in combinations(stories, 2)]
    )
    assert precision >= 0.97 and recall >= 0.9


def test_sites_of_two_datasets_are_joined(corpus):
    members = members_of(get_connector("peeringdb"), (corpus / "apis/peeringdb/fac.json").read_bytes(), None)
    for path in sorted((corpus / "apis/overpass/europe").glob("*.json")):
        members += members_of(get_connector("osm"), path.read_bytes(), None)
    members = list({each.ref: each._replace(url="") for each in members}.values())

    entity_of = {each.record.key: number for number, entity in enumerate(resolve(members)) for each in entity.members}
    pairs = [pair for pair in lines_of(corpus / "apis/matches.jsonl") if pair["label"] != "unsure"]
    precision, recall = rates(
        [
            (
                pair["label"] == "same",
                entity_of[f"osm:{pair['osm']}"] == entity_of[f"peeringdb:fac/{pair['peeringdb']}"],
            )
            for pair in pairs
        ]
    )
    assert precision == 1 and recall >= 0.97
