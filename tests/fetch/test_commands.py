"""The same stack under Twisted's reactor, as Scrapy's own commands run it."""

from tests.fetch.crawls import GOOD, gaps, robots
from tests.support.servers import Postgres, shared


def test_without_a_connector_the_first_url_is_fetched_politely(workspace, site):
    site["/robots.txt"], site["/dc"] = robots("User-agent: *\nDisallow: /private"), GOOD
    page, log = workspace.start("fetch", f"{site.url}/dc", PYTHONPROFILEIMPORTTIME="1").communicate(timeout=120)
    assert GOOD in page
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert imported & {"aiohttp", "playwright", "warcio"} == {"aiohttp"}
    assert "robots_disallow" in workspace.dci("shell", f"{site.url}/private", "-c", "response").stderr
    assert site.visits_to("/private") == []


def test_a_hosts_rate_holds_across_processes_on_postgresql(workspace, site):
    env = {"DCI_DATABASE_URL": shared(Postgres).new_database(), "DCI_PACE_LOOPBACK": "1"}
    for node in [workspace.start("fetch", "--nolog", f"{site.url}/{path}", **env) for path in "ab"]:
        node.communicate(timeout=120)
    assert len(site.visits) == 4
    assert min(gaps(site.visits)) >= 1.9  # 30 a minute, less what a busy machine may delay one request by
