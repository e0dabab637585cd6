"""Parsers and implementations by name. Their code is imported only when it is first used."""

import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

from dci_scrapy import project

if TYPE_CHECKING:
    from dci_scrapy.extract.context import Context
    from dci_scrapy.extract.page import Page
    from dci_scrapy.model.record import Record

BUNDLED_PACKAGE = "dci_scrapy.parsers"
ENTRY_POINT_GROUP = "dci.parsers"

_resolve = cache(pkgutil.resolve_name)


@dataclass(frozen=True)
class Parser:
    """Names a function that reads records from a page."""

    name: str
    version: str
    target: str  # `module:function`, taking a Page and a Context and giving Records
    page_types: tuple[str, ...] = ()
    params: str | None = None  # `module:Model`, a pydantic model that checks the YAML's `params`

    def load(self) -> "Callable[[Page, Context], Iterable[Record]]":
        return _resolve(self.target)


@dataclass(frozen=True)
class Implementation:
    """Names the spider and the parser of an API or a dataset."""

    name: str
    spider: str  # `module:Class`, which decides what to request
    parser: str  # the registered parser that maps its replies
    refresh_mode: str = "snapshot"
    params: str | None = None

    def load(self) -> Any:
        return _resolve(self.spider)


@dataclass
class Registry:
    """Holds what a connector's `parser` and `implementation` keys may name."""

    parsers: dict[str, Parser] = field(default_factory=dict)
    implementations: dict[str, Implementation] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)  # module → why it did not load

    def add(self, *entries: Parser | Implementation) -> None:
        for entry in entries:
            if isinstance(entry, Parser):
                self.parsers[entry.name] = entry
            else:
                self.implementations[entry.name] = entry

    def add_group(self, module: str) -> None:
        """Calls a module's `register` function. A broken module does not stop the others."""
        try:
            import_module(module).register(self)
        except Exception as error:
            self.broken[module] = f"{type(error).__name__}: {error}"


@cache
def registry() -> Registry:
    """Returns the bundled parsers, those of installed packages, and the project's own."""
    found = Registry()
    bundled_path = import_module(BUNDLED_PACKAGE).__path__
    for group in pkgutil.iter_modules(bundled_path, f"{BUNDLED_PACKAGE}."):
        if group.ispkg:
            found.add_group(group.name)
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        found.add_group(entry.module)
    for module in getattr(project.settings_module(), "DCI_PARSER_MODULES", []):
        found.add_group(module)
    return found
