import shutil
from datetime import UTC, datetime, timedelta

import pytest

from dci_scrapy.store.archive import body_hash, open_archive
from tests.support.news import article, feed
from tests.support.operator import Operator, counts, facility_page
from tests.support.web import Answer

PLAN = "Norvale to build a data center in Turin, Italy"
STORY = article(PLAN, "Norvale will build the 48MW data center in Turin, the company told the city on Monday.")


def after(days):
    return {"DCI_NOW": (datetime.now(UTC) + timedelta(days)).isoformat()}


def prune(workspace, days, *args, **options):
    return workspace.rows("prune", "--json", *args, **after(days), **options)[0]


def bodies(workspace):
    return {path.stem for path in (workspace.folder / "data/archive").glob("*/*.zst")}


def test_old_history_goes_and_what_is_live_or_pinned_stays(on_each, site):
    acme = Operator(on_each, site)
    for power in (10, 11, 12):
        acme.put("/dc/1", facility_page(1, mw=power))
        acme.run("--full")
    on_each.dci("snapshots", "--pin", 1)
    preview, done = prune(on_each, 400, "--dry-run"), prune(on_each, 400)
    assert preview == done | {"dryRun": True}
    assert (done["snapshots"], done["runs"], done["bodies"], done["orphans"]) == (1, 1, 1, 0)

    assert "pruned" in on_each.dci("export", "--snapshot", 2, expect=2).stderr
    [change] = on_each.rows("diff", 1, 3, "--json")
    assert [change["fields"]["itCapacityMw"][side] for side in ("before", "after")] == [10, 12]
    acme.configure(defaults={"operatorName": "Acme Corp"})
    assert counts(acme.run(), "fetched", "updated") == (0, 3)


def test_a_former_id_and_a_running_connectors_bodies_survive(workspace, new_site):
    first, second = (Operator(workspace, new_site(), name, pages=1) for name in ("first", "second"))
    workspace.dci("run", "first", "second")
    former_ids = first.ids()
    second.configure(defaults={"operatorName": "First", "countryIso2": "US"})
    second.put("/dc/0", facility_page(0, mw=7))
    second.run("--full")
    first.put("/dc/0", facility_page(0, mw=8))
    first.run("--full")
    [merged] = first.ids()

    during = []
    first.site["/dc/0"] = lambda visit: during.append(prune(workspace, 400)) or facility_page(0, mw=8)
    first.run("--full")
    assert (during[0]["snapshots"], during[0]["bodies"]) == (3, 0)
    assert [workspace.rows("explain", name, "--json")[0]["id"] for name in former_ids] == [merged] * 2


def test_a_held_run_and_a_shared_body_survive(acme):
    workspace = acme.workspace
    for path in ("/a", "/b"):
        acme.put(path, "<p>Coming soon</p>")
    acme.run()
    workspace.dci("quarantine", "acme", "on")
    acme.put("/a", "<p>Open now</p>")
    acme.put("/dc/1", facility_page(1, mw=50))
    held, before = acme.run("--full"), bodies(workspace)
    prune(workspace, 400)
    assert bodies(workspace) == before
    workspace.dci("review", held["runId"], "--approve")
    prune(workspace, 400)
    assert before - bodies(workspace) == {body_hash(facility_page(1).encode())}


def test_orphans_go_after_a_day_unless_the_archive_looks_like_anothers(acme):
    workspace, folder = acme.workspace, acme.workspace.folder / "data/archive"
    acme.run()
    live, orphan = bodies(workspace), body_hash(b"orphan")
    open_archive(str(folder)).put(orphan, b"orphan")
    (folder / orphan[:2] / "notes.txt").write_text("not ours")
    assert prune(workspace, 0)["orphans"] == 0

    shutil.rmtree(folder / "marks")  # as release 0.1.0 left its archive
    wrong = workspace.dci("prune", expect=1, DCI_DATABASE_URL="sqlite:///other.db", **after(2))
    assert "--all-orphans" in wrong.stderr and len(bodies(workspace)) == 4
    assert prune(workspace, 2)["orphans"] == 1
    assert bodies(workspace) == live and (folder / orphan[:2] / "notes.txt").exists()


@pytest.fixture
def paper(workspace, site):
    """A story that was read once, and whose body has since been pruned."""
    extractors = {"article": {"kind": "news_event", "parser": "news_article_v1"}}
    keys = {"kind": "news", "fetch": {"maxLevel": 1}, "discovery": {"rss": ["/feed"]}, "extractors": extractors}
    workspace.connector("paper", site.domain, **keys, schedule={"default": "never", "rss": "daily"})
    site["/plan"] = STORY
    site["/feed"] = Answer(feed((f"{site.url}/plan", PLAN, "Work starts soon")), content_type="application/rss+xml")
    digest = workspace.run("paper")["snapshotDigest"]
    assert prune(workspace, 91)["articles"] == 1 and bodies(workspace) == set()
    return digest


def test_an_article_goes_after_90_days_and_its_claims_stay(paper, workspace, site):
    path = workspace.folder / "config/connectors/paper.yaml"
    path.write_text(path.read_text() + "parserVersion: v2\n")
    for arguments in ([], ["--task", "reprocess"]):
        assert workspace.run("paper", *arguments, **after(92))["snapshotDigest"] == paper
    assert len(site.visits_to("/plan")) == 1
    [project] = workspace.rows("export", "--type", "project")
    assert "48MW" in workspace.dci("explain", project["id"]).stdout


def test_a_pruned_article_that_is_now_blocked_keeps_its_claims(paper, workspace, site):
    site["/plan"] = Answer("Forbidden", 403)
    assert workspace.run("paper", "--full", **after(92))["snapshotDigest"] == paper
