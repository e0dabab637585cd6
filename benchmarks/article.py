"""CPU time of reading a whole article, against trafilatura alone on the same pages.

The irrelevant articles are the same pages with the words of the trade replaced.
"""

import re
from datetime import UTC, datetime
from pathlib import Path

import trafilatura

from benchmarks.server import real_pages
from benchmarks.timing import milliseconds_a_page
from dci_scrapy.extract.extraction import Processed, process
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.model.document import Document

TOPIC = re.compile(rb"data[ -]?cent(er|re)|hyperscale|colocation|campus|\bAI\b|[MG]W\b|\w+watt", re.IGNORECASE)
CONNECTOR = get_connector("datacenterknowledge", Path("config"))


def read(body: bytes) -> Processed:
    url = f"{CONNECTOR.base_url}/story"
    headers = {"content-type": "text/html; charset=utf-8"}
    return process(CONNECTOR, Document(CONNECTOR.id, url, url, body, datetime.now(UTC), headers=headers))


def main() -> None:
    bodies = real_pages()
    relevant = [body for body in bodies if read(body).accepted]
    irrelevant = [TOPIC.sub(b"warehouse", body) for body in relevant]
    for name, group in (("relevant", relevant), ("irrelevant", irrelevant)):
        if group:
            ours, theirs = milliseconds_a_page(read, group), milliseconds_a_page(trafilatura.extract, group)
            print(f"{len(group):3} {name:10}  DCI {ours:5.1f} ms  trafilatura {theirs:5.1f} ms  {ours / theirs:.2f}×")
