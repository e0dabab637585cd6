"""`dci X` is `scrapy X` from any folder: with the settings of your project, or else with DCI's."""

import os
import sys

from dci_scrapy import __version__, project
from dci_scrapy.garbage import collect_less
from dci_scrapy.model.errors import ConfigError


def main() -> None:
    collect_less()
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"DCI {__version__}")
    elif arguments in ([], ["-h"], ["--help"], ["help"]):
        from dci_scrapy.cli.overview import overview

        print(overview())
    else:
        _execute_command()


def _execute_command() -> None:
    from scrapy.cmdline import execute  # slow, and `--version` does not need it

    try:
        settings = project.load_settings()
    except ConfigError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    os.environ[project.SETTINGS_VARIABLE] = settings["SETTINGS_MODULE"]  # for Scrapy and the workers
    execute(settings=settings)
