"""A fixture's `expected.json`, and how records differ from it."""

import json
from collections.abc import Iterator
from datetime import datetime
from importlib.resources.abc import Traversable
from typing import Any, Literal, NamedTuple

from pydantic import Field, ValidationError

from dci_scrapy.config.extractors import EntityKind
from dci_scrapy.config.loose_json import strict_json
from dci_scrapy.config.types import Section
from dci_scrapy.config.yaml_file import describe, problems_of, suggest
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS, PLURALS
from dci_scrapy.model.record import Record
from dci_scrapy.model.rights import SUMMARY_MAX

KEYS_SHOWN = 5
_BESIDE_FIELDS = ("key", "entityType", "provenance", "relations", "deleted", "followUp")

Values = dict[str, Any]


class Expected(Section):
    """The contents of an `expected.json`: the reply that was saved, and what it must give."""

    url: str | None = None
    document_id: str | None = None
    fetched_at: datetime | None = None
    content_type: str | None = None
    status: int = 200
    headers: dict[str, str] = {}
    meta: Values = {}
    note: str | None = None
    synthetic: bool = False
    third_party: bool = False
    issues: list[str] = Field([], description="Codes that must be reported; only these may be errors")
    model_reply: Values | None = Field(None, description="What a model pointed at, for `assist: publish`")
    counts: dict[EntityKind, int] = {}
    announcement: Values | None = None
    facilities: list[Values] = []
    campuses: list[Values] = []
    operators: list[Values] = []
    projects: list[Values] = []
    follow_ups: list[Values] = []
    cloud_regions: list[Values] = []
    ixps: list[Values] = []
    news_events: list[Values] = []
    countries: list[Values] = []


class Difference(NamedTuple):
    """One value that is not as expected. A `todo` is known to be wrong, and fails nothing."""

    level: Literal["failure", "todo"]
    message: str


def read_expected(path: Traversable) -> Expected:
    """Reads JSON, with comments and trailing commas allowed."""
    try:
        text = strict_json(path.read_text(encoding="utf-8-sig"))
        return Expected.model_validate(json.loads(text, object_pairs_hook=_refuse_repeats))
    except ValidationError as error:
        lines = [f"{path}: {describe(problem)}" for problem in problems_of(error, Expected)]
        raise ConfigError("\n".join(lines)) from None
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: {error.msg}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: save the file as UTF-8 text") from None
    except (OSError, ValueError, RecursionError) as error:
        raise ConfigError(f"{path}: {error}") from None


def differences(expected: Expected, records: list[Record], announcement: Values | None) -> Iterator[Difference]:
    """Compares what a page gave with what its fixture expects."""
    follow_ups = [record for record in records if record.is_follow_up]
    others = [record for record in records if not record.is_follow_up]
    for kind in PLURALS:
        yield from _compare_kind(expected, kind, [record for record in others if record.kind == kind])
    for wanted in expected.follow_ups:
        yield from _compare_record("project", wanted, follow_ups)

    if expected.announcement is not None:
        if announcement is None:
            yield _failure("announcement: no news parser read this page")
        else:
            yield from _compare_fields("announcement", expected.announcement, announcement, list(announcement))
    if expected.third_party:
        for record in filter(_keeps_too_much_text, records):
            yield _failure(f"{record.key}: thirdParty allows no text beyond a {SUMMARY_MAX}-character summary")


def _keeps_too_much_text(record: Record) -> bool:
    longest = max(len(record.get(name) or "") for name in ("summary", "description"))
    return "text" in record.claims or longest > SUMMARY_MAX


def _compare_kind(expected: Expected, kind: Any, found: list[Record]) -> Iterator[Difference]:
    count = sum(not record.deleted for record in found)
    if kind in expected.counts and expected.counts[kind] != count:
        yield _failure(f"counts.{kind}: expected {expected.counts[kind]}, got {count}")
    for wanted in getattr(expected, PLURALS[kind]):
        yield from _compare_record(kind, wanted, found)


def _compare_record(kind: str, wanted: Values, found: list[Record]) -> Iterator[Difference]:
    """Finds the record by key; with no key, as the only one of its kind, or by name or title."""
    if "key" in wanted:
        label = str(wanted["key"])
        matches = [record for record in found if record.key == label.lower()]
    else:
        label = wanted.get("name") or wanted.get("title") or kind
        matches = found
        if len(found) > 1:
            matches = [record for record in found if label in (record.get("name"), record.get("title"))]

    asserted = {name: value for name, value in wanted.items() if name != "key"}
    known = [*KINDS[kind], *_BESIDE_FIELDS]
    if matches:
        yield from _compare_fields(label, asserted, matches[0].as_json(), known)
    elif asserted.keys() == {"_todo"}:  # the record itself is known to be missing
        yield from _compare_fields(label, asserted, {}, known)
    else:
        keys = ", ".join(record.key for record in found[:KEYS_SHOWN]) or "none"
        yield _failure(f"{label}: there is no such {kind} (found: {keys})")


def _compare_fields(label: str, wanted: Values, actual: Values, known: list[str]) -> Iterator[Difference]:
    todo = wanted.get("_todo") or {}
    if not isinstance(todo, dict):
        yield _failure(f"{label} _todo: must map fields to their correct values")
        todo = {}
    reason = todo.get("_reason", "no reason given")
    for is_todo, values in ((False, wanted), (True, todo)):
        for path, value in values.items():
            if path.startswith("_"):
                continue
            name = path.partition(".")[0]
            got = _value_at(actual, path)
            contrast = f"{label} {path}: expected {_as_json(value)}, got {_as_json(got)}"
            if name not in known:
                yield _failure(f"{label} {path}: unknown field{suggest(name, known)}")
            elif is_todo and _same(value, got):
                yield _failure(f"{label} {path}: is right now, so move it out of _todo")
            elif is_todo:
                yield Difference("todo", f"{contrast} ({reason})")
            elif not _same(value, got):
                yield _failure(contrast)


def _failure(message: str) -> Difference:
    return Difference("failure", message)


def _value_at(value: Any, path: str) -> Any:
    """Follows a path such as `relations.0.target`, and returns None where it leads nowhere."""
    for part in path.split("."):
        if isinstance(value, dict):
            value = value.get(part)
        elif isinstance(value, list) and part.isdecimal() and int(part) < len(value):
            value = value[int(part)]
        else:
            return None
    return value


def _same(wanted: Any, got: Any) -> bool:
    """Compares as JSON does, in which `true` is not 1."""
    return wanted == got and isinstance(wanted, bool) == isinstance(got, bool)


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> Values:
    found: Values = {}
    for name, value in pairs:
        if name in found:
            raise ValueError(f"{name} is given twice")
        found[name] = value
    return found
