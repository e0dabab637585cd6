"""Times the facility reader against a bare Lexbor parse with text extraction, in CPU time."""

import os
import sys
from datetime import UTC, datetime
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from benchmarks.timing import milliseconds_a_page
from dci_scrapy.config.schema import Connector
from dci_scrapy.kit import Context, Page, Record, read_facility_page
from dci_scrapy.model.document import Document

URL = "https://operator.example/locations/site"
CONNECTOR = Connector(
    id="plain", name="Plain", domain="operator.example", kind="operator", license="-", attribution="-"
)
FACTS = """<h1>Leeds LDS1</h1><p>4 Mill Road, Leeds, LS10 1AB</p>
<dl><dt>IT load<dd>24 MW<dt>Technical space<dd>9,000 m²<dt>PUE<dd>1.25</dl>"""


def bare(body: bytes) -> str:
    tree = LexborHTMLParser(body.decode(errors="replace"))
    return tree.body.text() if tree.body else ""


def read(body: bytes) -> list[Record]:
    headers = {"content-type": "text/html; charset=utf-8"}
    page = Page(Document(CONNECTOR.id, URL, URL, body, datetime.now(UTC), headers=headers))
    return read_facility_page(page, Context(CONNECTOR, URL))


def as_facility_page(body: bytes) -> bytes:
    """A real page under a facility's title and heading, so that the reader has to go through all of it."""
    tree = LexborHTMLParser(body.decode(errors="replace"))
    for node in tree.css('title, script[type="application/ld+json"]'):
        node.decompose()
    html = tree.html or ""
    opening = html.find("<h1") if "<h1" in html else html.find(">", html.find("<body")) + 1
    return f"<title>Leeds LDS1</title>{html[:opening]}{FACTS}{html[opening:]}".encode()


def load(folder: Path) -> list[bytes]:
    return [file.read_bytes() for file in sorted(folder.rglob("*.html"))]


def main() -> None:
    corpus = Path(os.environ.get("DCI_CORPUS") or sys.exit("Set DCI_CORPUS to the folder of real pages"))
    news = load(corpus / "news/articles")
    sets = {
        "news pages": news,
        "the same, as facility pages": [as_facility_page(body) for body in news],
        "operators' pages": load(corpus / "operators"),
    }
    print(f"{'':28} pages  mean KB  with a site  bare ms  reader ms  ratio")
    for name, bodies in sets.items():
        size, found = sum(map(len, bodies)) / len(bodies) / 1000, sum(bool(read(body)) for body in bodies)
        base, ours = milliseconds_a_page(bare, bodies), milliseconds_a_page(read, bodies)
        print(f"{name:28} {len(bodies):5} {size:8.0f} {found:12} {base:8.2f} {ours:10.2f} {ours / base:6.1f}")
