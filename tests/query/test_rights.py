import shutil

import pytest

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.filters import GROUPINGS
from dci_scrapy.query.reader import IndexReader
from dci_scrapy.store import views
from dci_scrapy.store.database import open_database
from tests.support.analyst import Desk, site


def test_nothing_restricted_is_in_any_answer(public, licensed):
    def answers(reader):
        entities = list(reader.entities(provenance=True))
        evidence = [reader.explain(each["id"]) for each in entities]
        totals = [reader.summary(by=grouping) for grouping in GROUPINGS]
        return str([entities, evidence, totals, list(reader.changes(start=0)), list(reader.changes(snapshot=2))])

    secrets = ["Covert", "secret", "77.7", "Reading", "Essex County", "Edgeworks"]
    assert [word for word in secrets if word in answers(licensed)] == secrets
    assert [word for word in secrets if word in answers(public)] == []


@pytest.mark.parametrize(
    "filters",
    [{"search": "covert"}, {"min_mw": 70}, {"near": "40.735,-74.172,1"}, {"county": "Essex"}, {"city": "Reading"}],
)
def test_no_filter_tells_what_a_restricted_source_says(public, licensed, filters):
    assert licensed.page(**filters)["total"] > 0
    assert public.page(**filters)["total"] == 0
    assert list(public.changes(start=0, **filters)) == []


@pytest.mark.parametrize("name", ["Covert", "Covert Capital", "Covrt"])
def test_a_restricted_company_is_neither_known_nor_suggested(public, name):
    with pytest.raises(ConfigError, match="There is no operator") as refusal:
        public.page(operator=name)
    assert "Covert" not in str(refusal.value).partition(";")[2]


@pytest.fixture
def marked(tmp_path):
    """A source that was published as open, and whose file now says `restricted`."""
    desk = Desk(tmp_path / "mine")
    desk.publish("open", [site("1", "Acme", "A1", "Leeds", "GB")], priority=3)
    records = [
        site("1", "Acme", "A1", "Leeds", "GB", name="Covert Hall"),
        site("2", "Acme", "A2", "York", "GB"),
        site("3", "Acme", "A3", "Hull", "GB", pue="Covert"),
    ]
    desk.run_id = desk.publish("acme", records, priority=2)["runId"]
    assert "Covert" in desk.call("runs", desk.run_id).stdout
    shutil.copytree(desk.folder / "config", tmp_path / "colleague")
    desk.file = desk.folder / "config/connectors/acme.yaml"
    desk.file.write_text(desk.file.read_text().replace("licensePolicy: open", "licensePolicy: Restricted"))
    return desk


def names(desk, **settings):
    return sorted(each["name"] for each in IndexReader(desk.settings(**settings)).entities())


def test_a_mark_takes_effect_at_the_next_command_of_any_kind(marked):
    marked.call("validate")
    with open_database(marked.settings()).read() as conn:
        assert "Covert" not in str([conn.exec_driver_sql(f"SELECT * FROM {name}").all() for name in views.NAMES])
    for command in (["runs", marked.run_id], ["runs", "--json"], ["export", "--snapshot", 2], ["diff", 0, "--json"]):
        assert "Covert" not in marked.call(*command).stdout
    assert names(marked) == ["Acme A1"]
    assert names(marked, DCI_ACCEPT_LICENSES="acme") == ["Acme A2", "Covert Hall"]
    assert "Covert" in marked.call("runs", marked.run_id, DCI_ACCEPT_LICENSES="acme").stdout


def test_only_the_file_that_made_a_mark_lifts_it(marked, tmp_path):
    marked.file.write_text(marked.file.read_text() + "\n: [broken")
    assert names(marked) == ["Acme A1"]

    colleague = {"DCI_CONFIG_DIR": str(tmp_path / "colleague")}
    marked.run("acme", "--force", DCI_ACCEPT_LICENSES="acme", **colleague)
    marked.dci("policy", **colleague)
    assert names(marked, **colleague) == ["Acme A1"]

    shutil.copy(tmp_path / "colleague/connectors/acme.yaml", marked.file)
    marked.dci("policy")
    assert names(marked) == ["Acme A2", "Covert Hall"]


def test_reading_does_not_bring_back_a_licence_that_was_taken_back(marked):
    assert len(names(marked, DCI_ACCEPT_LICENSES="acme")) == 2
    marked.call("policy")
    done = marked.call("export", DCI_ACCEPT_LICENSES="acme")
    assert "Covert" not in done.stdout
    assert "`dci policy` brings it back" in done.stderr


def test_another_machine_lifts_a_mark_only_by_force(marked, tmp_path):
    assert names(marked) == ["Acme A1"]
    colleague = {"DCI_CONFIG_DIR": str(tmp_path / "colleague")}
    marked.call("policy", "--force", **colleague)
    assert names(marked, **colleague) == ["Acme A2", "Covert Hall"]


def test_approving_an_older_run_does_not_lift_a_mark(tmp_path):
    desk = Desk(tmp_path)
    desk.publish("acme", [site("1", "Acme", "A1", "Leeds", "GB")])
    desk.dci("quarantine", "acme", "on")
    (tmp_path / "config/connectors/acme.ndjson").write_text('{"key": "1", "name": "Covert Hall"}')
    held = desk.run("acme", "--force")
    assert held["status"] == "quarantined"

    file = tmp_path / "config/connectors/acme.yaml"
    file.write_text(file.read_text().replace("licensePolicy: open", "licensePolicy: restricted"))
    desk.dci("review", held["runId"], "--approve", DCI_ACCEPT_LICENSES="acme")
    assert (names(desk), names(desk, DCI_ACCEPT_LICENSES="acme")) == ([], ["Covert Hall"])
