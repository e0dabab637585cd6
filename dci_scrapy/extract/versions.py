"""The version stored with each extraction. It changes whenever the same body might be read differently.

It reads `<parserVersion>+<rules>.<code>`. The first digest covers the connector's YAML. The second
covers the modules that extraction and the connector's parsers import, with their data files,
and the settings that only seldom shape a record.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.registry import Parser, registry

DIGEST_LENGTH = 6

_PACKAGE = "dci_scrapy"
_ENTRY = "dci_scrapy.extract.extraction"
_SHAPING_KEYS = {"extractors", "defaults", "params", "decimal", "kind", "implementation"}
# The parts of this package that can shape a record. An import of anything else is not followed.
_READING_CODE = re.compile(r"dci_scrapy\.(model|text|extract|reading|parsers|kit|config\.(expressions|extractors))\b")
_IMPORT = re.compile(rb"^[ \t]*(?:from +([\w.]+) +import +(\([^)]*\)|.*)|import +([\w.]+))", re.MULTILINE)
_NAME = re.compile(rb"\w+")
_VERSION = re.compile(rf"(.*\+[0-9a-f]{{{DIGEST_LENGTH}}})\.[0-9a-f]{{{DIGEST_LENGTH}}}")
_NO_DATA = (".py", ".pyc", ".md", "~")


class _Module(NamedTuple):
    source: bytes
    package: str  # the one that its relative imports start from
    folder: Traversable


def effective_version(connector: Connector) -> str:
    parsers = _parsers(connector)
    rules = [
        connector.model_dump(mode="json", include=_SHAPING_KEYS),
        [connector.namespace, connector.is_correction, list(connector.discovery.page_types.items())],
        [f"{parser.name}@{parser.version}" for parser in parsers if not parser.target.startswith(_PACKAGE)],
    ]
    modules = tuple(parser.target.partition(":")[0] for parser in parsers)
    code = [_closure_digest(modules), [parser.version for parser in parsers], connector.name, connector.reads_tables]
    return f"{connector.parser_version}+{_short_digest(rules)}.{_short_digest(code)}"


def rules_of(version: str) -> str:
    """Returns the part of a version that its connector's author controls, or "" if it has none."""
    parts = _VERSION.fullmatch(version)
    return parts[1] if parts else ""


@cache
def code_digest(path: str) -> str:
    """Returns a digest of a file or folder of this package."""
    return _digest(files(_PACKAGE).joinpath(path))


def modules_used_by(roots: tuple[str, ...]) -> set[str]:
    """Returns the modules that these import, directly or not, as far as they can shape a record."""
    found: set[str] = set()
    waiting = [(root, root.partition(".")[0]) for root in roots]
    while waiting:
        name, home = waiting.pop()
        module = _find(name, home)
        if module is None or name in found:
            continue
        found.add(name)
        waiting += [(imported, home) for imported in _imports(name, home)]
    return found


def _parsers(connector: Connector) -> list[Parser]:
    known = registry()
    if connector.implementation:
        names = {known.implementations[connector.implementation].parser}
    else:
        extractors = connector.extractors.values()
        names = {extractor.parser for extractor in extractors if extractor.parser}
        if all(extractor.match or extractor.page_types for extractor in extractors):
            names.add("news_fallback_v1")  # it reads the stories that no extractor takes
    return [known.parsers[name] for name in sorted(names) if name in known.parsers]


def _short_digest(parts: Any) -> str:
    return sha256(orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)).hexdigest()[:DIGEST_LENGTH]


@cache
def _closure_digest(parser_modules: tuple[str, ...]) -> str:
    digest = sha256()
    for root in (_ENTRY, *parser_modules):
        home = root.partition(".")[0]
        for name in sorted(modules_used_by((root,))):
            digest.update(_module_digest(name, _PACKAGE if name.startswith(_PACKAGE) else home))
    return digest.hexdigest()


@cache
def _module_digest(name: str, home: str) -> bytes:
    module = _find(name, home)
    assert module
    data = _data_digest(module.package, home) if module.package else ""
    return sha256(module.source + data.encode()).digest()


@cache
def _data_digest(package: str, home: str) -> str:
    """Returns a digest of the files beside a package's modules, such as its word lists."""
    module = _find(package, home)
    if module is None or package == _PACKAGE:
        return ""
    return _files_digest(child for child in _children(module.folder) if _is_data(child))


def _is_data(path: Traversable) -> bool:
    if path.is_dir():
        return not path.joinpath("__init__.py").is_file()
    return not path.name.endswith(_NO_DATA)


@cache
def _imports(name: str, home: str) -> list[str]:
    """Lists what a module may import. Scanning its text is many times quicker than parsing it."""
    module = _find(name, home)
    assert module
    found = [name.rpartition(".")[0]]
    for origin, names, whole in _IMPORT.findall(module.source):
        if whole:
            found.append(whole.decode())
            continue
        base = _absolute(origin.decode(), module.package)
        found.append(base)
        if _is_package(base, home):
            found += [f"{base}.{word.decode()}" for word in _NAME.findall(names)]
    return found


def _absolute(name: str, package: str) -> str:
    relative = name.lstrip(".")
    dots = len(name) - len(relative)
    if not dots:
        return name
    base = package.rsplit(".", dots - 1)[0]
    return f"{base}.{relative}" if relative else base


def _is_package(name: str, home: str) -> bool:
    module = _find(name, home)
    return module is not None and module.package == name


@cache
def _find(name: str, home: str) -> _Module | None:
    """Finds, without importing it, a module of this package or of `home`, a parser's own."""
    top, *parts = name.split(".")
    if top == _PACKAGE:
        return _in_folder(files(_PACKAGE), name, parts) if _READING_CODE.match(name) else None
    if home == _PACKAGE or not top:
        return None
    try:
        spec = find_spec(home)
    except (ImportError, ValueError):
        return None  # a parser that cannot be found is reported for each page, by name
    if spec is None:
        return None
    if spec.submodule_search_locations is not None:
        return _in_folder(files(home), name, parts) if top == home else None
    # A parser that is a single file may import the single files beside it.
    beside = Path(spec.origin or "").with_name(f"{name}.py")
    if beside.is_file() and (name == home or beside.parent.name != "site-packages"):
        return _Module(beside.read_bytes(), "", beside.parent)
    return None


def _in_folder(root: Traversable, name: str, parts: list[str]) -> _Module | None:
    folder = root.joinpath(*parts) if parts else root
    marker = folder.joinpath("__init__.py")
    if marker.is_file():
        return _Module(marker.read_bytes(), name, folder)
    if not parts:
        return None
    folder = root.joinpath(*parts[:-1]) if parts[:-1] else root
    file = folder.joinpath(f"{parts[-1]}.py")
    return _Module(file.read_bytes(), name.rpartition(".")[0], folder) if file.is_file() else None


def _children(folder: Traversable) -> Iterator[Traversable]:
    for child in sorted(folder.iterdir(), key=lambda each: each.name):
        if not child.name.startswith((".", "__pycache__")) and not child.name.endswith((".pyc", "~")):
            yield child


def _digest(path: Traversable) -> str:
    if path.is_dir():
        return _files_digest(_children(path))
    return sha256(path.read_bytes() if path.is_file() else b"").hexdigest()


def _files_digest(paths: Iterable[Traversable]) -> str:
    """Returns a digest of files and folders. A folder with no file counts for nothing, as no wheel has it."""
    digests = {path.name: _digest(path) for path in paths}
    listing = [f"{name} {digest}" for name, digest in digests.items() if digest]
    return sha256("\n".join(listing).encode()).hexdigest() if listing else ""
