"""Whatever order, retries and failures led there, the same sources give the same index."""

import asyncio
import json
import tempfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from scrapy.exceptions import DropItem
from scrapy.settings import Settings

from dci_scrapy.crawl.finish_run import Ending, conclude
from dci_scrapy.index.identity import EMPTY_DIGEST, combine
from dci_scrapy.pipelines.normalize import NormalizePipeline
from dci_scrapy.pipelines.reconcile import ReconcilePipeline
from dci_scrapy.pipelines.validate import ValidatePipeline
from dci_scrapy.publish import decisions
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.spiders.generic import GenericSpider
from dci_scrapy.store import connectors, reading, records
from dci_scrapy.store.database import open_database
from tests.support.workspace import Workspace

SOURCES = ("a", "b", "c")

facilities = st.fixed_dictionaries(
    {"name": st.sampled_from(["North Hall", "South Hall"]), "countryIso2": st.just("DE"), "city": st.just("Berlin")},
    optional={
        "operatorName": st.sampled_from(["Acme", "Acme GmbH", "Rival"]),
        "code": st.sampled_from(["BER1", "BER-1", "BER2"]),
        "address": st.sampled_from(["Hauptstr. 1", "Hauptstraße 1", "Ringweg 9"]),
        "itCapacityMw": st.integers(1, 3),
        "externalIds": st.sampled_from([{"wikidata": "Q1"}, {"wikidata": "Q2"}]),
        "lat": st.sampled_from([52.5201, 52.5203, 52.6001]),
    },
)
# Key → the file that holds it, and what it says.
contents = st.dictionaries(st.sampled_from("xyz"), st.tuples(st.sampled_from(["one", "two"]), facilities))
steps = st.tuples(st.sampled_from(SOURCES), contents, st.sampled_from(["publish", "publish", "die", "hold", "revert"]))


class Index:
    def __init__(self, folder):
        self.workspace = Workspace(folder)
        self.settings = Settings({"DCI_DATA_DIR": str(folder / "data"), "DCI_CONFIG_DIR": str(folder / "config")})
        self.settings["DCI_WORKERS"] = "0"
        self.database = open_database(self.settings)
        for name in SOURCES:
            keys = {"kind": "dataset", "implementation": "files", "params": {"paths": [f"{name}-*.ndjson"]}}
            self.workspace.connector(name, "example.org", **keys)

    def run(self, name, content, ending="publish", **arguments):
        for file in ("one", "two"):
            rows = [{"key": key, **located(said)} for key, (where, said) in content.items() if where == file]
            path = self.workspace.folder / f"config/connectors/{name}-{file}.ndjson"
            path.write_text("".join(f"{json.dumps(row)}\n" for row in rows) or "[]")
        decisions.set_quarantine(self.database, name, on=ending == "hold")
        report = asyncio.run(self._crawl(name, ending, arguments))
        if ending == "revert" and report["counts"]["created"] + report["counts"]["updated"]:
            decisions.revert(self.database, report["runId"])
        return report

    async def _crawl(self, name, ending, arguments):
        spider = GenericSpider.prepared(self.settings, {"connector": name, **arguments})
        await spider.run.begin()

        async def process(record, response=None):
            with suppress(DropItem):
                for pipeline in (NormalizePipeline, ValidatePipeline, ReconcilePipeline):
                    pipeline(spider.run).process_item(record)

        spider.crawler = SimpleNamespace(engine=SimpleNamespace(scraper=SimpleNamespace(start_itemproc_async=process)))
        async for record in spider.start():
            await process(record)
        coverage = spider.settle(finished=True)
        await spider.run.writer.close()
        if ending == "die":
            spider.run.stop()
        return conclude(spider.run, Ending(coverage))

    def check_against_a_rebuild(self):
        with publishing(self.database) as conn:
            writer = SnapshotWriter(conn)
            snapshot = writer.previous
            rows = [row for batch in reading.entity_batches(conn, snapshot.id) for row in batch]
            assert len({row.id for row in rows}) == len(rows) == snapshot.entities
            assert combine(EMPTY_DIGEST, (row.digest for row in rows)) == snapshot.digest
            assert sum(state.records for state in connectors.every(conn).values()) == len(records.live_ids(conn))
            writer.rebuild()
            assert writer.close("policy") == snapshot


def located(facility):
    return facility | {"lng": 13.4051} if "lat" in facility else facility


@settings(max_examples=20, phases=[Phase.generate])  # shrinking a history takes minutes
@given(st.lists(steps, max_size=6), st.fixed_dictionaries(dict.fromkeys(SOURCES, contents)), st.permutations(SOURCES))
def test_any_history_converges_and_equals_a_rebuild(history, final, order):
    with tempfile.TemporaryDirectory() as folder:
        wandering, direct = Index(Path(folder, "wandering")), Index(Path(folder, "direct"))
        for name, content, ending in history:
            wandering.run(name, content, ending)
            wandering.check_against_a_rebuild()
        reverted = {name for name, _, ending in history if ending == "revert"}
        reached = [wandering.run(name, final[name], force=name in reverted) for name in (*order, order[0])]
        expected = [direct.run(name, final[name]) for name in SOURCES]
        wandering.check_against_a_rebuild()
        assert {report["status"] for report in reached} == {"published"}
        assert reached[-2]["snapshotDigest"] == reached[-1]["snapshotDigest"] == expected[-1]["snapshotDigest"]
        for index in (wandering, direct):
            index.database.engine.dispose()
