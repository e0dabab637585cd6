"""A new user's first hour: install DCI, make a project, add the manual's examples, and deploy it."""

import json
import re
import subprocess
import venv
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.operator import Operator, facility_page
from tests.support.servers import PROJECT, Scrapyd, copy_of_project, wait_until
from tests.support.web import Answer
from tests.support.workspace import Workspace

LOGIN = {"SCRAPYD_USERNAME": "dci", "SCRAPYD_PASSWORD": "secret"}
MIDDLEWARE = """
class NameTheTeam:
    def process_request(self, request):
        request.headers["X-Team"] = "market-watch"
"""
COMPONENTS = """
ITEM_PIPELINES = {"market_watch.pipelines.SkipSmallSites": 300}
DOWNLOADER_MIDDLEWARES = {"market_watch.middlewares.NameTheTeam": 400}
"""


def as_wheel(source):
    [wheel] = WheelBuilder(str(source)).build(directory=str(source.parent), versions=["standard"])
    return wheel


def as_git_url(source):
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Release"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module", params=[as_wheel, as_git_url])
def installed(request, tmp_path_factory):
    """The `bin` folder of an environment that has DCI installed by pip, and borrows the libraries."""
    folder = tmp_path_factory.mktemp("installed")
    release = request.param(copy_of_project(folder / "source"))
    venv.create(folder / "env", symlinks=True)
    python = folder / "env/bin/python"
    [packages] = (folder / "env").glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(str(Path(pytest.__file__).parents[1]))
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    subprocess.run([python, "-m", "pip", "install", *options, release], check=True)
    return python.parent


class Team:
    """Runs commands in the project with nothing of the checkout on the path."""

    def __init__(self, installed, folder):
        self.installed = installed
        self.workspace = Workspace(folder)
        self.folder = folder
        self.env = self.workspace.env | {"GRIDREG_API_KEY": "key-1"} | LOGIN
        self.env.pop("PYTHONPATH", None)

    def call(self, *args, expect=0, cwd=None):
        command = [self.installed / "python", "-P", "-m", *args]
        done = subprocess.run(command, cwd=cwd or self.folder, env=self.env, capture_output=True, text=True)
        assert done.returncode == expect, done.stdout[-3000:] + done.stderr[-6000:]
        return done

    def rows(self, *args, **options):
        return [json.loads(line) for line in self.call("dci_scrapy", *args, **options).stdout.splitlines()]


def serve_api(site):
    def page(sites, following):
        return Answer(json.dumps({"sites": sites, "next": following}), content_type="application/json")

    site["/v1/sites"] = page(
        [{"id": 1, "title": "Northgate One", "owner": "Norvale", "country": "SE", "it_mw": 12}], "/v1/more"
    )
    site["/v1/more"] = page([{"id": 2, "title": "Harbour Two", "owner": "Norvale", "country": "NO"}], None)


def add_the_manuals_examples(folder, api):
    manual = (PROJECT / "docs/library.md").read_text()
    examples = re.findall(r"```\w+\n# (\S+)\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 5
    for name, text in examples:
        (folder / name).write_text(text.replace("api.gridreg.example", api.domain))
    (folder / "market_watch/middlewares.py").write_text(MIDDLEWARE)
    with (folder / "market_watch/settings.py").open("a") as settings:
        settings.write(COMPONENTS)


@pytest.fixture
def team(installed, tmp_path, new_site):
    team = Team(installed, tmp_path / "market-watch")
    subprocess.run([installed / "dci", "init", "market-watch"], cwd=tmp_path, env=team.env, check=True)
    team.api = new_site()
    serve_api(team.api)
    add_the_manuals_examples(team.folder, team.api)
    team.acme = Operator(team.workspace, new_site())
    team.acme.put("/dc/2", facility_page(2, mw=0.5))
    return team


def test_scrapys_commands_and_the_teams_components_work_in_a_new_project(team):
    team.call("scrapy", "crawl", "gridreg")
    assert team.api.visits_to("/v1/more")[0].headers["X-Api-Key"] == "key-1"
    team.call("scrapy", "crawl", "generic", "-a", "connector=acme", "-a", "limit=1")

    # From a folder below, `dci` finds the same settings and the same index.
    team.acme.site.visits.clear()
    assert team.rows("run", "acme", "--json", cwd=team.folder / "config")[0]["status"] == "published"
    assert team.acme.site.visits_to("/dc/2")[0].headers["X-Team"] == "market-watch"
    index = {entity["name"]: entity for entity in team.rows("export", "--type", "facility", "--provenance")}
    assert sorted(index) == ["Acme Hall 0", "Acme Hall 1", "Harbour Two", "Northgate One"]
    assert index["Northgate One"]["provenance"]["itCapacityMw"]["quote"] == '"it_mw": 12'

    fixtures = team.folder / "fixtures/acme"
    fixtures.mkdir()
    (fixtures / "one.html").write_text(facility_page(1))
    url = f"{team.acme.site.url}/dc/1"
    (fixtures / "one.expected.json").write_text(json.dumps({"url": url, "facilities": [{"itCapacityMw": 3}]}))
    assert "expected 3, got 2" in team.call("scrapy", "check", "acme", "databank", expect=1).stdout
    assert "Acme Hall 1" in team.call("scrapy", "shell", "--connector", "acme", url, "-c", "entities").stdout


def test_a_deployed_project_has_its_connectors_parsers_and_data_files(team):
    row = {"entityType": "facility", "key": "own:1", "name": "Quarry Lane", "countryIso2": "GB"}
    (team.folder / "config/own.ndjson").write_text(json.dumps(row))
    team.workspace.connector(
        "own", "example.org", kind="dataset", implementation="files", params={"paths": ["../own.ndjson"]}
    )
    team.env["DCI_DATA_DIR"] = str(team.folder / "data")
    with Scrapyd(team.env) as node:
        config = team.folder / "scrapy.cfg"
        config.write_text(config.read_text().replace("http://127.0.0.1:6800", node.url))
        team.call("scrapyd_client.deploy")
        team.workspace.connector("later", team.acme.site.domain, kind="dataset", implementation="gridreg")
        (team.folder / "config/connectors/acme.yaml").unlink()

        sent = team.rows("dispatch", "--node", node.url, "--json")
        assert sorted(event["connector"] for event in sent) == ["gridreg", "later", "own"]
        wait_until(lambda: not node.unfinished_jobs(), "the jobs to end")
        [log] = node.folder.glob("**/later--*.log")
        assert "there is no connector 'later'" in log.read_text()

        # The node's digest of each connector is the project's, so only the one that it lacks is still due.
        again = team.rows("dispatch", "--node", node.url, "--json", "--dry-run")
        assert [event["connector"] for event in again] == ["later"]

    runs = {run["connector"]: run for run in team.rows("runs", "--json")}
    assert [runs[name]["counts"]["created"] for name in ("gridreg", "own")] == [2, 1]
    assert runs["later"]["status"] == "failed" and "there is no connector 'later'" in runs["later"]["error"]
    assert "later" in team.call("dci_scrapy", "status", "--check", expect=1).stdout


def test_a_pipeline_that_cannot_be_imported_is_named(acme):
    call = ("run", "acme", "-s", 'ITEM_PIPELINES={"nowhere.Pipeline": 300}')
    assert "No module named 'nowhere'" in acme.workspace.dci(*call, expect=2).stderr


def test_another_scrapy_projects_settings_are_left_out(acme):
    folder = acme.workspace.folder
    (folder / "scrapy.cfg").write_text("[settings]\ndefault = shop_settings\n")
    (folder / "shop_settings.py").write_text("ITEM_PIPELINES = {'shop.Pipeline': 1}\n")
    assert acme.run()["counts"]["created"] == 3
    assert "a Scrapy project already" in acme.workspace.dci("init", expect=2).stderr


@pytest.mark.parametrize(
    ("name", "package"), [("json", "json_project"), ("2030 Índex", "dci_2030_index"), ("数据", "dci_project")]
)
def test_the_package_gets_a_name_that_can_be_imported(workspace, name, package):
    workspace.dci("init", name)
    assert (workspace.folder / name / package / "settings.py").is_file()
    assert f"default = {package}.settings" in (workspace.folder / name / "scrapy.cfg").read_text()
