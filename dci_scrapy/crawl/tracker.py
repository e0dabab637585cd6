"""The states of a connector's documents during a run."""

from collections.abc import Iterator

from dci_scrapy import clock
from dci_scrapy.crawl.batch_writer import BatchWriter
from dci_scrapy.index import life, scheduling
from dci_scrapy.model import events
from dci_scrapy.model.document import document_id
from dci_scrapy.model.state import DocumentState


class Tracker:
    """Holds each document's state. `apply` is the only way to change one, and has it saved."""

    def __init__(self, connector: str, writer: BatchWriter) -> None:
        self._connector = connector
        self._writer = writer
        self._states: dict[str, DocumentState] = {}

    def load(self, states: dict[str, DocumentState]) -> None:
        """Starts from what the last run left, less whatever a wrong clock dated in the future."""
        self._states = states
        now = clock.now()
        for state in self:
            if scheduling.is_ahead(state.attempted_at, now):
                self.apply(state.id, events.ClockCorrected())

    def __iter__(self) -> Iterator[DocumentState]:
        return iter(self._states.values())

    def __getitem__(self, name: str) -> DocumentState:
        return self._states[name]

    def at(self, url: str) -> DocumentState | None:
        return self._states.get(document_id(self._connector, url))

    def track(self, url: str) -> DocumentState:
        """Returns the document at this URL, which may be a new one."""
        name = document_id(self._connector, url)
        if name not in self._states:
            self._states[name] = DocumentState(name, self._connector, url)
        return self._states[name]

    def apply(self, name: str, event: events.Event) -> DocumentState:
        before = self._states[name]
        after = life.advance(before, event, clock.now())
        if after != before:
            self._states[name] = after
            self._writer.save(after)
        return after

    def trail(self, start: DocumentState) -> list[DocumentState]:
        """Returns a document, the one that took its place, and so on to the last."""
        trail = {start.id: start}
        following = self._states.get(start.moved_to or "")
        while following and following.id not in trail:
            trail[following.id] = following
            following = self._states.get(following.moved_to or "")
        return list(trail.values())
