"""The command line, Python, HTTP, MCP and the pages are fronts on one query layer."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest
from mcp import Client, StdioServerParameters

from dci_scrapy import DCI
from dci_scrapy.export import FORMATS
from dci_scrapy.query.filters import GROUPINGS, SORTS
from dci_scrapy.web.assistant import create_server
from tests.support.fronts import TOKEN, browsing, listed_ids, serving, show
from tests.support.workspace import BIN
from tests.web.conftest import SECRETS

EVERY_TYPE = "facility,campus,project,news_event"
QUESTIONS = [
    {},
    {"operator": "Equinix"},
    {"operator": "AWS", "country": "United States"},
    {"operator": "Ark Data Centres"},
    {"operator": "Acme", "min_mw": "20"},
    {"market": "London"},
    {"market": "london", "type": "facility"},
    {"status": "closed,operational"},
    {"subdivision": "Texas"},
    {"city": "Munich"},
    {"city": "Portland, OR"},
    {"county": "Loudoun"},
    {"search": "ark"},
    {"search": "equinix slough"},
    {"search": "SL1 4NB"},
    {"search": "muenchen"},
    {"near": "51.52,-0.63,2"},
    {"bbox": "-1,51,0,52"},
    {"type": "news_event", "country": "SE"},
]


def call_tools(server, calls):
    """Returns the list of tools, and each call's result. It runs apart from Playwright's loop."""

    async def talk():
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            return tools, [await client.call_tool(name, arguments) for name, arguments in calls]

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(anyio.run, talk).result()


def dci_mcp(world, *options, **env):
    return StdioServerParameters(
        command=str(BIN / "dci"), args=["mcp", *options], cwd=world.folder, env=world.env | env
    )


def ids_of(entities):
    return [entity["id"] for entity in entities]


def test_every_front_gives_the_same_ids_and_totals(world, server, report, browser):
    dci = DCI(world.folder / "data", world.folder / "config")
    calls = []
    for asked in QUESTIONS:
        calls += [("search", asked | {"limit": 200}), ("totals", asked | {"by": "company"})]
    _, results = call_tools(dci_mcp(world), calls)
    told = iter(result.structured_content["items"] for result in results)

    with browsing(browser, report.as_uri()) as offline, browsing(browser, server.url) as served:
        for asked in QUESTIONS:
            ids, totals = ids_of(dci.entities(**asked)), dci.summary(by="company", **asked)
            assert ids, asked
            options = [f"--{name.replace('_', '-')}={value}" for name, value in asked.items()]
            assert ids_of(world.lines("export", *options)) == ids, asked
            assert world.lines("summary", "--by=company", "--json", *options) == totals, asked
            assert ids_of(server.get("/api/entities", **asked)["items"]) == ids, asked
            assert server.get("/api/summary", by="company", **asked)["items"] == totals, asked
            assert (ids_of(next(told)), next(told)) == (ids, totals), asked

            (whole,) = dci.summary(**asked)
            for page in (offline, served):
                show(page, "explore", **{"type": EVERY_TYPE, "sort": "id"} | asked)
                assert listed_ids(page) == ids, asked
                assert page.inner_text("[data-stat=Sites] strong") == str(whole["sites"]), asked
                shown = page.locator("#stages .total").all_inner_texts()
                assert shown == [f"{power['mw']:g}" for power in whole["power"]], asked
                assert page.evaluate("index.summary(currentView().filters, 'company')") == totals, asked


def test_a_report_filters_sorts_and_groups_as_the_query_layer_does(world, report, browser):
    dci, chance = DCI(world.folder / "data", world.folder / "config"), random.Random(1)
    entities = list(dci.entities())
    parts = ("name", "operatorName", "city", "regionName", "address", "code", "title")
    texts = sorted({entity[part] for entity in entities for part in parts if part in entity})
    texts += ["Deutschland", "usa", "Equinix GmbH", "ark data centers iowa", "İSTANBUL", "constructor"]
    asked = [{"search": text} for text in texts]
    asked += [{"search": " ".join(chance.sample(texts, 2))} for _ in range(40)]
    asked += [{"operator": entity["operatorName"]} for entity in entities if "operatorName" in entity]
    asked += [chance.choice(QUESTIONS) | chance.choice(QUESTIONS) for _ in range(40)]
    asked = [each for each in asked if len(each.get("search", "")) < 60]

    with browsing(browser, report.as_uri()) as page:
        for filters in asked:
            sort, by = chance.choice(["", "-"]) + chance.choice(SORTS), chance.choice([None, *GROUPINGS])
            given = [{name: [value] for name, value in filters.items()}, sort, by]
            script = """([filters, sort, by]) => Promise.all([
              index.rows(filters, { sort, offset: 0, limit: 99 }), index.summary(filters, by),
            ])"""
            rows, totals = page.evaluate(script, given)
            assert ids_of(rows["items"]) == ids_of(dci.entities(sort=sort, **filters)), given
            assert totals == dci.summary(by=by, **filters), given


def everything_served(client):
    """Returns the text of every reply that a server can give about the index."""
    headers = {"Authorization": f"Bearer {TOKEN}"}
    ids = ids_of(client.get("/api/entities")["items"])
    paths = ["/", "/api/entities?provenance=true", "/api/changes?start=0", "/api/changes.atom"]
    paths += [f"/api/export.{form}?provenance=true" for form in FORMATS if FORMATS[form].is_text]
    paths += [f"/api/summary?by={grouping}" for grouping in GROUPINGS]
    paths += [f"/pages/{name}" for name in ("about", "rows", "points", "stories", "changes", "health", "provenance")]
    paths += [f"/pages/review/{name}" for name in ("pairs", "suggestions", "runs", "corrections")]
    paths += [f"{path}{each}" for each in ids for path in ("/api/entities/", "/pages/evidence?id=")]
    replies = [client.request(path, headers=headers) for path in paths]
    assert {reply.status for reply in replies} == {200}
    refusals = [client.request(path) for path in ("/api/entities?sources=nothing", "/api/entities?operator=Covrt")]
    return "".join(reply.body.decode() for reply in replies + refusals)


def everything_told(server):
    calls = [("search", {"limit": 200}), ("totals", {"by": "company"}), ("changes", {"since": "7d", "limit": 200})]
    _, results = call_tools(server, [*calls, ("evidence", {"id": "main:ld4"})])
    assert not any(result.is_error for result in results)
    return "".join(result.content[0].text for result in results)


def secrets_in(text):
    return [secret for secret in SECRETS if secret in text]


def test_a_restricted_source_appears_in_no_front(world, server, tmp_path):
    accepted = {"DCI_ACCEPT_LICENSES": "hush"}
    with serving(world.settings(**accepted)) as own:
        assert secrets_in(everything_served(own)) == list(SECRETS)
    assert secrets_in(everything_told(create_server(world.settings(**accepted)))) == list(SECRETS)

    dci = DCI(world.folder / "data", world.folder / "config")
    assert secrets_in(json.dumps([list(dci.entities(provenance=True)), dci.summary(by="company")])) == []
    assert secrets_in(world.call("export").stdout + world.call("summary", "--by=company").stdout) == []
    assert secrets_in(everything_served(server)) == []
    assert secrets_in(everything_told(create_server(world.settings()))) == []

    # Accepting a source's terms is no leave to publish it.
    with serving(world.settings(**accepted), is_public=True) as public:
        assert secrets_in(everything_served(public)) == []
        public.get("/api/entities/hush:2", expect=404)
    assert secrets_in(everything_told(dci_mcp(world, "--public", **accepted))) == []
    world.call("report", "-o", tmp_path, **accepted)
    written = [tmp_path / "index.html", *tmp_path.glob("dci_files/data/*.js"), *tmp_path.glob("*/data/evidence/*")]
    assert secrets_in("".join(path.read_text() for path in written)) == []


def test_an_assistant_gets_read_only_tools_with_citations(world):
    calls = [("evidence", {"id": "main:ld4"}), ("changes", {}), ("search", {"limit": 1})]
    tools, (evidence, changes, first) = call_tools(create_server(world.settings()), calls)
    assert [tool.name for tool in tools] == ["search", "evidence", "totals", "changes"]
    assert all(tool.annotations.read_only_hint and tool.description for tool in tools)
    power = evidence.structured_content["fields"]["itCapacityMw"]
    assert (power["value"], power["lost"][0]["connector"]) == (24, "registry")
    (change,) = changes.structured_content["items"]
    assert change["fields"]["itCapacityMw"]["before"] == 22
    assert "By main" in [source["attribution"] for source in change["sources"]]
    assert json.loads(first.content[0].text) == first.structured_content
    assert first.structured_content["next"]


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("search", {"contry": "DE"}, "contry"),
        ("search", {"limit": 5000}, "limit"),
        ("totals", {"market": "Londn"}, "did you mean London"),
        ("evidence", {"id": "main:none"}, "No entity"),
        ("delete", {}, "There is no tool"),
    ],
)
def test_an_assistant_is_told_what_was_wrong(world, name, arguments, message):
    _, (result,) = call_tools(create_server(world.settings()), [(name, arguments)])
    assert result.is_error
    assert message in result.content[0].text
