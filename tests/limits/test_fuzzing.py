"""No damaged input makes one of our parsers crash or hang. It is read, or refused by name.

For a longer run, or other inputs: `FUZZ_ROUNDS=5000 FUZZ_SEED=2 pytest tests/limits/test_fuzzing.py`.
"""

import json
import os
import random
import signal
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import pytest

from dci_scrapy.assist.amending import Given, amend
from dci_scrapy.authoring.fixtures import _document, find_fixtures
from dci_scrapy.config.expectations import read_expected
from dci_scrapy.extract.extraction import extract, process
from dci_scrapy.extract.feeds import read_feed
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.sitemaps import read_sitemap
from dci_scrapy.extract.structured import assigned_json, jsonld_nodes, read_json
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.resources import bundled
from dci_scrapy.store import statements
from tests.facility.test_pages import CASES
from tests.support.mutation import mutated
from tests.support.news import feed, pdf
from tests.support.reading import URL, connector, document
from tests.support.scripted_model import point, reply

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "100"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
HANG_CPU_SECONDS = 10

FACTS = ("Acme Leeds LDS1", "4 Mill Road, Leeds, LS10 1AB", "IT load: up to 24 MW", "Floor area 9,000 sq ft")
STORY = ("Acme plans 40 MW data center in Reno", "Acme will spend $2.5 billion on a 40 MW data center in Reno, Nevada.")
FACILITY_READER = connector(extractors={"site": {"parser": "facility_page_v1", "assist": "publish"}})
STORY_READER = connector(kind="news", extractors={"story": {"kind": "news_event", "parser": "news_article_v1"}})


class Hang(BaseException):
    """It is no Exception, so that the code under test cannot catch it."""


def read_document(rules, doc, body):
    done = process(rules, replace(doc, body=body))
    assert [issue.message for issue in done.issues if issue.code == "parser_error"] == []
    for record in done.accepted:
        statements.encode(record)


def read_script(body):
    text = body.decode(errors="replace")
    list(jsonld_nodes(read_json(text)))
    assigned_json(text)


def check_model_reply(body):
    paragraphs = "".join(f"<p>{fact}</p>" for fact in FACTS)
    prose = "<p>This is the site that we run in the north of the city, and it is open to all.</p>"
    page = Page(document(f'<html lang="en"><h1>Acme Leeds</h1>{prose}{paragraphs}'))
    rules = connector(extractors={"site": {"fields": {"name": "h1"}, "assist": "publish"}})
    given = Given(wants_question=True, reply=body.decode(errors="replace"))
    amended = amend(rules, page, extract(rules, page), given)
    assert [issue.message for issue in amended.refusals if issue.code == "model_check_failed"] == []


@cache
def bundled_documents():
    """Returns each bundled fixture with its connector."""
    found = []
    for fixture in find_fixtures(bundled("fixtures")):
        rules = get_connector(fixture.connector)
        found.append((rules, _document(rules, fixture.bodies[0], read_expected(fixture.expectations[0]))))
    return found


# Each of these returns its samples: a well-formed body, and the function that reads such a body.


def facility_pages():
    read = partial(read_document, FACILITY_READER, document(""))
    return [(f"<title>{case['title']}</title>{case['body']}".encode(), read) for case in CASES.values()]


def fixtures(is_wanted):
    wanted = [(rules, doc) for rules, doc in bundled_documents() if is_wanted(rules)]
    return [(doc.body, partial(read_document, rules, doc)) for rules, doc in wanted]


def stories():
    return fixtures(lambda rules: rules.kind == "news")


def tables():
    return fixtures(lambda rules: rules.reads_tables)


def other_connectors():
    return fixtures(lambda rules: rules.kind != "news" and not rules.reads_tables)


def pdfs():
    sheet = document(b"", content_type="application/pdf", page_type="facility_page")
    story = replace(sheet, page_type="news_article")
    return [
        (pdf(*FACTS), partial(read_document, FACILITY_READER, sheet)),
        (pdf(*STORY, pages=2), partial(read_document, STORY_READER, story)),
    ]


def feeds():
    rss = feed(("/a?b=1", *STORY), (URL, *STORY))
    entry = (
        '<entry><link href="/a"/><title type="html">A &amp; B</title><updated>2026-05-12T09:00:00Z</updated></entry>'
    )
    atom = f'<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://acme.test/">{entry}</feed>'
    item = {"id": "1", "url": URL, "title": STORY[0], "date_published": "2026-05-12T09:00:00+02:00"}
    json_feed = json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": [item]})
    return [(body.encode(), partial(read_feed, url=URL)) for body in (rss, atom, json_feed)]


def sitemaps():
    entry = f"<loc>{URL}?a=1&amp;b=2</loc><lastmod>2026-05-12T09:00:00+02:00</lastmod>"
    bodies = (
        f'<?xml version="1.0" encoding="UTF-8"?><urlset><url>{entry}</url><url>{entry}</url></urlset>',
        f"<sitemapindex><sitemap>{entry}</sitemap></sitemapindex>",
        f"{URL}\n{URL}/b\n",
    )
    return [(body.encode(), partial(read_sitemap, url=URL)) for body in bodies]


def script_data():
    node = {"@graph": [{"@type": ["Place"], "name": "LDS1", "geo": {"@type": "Geo", "latitude": 53.8}}]}
    script = "window.__DATA__ = {sites: [{name: 'LDS1', mw: 24, open: true, at: [53.8, -1.5],},]};"
    return [(json.dumps(node).encode(), read_script), (script.encode(), read_script)]


def model_replies():
    values = [
        point("itCapacityMw", "24 MW", FACTS[2], unit="MW"),
        point("buildingSqm", "9,000 sq ft", FACTS[3], unit="sqft"),
        point("address", "4 Mill Road", FACTS[1]),
        point("city", "Leeds", FACTS[1]),
    ]
    return [(reply(values).encode(), check_model_reply)]


@pytest.fixture
def alarm():
    """Gives a function that starts the count of CPU time towards a Hang."""

    def hang(*_):
        raise Hang

    former = signal.signal(signal.SIGPROF, hang)
    yield partial(signal.setitimer, signal.ITIMER_PROF, HANG_CPU_SECONDS)
    signal.setitimer(signal.ITIMER_PROF, 0)
    signal.signal(signal.SIGPROF, former)


@pytest.mark.parametrize(
    "make_samples",
    [facility_pages, stories, tables, other_connectors, pdfs, feeds, sitemaps, script_data, model_replies],
)
def test_damaged_input_is_read_or_refused_by_name(make_samples, alarm, tmp_path):
    samples = make_samples()
    chance = random.Random(SEED)
    faults = {}
    for number in range(ROUNDS):
        sample, read = chance.choice(samples)
        body = mutated(sample, chance)
        alarm()
        try:
            with suppress(Unreadable):
                read(body)
        except (Exception, Hang) as error:
            saved = tmp_path / f"input-{number}"
            saved.write_bytes(body)
            faults.setdefault(repr(error)[:300], str(saved))
    assert not faults, json.dumps(faults, indent=1)


@pytest.mark.parametrize("setting", [b"10 Tf", b"14 TL", b"40 760 Td"])
def test_a_pdf_whose_words_lie_at_infinity_is_read_or_refused_by_name(setting):
    sample, read = pdfs()[0]
    read(sample.replace(setting, b"9" * 400 + setting))
