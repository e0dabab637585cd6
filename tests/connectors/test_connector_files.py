import json
import pickle
from datetime import timedelta
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.config.extractors import EntityKind, Transform
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.extract.loader import all_connectors, get_connector, refresh_mode
from dci_scrapy.extract.values import TRANSFORMS
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from tests.support.reading import REQUIRED, connector

HEAD = "id: acme\nname: Acme\ndomain: acme.test\nkind: operator\nlicense: Terms\nattribution: Acme\n"


@pytest.fixture
def load(tmp_path):
    (tmp_path / "connectors").mkdir()

    def write_and_load(text, name="acme.yaml"):
        (tmp_path / "connectors" / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return get_connector(name.partition(".")[0], tmp_path)

    return write_and_load


def rule(text):
    return f"extractors:\n  a:\n    fields:\n      {text}"


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        ("fetch:\n  rmp: 5", 8, "fetch.rmp: unknown key; did you mean rpm?"),
        ("fetch:\n  max_level: 3", 8, "did you mean maxLevel?"),
        ("fetch:\n  rpm: 601", 8, "fetch.rpm: must be less than or equal to 600"),
        ("fetch:\n  level: 3", 8, "fetch.level: 3 is above fetch.maxLevel"),
        ("fetch:\n  respectRobots: false", 8, "fetch.respectRobots: may be false only"),
        ("mode: api\nfetch: {respectRobots: no, maxLevel: 1}", 8, "fetch.apiPolicy"),
        ("fetch:\n  headers: {cookie: a}", 8, "fetch.headers.cookie: a site is read as the public sees it"),
        ('fetch:\n  headers: {X-A: "a\\r\\nB: c"}', 8, "line break"),
        ("discovery:\n  seeds:\n  - /a\n  - {url: /b, minLevel: 4}", 10, "discovery.seeds[1].minLevel: 4 is above"),
        ("discovery:\n  seeds:\n  - {url: /b, grup: x}", 9, "did you mean group?"),
        ("discovery:\n  rss: [file:///etc/hosts]", 8, "must be an http or https URL"),
        ("discovery:\n  sitemap: [ftp://a/b]", 8, "discovery.sitemap[0]: 'ftp://a/b' must be"),
        ("discovery:\n  include: [ok, '(']", 8, "discovery.include[1]: bad regex"),
        ('discovery:\n  include: ["\\d"]', 8, "put a regex in single quotes"),
        ("discovery:\n  pagination: {template: '?page='}", 8, "discovery.pagination.template"),
        ("schedule:\n  seed: often", 8, "schedule.seed: 'often' is not an interval"),
        ("defaults:\n  countryIso2: ZZ", 8, "'ZZ' is not a valid countryIso2"),
        ("defaults:\n  lat: 5", 8, "defaults.lat: cannot have a default"),
        ("implementation: peringdb", 7, "did you mean peeringdb?"),
        ("extractors:\n  a: {parser: facility_page}", 8, "did you mean facility_page_v1?"),
        ("extractors:\n  a: {parser: news_article_v1, params: {keepText: true}}", 8, "may keep its text"),
        ("extractors:\n  a: {parser: news_article_v1, params: {minAcre: 1}}", 8, "did you mean minAcres?"),
        ("extractors:\n  a: {kind: facility}", 8, "needs `parser`, `fields` or both"),
        ("extractors:\n  a: {fields: {name: h1}, key: '{code}'}", 8, "{code} is not one of this extractor's fields"),
        ("extractors:\n  a: {fields: {name: h1}, each: li, key: '{url}'}", 8, "would get the same key"),
        ("extractors:\n  a: {fields: {name: h1}, pageTypes: [facility]}", 8, "did you mean facility_page?"),
        (rule("itCapacityMW: p"), 10, "not a field of facility; did you mean itCapacityMw?"),
        (rule("name: 'h1['"), 10, "bad CSS selector"),
        (rule("name: h1::text"), 10, "leave out ::text"),
        (rule("name: {selecter: h1}"), 10, "did you mean selector?"),
        (rule("name: {regex: '(a)', group: 2}"), 10, "the regex has no group 2"),
        (rule("name: {regex: 'a{99999999}'}"), 10, "a repeat count"),
        (rule("name: '$.a['"), 10, "bad JSONPath"),
        (rule("name: {jmespath: 'a..b'}"), 10, "bad JMESPath"),
        (rule("name: {selector: h1, transform: upper}"), 10, "not 'upper'"),
        (rule("siteAreaHa: {selector: p, transform: sqm}"), 10, "wrong unit"),
        (rule("lat: {default: 1}"), 10, "never from a default"),
        ("folder: /tmp", 7, "folder: unknown key"),
        ("name: Again", 7, "name: this key is given twice"),
        ("fetch:\n\trpm: 5", 8, "not tabs"),
        ("params: " + "[" * 60, 7, "nested more than 50 deep"),
        ("params: " + "[" * 100_000, 7, "nest"),
        ("params: &a [*a]", 7, "not a finished anchor"),
        ("notes: !!python/name:os.system", 7, "could not determine a constructor"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_by_file_line_and_field(load, more, line, words):
    with pytest.raises(ConfigError) as refusal:
        load(HEAD + more)
    assert f"acme.yaml:{line}: " in str(refusal.value)
    assert words in str(refusal.value)


def test_a_suggested_field_is_one_that_the_kind_has(load):
    with pytest.raises(ConfigError, match=r"not a field of news_event$"):
        load(HEAD + "extractors:\n  a: {kind: news_event, fields: {countryIso2: p}}")


def test_every_missing_key_is_listed(load):
    with pytest.raises(ConfigError, match=r"attribution: is required\n.*license: is required"):
        load(HEAD.partition("license")[0])


def test_an_alias_bomb_is_refused_and_ordinary_aliases_work():
    bomb = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    with pytest.raises(ConfigError, match="aliases expand"):
        read_yaml(bomb, "bomb.yaml")
    merged = read_yaml("a: &a {x: 1, y: 2}\nb: &b {<<: *a, y: 3}\nc: {<<: *b, x: 4}\nd: *b", "ok.yaml")
    assert (merged["b"], merged["c"]) == ({"x": 1, "y": 3}, {"x": 4, "y": 3})


def test_plain_words_stay_words():
    assert read_yaml("[NO, on, 01234, 12:30, 2026-01-02, 5, 1.5, true, ~]", "a") == [
        *("NO", "on", "01234", "12:30", "2026-01-02"),
        *(5, 1.5, True, None),
    ]


@given(st.text("ab:-[]{},&*!<?|#'\" \n1_"))
def test_any_text_is_read_or_refused_by_name(text):
    try:
        read_yaml(text, "a.yaml")
    except ConfigError as error:
        assert str(error).startswith("a.yaml")


def test_files_as_people_save_them(load):
    text = HEAD + "enabled: yes\nfetch:\ndefaults: {countryIso2: NO}\ndiscovery: {seeds: /a, sitemap: no}\n"
    clean = load(text)
    assert (clean.defaults, clean.discovery.seeds[0].url) == ({"countryIso2": "NO"}, "/a")
    assert load("\ufeff---\n" + text.replace("\n", " \r\n\r\n").replace("operator", "Operator")) == clean
    assert load(text.encode("utf-16")) == clean
    assert load(json.dumps(REQUIRED, indent="\t")).name == "Acme"
    assert pickle.loads(pickle.dumps(clean)) == clean


def test_an_api_may_follow_its_usage_policy_in_place_of_robots(load):
    fetch = "{respectRobots: false, maxLevel: 1, apiPolicy: https://acme.test/policy}"
    assert not load(f"{HEAD}mode: api\nfetch: {fetch}").fetch.respect_robots


def test_the_users_folder_lies_over_the_bundled_one(load, tmp_path):
    assert load(HEAD.replace("id: acme", "id: databank"), "databank.yml").domain == "acme.test"
    with pytest.raises(ConfigError, match="must be the file's name"):
        load(HEAD, "other.yaml")
    (tmp_path / "connectors/sites.json").write_text("[]")
    assert load(HEAD).folder == tmp_path / "connectors"
    connectors, [error] = all_connectors(tmp_path)
    assert {"acme", "equinix"} <= connectors.keys()
    assert "duplicate id 'acme'" in str(error)
    with pytest.raises(ConfigError, match="duplicate id"):
        load(HEAD, "acme.yml")
    with pytest.raises(ConfigError, match="did you mean equinix"):
        get_connector("equinx", tmp_path)


def test_intervals_fall_back():
    assert connector(schedule={"news": "30m", "default": "2d"}).interval("news") == timedelta(minutes=30)
    assert connector(schedule={"seed": "never", "default": "Daily"}).interval("x") == timedelta(days=1)
    assert connector(schedule={"seed": "never"}).interval("x") is None
    assert connector(schedule={"news": "3h"}).interval("x") == timedelta(weeks=1)


def test_urls_and_refresh_modes():
    assert connector().absolute("a/b") == "https://acme.test/a/b"
    assert connector(domain="127.0.0.1:8080").absolute("/a") == "http://127.0.0.1:8080/a"
    assert refresh_mode(connector()) == "incremental"
    assert refresh_mode(connector(discovery={"rss": ["/feed"]})) == "append"
    assert refresh_mode(connector(kind="news", refreshMode="snapshot")) == "snapshot"
    assert refresh_mode(connector(implementation="news_edgar_fts")) == "append"


def test_the_manuals_example_is_valid_and_the_manual_names_every_key(load):
    manual = (Path(__file__).parents[2] / "docs/yaml.md").read_text()
    assert load(manual.split("```yaml")[1].partition("```")[0]).defaults["countryIso2"] == "NO"
    schema = Connector.model_json_schema()
    keys = {
        key: about for section in (schema, *schema["$defs"].values()) for key, about in section["properties"].items()
    }
    assert [key for key, about in keys.items() if key not in manual or not about.get("description")] == []


def test_the_schema_lists_what_the_code_has():
    assert (set(get_args(EntityKind)), set(get_args(Transform))) == (set(KINDS), set(TRANSFORMS))
