"""Small inputs that once crashed or stalled a reader. The long ones would stall the suite if that came back."""

import subprocess
import tracemalloc

import orjson
import pytest
from scrapy import Request
from scrapy.http import HtmlResponse

from dci_scrapy.config import expressions
from dci_scrapy.crawl.listing import Listing, usable_url
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.links import links_on
from dci_scrapy.extract.markup import parse_html
from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.extract.page import Page
from dci_scrapy.fetch.block_detection import obstacle
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.text.money import find_money
from dci_scrapy.text.quantities import find_power
from tests.support import hostile
from tests.support.reading import URL, connector, document
from tests.support.workspace import BIN

HEADLINE = "Acme to build 40 MW data center in Leeds"
SENTENCE = "Acme will build a 40 MW data center in Leeds, England, for $90 million, the firm said on Monday. "


def parsed_by(parser, kind, body):
    rules = connector(extractors={"main": {"parser": parser, "kind": kind}})
    done = process(rules, document(body, page_type="news_article"))
    assert not done.extraction.unreadable, done.issues
    return done


@pytest.mark.parametrize(
    ("markup", "code"),
    [
        ("<div " + 'a=">" ' * 20_000 + ">", "too_many_attributes"),
        ("<div " + 'a="<p>" ' * 20_000 + ">", "too_many_attributes"),
        ("<script " + "a " * 20_000 + "></script>", "too_many_attributes"),
        ("<p></p " + "a " * 20_000 + ">", "too_many_attributes"),
        (hostile.unclosed(400, 400).upper(), "unclosed_formatting"),
        (hostile.unclosed(400, 400) + "</b>" * 400, "unclosed_formatting"),
        ("".join(f'<div><b id="></b>{number}"></div>' for number in range(400)), "unclosed_formatting"),
        ("<span>" * 4000 + hostile.unclosed(190, 0)[3:] + "</span>x" * 4000, "unclosed_formatting"),
        (f'<p><a href="{"x" * 40_000}">' + "<p>x" * 2000, "unclosed_formatting"),
        ("<p>" + "<b><i><u><s><em><tt>" * 3 + "<p>x" * 30_000, "unclosed_formatting"),
        ("<li><dd>" * 3000, "too_deep"),
        ("<td><div></td>" * 6000, "too_deep"),
        ("<option><span>" * 3000, "too_deep"),
    ],
    ids=range(13),
)
def test_markup_that_multiplies_the_parsers_work_is_refused(markup, code):
    with pytest.raises(Unreadable) as refusal:
        parse_html(markup)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "markup",
    [
        "<table>" + "".join(f"<tr><td><font color=#{number}>x<th><b id={number}>y" for number in range(3000)),
        '<p><font face="Arial" size="2">x' * 6000,
        "".join(f'<li><a href="/{number}">x' for number in range(6000)),
        "".join(f'<div><b id="{number}"><p>x</b></div>' for number in range(3000)),
        "<dl>" + "<dt>x<dd>y" * 6000,
        "<select>" + "<option>x" * 6000 + "</select>",
        f'<img src="data:image/png;base64,{"A" * 200_000}"><svg><path d="{"1 " * 50_000}"/></svg>',
        f"<script>if (a<b {'x ' * 50_000}) {{}}</script>",
    ],
    ids=range(8),
)
def test_careless_or_bulky_markup_is_read(markup):
    assert parse_html(markup + "<h1>End</h1>").css_first("h1").text() == "End"


@pytest.mark.parametrize("opening", ["<h1><div>" * 2400, "<div class=related>" * 4000], ids=["headings", "teasers"])
def test_a_story_in_nested_blocks(opening):
    done = parsed_by("news_article_v1", "news_event", f"<title>{HEADLINE}</title>{opening}{SENTENCE * 1000}")
    assert done.extraction.announcement["headlineMw"] == 40


def test_a_sum_beyond_64_bits_is_no_sum():
    assert find_money("$99,999,999,999 trillion") == []
    done = parsed_by("news_article_v1", "news_event", f"<title>{HEADLINE} for €99999999999 trillion</title>")
    assert orjson.loads(orjson.dumps(done.extraction.announcement))["investmentUsd"] is None


def test_a_run_of_digits_is_no_quantity():
    assert [found.value for found in find_power("9" * 30 + " MW, or 5 MW")] == [5]


def test_a_vast_quantity_hides_nothing_after_it():
    assert find_power("99999999999999999 million MW, or 5 MW")[-1].value == 5


def test_region_tables_that_nest_or_lack_a_code():
    table = "<table><tr><th>Region<th>Region ID<tr><td>Japan (Tokyo)<td><tr><td>India (Mumbai)<td>ap-south-1</table>"
    done = parsed_by("alibaba_regions_v1", "cloud_region", "<table><tr><td>" * 1500 + table)
    assert [record.get("city") for record in done.accepted] == ["Mumbai"]


@pytest.mark.parametrize(
    ("as_of", "kept"), [("2026-03-04T05:06:07Z", True), ("2026-Q1", True), ("2026\0", False), ([], False), (1.5, False)]
)
def test_a_sources_own_date_must_be_a_date(as_of, kept):
    record = Record("facility", "acme:1", as_of=as_of)
    normalize(record, connector())
    assert record.as_of == (as_of if kept else None)


def test_a_huge_base_is_not_copied_into_every_link():
    page = Page(document(f'<base href="/{"x" * 100_000}/"><a href="fra2">'))
    assert links_on(page) == [URL.replace("fra1", "fra2")]


def test_looking_for_a_wall_multiplies_no_elements():
    response = HtmlResponse(URL, body=hostile.unclosed(500, 500).encode())
    tracemalloc.start()
    try:
        obstacle(response)
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("host", ["acme.test:99999", "acme.test:80x", "a b.acme.test", "%.acme.test", "\0.acme.test"])
def test_a_usable_url_can_be_requested(host):
    url = usable_url(f"https://{host}/dc/1")
    assert url is None or Request(url).url


def test_a_slow_link_on_every_index_page_is_one_slow_link(monkeypatch):
    monkeypatch.setattr(expressions, "REGEX_SECONDS", 0.01)
    listing = Listing(connector(discovery={"follow": ["/(a|aa)+$"]}))
    assert not any(listing.follows(f"https://acme.test/{'a' * 90}!") for _ in range(20))
    assert len(listing.too_slow) == 1


def test_a_terminal_that_cannot_show_a_name(workspace):
    (workspace.folder / "a.ndjson").write_text('{"key": "a", "name": "Z\\u00fcrich 1"}')
    options = {"cwd": workspace.folder, "env": workspace.env | {"PYTHONIOENCODING": "ascii"}, "capture_output": True}
    assert b"rich 1" in subprocess.run([BIN / "dci", "extract", "corrections", "a.ndjson"], **options).stdout
