"""The rules, on invented headlines."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.parsers.news.facts import facts_of
from dci_scrapy.reading.stories.announcement import read_announcement
from dci_scrapy.reading.stories.sentence import QUOTE_WORDS
from dci_scrapy.reading.stories.story import Story


def facts(title, lead=""):
    return facts_of(read_announcement(Story(title, lead, published="2026-05-12")))


@pytest.mark.parametrize(
    ("title", "story_class", "status"),
    [
        ("Norvale to build data center in Turin, Italy", "NEW_BUILD", "announced"),
        ("Old tannery in Maine could become data center", "NEW_BUILD", "announced"),
        ("Norvale to launch 8MW data center in Oslo", "NEW_BUILD", "announced"),
        ("Norvale plans Ohio data center, as county moratorium looms", "NEW_BUILD", "announced"),
        ("Norvale files to develop data center in Leeds, UK", "PLANNING", "planning"),
        ("Board recommends approval of data center in Salem, Oregon", "PLANNING", "planning"),
        ("40MW data center in Ghent gets go-ahead", "PLANNING", "approved"),
        ("Norvale Breaks Ground on $2B Data Center in Iowa", "CONSTRUCTION_START", "under_construction"),
        ("Norvale opens second data center in Lyon", "OPENING", "operational"),
        ("Norvale to expand Dublin data center campus by 12MW", "EXPANSION", "announced"),
        ("Norvale buys 300 acres in Kansas for data center", "LAND_ACQUISITION", "announced"),
        ("Norvale to build 200MW data center in Hanau to meet AI training demand", "NEW_BUILD", "announced"),
        ("Norvale withdraws plans for data center in Salem, Oregon", "CANCELLATION", "cancelled"),
        ("Officials in Salem, Oregon, deny proposal for data center", "CANCELLATION", "cancelled"),
        ("Norvale adds capacity at data center in Turin", "EXPANSION", "announced"),
        ("Council denies data center in Salem, Oregon", "CANCELLATION", "cancelled"),
    ],
)
def test_project_stories(title, story_class, status):
    found = facts(title)
    assert (found["class"], found["status"], found["mayCreateProject"]) == (story_class, status, True)


@pytest.mark.parametrize(
    ("title", "story_class"),
    [
        ("Norvale secures $900m loan for data center in Waco, Texas", "FINANCING"),
        ("Norvale to invest $2bn in Quillon", "FINANCING"),
        ("Norvale to invest $2bn in Japan", "OTHER"),
        ("Norvale acquires data center in Porto", "ACQUISITION"),
        ("Norvale signs 60MW lease at Ohio campus", "LEASE"),
        ("Norvale inks 200MW solar PPA in Spain", "POWER_DEAL"),
        ("County proposes moratorium on new data centers", "POLICY"),
        ("Data center market to reach $900bn by 2032", "OTHER"),
        ("Norvale launches data center chiller", "OTHER"),
        ("Sponsored: Norvale to build 90MW data center in Turin", "OTHER"),
        ("Chipmaker expands Arizona campus", "OTHER"),
        ("Norvale to build 2GW of data centers in India", "NEW_BUILD"),
        ("Norvale denies plans for data center in Salem, Oregon", "OTHER"),
        ("Norvale will not build a data center in Salem, says mayor", "OTHER"),
        ("Norvale plans data centers in Ohio and Texas", "NEW_BUILD"),
    ],
)
def test_stories_that_found_no_project(title, story_class):
    found = facts(title)
    assert (found["class"], found["mayCreateProject"]) == (story_class, False)


def test_a_pause_is_not_published_as_a_cancellation():
    assert facts("Norvale pauses work on Tulsa data center")["status"] == "stalled"
    assert facts("Norvale cancels Tulsa data center")["status"] == "cancelled"


@pytest.mark.parametrize(
    ("title", "lead", "megawatts"),
    [
        ("Norvale plans data center in Turin", "It will be fed by a 90MW solar farm", None),
        ("Norvale plans 400MW gas-powered data center in Texas", "", 400),
        ("Norvale plans data center in Turin", "Company has a 3GW pipeline", None),
        ("Norvale plans data center in Turin", "It will draw 64MW and offer 48MW of IT load", 48),
        ("Norvale plans 1.2GW campus in Ohio", "First phase is 200MW", 1200),
    ],
)
def test_megawatts_are_the_projects(title, lead, megawatts):
    assert facts(title, lead)["headlineMw"] == megawatts


@pytest.mark.parametrize(
    ("lead", "money", "dollars"),
    [
        ("The project will cost $300m", {"amount": 300e6, "currency": "USD"}, 300e6),
        ("The project will cost €885m", {"amount": 885e6, "currency": "EUR"}, 1e9),
        ("It will invest RM4.28 billion", {"amount": 4.28e9, "currency": "MYR"}, 1e9),
        ("The project follows a $4bn valuation", None, None),
        ("The campus builder has revenue of $2bn", None, None),
        ("The project includes a $20m community fund", None, None),
    ],
)
def test_money_is_the_investment(lead, money, dollars):
    found = facts("Norvale plans data center in Turin", lead)
    assert (found["money"], found["investmentUsd"]) == (money, dollars)


@pytest.mark.parametrize(
    ("title", "lead", "developer"),
    [
        ("Bank-backed Swiss operator Quillon Data plans data center in Bern", "", "Quillon Data"),
        ("Norvale and Harlow to build data center in Turin", "", "Norvale"),
        ("Data Center Developer Quillon Plans Campus in Ohio", "", "Quillon"),
        ("Quillon's Ohio data center gets go-ahead", "", "Quillon"),
        ("Data center planned in Turin", "The site will be developed by Quillon Estates", "Quillon Estates"),
        ("Data center planned in Turin", "Project is next to Harlow's campus", None),
        ("Former Harlow factory could become data center", "", None),
        ("Developer plans data center in Turin", "", None),
        ("Tulsa approves 90MW data center", "", None),
        ("Harlow to lease capacity at Quillon's Turin data center", "", "Quillon"),
    ],
)
def test_the_developer_comes_from_the_sentence(title, lead, developer):
    assert facts(title, lead)["operator"] == developer


@pytest.mark.parametrize(
    ("title", "lead", "city", "country"),
    [
        ("Data center planned in Tbilisi, Georgia", "", "Tbilisi", "GE"),
        ("Data center planned in Rome, Georgia", "", "Rome", "US"),
        ("Data center planned in Georgia", "", None, None),
        ("Data center planned in Lima, Ohio", "", "Lima", "US"),
        ("Data center planned in Lebanon, Indiana", "", "Lebanon", "US"),
        ("Data center planned in Tarn Lake, North Dakota", "", "Tarn Lake", "US"),
        ("Data center planned in East London, UK", "", "London", "GB"),
        ("Norvale plans US$ 2 billion data center", "", None, None),
        ("Data center planned in New Mexico", "", None, "US"),
        ("Data center planned in Lombardy, Italy", "", None, "IT"),
        ("Data center planned in Smallbrook, Norway", "", "Smallbrook", "NO"),
        ("Data center planned outside Austin, Texas", "The site is in Taylor", "Taylor", "US"),
        ("Japan's Norvale plans data center in Jakarta", "", "Jakarta", "ID"),
        ("Norvale Announces New Data Center", "DENVER, May 12, 2026 – Dallas-based Norvale made it known.", None, None),
    ],
)
def test_the_place_is_the_sites(title, lead, city, country):
    found = facts(title, lead)
    assert (found["city"], found["country"]) == (city, country)


def test_the_lesser_facts():
    found = facts(
        "Norvale plans 'Project Heron' data center on 250 acres in Ohio",
        "It will be built in three phases. The campus is due to go live in Q3 2028.",
    )
    assert (found["acreage"], found["phaseCount"], found["expectedOpening"]) == (250, 3, "2028-Q3")
    assert (found["projectName"], found["explicitName"]) == ("Project Heron", True)


WORDS = "Norvale 's , . : to build plans data center campus in near Ohio Georgia County 40MW $2bn Project of ( ) -"
prose = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=25).map(" ".join)


@given(prose, prose)
def test_any_text_is_read_and_quoted_briefly(title, lead):
    announcement = read_announcement(Story(title, lead))
    found, figures = facts_of(announcement), announcement.figures
    assert found["physical"] or not found["mayCreateProject"]
    findings = [announcement.event.finding(), figures.power, figures.money, announcement.developer]
    assert all(len(finding.quote.split()) <= QUOTE_WORDS for finding in findings if finding)
