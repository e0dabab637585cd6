import pytest

from tests.support.operator import Operator, codes, counts, facility_page
from tests.support.web import Answer, redirect

NOT_FOUND = "<html><head><title>Page not found</title></head><body><h1>404 Page not found</h1></body></html>"
EMPTIED = (
    "<html><body><div id='app'><p>We have a new look, and all of our halls are described here.</p></div></body></html>"
)
GONE = {
    "410": Answer("", 410),
    "soft 404": Answer(NOT_FOUND),
    "to the home page": redirect("/"),
    "to a soft 404": redirect("/missing.html", 302),
    "to the list": redirect("/dc"),
    "to a neighbour": redirect("/dc/2"),
}


def gutted(number):
    return f'<html><body><h1>Acme Hall {number}</h1><p class="code">AC{number}</p><b>new look</b></body></html>'


@pytest.mark.parametrize("reply", GONE.values(), ids=GONE)
def test_a_page_must_be_gone_three_times_running(acme, reply):
    acme.site["/"] = acme.site["/dc"] = "<html><body><h1>Our data centers</h1></body></html>"
    acme.site["/missing.html"] = NOT_FOUND
    acme.run()
    acme.site["/dc/1"] = reply
    assert [acme.run("--full")["counts"]["tombstoned"] for _ in range(3)] == [0, 0, 1]
    assert sorted(acme.index()) == ["acme:ac0", "acme:ac2"]
    acme.run("--full")
    assert "/dc/1" not in acme.fetched()


def test_an_unlisted_page_is_rechecked_at_once_and_returns_with_its_id(acme):
    acme.run()
    before = acme.ids()
    acme.unlist("/dc/0")
    acme.unlist("/dc/1")
    del acme.site["/dc/1"]
    acme.run()
    assert acme.fetched() == ["/dc/0", "/dc/1"]
    assert [acme.run()["counts"]["tombstoned"] for _ in range(2)] == [0, 1]
    acme.put("/dc/1", facility_page(1))
    acme.run()
    assert acme.ids() == before


def test_a_limited_run_removes_nothing_and_leaves_it_to_the_next(acme):
    acme.configure({"each": "section"})
    acme.put("/dc/0", "".join(f"<section>{facility_page(n)}</section>" for n in (10, 11, 12)))
    acme.run()
    acme.put("/dc/0", "".join(f"<section>{facility_page(n)}</section>" for n in (10, 12)))
    assert acme.run("--url", "/dc/0")["counts"]["tombstoned"] == 0
    assert counts(acme.run(), "fetched", "tombstoned") == (0, 1)


def test_a_snapshot_source_drops_what_a_whole_listing_omits(acme):
    acme.configure(refreshMode="snapshot")
    acme.run()
    acme.unlist("/dc/1")
    listing = acme.site.pages["/sitemap.xml"]
    acme.site["/sitemap.xml"] = Answer(listing.body.removesuffix("</urlset>"), content_type="application/xml")
    assert acme.run()["counts"]["tombstoned"] == 0
    acme.site["/sitemap.xml"] = listing
    assert acme.run()["counts"]["tombstoned"] == 1


def test_a_url_that_the_connector_now_excludes_is_withdrawn(acme):
    acme.run()
    acme.configure(discovery={"sitemap": ["/sitemap.xml"], "exclude": ["/1$"]})
    assert counts(acme.run("--full"), "fetched", "tombstoned") == (2, 1)


@pytest.mark.parametrize("broken", [lambda number: EMPTIED, gutted], ids=["emptied", "gutted"])
def test_a_redesign_that_arrives_at_once_is_held_even_if_few_pages_were_due(big_acme, broken):
    digest = big_acme.run()["snapshotDigest"]
    for number in range(24):
        big_acme.put(f"/dc/{number}", broken(number))
    big_acme.unlist("/dc/0")  # which makes this one page due
    for _ in range(2):
        report = big_acme.run()
        assert (report["status"], report["snapshotDigest"]) == ("quarantined", digest)
    assert not big_acme.fetched()


@pytest.mark.parametrize(
    ("broken", "code"),
    [
        (lambda number: EMPTIED, "page_yields_nothing"),
        (gutted, "record_lost_fields"),
        (lambda number: facility_page(number).replace("power", "load"), "record_lost_fields"),
    ],
    ids=["emptied", "gutted", "one selector"],
)
def test_a_redesign_that_arrives_two_pages_a_run_drains_nothing(workspace, site, broken, code):
    acme = Operator(workspace, site, pages=8)
    digest = acme.run()["snapshotDigest"]
    for first in range(0, 8, 2):
        for number in (first, first + 1):
            acme.put(f"/dc/{number}", broken(number))
        report = acme.run("--full")
        assert report["snapshotDigest"] == digest and code in codes(report)
    assert report["health"] == "degraded"
    accepted = acme.run("--accept-losses")
    assert accepted["health"] == ("degraded" if code == "page_yields_nothing" else "ok")  # it is left with no record
    assert not any("itCapacityMw" in entity for entity in acme.index().values())


def test_a_page_may_drop_one_figure_by_doing_so_twice(acme):
    acme.run()
    acme.put("/dc/1", facility_page(1).replace('class="power"', ""))
    acme.run("--full")
    assert acme.index()["acme:ac1"]["itCapacityMw"] == 2
    acme.run("--full")
    assert "itCapacityMw" not in acme.index()["acme:ac1"]


def test_retiring_withdraws_every_claim_until_it_is_run_again(acme):
    digest = acme.run()["snapshotDigest"]
    assert "3 records withdrawn" in acme.workspace.dci("retire", "acme").stdout
    assert acme.index() == {} and acme.status()["parked"] == "retired"
    assert acme.run()["snapshotDigest"] == digest


def test_a_maintenance_notice_replaces_nothing(acme):
    acme.configure({"key": None})
    digest = acme.run()["snapshotDigest"]
    acme.site["/back-soon"] = "<html><body><h1>Down for maintenance</h1></body></html>"
    for number in range(3):
        acme.put(f"/dc/{number}", redirect("/back-soon", 302))
    assert acme.run("--full")["snapshotDigest"] == digest
    for number in range(3):
        acme.put(f"/dc/{number}", facility_page(number))
    recovered = acme.run("--full")
    assert (recovered["snapshotDigest"], recovered["health"], len(acme.fetched())) == (digest, "ok", 3)


def test_a_site_that_comes_back_after_an_outage_of_404s_is_whole_again(big_acme):
    digest = big_acme.run()["snapshotDigest"]
    pages = dict(big_acme.site.pages)
    for path in big_acme.paths:
        del big_acme.site[path]
    assert [big_acme.run("--full")["status"] for _ in range(3)] == ["published", "published", "quarantined"]
    big_acme.site.pages = pages
    recovered = big_acme.run()
    assert (recovered["status"], recovered["snapshotDigest"]) == ("published", digest)


@pytest.mark.parametrize(
    "typo", [{"extractor": {"each": "sectoin"}}, {"discovery": {"sitemap": ["/sitemap.xml"], "include": ["/cd/"]}}]
)
def test_a_typo_in_the_connector_removes_nothing(acme, typo):
    digest = acme.run()["snapshotDigest"]
    acme.configure(**typo)
    assert acme.run()["snapshotDigest"] == digest


def test_an_index_page_without_links_is_no_whole_listing(acme):
    acme.configure(refreshMode="snapshot", discovery={"seeds": ["/all"], "follow": ["/dc/"]})
    acme.site["/all"] = "".join(f'<a href="{path}">a hall</a>' for path in acme.paths)
    acme.run()
    acme.site["/all"] = "<p>The list is being rebuilt, and will be back within the hour.</p>"
    assert acme.run()["counts"]["tombstoned"] == 0
