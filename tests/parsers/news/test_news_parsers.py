"""From a page, a feed item or a PDF to records."""

import pytest

from dci_scrapy.extract import pdf as pdf_reader
from dci_scrapy.model.errors import Unreadable
from tests.support.news import article, parse, pdf

TITLE = "Norvale to build 48MW data center in Turin, Italy"


def test_a_story_gives_an_event_and_its_project():
    _, records = parse(article(TITLE, "The project will cost €462m.", published="2026-03-04T10:00:00Z"))
    event, project = records["news_event"], records["project"]
    assert event.as_of == project.as_of == "2026-03-04"
    assert [(relation.predicate, relation.target) for relation in event.relations] == [("project", project.key)]
    assert event.get("mentions") == {"operators": ["Norvale"], "countriesIso2": ["IT"], "cities": ["Turin"]}
    assert project.get("investment") == {"amount": 462_000_000, "currency": "EUR"}
    assert (project.get("investmentUsd"), project.get("isEstimate")) == (522_000_000, True)
    assert (project.get("name"), project.claims["name"].basis) == ("Norvale data center in Turin", "inferred")
    assert "48MW" in project.claims["plannedPowerMw"].quote


@pytest.mark.parametrize(
    ("size", "params", "certainty"),
    [
        ("4MW", {}, 0),
        ("5MW", {}, 1),
        ("4MW", {"minProjectMw": 2}, 1),
        ("$49m", {}, 0),
        ("£45m", {}, 1),
        ("$49m", {"minInvestmentUsd": 1e6}, 1),
        ("99-acre", {}, 0),
        ("100-acre", {}, 1),
        ("99-acre", {"minAcres": 50}, 1),
        ("new", {}, 1),
        ("new", {"requireSize": True}, 0),
        ("new", {"requireSize": True, "lenient": True}, 1),
    ],
)
def test_thresholds_apply_after_the_class(size, params, certainty):
    facts, records = parse(article(f"Norvale to build {size} data center in Turin"), **params)
    assert facts["mayCreateProject"]
    assert records["project"].certainty == certainty


@pytest.mark.parametrize(("place", "certainty"), [("Turin", 1), ("Kern County, California", 1), ("Italy", 0)])
def test_a_story_without_a_size_must_name_a_town_or_county(place, certainty):
    assert parse(article(f"Norvale to build data center in {place}"))[1]["project"].certainty == certainty


@pytest.mark.parametrize(("params", "certainty"), [({}, 1), ({"requireSize": True}, 0)])
def test_a_cancellation_founds_a_project_unless_sizes_are_required(params, certainty):
    _, records = parse(article("Norvale cancels 300MW data center in Turin"), **params)
    assert (records["project"].get("status"), records["project"].certainty) == ("cancelled", certainty)


def test_teasers_lend_the_story_nothing():
    teaser = "Harlow plans to build a 900MW data center campus in Tulsa, Oklahoma, and the project will cost $7bn."
    lead = "The town heard on Monday of a plan for a data center on the old airfield, a mile from its market square."
    page = article("Data center proposed in Turin", lead, f"RELATED: {teaser}", "More in Construction", teaser)
    facts, _ = parse(page.replace("</h1>", f'</h1><div class="RelatedPosts"><p>{teaser}</p></div>'))
    assert (facts["operator"], facts["mwAll"], facts["money"], facts["city"]) == (None, [], None, "Turin")


def test_an_irrelevant_story_gives_no_record():
    lead = "The branch on Main Street will stay open until nine on weekdays from next month, the county said on Monday."
    facts, records = parse(article("Library extends its hours", lead, after="<nav>Data center news</nav>"))
    assert (facts["class"], facts["relevance"], records) == ("OTHER", 0, {})


def test_a_feed_item_stands_in_and_says_so():
    summary = "It will cost $90m. […] The post Turin appeared first on Harlow Data Centers."
    _, records = parse("", meta={"fromFeed": True, "title": TITLE, "summary": summary, "published": "2026-05-12"})
    assert records["news_event"].get("summary") == "It will cost $90m."
    assert records["project"].get("investmentUsd") == 90_000_000
    assert all(claim.method.startswith("feed:") for record in records.values() for claim in record.claims.values())


@pytest.mark.parametrize(("kind", "kept"), [("government", True), ("news", False)])
def test_text_is_kept_only_for_public_sources(kind, kept):
    _, records = parse(article(TITLE, "The council heard the plan. " * 40), kind=kind, keepText=True)
    assert ("text" in records["news_event"].claims) == kept
    assert len(records["news_event"].get("summary")) <= 400


@pytest.mark.parametrize(
    ("title", "kind", "kinds"),
    [
        (TITLE, "operator", {"news_event", "project"}),
        (TITLE, "news", {"news_event"}),
        ("Norvale to build $900m data center in Turin", "operator", {"news_event"}),
        ("Norvale signs 48MW data center lease", "operator", {"news_event"}),
        ("Our summer party", "operator", set()),
    ],
)
def test_the_fallback_wants_megawatts_and_a_verb_in_the_headline(title, kind, kinds):
    assert set(parse(article(title), "news_fallback_v1", kind=kind)[1]) == kinds


def test_a_planning_consent():
    consent = pdf(
        "Development Consent",
        "Date of decision: 3 March 2026",
        "I approve the application described below.",
        "Applicant: Quillon Estates Pty Ltd",
        "Site: 4 Mill Road, Penrith",
        "Development: Construction of a data centre with a capacity of",
        "60 megawatts and a capital investment of $304 million.",
    )
    _, records = parse(consent, "news_planning_pdf_v1", kind="government", url="https://plans.test.au/1.pdf")
    project = records["project"]
    wanted = {"operatorName": "Quillon Estates", "city": "Penrith", "countryIso2": "AU", "status": "approved"}
    assert project.values().items() >= (wanted | {"plannedPowerMw": 60}).items()
    assert (project.get("investment"), project.as_of) == ({"amount": 304_000_000, "currency": "AUD"}, "2026-03-03")


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (lambda: pdf(pages=3), "pdf_scanned"),
        (lambda: pdf("A data centre application", trailer=LOCK), "pdf_encrypted"),
        (lambda: pdf("A data centre application", pages=pdf_reader.MAX_PAGES + 1), "pdf_too_large"),
        (lambda: pdf("A data centre application") + b" " * pdf_reader.MAX_BYTES, "pdf_too_large"),
        (lambda: b"%PDF-1.4 and then nothing", "pdf_broken"),
    ],
)
def test_an_unreadable_pdf_is_named(body, code):
    with pytest.raises(Unreadable) as raised:
        parse(body(), "news_planning_pdf_v1", kind="government")
    assert raised.value.code == code


def test_a_filing_that_speaks_of_the_company_means_its_filer():
    body = (
        "<p>1 Main Street, Miami, Florida</p><p>The Company plans to build a 75 MW data center in Casper, Wyoming.</p>"
    )
    meta = {"title": "Granite Basin Inc: 8-K", "filer": "Granite Basin Inc", "published": "2026-05-12"}
    project = parse(body, "news_edgar_fts_v1", kind="filing", meta=meta)[1]["project"]
    assert (project.get("operatorName"), project.get("city"), project.as_of) == (
        "Granite Basin Inc",
        "Casper",
        "2026-05-12",
    )
