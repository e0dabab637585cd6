"""The states of a connector's documents during a run."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from dci_scrapy import clock
from dci_scrapy.crawl.batch_writer import BatchWriter
from dci_scrapy.index import life, scheduling
from dci_scrapy.model import events
from dci_scrapy.model.document import document_id
from dci_scrapy.model.state import DocumentState

_OWN_FIELDS = 3  # a state begins with its id, connector and URL


class _Unfetched(NamedTuple):
    """A document that is only listed, in a sixth of the memory. A sitemap may list 500,000."""

    url: str
    rest: tuple[Any, ...]  # of its state, which it shares with those that were listed alike


class Tracker:
    """Holds each document's state. `apply` is the only way to change one, and has it saved."""

    def __init__(self, connector: str, writer: BatchWriter) -> None:
        self._connector = connector
        self._writer = writer
        self._states: dict[str, DocumentState | _Unfetched] = {}
        self._shared: dict[tuple[Any, ...], tuple[Any, ...]] = {}

    def load(self, states: Iterable[DocumentState]) -> None:
        """Starts from what the last run left, less whatever a wrong clock dated in the future."""
        now = clock.now()
        for state in states:
            self._keep(state)
            if scheduling.is_ahead(state.attempted_at, now):
                self.apply(state.id, events.ClockCorrected())

    def __iter__(self) -> Iterator[DocumentState]:
        return (self[name] for name in self._states)

    def __getitem__(self, name: str) -> DocumentState:
        kept = self._states[name]
        if isinstance(kept, DocumentState):
            return kept
        return DocumentState._make((name, self._connector, kept.url, *kept.rest))

    def at(self, url: str) -> DocumentState | None:
        name = document_id(self._connector, url)
        return self[name] if name in self._states else None

    def known_spelling(self, url: str) -> str:
        """Returns the URL, as the very string that its document has if there is one."""
        kept = self._states.get(document_id(self._connector, url)) if self._states else None
        return kept.url if kept else url

    def track(self, url: str) -> DocumentState:
        """Returns the document at this URL, which may be a new one."""
        name = document_id(self._connector, url)
        if name not in self._states:
            self._states[name] = DocumentState(name, self._connector, url)
        return self[name]

    def apply(self, name: str, event: events.Event) -> DocumentState:
        before = self[name]
        after = life.advance(before, event, clock.now())
        if after != before:
            self._keep(after)
            self._writer.save(after)
        return after

    def trail(self, start: DocumentState) -> list[DocumentState]:
        """Returns a document, the one that took its place, and so on to the last."""
        trail = {start.id: start}
        following = start.moved_to
        while following and following in self._states and following not in trail:
            trail[following] = self[following]
            following = trail[following].moved_to
        return list(trail.values())

    def _keep(self, state: DocumentState) -> None:
        if state.attempts or state.meta or state.validators:
            self._states[state.id] = state
        else:
            rest = state[_OWN_FIELDS:]
            self._states[state.id] = _Unfetched(state.url, self._shared.setdefault(rest, rest))
