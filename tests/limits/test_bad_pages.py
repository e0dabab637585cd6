"""Through `dci run`: each bad page costs itself and gets a name, and a page just inside a limit is read."""

import gzip

from dci_scrapy.extract.html_limits.formatting import MAX_OPEN_FORMATTING
from dci_scrapy.extract.html_limits.nesting import MAX_ATTRIBUTES, MAX_HTML_DEPTH
from dci_scrapy.extract.html_limits.screening import MAX_HTML_TAGS
from dci_scrapy.extract.pdf import MAX_PAGES
from dci_scrapy.fetch.responses import MAX_REDIRECTS
from tests.support import hostile
from tests.support.news import pdf
from tests.support.operator import FIELDS, Operator, facility_page
from tests.support.web import Answer, redirect

MAX_BYTES = 4 * 2**20


def json_ld(block):
    return f'<script type="application/ld+json">{block}</script>'


def publishes(acme, capped_run, bad, good):
    for name, (page, _) in bad.items():
        acme.put(f"/dc/{name}", page)
    for number, page in enumerate(good, 100):
        acme.put(f"/dc/{number}", page(number))
    report = capped_run("acme")
    assert not hostile.unnamed(report, {f"/dc/{name}": code for name, (_, code) in bad.items()})
    assert sorted(acme.index()) == [f"acme:ac{100 + number}" for number in range(len(good))]
    return report


def with_markup(markup):
    return lambda number: facility_page(number, extra=markup)


def with_headers(headers):
    return lambda number: Answer(facility_page(number), headers=headers)


def test_bad_replies(workspace, site, capped_run):
    fetch = {"maxBytes": MAX_BYTES, "timeoutMs": 2000, "concurrency": 8}
    acme = Operator(workspace, site, pages=0, fetch=fetch)

    def after_hops(count, page):
        site[f"/dc/hop{count}-0"] = page
        for hop in range(1, count):
            site[f"/dc/hop{count}-{hop}"] = redirect(f"/dc/hop{count}-{hop - 1}")
        return redirect(f"/dc/hop{count}-{count - 1}")

    bad = {
        "huge": ("x" * (MAX_BYTES + 1), "too_large"),
        "endless": (hostile.endless, "too_large"),
        "bomb": (Answer(hostile.gzip_bomb(), headers={"Content-Encoding": "gzip"}), "too_large"),
        "not-gzip": (Answer("plain", headers={"Content-Encoding": "gzip"}), "connection_failed"),
        "drip": (hostile.dripping, "timeout"),
        "loop": (redirect("/dc/loop"), "redirect_loop"),
        "far": (after_hops(MAX_REDIRECTS + 1, facility_page(1)), "redirect_loop"),
        "to-nonsense": (redirect("http://[/"), "invalid_url"),
        "long-header": (Answer("x", headers={"X-Padding": "x" * 70_000}), "bad_reply"),
        "many-headers": (Answer("x", headers={f"X-{number}": "x" for number in range(5000)}), "bad_reply"),
    }
    good = [
        lambda number: facility_page(number).ljust(MAX_BYTES),
        lambda number: after_hops(MAX_REDIRECTS, facility_page(number)),
        lambda number: Answer(gzip.compress(facility_page(number).encode()), headers={"Content-Encoding": "gzip"}),
        with_headers({"X-Padding": "x" * 60_000}),
        with_headers({"ETag": '"\xff\xfe' + "x" * 50_000, "Last-Modified": "9" * 5000, "Retry-After": "9" * 5000}),
        *(with_headers({"Content-Type": f"text/html; charset={name}"}) for name in ("\xff", "x" * 9000)),
        lambda number: Answer(facility_page(number), content_type="\xff\xfe/;;;="),
    ]
    publishes(acme, capped_run, bad, good)


def test_bad_bodies(workspace, site, capped_run):
    acme = Operator(workspace, site, pages=0)
    slow = {"selector": ".slow", "regex": "(a|aa)+$"}
    acme.configure({"fields": FIELDS | {"address": slow, "regionName": "$.region", "statedMw": "$.mw"}})
    xml = {"content_type": "application/xml"}
    bad = {
        "deep": ("<div>" * (MAX_HTML_DEPTH + 1), "too_deep"),
        "crowded": (facility_page(1, extra=hostile.attributes(MAX_ATTRIBUTES + 1)), "too_many_attributes"),
        "unclosed": (facility_page(2, extra=hostile.unclosed(MAX_OPEN_FORMATTING + 1, 1)), "unclosed_formatting"),
        "copied": (facility_page(3, extra=hostile.unclosed(MAX_OPEN_FORMATTING, 4000)), "unclosed_formatting"),
        "tags": ("<br>" * (MAX_HTML_TAGS + 1), "too_many_tags"),
        "deep-json": (Answer("[" * 1025 + "]" * 1025, content_type="application/json"), "too_deep"),
        "big-number": (Answer('{"mw": 1e999}', content_type="application/json"), "invalid_json"),
        "half-pair": (Answer(r'{"region": "\ud800"}', content_type="application/json"), "invalid_json"),
        "deep-xml": (Answer("<a>" * 300 + "</a>" * 300, **xml), "too_deep"),
        "entities": (Answer(hostile.ENTITY_BOMB + "<a>&e9;</a>", **xml), "xml_entities"),
        "backtracks": (facility_page(4, extra=f'<p class="slow">{"a" * 90}!</p>'), "regex_timeout"),
    }
    good = [
        with_markup("<div>" * (MAX_HTML_DEPTH - 10)),
        with_markup(hostile.attributes(MAX_ATTRIBUTES)),
        with_markup(hostile.unclosed(MAX_OPEN_FORMATTING, 100)),
        with_markup(json_ld("[" * 100_000)),
        with_markup(json_ld(r'{"region": "Ut\u0000re\ud800cht"}')),
        with_markup(json_ld(f'{{"mw": {"9" * 400}, "region": "&#{"9" * 5000};",}}')),
        lambda number: facility_page(number).replace("Town", "T\0o&#0;w&#xD800;n").encode() + b"\xed\xa0\x80\xff",
    ]
    publishes(acme, capped_run, bad, good)


def test_bad_pdfs(workspace, site, capped_run):
    words = "Planning application for a 40 MW data center by Acme in Leeds, England"
    pages = {
        "/cut.pdf": (pdf(words)[:200], "pdf_broken"),
        "/noise.pdf": (b"%PDF-1.7\n" + bytes(range(256)) * 100, "pdf_broken"),
        "/nested.pdf": (b"%PDF-1.4\n1 0 obj\n" + b"[" * 100_000 + b"\ntrailer\n<</Root 1 0 R>>", "pdf_broken"),
        "/long.pdf": (pdf(words, pages=MAX_PAGES + 1), "pdf_too_large"),
        "/scan.pdf": (pdf(""), "pdf_scanned"),
        "/good.pdf": (pdf(words, pages=MAX_PAGES), None),
    }
    for path, (body, _) in pages.items():
        site[path] = Answer(body, content_type="application/pdf")
    papers = {"papers": {"kind": "news_event", "parser": "news_planning_pdf_v1"}}
    workspace.connector("council", site.domain, kind="government", discovery={"seeds": list(pages)}, extractors=papers)
    assert not hostile.unnamed(capped_run("council"), {path: code for path, (_, code) in pages.items() if code})
    assert {entity["sources"][0]["url"] for entity in workspace.rows("export")} == {f"{site.url}/good.pdf"}
