"""The issues that a run raises, and the inputs that it read."""

import logging
from collections import Counter
from typing import Any

from dci_scrapy.index.identity import EMPTY_DIGEST, combine
from dci_scrapy.model.issue import Issue

EXAMPLES_PER_CODE = 50
INPUTS_LISTED = 100

logger = logging.getLogger("dci")
_LOG_LEVELS = {"error": logging.ERROR, "warning": logging.WARNING, "info": logging.DEBUG}


class Diagnostics:
    """Counts every issue, and keeps the first few of each code."""

    def __init__(self, connector: str) -> None:
        self.connector = connector
        self.totals: Counter[str] = Counter()
        self.issues: list[Issue] = []
        self._inputs: dict[str, str] = {}
        self._input_digest = EMPTY_DIGEST

    def report(self, issue: Issue) -> None:
        self.totals[issue.code] += 1
        if self.totals[issue.code] <= EXAMPLES_PER_CODE:
            self.issues.append(issue)
            said = f"{issue.message} <{issue.url}>" if issue.url else issue.message
            logger.log(_LOG_LEVELS[issue.level], "%s: %s: %r", self.connector, issue.code, said)

    def read(self, url: str, body_hash: str) -> None:
        """Notes one of the run's inputs."""
        self._input_digest = combine(self._input_digest, [body_hash])
        if len(self._inputs) < INPUTS_LISTED:
            self._inputs[url] = body_hash

    def as_json(self) -> dict[str, Any]:
        return {
            "issues": [issue.as_json() for issue in self.issues],
            "issueCounts": dict(self.totals),
            "inputDigest": self._input_digest,
            "inputDigests": self._inputs,
        }
