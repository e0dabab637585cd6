"""CPU time of reading one PDF or table, and of checking one reply of a model."""

import os
import tempfile
from pathlib import Path

import openpyxl

from benchmarks.sites import COLUMNS, TABLE_RULES, facility, write_table
from benchmarks.timing import milliseconds_a_page, show
from dci_scrapy.assist.amending import Given, amend
from dci_scrapy.extract.extraction import extract, process
from dci_scrapy.extract.page import Page
from tests.support.news import pdf
from tests.support.reading import connector, document
from tests.support.scripted_model import point, reply

ROWS = 5000
FACTS = ("Acme Leeds LDS1", "4 Mill Road, Leeds, LS10 1AB", "IT load: 24 MW", "Floor area 9,000 sq ft")
PROSE = "This is the site that we run in the north of the city, and it is open to all of our customers."


def reading(rules, body, content_type):
    """Returns the milliseconds from a document's bytes to its checked records."""
    doc = document(body, content_type=content_type)
    assert process(rules, doc).accepted
    return milliseconds_a_page(lambda each: process(rules, each), [doc])


def time_pdfs():
    rules = connector(extractors={"site": {"parser": "facility_page_v1"}})
    yield "A spec sheet in PDF, 2 pages", reading(rules, pdf(*FACTS, *[PROSE] * 40, pages=2), "application/pdf")
    real = [path.read_bytes() for path in Path(os.environ["DCI_CORPUS"]).rglob("*.pdf")]
    if real:
        milliseconds = milliseconds_a_page(lambda body: Page(document(body)).text, real)
        yield f"The text of a real PDF (mean of {len(real)})", milliseconds


def time_tables(folder):
    sites = [facility(number) for number in range(ROWS)]
    book = openpyxl.Workbook()
    book.active.append(list(COLUMNS.values()))
    for site in sites:
        book.active.append([site[field] for field in COLUMNS])
    book.save(folder / "sites.xlsx")
    write_table(folder / "sites.csv", sites)

    rules = connector(kind="dataset", discovery={"seeds": ["/sites"]}, extractors={"sites": TABLE_RULES})
    for kind in ("csv", "xlsx"):
        body = (folder / f"sites.{kind}").read_bytes()
        yield f"1,000 rows of {kind.upper()}", reading(rules, body, "application/octet-stream") * 1000 / ROWS


def time_model_checks():
    rules = connector(extractors={"site": {"fields": {"name": "h1"}, "assist": "publish"}})
    paragraphs = "".join(f"<p>{text}</p>" for text in (*FACTS[1:], *[PROSE] * 40))
    page = Page(document(f'<html lang="en"><h1>{FACTS[0]}</h1>{paragraphs}'))
    values = [
        point("address", "4 Mill Road", FACTS[1]),
        point("city", "Leeds", FACTS[1]),
        point("itCapacityMw", "24 MW", FACTS[2], unit="MW"),
        point("buildingSqm", "9,000 sq ft", FACTS[3], unit="sqft"),
    ]

    def check(content):
        return amend(rules, page, extract(rules, page), Given(wants_question=True, reply=content))

    assert check(reply(values)).proposals
    yield f"Checking a model's {len(values)} values", milliseconds_a_page(check, [reply(values)] * 20)


def main():
    with tempfile.TemporaryDirectory() as folder:
        rows = [*time_pdfs(), *time_tables(Path(folder)), *time_model_checks()]
    show("One document", ["Work", "CPU ms"], rows)
