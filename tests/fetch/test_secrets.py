"""A secret goes to its own site, and is seen nowhere else."""

import gzip
import json
from base64 import b64encode
from urllib.parse import urlencode

import pytest
import yaml
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.config.schema import Connector
from dci_scrapy.config.secrets import with_typed_url
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.fetch.address_guard import AddressGuard, origin_of
from dci_scrapy.fetch.secrets import Secrets
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.text.credentials import hide_credentials
from tests.fetch.crawls import GOOD, WALL, outcome
from tests.support.web import Answer, redirect

KEY = "k9/Zq+81secretvalue"
VARIABLE = "${DCI_SECRET_KEY}"
REQUIRED = {"id": "acme", "name": "Acme", "kind": "operator", "license": "Test", "attribution": "Acme"}


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setenv("DCI_SECRET_KEY", KEY)


def load(*seeds, domain="acme.test", **keys):
    return Connector.model_validate(REQUIRED | {"domain": domain, "discovery": {"seeds": list(seeds)}} | keys)


def seeds_of(connector):
    return [connector.absolute(seed.url) for seed in connector.discovery.seeds]


def secrets_of(connector):
    return Secrets(connector.url_secrets, connector.fetch.headers, AddressGuard(connector.domain))


@pytest.mark.parametrize(
    ("written", "public"),
    [
        ("/a?token=abc&page=2", "/a?token=REDACTED&page=2"),
        ("/a?x=1&API_KEY=abc", "/a?x=1&API_KEY=REDACTED"),
        ("/a?$$app_token=abc", "/a?$$app_token=REDACTED"),
        ("/a?subscription-key=abc&sig=d%2Fe", "/a?subscription-key=REDACTED&sig=REDACTED"),
        ("/a?key=AIza0123456789", "/a?key=REDACTED"),
        ("/a?key=london&code=FRA1&pageToken=abc&keyword=secret", None),
    ],
)
def test_a_typed_credential_is_hidden_and_still_sent(written, public):
    connector = load(written)
    assert seeds_of(connector) == [f"https://acme.test{public or written}"]
    assert hide_credentials(written) == (public or written)
    assert secrets_of(connector).private_url(seeds_of(connector)[0]) == f"https://acme.test{written}"


@given(st.lists(st.tuples(st.sampled_from("ab"), st.from_regex(r"[a-z0-9]{1,9}", fullmatch=True)), unique=True))
def test_urls_that_differ_by_their_secrets_alone_stay_apart(pairs):
    written = [f"https://acme.test/{path}?token={token}" for path, token in pairs]
    connector = load(*written)
    assert [secrets_of(connector).private_url(url) for url in seeds_of(connector)] == written


def test_a_url_from_the_command_line_is_treated_like_a_seed():
    connector, url = with_typed_url(load("/a?token=one"), "https://acme.test/b?token=two")
    assert url == "https://acme.test/b?token=REDACTED"
    assert secrets_of(connector).private_url(url) == "https://acme.test/b?token=two"


def test_a_variable_is_filled_in_a_query_a_path_and_a_header(crawl, site):
    site["/a"] = site["/v1/k9%2FZq%2B81secretvalue/b"] = GOOD
    fetch = {"headers": {"Authorization": f"Bearer {VARIABLE}"}}
    connector = load(f"/a?id={VARIABLE}", f"/v1/{VARIABLE}/b", domain=site.domain, mode="api", fetch=fetch)
    responses = crawl(*seeds_of(connector), connector=connector)
    assert [(each.status, each.url.removeprefix(site.url)) for each in responses] == [
        (200, "/a?id=REDACTED"),
        (200, "/v1/REDACTED/b"),
    ]
    (visit,) = site.visits_to("/a")
    assert (visit.query, visit.headers["Authorization"]) == ({"id": KEY}, f"Bearer {KEY}")


def test_a_variable_in_a_discovered_link_is_not_filled(crawl, site):
    connector = load(f"/a?id={VARIABLE}", domain=site.domain)
    crawl(f"/b?id={VARIABLE}", f"/{VARIABLE}", "/b?other=REDACTED", "/b", connector=connector)
    assert len(site.visits) == 5
    assert not any("secretvalue" in visit.target for visit in site.visits)


def test_a_secret_does_not_leave_its_domain_nor_come_back_nor_go_in_clear():
    secrets = secrets_of(load(f"/a?id={VARIABLE}", fetch={"headers": {"X-Key": VARIABLE}}))
    assert "secretvalue" in secrets.private_url("https://www.acme.test/a?id=REDACTED")
    for url, came_from in [
        ("https://other.test/a?id=REDACTED", ["https://acme.test/a"]),
        ("https://cdn.acme.test/a?id=REDACTED", []),
        ("https://acme.test/a?id=REDACTED", ["https://acme.test/a", "https://other.test/"]),
        ("http://acme.test/a?id=REDACTED", []),
    ]:
        assert secrets.private_url(url, came_from) == url
        assert secrets.headers_for(origin_of(url), came_from) == {}


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip file"])
def test_a_reply_that_repeats_the_secret_is_cleaned_and_its_links_still_work(crawl, site, pack):
    def echo(visit):
        text = json.dumps({"next": visit.target + "&page=2", "you": visit.query["id"]}).replace("/", "\\/")
        return Answer(pack(text.encode()), content_type="application/json", headers={"Link": f"<{visit.target}>"})

    site["/a"] = echo
    connector = load(f"/a?id={VARIABLE}", domain=site.domain)
    first = crawl.one(seeds_of(connector)[0], connector=connector)
    assert first.json() == {"next": "/a?id=REDACTED&page=2", "you": "REDACTED"}
    assert first.headers["Link"] == b"</a?id=REDACTED>"
    crawl(first.json()["next"], connector=connector)
    assert site.visits[-1].query == {"id": KEY, "page": "2"}


def test_a_short_secret_leaves_the_pages_own_words_and_figures_alone(crawl, site, monkeypatch):
    monkeypatch.setenv("DCI_SECRET_KEY", "12")
    site["/a"] = GOOD + "<a href='/b?id=12'>x</a><a href='/b?id=120'>y</a>"
    connector = load(f"/a?id={VARIABLE}&token=Harbour", domain=site.domain)
    text = crawl.one(seeds_of(connector)[0], connector=connector).text
    assert text == GOOD + "<a href='/b?id=REDACTED'>x</a><a href='/b?id=120'>y</a>"


@pytest.mark.parametrize("seed", [f"/a?id={VARIABLE}", "/a?token=typed"])
def test_a_url_with_a_secret_is_never_handed_to_a_provider(crawl, site, firecrawl, seed):
    site["/a"] = WALL
    crawl.settings["DCI_BROWSER_PATH"] = "/no/such/browser"
    connector = load(seed, domain=site.domain, fetch={"maxLevel": 3})
    assert outcome(crawl.one(seeds_of(connector)[0], connector=connector)) == ("blocked", "bot_wall")
    assert firecrawl.visits == []
    assert "paid_not_allowed" in crawl.issue_codes


def test_a_login_in_a_files_url_is_sent_and_not_kept(crawl, site):
    connector = load(domain=site.domain, params={"paths": [f"http://ann:Pw1@{site.domain}/a.json"]})
    assert connector.params["paths"] == [f"{site.url}/a.json"]
    crawl("/a.json", "/b.json", connector=connector, one_by_one=True)
    logins = [visit.headers["Authorization"] for visit in site.visits]
    assert logins == [None, f"Basic {b64encode(b'ann:Pw1').decode()}", None]


def test_a_download_keeps_its_name_through_a_signed_redirect(crawl, site):
    site["/sites.csv"] = redirect("/store/1?X-Amz-Signature=abc", 302)
    site["/store/1"] = Answer("name\nOne", content_type="text/csv")
    assert crawl.one("/sites.csv").url == f"{site.url}/sites.csv"
    assert site.visits[-1].query == {"X-Amz-Signature": "abc"}


def test_a_secret_that_is_not_set_is_named_and_nothing_is_sent(crawl, site):
    connector = load("/a", domain=site.domain, fetch={"headers": {"X-Key": "${DCI_SECRET_UNSET}"}})
    failure = crawl.one("/a", connector=connector)
    assert (failure.code, site.visits) == ("secret_missing", [])
    assert "DCI_SECRET_UNSET is not set" in failure.message


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"discovery": {"seeds": ["/a?id=${HOME}"]}}, "cannot be filled"),
        ({"fetch": {"headers": {"X-Key": "${AWS_SECRET_ACCESS_KEY}"}}}, "cannot be filled"),
        ({"discovery": {"rss": [f"https://other.test/a?id={VARIABLE}"]}}, "only to the connector's domain"),
        ({"discovery": {"seeds": [f"https://{VARIABLE}.acme.test/a"]}}, "only to the connector's domain"),
        ({"discovery": {"seeds": ["https://ann:hunter2@acme.test/a"]}}, "may not carry a login"),
        ({"discovery": {"seeds": ["ftp://acme.test/a?token=hunter2"]}}, "must be an http"),
    ],
)
def test_a_secret_in_the_wrong_place_is_refused_without_being_shown(tmp_path, keys, complaint):
    path = tmp_path / "acme.yaml"
    path.write_text(yaml.safe_dump(REQUIRED | {"domain": "acme.test"} | keys))
    with pytest.raises(ConfigError, match=complaint) as refusal:
        get_connector(path)
    assert "hunter2" not in str(refusal.value)


def test_no_command_and_no_stored_file_shows_a_secret(workspace, site):
    def page(visit):
        allowed = visit.query.get("token") == "typed0secretvalue" or visit.query.get("id") == KEY
        return f"<h1>Site {visit.path}</h1><a href='{visit.target}'>Self</a>" if allowed else Answer(status=401)

    site["/one"] = site["/two"] = page
    seeds = ["/one?token=typed0secretvalue", f"/two?id={VARIABLE}", "/gone?token=typed0secretvalue"]
    rules = {"kind": "facility", "fields": {"name": {"selector": "h1"}, "website": {"selector": "a", "attr": "href"}}}
    workspace.connector("acme", site.domain, discovery={"seeds": seeds}, extractors={"site": rules})
    workspace.env["DCI_SECRET_KEY"] = KEY

    run = workspace.dci("run", "acme", "-L", "DEBUG")
    entities = workspace.rows("export")
    assert sorted(entity["name"] for entity in entities) == ["Site /one", "Site /two"]
    shown = [run.stdout, run.stderr, json.dumps(entities), workspace.dci("runs", "--json").stdout]
    shown += [workspace.dci("explain", entity["id"]).stdout for entity in entities]
    assert "secretvalue" not in "".join(shown)
    for path in (workspace.folder / "data").rglob("*"):
        if path.is_file():
            assert b"secretvalue" not in unpacked(path.read_bytes()), path


def unpacked(stored):
    return zstandard.decompress(stored) if stored.startswith(b"\x28\xb5\x2f\xfd") else stored


@pytest.mark.parametrize(
    "pagination", [{"next": "$.next"}, {"template": "&page={n}", "start": 1}], ids=["next", "template"]
)
def test_an_api_is_paged_with_its_secrets(workspace, site, pagination):
    def page(visit):
        if visit.query.get("id") != KEY or visit.headers["Authorization"] != f"Bearer {KEY}":
            return Answer(status=401)
        number = int(visit.query.get("page", 1))
        reply = {"sites": [{"name": f"Heron {number}"}] if number <= 2 else []}
        if number == 1:
            reply["next"] = f"{site.url}/sites?{urlencode({'id': KEY, 'page': 2})}"
        return Answer(json.dumps(reply), content_type="application/json")

    site["/sites"] = page
    workspace.connector(
        "acme",
        site.domain,
        mode="api",
        fetch={"headers": {"Authorization": f"Bearer {VARIABLE}"}},
        discovery={"seeds": [f"/sites?id={VARIABLE}"], "pagination": pagination},
        extractors={"sites": {"kind": "facility", "each": "$.sites[*]", "fields": {"name": "$.name"}}},
    )
    workspace.run("acme", DCI_SECRET_KEY=KEY)
    entities = workspace.rows("export")
    assert sorted(entity["name"] for entity in entities) == ["Heron 1", "Heron 2"]
    assert "secretvalue" not in json.dumps(entities)
