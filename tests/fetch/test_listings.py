from tests.support.operator import facility_page
from tests.support.web import Answer


def test_a_feed_that_robots_names_as_its_sitemap_is_a_whole_listing(workspace, site):
    def list_pages(*numbers):
        items = "".join(f"<item><link>{site.url}/dc/{number}</link></item>" for number in numbers)
        site["/sitemap.rss"] = Answer(f"<rss><channel>{items}</channel></rss>", content_type="application/rss+xml")

    site["/robots.txt"] = Answer(f"Sitemap: {site.url}/sitemap.rss", content_type="text/plain")
    for number in (1, 2, 3):
        site[f"/dc/{number}"] = facility_page(number)
    rules = {"site": {"kind": "facility", "fields": {"name": {"selector": "h1"}}}}
    workspace.connector("acme", site.domain, refreshMode="snapshot", discovery={"sitemap": True}, extractors=rules)
    list_pages(1, 2, 3)
    assert workspace.run("acme")["counts"]["created"] == 3
    list_pages(1, 2)
    workspace.run("acme")
    assert len(workspace.rows("export")) == 2
