"""Derives a run's counts, and the evidence for its health, from what each fetch and reading gave."""

from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.index.holds import Impact
from dci_scrapy.model import events
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.state import DocumentState
from dci_scrapy.model.stats import Counts, HealthStats


class Tally:
    """The only writer of a run's `Counts` and `HealthStats`."""

    def __init__(self) -> None:
        self.counts = Counts()
        self.stats = HealthStats()
        self.planned = 0  # documents that the run means to take, for its progress bar
        self.done = 0
        self.last_error = ""
        self.interrupted: set[str] = set()  # documents on which an exception was raised

    def plan(self, documents: int) -> None:
        self.planned += documents

    def finish_one(self) -> None:
        self.done += 1

    def discovered(self, urls: int) -> None:
        self.counts.discovered += urls

    def listing_answered(self) -> None:
        self.stats.listings += 1

    def result(self, before: DocumentState, result: events.FetchResult, *, stood_in: bool = False) -> None:
        """Counts one fetch. With `stood_in`, the document's feed item serves in its place."""
        is_repeat = bool(before.errors or before.gone or before.withheld_for == "unreadable")
        match result:
            case events.Fetched(unreadable=True):
                self.counts.fetched += 1
                self.refusal(events.Refused("unreadable", "A document cannot be read"), is_repeat=is_repeat)
            case events.Fetched() | events.NotModified():
                self.counts.fetched += 1
                self.stats.answered += 1
            case events.Gone() if before.listed:
                self.counts.failed += 1
                self.stats.missing += 1
                self.stats.repeats += int(is_repeat)
            case events.NotThePage(code, message):
                self.result(before, events.Refused(code, message, "blocked"), stood_in=stood_in)
            case events.Refused(kind="blocked" | "disallowed") if stood_in:
                # Working from the feed is how such a publisher is read, so it is no sign of ill health.
                self.counts.blocked += int(result.kind == "blocked")
                self.stats.answered += 1
            case events.Refused():
                self.refusal(result, is_repeat=is_repeat)

    def refusal(self, refused: events.Refused, *, is_repeat: bool = False) -> None:
        """Counts a request that brought nothing, whether or not it was for a document."""
        if refused.kind == "blocked":
            self.counts.blocked += 1
            self.stats.blocked += 1
        elif refused.kind == "budget":
            self.stats.unaffordable += 1
        elif refused.kind == "disallowed":
            self.stats.disallowed += 1
        else:
            self.counts.failed += 1
            self.stats.failed += 1
            self.stats.deferred += int(refused.kind == "deferred")
            self.last_error = refused.message
        if is_repeat and refused.kind in ("blocked", "failed"):
            self.stats.repeats += 1

    def kept(self) -> None:
        """Counts an earlier reply that serves in place of a new request."""
        self.counts.discovered += 1
        self.stats.answered += 1

    def unchanged(self, state: DocumentState) -> None:
        self.counts.unchanged += 1
        if state.published_shape and not state.withheld:
            self.stats.confirmed += 1

    def extracted(self, records: int) -> None:
        self.counts.extracted += 1
        self.counts.candidates += records

    def page_read(self, state: DocumentState, extraction: Extraction, *, has_links: bool, may_empty: bool) -> None:
        """Notes whether a page gave what a page of its kind should, which shows a change of schema."""
        if extraction.records:
            self.stats.read += 1
        elif state.published_shape:
            if not (may_empty or state.withheld):  # one that was empty before is no news
                self.stats.read += 1
                self.stats.emptied += 1
        elif extraction.extractors and not (has_links or extraction.off_topic or is_index(extraction.page_type)):
            self.stats.read += 1

    def accepted(self) -> None:
        self.counts.accepted += 1

    def rejected(self) -> None:
        self.counts.rejected += 1

    def rights_blocked(self, values: int) -> None:
        self.counts.rights_blocked += values

    def exception(self, document_id: str) -> None:
        if document_id not in self.interrupted:
            self.interrupted.add(document_id)
            self.counts.failed += 1
            self.stats.interrupted += 1

    def published(self, impact: Impact) -> None:
        self.counts.created = impact.created
        self.counts.updated = impact.updated
        self.counts.tombstoned = impact.removed

    def held(self, changes: int) -> None:
        self.counts.quarantined = changes
