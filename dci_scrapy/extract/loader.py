"""The connectors in force: the user's folder laid over the bundled one."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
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
    """Loads one connector, by id or by path. No other connector's file is read."""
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
    """Loads those named, or else all. One that is wrong gives an error, and does not stop the rest."""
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
        if connector.id not in connectors:
            connectors[connector.id] = connector
        elif connectors[connector.id] != connector:
            errors.append(ConfigError(f"{reference}:1: id: duplicate id {connector.id!r}"))
    return list(connectors.values()), errors


def all_connectors(config_dir: Folder = None) -> tuple[dict[str, Connector], list[ConfigError]]:
    """Returns the valid connectors by id, and an error for each of the others."""
    connectors = {}
    errors = []
    for name, paths in connector_files(config_dir).items():
        try:
            connectors[name] = _load_only(name, paths)
        except ConfigError as error:
            errors.append(error)
    return connectors, errors


def own_connectors(config_dir: Path) -> list[Connector]:
    """Loads those in this folder alone."""
    files = _files_in(config_dir / "connectors")
    return [_load_only(name, files[name]) for name in sorted(files)]


def connector_files(config_dir: Folder = None) -> dict[str, list[Traversable]]:
    """Returns each id's files, in order of id. An id that has several is a mistake."""
    found = _files_in(bundled("config") / "connectors")
    if config_dir is not None:
        found |= _files_in(Path(config_dir) / "connectors")
    return dict(sorted(found.items()))


@cache
def bundled_ids() -> frozenset[str]:
    """Returns the ids that ship with DCI. In a checkout, the user's files lie among theirs."""
    lines = (bundled("config") / "bundled.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


def is_users_own(connector: Connector, config_dir: str | os.PathLike[str]) -> bool:
    """Whether it lies in the user's folder, and is neither a bundled one nor a mere copy of one."""
    own_folder = Path(config_dir, "connectors")
    if connector.folder is None or connector.folder.resolve() != own_folder.resolve():
        return False
    original = bundled("config") / "connectors" / f"{connector.id}.yaml"
    if connector.id not in bundled_ids() or not original.is_file():
        return True
    own_file = _files_in(own_folder)[connector.id][0]
    return own_file.read_bytes().splitlines() != original.read_bytes().splitlines()


def refresh_mode(connector: Connector) -> str:
    """Returns the mode that the YAML names, or else the one that suits its kind of source."""
    if connector.refresh_mode:
        return connector.refresh_mode
    if connector.reads_tables:
        return "snapshot"
    if connector.implementation:
        return registry().implementations[connector.implementation].refresh_mode
    discovery = connector.discovery
    only_feeds = discovery.rss and not (discovery.sitemap or discovery.seeds)
    if connector.kind == "news" or only_feeds:
        return "append"
    return "incremental"


def _files_in(folder: Traversable) -> dict[str, list[Traversable]]:
    if not folder.is_dir():
        return {}
    found: dict[str, list[Traversable]] = {}
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        name, suffix = os.path.splitext(path.name)
        if suffix.lower() in SUFFIXES and not name.startswith("."):
            found.setdefault(name, []).append(path)
    return found


def _load_only(name: str, paths: list[Traversable]) -> Connector:
    """Loads an id's file, and refuses an id that has several."""
    if len(paths) > 1:
        raise ConfigError(f"{paths[1]}:1: id: duplicate id {name!r}, also in {paths[0]}")
    return _load(paths[0], name)


def _load(path: Traversable, expected_id: str | None) -> Connector:
    def check(connector: Connector) -> Iterator[Problem]:
        if expected_id is not None and connector.id != expected_id:
            yield Problem(("id",), _describe_wrong_id(connector.id, expected_id, path))
        yield from check_connector(connector)
        yield from _check_code(connector)
        yield from _check_defaults(connector)

    connector = load_model(path, Connector, check)
    folder = path.absolute().parent if isinstance(path, Path) else None  # an egg has no folders
    return connector.model_copy(update={"folder": folder})


def _describe_wrong_id(found: str, expected: str, path: Traversable) -> str:
    if isinstance(path, Path):
        others = _files_in(path.parent).get(found)
        if others:
            return f"duplicate id {found!r}, also in {others[0]}"
    return f"is {found!r}, but must be the file's name, {expected!r}"


def _check_code(connector: Connector) -> Iterator[Problem]:
    """Checks that the implementation and the parsers exist, and accept their `params`."""
    known = registry()
    if connector.implementation:
        yield from _check_use(known.implementations, "implementation", connector.implementation, connector.params, ())
    for name, extractor in connector.extractors.items():
        if extractor.parser:
            yield from _check_use(known.parsers, "parser", extractor.parser, extractor.params, ("extractors", name))


def _check_use(
    known: Mapping[str, Parser | Implementation],
    role: str,
    name: str,
    params: dict[str, Any],
    at: Location,
) -> Iterator[Problem]:
    entry = known.get(name)
    if entry is None:
        message = f"unknown {role} {name!r}{suggest(name, known)}"
        for module, reason in registry().broken.items():
            message += f" ({module} did not load: {reason})"
        yield Problem((*at, role), message)
    elif entry.params:
        try:
            model = resolve_name(entry.params)
            model.model_validate(params)
        except ValidationError as error:
            yield from problems_of(error, model, (*at, "params"))
        except Exception as error:  # another package's code must not take the other connectors down
            message = f"{entry.params} did not load: {type(error).__name__}: {error}"
            yield Problem((*at, role), message)


def _check_defaults(connector: Connector) -> Iterator[Problem]:
    """Checks that each default is a value that its field can take."""
    for name, value in connector.defaults.items():
        if field_of(name) in DEFAULTABLE:
            yield from _check_default(connector, ("defaults", name), field_of(name), value)
    for title, extractor in connector.extractors.items():
        for name, rule in extractor.fields.items():
            if rule is not None and "." not in name:
                location = ("extractors", title, "fields", name, "default")
                yield from _check_default(connector, location, field_of(name), rule.default)


def _check_default(connector: Connector, location: Location, name: str, value: Any) -> Iterator[Problem]:
    kinds = [kind for kind, fields in KINDS.items() if name in fields]
    if value is None or not kinds or _is_readable(kinds[0], name, value, connector):
        return
    message = f"{value!r} is not a valid {name}"
    choices = KINDS[kinds[0]][name].choices
    if choices:
        message += f"; use one of {', '.join(choices)}"
    yield Problem(location, message)


def _is_readable(kind: str, name: str, value: Any, connector: Connector) -> bool:
    if name == "countryIso2":
        from dci_scrapy.text.places import country_code

        return isinstance(value, str) and country_code(value.upper()) is not None
    locale = Locale(connector.base_url, connector.decimal)
    return field_reader(kind, name)(value, locale) is not None
