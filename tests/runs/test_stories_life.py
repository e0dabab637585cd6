"""A story that was listed is read in the end or stands on its feed item, and never loses what it gave."""

import pytest

from dci_scrapy.publish import decisions
from tests.runs.simulation import CONSENT, PAPER, Reply, headline, html, moved, story
from tests.support.news import article

TITLE = headline(0)
URL = f"{PAPER}/news/a"
UNKNOWN_WALL = html("<h1>Hei!</h1><p>Käytämme evästeitä parantaaksemme palveluamme.</p><button>Hyväksy</button>")
WALLS = {
    "consent page": CONSENT,
    "in an unknown language": UNKNOWN_WALL,
    "redirect to a consent page": moved("/consent?next=a", 302),
    "redirect to another company's": moved("https://consent.portal.example/collect", 302),
    "paywall": Reply(refusal="paywall"),
}


@pytest.fixture
def paper(index):
    index.paper()
    index.web.list_stories({"/news/a": TITLE})
    index.web.update({URL: story(TITLE), f"{PAPER}/consent?next=a": CONSENT})
    return index


def project(index):
    [found] = index.entities("project")
    return found


def titles(index):
    return [event["title"] for event in index.entities("news_event")]


@pytest.mark.parametrize("wall", WALLS.values(), ids=WALLS)
def test_a_story_behind_a_wall_stands_on_its_feed_item_until_it_is_read(paper, wall):
    paper.web[URL] = wall
    paper.run("paper")
    first = project(paper)
    assert (first["plannedPowerMw"], first.get("investmentUsd"), titles(paper)) == (60, None, [TITLE])
    paper.web[URL] = story(TITLE)
    paper.run("paper", days=1, due=True)
    assert (project(paper)["id"], project(paper)["investmentUsd"]) == (first["id"], 900e6)


def test_stories_of_a_sitemap_that_all_come_as_one_page_are_fetched_again(paper):
    paths = [f"/news/{number}" for number in range(3)]
    paper.paper(discovery={"sitemap": ["/sitemap.xml"]})
    paper.web[f"{PAPER}/sitemap.xml"] = f"<urlset>{''.join(f'<url><loc>{each}</loc></url>' for each in paths)}</urlset>"
    paper.web.update({PAPER + path: UNKNOWN_WALL for path in paths})
    assert paper.run("paper")["health"] == "blocked"
    paper.web.update({PAPER + path: story(headline(number)) for number, path in enumerate(paths)})
    assert (paper.run("paper", days=1, due=True)["health"], len(titles(paper))) == ("ok", 3)


@pytest.mark.parametrize("failure", [Reply(status=503), Reply(status=404), Reply(refusal="timeout")])
@pytest.mark.parametrize("recovers", [True, False])
def test_a_story_that_fails_and_then_leaves_its_feed_is_not_lost(paper, failure, recovers):
    paper.web[URL] = failure
    paper.run("paper")
    paper.web.list_stories({"/news/b": "A bakery opens"})
    paper.web[f"{PAPER}/news/b"] = article("A bakery opens", "It sells bread.")
    if recovers:
        paper.web[URL] = story(TITLE)
    paper.run("paper", days=0.1, due=True)
    assert (project(paper)["plannedPowerMw"], "investmentUsd" in project(paper)) == (60, recovers)
    for _ in range(5):
        paper.run("paper", days=30, due=True)
    assert URL not in paper.web.asked()


LATER = {
    **WALLS,
    "teaser": article(TITLE, "Subscribe to read the rest."),
    "teaser with another title": article("Members only: Norvale data center", "Join us to read on."),
    "gone": Reply(status=410),
}


@pytest.mark.parametrize("later", LATER.values(), ids=LATER)
def test_a_published_story_keeps_its_title_and_its_project(paper, later):
    digest = paper.run("paper")["snapshotDigest"]
    paper.web[URL] = later
    for options in ({"full": True}, {"force": True}, {"task": "reprocess"}, {"full": True}):
        assert paper.run("paper", days=30, **options)["snapshotDigest"] == digest
    paper.paper(parserVersion="v2")
    assert paper.run("paper")["snapshotDigest"] == digest


@pytest.mark.parametrize("walled", [True, False])
@pytest.mark.parametrize("first_run", ["held", "stopped", "published"])
def test_a_corrected_headline_is_published(paper, walled, first_run):
    corrected = headline(0, mw=600)
    wall = Reply(refusal="forbidden")
    paper.web[URL] = wall if walled else story(TITLE)
    paper.run("paper")
    paper.web.list_stories({"/news/a": corrected})
    paper.web[URL] = wall if walled else story(corrected)
    decisions.set_quarantine(paper.database, "paper", on=first_run == "held")
    paper.run("paper", stop=first_run == "stopped")
    decisions.set_quarantine(paper.database, "paper", on=False)
    paper.run("paper")
    assert (titles(paper), project(paper)["plannedPowerMw"]) == ([corrected], 600)


def test_a_cookie_banner_on_a_real_story_is_no_wall(paper):
    paper.web[URL] = story(TITLE).replace("<body>", "<body><div><h1>We value your privacy</h1></div>")
    assert not paper.run("paper")["issueCounts"]
    assert project(paper)["investmentUsd"] == 900e6


def test_an_operators_feed_does_not_make_a_newspapers_page_its_own(paper):
    paper.paper(kind="operator")
    paper.web.list_stories({"https://gazette.example/a": TITLE})
    paper.web["https://gazette.example/a"] = story(TITLE)
    paper.run("paper")
    assert "investmentUsd" not in project(paper)


def test_a_story_whose_url_serves_another_story_is_not_published_as_that_one(paper):
    other = headline(1)
    paper.web.list_stories({"/news/a": TITLE, "/news/b": other})
    paper.web[f"{PAPER}/news/b"] = story(TITLE)
    paper.run("paper")
    assert sorted(titles(paper)) == [TITLE, other]


@pytest.mark.parametrize(("link", "published"), [(URL, [TITLE]), ("https://buyer.example/news/a", [])])
def test_a_feed_that_redirects_to_another_company_gives_only_the_sources_own_stories(paper, link, published):
    paper.web.list_stories({link: TITLE})
    paper.web.update({"https://buyer.example/feed": paper.web[f"{PAPER}/feed"], link: story(TITLE)})
    paper.web[f"{PAPER}/feed"] = moved("https://buyer.example/feed")
    paper.run("paper")
    assert (titles(paper), paper.problems("paper")) == (published, [] if published else ["no_new_content"])


def test_a_story_is_one_whatever_session_id_its_link_carries(paper):
    links = {
        "/news/a?visitor=9f86d081884c7d659a2feaa0c55ad015": TITLE,
        "/news/a?visitor=2c26b46b68ffc68ff99b453c1d304134": TITLE,
        "/news/a?visitor=fcde2b2edba56bf408601fb721fe9b5c": headline(1),
    }
    for link, title in links.items():
        paper.web.list_stories({link: title})
        paper.web[PAPER + link] = story(title)
        paper.run("paper", days=0.1)
    stories = [entity["title"] for entity in paper.entities("news_event")]
    assert sorted(stories) == [TITLE, headline(1)]


def test_a_renamed_connector_keeps_the_stories_that_have_left_the_feed(paper):
    paper.web.list_stories({"/news/a": TITLE, "/news/b": headline(1)})
    paper.web[f"{PAPER}/news/b"] = story(headline(1))
    paper.run("paper")
    paper.forget("paper")
    paper.paper("gazette")
    paper.web.list_stories({"/news/b": headline(1)})
    paper.run("gazette")
    assert sorted(titles(paper)) == [TITLE, headline(1)]
    paper.wait(30)
    assert not paper.problems("paper")
