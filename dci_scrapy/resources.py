"""Files that ship with DCI, readable from a checkout, a wheel or a zipped egg."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path


def bundled(folder: str) -> Traversable:
    """Returns the top-level `config` or `fixtures`. Builds copy them into the package's `_bundled`."""
    packaged = files("dci_scrapy") / "_bundled" / folder
    if packaged.is_dir():
        return packaged
    return Path(__file__).parent.parent / folder
