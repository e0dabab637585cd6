"""GitHub's trees and rate limits, and globs over a repository's paths."""

import base64
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import Any

import orjson

from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable

UNSTATED_WAIT = 60


def tree_of(page: Page) -> tuple[list[dict[str, Any]], bool]:
    """Return a tree's entries, and whether GitHub left some out."""
    match page.json:
        case {"tree": list(entries), **rest}:
            return entries, bool(rest.get("truncated"))
    raise Unreadable("unexpected_reply", "The reply is not a Git tree")


def content_of(doc: Document) -> bytes:
    """Return a file's bytes. A server that does not offer the raw media type wraps them in JSON."""
    with suppress(orjson.JSONDecodeError):
        match orjson.loads(doc.body):
            case {"encoding": "base64", "content": str(content)}:
                return base64.b64decode(content)
    return doc.body


def throttled_for(doc: Document, now: float) -> float | None:
    """Return the seconds to wait, or None if the reply is not about a rate limit. A 403 may be a plain refusal."""
    if doc.status not in (403, 429):
        return None
    asked = doc.headers.get("retry-after", "")
    reset = doc.headers.get("x-ratelimit-reset", "")
    if asked.isdecimal():
        return int(asked)
    if doc.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(0, int(reset) - now) + 1
    return UNSTATED_WAIT if doc.status == 429 or b"rate limit" in doc.body.lower() else None


def matches(pattern: str, path: str) -> bool:
    """Match a glob as on disk: `*` stays in one folder, `**` spans any number, and neither takes a hidden name."""
    parts = PurePosixPath(pattern.lstrip("/")).parts
    return len(parts) in _reached(parts, path)


def may_hold(pattern: str, folder: str) -> bool:
    parts = PurePosixPath(pattern.lstrip("/")).parts
    return any(position < len(parts) for position in _reached(parts, folder))


def _reached(parts: tuple[str, ...], path: str) -> set[int]:
    """Return how many parts of the pattern the path can use up."""
    positions = _past_stars(parts, {0})
    for name in path.split("/"):
        reached = set()
        for at in positions - {len(parts)}:
            part = parts[at]
            is_hidden = name.startswith(".") and not part.startswith(".")
            if fnmatchcase(name, part) and not is_hidden:
                reached.add(at if part == "**" else at + 1)
        positions = _past_stars(parts, reached)
    return positions


def _past_stars(parts: tuple[str, ...], positions: set[int]) -> set[int]:
    for at, part in enumerate(parts):
        if part == "**" and at in positions:
            positions.add(at + 1)
    return positions
