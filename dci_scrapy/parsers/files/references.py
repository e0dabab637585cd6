"""`[[key]]` references, which become relations."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from dci_scrapy.model.record import Predicate

PREDICATE_BY_FIELD: dict[str, Predicate] = {
    "operator": "operator",
    "campus": "campus",
    "facility": "facility",
    "facilities": "facility",
    "project": "project",
    "related": "mentions",
    "sameAs": "same_as",
}

_LINK = re.compile(
    r"(?<!!)\[\[(?P<key>[^\[\]|#\n]{1,500})(?:#[^\[\]|\n]{0,200})?(?:\|(?P<label>[^\[\]\n]{0,200}))?\]\]"
)
_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL)


class Reference(NamedTuple):
    """A key that a record points at, with the words that name it."""

    key: str
    words: str
    label: str = ""


def links_in(prose: str) -> Iterator[Reference]:
    """Yield the references in some Markdown. Code is not prose: `[[ -f x ]]` links to nothing."""
    for link in _LINK.finditer(_CODE.sub("", prose)):
        key = link["key"].strip()
        if key:
            yield Reference(key, link[0], (link["label"] or "").strip())


def written_as_text(value: Any) -> Any:
    """Undo YAML's reading of an unquoted `[[acme]]` as a list in a list."""
    match value:
        case [[str() | int() as key]]:
            return f"[[{key}]]"
    return value


def references_in(value: Any) -> list[Reference] | None:
    """Return a field's one key or list of keys, with or without brackets. None if it holds anything else."""
    value = written_as_text(value)
    found = []
    for item in map(written_as_text, value if isinstance(value, list) else [value]):
        if not isinstance(item, str) or not item.strip():
            return None
        links = list(links_in(item))
        if not links and "[[" in item:
            return None
        found += links or [Reference(item.strip(), item)]
    return found
