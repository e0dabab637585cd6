"""What `dci trace` says of the candidates for each field."""

import re

import pytest

from dci_scrapy.authoring.contests import contests_of
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.model.record import Record, Suggestion
from dci_scrapy.reading.scoring import Candidate, Scorer
from tests.support import news
from tests.support.shapes import HALLS, hall_content, page

SCORER = Scorer({"bias": -1, "label": 3, "exact": 1, "vague": 0.5, "of_company": -6})


def contest(*candidates, claim=None, suggested=None):
    record = Record("facility", "a:1")
    record.set("itCapacityMw", claim, "css:.mw", "in a rule")
    found = Extraction([record])
    for value, *features in candidates:
        found.candidates.append(("a:1", SCORER.weigh(Candidate("itCapacityMw", value, f"{value} MW", features))))
    if suggested:
        found.suggestions.append(Suggestion("a:1", "itCapacityMw", suggested, "", 0.4))
    told = contests_of(found)[0].as_json()
    return told["why"], [(each["value"], each["outcome"]) for each in told["candidates"]]


def test_the_winner_is_explained_by_what_its_rival_lacks():
    why, outcomes = contest((90, "label", "of_company"), (12, "label", "exact"), (8, "label"), (12, "vague"), claim=12)
    assert outcomes == [(12, "chosen"), (8, "outscored"), (12, "agrees"), (90, "too_weak")]
    assert why == "wins by exact"


@pytest.mark.parametrize(
    ("candidate", "options", "outcome", "words"),
    [
        ((12, "vague"), {"suggested": 12}, "suggested", "waits as a suggestion"),
        ((12, "of_company"), {}, "too_weak", "nothing is stated"),
        ((12, "label"), {"claim": 14}, "not_used", "comes from css:.mw"),
    ],
)
def test_a_field_with_no_winner_says_why(candidate, options, outcome, words):
    why, outcomes = contest(candidate, **options)
    assert outcomes == [(12, outcome)]
    assert words in why


def test_a_page_and_a_story_are_traced_in_text_and_json(workspace, site):
    boast = "<p>Across our global portfolio we operate 147 MW of IT capacity.</p>"
    site["/sites/fra1"] = page("FRA1", hall_content(HALLS[0]) + boast)
    lead = "Acme will build a 60MW data center in Columbus, Ohio. It has 300MW elsewhere."
    site["/news/a"] = news.article("Acme to build 60MW data center in Columbus, Ohio", lead)
    extractors = {
        "site": {"match": "/sites/", "parser": "facility_page_v1"},
        "story": {"match": "/news/", "kind": "news_event", "parser": "news_article_v1"},
    }
    workspace.connector("acme", site.domain, discovery={"seeds": ["/sites/fra1"]}, extractors=extractors)

    printed = " ".join(workspace.dci("trace", f"{site.url}/sites/fra1", "--live").stdout.split())
    assert re.search(r"itCapacityMw 24 0\.9\d chosen .* 147 0\.\d\d too weak", printed)
    [told] = workspace.rows("trace", f"{site.url}/news/a", "--live", "--json", "--field", "plannedPowerMw")
    candidates = told["fields"][0]["candidates"]
    assert {each["value"]: each["outcome"] for each in reversed(candidates)} == {60: "chosen", 300: "too_weak"}
    assert min(candidates[-1]["features"].values()) < 0
    refused = workspace.dci("trace", f"{site.url}/news/a", "--live", "--field", "plannedPower", expect=2)
    assert "plannedPowerMw" in refused.stderr
