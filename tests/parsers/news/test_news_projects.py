"""What a story says of a project's life, and when it says it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.news import article, parse, read

PLAN = "Norvale plans 60MW data center in Reno"


def project(title, *text, **options):
    return parse(article(title, *text), **options)[1].get("project")


@pytest.mark.parametrize(
    ("title", "text", "whole", "live", "status"),
    [
        ("Norvale energizes first phase of 2GW campus in Abilene", "", 2000, None, "under_construction"),
        ("Norvale opens 50MW data center in Kajaani", "The first 10MW is now live.", 50, 10, "under_construction"),
        ("Norvale opens 36MW data center in Mesa, Arizona", "", 36, 36, "operational"),
    ],
)
def test_the_live_part_is_kept_apart_from_the_whole(title, text, whole, live, status):
    found = project(title, text)
    assert [found.get(name) for name in ("plannedPowerMw", "liveCapacityMw", "status")] == [whole, live, status]


@pytest.mark.parametrize(
    ("title", "status"),
    [
        ("Data center in Salem, Oregon, receives recommendation for approval", "planning"),
        ("Proposal to build data center in Salem, Oregon, gets the go-ahead", "approved"),
        ("Norvale completes expansion of data center in Salem, Oregon", "operational"),
        ("Norvale puts Salem, Oregon, data center on hold", "stalled"),
    ],
)
def test_the_status_is_the_step_that_was_taken(title, status):
    assert project(title).get("status") == status


@pytest.mark.parametrize(
    ("title", "operator", "power"),
    [
        ("Norvale secures $900m loan for 80MW data center in Waco, Texas", "Norvale", 80),
        ("Residents sue over Norvale's data center in Waco, Texas", "Norvale", None),
        ("Quorvane signs 200MW solar PPA for data center in Waco, Texas", "Quorvane", None),
        ("Quorvane Energy signs 200MW solar PPA for data center in Waco, Texas", None, None),
    ],
)
def test_a_deal_or_a_lawsuit_follows_up_and_gives_no_status(title, operator, power):
    found = project(title)
    assert (found.is_follow_up, found.get("city"), found.get("status")) == (True, "Waco", None)
    assert (found.get("operatorName"), found.get("plannedPowerMw"), found.get("investment")) == (operator, power, None)


@pytest.mark.parametrize(
    ("title", "price"),
    [
        ("Norvale buys Leeds data center from Quorvane for £40m", {"amount": 40e6, "currency": "GBP"}),
        ("Quorvane agrees to sell Leeds data center to Norvale", None),
        ("Norvale acquires Quorvane's data center in Leeds", None),
        ("Norvale buys land from Quorvane for $15bn data center in Leeds", None),
    ],
)
def test_a_deal_has_a_buyer_a_seller_and_a_price(title, price):
    event = parse(article(title))[1]["news_event"]
    assert [event.get(name) for name in ("buyer", "seller", "price")] == ["Norvale", "Quorvane", price]


def test_the_county_the_tenant_and_a_town_that_is_only_near():
    found = project(
        "Norvale to build 90MW data center for Oracle near Abilene, Texas", "The campus is in Taylor County."
    )
    wanted = {"operatorName": "Norvale", "tenants": ["Oracle"], "county": "Taylor County", "regionName": "Texas"}
    assert {name: found.get(name) for name in wanted} == wanted
    assert (found.get("city"), found.claims["city"].qualifier) == ("Abilene", "near")


def test_a_second_developer_is_a_partner():
    found = project("Norvale and Quorvane to build 90MW data center in Leeds")
    assert (found.get("operatorName"), found.get("partners")) == ("Norvale", ["Quorvane"])


def test_a_neighbours_code_is_not_the_projects():
    assert project(PLAN, "It will stand next to the existing RNO1 facility.").get("code") is None
    assert project(PLAN, "The RNO2 data center will stand next to RNO1.").get("code") == "RNO2"


def test_a_near_miss_becomes_a_suggestion():
    records, ctx = read(
        article(
            "Data center planned in Turin",
            "It has long been wanted by the town, and Quorvane Group runs a fiber line there.",
        )
    )
    assert records["project"].get("operatorName") is None
    assert [(each.field, each.value) for each in ctx.suggestions] == [("operatorName", "Quorvane Group")]


@pytest.mark.parametrize(
    ("place", "words", "url", "currency", "dollars"),
    [
        ("Perth, Australia", "$2 billion (US$1.3 billion)", "https://paper.test/a", "AUD", 1.3e9),
        ("Auckland", "$2 billion ($1.2 billion USD)", "https://paper.test/a", "NZD", 1.2e9),
        ("Perth, Australia", "AU$2 billion ($1.3 billion)", "https://paper.test/a", "AUD", 1.3e9),
        ("Perth, Australia", "$2 billion", "https://paper.test.au/a", "AUD", 1.29e9),
        ("Perth, Australia", "$2 billion", "https://paper.test/a", "USD", 2e9),
        ("Reno, Nevada", "$2 billion", "https://paper.test.au/a", "USD", 2e9),
        ("Suva, Fiji", "$2 billion (US$900 million)", "https://paper.test/a", "USD", 9e8),
    ],
)
def test_a_bare_dollar_is_the_local_one_only_where_something_shows_it(place, words, url, currency, dollars):
    found = project(f"Norvale plans data center in {place}", f"The project will cost {words}.", url=url)
    assert (found.get("investment")["currency"], found.get("investmentUsd")) == (currency, dollars)


def linked_data(*nodes):
    return f'<script type="application/ld+json">{json.dumps({"@graph": nodes})}</script>'


@pytest.mark.parametrize(
    ("head", "byline"),
    [
        ("", 'Updated <time datetime="2026-05-20">20 May</time>, published <time datetime="2026-03-04">4 Mar</time>'),
        ("", '<time class="updated" datetime="2026-05-20"></time><time datetime="2026-03-04"></time>'),
        ("", '<aside><time datetime="2026-05-20"></time></aside><time datetime="2026-03-04"></time>'),
        ('<meta property="article:published_time" content="0001-01-01">', '<time datetime="2026-03-04"></time>'),
        ('<meta property="article:published_time" content="2099-01-01">', '<time datetime="2026-03-04"></time>'),
        ('<meta name="date" content="2026-05-20">', '<span itemprop="datePublished">4 March 2026</span>'),
        (
            linked_data(
                {"@type": "WebSite", "datePublished": "2015-01-01"},
                {"@type": "NewsArticle", "headline": "Another story", "datePublished": "2026-05-20"},
                {"@type": "NewsArticle", "headline": PLAN, "datePublished": "2026-03-04"},
            ),
            "",
        ),
        ("", "<p>DENVER, March 4, 2026 – Norvale said today that it has chosen the site.</p>"),
    ],
)
def test_the_date_is_that_of_publication(head, byline):
    page = f"<html><head><title>{PLAN}</title>{head}</head><body><article><h1>{PLAN}</h1>{byline}</article></body>"
    assert parse(page)[1]["news_event"].get("publishedAt") == "2026-03-04"


TEASER = "Quorvane plans to build a 900MW data center campus in Tulsa, Oklahoma, and the project will cost $7bn."
TEXT = (
    "Norvale plans to build a data center in Reno, Nevada, the company told the city council on Monday evening.",
    "The campus will cost $400 million and have a capacity of 60MW once it has been built in full, filings show.",
)
FURNITURE = [
    f"<nav><p>{TEASER}</p></nav>",
    f"<aside><p>{TEASER}</p></aside>",
    f'<div class="related-posts"><p>{TEASER}</p></div>',
    f"<figure><figcaption>{TEASER}</figcaption></figure>",
    f'<p><a href="/other">{TEASER}</a></p>',
    f"<p>Read more: {TEASER}</p>",
    f'<p style="display: none">{TEASER}</p>',
    f"<footer><p>{TEASER}</p></footer>",
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["", *FURNITURE]), min_size=4, max_size=4), st.sampled_from(["{}", "<div>{}</div>"]))
def test_what_surrounds_a_story_changes_none_of_its_facts(around, wrapper):
    title = "Norvale picks its next site"
    text = wrapper.format(f"<p>{TEXT[0]}</p>{around[0]}<p>{TEXT[1]}</p>{around[1]}")
    page = f"<html><title>{title}</title><body>{around[2]}<main><h1>{title}</h1>{around[3]}{text}</main></body></html>"
    assert parse(page)[1]["project"].values() == project(title, *TEXT).values()
