"""What a parser is handed beside its page."""

from dataclasses import dataclass, field
from typing import Any

from dci_scrapy.config.schema import Connector
from dci_scrapy.model.issue import Issue, Level


@dataclass(slots=True)
class Context:
    connector: Connector
    url: str
    params: dict[str, Any] = field(default_factory=dict)  # the extractor's, or the implementation's
    issues: list[Issue] = field(default_factory=list)
    announcement: dict[str, Any] | None = None  # set by news parsers
    partial: bool = False  # set when part of the document was unreadable, so that its silence removes nothing

    def key(self, *parts: object) -> str:
        return f"{self.connector.namespace}:{'/'.join(map(str, parts))}".lower()

    def report(self, code: str, message: str, level: Level = "warning") -> None:
        self.issues.append(Issue(code, level, message, self.url))
