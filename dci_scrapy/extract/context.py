"""What a parser is handed beside its page."""

from dataclasses import dataclass, field
from typing import Any

from dci_scrapy.config.schema import Connector
from dci_scrapy.model.issue import Issue, Level


@dataclass(slots=True)
class Context:
    """A parser's connector and parameters, and the place for what it finds besides records."""

    connector: Connector
    url: str
    params: dict[str, Any] = field(default_factory=dict)  # the extractor's, or the implementation's
    issues: list[Issue] = field(default_factory=list)
    announcement: dict[str, Any] | None = None  # set by news parsers
    partial: bool = False  # set when part of the document was unreadable, so that its silence removes nothing
    container: bool = False  # the page is one match of `each`, and so describes exactly one thing
    candidates: list[tuple[str, Any]] = field(default_factory=list)  # all that was weighed, by record key
    suggestions: list[Any] = field(default_factory=list)  # readings that fell just short

    def key(self, *parts: object) -> str:
        return f"{self.connector.namespace}:{'/'.join(map(str, parts))}".lower()

    def report(self, code: str, message: str, level: Level = "warning") -> None:
        self.issues.append(Issue(code, level, message, self.url))
