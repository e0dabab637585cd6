"""Saved bodies replayed through the production path, offline, against their `expected.json`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC
from importlib.resources.abc import Traversable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from dci_scrapy.authoring.saved_pages import saved_document
from dci_scrapy.config.expectations import Expected, differences, read_expected
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.yaml_file import suggest
from dci_scrapy.extract.loader import Folder, get_connector, is_path
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.ops.assisted_reading import process_with_reply
from dci_scrapy.resources import bundled

EXPECTED_SUFFIX = ".expected.json"


class Fixture(NamedTuple):
    """The files that share one name in a connector's folder."""

    connector: str
    name: str
    bodies: list[Traversable]  # a sound fixture has one of each
    expectations: list[Traversable]

    def __str__(self) -> str:
        return f"{self.connector}/{self.name}"


class FixtureResult(NamedTuple):
    """How a fixture's records differ from what it expects."""

    fixture: Fixture
    failures: list[str]
    todo: list[str]


def find_fixtures(folder: Path | None = None) -> list[Fixture]:
    """Return those in one folder; by default, `./fixtures` laid over the bundled ones."""
    if folder is not None and not folder.is_dir():
        raise ConfigError(f"{folder} is not a folder")
    roots = [bundled("fixtures"), Path("fixtures")] if folder is None else [folder]
    folders = {child.name: child for root in roots for child in _entries(root) if child.is_dir()}
    return [fixture for name in sorted(folders) for fixture in _fixtures_in(folders[name])]


def check_fixtures(references: list[str], folder: Path | None, config_dir: Folder) -> Iterator[FixtureResult]:
    """Replay the fixtures of the connectors named, or of all."""
    for reference, fixtures in fixtures_by_connector(references, folder, config_dir):
        yield from _check_connector(reference, fixtures, config_dir)


def fixtures_by_connector(
    references: list[str], folder: Path | None, config_dir: Folder
) -> Iterator[tuple[str, list[Fixture]]]:
    """Yields each connector's id or path with its fixtures."""
    fixtures = find_fixtures(folder)
    by_id = {get_connector(name, config_dir).id if is_path(name) else name: name for name in references}
    available = {fixture.connector for fixture in fixtures}
    for name in by_id.keys() - available:
        raise ConfigError(f"there are no fixtures for {name!r}{suggest(name, available)}")
    if not fixtures:
        raise ConfigError(f"there are no fixtures in {folder}; each belongs in a folder named after its connector")
    for name, group in groupby(fixtures, lambda fixture: fixture.connector):
        if not by_id or name in by_id:
            yield by_id.get(name, name), list(group)


def load(connector: Connector, fixture: Fixture) -> tuple[Expected, Document]:
    """Returns what a fixture expects, and the document that it holds."""
    _check_pair(fixture)
    expected = read_expected(fixture.expectations[0])
    return expected, _document(connector, fixture.bodies[0], expected)


def replay(connector: Connector, fixture: Fixture) -> FixtureResult:
    try:
        expected, doc = load(connector, fixture)
        done = process_with_reply(connector, doc, expected.model_reply)
    except (ConfigError, Unreadable) as error:
        return FixtureResult(fixture, str(error).splitlines(), [])
    failures = [
        f"{issue.key or 'the page'}: {issue.code}: {issue.message}"
        for issue in done.issues
        if issue.level == "error" and issue.code not in expected.issues
    ]
    reported = {issue.code for issue in done.issues}
    failures += [f"issues: {code} was not reported" for code in expected.issues if code not in reported]
    found = list(differences(expected, done.accepted, done.extraction.announcement))
    failures += [message for level, message in found if level == "failure"]
    return FixtureResult(fixture, failures, [message for level, message in found if level == "todo"])


def _check_connector(reference: str, fixtures: Iterable[Fixture], config_dir: Folder) -> list[FixtureResult]:
    try:
        connector = get_connector(reference, config_dir)
    except ConfigError as error:
        return [FixtureResult(fixture, str(error).splitlines(), []) for fixture in fixtures]
    return [replay(connector, fixture) for fixture in fixtures]


def _entries(folder: Traversable) -> list[Traversable]:
    children = folder.iterdir() if folder.is_dir() else ()
    return [child for child in children if not child.name.startswith((".", "__")) and not child.name.endswith("~")]


def _fixtures_in(folder: Traversable) -> list[Fixture]:
    found: dict[str, Fixture] = {}
    for file in _entries(folder):
        if not file.is_file() or file.name.lower() in ("readme.md", "thumbs.db"):
            continue
        expects = file.name.lower().endswith(EXPECTED_SUFFIX)
        name = file.name[: -len(EXPECTED_SUFFIX)] if expects else Path(file.name).stem
        fixture = found.setdefault(name, Fixture(folder.name, name, [], []))
        (fixture.expectations if expects else fixture.bodies).append(file)
    return [found[name] for name in sorted(found)]


def _check_pair(fixture: Fixture) -> None:
    if not fixture.expectations:
        raise ConfigError(f"{fixture.bodies[0].name} has no {fixture.name}{EXPECTED_SUFFIX} beside it")
    if len(fixture.bodies) != 1:
        raise ConfigError(f"{fixture.expectations[0].name} needs one body beside it, and has {len(fixture.bodies)}")


def _document(connector: Connector, body: Traversable, expected: Expected) -> Document:
    doc = saved_document(connector, body, expected.url)
    headers = doc.headers | {name.lower(): value for name, value in expected.headers.items()}
    if expected.content_type:
        headers["content-type"] = expected.content_type
    fetched_at = expected.fetched_at or doc.fetched_at
    fetched_at = fetched_at.astimezone(UTC) if fetched_at.tzinfo else fetched_at.replace(tzinfo=UTC)
    return replace(doc, fetched_at=fetched_at, status=expected.status, headers=headers, meta=expected.meta)
