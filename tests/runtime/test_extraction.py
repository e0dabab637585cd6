import pytest

from dci_scrapy.extract import versions
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.registry import Parser, Registry, registry
from dci_scrapy.extract.versions import effective_version
from dci_scrapy.model.record import Record
from tests.support.reading import codes, connector, document

NAMED = {"fields": {"name": "h1"}}
STORY = (
    "<title>Acme to build 40 MW data center in Oslo</title><article><h1>Acme to build 40 MW data center in Oslo</h1>"
    "<p>Acme will build a 40 MW data center in Oslo, Norway, the company said on Monday.</p></article>"
)


def buildings(page, ctx):
    yield from (Record("facility", node.text()).set("name", node.text(), "h2") for node in page.tree.css("h2"))
    if ctx.params.get("campus"):
        yield Record("campus", "park").set("name", "Park", "test").relate("facility", "acme:a", "test")


def crash(page, ctx):
    yield Record("facility", "a").set("name", "A", "test")
    raise KeyError("gone")


@pytest.fixture(autouse=True)
def parsers(monkeypatch):
    for parse in (buildings, crash):
        parser = Parser(parse.__name__, "v1", f"{__name__}:{parse.__name__}")
        monkeypatch.setitem(registry().parsers, parser.name, parser)


def run(body, extractor, **doc):
    return process(connector(extractors={"main": extractor}), document(body, **doc))


def test_fields_win_over_a_parser_only_where_they_match():
    fields = {"name": "h1", "city": "address", "code": {"selector": "b", "default": "X1"}}
    [record] = run("<h1>Better</h1><h2>A</h2>", {"parser": "buildings", "fields": fields, "key": "{code}"}).accepted
    assert (record.key, record.values()) == ("acme:x1", {"name": "Better", "code": "X1"})


def test_a_page_wide_rule_is_not_copied_to_each_building():
    extractor = {"parser": "buildings", "fields": {"statedMw": "p"}}
    body = "<h2>A</h2><h2>B</h2><p>90 MW</p>"
    assert [record.get("statedMw") for record in run(body, extractor).accepted] == [None, None]
    with_campus = run(body, extractor | {"params": {"campus": True}})
    assert [record.get("statedMw") for record in with_campus.accepted] == [None, None, 90]


def test_a_new_key_carries_its_relations():
    extractor = {"parser": "buildings", "params": {"campus": True}, "key": "site/{name}"}
    building, campus = run("<h2>A</h2>", extractor).accepted
    assert building.key == campus.relations[0].target == "acme:site/a"


def test_a_crash_is_a_diagnostic_and_leaves_no_half_read_records():
    done = run("<h1>A</h1>", {"parser": "crash"})
    assert (done.accepted, codes(done.issues), done.extraction.unreadable) == ([], ["parser_error"], True)
    assert "KeyError: 'gone' (test_extraction.py:" in done.issues[0].message


def test_a_broken_group_does_not_stop_the_others():
    found = Registry()
    found.add_group("no_such_group")
    found.add_group("dci_scrapy.parsers.news")
    assert list(found.broken) == ["no_such_group"]
    assert "news_article_v1" in found.parsers


def test_match_and_page_types_choose_the_pages():
    assert run("<h1>A</h1>", NAMED | {"match": ["/DATA-centers/"]}).extraction.extractors == ["main"]
    assert run("<h1>A</h1>", NAMED | {"match": ["/offices/"]}).extraction.extractors == []
    assert run("<h1>A</h1>", NAMED | {"pageTypes": ["facility_page"]}).accepted
    assert not run("<h1>A</h1>", NAMED | {"pageTypes": ["facility_page"]}, page_type="index").accepted


def test_a_saved_page_gets_the_type_that_discovery_would_give():
    hinted = connector(discovery={"classify": [{"pattern": "fra1", "group": "g", "pageType": "datasheet"}]})
    assert process(hinted, document("<h1>A</h1>")).extraction.page_type == "datasheet"


def test_two_extractors_fill_one_record_and_other_kinds_get_their_own_key():
    extractors = {"a": NAMED, "b": {"fields": {"city": "p"}}, "c": NAMED | {"kind": "operator"}}
    done = process(connector(extractors=extractors), document("<h1>A</h1><p>Oslo</p>"))
    assert [(record.kind, record.get("city")) for record in done.accepted] == [("facility", "Oslo"), ("operator", None)]
    assert done.accepted[0].origin.document_id == done.page.doc.id


def test_error_pages_and_feed_items_reach_no_rule():
    missing = run("<h1>Page not found</h1>", NAMED).extraction
    assert (missing.records, missing.soft_404, missing.unreadable) == ([], True, False)
    assert codes(run("<title>Just a moment...</title><h1>acme.test</h1>", NAMED).issues) == ["challenge_page"]
    assert "main" not in run("", NAMED, meta={"fromFeed": True, "title": "A"}).extraction.extractors


def test_an_unmatched_announcement_goes_to_the_fallback():
    done = run(STORY, NAMED | {"match": ["/data-centers/"]}, url="https://acme.test/news/oslo")
    assert done.extraction.extractors == ["news_fallback_v1"]
    assert "news_event" in [record.kind for record in done.accepted]


def test_an_irrelevant_story_is_off_topic():
    body = "<title>Library opens on Sundays</title><article><p>The town library now opens on Sundays.</p></article>"
    assert run(body, {"kind": "news_event", "parser": "news_article_v1"}).extraction.off_topic
    assert not run("<p>Nothing</p>", NAMED).extraction.off_topic


@pytest.mark.parametrize(
    ("change", "matters"),
    [
        ({"parserVersion": "v2"}, True),
        ({"extractors": {"main": {"fields": {"name": "h2"}}}}, True),
        ({"defaults": {"countryIso2": "DE"}}, True),
        ({"decimal": ","}, True),
        ({"kind": "news"}, True),
        ({"sourceNamespace": "other"}, True),
        ({"notes": "x", "schedule": {"seed": "daily"}, "fetch": {"rpm": 5}, "license": "y"}, False),
    ],
)
def test_the_version_follows_what_shapes_records(change, matters):
    base = {"extractors": {"main": NAMED}}
    assert (effective_version(connector(**base)) != effective_version(connector(**base | change))) is matters


def test_the_version_follows_a_parsers_version_code_and_data(tmp_path, monkeypatch):
    package = tmp_path / "their_parsers"
    package.mkdir()
    for name in ("__init__.py", "site.py", "words.txt"):
        (package / name).write_text("")
    monkeypatch.syspath_prepend(tmp_path)

    def version(parser_version):
        for cached in (versions._closure_digest, versions._module_digest, versions._data_digest):
            cached.cache_clear()
        monkeypatch.setitem(registry().parsers, "theirs", Parser("theirs", parser_version, "their_parsers.site:parse"))
        return effective_version(connector(extractors={"main": {"parser": "theirs"}}))

    before, again, bumped = version("v1"), version("v1"), version("v2")
    (package / "words.txt").write_text("more")
    assert before == again
    assert len({before, bumped, version("v1")}) == 3
