import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.extract.classify import classify, is_challenge, is_soft_404
from dci_scrapy.extract.html_limits.nesting import MAX_HTML_DEPTH
from dci_scrapy.extract.page import Page
from tests.support.reading import codes, document, read


def page(body, **more):
    return Page(document(body, **more))


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<div>Phase 1</div><div>20 MW</div>", "Phase 1\n20 MW"),
        ("<table><tr><td>1</td><td>200 MW</td></tr></table>", "1\n200 MW"),
        ("<p>D<b>FW</b><i>6</i> is\n  open<br>now</p>", "DFW6 is open\nnow"),
        ("<p><span>12 MW</span><span>IT load</span></p>", "12 MW IT load"),
        ("<p><span>1</span><span>.5 MW</span></p>", "1.5 MW"),
        ("<p>36<sup>1</sup> MW, 900 m<sup>2</sup></p>", "36 MW, 900 m2"),
        ("<p>a<!-- b --><script>c</script><style>d</style>&nbsp;<del>9</del>e</p>", "a e"),
    ],
)
def test_visible_text(body, text):
    assert page(body).text == text


def test_a_menu_is_in_the_text_in_its_place_and_in_no_block():
    menu = "<nav><a href=/a>Sites</a><ul class=hidden><li>Secret</ul><p>{}</nav>"
    for last in ("News", "Jobs", "News"):  # what is remembered of one menu is not given for another
        shown = page(f"<p>Before</p>{menu.format(last)}<p>After</p><footer>Small print</footer>")
        assert shown.text == shown.layout.text == f"Before\nSites\n{last}\nAfter\nSmall print"
        assert [block.text for block in shown.blocks] == ["Before", "After", "Small print"]


def test_one_menu_is_read_by_each_pages_own_styles():
    menu = "<nav><p class=promo>Offer</p><p>Sites</p></nav>"
    assert page(menu).text == "Offer\nSites"
    assert page(f"<style>.promo {{display: none}}</style>{menu}").text == "Sites"


@pytest.mark.parametrize(
    "body",
    [
        "<nav><h1>LON1</h1></nav>",
        "<div class=menu><main>LON1</main></div>",
        "<nav><a class=nav-tab href=#one>LON1</a></nav>",
        "<div class=tabs><nav><button>LON1</button></nav></div>",
    ],
)
def test_tabs_and_content_inside_a_menus_element_are_blocks(body):
    assert [block.text for block in page(body).blocks] == ["LON1"]


def test_head():
    body = (
        '<html lang="de-DE"><title> A\n B </title><link rel="Canonical" href="/x">'
        '<meta charset="iso-8859-1"><meta name="Description" content="Köln"><h1><img></h1><h1>One<br>Two</h1>'
    )
    found = page(body.encode("latin-1"))
    assert (found.lang, found.title, found.h1, found.canonical) == ("de", "A B", "One Two", "https://acme.test/x")
    assert (found.meta("description"), found.meta("absent")) == ("Köln", None)


@pytest.mark.parametrize(
    ("body", "declared", "format"),
    [
        ("%PDF-1.7", "application/octet-stream", "pdf"),
        ("<!DOCTYPE html><p>Gone", "application/pdf", "html"),
        ('\ufeff {"a": 1}', "text/html", "json"),
        ('<?xml version="1.0"?><html xmlns="x">', "application/xhtml+xml", "html"),
        ('<rss version="2.0"><![CDATA[<html>]]>', "text/html", "xml"),
        ("[A link](x)", "text/markdown", "text"),
    ],
)
def test_format(body, declared, format):
    assert page(body, content_type=declared).format == format


BOMB = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY x "one"><!ENTITY y "&x;&x;&x;">]><a><h1>&y;</h1></a>'


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("<div>" * (MAX_HTML_DEPTH + 1), "too_deep"),
        ("<div></span>" * 9000, "too_deep"),
        ("<ul><li>" * 9000, "too_deep"),
        ("<div/>" * 9000, "too_deep"),
        ("<div><object></div>" * 9000, "too_deep"),
        ("<span><div></span>" * 9000, "too_deep"),
        ("<i title='<!--'>" + "<table><td>" * 9000, "too_deep"),
        ("[" * 5000 + "]" * 5000, "too_deep"),
        ('<?xml version="1.0"?>' + "<a>" * 5000 + "</a>" * 5000, "too_deep"),
        (BOMB, "xml_entities"),
        ('{"a": ', "invalid_json"),
    ],
    ids=range(11),
)
def test_input_past_a_limit_is_refused_by_name(body, code):
    done = read(body, {"name": "h1", "city": "$.city"}, content_type="")
    assert (codes(done.issues), done.extraction.unreadable) == ([code], True)


@pytest.mark.parametrize(
    "body",
    [
        "<div>" * (MAX_HTML_DEPTH - 1),
        "<ul>" + "<li><a>x" * 6000 + "</ul>",
        "<table>" + "<tr><td>x<td>y" * 6000 + "</table>",
        "<svg>" + "<path/>" * 6000 + "</svg>",
        "<script>" + "'<div>'+" * 6000 + "</script>",
        "<div><span>x</div>" * 6000,
    ],
    ids=range(6),
)
def test_long_or_careless_markup_is_not_too_deep(body):
    assert page(body + "<h1>End</h1>").h1 == "End"


@given(
    st.lists(st.sampled_from(["<div>", "</div>", "<h1>", "<svg>", "<sup>", "<b>", "1", " ", "\0", "<title>", "<!--"]))
)
def test_any_markup_is_read(pieces):
    done = read("<html>" + "".join(pieces), {"name": "h1", "statedMw": {"regex": r"\d+"}})
    assert not done.extraction.unreadable


@pytest.mark.parametrize(
    ("title", "h1", "missing"),
    [
        ("Page not found - Acme", "Lost?", True),
        ("Acme", "Oops! That page can’t be found.", True),
        ("404 | Acme", "Back to base", True),
        ("Acme", "404", True),
        ("Acme", "Sorry, we couldn't find that page. Try a search.", True),
        ("Error 404 (Not Found)", "", True),
        ("Seite nicht gefunden – Acme", "", True),
        ("404 Wellington Street | Acme", "404 Wellington Street", False),
        ("404 - Wellington Street", "404 Wellington Street", False),
        ("Suite 404 | Acme", "Toronto", False),
        ("Cause of outage not found", "Cause of outage not found", False),
        ("Acme", "Why page not found errors cost money", False),
    ],
)
def test_soft_404(title, h1, missing):
    assert is_soft_404(page(f"<title>{title}</title><h1>{h1}</h1>")) is missing


@pytest.mark.parametrize(
    ("path", "h1", "page_type"),
    [
        ("/data-centers/dallas/love-field/", "Love Field", "facility_page"),
        ("/oslo", "Acme OSL1", "facility_page"),
        ("/data-centers/", "Where we are", "facility_index"),
        ("/data-centers/virginia", "Data Centers in Virginia", "facility_index"),
        ("/news/", "Latest", "news_index"),
        ("/news/page/2", "Latest", "news_index"),
        ("/press-releases/new-site", "A new site", "press_release"),
        ("/news/oslo", "Acme to build 40 MW in Oslo", "project"),
        ("/2026/03/oslo", "Acme expands in Oslo", "expansion"),
        ("/agenda/12", "Staff report: Mill Road rezoning", "planning_document"),
        ("/blog/cooling", "How cooling works", "news_article"),
        (
            "/builds/new-data-center-developments-in-december",
            "New Data Center Developments in December",
            "news_article",
        ),
        ("/p/17", "Acme plans 120MW data center in Oslo", "project"),
        ("/careers", "Work with us", "other"),
        ("/", "Welcome", "index"),
    ],
)
def test_page_types(path, h1, page_type):
    assert classify(page(f"<h1>{h1}</h1>", url=f"https://acme.test{path}")) == page_type


def test_real_pages_are_not_taken_for_errors(corpus):
    pages = {path.name: page(path.read_bytes()) for path in (corpus / "news/articles").glob("*.html")}
    assert [name for name, found in pages.items() if is_challenge(found)] == ["blocked-cloudflare-challenge.html"]
    assert not any(map(is_soft_404, pages.values()))
