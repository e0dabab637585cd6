"""Splits a page's title, such as `FRA1 | Data Centers | Acme`, into its parts."""

import re

LONGEST_TITLE = 300

_SEPARATOR = re.compile(r"\s*\|\s*|\s+(?:[-–—·•»]|::)\s+")


def split_title(title: str) -> list[str]:
    """Return the parts that are not empty. A hyphen within a word separates nothing."""
    parts = _SEPARATOR.split(title[:LONGEST_TITLE])
    return [part for part in parts if part]
