"""`dci X` is `scrapy X` with this project's settings, from any folder."""

import os
import sys

from dci_scrapy import __version__
from dci_scrapy.garbage import collect_less


def main() -> None:
    collect_less()
    os.environ.setdefault("SCRAPY_SETTINGS_MODULE", "dci_scrapy.settings")
    if sys.argv[1:] == ["--version"]:
        print(f"DCI {__version__}")
    elif sys.argv[1:] in ([], ["-h"], ["--help"], ["help"]):
        from dci_scrapy.cli.overview import overview

        print(overview())
    else:
        from scrapy.cmdline import execute

        execute()
