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

_BESIDE_FIELDS = ("key", "entityType", "provenance", "relations", "deleted", "followUp")

Expectations = list[dict[str, Any]]


class Expected(Section):
    url: str | None = None
    document_id: str | None = None
    fetched_at: datetime | None = None
    content_type: str | None = None
    status: int = 200
    headers: dict[str, str] = {}
    meta: dict[str, Any] = {}
    note: str | None = None
    synthetic: bool = False
    third_party: bool = False
    issues: list[str] = Field([], description="Codes that must be reported; only these may be errors")
    counts: dict[EntityKind, int] = {}
    announcement: dict[str, Any] | None = None
    facilities: Expectations = []
    campuses: Expectations = []
    operators: Expectations = []
    projects: Expectations = []
    follow_ups: Expectations = []
    cloud_regions: Expectations = []
    ixps: Expectations = []
    news_events: Expectations = []
    countries: Expectations = []


class Difference(NamedTuple):
    level: Literal["failure", "todo"]
    message: str


def read_expected(path: Traversable) -> Expected:
    """JSON, with comments and trailing commas allowed."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        return Expected.model_validate(json.loads(strict_json(text), object_pairs_hook=_without_repeats))
    except ValidationError as error:
        raise ConfigError("\n".join(f"{path}: {describe(found)}" for found in problems_of(error, Expected))) from None
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: {error.msg}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: save the file as UTF-8 text") from None
    except (OSError, ValueError, RecursionError) as error:
        raise ConfigError(f"{path}: {error}") from None


def differences(expected: Expected, records: list[Record], announcement: dict[str, Any] | None) -> Iterator[Difference]:
    for kind, section in PLURALS.items():
        found = [record for record in records if record.kind == kind and not record.is_follow_up]
        count = sum(not record.deleted for record in found)
        if expected.counts.get(kind, count) != count:  # type: ignore[call-overload]
            yield Difference("failure", f"counts.{kind}: expected {expected.counts[kind]}, got {count}")  # type: ignore[index]
        for wanted in getattr(expected, section):
            yield from _entity(kind, wanted, found)
    for wanted in expected.follow_ups:
        yield from _entity("project", wanted, [record for record in records if record.is_follow_up])
    if expected.announcement is not None:
        if announcement is None:
            yield Difference("failure", "announcement: no news parser read this page")
        else:
            yield from _fields("announcement", expected.announcement, announcement, list(announcement))
    for record in records if expected.third_party else ():
        if "text" in record.claims or any(
            len(record.get(name) or "") > SUMMARY_MAX for name in ("summary", "description")
        ):
            yield Difference(
                "failure", f"{record.key}: thirdParty allows no text beyond a {SUMMARY_MAX}-character summary"
            )


def _entity(kind: str, wanted: dict[str, Any], found: list[Record]) -> Iterator[Difference]:
    """Matched by key. With no key, by name or title, or as the only record of its kind."""
    if "key" in wanted:
        label = str(wanted["key"])
        matches = [record for record in found if record.key == label.lower()]
    else:
        label = wanted.get("name") or wanted.get("title") or kind
        matches = [record for record in found if len(found) == 1 or label in (record.get("name"), record.get("title"))]
    asserted = {name: value for name, value in wanted.items() if name != "key"}
    if matches or asserted.keys() == {"_todo"}:
        yield from _fields(label, asserted, matches[0].as_json() if matches else {}, [*KINDS[kind], *_BESIDE_FIELDS])
    else:
        keys = ", ".join(record.key for record in found[:5]) or "none"
        yield Difference("failure", f"{label}: there is no such {kind} (found: {keys})")


def _fields(label: str, wanted: dict[str, Any], actual: dict[str, Any], known: list[str]) -> Iterator[Difference]:
    todo = wanted.get("_todo") or {}
    if not isinstance(todo, dict):
        yield Difference("failure", f"{label} _todo: must map fields to their correct values")
        todo = {}
    for is_todo, values in ((False, wanted), (True, todo)):
        for path, value in values.items():
            if path.startswith("_"):
                continue
            name, got = path.partition(".")[0], _at(actual, path)
            contrast = f"{label} {path}: expected {_shown(value)}, got {_shown(got)}"
            if name not in known:
                yield Difference("failure", f"{label} {path}: unknown field{suggest(name, known)}")
            elif is_todo and _same(value, got):
                yield Difference("failure", f"{label} {path}: is right now, so move it out of _todo")
            elif is_todo:
                yield Difference("todo", f"{contrast} ({todo.get('_reason', 'no reason given')})")
            elif not _same(value, got):
                yield Difference("failure", contrast)


def _at(value: Any, path: str) -> Any:
    for part in path.split("."):
        if isinstance(value, list) and part.isdecimal():
            value = value[int(part)] if int(part) < len(value) else None
        else:
            value = value.get(part) if isinstance(value, dict) else None
    return value


def _same(wanted: Any, got: Any) -> bool:
    return wanted == got and isinstance(wanted, bool) == isinstance(got, bool)


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise ValueError(f"{name} is given twice")
        found[name] = value
    return found
