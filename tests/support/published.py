"""A real index that takes members directly, with no connector or run."""

from collections import defaultdict
from unittest import mock

import orjson
from scrapy.settings import Settings

from dci_scrapy import clock
from dci_scrapy.config.matching import Decision
from dci_scrapy.index import identity
from dci_scrapy.model.entity import Member
from dci_scrapy.publish.rematch import apply_policy
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.store import match_decisions, pairs, reading, records, snapshots, statements
from dci_scrapy.store.database import open_database
from dci_scrapy.store.records import StoredRecord


class Published:
    def __init__(self, folder):
        self.settings = Settings({"DCI_DATA_DIR": str(folder / "data"), "DCI_CONFIG_DIR": str(folder / "config")})
        self.database = open_database(self.settings)
        self.members = {}
        self.issues = []
        apply_policy(self.settings)

    def publish(self, added=(), removed=(), decisions=(), moved=None, connector=None):
        """Returns how many records were decoded. `moved` maps a new member's ref to the one that it carries on."""
        added, moved = {each.ref: each for each in added}, moved or {}
        decoding = mock.patch.object(statements, "decode", wraps=statements.decode)
        with decoding as decode, publishing(self.database) as conn:
            writer = SnapshotWriter(conn)
            refs = dict.fromkeys((*removed, *added, *moved.values()))
            live = {each.ref: each for each in records.by_ids(conn, records.live_ids(conn))}
            ended = {ref: live[ref] for ref in refs if ref in live}
            new = []
            writer.withdraw([each.id for each in ended.values()], "source")
            for each in added.values():
                writer.describe(each.source)
                former = ended.get(moved.get(each.ref, each.ref))
                new.append(stored_record(each, writer, former and former.lineage))
            writer.add(new)
            decided = [Decision.model_validate(each) for each in decisions]
            match_decisions.add(conn, decided, is_from_file=False)
            writer.reconsider(key for decision in decided for key in decision.keys)
            writer.close("run", connector=connector)
        self.members = {ref: each for ref, each in self.members.items() if ref not in ended} | added
        self.issues = writer.issues
        return decode.call_count

    def rows(self):
        with self.database.read() as conn:
            return [row for batch in reading.entity_batches(conn, snapshots.latest(conn).id) for row in batch]

    def by_keys(self):
        """Each entity's id and values, by the keys that it joins."""
        found = {}
        for row in self.rows():
            keys = sorted(each.key for each in row.citations() if not each.key.startswith(("fix:", "correction:")))
            found[" ".join(keys)] = {"id": row.id, **orjson.loads(row.fields)}
        return found

    def entities(self):
        found = []
        for row in self.rows():
            evidence = defaultdict(list, orjson.loads(row.evidence))
            refs = [each.ref for each in row.citations()]
            found.append(_json([refs, orjson.loads(row.fields), evidence["relations"], evidence["joins"]]))
        return sorted(found)

    @staticmethod
    def described(entity):
        """An entity in the form of `entities`."""
        return _json([[each.ref for each in entity.members], entity.values, entity.relations, entity.joins])

    def waiting(self):
        with self.database.read() as conn:
            rows = pairs.in_order(conn, snapshots.sources_at(conn).keys())
            ids = {record_id for row in rows for record_id in row[:2]}
            refs = {each.id: each.ref for each in records.by_ids(conn, ids)}
        return sorted((refs[row.left_record], refs[row.right_record], row.rule, row.evidence) for row in rows)


def stored_record(member: Member, writer, lineage=None):
    record = member.record
    statement = statements.encode(record)
    digest, value_digest = statements.digests(record, statement)
    return StoredRecord(
        id=next(writer.record_ids),
        lineage=lineage or identity.make_id(record.kind, member.ref),
        connector=member.source.id,
        document_id=member.ref.rpartition("@")[2],
        key=record.key,
        kind=record.kind,
        name=record.get("name"),
        url=member.url,
        statement=statement,
        digest=digest,
        value_digest=value_digest,
        body_hash=None,
        fetched_at=clock.now(),
        version="",
        cause="source",
        end_cause=None,
        valid_from=writer.number,
        valid_to=None,
    )


def _json(value):
    return orjson.dumps(value, default=tuple, option=orjson.OPT_SORT_KEYS)
