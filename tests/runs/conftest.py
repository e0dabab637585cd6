import os

import pytest

from tests.runs.simulation import START, Index, Web
from tests.support.operator import Operator
from tests.support.servers import S3, Postgres, new_stores, shared

# These run on both back ends. With DCI_TEST_STORES=shared, every test here runs on PostgreSQL and S3 alone.
ON_BOTH = {
    "test_a_forced_run_changes_nothing_and_one_edit_updates_one_entity",
    "test_edited_rules_take_effect_from_the_archive",
    "test_runs_never_overlap_and_a_killed_one_frees_its_connector_at_once",
}
ABOUT_THE_DATA_FOLDER = {
    "test_a_lost_body_is_fetched_again",
    "test_a_large_run_in_worker_processes_gives_the_same_digest",
}


def pytest_generate_tests(metafunc):
    name = metafunc.function.__name__
    if "workspace" not in metafunc.fixturenames or name in ABOUT_THE_DATA_FOLDER:
        return
    if os.environ.get("DCI_TEST_STORES") == "shared":
        metafunc.parametrize("stores", ["shared"], indirect=True)
    elif name in ON_BOTH:
        metafunc.parametrize("stores", ["embedded", "shared"], indirect=True)


@pytest.fixture
def stores(request):
    return new_stores(shared(Postgres), shared(S3)) if getattr(request, "param", None) == "shared" else {}


@pytest.fixture
def workspace(workspace, stores):
    workspace.env |= stores
    return workspace


@pytest.fixture
def acme(workspace, site):
    return Operator(workspace, site)


@pytest.fixture
def big_acme(workspace, site):
    """Large enough for the rules that count to ten."""
    return Operator(workspace, site, pages=24)


@pytest.fixture(scope="session")
def _simulated(tmp_path_factory):
    web = Web()
    made = [Index(tmp_path_factory.mktemp(name), web) for name in ("index", "fresh")]
    yield made
    for each in made:
        each.close()


@pytest.fixture
def index(_simulated, monkeypatch):
    """An empty index whose runs are made in this process, against `index.web`."""
    monkeypatch.setenv("DCI_NOW", START.isoformat())
    _simulated[0].reset()
    _simulated[0].web.clear()
    return _simulated[0]


@pytest.fixture
def fresh(_simulated, index):
    """A second index on the same web."""
    _simulated[1].reset()
    return _simulated[1]
