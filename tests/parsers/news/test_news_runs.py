"""A publisher on loopback, through `dci run`."""

import pytest

from tests.support.news import article, feed
from tests.support.web import Answer

PLAN = "Norvale to build 48MW data center in Turin, Italy"


@pytest.fixture
def paper(site, workspace):
    workspace.connector(
        "paper",
        site.domain,
        kind="news",
        fetch={"maxLevel": 1},
        discovery={"rss": [f"{site.url}/feed"]},
        extractors={"article": {"kind": "news_event", "parser": "news_article_v1"}},
    )

    def publish(stories):
        """Replaces the feed. Each story is a path with a title and a page."""
        for path, (_, page) in stories.items():
            site[path] = page
        items = [(site.url + path, title, "Work starts soon") for path, (title, _) in stories.items()]
        site["/feed"] = Answer(feed(*items), content_type="application/rss+xml")

    return publish


def story(title, published="2026-05-12"):
    return title, article(title, "The company told the city on Monday.", published=published)


def test_stories_make_one_project_whose_newest_status_holds(paper, workspace):
    paper({"/plan": story(PLAN, "2026-01-10"), "/small": story("Harlow opens 2MW data center in Lyon")})
    workspace.run("paper")
    [project] = workspace.rows("export", "--type", "project")
    assert (project["operatorName"], project["plannedPowerMw"], project["status"]) == ("Norvale", 48, "announced")

    paper({"/end": story("Norvale cancels data center in Turin, Italy", "2026-05-01")})
    workspace.run("paper", "--full")
    paper({"/late": story("Norvale breaks ground on 48MW data center in Turin, Italy", "2026-03-01")})
    last = workspace.run("paper", "--full")

    entities = workspace.rows("export")
    [later] = [entity for entity in entities if entity["entityType"] == "project"]
    assert (later["id"], later["status"]) == (project["id"], "cancelled")
    assert [step["status"] for step in later["timeline"]] == ["announced", "under_construction", "cancelled"]
    assert sum(entity["entityType"] == "news_event" for entity in entities) == 4  # three have left the feed
    assert last["counts"]["tombstoned"] == 0


def test_blocked_and_disallowed_articles_are_read_from_the_feed(paper, site, workspace):
    site["/robots.txt"] = Answer("User-agent: *\nDisallow: /private", content_type="text/plain")
    paper({"/wall": (PLAN, Answer("Forbidden", 403)), "/private": story("Harlow plans 90MW data center in Lyon")})
    workspace.run("paper")
    projects = workspace.rows("export", "--type", "project")
    assert sorted(project["plannedPowerMw"] for project in projects) == [48, 90]
    assert not site.visits_to("/private")
    assert "feed:title:power" in workspace.dci("explain", projects[0]["id"], "--json").stdout


def test_no_article_text_reaches_the_database_an_export_or_the_log(paper, workspace):
    prose = [
        "Norvale has a plan for the old rail yard.",
        "Over marmalade and toast, aides murmured that the project will cost $900m, to the dismay of the lamplighters.",
        "The campus may one day hum beneath persimmon trees, where generations of signalmen ate their lunch.",
    ]
    paper({"/plan": (PLAN, article(PLAN, *prose))})
    crawl = workspace.dci("crawl", "generic", "-a", "connector=paper", "-L", "DEBUG")
    exported = workspace.dci("export").stdout
    stored = b"".join(file.read_bytes() for file in (workspace.folder / "data").glob("*") if file.is_file())
    assert "DEBUG" in crawl.stderr and "900000000" in exported and b"Norvale" in stored
    for word in ("marmalade", "lamplighters", "persimmon", "signalmen"):
        assert word not in crawl.stdout + crawl.stderr + exported
        assert word.encode() not in stored
