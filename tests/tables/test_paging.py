import asyncio
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from dci_scrapy.datasets.paging import Pager
from dci_scrapy.model.errors import Unreadable
from tests.support.reading import connector, document
from tests.support.web import Answer
from tests.tables.services import Api, reply, sites

WAYS = {
    "offset": ("$.data[*]", {"template": "&offset={n}", "start": 0, "step": 1000}),
    "number": ("$.data[*]", {"template": "?page={n}"}),
    "link": ("$.data[*]", {"next": "$.links.next"}),
    "header": ("row", {"next": "header"}),
    "cursor": ("$.data[*]", {"next": "$.next_cursor", "template": "&cursor={n}"}),
    "socrata": ("row", None),
    "arcgis": ("row", None),
    "old arcgis": ("row", None),
}
FAULTS = {
    "error with status 200": reply({"error": {"code": 500, "message": "Unable to complete operation."}}),
    "no list": reply({"message": "Slow down"}),
    "a page": Answer("<html><h1>Maintenance</h1></html>"),
    "not found": reply({}, 404),
}


async def fetch(request):
    try:
        answer = build_opener(ProxyHandler({})).open(request.url)
    except HTTPError as error:
        answer = error
    with answer:
        headers = {name.lower(): value for name, value in answer.headers.items()}
        return document(answer.read(), request.locator, status=answer.status, headers=headers)


def walk(api, style, **more):
    each, pagination = WAYS[style]
    discovery = {"pagination": pagination and pagination | more}
    rules = connector(discovery=discovery, extractors={"sites": {"each": each, "fields": {"name": {"column": "name"}}}})

    async def pages():
        return [doc async for doc in Pager(rules, fetch, lambda url: bool(api.fault)).pages(api.url)]

    return b"".join(doc.body for doc in asyncio.run(pages()))


@pytest.mark.parametrize("count", [2, 6, 7])
@pytest.mark.parametrize("style", WAYS)
def test_every_row_is_read_once(site, style, count):
    api = Api(site, style)
    api.rows = sites(count)
    read = walk(api, style)
    assert [read.count(f'"{row["name"]}"'.encode()) for row in api.rows] == [1] * count


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("style", WAYS)
def test_a_fault_is_never_taken_for_the_end(site, style, fault):
    api = Api(site, style)
    api.fault = FAULTS[fault]
    with pytest.raises(Unreadable):
        walk(api, style)


@pytest.mark.parametrize(
    ("style", "fault", "why"),
    [
        ("offset", reply({"total": 7, "data": []}), "says that it has more"),
        ("number", reply({"page": 1, "data": sites(3)}), "repeats an earlier page"),
        ("link", reply({"data": sites(1), "links": {"next": "//elsewhere.test/more"}}), "another host"),
        ("link", reply({"data": sites(1), "links": {"next": "/api/sites"}}), "already read"),
        ("arcgis", reply({"features": [], "exceededTransferLimit": True}), "has more rows"),
    ],
)
def test_a_listing_that_is_cut_short_says_how(site, style, fault, why):
    api = Api(site, style)
    api.fault = fault
    with pytest.raises(Unreadable, match=why):
        walk(api, style)


def test_reaching_the_most_pages_is_not_the_end(site):
    with pytest.raises(Unreadable, match="more than 2 pages"):
        walk(Api(site, "link"), "link", max=2)
