"""DCI's feed reader beside feedparser: what each makes of everyday faults, and its CPU time.

This is why `extract/feeds.py` does not use the library.
"""

import time
from io import BytesIO

import feedparser

from benchmarks.timing import show
from dci_scrapy.extract.feeds import read_feed

URL = "https://news.test/feed"


def rss(fields="", link="https://news.test/a", items=1):
    item = f"<item><title>Plans for 40 MW</title><link>{link}</link>{fields}</item>"
    return f'<rss version="2.0"><channel>{item * items}</channel></rss>'.encode()


def with_feedparser(body):
    """Parses with its two costly extras switched off."""
    return feedparser.parse(BytesIO(body), sanitize_html=False, resolve_relative_uris=False).entries


def cpu_milliseconds(read, *arguments):
    started = time.process_time()
    read(*arguments)
    return (time.process_time() - started) * 1000


def compare_readings():
    bare_ampersand = rss(link="https://news.test/a?id=1&reg=2")
    named_zone = rss("<pubDate>Tue, 01 Jul 2025 22:30:00 CEST</pubDate>")
    their_time = time.strftime("%H:%M", with_feedparser(named_zone)[0].published_parsed)
    rows = [
        ["?id=1&reg=2 in a link", read_feed(bare_ampersand, URL)[0].url, with_feedparser(bare_ampersand)[0].link],
        ["22:30 CEST, in UTC", read_feed(named_zone, URL)[0].hints["published"][11:16], their_time],
    ]
    show("Readings", ["Input", "DCI", "feedparser"], rows)


def compare_times():
    feeds = {"100 ordinary items": rss(f"<description>{'Some words. ' * 40}</description>", items=100)}
    for kilobytes in (10, 20, 40):
        feeds[f"{kilobytes} kB of blank lines first"] = b"\n" * (kilobytes * 1000) + rss()
    rows = [
        [name, cpu_milliseconds(read_feed, body, URL), cpu_milliseconds(with_feedparser, body)]
        for name, body in feeds.items()
    ]
    show("CPU milliseconds", ["Feed", "DCI", "feedparser"], rows)


def main():
    compare_readings()
    compare_times()
