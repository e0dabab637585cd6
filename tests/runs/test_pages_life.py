"""Everyday histories of a website, each of which must leave the right index."""

import pytest

from dci_scrapy.crawl import due
from dci_scrapy.text.urls import canonical_url
from tests.runs.simulation import ACME, CONSENT, FIELDS, Reply, card, hall, html, moved

BUYER = "https://www.borealis.example"


def serve(index, count, **connector):
    """Publishes a site of `count` halls, AC<n> with n MW."""
    index.web.update({f"{ACME}/dc/{number}": hall(number) for number in range(1, count + 1)})
    index.web.list_pages(f"/dc/{number}" for number in range(1, count + 1))
    index.operator(**connector)
    return index.run()


def as_built(count):
    return {f"AC{number}": number for number in range(1, count + 1)}


@pytest.mark.parametrize("jump", [3650, -3650])
def test_a_run_with_a_wrong_clock_stops_no_later_check(index, jump):
    serve(index, 3)
    index.run(days=jump, full=True)
    index.wait(-jump)
    assert index.problems() == ["overdue"]
    index.web[f"{ACME}/dc/2"] = hall(2, 22)
    index.run(due=True)
    assert (index.power()["AC2"], index.record("AC2")["confirmed"], index.problems()) == (22, index.now, [])


def test_a_run_that_fails_with_a_wrong_clock_leaves_its_connector_due(index):
    serve(index, 3)
    index.web.update(dict.fromkeys(index.web, Reply(refusal="timeout")))
    assert index.run(days=3650)["status"] == "failed"
    index.wait(-3650)
    assert [connector.id for connector in due.choose([], index.settings, only_due=True)[0]] == ["acme"]


@pytest.mark.parametrize("status", [301, 302])
@pytest.mark.parametrize("key", ["{code}", None])
def test_a_page_that_stops_redirecting_speaks_for_itself_again(index, status, key):
    serve(index, 3, extractor={"key": key})
    before = index.site("AC2")["id"]
    index.web[f"{ACME}/de/dc/2"] = hall(2, 20).replace("Acme Hall 2", "Halle Zwei")
    index.web[f"{ACME}/dc/2"] = moved("/de/dc/2", status)
    index.run(days=8)
    index.web[f"{ACME}/dc/2"] = hall(2)
    index.run(days=30)
    assert (index.power(), index.site("AC2")["id"]) == (as_built(3), before)
    assert index.record("AC2")["url"] == f"{ACME}/dc/2"
    index.run(days=100, force=True)
    assert f"{ACME}/de/dc/2" not in index.web.asked()


def test_a_redirect_that_leads_elsewhere_leaves_no_record_behind(index):
    serve(index, 3, extractor={"key": None})
    for language in ("de", "fr"):
        index.web[f"{ACME}/{language}/dc/2"] = hall(2).replace("Hall", language)
        index.web[f"{ACME}/dc/2"] = moved(f"/{language}/dc/2", 302)
        index.run(days=8)
    assert index.record("AC2")["name"] == "Acme fr 2"


@pytest.mark.parametrize("listed", [True, False])
def test_a_page_that_redirects_to_another_company_is_gone(index, listed):
    serve(index, 3)
    index.web[f"{BUYER}/dc/7"] = hall(2, 35)
    index.web[f"{ACME}/dc/2"] = moved(f"{BUYER}/dc/7")
    index.web.list_pages(["/dc/1", "/dc/3", *["/dc/2"] * listed])
    assert "offsite_redirect" in index.run(days=8)["issueCounts"]
    assert index.power() == as_built(3)
    for _ in range(2):
        index.run(days=30)
    assert index.power() == {"AC1": 1, "AC3": 3}


@pytest.mark.parametrize("host", ["https://sites.acme.example", "https://acme.example", "https://www.acme.co.uk"])
def test_a_page_may_move_to_another_host_of_its_company(index, host):
    serve(index, 3)
    index.web[f"{host}/dc/2"] = hall(2, 20)
    index.web[f"{ACME}/dc/2"] = moved(f"{host}/dc/2")
    index.run(days=8)
    assert (index.power()["AC2"], index.record("AC2")["url"]) == (20, f"{host}/dc/2")


def test_the_sitemap_of_a_company_that_was_bought_lists_no_page_of_the_buyer(index):
    serve(index, 3)
    index.web[f"{BUYER}/sitemap.xml"] = f"<urlset><url><loc>{BUYER}/dc/7</loc></url></urlset>"
    index.web[f"{BUYER}/dc/7"] = hall(7)
    index.web[f"{ACME}/sitemap.xml"] = moved(f"{BUYER}/sitemap.xml")
    index.run(days=1)
    assert index.power() == as_built(3) and index.problems()


def test_a_rejected_record_keeps_the_earlier_one_when_new_rules_change_its_key(index):
    serve(index, 3)
    index.web[f"{ACME}/dc/2"] = hall(2, 50_000)
    index.run(days=30, full=True)
    index.operator(extractor={"key": None})
    index.run(task="reprocess")
    assert index.power() == as_built(3)

    index.web[f"{ACME}/dc/2"] = hall(2, 22)
    index.run(days=30, full=True)
    assert (index.power(), len(index.records())) == (as_built(3) | {"AC2": 22}, 3)


def test_a_value_whose_successor_is_rejected_is_not_confirmed(index):
    index.operator(extractor={"each": "section"})
    index.web.list_pages(["/dc/all"])
    index.web[f"{ACME}/dc/all"] = html(*map(card, range(1, 9)))
    index.run()
    last_seen = index.now
    index.web[f"{ACME}/dc/all"] = html(card(1, 50_000), *map(card, range(2, 9)))
    for _ in range(3):
        index.run(days=60)
    kept, neighbour = index.record("AC1"), index.record("AC2")
    assert (kept["itCapacityMw"], kept["confirmed"], kept["stale"]) == (1, last_seen, True)
    assert (neighbour["confirmed"], neighbour["stale"]) == (index.now, False)

    index.web[f"{ACME}/dc/all"] = html(*map(card, range(1, 9)))
    index.run(days=60)
    assert (index.record("AC1")["confirmed"], index.record("AC1")["stale"]) == (index.now, False)


@pytest.mark.parametrize("options", [{"task": "reprocess"}, {}, {"force": True}])
def test_rules_that_no_longer_take_a_page_remove_its_record(index, options):
    serve(index, 4)
    index.operator(extractor={"match": ["/dc/[123]"]})
    index.web[f"{ACME}/dc/4"] += "<!-- a nonce -->"
    assert index.run(**options)["health"] == "ok"
    assert index.power() == as_built(3)


@pytest.mark.parametrize("stop_first", [False, True])
def test_a_field_that_the_rules_drop_goes_at_once_although_every_page_has_new_bytes(index, stop_first):
    serve(index, 4)
    index.operator(extractor={"fields": {name: rule for name, rule in FIELDS.items() if name != "pue"}})
    for number in range(1, 5):
        index.web[f"{ACME}/dc/{number}"] += "<!-- a nonce -->"
    if stop_first:
        index.run(days=8, stop=True)
    assert index.run(days=0 if stop_first else 8)["health"] == "ok"
    assert [record.get("pue") for record in index.records()] == [None] * 4


@pytest.mark.parametrize("bad", [[2], [2, 3], [2, 3, 4, 5, 6]])
@pytest.mark.parametrize("key", ["{code}", None])
def test_pages_that_all_serve_one_pages_body_keep_their_own_records(index, bad, key):
    serve(index, 6, extractor={"key": key})
    index.web.update({f"{ACME}/dc/{number}": hall(1) for number in bad})
    assert index.run(days=8)["issueCounts"] == {"page_repeats_another": len(bad)}
    assert index.power() == as_built(6)
    index.web.update({f"{ACME}/dc/{number}": hall(number) for number in bad})
    assert (index.run(days=1)["health"], index.power()) == ("ok", as_built(6))
    assert index.record("AC2")["confirmed"] == index.now


def test_a_page_that_turns_into_an_unknown_site_is_believed_the_second_time(index):
    serve(index, 6)
    index.web[f"{ACME}/dc/6"] = hall(7)
    index.run(days=8)
    assert index.power() == as_built(6)
    index.run(days=1, due=True)
    assert index.power() == as_built(5) | {"AC7": 7}


def test_two_pages_that_swap_their_sites_end_up_right(index):
    serve(index, 6)
    index.web.update({f"{ACME}/dc/1": hall(2, 20), f"{ACME}/dc/2": hall(1, 10)})
    for days in (8, 30):
        index.run(days=days)
    assert index.power() == as_built(6) | {"AC1": 10, "AC2": 20}


def test_two_sites_that_open_in_one_week_are_published_at_once(index):
    serve(index, 6)
    planned = "<p class=status>Under construction</p><p class=opens>Q1 2030</p>"
    for extra, mw in ((planned, None), ("<p class=status>Operational</p>", 50)):
        index.web.update({f"{ACME}/dc/{number}": hall(number, mw, extra=extra) for number in (1, 2)})
        index.run(days=8, full=True)
    site = index.site("AC1")
    assert (site["status"], site["itCapacityMw"], site.get("expectedOpening")) == ("operational", 50, None)


@pytest.mark.parametrize(
    ("numbers", "days_kept"), [([1], 0), ([1, 2], 20), (range(1, 7), 20)], ids=["one page", "two pages", "all"]
)
def test_a_figure_that_stays_away_is_removed_in_the_end(index, numbers, days_kept):
    serve(index, 6)
    last_seen = index.now
    index.web.update({f"{ACME}/dc/{number}": hall(number, pue=None) for number in numbers})
    index.run(days=8)
    for _ in range(days_kept):
        index.run(days=1, due=True)
    assert (index.record("AC1")["pue"], index.record("AC1")["confirmed"]) == (1.3, last_seen)
    index.run(days=7 if days_kept else 1, due=True)
    assert "pue" not in index.record("AC1")


def test_a_page_that_stays_empty_loses_its_record_unless_the_whole_site_does(index):
    serve(index, 6)
    index.web[f"{ACME}/dc/6"] = html("<p>This hall has closed.</p>")
    for days in (8, 30):
        index.run(days=days)
    assert index.power() == as_built(5)

    index.web.update({f"{ACME}/dc/{number}": html(f"<p>A new look, {number}</p>") for number in range(1, 5)})
    for days in (30, 100, 100):
        index.run(days=days)
    assert index.power() == as_built(5) and index.problems() == ["degraded"]


@pytest.mark.parametrize(
    "bad_list",
    [html(*map(card, range(1, 4))), html(*map(card, range(1, 7))), html(*map(card, range(1, 8)))[:-14], html()],
    ids=["most", "two", "cut off", "all"],
)
def test_one_short_reply_of_a_list_removes_none_of_its_records(index, bad_list):
    index.operator(extractor={"each": "section"})
    index.web.list_pages(["/dc/all"])
    for page in (html(*map(card, range(1, 9))), bad_list):
        index.web[f"{ACME}/dc/all"] = page
        index.run(days=8)
    assert index.power() == as_built(8)


@pytest.mark.parametrize("trouble", [Reply(status=404), Reply(status=503), CONSENT, moved("/dc/all", 302), "unlisted"])
@pytest.mark.parametrize("list_comes_later", [False, True])
def test_a_site_on_a_list_and_on_its_own_page_keeps_its_details(index, trouble, list_comes_later):
    index.web[f"{ACME}/dc/all"] = html(*(card(number, pue=None) for number in (1, 2, 3)))
    serve(index, 3, extractor={"each": "section"})
    paths = ["/dc/all", "/dc/1", "/dc/2", "/dc/3"]
    index.web.list_pages(paths)
    if not list_comes_later:
        index.run(days=8)
    if trouble == "unlisted":
        index.web.list_pages(path for path in paths if path != "/dc/2")
    else:
        index.web[f"{ACME}/dc/2"] = trouble
    index.run(days=8, full=True)
    assert index.site("AC2")["pue"] == 1.3


def test_a_listed_page_that_was_gone_for_months_comes_back(index):
    serve(index, 6)
    before = index.site("AC2")["id"]
    del index.web[f"{ACME}/dc/2"]
    for _ in range(3):
        index.run(days=30)
    assert "AC2" not in index.power()
    index.web[f"{ACME}/dc/2"] = hall(2)
    index.run(days=90, due=True)
    assert index.site("AC2")["id"] == before


def test_an_unlisted_page_that_still_answers_is_kept_for_half_a_year(index):
    serve(index, 4)
    index.web.list_pages(["/dc/1", "/dc/2", "/dc/3"])
    for days in (1, 179):
        index.run(days=days)
    assert index.power() == as_built(4)
    index.run(days=1)
    assert index.power() == as_built(3)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"seeds": ["/dc/1", "/dc/2"]}, {"seeds": ["/dc/1"]}),
        ({"sitemap": ["/1.xml", "/2.xml"]}, {"sitemap": ["/1.xml"]}),
        ({"seeds": ["/all"], "follow": ["/dc/"]}, {"seeds": ["/all"], "follow": ["/dc/1"]}),
    ],
)
def test_a_page_that_the_connector_no_longer_asks_for_is_withdrawn(index, before, after):
    index.web[f"{ACME}/all"] = html('<a href="/dc/1">One</a><a href="/dc/2">Two</a>')
    for number in (1, 2):
        index.web[f"{ACME}/{number}.xml"] = f"<urlset><url><loc>/dc/{number}</loc></url></urlset>"
    serve(index, 2, discovery=before)
    assert index.power() == as_built(2)
    index.operator(discovery=after)
    index.run(due=True)
    assert index.power() == as_built(1)


def test_a_service_that_answers_with_nothing_is_believed_the_second_time(index):
    url = f"{ACME}/sites.json"
    rows = {"each": "row", "match": None, "key": "{name}", "fields": {"name": {"column": "name"}}}
    index.operator(extractor=rows, discovery={"seeds": [url]})
    index.web[url] = '[{"name": "Hall A"}, {"name": "Hall B"}]'
    index.run()
    index.web[url] = "[]"
    assert (index.run()["health"], len(index.records())) == ("degraded", 2)
    assert (index.run(days=1, due=True)["health"], len(index.records())) == ("ok", 0)


def test_a_page_that_changes_back_after_a_limited_run_is_published_again(index):
    index.operator(extractor={"each": "section"})
    index.web.list_pages(["/dc/all"])
    whole = index.web[f"{ACME}/dc/all"] = html(*map(card, (1, 2, 3)))
    index.run()
    index.web[f"{ACME}/dc/all"] = html(card(1, 10), card(2))
    index.run(url="/dc/all")
    index.web[f"{ACME}/dc/all"] = whole
    index.run(full=True)
    assert index.power() == as_built(3)


@pytest.mark.parametrize("first_failing", [False, True])
def test_a_renamed_connector_takes_over_with_the_same_ids(index, first_failing):
    serve(index, 3)
    before = index.site("AC2")["id"]
    index.forget("acme")
    index.operator("acme-dc")
    index.web[f"{ACME}/dc/2"] = hall(2, 22)
    if first_failing:
        index.web[f"{ACME}/dc/3"] = Reply(status=503)
        index.run("acme-dc")
        assert index.power()["AC3"] == 3
        index.web[f"{ACME}/dc/3"] = hall(3)
    index.run("acme-dc", full=True)
    assert (index.power(), index.site("AC2")["id"]) == (as_built(3) | {"AC2": 22}, before)
    assert {record["connector"] for record in index.records()} == {"acme-dc"}


@pytest.mark.parametrize(
    "bad_reply",
    [hall(2, 50_000), html("<p>Loading</p>"), moved("/notice", 302)],
    ids=["rejected", "empty", "redirected"],
)
def test_a_bad_reply_to_a_renamed_connector_loses_no_record(index, bad_reply):
    serve(index, 3)
    index.web[f"{ACME}/notice"] = html("<p>Back on Monday</p>")
    before = index.site("AC2")["id"]
    index.forget("acme")
    index.operator("acme-dc")
    index.web[f"{ACME}/dc/2"] = bad_reply
    index.run("acme-dc")
    assert index.power() == as_built(3)
    index.web[f"{ACME}/dc/2"] = hall(2)
    index.run("acme-dc", full=True)
    assert index.site("AC2")["id"] == before
    assert {record["connector"] for record in index.records()} == {"acme-dc"}


def test_a_page_that_moves_before_a_renamed_connector_has_read_it_leaves_no_old_record(index):
    serve(index, 3)
    index.forget("acme")
    index.operator("acme-dc")
    page = index.web.pop(f"{ACME}/dc/2")
    index.run("acme-dc")
    index.web[f"{ACME}/dc/two"] = page
    index.web.list_pages(["/dc/1", "/dc/two", "/dc/3"])
    index.run("acme-dc")
    assert (index.power(), index.records("acme")) == (as_built(3), [])


def test_a_connector_whose_file_is_missing_keeps_its_records_and_is_reported_once_overdue(index):
    serve(index, 3)
    index.forget("acme")
    index.operator("other", discovery={"seeds": ["/dc/9"]})
    index.web[f"{ACME}/dc/9"] = hall(9)
    index.run("other")
    assert (len(index.records("acme")), index.problems()) == (3, [])
    index.wait(30)
    assert index.problems() == ["overdue"]


@pytest.mark.parametrize(
    "session",
    [
        ";jsessionid={}",
        "?PHPSESSID={}",
        "?sid={}",
        "?session=x{}",
        "?session_id={}",
        "?sessionId={}",
        "?CFID=77&amp;CFTOKEN={}",
        "?ASPSESSIONIDQQTB={}",
    ],
)
def test_one_page_is_one_document_whatever_its_session_id(index, session):
    index.operator(extractor={"key": None})
    index.web[f"{ACME}/dc/1"] = hall(1)
    for token in ("9f8e7d6c5b4a39281706f5e4d3c2b1a0", "0a1b2c3d4e5f60718293a4b5c6d7e8f9"):
        index.web.list_pages(["/dc/1" + session.format(token)])
        index.run()
    assert [record["url"] for record in index.records()] == [f"{ACME}/dc/1"]


@pytest.mark.parametrize(
    "query", ["sid=1042", "sid=frankfurt1", "session=2024", "session=2024RS", "s=dallas", "id=9f8e7d6c5b4a3928"]
)
def test_a_parameter_that_names_the_page_stays(query):
    assert canonical_url(f"{ACME}/dc?{query}") == f"{ACME}/dc?{query}"


def test_a_session_id_in_the_path_goes():
    assert canonical_url(f"{ACME}/(S(lit3py55t21z5v55vlm25s55))/dc.aspx") == f"{ACME}/dc.aspx"
