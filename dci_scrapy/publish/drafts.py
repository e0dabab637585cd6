"""An entity as it will be stored, before it has an id."""

from collections.abc import Mapping
from typing import NamedTuple

from dci_scrapy.index import identity
from dci_scrapy.model.entity import Entity
from dci_scrapy.model.issue import Issue
from dci_scrapy.store import entities
from dci_scrapy.store.records import StoredRecord


class DraftMember(NamedTuple):
    """One of an entity's records."""

    record_id: int
    lineage: str
    key: str
    connector: str
    ref: str


class Draft(NamedTuple):
    """An entity's columns, its members, and what to report if it is published."""

    kind: str
    name: str | None
    fields: str
    evidence: str
    digest: str
    members: list[DraftMember]
    issues: list[Issue]


def draft_of(entity: Entity, stored: Mapping[str, StoredRecord]) -> Draft:
    """Returns an entity's draft. `stored` holds each member's record by its ref."""
    members = []
    for member in entity.members:
        record = stored[member.ref]
        members.append(DraftMember(record.id, record.lineage, record.key, record.connector, member.ref))
    issues = []
    for ref, reason in entity.withheld.items():
        issues.append(Issue("shared_pin", "warning", reason, stored[ref].url, stored[ref].key, "lat"))
    name = entity.values.get("name") or entity.values.get("title")
    fields, evidence = entities.encode(entity, stored)
    return Draft(entity.kind, name, fields, evidence, identity.entity_digest(entity), members, issues)
