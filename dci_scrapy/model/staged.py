"""What a run has staged, and the changes that this means for its source's records."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from dci_scrapy.model.state import WithheldFor

# What a run found out about a document.
#   read        its records replace its earlier ones
#   partial     some of it was not read, so its silence means nothing
#   unreadable  none of it was read
#   same        new bytes, which give the published records
#   gone        the source no longer has it
#   moved       another document has taken its place
DocumentAction = Literal["read", "partial", "unreadable", "same", "gone", "moved"]


class Row(NamedTuple):
    """A staged or published record, without its claims."""

    id: int
    document_id: str
    key: str
    kind: str
    name: str | None
    digest: str
    value_digest: str
    lineage: str = ""


class Change(NamedTuple):
    """A record that is added (no `old`), removed (no `new`) or replaced."""

    old: Row | None
    new: Row | None

    @property
    def document_id(self) -> str:
        """The document whose reading causes the change."""
        row = self.new or self.old
        assert row
        return row.document_id


class Revert(NamedTuple):
    """One record's change that must not be published again."""

    connector: str
    lineage: str
    digest: str  # either digest of the statement that stays out, or empty for a removal
    document_id: str
    key: str
    restored_id: int | None  # the version that was put back
    rules: str  # the connector's at the time; empty if they are not known


class Coverage(NamedTuple):
    """How much of its source a run saw, as its spider tells at the end."""

    discovered: bool = False  # it read the source's listings
    complete: bool = False  # it saw everything that the source has
    truncated: bool = False  # it left due work undone
    resting: int = 0  # healthy pages that were not due
    missing_listings: str | None = None  # `feed` or `sitemap`, if none of that kind could be read
    next_check: datetime | None = None
    checkpoint: dict[str, Any] | None = None


class PublishOptions(NamedTuple):
    """How a run's statements are to be taken."""

    version: str
    pages: bool  # its documents are web pages, not replies of an API or dataset
    feed: bool  # old items drop off its listing
    keys_move: bool  # a later reply's record replaces an earlier one's
    complete: bool  # it enumerated everything that the source has
    may_remove: bool
    reprocess: bool
    accept_losses: bool
    force: bool = False


class Evidence(NamedTuple):
    """What is known of a staged document, beside what is published of it."""

    url: str
    seen_at: datetime | None
    is_story: bool
    cut_off: bool  # its HTML breaks off
    by_rules: bool  # any change comes from the rules or the feed item, not from the body
    was_stand_in: bool  # what is published was read from its feed item
    doubted_since: datetime | None  # when it first gave this very reading, if that was not believed


@dataclass(slots=True)
class Staged:
    """Everything that a run has staged."""

    actions: dict[str, DocumentAction] = field(default_factory=dict)
    moves: dict[str, str] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    rejected: list[Row] = field(default_factory=list)
    deleted: dict[str, str] = field(default_factory=dict)  # key → the document that reports its deletion

    def is_by_rules(self, document_id: str) -> bool:
        evidence = self.evidence.get(document_id)
        return evidence is not None and evidence.by_rules


@dataclass(slots=True)
class Plan:
    """What publishing a run will do."""

    changes: list[Change] = field(default_factory=list)
    restated: list[Row] = field(default_factory=list)  # published records that were read just as they are
    reread: int = 0  # published records that were read again, changed or not
    doubles: list[Row] = field(default_factory=list)  # left behind by a move, and already published at the new URL
    vacated: dict[str, str] = field(default_factory=dict)  # document → the one that now has its records
    unsettled: set[str] = field(default_factory=set)  # documents to stage again, as their removals must wait
    withheld: dict[str, WithheldFor] = field(default_factory=dict)  # documents that keep earlier records
    unconfirmed: list[Row] = field(default_factory=list)  # the records that they keep

    def hold_back(self, changes: list[Change], reason: WithheldFor) -> None:
        """Takes these changes out, so that the records stay as they are."""
        held = set(changes)
        if not held:
            return
        self.changes = [change for change in self.changes if change not in held]
        for change in changes:
            self.withheld[change.document_id] = reason
            if change.old is None:
                continue
            self.unconfirmed.append(change.old)
            if change.old.document_id != change.document_id:
                self.vacated.pop(change.old.document_id, None)
                self.unsettled.add(change.old.document_id)
