"""A model's answer, read into pointers. Nothing in it is believed yet."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson

from dci_scrapy.model.issue import Issue

MOST_RECORDS = 50
MOST_VALUES = 40  # of one record
_LONGEST_TEXT = 1000


class Pointer(NamedTuple):
    """The model's claim that some words of the page state a field."""

    field: str
    words: str
    quote: str
    unit: str = ""
    value: str = ""


class PointedRecord(NamedTuple):
    """The pointers that the model takes to be about one site or project."""

    kind: str
    pointers: list[Pointer]


class Answer(NamedTuple):
    """What came of a question. One that is not final is asked again by a later run."""

    content: str | None = None  # only if it is usable
    is_final: bool = False
    issue: Issue | None = None
    tokens: int = 0  # that it took when it was asked


class Refused(Exception):
    """A pointer is not believed. `reason` completes an issue's code, and `why` its message."""

    def __init__(self, reason: str, why: str) -> None:
        super().__init__(why)
        self.reason = reason
        self.why = why


def read_reply(content: str) -> list[PointedRecord] | None:
    """Return None unless the content holds the JSON object that was asked for.

    A server without structured output may put words or a code fence around it.
    """
    answer = content.rpartition("</think>")[2]
    try:
        document = orjson.loads(answer[answer.find("{") : answer.rfind("}") + 1])
    except orjson.JSONDecodeError:
        return None
    records = document.get("records")
    if not isinstance(records, list):
        return None
    well_formed = [each for each in records if isinstance(each, dict) and isinstance(each.get("values"), list)]
    if records and not well_formed:
        return None
    return [_record(each) for each in well_formed[:MOST_RECORDS]]


def write_reply(records: Iterable[PointedRecord]) -> str:
    """Return the content that `read_reply` reads as these records."""
    written = []
    for record in records:
        values = [_without_blanks(pointer) for pointer in record.pointers]
        written.append({"kind": record.kind, "values": values})
    return orjson.dumps({"records": written}).decode()


def _without_blanks(pointer: Pointer) -> dict[str, str]:
    return {name: part for name, part in pointer._asdict().items() if part}


def _record(record: dict[str, Any]) -> PointedRecord:
    pointers = []
    for value in record["values"][:MOST_VALUES]:
        parts = value if isinstance(value, dict) else {}
        pointers.append(Pointer(*[_text(parts.get(name)) for name in Pointer._fields]))
    return PointedRecord(_text(record.get("kind")).lower(), list(dict.fromkeys(pointers)))


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return str(value).strip()[:_LONGEST_TEXT]
