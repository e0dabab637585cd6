"""The `files` and `github` implementations, through `dci run`."""

import json
import time

from tests.support.datasets import GitHub, as_json, codes, exported
from tests.support.web import Answer, redirect


def line(key, **fields):
    return json.dumps({"key": key, "name": f"Heron {key}", "countryIso2": "NL"} | fields) + "\n"


def connect(workspace, id, *paths, domain="localhost", **keys):
    workspace.connector(id, domain, kind="dataset", implementation="files", params={"paths": list(paths)}, **keys)
    folder = workspace.folder / "config/connectors/records"
    folder.mkdir(exist_ok=True)
    return folder


def messages(run):
    return " ".join(issue["message"] for issue in run["issues"])


def test_bad_lines_and_files_remove_nothing_and_mended_ones_do(workspace):
    folder = connect(workspace, "f", "records/*")
    (folder / "sites.ndjson").write_text(line("a") + line("b") + line("c"))
    (folder / "d.md").write_text("---\nkey: d\nname: Heron d\n---\nBeside [[a]] and [[later]].\n")
    assert workspace.run("f")["unresolvedTargets"] == ["f:later"]

    (folder / "sites.ndjson").write_text(line("a", city="Ede") + '{"key": "b", oops\n')
    assert "records/sites.ndjson:2:" in messages(workspace.run("f"))
    (folder / "d.md").write_text("---\nkey: d\nname: a: b\n---\n")
    assert "records/d.md:3:" in messages(workspace.run("f", expect=1))
    index = exported(workspace)
    assert set(index) == {"f:a", "f:b", "f:c", "f:d"}
    assert (index["f:a"]["city"], index["f:a"]["sources"][0]["url"]) == ("Ede", "file:records/sites.ndjson")

    (folder / "sites.ndjson").rename(folder / "renamed.ndjson")
    (folder / "renamed.ndjson").write_text(line("a", city="Ede"))
    (folder / "d.md").unlink()
    workspace.run("f")
    assert {key: entity["id"] for key, entity in exported(workspace).items()} == {"f:a": index["f:a"]["id"]}

    (folder / "renamed.ndjson").unlink()
    assert "no_files" in codes(emptied := workspace.run("f", expect=1))
    assert emptied["counts"]["tombstoned"] == 0


def test_a_correction_overrides_and_blanks_and_an_export_imports_again(workspace):
    folder = connect(workspace, "f", "records/sites.json")
    (folder / "sites.json").write_text(line("a", itCapacityMw=40, pue=1.3, lat=52.091, lng=5.122))
    connect(workspace, "fix", str(folder / "fix*.ndjson"), priority=1)
    (folder / "fixes.ndjson").write_text('{"key": "f:a", "itCapacityMw": 4, "pue": null}\n')
    workspace.dci("run", "fix", "f")
    [entity] = workspace.rows("export")
    assert (entity["name"], entity["itCapacityMw"], "pue" in entity) == ("Heron a", 4, False)
    assert {source["url"] for source in entity["sources"]} == {"file:records/sites.json", "file:fixes.ndjson"}

    (folder / "copy.ndjson").write_text(json.dumps(entity | {"key": "copy"}))
    [copy] = workspace.rows("extract", "f", folder / "copy.ndjson", "--json")
    assert copy["issues"] == []
    assert (copy["entities"][0]["itCapacityMw"], copy["entities"][0]["lat"]) == (4, 52.091)


def test_a_url_is_read_conditionally_and_its_loss_removes_nothing(workspace, site):
    site["/sites.ndjson"] = Answer(line("a"), content_type="application/x-ndjson", headers={"ETag": '"1"'})
    connect(workspace, "f", f"{site.url}/sites.ndjson", domain=site.domain)
    workspace.run("f")
    assert workspace.run("f")["counts"]["unchanged"] == 1
    assert site.visits[-1].headers["If-None-Match"] == '"1"'
    del site["/sites.ndjson"]
    lost = workspace.run("f", expect=1)
    assert (codes(lost), lost["counts"]["tombstoned"]) == ({"http_error"}, 0)


TREE = "/repos/team/sites/git/trees/HEAD?recursive=1"


def repository(workspace, site, files):
    params = {"repo": "team/sites", "paths": ["sites/**/*.ndjson"]}
    workspace.connector("g", site.domain, kind="dataset", mode="api", implementation="github", params=params)
    return GitHub(site, files)


def test_github_fetches_only_changed_files_and_trusts_no_truncated_tree(workspace, site):
    files = {"other/x.ndjson": line("x"), "sites/a.ndjson": line("a"), "sites/b.ndjson": line("b")}
    github = repository(workspace, site, files)
    del site["/repos/team/sites/contents/sites/b.ndjson"]  # it moves just after the tree is listed
    assert workspace.run("g")["counts"]["created"] == 2
    site.visits.clear()
    assert workspace.run("g")["counts"]["tombstoned"] == 0
    assert [bool(visit.headers["If-None-Match"]) for visit in site.visits_to("/repos")] == [True]

    github.truncated, github.offers_raw = True, False
    files = {"other/x.ndjson": line("x"), "sites/a.ndjson": line("a"), "sites/c.ndjson": line("c")}
    github.commit(files)
    cut = workspace.run("g")
    assert (codes(cut), cut["counts"]["created"], cut["counts"]["tombstoned"]) == ({"tree_truncated"}, 1, 0)
    assert len(site.visits_to("/repos/team/sites/contents")) == 1
    assert not site.visits_to("/repos/team/sites/git/trees/other")

    github.truncated = False
    github.commit(files)
    workspace.run("g")
    assert set(exported(workspace)) == {"g:a", "g:c"}


def test_github_waits_out_a_short_limit_and_reports_a_long_one(workspace, site):
    repository(workspace, site, {"sites/a.ndjson": line("a")})

    def spent(seconds):
        return as_json({}, 403, **{"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + seconds})

    answers = [spent(30), as_json({}, 429), site.pages[TREE], spent(3000)]
    site[TREE] = lambda visit: answers.pop(0)
    assert workspace.run("g", GITHUB_TOKEN="ghp_s3cret")["counts"]["created"] == 1
    assert site.visits[-1].headers["Authorization"] == "Bearer ghp_s3cret"
    refused = workspace.run("g", expect=1)
    assert (codes(refused), refused["counts"]["tombstoned"]) == ({"rate_limited"}, 0)


def test_github_token_reaches_no_log_no_file_and_no_other_host(workspace, site, new_site):
    repository(workspace, site, {})
    elsewhere = new_site()
    site[TREE] = redirect(f"{elsewhere.url}/tree")
    done = workspace.dci("run", "g", "--verbose", expect=1, GITHUB_TOKEN="ghp_s3cret")
    assert "s3cret" not in done.stdout + done.stderr
    assert not any(visit.headers["Authorization"] for visit in elsewhere.visits)
    assert not any(b"s3cret" in path.read_bytes() for path in workspace.folder.rglob("*") if path.is_file())


SLOW_PIPELINE = """
import asyncio
from itemadapter import ItemAdapter
from scrapy.exceptions import DropItem

class Slow:
    async def process_item(self, item):
        await asyncio.sleep(0)
        if ItemAdapter(item)["name"].endswith("7"):
            raise DropItem("seven", log_level="DEBUG")
        return item
"""


def test_a_long_file_passes_a_teams_pipeline_and_one_that_is_cut_short_is_read_again(workspace):
    folder = connect(workspace, "f", "records/*")
    (folder / "sites.ndjson").write_text("".join(line(str(number)) for number in range(2500)))
    (workspace.folder / "mine.py").write_text(SLOW_PIPELINE)
    crawl = ["crawl", "generic", "-a", "connector=f", "-s", 'ITEM_PIPELINES={"mine.Slow": 300}']
    on_path = {"PYTHONPATH": str(workspace.folder)}

    workspace.dci(*crawl, "-s", "CLOSESPIDER_ITEMCOUNT=10", **on_path)
    assert 10 <= len(exported(workspace)) < 2250
    log = workspace.dci(*crawl, "-O", "out.jsonl", **on_path).stderr
    assert "'item_scraped_count': 2250" in log
    assert "'item_dropped_count': 250" in log
    assert len((workspace.folder / "out.jsonl").read_text().splitlines()) == 2250
