"""What every DCI command shares: the facade, an example in its help, and errors as messages."""

import argparse
import io
import os
import sys

from scrapy.commands import ScrapyCommand

from dci_scrapy import project
from dci_scrapy.api import DCI
from dci_scrapy.model.errors import DciError


class DciCommand(ScrapyCommand):
    """The base of DCI's commands. A subclass's docstring is its help, and starts with a summary."""

    requires_project = True
    requires_crawler_process = False
    example = ""
    updates_index_first = True  # so that a new `restricted` mark takes effect at any command

    @property
    def dci(self) -> DCI:
        """The facade, with this command's settings."""
        assert self.settings is not None
        return DCI.from_settings(self.settings)

    def short_desc(self) -> str:
        return (self.__doc__ or "").split("\n")[0]

    def long_desc(self) -> str:
        summary, _, more = (self.__doc__ or "").partition("\n")
        return f"{summary.rstrip('.')}. {more}"

    def syntax(self) -> str:
        return "[options]"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        self.add_arguments(parser)
        super().add_options(parser)
        parser.usage = None
        name = type(self).__module__.rpartition(".")[2]
        parser.prog = f"dci {name}"
        parser.epilog = f"Example: {self.example}"
        self._parser = parser

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        """Declares the command's own arguments, positional ones included."""

    def execute(self, opts: argparse.Namespace) -> int | None:
        """Does the work, and returns the exit status if that is not 0."""
        raise NotImplementedError

    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        if args:
            self._parser.error(f"unrecognized arguments: {' '.join(args)}")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a terminal may lack the letters of a name
        project.keep_addons(self.dci.settings)
        try:
            if self.updates_index_first:
                self.dci.bring_up_to_date()
            self.exitcode = self.execute(opts) or 0
            sys.stdout.flush()
        except DciError as error:
            print(f"error: {error}", file=sys.stderr)
            self.exitcode = error.exit_code
        except BrokenPipeError:  # `| head` has seen enough
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
