"""The connectors in force: the user's folder laid over the bundled one."""

import os
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from pydantic import ValidationError

from dci_scrapy.config.checks import check_connector
from dci_scrapy.config.extractors import DEFAULTABLE, field_of
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.yaml_file import Location, Problem, load_model, problems_of, suggest
from dci_scrapy.extract.registry import Implementation, Parser, registry
from dci_scrapy.extract.values import Locale, field_reader
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.resources import bundled

SUFFIXES = (".yaml", ".yml")

Folder = str | os.PathLike[str] | None


def get_connector(reference: str | os.PathLike[str], config_dir: Folder = None) -> Connector:
    """By id or by path. No other connector's file is read."""
    reference = os.fspath(reference)
    if is_path(reference):
        return _load(Path(reference), None)
    files = connector_files(config_dir)
    if reference not in files:
        hint = suggest(reference, files) or "; `dci status` lists them"
        raise ConfigError(f"there is no connector {reference!r}{hint}")
    return _load_only(reference, files[reference])


def is_path(reference: str) -> bool:
    return reference.lower().endswith((*SUFFIXES, ".json")) or os.sep in reference


def check_connectors(references: list[str], config_dir: Folder = None) -> tuple[list[Connector], list[ConfigError]]:
    """Those named, or all."""
    if not references:
        found, errors = all_connectors(config_dir)
        return list(found.values()), errors
    connectors: dict[str, Connector] = {}
    errors = []
    for reference in dict.fromkeys(references):
        try:
            connector = get_connector(reference, config_dir)
        except ConfigError as error:
            errors.append(error)
            continue
        if connectors.setdefault(connector.id, connector) != connector:
            errors.append(ConfigError(f"{reference}:1: id: duplicate id {connector.id!r}"))
    return list(connectors.values()), errors


def all_connectors(config_dir: Folder = None) -> tuple[dict[str, Connector], list[ConfigError]]:
    connectors, errors = {}, []
    for name, paths in connector_files(config_dir).items():
        try:
            connectors[name] = _load_only(name, paths)
        except ConfigError as error:
            errors.append(error)
    return connectors, errors


def own_connectors(config_dir: Path) -> list[Connector]:
    """Only those in this folder."""
    return [_load_only(name, paths) for name, paths in sorted(_files_in(config_dir / "connectors").items())]


def connector_files(config_dir: Folder = None) -> dict[str, list[Traversable]]:
    """Each id's file, in order of id. An id that has several is a mistake."""
    found = _files_in(bundled("config") / "connectors")
    if config_dir is not None:
        found |= _files_in(Path(config_dir) / "connectors")
    return dict(sorted(found.items()))


def refresh_mode(connector: Connector) -> str:
    if connector.refresh_mode:
        return connector.refresh_mode
    if connector.implementation:
        return registry().implementations[connector.implementation].refresh_mode
    discovery = connector.discovery
    only_feeds = discovery.rss and not (discovery.sitemap or discovery.seeds)
    return "append" if connector.kind == "news" or only_feeds else "incremental"


def _files_in(folder: Traversable) -> dict[str, list[Traversable]]:
    found: dict[str, list[Traversable]] = {}
    for path in sorted(folder.iterdir(), key=lambda path: path.name) if folder.is_dir() else ():
        name, suffix = os.path.splitext(path.name)
        if suffix.lower() in SUFFIXES and not name.startswith("."):
            found.setdefault(name, []).append(path)
    return found


def _load_only(name: str, paths: list[Traversable]) -> Connector:
    if len(paths) > 1:
        raise ConfigError(f"{paths[1]}:1: id: duplicate id {name!r}, also in {paths[0]}")
    return _load(paths[0], name)


def _load(path: Traversable, expected_id: str | None) -> Connector:
    def check(connector: Connector) -> Iterator[Problem]:
        if expected_id is not None and connector.id != expected_id:
            yield Problem(("id",), _wrong_id(connector.id, expected_id, path))
        yield from check_connector(connector)
        yield from _check_code(connector)
        yield from _check_defaults(connector)

    connector = load_model(path, Connector, check)
    return connector.model_copy(update={"folder": path.absolute().parent if isinstance(path, Path) else None})


def _wrong_id(found: str, expected: str, path: Traversable) -> str:
    others = _files_in(path.parent).get(found) if isinstance(path, Path) else None
    if others:
        return f"duplicate id {found!r}, also in {others[0]}"
    return f"is {found!r}, but must be the file's name, {expected!r}"


def _check_code(connector: Connector) -> Iterator[Problem]:
    known = registry()
    if connector.implementation:
        yield from _check_use(known.implementations, "implementation", connector.implementation, connector.params, ())
    for name, extractor in connector.extractors.items():
        if extractor.parser:
            yield from _check_use(known.parsers, "parser", extractor.parser, extractor.params, ("extractors", name))


def _check_use(
    known: dict[str, Parser] | dict[str, Implementation], role: str, name: str, params: dict[str, Any], at: Location
) -> Iterator[Problem]:
    entry = known.get(name)
    if entry is None:
        broken = "".join(f" ({group} did not load: {why})" for group, why in registry().broken.items())
        yield Problem((*at, role), f"unknown {role} {name!r}{suggest(name, known)}{broken}")
    elif entry.params:
        try:
            model = resolve_name(entry.params)
            model.model_validate(params)
        except ValidationError as error:
            yield from problems_of(error, model, (*at, "params"))
        except Exception as error:  # another package's code must not take the other connectors down
            yield Problem((*at, role), f"{entry.params} did not load: {type(error).__name__}: {error}")


def _check_defaults(connector: Connector) -> Iterator[Problem]:
    given: list[tuple[Location, str, Any]] = [
        (("defaults", name), name, value) for name, value in connector.defaults.items() if field_of(name) in DEFAULTABLE
    ]
    for title, extractor in connector.extractors.items():
        for name, rule in extractor.fields.items():
            if rule.default is not None and "." not in name:
                given.append((("extractors", title, "fields", name, "default"), name, rule.default))
    for location, name, value in given:
        name = field_of(name)
        kind = next((kind for kind, fields in KINDS.items() if name in fields), None)
        if kind and value is not None and not _is_readable(kind, name, value, connector):
            choices = KINDS[kind][name].choices
            hint = f"; use one of {', '.join(choices)}" if choices else ""
            yield Problem(location, f"{value!r} is not a valid {name}{hint}")


def _is_readable(kind: str, name: str, value: Any, connector: Connector) -> bool:
    if name == "countryIso2":
        from dci_scrapy.text.places import country_code

        return isinstance(value, str) and country_code(value.upper()) is not None
    return field_reader(kind, name)(value, Locale(connector.base_url, connector.decimal)) is not None
