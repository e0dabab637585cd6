"""Which sources the user may run and show."""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.resources import bundled

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

_SAYS_RESTRICTED = re.compile(
    rb"^[^#\n]*license_?policy\W+restricted",
    re.IGNORECASE | re.MULTILINE,
)


class StatedRights(NamedTuple):
    """What a connector's file says of its rights."""

    path: str
    is_restricted: bool


def accepted_licenses(settings: "BaseSettings") -> set[str]:
    return {name.strip().lower() for name in settings.getlist("DCI_ACCEPT_LICENSES")} - {""}


def is_permitted(source: Source, settings: "BaseSettings") -> bool:
    return source.license_policy != "restricted" or source.id in accepted_licenses(settings)


def require_permission(source: Source, settings: "BaseSettings") -> None:
    if not is_permitted(source, settings):
        raise ConfigError(
            f"{source.id} is restricted ({source.license}). If you accept its terms, add it to DCI_ACCEPT_LICENSES.",
        )


def for_publication(settings: "BaseSettings", named: Iterable[str] = ()) -> "BaseSettings":
    """Returns settings under which no restricted source is shown, but for those named.

    Accepting a source's terms for one's own use is no leave to publish it.
    """
    wanted = {name.strip().lower() for name in named}
    not_accepted = sorted(wanted - accepted_licenses(settings))
    if not_accepted:
        raise ConfigError(
            f"To include {', '.join(not_accepted)}, first accept its terms in DCI_ACCEPT_LICENSES.",
        )
    narrowed = settings.copy()
    narrowed.frozen = False
    narrowed.set("DCI_ACCEPT_LICENSES", ",".join(sorted(wanted)), "cmdline")
    return narrowed


def terms_in_file(connector: str, config_dir: str, published_as: Source | None) -> StatedRights | None:
    """Reads only a connector's `licensePolicy`, so that it counts even if the rest of the file is wrong."""
    for suffix in (".yaml", ".yml"):
        own = Path(config_dir, "connectors", connector + suffix).absolute()
        if own.is_file():
            return _terms(own)[0]
    shipped = bundled("config") / "connectors" / f"{connector}.yaml"
    if not shipped.is_file():
        return None
    terms, name = _terms(shipped)
    # A colleague's connector may have the id of a bundled one, and be another source.
    if published_as and published_as.name != name:
        return None
    return terms


def _terms(path: Path | Traversable) -> tuple[StatedRights | None, str | None]:
    """Returns a file's terms, and the name of its source."""
    try:
        is_restricted, name = _read(path.read_bytes())
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}, so its licence is not known") from None
    if is_restricted is None:
        return None, name
    return StatedRights(str(path), is_restricted), name


@lru_cache(maxsize=1024)
def _read(text: bytes) -> tuple[bool | None, str | None]:
    """Returns whether the text says `restricted`, or None if it is too broken to tell, and its `name`."""
    try:
        keys = read_yaml(text, "")
    except ConfigError:
        keys = None
    if not isinstance(keys, dict):
        return (True if _SAYS_RESTRICTED.search(text) else None), None
    policy = keys.get("licensePolicy", keys.get("license_policy"))
    return str(policy).strip().lower() == "restricted", str(keys.get("name"))
