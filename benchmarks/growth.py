"""How the cost of each kind of input grows: CPU time at one size, and at ten times that size."""

import io
import json
import tempfile
import time
from pathlib import Path

import openpyxl

from benchmarks.sites import COLUMNS, TABLE_RULES, facility, records_connector, write_records, write_table
from benchmarks.timing import dci, scratch, show
from dci_scrapy.assist.amending import Given, amend
from dci_scrapy.extract.extraction import extract, process
from dci_scrapy.extract.page import Page
from dci_scrapy.garbage import collect_less
from tests.support.news import article, pdf
from tests.support.reading import connector, document
from tests.support.scripted_model import point, reply

READER = connector(extractors={"site": {"parser": "facility_page_v1"}})
TABLE = connector(kind="dataset", discovery={"seeds": ["/sites"]}, extractors={"sites": TABLE_RULES})
STORIES = connector(kind="news", extractors={"story": {"kind": "news_event", "parser": "news_article_v1"}})
ASSISTED = connector(extractors={"site": {"fields": {"name": "h1"}, "assist": "publish"}})
LABELS = connector(
    extractors={"site": {"each": "section", "fields": {"name": "h2", "itCapacityMw": {"label": "IT load"}}}}
)
FACTS = ("Acme Leeds LDS1", "4 Mill Road, Leeds, LS10 1AB", "IT load: 24 MW")
ROUNDS = 3


def prose(count, first):
    return [f"Visitors to room {number} of the site sign in at the desk." for number in range(first, first + count)]


def cards(count, first):
    card = "<section><h2>Acme LDS{0}</h2><p>{0} Mill Road, Leeds, LS10 1AB</p><p>IT load: {1} MW</p></section>"
    sections = [card.format(number, number % 50 + 1) for number in range(first, first + count)]
    return document(f"<title>Our data centers</title><h1>Our data centers</h1>{''.join(sections)}")


def page_with_a_table(count, first):
    row = "<tr><td>LDS{0}<td>{0} Mill Road, Leeds<td>{1} MW"
    rows = [row.format(number, number % 50 + 1) for number in range(first, first + count)]
    return document(f"<h1>Our data centers</h1><table><tr><th>Site<th>Address<th>IT load{''.join(rows)}</table>")


def long_page(count, first):
    paragraphs = "".join(f"<p>{text}</p>" for text in (*FACTS[1:], *prose(count, first)))
    return document(f'<html lang="en"><h1>{FACTS[0]}</h1>{paragraphs}')


def spec_sheet(count, first):
    return document(pdf(*FACTS, *prose(40, first), pages=count), content_type="application/pdf")


def story(count, first):
    lead = "Acme plans a 120 MW data center in Abilene, Texas."
    return document(article(lead, lead, *prose(count, first)), page_type="news_article")


def rows_of(count, first):
    sites = map(facility, range(first, first + count))
    return [{column: site[field] for field, column in COLUMNS.items()} for site in sites]


def as_csv(count, first):
    with tempfile.TemporaryDirectory() as folder:
        path = write_table(Path(folder, "sites.csv"), map(facility, range(first, first + count)))
        return document(path.read_bytes(), content_type="text/csv")


def as_xlsx(count, first):
    book = openpyxl.Workbook()
    book.active.append(list(COLUMNS.values()))
    for row in rows_of(count, first):
        book.active.append(list(row.values()))
    file = io.BytesIO()
    book.save(file)
    return document(file.getvalue(), content_type="application/octet-stream")


def as_json(count, first):
    return document(json.dumps({"data": rows_of(count, first)}), content_type="application/json")


def as_geojson(count, first):
    features = []
    for row in rows_of(count, first):
        position = {"type": "Point", "coordinates": [row["Longitude"], row["Latitude"]]}
        features.append({"type": "Feature", "geometry": position, "properties": row})
    return document(json.dumps({"type": "FeatureCollection", "features": features}), content_type="application/json")


def read_with(rules):
    return lambda doc: process(rules, doc).accepted


def check_a_reply(doc):
    page = Page(doc)
    content = reply([point("city", "Leeds", FACTS[1]), point("itCapacityMw", "24 MW", FACTS[2], unit="MW")])
    return amend(ASSISTED, page, extract(ASSISTED, page), Given(wants_question=True, reply=content)).proposals


# The title, the smaller size, what makes the input, and the work.
DOCUMENTS = (
    ("Paragraphs of a site's page", 200, long_page, read_with(READER)),
    ("Sites as cards on one page", 25, cards, read_with(READER)),
    ("Sites as a table on one page", 25, page_with_a_table, read_with(READER)),
    ("Cards read by `label` rules", 200, cards, read_with(LABELS)),
    ("Pages of a PDF", 6, spec_sheet, read_with(READER)),
    ("Paragraphs of a story", 20, story, read_with(STORIES)),
    ("Paragraphs that a model's reply is checked against", 200, long_page, check_a_reply),
    ("Rows of CSV", 2000, as_csv, read_with(TABLE)),
    ("Rows of XLSX", 2000, as_xlsx, read_with(TABLE)),
    ("Objects of an API's reply", 2000, as_json, read_with(TABLE)),
    ("Features of GeoJSON", 2000, as_geojson, read_with(TABLE)),
)


def milliseconds(make, work, count):
    """The best of a few rounds. Each has other words, so that nothing remembered helps."""
    rounds = []
    for number in range(ROUNDS):
        doc = make(count, first=1 + count * (number + 1))
        started = time.process_time()
        assert work(doc)
        rounds.append(time.process_time() - started)
    return min(rounds) * 1000


def time_documents():
    for title, size, make, work in DOCUMENTS:
        yield title, size, milliseconds(make, work, size), milliseconds(make, work, 10 * size)


def time_commands(size=2000):
    with scratch() as workspace:
        records_connector(workspace)
        write_records(workspace, "all", map(facility, range(10 * size)))
        dci(workspace, "run", "bulk")
        for count in (size, 10 * size):
            write_table(workspace.folder / f"rows-{count}.csv", map(facility, range(count)))
        for command in ("new", "reconcile"):
            results = [dci(workspace, command, f"rows-{count}.csv") for count in (size, 10 * size)]
            yield f"Rows given to `dci {command}`", size, *[result.cpu * 1000 for result in results]


def main():
    collect_less()  # as a worker does
    rows = [(*row, row[3] / row[2]) for row in (*time_documents(), *time_commands())]
    show("Ten times the input", ["Input", "Size", "CPU ms", "At ten times the size", "Ratio"], rows)
