import subprocess
import threading
from contextlib import ExitStack

import pytest

from tests.support.operator import Operator
from tests.support.servers import PROJECT, Scrapyd, copy_of_project, free_port, wait_until
from tests.support.web import Answer
from tests.support.workspace import BIN, Workspace

LOGIN = {"SCRAPYD_USERNAME": "dci", "SCRAPYD_PASSWORD": "pass:w@rd"}


def events(rows, kind):
    return {row.get("connector"): row.get("node") for row in rows if row["event"] == kind}


def hold_back(site, path, gate):
    page = site.pages[path]
    site[path] = lambda visit: gate.wait(180) and page


def test_two_nodes_lose_one_mid_run_and_reach_the_undisturbed_digest(tmp_path, new_site, production):
    # The connectors lie in the project's own config/, so the nodes can have them only from the egg.
    workspace = Workspace(tmp_path)
    operators = [Operator(workspace, new_site(), f"op{n}", pages=110 if n == 5 else 2) for n in range(6)]
    ids = [operator.id for operator in operators]
    copy_of_project(tmp_path)
    workspace.env["PYTHONPATH"] = str(tmp_path)
    workspace.dci("run", *ids)
    undisturbed = workspace.rows("snapshots", "--json")[0]["digest"]

    gate = threading.Event()
    for operator in operators:
        operator.site.visits.clear()
        hold_back(operator.site, "/dc/1", gate)
    workspace.env |= production | LOGIN
    with ExitStack() as stack:
        stack.callback(gate.set)
        env = {name: value for name, value in workspace.env.items() if name not in ("PYTHONPATH", "DCI_WORKERS")}
        doomed, survivor = nodes = [stack.enter_context(Scrapyd(env)) for _ in range(2)]
        workspace.env["DCI_SCRAPYD_URLS"] = ",".join(node.url for node in nodes)
        config = tmp_path / "scrapy.cfg"
        targets = config.read_text().replace("http://127.0.0.1:6800", doomed.url)
        config.write_text(f"{targets}\n[deploy:second]\nurl = {survivor.url}/\n")
        deploy = {"cwd": tmp_path, "env": env, "check": True}
        subprocess.run([BIN / "scrapyd-deploy", "--build-egg", "dci.egg"], **deploy)
        for target in ("default", "second"):
            subprocess.run([BIN / "scrapyd-deploy", target, "--egg", "dci.egg"], **deploy)

        sent = events(workspace.rows("dispatch", *ids, "--json"), "sent")
        lost = {name for name, node in sent.items() if node == doomed.url}
        assert sorted(sent) == ids and len(lost) == 3
        wait_until(lambda: sum(bool(each.site.visits_to("/dc/1")) for each in operators) == 4, "both nodes to be full")
        doomed.stop()

        second = workspace.rows("dispatch", *ids, "--json")
        assert events(second, "sent") == dict.fromkeys(lost, survivor.url)
        assert (len(events(second, "run_died")), len(events(second, "queued"))) == (2, 1)
        assert events(second, "node_down") == {None: doomed.url}
        gate.set()
        wait_until(lambda: not survivor.unfinished_jobs(), "the jobs to end")
        assert [row["event"] for row in workspace.rows("dispatch", *ids, "--json")] == ["node_down"]

    runs = workspace.rows("runs", "--json")
    assert sorted(run["status"] for run in runs) == ["failed"] * 2 + ["published"] * 6
    assert max(runs, key=lambda run: run.get("snapshot", 0))["snapshotDigest"] == undisturbed


@pytest.fixture
def node(new_site):
    """Answers as scrapyd's API documents it."""
    site = new_site()
    site["/listjobs.json"] = '{"status": "ok", "pending": [], "running": [], "finished": []}'
    site["/schedule.json"] = '{"status": "ok", "jobid": "1"}'
    return site


def test_a_dry_run_sends_nothing_and_a_refused_job_goes_to_the_next_node(acme, node, new_site):
    broken = new_site()
    broken.pages = node.pages | {"/schedule.json": '{"status": "error", "message": "spider \'generic\' not found"}'}
    call = ("dispatch", "acme", "--node", broken.url, "--node", f"http://dci:secret@{node.domain}/")
    assert f"would go to {broken.url}" in acme.workspace.dci(*call, "--dry-run").stdout
    assert not broken.visits_to("/schedule")

    done = acme.workspace.dci(*call)
    assert f"sent to {node.url}" in done.stdout and "scrapyd-deploy" in done.stderr
    assert "secret" not in done.stdout + done.stderr
    [order] = node.visits_to("/schedule")
    assert order.body.endswith(b"connector=acme&due=1") and order.headers["Authorization"] == "Basic ZGNpOnNlY3JldA=="


def test_with_no_node_up_dispatch_fails_and_says_why(acme, node):
    node["/listjobs.json"] = Answer("Unauthorized", 401)
    urls = f"{node.url},http://127.0.0.1:{free_port()},{acme.site.url}"
    stderr = acme.workspace.dci("dispatch", "acme", expect=1, DCI_SCRAPYD_URLS=urls).stderr
    assert all(cause in stderr for cause in ("SCRAPYD_PASSWORD", "Cannot connect", "not scrapyd's", "no node is up"))


def test_a_node_does_not_open_to_the_network_without_a_password(tmp_path):
    env = {"SCRAPYD_BIND_ADDRESS": "0.0.0.0", "SCRAPYD_USERNAME": "dci", "PATH": str(tmp_path)}  # and no scrapyd
    done = subprocess.run([PROJECT / "deploy/start-node"], env=env, capture_output=True, text=True)
    assert done.returncode == 2 and "SCRAPYD_PASSWORD" in done.stderr
