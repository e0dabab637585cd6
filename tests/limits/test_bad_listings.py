"""Through `dci run`: no sitemap, feed or index page can keep a run from its other pages."""

import gzip

import pytest

from dci_scrapy.crawl.discovery import SITEMAPS_MAX
from dci_scrapy.crawl.listing import URL_LENGTH_MAX
from dci_scrapy.extract.feeds import FEED_BYTES_MAX
from tests.support import hostile
from tests.support.operator import Operator, codes, facility_page


def urlset(*urls):
    return "<urlset>" + "".join(f"<url><loc>{url}</loc></url>" for url in urls) + "</urlset>"


def index(*urls):
    return "<sitemapindex>" + "".join(f"<sitemap><loc>{url}</loc></sitemap>" for url in urls) + "</sitemapindex>"


def rss(link, fields=""):
    return f"<rss><channel><item><link>{link}</link>{fields}</item></channel></rss>"


def listing(acme, kind, bad, good):
    """Serves the listings. Each good one is a function of the URL of the one page that it names."""
    pages = {path: page for path, (page, _) in bad.items()}
    for number, page in enumerate(good):
        acme.site[f"/dc/{number}"] = facility_page(number)
        pages[f"/good{number}"] = page(f"{acme.site.url}/dc/{number}")
    acme.site.pages.update(pages)
    acme.configure(discovery={kind: list(pages)})
    return {path: code for path, (_, code) in bad.items()}


@pytest.fixture
def acme(workspace, site):
    return Operator(workspace, site, pages=0)


def test_bad_sitemaps(acme, site, capped_run):
    bad = {
        "/bomb.xml.gz": (hostile.gzip_bomb(), "too_large"),
        "/broken.xml.gz": (b"\x1f\x8b\x08" + b"\xff" * 99, "broken_gzip"),
        "/endless.xml": (hostile.endless, "too_large"),
        "/noise.xml": (bytes(range(256)) * 99, "not_a_sitemap"),
        "/cut.xml": (urlset(f"{site.url}/dc/0")[:-5], "sitemap_truncated"),
    }
    absurd = ["http://[", "javascript:alert(1)", "&#0;", "&#xD800;", f"{site.url}/dc/" + "x" * URL_LENGTH_MAX]
    absurd += [f"{site.url}{tail}" for tail in ("/dc/\0", "/dc/%", "/dc/%ff%00", "/dc/a\nb")]
    good = [
        lambda url: gzip.compress(urlset(url).encode().ljust(8 * 2**20), 1),
        lambda url: hostile.ENTITY_BOMB + urlset("&e9;", url),
        lambda url: urlset(url).replace("<url>", "<a>" * 100_000 + "<url>"),
        lambda url: urlset(*absurd, url).replace("</url>", f"<lastmod>\0{'9' * 5000}</lastmod></url>"),
    ]
    wanted = listing(acme, "sitemap", bad, good)
    assert not hostile.unnamed(capped_run("acme"), wanted)
    assert len(acme.index()) == len(good)


def test_sitemaps_that_never_end(acme, site, capped_run):
    site["/s"] = lambda visit: index(f"{site.url}/s?n={int(visit.query['n']) + 1}", site.url + visit.target, "http://[")
    acme.put("/dc/1", facility_page(1))
    acme.configure(discovery={"sitemap": ["/sitemap.xml", "/s?n=0"]})
    assert "too_many_sitemaps" in codes(capped_run("acme"))
    assert len(site.visits_to("/s")) == SITEMAPS_MAX and list(acme.index()) == ["acme:ac1"]


def test_bad_feeds(acme, capped_run):
    bad = {
        "/huge": (rss("/dc/x").ljust(FEED_BYTES_MAX + 1), "too_large"),
        "/bomb": (hostile.gzip_bomb(), "too_large"),
        "/entities": (hostile.ENTITY_BOMB + rss("/dc/x", "<title>&e9;</title>"), "xml_entities"),
        "/noise": (bytes(range(256)) * 99, "not_a_feed"),
    }
    good = [
        lambda url: rss(url).rjust(FEED_BYTES_MAX, "\n"),
        lambda url: "<?" + 'encoding="' * 50_000 + "?>" + rss(url),
        lambda url: rss(url, f"<author>{'a' * 200_000}</author>" + hostile.attributes(50_000) + "<x>" * 50_000),
        lambda url: rss(url, f"<title>\0&#0;&#xD800;&#{'9' * 5000};</title><pubDate>0001-01-01T00:00+14:00</pubDate>"),
        lambda url: rss(url, f"<description><![CDATA[{hostile.unclosed(1000, 2000)}]]></description>"),
    ]
    wanted = listing(acme, "rss", bad, good)
    assert not hostile.unnamed(capped_run("acme"), wanted)
    assert len(acme.index()) == len(good)


def test_endless_pagination_and_a_pattern_that_backtracks(acme, site, capped_run):
    def numbered(visit):
        number = visit.query.get("page", "0")
        odd = f"/{'a' * 90}!" if number == "3" else "http://["
        return f'<h1>Sites</h1><a href="/dc/{number}">Site</a><a href="{odd}">?</a>'

    site["/sites"] = numbered
    for number in range(20):
        site[f"/dc/{number}"] = facility_page(number)
    pagination = {"template": "?page={n}", "max": 12}
    acme.configure(discovery={"seeds": ["/sites"], "follow": ["/dc/", "/(a|aa)+$"], "pagination": pagination})
    assert {"pagination_capped", "regex_timeout"} <= codes(capped_run("acme"))
    assert len(acme.index()) == 13
