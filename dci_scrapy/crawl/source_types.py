"""The two types of source: a site whose pages are discovered, and a dataset whose spider knows what to ask for."""

from abc import ABC, abstractmethod
from datetime import timedelta

from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl import due
from dci_scrapy.extract.loader import refresh_mode
from dci_scrapy.extract.registry import registry
from dci_scrapy.model.state import DocumentState

TABLE_SPIDER = "dci_scrapy.spiders.tables:TableSpider"


class SourceType(ABC):
    """What a run must know about the way in which its source is read."""

    has_pages: bool  # its documents are web pages, which may be walls, move, or be redesigned
    documents_at_once: int  # when they are read from the archive

    def __init__(self, connector: Connector) -> None:
        self.connector = connector
        self.refresh_mode = refresh_mode(connector)
        self.is_feed = self.refresh_mode == "append"

    @property
    @abstractmethod
    def spider(self) -> str | None:
        """The spider that reads it, as `module:Class`. None means the generic one."""

    @property
    @abstractmethod
    def keys_move(self) -> bool:
        """Whether a later document's record replaces an earlier document's of the same key."""

    @property
    @abstractmethod
    def enumerates(self) -> bool:
        """Whether a run lists everything that the source has."""

    @abstractmethod
    def interval(self, state: DocumentState) -> timedelta | None:
        """Returns how often a document is checked, or None for never."""

    def is_story(self, state: DocumentState) -> bool:
        """Whether the document is history, as a feed's item is. It is never removed, and never goes stale."""
        if self.is_feed:
            return True
        return not self.connector.refresh_mode and (state.found_by or "").startswith("feed")


class PageSource(SourceType):
    """A website, read through its sitemaps, feeds and links."""

    has_pages = True
    documents_at_once = 64
    spider = None
    keys_move = False
    enumerates = True

    def __init__(self, connector: Connector) -> None:
        super().__init__(connector)
        self._intervals: dict[str, timedelta | None] = {}

    def interval(self, state: DocumentState) -> timedelta | None:
        if state.group not in self._intervals:
            self._intervals[state.group] = self.connector.interval(state.group)
        return self._intervals[state.group]


class DatasetSource(SourceType):
    """An API, a table or a set of record files. One document may hold many thousands of records."""

    has_pages = False
    documents_at_once = 1

    @property
    def spider(self) -> str:
        if self.connector.implementation:
            return registry().implementations[self.connector.implementation].spider
        return TABLE_SPIDER

    @property
    def keys_move(self) -> bool:
        return self.refresh_mode == "incremental"

    @property
    def enumerates(self) -> bool:
        return self.refresh_mode == "snapshot"

    def interval(self, state: DocumentState) -> timedelta | None:
        return due.discovery_interval(self.connector)


def source_type(connector: Connector) -> SourceType:
    if connector.implementation or connector.reads_tables:
        return DatasetSource(connector)
    return PageSource(connector)
