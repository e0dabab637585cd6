import json

import pytest

from dci_scrapy.extract.feeds import HINT_MAX, read_feed
from dci_scrapy.model.errors import Unreadable

URL = "https://news.test/feed"


def rss(item):
    return f'<rss version="2.0"><channel><item><link>/a?x=1&amp;y=2</link>{item}</item></channel></rss>'.encode()


@pytest.mark.parametrize(("zone", "utc"), [("EDT", "2025-07-02T02:30"), ("CEST", "2025-07-01T20:30")])
def test_named_time_zones_keep_their_offset(zone, utc):
    (item,) = read_feed(rss(f"<pubDate>Tue, 01 Jul 2025 22:30:00 {zone}</pubDate>"), URL)
    assert item.url == "https://news.test/a?x=1&y=2" and item.hints["published"].startswith(utc)


def test_a_summary_is_short_plain_text_without_the_publishers_tail():
    tail = "&lt;p&gt;Plans for 40 MW [&amp;#8230;]&lt;/p&gt;&lt;p&gt;The post Plans appeared first on Acme.&lt;/p&gt;"
    assert read_feed(rss(f"<description>{tail}</description>"), URL)[0].hints["summary"] == "Plans for 40 MW"
    long = read_feed(rss(f"<description>{'1234567 ' * 500}</description>"), URL)[0].hints["summary"]
    assert len(long) <= HINT_MAX and long.endswith(" 1234567")


def test_atom():
    entry = '<entry><title>A &amp; B</title><link href="/b"/><updated>2030-01-02T03:00:00+01:00</updated></entry>'
    (item,) = read_feed(f'<feed xmlns="http://www.w3.org/2005/Atom">{entry}</feed>'.encode(), URL)
    assert item == ("https://news.test/b", {"title": "A & B", "published": "2030-01-02T02:00:00+00:00"})


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"<html>Hello</html>", "not_a_feed"),
        (b'{"items": []}', "not_a_feed"),
        (b'{"version": "https://jsonfeed.org/version/1", "items": [', "not_a_feed"),
        (b'<!DOCTYPE x [<!ENTITY a "b">]>' + rss(""), "xml_entities"),
    ],
)
def test_what_is_no_feed_is_refused_by_name(body, code):
    with pytest.raises(Unreadable) as refusal:
        read_feed(body, URL)
    assert refusal.value.code == code


def test_real_feeds(corpus):
    for path in (corpus / "news/feeds").glob("*.xml"):
        items = read_feed(path.read_bytes(), URL)
        assert items and all(item.hints["title"] and item.hints["published"] for item in items)


@pytest.mark.parametrize(
    "item",
    [
        "<item><title>A &amp; B</title><link>https://news.test/a?x=1&copy=2</link></item>",
        "<item><title><![CDATA[A & <b>B</b>]]></title><link><![CDATA[ /a?x=1&copy=2 ]]></link></item>",
        "<item><title>A&nbsp;&#038; B</title><guid>https://news.test/a?x=1&amp;copy=2</guid></item>",
        '<item rdf:about="x"><dc:title>A & B</dc:title><comments>/c</comments><link>/a?x=1&copy=2</link></item>',
        "<ITEM><!-- <link>/old</link> --><TITLE>A & B<br></TITLE><LINK>/a?x=1&copy=2</LINK></ITEM>",
        '<entry xml:base="/x/"><source><title>No</title><link href="/no"/></source><title type="xhtml"><div>A &amp; B'
        '</div></title><link rel="replies" href="/c"/><link type="text/html" href=\'../a?x=1&amp;copy=2\'/></entry>',
    ],
)
@pytest.mark.parametrize("root", ["rss", "rdf:RDF", "feed"])
def test_items_as_feeds_really_write_them(root, item):
    cut_short = "<item><link>/b</link><title>Plans for 4"
    body = f"\n<?xml version='1.0'?><{root}><title>The feed</title><link>/home</link>{item}{cut_short}"
    assert read_feed(body.encode(), URL) == [("https://news.test/a?x=1&copy=2", {"title": "A & B"})]


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-16", "utf-8"])
def test_the_declared_encoding_is_used(encoding):
    body = f'<?xml version="1.0" encoding="{encoding}"?>' + rss("<title>Zürich</title>").decode()
    assert read_feed(body.encode(encoding), URL, "application/xml")[0].hints == {"title": "Zürich"}


def test_an_id_that_is_no_link_gives_no_item():
    assert read_feed(b'<rss><item><guid isPermaLink="false">https://news.test/?p=1</guid></item></rss>', URL) == []


def test_a_json_feed():
    items = [
        {"id": 1, "url": "/a", "title": "A", "date_published": "2030-01-02T03:00:00+01:00", "content_html": "<p>B</p>"},
        {"id": "https://news.test/b", "title": None},
        {"id": "3", "content_text": "No link"},
        "no item",
    ]
    body = json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": items}).encode("utf-8-sig")
    assert read_feed(body, URL) == [
        ("https://news.test/a", {"title": "A", "published": "2030-01-02T02:00:00+00:00", "summary": "B"}),
        ("https://news.test/b", {}),
    ]


def test_a_feedburner_item_is_the_publishers_own_page():
    (item,) = read_feed(rss("<feedburner:origLink>https://news.test/own</feedburner:origLink>"), URL)
    assert item.url == "https://news.test/own"
