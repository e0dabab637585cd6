"""Decides whether to believe a page that says less than it did.

One reply is thin evidence. A small loss is believed when the page shows it a second time, and a
large one when it has lasted for weeks. A large loss on most of a site's pages is a redesign, and
waits for a person.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from enum import IntEnum
from typing import NamedTuple

from dci_scrapy.model.issue import Issue
from dci_scrapy.model.proposals import is_suggested
from dci_scrapy.model.record import Record
from dci_scrapy.model.staged import Change, Evidence, Row, Staged
from dci_scrapy.model.state import WithheldFor

LARGE_LOSS_LASTS = timedelta(days=21)
REDESIGN_PAGES_MIN = 3
LARGE_LOSS_MIN = 2  # fields or records, which must also be half of what there was
ORDINARY_TURNOVER = 0.2  # the share of its records that a whole list may drop at once
SAME_HEADLINE_SHARE = 0.5  # of a headline's words, that an edited one keeps

_LABELS = ("name", "title")
_PLACES = ("address", "city")
_WORD = re.compile(r"\w+")


class Edit(NamedTuple):
    """What a change does to a record's fields."""

    change: Change
    had: int  # stated fields before
    lost: list[str]
    altered: list[str]  # had a value, and now have another
    gained: list[str]
    restated: list[str]  # those of `altered` that the page itself states
    retitled: bool  # its headline is another one altogether

    @property
    def is_another_thing(self) -> bool:
        """Whether both its name and its place are new, as when a server sends some other page's body."""
        return "name" in self.restated and any(name in self.restated for name in _PLACES)


class Size(IntEnum):
    """How much a page has lost."""

    NONE = 0
    SMALL = 1
    SHARED = 2  # a small loss that other pages have too, as from one broken selector
    LARGE = 3
    EVERYTHING = 4


@dataclass(slots=True)
class Doubt:
    """A document's loss that is not believed, with the changes that must wait."""

    document_id: str
    evidence: Evidence
    size: Size = Size.NONE
    changes: list[Change] = field(default_factory=list)
    issues: list[Issue] = field(default_factory=list)

    @property
    def reason(self) -> WithheldFor:
        return "story" if self.evidence.is_story else "loss"

    @property
    def awaits_review(self) -> bool:
        """Whether the changes are shown in a held run, so that approving it believes them."""
        is_new = self.evidence.doubted_since is None
        return is_new and self.size < Size.EVERYTHING and not self.evidence.is_story

    def add(self, size: Size, changes: Iterable[Change], code: str, message: str, key: str | None = None) -> None:
        self.size = max(self.size, size)
        self.changes.extend(changes)
        self.issues.append(Issue(code, "warning", message, self.evidence.url, key))


class PageCounts(NamedTuple):
    """The source's published pages as a whole."""

    productive: int  # pages that have records
    doubted: int  # pages whose loss is already in doubt

    def is_redesigned(self, doubts: int) -> bool:
        """Whether most of the pages are in doubt, given how many this run doubts."""
        pages = max(doubts, self.doubted)
        return pages >= REDESIGN_PAGES_MIN and pages * 2 > self.productive


def compare(change: Change, before: Record, after: Record) -> Edit:
    """Returns what the change does to the record's fields."""
    had = 0
    lost = []
    altered = []
    restated = []
    for name, claim in before.claims.items():
        # A suggested value stands only while its words do, so its going is no sign of a broken page.
        was_stated = claim.basis == "stated" and not is_suggested(claim)
        if was_stated:
            had += 1
        if was_stated and not _gives(after, name):
            lost.append(name)
        elif claim.value != after.get(name):
            altered.append(name)
            if was_stated:
                restated.append(name)

    gained = [name for name, claim in after.claims.items() if claim.basis == "stated" and not _gives(before, name)]
    retitled = "title" in altered and not _is_same_headline(before.get("title"), after.get("title"))
    return Edit(change, had, lost, altered, gained, restated, retitled)


def is_gutted(lost: int, had: int) -> bool:
    """Whether so much is lost that a broken page is likelier than an edit."""
    return lost >= LARGE_LOSS_MIN and lost * 2 >= had


def find_doubts(
    staged: Staged, live: list[Row], changes: list[Change], edits: list[Edit], site: PageCounts
) -> list[Doubt]:
    """Returns the losses among these changes that are not believed yet."""
    doubts: dict[str, Doubt] = {}

    def doubt_of(name: str) -> Doubt:
        return doubts.setdefault(name, Doubt(name, staged.evidence[name]))

    removals = _removals_by_page(staged, changes)
    # Changed rules that leave the source with nothing are likelier a typo than a wish.
    drains_the_source = not staged.rows and len(removals) * 2 > site.productive
    records_before = Counter(row.document_id for row in live)
    pages_with_records = {row.document_id for row in staged.rows}
    for name, removed in removals.items():
        evidence = staged.evidence[name]
        if evidence.was_stand_in or (evidence.by_rules and not drains_the_source):
            continue
        if name not in pages_with_records:
            message = "The page gave records, and now gives none. They are kept as they were"
            doubt_of(name).add(Size.EVERYTHING, removed, "page_yields_nothing", message)
            continue
        size = _size_of_removal(len(removed), records_before[name], evidence)
        if size != Size.NONE:
            message = f"The page no longer gives {len(removed)} of its records. They are kept as they were"
            doubt_of(name).add(size, removed, "page_lost_records", message)

    edits = [edit for edit in edits if _is_by_the_page(edit.change, staged)]
    losses_by_field = Counter(name for edit in edits for name in edit.lost)
    for edit in edits:
        name = edit.change.document_id
        size = _size_of_edit(edit, losses_by_field, staged.evidence[name])
        if size != Size.NONE:
            what = ", ".join(edit.lost) or "its former name"
            message = f"The page no longer gives {what}, so its record is kept as it was"
            key = edit.change.old.key if edit.change.old else None
            doubt_of(name).add(size, [edit.change], "record_lost_fields", message, key)

    _keep_stories_whole(doubts, changes)
    is_redesigned = drains_the_source or site.is_redesigned(len(doubts))

    def is_believed(doubt: Doubt) -> bool:
        if is_redesigned and doubt.size >= Size.LARGE:
            return False
        return has_lasted(doubt.evidence, doubt.size)

    return [doubt for doubt in doubts.values() if not is_believed(doubt)]


def doubt_of_empty_service(staged: Staged, changes: list[Change], live_records: int) -> list[Doubt]:
    """Returns a doubt if a remote dataset has just answered with nothing at all. A local file is believed."""
    if not changes or len(changes) < live_records or any(change.new for change in changes):
        return []
    for name, action in staged.actions.items():
        evidence = staged.evidence[name]
        is_remote = not evidence.url.startswith("file:")
        if action == "read" and is_remote and not (evidence.by_rules or has_lasted(evidence, Size.SMALL)):
            doubt = Doubt(name, evidence)
            message = "The source gave records, and now gives none. They are kept until it does so again"
            doubt.add(Size.SMALL, changes, "source_yields_nothing", message)
            return [doubt]
    return []


def has_lasted(evidence: Evidence, size: Size) -> bool:
    """Whether the page has shown this loss for long enough to be believed."""
    if evidence.is_story or not (evidence.doubted_since and evidence.seen_at):
        return False
    lasted = evidence.seen_at - evidence.doubted_since
    if size == Size.SMALL:
        return lasted > timedelta()
    return lasted >= LARGE_LOSS_LASTS


def replaced_pages(staged: Staged, live: list[Row]) -> dict[str, set[str]]:
    """Returns each page that gives none of the names that it gave → the names that it gives now."""
    before: dict[str, set[str]] = defaultdict(set)
    for row in live:
        page = staged.moves.get(row.document_id, row.document_id)
        before[page].add(row.name or row.key)
    after: dict[str, set[str]] = defaultdict(set)
    for row in staged.rows:
        if row.document_id in before:
            after[row.document_id].add(row.name or row.key)

    replaced = {}
    for page, names in after.items():
        if names.isdisjoint(before[page]) and not staged.is_by_rules(page):
            replaced[page] = names
    return replaced


def find_echoes(staged: Staged, replaced: dict[str, set[str]], namesakes: list[Row], site: PageCounts) -> list[Doubt]:
    """Returns the pages that now repeat another page, as a broken cache or router makes them do.

    `namesakes` are the source's published records that have one of the new names.
    """
    owners = {(row.document_id, row.name) for row in namesakes}
    pages_by_name: dict[str, set[str]] = defaultdict(set)  # name → the pages that give it after this run
    for row in staged.rows:
        pages_by_name[row.name or row.key].add(row.document_id)
    # A page has handed a name over only if it is gone, or goes on without that record.
    handing_over = {row.document_id for row in staged.rows}
    handing_over -= replaced.keys() | {row.document_id for row in staged.rejected}
    for row in namesakes:
        if row.document_id not in handing_over and staged.actions.get(row.document_id) != "gone":
            pages_by_name[row.name or row.key].add(row.document_id)

    echoes = []
    for page, names in replaced.items():
        if any((page, name) in owners for name in names):
            continue  # the name is its own, and an older page has come to point here
        if all(pages_by_name[name] - {page} for name in names):
            doubt = Doubt(page, staged.evidence[page])
            message = "The page now says just what another page says. Its own records are kept as they were"
            doubt.add(Size.EVERYTHING, [], "page_repeats_another", message)
            echoes.append(doubt)
    if site.is_redesigned(len(echoes)):
        return echoes
    return [doubt for doubt in echoes if not has_lasted(doubt.evidence, doubt.size)]


def _removals_by_page(staged: Staged, changes: list[Change]) -> dict[str, list[Change]]:
    """Returns the removals that rest on nothing but a page's silence."""
    removals = defaultdict(list)
    for change in changes:
        if change.new is None and staged.actions.get(change.document_id) == "read":
            removals[change.document_id].append(change)
    return removals


def _size_of_removal(removed: int, had: int, evidence: Evidence) -> Size:
    if evidence.is_story or is_gutted(removed, had):
        return Size.LARGE
    if evidence.cut_off or removed == had or removed > max(1, had * ORDINARY_TURNOVER):
        return Size.SMALL
    return Size.NONE


def _is_by_the_page(change: Change, staged: Staged) -> bool:
    """Whether the change comes from a new body, in place of a real one."""
    assert change.old
    former = staged.evidence.get(change.old.document_id)
    if former and former.was_stand_in:
        return False
    return not staged.is_by_rules(change.document_id)


def _size_of_edit(edit: Edit, losses_by_field: Counter[str], evidence: Evidence) -> Size:
    """Returns how much an edit loses. `losses_by_field` counts the records that lose each field in this run."""
    if evidence.is_story:
        is_corrected = "title" in edit.altered and not edit.retitled
        if edit.retitled or (edit.lost and not is_corrected):
            return Size.LARGE
        return Size.NONE
    is_gutted_now = is_gutted(len(edit.lost), edit.had)
    if edit.is_another_thing and not is_gutted_now:
        return Size.SMALL
    if not edit.lost:
        return Size.NONE
    if "status" in edit.altered and not evidence.cut_off:
        return Size.NONE  # a site that opens or closes rewrites its page
    if is_gutted_now:
        return Size.LARGE
    has_news = edit.gained or set(edit.restated).difference(_LABELS)
    if has_news and not evidence.cut_off:
        return Size.NONE
    is_shared = any(losses_by_field[name] > 1 for name in edit.lost)
    return Size.SHARED if is_shared else Size.SMALL


def _keep_stories_whole(doubts: dict[str, Doubt], changes: list[Change]) -> None:
    """Holds back all changes of a doubted story. Its records come from one text, so a teaser changes none."""
    for change in changes:
        doubt = doubts.get(change.document_id)
        if doubt and doubt.evidence.is_story and change not in doubt.changes:
            doubt.changes.append(change)


def _gives(record: Record, name: str) -> bool:
    return name in record.claims and record.claims[name].basis != "default"


def _is_same_headline(before: str | None, after: str | None) -> bool:
    old_words = set(_WORD.findall((before or "").lower()))
    new_words = set(_WORD.findall((after or "").lower()))
    return len(old_words & new_words) >= len(old_words) * SAME_HEADLINE_SHARE
