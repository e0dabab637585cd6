"""Which sources the user may run and show."""

from typing import TYPE_CHECKING

from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


def accepted_licenses(settings: "BaseSettings") -> set[str]:
    return {name.strip().lower() for name in settings.getlist("DCI_ACCEPT_LICENSES")} - {""}


def is_permitted(source: Source, settings: "BaseSettings") -> bool:
    return source.license_policy != "restricted" or source.id in accepted_licenses(settings)


def require_permission(source: Source, settings: "BaseSettings") -> None:
    if not is_permitted(source, settings):
        raise ConfigError(
            f"{source.id} is restricted ({source.license}). If you accept its terms, add it to DCI_ACCEPT_LICENSES."
        )
