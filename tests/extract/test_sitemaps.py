import gzip
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.extract.packed import UNPACKED_BYTES_MAX
from dci_scrapy.extract.sitemaps import read_sitemap
from dci_scrapy.model.errors import Unreadable

ONE = '<?xml version="1.0"?><urlset><url><lastmod>2030-01-01</lastmod><loc>https://a.test/é</loc></url></urlset>'


@pytest.mark.parametrize(
    "body",
    [
        ONE.encode(),
        gzip.compress(ONE.encode()),
        b"\xef\xbb\xbf\n\n" + ONE.encode(),
        ONE.encode("utf-16"),
        ONE.replace("https://a.test/é", "\r\n <![CDATA[https://a.test/é]]> ").encode(),
        ONE.replace("</url>", "<image:image><image:loc>https://a.test/x.png</image:loc></image:image></url>").encode(),
        ONE.replace("<url>", "<!-- <url><loc>https://a.test/old</loc></url> --><url>").encode(),
        ONE.replace("</", "~").replace("<", "<s:").replace("~", "</s:").encode(),
    ],
    ids=["plain", "gzip", "bom", "utf-16", "cdata", "image", "comment", "prefixed"],
)
def test_every_spelling_gives_the_same_entry(body):
    sitemap = read_sitemap(body)
    assert sitemap.entries == [("https://a.test/é", "2030-01-01")] and not (sitemap.truncated or sitemap.malformed)


def test_a_bare_ampersand_damages_no_url():
    urls = ["https://a.test/dc?b=1&c=2&copy=3", "https://a.test/next"]
    sitemap = read_sitemap(f"<urlset>{''.join(f'<url><loc>{url}</loc></url>' for url in urls)}</urlset>".encode())
    assert [url for url, _ in sitemap.entries] == urls and sitemap.malformed


def test_a_list_of_urls_is_a_sitemap():
    assert len(read_sitemap(b"https://a.test/1\r\nhttps://a.test/2\r\n").entries) == 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"<html><body>Welcome</body></html>", "not_a_sitemap"),
        (b"", "not_a_sitemap"),
        (b"\x1f\x8bnonsense", "broken_gzip"),
        (gzip.compress(b" " * (UNPACKED_BYTES_MAX + 1), 1), "too_large"),
    ],
    ids=["page", "empty", "broken", "bomb"],
)
def test_what_is_no_sitemap_is_refused_by_name(body, code):
    with pytest.raises(Unreadable) as refusal:
        read_sitemap(body)
    assert refusal.value.code == code


@given(st.lists(st.text("abc&<>'\"?=/é", max_size=12).map("https://a.test/{}".format), max_size=5), st.integers(0, 300))
def test_a_cut_sitemap_gives_only_whole_urls_and_says_so(urls, cut):
    whole = f"<urlset>{''.join(f'<url><loc>{escape(url)}</loc></url>' for url in urls)}</urlset>"
    assert [url for url, _ in read_sitemap(whole.encode()).entries] == urls
    part = read_sitemap(whole[: len("<urlset>") + cut].encode())
    found = [url for url, _ in part.entries]
    assert found == urls[: len(found)]
    assert found == urls or part.truncated or not found


@pytest.mark.parametrize(
    "feed",
    [
        "<rss><channel><item><link>https://a.test/1</link></item></channel></rss>",
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><link href="/1"/></entry></feed>',
    ],
    ids=["rss", "atom"],
)
def test_a_feed_is_a_sitemap_and_says_when_it_is_cut(feed):
    whole, cut = (read_sitemap(text.encode(), "https://a.test/sitemap.rss") for text in (feed, feed[:-4]))
    assert whole.entries == cut.entries == [("https://a.test/1", None)]
    assert (whole.truncated, cut.truncated) == (False, True)
