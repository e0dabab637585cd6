"""DCI: an index of the world's data centers in which every value traces to a source's words."""

from typing import TYPE_CHECKING, Any

from dci_scrapy.model.errors import ConfigError, DciError, StoreError

if TYPE_CHECKING:
    from dci_scrapy.api import DCI

__version__ = "0.2.0"
__all__ = ["DCI", "ConfigError", "DciError", "StoreError"]


def __getattr__(name: str) -> Any:
    """Imports the facade on first use, since every other module is imported through this one."""
    if name == "DCI":
        from dci_scrapy.api import DCI

        return DCI
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
