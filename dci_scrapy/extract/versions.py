"""The version stored with each extraction. It changes whenever the same body might be read differently."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from typing import Any

import orjson

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.registry import Parser, registry

_SHARED_READERS = (
    "model",
    "text",
    "extract",
    "config/expressions.py",
)
_SHAPING_KEYS = {"extractors", "defaults", "params", "decimal", "kind", "implementation"}
_BUNDLED_PARSERS = "dci_scrapy.parsers."


def effective_version(connector: Connector) -> str:
    parsers = _parsers(connector)
    parts = [
        connector.model_dump(mode="json", include=_SHAPING_KEYS),
        [connector.namespace, connector.is_correction, list(connector.discovery.page_types.items())],
        [f"{parser.name}@{parser.version}" for parser in parsers],
        [_parser_digest(parser.target.partition(":")[0]) for parser in parsers],
        [code_digest(path) for path in _SHARED_READERS],
    ]
    return f"{connector.parser_version}+{sha256(orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)).hexdigest()[:10]}"


def _parsers(connector: Connector) -> list[Parser]:
    known = registry()
    if connector.implementation:
        names = {known.implementations[connector.implementation].parser}
    else:
        extractors = connector.extractors.values()
        names = {extractor.parser for extractor in extractors if extractor.parser}
        if all(extractor.match or extractor.page_types for extractor in extractors):
            names.add("news_fallback_v1")
    return [known.parsers[name] for name in sorted(names) if name in known.parsers]


@cache
def _parser_digest(module: str) -> str:
    """Of the parser's whole package, since its helpers and data files shape its output too."""
    if module.startswith(_BUNDLED_PARSERS):
        return code_digest("parsers/" + module.removeprefix(_BUNDLED_PARSERS).partition(".")[0])
    try:
        spec: Any = find_spec(module)
        return _digest(files(spec.parent)) if spec.parent else sha256(spec.loader.get_data(spec.origin)).hexdigest()
    except Exception:  # a parser that cannot be found is reported for each page, by name
        return ""


@cache
def code_digest(path: str) -> str:
    """Of a file or folder of this package."""
    return _digest(files("dci_scrapy").joinpath(path))


def _digest(path: Traversable) -> str:
    if not path.is_dir():
        return sha256(path.read_bytes() if path.is_file() else b"").hexdigest()
    sources = [child for child in path.iterdir() if not child.name.startswith((".", "__pycache__"))]
    listing = sorted(f"{child.name} {_digest(child)}" for child in sources if not child.name.endswith((".pyc", "~")))
    return sha256("\n".join(listing).encode()).hexdigest()
