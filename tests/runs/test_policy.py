import os
import shutil

from tests.support.operator import Operator, codes


def decide(workspace, verdict, left, right):
    workspace.dci("matches", f"--{verdict}", left, right)


def test_a_merge_keeps_the_oldest_id_and_can_be_undone(acme, new_site):
    workspace = acme.workspace
    acme.run()
    apart = Operator(workspace, new_site(), "rival").run()
    before = acme.index()

    decide(workspace, "same", "rival:ac2", "acme:ac1")
    merged = acme.index()["acme:ac1"]
    assert merged["id"] == before["acme:ac1"]["id"] and len(merged["sources"]) == 2
    assert workspace.rows("explain", before["rival:ac2"]["id"], "--json")[0]["id"] == merged["id"]

    decide(workspace, "forget", "rival:ac2", "acme:ac1")
    assert acme.index() == before
    assert acme.run()["snapshotDigest"] == apart["snapshotDigest"]


def test_a_node_with_an_older_copy_cannot_put_it_back(acme, tmp_path):
    workspace = acme.workspace
    rules = workspace.folder / "config/matching.yaml"
    rules.write_text("operators: {Birch: {aliases: [Alder]}}")
    acme.run()
    other_node = shutil.copytree(workspace.folder / "config", tmp_path / "other")
    rules.write_text("operators: {Birch: {aliases: [Alder, Cedar]}}")
    workspace.dci("policy")
    os.utime(other_node / "matching.yaml")  # as a fresh deployment of the old file would leave it

    assert "policy_outdated" in codes(acme.run(DCI_CONFIG_DIR=str(other_node)))
    workspace.dci("policy", "--force", DCI_CONFIG_DIR=str(other_node))
    assert "policy_outdated" not in codes(acme.run(DCI_CONFIG_DIR=str(other_node)))


def test_the_database_stands_against_a_file_and_a_correction_outlasts_runs(acme, new_site):
    workspace = acme.workspace
    Operator(workspace, new_site(), "rival").run()
    acme.run()
    decide(workspace, "same", "rival:ac2", "acme:ac1")
    written_out = workspace.dci("matches", "--decisions").stdout
    (workspace.folder / "config/decisions.yaml").write_text(written_out.replace("same:", "different:"))
    workspace.dci("correct", "acme:ac0", "--note", "By phone", "pue=1.25", "--source", "https://acme.example/a")
    workspace.dci("correct", "rival:ac0", "--hide")

    assert "decision_conflict" in codes(acme.run("--force"))
    assert len(workspace.rows("export")) == 4
    (explained,) = workspace.rows("explain", "acme:ac0", "--json")
    assert [explained["fields"]["pue"][name] for name in ("value", "url")] == [1.25, "https://acme.example/a"]
    assert [each["field"] for each in workspace.rows("correct", "--list", "--json")] == ["pue", "hidden"]
    workspace.dci("correct", "rival:ac0", "--undo")
    assert len(workspace.rows("export")) == 5


def test_a_source_that_turns_out_to_be_restricted_is_hidden_with_no_crawl(acme):
    acme.run()
    acme.configure(licensePolicy="restricted")
    acme.workspace.dci("policy")
    assert acme.index() == {}
