"""What a run has staged, and the changes that this means for its source's records."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# read: its records replace its earlier ones. partial, unreadable: its silence means nothing. same: new bytes, same
# records. gone: the source no longer has it. moved: it redirects to another document.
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
    old: Row | None
    new: Row | None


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


@dataclass(slots=True)
class Staged:
    actions: dict[str, DocumentAction] = field(default_factory=dict)
    moves: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    rejected: list[Row] = field(default_factory=list)
    deleted: dict[str, str] = field(default_factory=dict)  # key → the document that reports its deletion
    reparsed: set[str] = field(default_factory=set)  # documents whose bytes are those published: any change is ours


@dataclass(slots=True)
class Plan:
    changes: list[Change] = field(default_factory=list)
    reread: int = 0
    unsettled: set[str] = field(default_factory=set)  # documents to read again, as their removals must wait
    withheld: set[str] = field(default_factory=set)  # documents that keep the claims of an earlier body
    doubles: list[Row] = field(default_factory=list)  # left behind by a move, and already published at the new URL
    vacated: dict[str, str] = field(default_factory=dict)  # document → the one that now has its records
