"""The reader on real pages. The labels are model-labelled."""

import json
import re
from collections import Counter

import pytest

from dci_scrapy.extract.loader import connector_files, get_connector

FIELDS = (
    *("code", "city", "postalCode", "countryIso2", "lat", "lng", "itCapacityMw", "totalPowerMw", "statedMw"),
    *("buildingSqm", "technicalSpaceSqm", "pue"),
)
NOT_LIVE = ("dfw10", "iad6", "m4-melbourne", "s7-sydney", "cardiff", "brent-cross", "alliance-park", "elstree")
NOT_LIVE += ("docklands", "london-4", "london-6-7-8", "lon-3", "harlow", "manchester")


def read_folder(folder, read):
    found = []
    for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        html = (folder / label["file"]).read_text()
        connector = get_connector(label["operator"]) if label["operator"] in connector_files() else None
        found.append((label, read(html, label["url"], connector, label["operatorName"])))
    return found


@pytest.fixture(scope="module")
def pages(corpus, read):
    return read_folder(corpus / "operators", read)


@pytest.fixture(scope="module")
def more_pages(corpus, read):
    return read_folder(corpus / "sites", read)


def is_same(name, wanted, got):
    if isinstance(wanted, str):
        return isinstance(got, str) and letters(wanted) == letters(got)
    return got == pytest.approx(wanted, rel=0.015 if name.endswith("Sqm") else 1e-5)


def letters(text):
    return re.sub(r"\W", "", text).casefold()


def score(label, records):
    """Each record answers one label at most. One that answers none, or is of the wrong kind, counts as wrong."""
    tally = Counter()
    left = list(records)
    is_one_campus = label["page"] == "campus" and len(label["facilities"]) == 1
    for wanted in label["facilities"]:
        stated = [name for name in FIELDS if wanted.get(name) is not None]
        tally["stated"] += len(stated)
        if not left:
            continue
        got = max(left, key=lambda site: sum(is_same(name, wanted[name], site.get(name)) for name in stated))
        left.remove(got)
        tally["right"] += sum(is_same(name, wanted[name], got.get(name)) for name in stated)
        tally["given"] += sum(name in wanted and name in got.claims for name in FIELDS)
        tally["given"] += got.kind != ("campus" if is_one_campus else "facility")
    if label["page"] == "campus" and not is_one_campus:  # the labels are its buildings', so the campus is no extra
        left = [site for site in left if site.kind != "campus"]
    tally["given"] += len(left)
    return tally


@pytest.mark.parametrize(("name", "precision", "recall"), [("pages", 0.98, 0.98), ("more_pages", 0.97, 0.95)])
def test_precision_and_recall(request, name, precision, recall):
    tally = Counter()
    for label, done in request.getfixturevalue(name):
        assert not done.rejected
        tally += score(label, done.accepted)
    print(f"{name}: {dict(tally)}")
    assert tally["right"] / tally["given"] >= precision
    assert tally["right"] / tally["stated"] >= recall


@pytest.mark.parametrize(
    "title",
    ["{operator}", "Secure, Carrier-Neutral Colocation and Data Center Services for Cloud and AI | {operator}"],
)
def test_most_values_survive_a_title_that_does_not_name_the_site(corpus, read, title):
    def read_retitled(html, url, connector, operator):
        element = f"<title>{title.format(operator=operator)}</title>"
        return read(re.sub(r"(?s)<title>.*?</title>", element, html, count=1), url, connector, operator)

    tally = Counter()
    for folder in ("operators", "sites"):
        for label, done in read_folder(corpus / folder, read_retitled):
            tally += score(label, done.accepted)
    print(f"{title}: {dict(tally)}")
    assert tally["right"] / tally["given"] >= 0.98
    assert tally["right"] / tally["stated"] >= 0.9


def test_exactly_the_unfinished_sites_are_marked_as_not_live(pages):
    later = ("planned", "under_construction", "full_build")
    marked = [label for label, done in pages if done.accepted and done.accepted[0].get("capacityStage") in later]
    assert {label["file"].partition("/")[2].removesuffix(".html") for label in marked} == set(NOT_LIVE)


def test_every_quote_is_the_pages_own_words(pages):
    for label, done in pages:
        page = done.page
        words = letters(" ".join([page.title, page.text, page.url]))
        data = letters(json.dumps(page.jsonld_blocks).replace('"value"', ""))
        for name, claim in (pair for site in done.accepted for pair in site.claims.items()):
            for piece in claim.quote.split(" … ") if claim.method != "json-ld" else ():
                assert letters(piece) in words or letters(piece) in data, (label["file"], name, piece)


def test_no_news_page_is_a_facility(corpus, read):
    files = sorted((corpus / "news/articles").glob("*.html"))
    assert len(files) == 32
    assert [file.name for file in files if read(file.read_text(errors="replace")).extraction.records] == []


def test_a_replayed_run_publishes_every_labelled_site_and_rejects_nothing(corpus, pages, workspace):
    labels = [label for label, _ in pages if label["operator"] in connector_files() and label["facilities"]]
    operators = sorted({label["operator"] for label in labels})
    workspace.dci("run", *operators, "--replay", corpus / "operators.warc.gz")

    runs = workspace.rows("runs", "--json")
    assert {run["connector"]: (run["status"], run["counts"]["rejected"]) for run in runs} == dict.fromkeys(
        operators, ("published", 0)
    )
    published = {source["url"]: site for site in workspace.rows("export") for source in site["sources"]}
    assert [label["url"] for label in labels if label["url"] not in published] == []
    by_code = {site.get("code"): site for site in workspace.rows("export", "--type", "facility")}
    for wanted in (label["facilities"][0] for label in labels if label["operator"] in ("databank", "equinix")):
        for name in ("city", "postalCode", "itCapacityMw"):
            assert by_code[wanted["code"]].get(name) == wanted[name]
