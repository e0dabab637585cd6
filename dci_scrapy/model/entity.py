"""Records as the index holds them, and the entities that they make."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dci_scrapy.model.record import Claim, Record

ENTITY_ID = re.compile(r"[a-z]{3}_[0-9a-f]{14}")
HIDDEN = "hidden"  # a correction with this claim keeps its whole entity out of the index
_NO_TARGETS: frozenset[str] = frozenset()


class Source(NamedTuple):
    """What the index knows of a connector, so that every node chooses values alike."""

    id: str
    name: str
    kind: str
    priority: int
    license: str
    attribution: str
    license_policy: str
    corrections: bool  # a team's own `files` at priority 1, or `dci correct`


# The source of what `dci correct` stores. No connector can have its id.
MANUAL = Source(
    id="dci.correct",
    name="Corrections",
    kind="other",
    priority=0,
    license="Your team's own",
    attribution="Your team",
    license_policy="open",
    corrections=True,
)


class Member(NamedTuple):
    """A published record. Its `ref` is the same wherever and whenever that document gave that key."""

    ref: str
    source: Source
    url: str
    record: Record
    is_stale: bool = False  # its document has missed three of its checks

    @property
    def is_manual(self) -> bool:
        return self.source.id == MANUAL.id

    def targets(self) -> frozenset[str]:
        """Returns the keys and entity ids that this record says it is the same thing as."""
        record = self.record
        if not (record.relations or self.source.corrections):
            return _NO_TARGETS
        found = {each.target for each in record.relations if each.predicate == "same_as"}
        written_key = record.key.partition(":")[2]
        if self.source.corrections and ENTITY_ID.fullmatch(written_key):
            found.add(written_key)
        return frozenset(found)


class Citation(NamedTuple):
    """A member of an entity, as much as an export needs of it."""

    record_id: int
    lineage: str
    connector: str
    key: str
    url: str
    document_id: str

    @property
    def ref(self) -> str:
        return f"{self.key}@{self.document_id}"


class Stated(NamedTuple):
    """A claim, and the member that makes it."""

    member: Member
    claim: Claim


class Join(NamedTuple):
    """Why two members are one entity, or might be, or are related. `left` and `right` are their refs."""

    left: str
    right: str
    rule: str
    evidence: str


@dataclass(slots=True)
class Entity:
    """The members that are one thing, with one value chosen for each field."""

    kind: str
    members: list[Member]
    values: dict[str, Any] = field(default_factory=dict)  # flat, as exported
    chosen: dict[str, Stated] = field(default_factory=dict)  # the claim behind each value
    relations: list[tuple[str, str]] = field(default_factory=list)  # (predicate, target key), sorted
    joins: list[Join] = field(default_factory=list)  # the rule behind each merge, and each matched relation
    withheld: dict[str, str] = field(default_factory=dict)  # member ref → why its pin is not used
