"""Invented stories as pages, feeds and PDFs."""

from datetime import UTC, datetime
from html import escape

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.registry import registry
from dci_scrapy.model.document import Document


def article(title, *paragraphs, published="2026-05-12", after=""):
    text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    head = f'<title>{escape(title)} | The Paper</title><meta property="article:published_time" content="{published}">'
    return f"<html><head>{head}</head><body><article><h1>{escape(title)}</h1>{text}</article>{after}</body></html>"


def feed(*items):
    """Each item is a link, a title and a description."""
    entries = "".join(
        f"<item><link>{link}</link><title>{escape(title)}</title><description>{escape(summary)}</description>"
        "<pubDate>Tue, 12 May 2026 09:00:00 +0000</pubDate></item>"
        for link, title, summary in items
    )
    return f'<?xml version="1.0"?><rss version="2.0"><channel><title>The Paper</title>{entries}</channel></rss>'


def pdf(*lines, pages=1, trailer=""):
    shown = " ".join(f"({line}) '" for line in lines)
    stream = f"BT /F 10 Tf 14 TL 40 760 Td {shown} ET"
    page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 792]/Contents 3 0 R/Resources<</Font<</F 4 0 R>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{' '.join(f'{5 + n} 0 R' for n in range(pages))}]>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        *[page] * pages,
    ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF\n".encode()


def parse(*arguments, **options):
    """The announcement's facts, and the records by kind."""
    records, ctx = read(*arguments, **options)
    return ctx.announcement, records


def read(body, parser="news_article_v1", *, kind="news", url="https://paper.test/story", meta=None, **params):
    """The records by kind, and the parser's context."""
    media_type = params.pop("media_type", "application/pdf" if isinstance(body, bytes) else "text/html; charset=utf-8")
    raw = body if isinstance(body, bytes) else body.encode()
    fetched = datetime(2026, 6, 1, tzinfo=UTC)
    document = Document("paper", url, url, raw, fetched, headers={"content-type": media_type}, meta=meta or {})
    connector = Connector(id="paper", name="Paper", domain="paper.test", kind=kind, license="Test", attribution="Paper")
    ctx = Context(connector, url, params)
    records = {record.kind: record for record in registry().parsers[parser].load()(Page(document), ctx)}
    return records, ctx
